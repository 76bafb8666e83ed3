"""What a roll came to, die by die."""

from typing import Literal, NamedTuple

from quarterdeck.dice.raises import Grouping
from quarterdeck.words import counted

Fate = Literal["kept", "dropped", "rerolled"]


class Die(NamedTuple):
    """One die. `faces` has several entries when its explosions compounded."""

    sides: int
    value: int
    faces: tuple[int, ...]
    fate: Fate = "kept"

    def __str__(self) -> str:
        shown = "+".join(map(str, self.faces))
        return {"kept": shown, "dropped": f"({shown})", "rerolled": f"({shown} rerolled)"}[
            self.fate
        ]


class Term(NamedTuple):
    """Dice that were thrown together. A pool of Raises also has its grouping."""

    dice: tuple[Die, ...]
    grouping: Grouping | None = None

    def __str__(self) -> str:
        if self.grouping is None:
            return f"[{' '.join(map(str, self.dice))}]"
        sets = ["+".join(map(str, dice)) for dice in self.grouping.sets]
        unused = [f"({die})" for die in self.grouping.unused]
        rerolled = [str(die) for die in self.dice if die.fate == "rerolled"]
        return f"[{' '.join(sets + unused + rerolled)}]"


class Roll(NamedTuple):
    """`totals` has one entry for each repeat, and `total` is their sum."""

    expr: str
    total: int
    terms: tuple[Term, ...]
    totals: tuple[int, ...]
    label: str = ""
    counts_raises: bool = False

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(die for term in self.terms for die in term.dice)

    @property
    def working(self) -> str:
        return " ".join(map(str, self.terms))

    @property
    def upshot(self) -> str:
        total = counted(self.total, "Raise") if self.counts_raises else str(self.total)
        if len(self.totals) == 1:
            return total
        return f"{', '.join(map(str, self.totals))} ({total} in all)"

    def __str__(self) -> str:
        label = f"{self.label}: " if self.label else ""
        return " ".join(filter(None, [label + self.expr, self.working, "=", self.upshot]))
