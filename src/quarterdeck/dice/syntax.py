"""The syntax tree of a parsed dice expression, which both rolling and odds read."""

import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from .raises import HIGHEST_FACE

D10 = range(1, 11)

# Division rounds down, as nearly every tabletop game does.
OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


class Test(NamedTuple):
    """A comparison with a number, such as `>=7`, `<=2` or `=1`."""

    sign: str
    value: int

    def passes(self, value: int) -> bool:
        if self.sign == "=":
            return value == self.value
        return value >= self.value if self.sign == ">=" else value <= self.value


class Selection(NamedTuple):
    """An instruction to keep or drop a `number` of the highest or the lowest dice."""

    keep: bool
    highest: bool
    number: int


class Dice(NamedTuple):
    """Identical dice thrown together, and then rerolled, exploded, kept and counted, in order."""

    number: int
    die: range
    reroll: Test | None = None
    until: bool = False
    explode_from: int | None = None
    compound: bool = False
    selections: tuple[Selection, ...] = ()
    success: Test | None = None

    def kept_ranks(self, pool: int) -> range:
        """Return the ranks that are kept out of `pool` dice, where the highest die ranks 0."""
        ranks = range(pool)
        for keep, highest, number in self.selections:
            cut = number if highest else max(0, len(ranks) - number)
            ranks = ranks[:cut] if keep == highest else ranks[cut:]
        return ranks


class Raises(NamedTuple):
    """A pool of d10s to group into Raises. `str()` gives its notation, for use in a `Roll`."""

    number: int
    target: int = 10
    double: bool = False
    rerolls: int = 0
    explode: bool = False
    nines: bool = False
    plus: int = 0
    # This many of the dice aren't thrown, but start as 10s.
    tens: int = 0

    def worth(self, face: int) -> int:
        return (HIGHEST_FACE if self.nines and face == 9 else face) + self.plus

    def __str__(self) -> str:
        return _notation_of(self)


@lru_cache(maxsize=256)
def _notation_of(pool: Raises) -> str:
    settings = [
        name if value is True else f"{name}={value}"
        for name, value in pool._asdict().items()
        if value != pool._field_defaults.get(name, value)
    ]
    return f"raises({', '.join([str(pool.number), *settings])})"


class Chain(NamedTuple):
    """A run of arithmetic operations with the same precedence, evaluated from left to right."""

    first: "Node"
    rest: "tuple[tuple[str, Node], ...]"


class Check(NamedTuple):
    """A comparison of a total with a number. Its value is 1 if it passes, and 0 if not."""

    total: "Node"
    test: Test


Node = int | Dice | Raises | Chain | Check


class Expression(NamedTuple):
    text: str
    node: Node
    label: str = ""
    repeats: int = 1
    # The total to reach, as in "6k3 vs 20".
    goal: int | None = None
    # The rolls of a list, such as "2d6, 1d8". `node` is then their sum.
    parts: "tuple[Expression, ...]" = ()

    @property
    def rolls(self) -> "tuple[Expression, ...]":
        """One entry for each total that is rolled."""
        return self.parts or (self,) * self.repeats


def ten_dice_cap(rolled: int, kept: int) -> tuple[int, int, int]:
    """Apply Roll and Keep's limit of ten dice. Return the dice rolled, dice kept and bonus."""
    kept = min(kept, rolled) + max(0, rolled - 10)
    return min(rolled, 10), min(kept, 10), 10 * max(0, kept - 10)
