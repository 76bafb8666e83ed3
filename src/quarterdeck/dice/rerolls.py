"""Which die of a pool of Raises to reroll.

A higher die can stand in for a lower one in any set, so if any die is worth rerolling, the
lowest is.
"""

from collections.abc import Sequence

from quarterdeck.dice.raises import HIGHEST_FACE, count_raises
from quarterdeck.dice.syntax import D10, Raises


def raises_of(pool: Raises, faces: Sequence[int]) -> int:
    return count_raises(map(pool.worth, faces), pool.target, pool.double)


def worth_rerolling(pool: Raises, faces: Sequence[int]) -> bool:
    """Does a new face on the lowest die gain on average, or at least risk nothing?"""
    lowest, *others = sorted(faces)
    if lowest == HIGHEST_FACE:
        return False
    after = [raises_of(pool, [*others, face]) for face in D10]
    now = after[lowest - 1]
    return sum(after) > now * len(after) or after[0] == now
