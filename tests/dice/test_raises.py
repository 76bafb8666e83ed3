from collections import Counter
from functools import cache
from itertools import chain, combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quarterdeck import QuarterdeckError, best_raises


def worth(dice, target, double):
    return (sum(dice) >= target) + (double and sum(dice) >= target + 5)


def brute_force(faces, target, double):
    """(Raises, unused dice) at best, from trying the first die in every possible set."""

    @cache
    def best(dice):
        if not dice:
            return 0, 0
        raises, unused = best(dice[1:])
        found = [(raises, unused + 1)]
        others = range(1, len(dice))
        for partners in chain.from_iterable(combinations(others, n) for n in range(len(dice))):
            if made := worth([dice[0], *(dice[i] for i in partners)], target, double):
                raises, unused = best(tuple(dice[i] for i in others if i not in partners))
                found.append((raises + made, unused))
        return max(found)

    return best(tuple(sorted(faces)))


@pytest.mark.parametrize(
    ("faces", "mode", "raises"),
    [
        ([10, 7, 5, 5, 2, 2], {}, 3),
        ([4, 6], {}, 1),
        ([1, 1, 4, 4, 4, 7], {}, 2),
        ([2, 2, 5, 6, 9, 9], {}, 3),
        ([3, 3, 4, 8, 8, 8], {}, 3),
        ([2, 6, 6, 8, 10], {"target": 15}, 2),
        ([7, 9, 10], {"double": True}, 3),
        ([1, 7, 7, 9, 9, 9], {"double": True}, 5),
        ([1, 1, 1, 1, 1, 7], {"double": True}, 1),
        ([], {}, 0),
    ],
)
def test_rolls_that_greedy_grouping_miscounts(faces, mode, raises):
    assert best_raises(faces, **mode).raises == raises


@given(
    st.lists(st.integers(1, 10), max_size=9),
    st.sampled_from([10, 15, 20]) | st.integers(1, 40),
    st.booleans(),
)
def test_no_grouping_has_more_raises_or_spares_more_dice(faces, target, double):
    found = best_raises(faces, target=target, double=double)
    assert (found.raises, len(found.unused)) == brute_force(faces, target, double)


@given(st.lists(st.integers(1, 10), max_size=40), st.integers(1, 60), st.booleans())
def test_every_die_stands_once_and_the_sets_earn_the_raises(faces, target, double):
    found = best_raises(faces, target=target, double=double)
    assert Counter(chain(*found.sets, found.unused)) == Counter(faces)
    assert all(sum(dice) >= target for dice in found.sets)
    assert sum(worth(dice, target, double) for dice in found.sets) == found.raises


def test_forty_dice_cut_from_perfect_sets_go_back_together():
    sets = [(7, 2, 1), (6, 3, 1), (4, 4, 2), (5, 3, 2), (4, 3, 3), (8, 1, 1), (9, 1)] * 2
    assert best_raises(chain(*sets)).raises == len(sets)


@pytest.mark.parametrize(
    ("faces", "target", "cause"),
    [([11], 10, "can't show"), ([0], 10, "can't show"), ([5] * 41, 10, "40"), ([5], 0, "target")],
)
def test_impossible_input_is_named(faces, target, cause):
    with pytest.raises(QuarterdeckError, match=cause):
        best_raises(faces, target=target)
