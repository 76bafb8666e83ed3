"""One way to read a grid: which line is its heading, what each column is, and its dice."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Self

from .grids import Grid
from .lines import Line

ROLES = ROLLS, UP_TO, WEIGHT, RESULT, LEFT_OUT = "roll", "to", "weight", "result", "skip"


@dataclass(frozen=True)
class Layout:
    grid: Grid
    roles: tuple[str, ...]
    # The number of the heading's line, or 0.
    heading: int = 0
    dice: str = ""
    # Where a grid can be read in several ways: what this way is, and how a file can say so.
    meaning: str = ""
    advice: str = ""

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The heading's cells, which are empty if there is no heading."""
        lines = {each.number: each.cells for each in self.grid.lines}
        return lines.get(self.heading, ("",) * self.grid.width)

    @cached_property
    def titles(self) -> list[Line]:
        """The lines above the heading, or where there is none, above the first roll."""
        lines = self.grid.lines
        if self.heading or ROLLS not in self.roles:
            return list(takewhile(lambda each: each.number < self.heading, lines))
        column = self.roles.index(ROLLS)
        return list(takewhile(lambda each: not each.begins_a_row(column), lines[:-1]))

    @cached_property
    def body(self) -> list[Line]:
        """The lines under the heading, without the repeats of it that a long table has."""
        below = self.grid.lines[len(self.titles) + bool(self.heading) :]
        return [each for each in below if not (each.is_wide and each.cells == self.names)]

    def column(self, number: int) -> list[str]:
        return [each.cells[number] for each in self.body]

    def columns_of(self, role: str) -> list[int]:
        return [number for number, each in enumerate(self.roles) if each == role]

    def headed_by(self, line: Line) -> Self:
        return replace(self, heading=line.number)

    def with_lines(self, lines: list[Line]) -> Self:
        return replace(self, grid=replace(self.grid, lines=tuple(lines)))

    def with_role(self, column: int, role: str) -> Self:
        return replace(self, roles=(*self.roles[:column], role, *self.roles[column + 1 :]))

    def if_meant(self, meaning: str, advice: str) -> Self:
        """Return this as one side of a doubt, which adds to any earlier one."""
        meaning = ". ".join(filter(None, [self.meaning, meaning]))
        return replace(
            self, meaning=meaning, advice=", and ".join(filter(None, [self.advice, advice]))
        )
