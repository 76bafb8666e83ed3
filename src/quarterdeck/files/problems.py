"""Collects and reports the mistakes in a file, each with its line number."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from quarterdeck.errors import BadInput
from quarterdeck.words import _, about, listed, ngettext, one_line, quoted

Path = tuple[str | int, ...]
_MOST_SHOWN = 200
_FEW_ENOUGH_TO_LIST = 16


@dataclass(frozen=True)
class Problem:
    file: str
    line: int | None
    text: str

    def __str__(self) -> str:
        if self.line:
            where = _("{file}, line {number}", file=self.file, number=self.line)
        else:
            where = self.file
        message = one_line(about(where, self.text))
        return message if self.text.endswith("?") else f"{message}."


class Problems(BadInput):
    """An error that lists every mistake found in a file, in line order."""

    def __init__(self, *found: Problem) -> None:
        self.found = sorted(dict.fromkeys(found), key=lambda problem: problem.line or 0)
        rest = len(self.found) - _MOST_SHOWN
        more = ngettext("There is {n} more problem.", "There are {n} more problems.", rest)
        lines = [*map(str, self.found[:_MOST_SHOWN]), *[more] * (rest > 0)]
        super().__init__("\n".join(lines))


class BadFile(BadInput):
    """Refuses a whole file. `reason` is for a list of problems, which names the file already."""

    def __init__(self, message: str, reason: str = "") -> None:
        super().__init__(message)
        self.reason = reason


@dataclass
class Document:
    """A file's data, the line number of each part of it, and the problems found so far."""

    file: str
    data: Any = None
    lines: dict[Path, int] = field(default_factory=dict)
    problems: dict[Path, list[Problem]] = field(default_factory=dict)

    def place(self, path: Path, line: int) -> None:
        self.lines.setdefault(_folded(path), line)

    def complain(self, path: Path, text: str) -> None:
        known = (self.lines.get(_folded(path[:end])) for end in range(len(path), 0, -1))
        problem = Problem(self.file, next(filter(None, known), None), text)
        self.problems.setdefault(path, []).append(problem)

    def refusal(self, line: int | None, text: str) -> Problems:
        """Return the error to raise for a mistake that stops the file from being read further."""
        return Problems(Problem(self.file, line, text))

    def expect_no_problems(self) -> None:
        if self.problems:
            raise Problems(*(each for found in self.problems.values() for each in found))


def folded(word: str) -> str:
    """Normalise a key, so that `Known As`, `known-as` and `known_as` are all the same."""
    return "_".join(word.casefold().replace("-", " ").replace("_", " ").split())


def _folded(path: Path) -> Path:
    return tuple(folded(part) if isinstance(part, str) else part for part in path)


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return a sentence to append to an error about an unknown word, as ". Did you mean …?" is.

    With no close match, it lists the `known` words if there are few, and is otherwise empty.
    """
    names = {folded(name): name for name in known}
    if close := get_close_matches(folded(word[:80]), [*names][:2_000], 1):
        return ". " + _("Did you mean {name}?", name=quoted(names[close[0]]))
    if not 0 < len(names) <= _FEW_ENOUGH_TO_LIST:
        return ""
    return ". " + _("Choose {names}", names=listed(filter(None, names.values()), "or"))
