"""Grouping dice into the most Raises.

This is bin covering, which no greedy rule solves. The search below asks one question, "can
these dice fill these sets?", and stays quick by never trying a set that another beats.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from quarterdeck.dice import limits
from quarterdeck.dice.sources import checked_face
from quarterdeck.errors import BadInput
from quarterdeck.words import quoted

DOUBLE_MARGIN = 5
HIGHEST_FACE = 10

Dice = tuple[int, ...]


class Grouping(NamedTuple):
    """Dice in their sets, highest first."""

    raises: int
    sets: tuple[Dice, ...]
    unused: Dice

    def __str__(self) -> str:
        sets = ["+".join(map(str, dice)) for dice in self.sets]
        return " ".join(sets + [f"({die})" for die in self.unused])


def best_raises(faces: Iterable[int], *, target: int = 10, double: bool = False) -> Grouping:
    """The grouping with the most Raises and, among those, the most dice left unused.

    A set that reaches `target` is a Raise. With `double`, one that reaches `target + 5` is two.
    """
    dice = [checked_face(face, range(1, HIGHEST_FACE + 1)) for face in faces]
    if len(dice) > limits.RAISE_DICE:
        raise BadInput(f"A pool of Raises holds at most {limits.RAISE_DICE} dice, not {len(dice)}.")
    if type(target) is not int or target < 1:
        raise BadInput(f"The target must be a whole number from 1 up, not {quoted(target)}.")
    return group(dice, target, bool(double))


def group(values: Iterable[int], target: int, double: bool) -> Grouping:
    """`best_raises` for values that a bonus may have lifted past 10."""
    dice = tuple(sorted(values))
    search = _Search(target, double)
    raises, sets = search.most_raises(dice)
    # A higher die can stand in for any lower one, so the dice to spare are the lowest.
    spare = len(dice) - sum(map(len, sets))
    while spare < len(dice) and (tighter := search.make(raises, dice[spare + 1 :])) is not None:
        sets = tighter
        spare = len(dice) - sum(map(len, sets))
    unused = list(dice)
    for used in sets:
        for die in used:
            unused.remove(die)
    return Grouping(raises, tuple(sorted(sets, reverse=True)), tuple(reversed(unused)))


def count_raises(values: Iterable[int], target: int, double: bool) -> int:
    """The number alone, which is less work than the tidiest grouping."""
    return _Search(target, double).most_raises(tuple(sorted(values)))[0]


class _Search:
    """Dice are always in rising order here."""

    def __init__(self, target: int, double: bool) -> None:
        self.target = target
        self.double = double
        self.hopeless: set[tuple[Dice, int, int]] = set()

    def most_raises(self, dice: Dice) -> tuple[int, list[Dice]]:
        ceiling = sum(dice) // self.target
        if self.double:
            ceiling = max(ceiling, 2 * sum(dice) // (self.target + DOUBLE_MARGIN))
        for raises in range(min(ceiling, len(dice) * (1 + self.double)), 0, -1):
            if (sets := self.make(raises, dice)) is not None:
                return raises, sets
        return 0, []

    def make(self, raises: int, dice: Dice) -> list[Dice] | None:
        """Sets worth `raises` in all, if these dice have them."""
        most = raises // 2 if self.double else 0
        # From a target of 5 up, two single sets can always be merged into a double one.
        least = most if self.target >= DOUBLE_MARGIN else 0
        for doubles in range(most, least - 1, -1):
            if (sets := self._fill(dice, doubles, raises - 2 * doubles)) is not None:
                return sets
        return None

    def _fill(self, dice: Dice, doubles: int, singles: int) -> list[Dice] | None:
        if not doubles and not singles:
            return []
        if (dice, doubles, singles) in self.hopeless:
            return None
        low, high = self.target, self.target + DOUBLE_MARGIN
        slack = sum(dice) - doubles * high - singles * low
        if slack >= 0 and len(dice) >= doubles * _fewest(dice, high) + singles * _fewest(dice, low):
            # If anything works, something works that uses the highest die.
            top, others = dice[-1], dice[:-1]
            for goal, left in ((high, (doubles - 1, singles)), (low, (doubles, singles - 1))):
                if min(left) < 0:
                    continue
                for partners, rest in _partners(others, goal - top, slack):
                    if (sets := self._fill(rest, *left)) is not None:
                        return [(top, *partners), *sets]
        self.hopeless.add((dice, doubles, singles))
        return None


def _fewest(dice: Dice, goal: int) -> int:
    """No set can reach the goal with fewer dice than this."""
    return -(-goal // dice[-1])


def _partners(dice: Dice, need: int, slack: int, chosen: Dice = ()) -> Iterator[tuple[Dice, Dice]]:
    """Ways to add up to `need`, wasting at most `slack`, each with the dice that it leaves."""
    if need <= 0:
        if -need <= slack:
            yield chosen, dice
        return
    # Only the lowest die that finishes the set is worth trying, and then smaller ones.
    first = bisect_left(dice, need)
    limit = chosen[-1] if chosen else dice[-1] if dice else 0
    tried = 0
    for index in range(min(first, len(dice) - 1), -1, -1):
        die = dice[index]
        if die == tried or die > limit:
            continue
        tried = die
        rest = dice[:index] + dice[index + 1 :]
        if die + sum(rest[:index]) < need:
            return
        if not _outdone(chosen, die, rest, max(0, die - need)):
            yield from _partners(rest, need - die, slack, (*chosen, die))


def _outdone(chosen: Dice, die: int, rest: Dice, waste: int) -> bool:
    """Could one free die do the work of `die` and another, and give both back to the pool?"""
    for other in chosen:
        index = bisect_left(rest, other + die - waste)
        if index < len(rest) and rest[index] <= other + die:
            return True
    return False
