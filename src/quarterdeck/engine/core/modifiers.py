"""Bonuses and penalties, and totals that list the parts that they were added up from."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from typing import Any

from quarterdeck.language import term
from quarterdeck.words import _, joined

_AMOUNT = attrgetter("amount")


@dataclass(frozen=True)
class Modifier:
    """A bonus or penalty: `source` adds `amount` to `stat` on rolls with every tag in `when`.

    A modifier granted during play also names its `holder` (empty for the whole table) and the event
    that it lasts `until`. A modifier written on a character sheet needs neither.
    """

    source: str = ""
    stat: str = "dice"
    amount: int = 1
    when: tuple[str, ...] = ()
    holder: str = ""
    until: str = ""
    # True if the GM made it up as a quick ruling.
    is_ruling: bool = False

    def fits(self, stat: str, tags: Collection[str]) -> bool:
        return self.stat == stat and all(map(tags.__contains__, self.when))


@dataclass(frozen=True)
class Part:
    """One amount in a `Tally`, with the name of its source."""

    source: str
    amount: int

    def explained(self, amount: str) -> str:
        return _("{amount} for {source}", amount=amount.replace("-", "−"), source=term(self.source))


@dataclass(frozen=True)
class Tally:
    """A total that keeps its parts, so that players can see them: "Finesse 4, Hide 2, Small 1"."""

    parts: tuple[Part, ...] = ()

    @staticmethod
    def of(*parts: tuple[str, int]) -> "Tally":
        """Return a tally of these sources and amounts, without any that are 0."""
        return _tally_of(*chain.from_iterable(parts))

    @property
    def total(self) -> int:
        return sum(map(_AMOUNT, self.parts))

    def plus(self, source: str, amount: int) -> "Tally":
        return Tally((*self.parts, Part(source, amount))) if amount else self

    def modified(self, modifiers: Iterable[Modifier], stat: str, tags: Collection[str]) -> "Tally":
        fitting = [Part(each.source, each.amount) for each in modifiers if each.fits(stat, tags)]
        return Tally((*self.parts, *fitting)) if fitting else self

    @property
    def itemised(self) -> str:
        """The parts with each amount first, as in "15 for Fear 3, 5 for 1 Raise"."""
        return joined((part.explained(str(part.amount)) for part in self.parts), ", ")

    @property
    def signed(self) -> str:
        """The parts with their signs, as in "+2 for a map, −1 for the dark"."""
        return joined((part.explained(f"{part.amount:+}") for part in self.parts), ", ")

    def __str__(self) -> str:
        parts = ((term(each.source), str(each.amount).replace("-", "−")) for each in self.parts)
        return joined(map(joined, parts), ", ")


@lru_cache(maxsize=1_024, typed=True)
def _tally_of(*pairs: Any) -> Tally:
    """The cache goes by type too, since a phrase equals plain text that is shown differently."""
    return Tally(tuple(Part(*e) for e in zip(pairs[::2], pairs[1::2], strict=True) if e[1]))


def total(modifiers: Iterable[Modifier], stat: str, tags: Collection[str] = ()) -> int:
    """Add up the modifiers that apply to this stat on a roll with these tags."""
    amount = 0
    for each in modifiers:
        if each.stat == stat and each.fits(stat, tags):
            amount += each.amount
    return amount
