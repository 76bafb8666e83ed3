"""A line of a table, and how a list's lines are split into a number and words."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from .rolls import ROLL, counts_upwards, dice_in, highest, is_like_a_roll, roll_in

# A number, and then what sets it off from the words: punctuation, or only a space.
_NUMBERED = re.compile(
    rf"[*\[(#]{{0,4}}(?P<roll>[0-9]+(?= -[0-9])|{ROLL})(?![0-9]|[.,][0-9])"
    r"(?P<mark>[*\]).:|,;=]+|\s+(?:[-–—]\s|\.{3,})|[-–—]|\s|$)\s*(?P<text>.*)",
    re.IGNORECASE,
)
# Word's bullets arrive as characters of private use.
BULLET = re.compile(r"^\s*(?:[-*+–—]\s+(?:\[[ x]\] )?|o\t|[•◦▪■●○·‣\uf0a7\uf0b7]\s*)")


@dataclass(frozen=True)
class Line:
    number: int
    cells: tuple[str, ...]
    # A list's line as it was written, and whether only a space follows its number.
    whole: str = ""
    is_run_on: bool = False
    # How many spaces come before a list's line, and whether it is nested under another.
    indent: int = 0
    is_nested: bool = False

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def is_wide(self) -> bool:
        """Whether it has several cells of its own, as a title or a list's line doesn't."""
        return len(self.filled) > 1 and not self.whole

    @property
    def is_marked(self) -> bool:
        """Whether it is a list's line that has punctuation after its number, and then words."""
        return bool(self.whole) and all(self.cells) and not self.is_run_on

    @property
    def may_be_an_amount(self) -> bool:
        """Whether it is a list's line such as "3 goblins"."""
        return self.is_run_on and self.cells[0].isdecimal()

    def begins_a_row(self, column: int) -> bool:
        """Return whether a column holds a roll, or a number that may have been meant as one."""
        cell = self.cells[column]
        is_mistyped = self.is_wide and cell[:1].isdecimal() and not dice_in(cell)
        return is_like_a_roll(cell) or is_mistyped

    def __str__(self) -> str:
        return self.whole or ", ".join(self.filled)


def indent_of(text: str) -> int:
    """Return how far in a line begins. A word processor's hollow bullet is one step in."""
    spaced = re.sub(r"^(?=[◦○]|o\t)", "\t", text).expandtabs(4)
    return len(spaced) - len(spaced.lstrip())


def begins_an_item(text: str) -> bool:
    """Return whether a line has a bullet, or a number with words and not a comma after it."""
    found = _NUMBERED.fullmatch(text.strip())
    return bool(BULLET.match(text) or (found and "," not in found["mark"]))


def as_a_list(lines: list[Line]) -> list[Line]:
    """Split the number from the start of each line that has one, unless there are only numbers."""
    split = list(map(_split_number, _with_nesting(lines)))
    numbers = [each.cells[0] for each in split if each.cells[0]]
    if numbers[1:] and (counts_upwards(numbers) or any(each.is_marked for each in split)):
        split = _joined(split, _continues)
    split = _renumbered(split) if split[1:] else split
    start = next((n for n, each in enumerate(split) if each.cells[0]), len(split))
    has_words = any(each.cells[1] for each in split[start:])
    return split if has_words else [replace(each, cells=(each.whole,)) for each in split]


def _renumbered(lines: list[Line]) -> list[Line]:
    """Count a list of 1s as Markdown does, and give a title such as "100 Ships" its number back."""
    first, second, *_ = lines
    if all(each.whole.startswith("1. ") for each in lines):
        return [replace(e, cells=(str(n), e.cells[1])) for n, e in enumerate(lines, start=1)]
    if first.is_run_on and re.match(r"0?1[^0-9 ]", second.whole):
        return [Line(first.number, ("", first.whole), first.whole), *lines[1:]]
    return lines


def _with_nesting(lines: list[Line]) -> list[Line]:
    """Mark each line that is further in than the list's own, or is a bullet where they aren't."""
    marked = (n for n, e in enumerate(lines) if BULLET.match(str(e)) or _NUMBERED.match(str(e)))
    start = next(marked, 0)
    margin = lines[start].indent
    depths = [(max(0, e.indent - margin) // 2, bool(BULLET.match(str(e)))) for e in lines]
    outer = min(depths[start:])
    first = next(n for n, depth in enumerate(depths) if depth <= outer)
    return [replace(e, is_nested=n > first and depths[n] > outer) for n, e in enumerate(lines)]


def _split_number(line: Line) -> Line:
    bare = BULLET.sub("", str(line))
    found = _NUMBERED.fullmatch(bare)
    is_hyphened = found and found["mark"] == "-" and found["text"][:1].islower()
    is_run_on = bool(found and (found["mark"].isspace() or is_hyphened))
    # After a bullet, the number in "3 goblins" is part of the result.
    if found and not (is_run_on and found["roll"].isdecimal() and bare != str(line)):
        return replace(line, cells=(found["roll"], found["text"]), whole=bare, is_run_on=is_run_on)
    return replace(line, cells=("", bare), whole=bare)


def _continues(group: list[Line], line: Line) -> bool:
    """Return whether a line is nested under a numbered one, or was broken from it by a page."""
    number, words = group[0].cells
    is_an_amount = group[0].is_run_on and words[:1].islower()
    lacks_words = not group[-1].cells[1]
    is_broken_off = not line.cells[0] and (lacks_words or line.whole[:1].islower())
    return bool(number) and not is_an_amount and (line.is_nested or is_broken_off)


def _joined(lines: Sequence[Line], belongs: Callable[[list[Line], Line], bool]) -> list[Line]:
    groups: list[list[Line]] = []
    for line in lines:
        if groups and belongs(groups[-1], line):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [_as_one(*group) for group in groups]


def _as_one(first: Line, *others: Line) -> Line:
    more = "".join(f"; {e}" if e.is_nested else f" {e}" for e in others)
    *number, words = first.cells
    words = words + more if words else more.lstrip("; ")
    return replace(first, cells=(*number, words), whole=first.whole + more)


def with_nested_joined(lines: Sequence[Line]) -> list[Line]:
    return _joined(lines, lambda _, line: line.is_nested)


def split_at_commas(lines: Sequence[Line]) -> list[Line]:
    """Return a line for each item that commas or the like set apart. 1,000 is one number."""
    parts = re.split(r"[;•·]|,(?![0-9]{3}\b)", " ".join(map(str, lines)))
    items = enumerate(filter(None, map(str.strip, parts)))
    return [Line(lines[0].number + n, (*[""] * len(lines[0].cells[1:]), e), e) for n, e in items]


def seems_two_abreast(lines: Sequence[Line]) -> bool:
    """Return whether a list's numbering goes on inside its first lines, as a page's columns do."""
    if not (lines and lines[0].whole):
        return False
    text = " ".join(each.cells[-1] for each in lines[:2])[:2000]
    after = highest(roll_in(lines[-1].cells[0]) or "0") + 1
    mark = " " if lines[0].is_run_on else "[.):] "
    # One stray number may be chance, unless the list has only this line.
    numbers = rf"{after}{mark}.*\s{after + 1}{mark}|{after}[-–][0-9].*\s[0-9]+[-–]"
    return bool(re.search(rf"\s(?:{numbers})" if lines[1:] else rf"\s\(?{after}[-–.):]", text))
