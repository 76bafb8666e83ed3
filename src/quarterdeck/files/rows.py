"""A random table from a pasted list or a spreadsheet, with or without ranges such as 1-3."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass

from quarterdeck.files.problems import Problem, Problems
from quarterdeck.words import one_line, quoted

MOST_ROWS = 10_000
_RANGE = r"'?([0-9]{1,5})(?:\.0+)?(?:\s*(?:[-–—−]|to|\.\.)\s*([0-9]{1,5})(?:\.0+)?)?"
_NUMBERED = re.compile(rf"({_RANGE})(?:\s*[:)|,;=]|\.\s|\s+[-–—]\s|\s)\s*(\S.*)")
_BULLET = re.compile(r"^[-*•]\s+")
_DICE = re.compile(r"(?:roll\W*)?([1-9]?d(?:[0-9]{1,4}|%))\)?", re.IGNORECASE)
_HEADINGS = re.compile(
    r"#|no\.|number|rolls?|range|die|dice|results?|text|entry|outcome|description|name"
    r"|from|to|min|max|low|high",
    re.IGNORECASE,
)
_DATE = re.compile(r"[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}.*|[0-9]+-\w{3}|\w{3}-[0-9]+")


@dataclass(frozen=True)
class Line:
    number: int
    cells: list[str]


@dataclass(frozen=True)
class Listed:
    line: int
    text: str
    roll: str = ""


def read_rows(text: str, file: str, *, spreadsheet: bool) -> tuple[str, list[Listed]]:
    """The dice that its heading names, if any, and its rows."""
    if text.count("\n") > 5 * MOST_ROWS:
        raise Problems(Problem(file, None, f"a table can have at most {MOST_ROWS:,} rows"))
    lines = _records(text, file) if spreadsheet or "\t" in text.strip() else _list_lines(text)
    lines = [line for line in lines if any(cell.strip("-: ") for cell in line.cells)]
    columns = Counter(n for line in lines for n, c in enumerate(line.cells[:20]) if _roll(c))
    column = min(columns, key=lambda n: (-columns[n], n), default=0)
    numbered = [line for line in lines if _roll(_cell(line, column))]
    start = next((n + 1 for n, line in enumerate(lines[:6]) if _is_heading(line)), 0)
    ranged = 2 * len(numbered) >= len(lines) - start and any(len(e.cells) > 1 for e in numbered)
    if ranged:
        rolls = (n for n, line in enumerate(lines) if _could_be_roll(_cell(line, column)))
        start = next(rolls)
    heading = [cell for line in lines[:start] for cell in line.cells]
    dice = next((found[1].lower() for cell in heading if (found := _DICE.fullmatch(cell))), "")
    if not ranged:
        return "", [Listed(line.number, _joined(line.cells)) for line in lines[start:]]
    split = bool({"to", "max", "high"} & {cell.lower() for cell in heading})
    return dice.replace("%", "100"), _ranged(lines[start:], column, file, split=split)


def _ranged(lines: list[Line], column: int, file: str, *, split: bool) -> list[Listed]:
    """If `split`, each range has a column for its start and one for its end."""
    rows, problems, after = [], [], column + 1 + split
    for line in lines:
        cell = "-".join(filter(None, line.cells[column:after]))
        if roll := _roll(cell):
            rows.append(
                Listed(line.number, _joined(line.cells[:column] + line.cells[after:]), roll)
            )
        elif _DATE.fullmatch(cell):
            cause = "a spreadsheet has made a date of the range. Set that column to Text"
            problems.append(Problem(file, line.number, f"{quoted(cell)} is no roll: {cause}"))
        else:
            problems.append(Problem(file, line.number, "the other rows have a roll, but not this"))
    if problems:
        raise Problems(*problems)
    return rows


def _list_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    for number, line in enumerate(map(one_line, text.split("\n")), start=1):
        first, _, rest = line.partition(" ")
        if line.startswith("|"):
            cells = [cell.strip() for cell in line.strip("|").split("|")]
        elif found := _NUMBERED.fullmatch(line):
            cells = [found[1], found[4]]
        elif not lines and _DICE.fullmatch(first):
            cells = [first, rest]
        else:
            cells = [_BULLET.sub("", line)]
        lines += [Line(number, cells)] if line else []
    return lines


def _records(text: str, file: str) -> list[Line]:
    def split_at(delimiter: str) -> list[Line]:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            return [Line(reader.line_num, [*map(one_line, cells)]) for cells in reader]
        except csv.Error as problem:
            raise Problems(Problem(file, reader.line_num, f"this isn't CSV: {problem}")) from None

    def sense(lines: list[Line]) -> tuple[int, int]:
        wide = [line.cells for line in lines if len(line.cells) > 1]
        alike = max(Counter(map(len, wide)).values(), default=0)
        is_grid = 2 * alike > sum(bool(line.cells) for line in lines)
        return sum(any(map(_roll, cells[:20])) for cells in wide), alike * is_grid

    text = re.sub(r"\Asep=.", "", text)
    # Text that is cut at a comma by mistake is joined by one again, so that is the safe guess.
    return max(map(split_at, ",;\t|"), key=sense)


def _is_heading(line: Line) -> bool:
    cells = list(filter(None, line.cells))
    named = any(_HEADINGS.fullmatch(cell) or _DICE.fullmatch(cell) for cell in cells)
    return named and not any(map(_roll, cells))


def _roll(cell: str) -> str:
    """As `4` or `1-3`, or nothing if it is no roll. Percentile dice write 100 as 00."""
    found = re.fullmatch(_RANGE, cell)
    ends = [100 if end == "00" else int(end) for end in found.groups() if end] if found else []
    return "-".join(map(str, dict.fromkeys(ends)))


def _could_be_roll(cell: str) -> bool:
    return bool(_roll(cell) or _DATE.fullmatch(cell))


def _cell(line: Line, column: int) -> str:
    return "".join(line.cells[column : column + 1])


def _joined(cells: list[str]) -> str:
    return ", ".join(filter(None, cells))
