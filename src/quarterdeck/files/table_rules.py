"""The rules that say what a grid means, numbered as in docs/tables.md.

Each rule takes a layout, and returns it with what the rule settles. In doubt it returns two.
"""

import re
from dataclasses import replace
from itertools import takewhile

from quarterdeck.words import counted, plain, quoted
from .grids import Grid
from .heading_words import (
    AMOUNT_WORDS,
    RESULT_WORDS,
    ROLL_WORDS,
    SURE_ROLL_WORDS,
    USUAL_WORDS,
    WEIGHT_WORDS,
    reads_as,
)
from .layouts import LEFT_OUT, RESULT, ROLLS, UP_TO, WEIGHT, Layout
from .lines import Line, split_at_commas, with_nested_joined
from .rolls import DICE, counts_upwards, dice_in, follow_on, is_a_range, is_like_a_roll, totals_of

_LIST_HEADING = rf"results?|{DICE}|.*:"
# "Item, cursed" is a result, though it has a usual word.
_PHRASE = re.compile(r"[A-Z][a-z]+, [a-z][a-z ]+")
_FIGURE = rf"[0-9].*|{DICE}.*"


def layouts_of(grid: Grid) -> list[Layout]:
    """Return every way to read a grid, with the likeliest first. Most grids have one."""
    layouts = [Layout(grid, (RESULT,) * grid.width)]
    for rule in (_nested, _heading, _rolls, _more_rolls, _weights, _list_heading, _one_line, _dice):
        layouts = [found for each in layouts for found in rule(each)]
    return layouts


def _nested(layout: Layout) -> list[Layout]:
    """Rule 1: a nested bullet may be part of the line above it, or a row."""
    nested = [each for each in layout.body if each.is_nested]
    if not nested:
        return [layout]
    joined, first = layout.with_lines(with_nested_joined(layout.body)), quoted(nested[0])
    return [
        joined.if_meant(f"{first} is part of the result above it", "put it on that line"),
        layout.if_meant(f"{first} is a result of its own", "line it up with the others"),
    ]


def _heading(layout: Layout) -> list[Layout]:
    """Rule 2: a heading has words over a column of numbers, or comes first with a usual word."""
    grid = layout.grid
    if grid.has_heading:
        return [layout.headed_by(grid.lines[0])]
    if not (wide := _wide_lines_at_the_top(grid)):
        return [layout]
    line = max(wide, key=_has_a_usual_word)
    headed = layout.headed_by(line)
    is_over_numbers = any(_are_figures(headed.column(n)) for n, e in enumerate(line.cells) if e)
    is_usual = line in (wide[0], grid.under_the_title) and _has_a_usual_word(line)
    comes_again = any(cell in headed.column(n) for n, cell in enumerate(line.cells) if cell)
    is_sure = is_over_numbers or (is_usual and not comes_again)
    return [headed if is_sure else layout]


def _rolls(layout: Layout) -> list[Layout]:
    """Rule 3: rolls are headed or marked as such, or begin most lines. Others are in doubt."""
    found = [n for n in range(layout.grid.width) if _may_hold_rolls(layout, n)]
    if not found:
        return [layout]
    column = max(found, key=lambda n: reads_as(ROLL_WORDS, layout.names[n]))
    as_rolls = layout.with_role(column, ROLLS)
    rolled = [each for each in layout.body if is_like_a_roll(each.cells[column])]
    if _are_surely_rolls(layout, column, rolled):
        return [as_rolls]
    roll, line = rolled[0].cells[column], quoted(rolled[0])
    rolls = f"The numbers are rolls, such as the {roll} of {line}"
    words = f"The numbers are part of the results, as in {line}"
    return [
        as_rolls.if_meant(rolls, "head them with Roll, or begin every line as in “1.”"),
        layout.if_meant(words, "write them in words, or begin every line with a dash"),
    ]


def _more_rolls(layout: Layout) -> list[Layout]:
    """Rule 4: the next column may end each range, and a later one may begin another part."""
    for first in layout.columns_of(ROLLS):
        if _ends_ranges(layout, first):
            layout = layout.with_role(first + 1, UP_TO)
        for n in range(first + 2, layout.grid.width - 1):
            if _begins_a_part(layout, n):
                is_a_copy = layout.column(n) == layout.column(first)
                layout = layout.with_role(n, LEFT_OUT if is_a_copy else ROLLS)
    return [layout]


def _weights(layout: Layout) -> list[Layout]:
    """Rule 5: without rolls, numbers under a word such as Chance say how likely each row is."""
    found = [n for n in range(layout.grid.width) if _may_hold_weights(layout, n)]
    if ROLLS in layout.roles or not found:
        return [layout]
    name, weighted = layout.names[found[0]], layout.with_role(found[0], WEIGHT)
    if not name:
        return [
            weighted.if_meant("The percentages say how likely each is", "write ranges of a d100"),
            layout.if_meant("The percentages are part of the results", "number the rows"),
        ]
    if _names_results(layout) or not reads_as("weights?", name):
        return [weighted]
    return [
        layout.if_meant("Weight is what each thing weighs", "call it Mass"),
        weighted.if_meant("Weight is how likely each is", "call it Frequency"),
    ]


def _list_heading(layout: Layout) -> list[Layout]:
    """Rule 6: a list is headed by Result, dice or a colon. Any other likely line is in doubt."""
    grid, first = layout.grid, layout.grid.lines[0]
    if layout.heading or ROLLS in layout.roles or not grid.lines[1:]:
        return [layout]
    marked = [each for each in grid.lines if reads_as(_LIST_HEADING, str(each))]
    if marked in ([first], [grid.under_the_title]):
        return [layout.headed_by(marked[0])]
    found = _wide_lines_at_the_top(grid)
    found += [each for each in grid.lines[:3] if reads_as("results?", str(each))]
    if _may_be_a_title(grid):
        found.append(first)
    if not found:
        return [layout]
    headed, line = layout.headed_by(found[0]), quoted(found[0])
    rest = counted(len(headed.body), "result")
    return [
        headed.if_meant(f"{line} is a heading over {rest}", "begin the file there, with Result"),
        layout.if_meant(f"{line} is a result", "number the rows"),
    ]


def _one_line(layout: Layout) -> list[Layout]:
    """Rule 7: a lone line with commas, or one that runs over several, may be a whole list."""
    body = layout.body
    has_columns = ROLLS in layout.roles or (any(layout.names[1:]) and body[:1] and body[0].is_wide)
    if has_columns or not all(each.whole.endswith(",") for each in body[:-1]):
        return [layout]
    items = split_at_commas(body)
    if len(items) <= len(body):
        return [layout]
    listed = layout.with_lines([*layout.grid.lines[: -len(body)], *items])
    return [
        listed.if_meant(f"It is a list of {len(items)} results", "put each on its own line"),
        layout.if_meant(f"{quoted(body[0])} is one result", "put “1.” before it"),
    ]


def _dice(layout: Layout) -> list[Layout]:
    """Rule 8: the dice are named at the head. Without rolls, a title's must fit the rows."""
    if ROLLS in layout.roles:
        return [replace(layout, dice=_dice_named(layout))]
    heading = next(filter(None, layout.names), "")
    titled = layout.grid.dice or dice_in(layout.grid.name)
    fits = WEIGHT not in layout.roles and len(totals_of(titled)) == len(layout.body)
    return [replace(layout, dice=dice_in(heading) or (titled if fits else ""))]


def _wide_lines_at_the_top(grid: Grid) -> list[Line]:
    """Return the top lines of several cells, until one has a figure where the last line does."""
    last = _figures(grid.lines[-1])
    starts = (0, grid.lines.index(grid.under_the_title))
    tops = (takewhile(lambda e: last.isdisjoint(_figures(e)), grid.lines[n:10]) for n in starts)
    return [each for top in tops for each in top if each.is_wide]


def _figures(line: Line) -> set[tuple[int, bool]]:
    """Return each column that holds a number or dice, and whether it is dice."""
    cells = enumerate(line.cells)
    return {(n, reads_as(f"{DICE}.*", cell)) for n, cell in cells if reads_as(_FIGURE, cell)}


def _are_figures(cells: list[str]) -> bool:
    return {reads_as(_FIGURE, cell) for cell in filter(None, cells)} == {True}


def _has_a_usual_word(line: Line) -> bool:
    if _PHRASE.fullmatch(str(line)):
        return False
    return reads_as(ROLL_WORDS, line.filled[0]) or any(reads_as(USUAL_WORDS, e) for e in line.cells)


def _may_hold_rolls(layout: Layout, column: int) -> bool:
    cells, name = layout.column(column), layout.names[column]
    if layout.grid.width == 1 or reads_as(WEIGHT_WORDS, name):
        return False
    if reads_as(ROLL_WORDS, name):
        return any(map(is_like_a_roll, cells))
    has_ranges = any(map(is_a_range, cells))
    if column > 0:
        return has_ranges and counts_upwards(cells)
    return has_ranges or counts_upwards(cells) or sum(each.is_marked for each in layout.body) > 1


def _are_surely_rolls(layout: Layout, column: int, rolled: list[Line]) -> bool:
    """Return whether the numbers in a column can't as well be amounts, levels or distances."""
    name = layout.names[column]
    if reads_as(SURE_ROLL_WORDS, name) or sum(each.is_marked for each in rolled) > 1:
        return True
    if reads_as(ROLL_WORDS, name):
        return column == 0 or _names_results(layout)
    if column > 0 or 2 * len(rolled) <= len(layout.body) or reads_as(AMOUNT_WORDS, name):
        return False
    as_rolls = layout.with_role(column, ROLLS)
    says_roll = any(reads_as(r"rolls?\b.*", str(each)) for each in as_rolls.titles)
    return says_roll or bool(_dice_named(as_rolls)) or not all(e.may_be_an_amount for e in rolled)


def _names_results(layout: Layout) -> bool:
    return any(reads_as(RESULT_WORDS, name) for name in layout.names)


def _may_hold_weights(layout: Layout, column: int) -> bool:
    cells, name = layout.column(column), layout.names[column]
    if name:
        return reads_as(WEIGHT_WORDS, name) and any(reads_as(_FIGURE, cell) for cell in cells)
    return layout.grid.width > 1 and {cell[-1:] for cell in cells} == {"%"}


def _may_be_a_title(grid: Grid) -> bool:
    """Return whether a list's first line stands apart, names it, or counts the other lines."""
    first, second = map(str, grid.lines[:2])
    usual = rf"(?:{USUAL_WORDS})\b.*" if first.istitle() else USUAL_WORDS
    return (
        grid.under_the_title != grid.lines[0]
        or reads_as(f"{usual}|.*:|{re.escape(plain(grid.name))}", first)
        or len(totals_of(dice_in(first))) == len(grid.lines) - 1
        or (len(grid.lines) == 2 and second.count(",") > 1 + first.count(","))
    )


def _ends_ranges(layout: Layout, first: int) -> bool:
    """Return whether the next column is headed To, or closes the gaps between the rolls."""
    if layout.grid.width < max(3, first + 2):
        return False
    lows, highs = layout.column(first), layout.column(first + 1)
    ranges = [f"{low}-{high}".strip("-") for low, high in zip(lows, highs, strict=True)]
    closes_gaps = follow_on(ranges) and not follow_on(lows)
    return closes_gaps or reads_as("to|max|high", layout.names[first + 1])


def _begins_a_part(layout: Layout, column: int) -> bool:
    """Return whether a column is headed as rolls again, or goes on from the last part's rolls."""
    earlier = layout.columns_of(ROLLS)[-1]
    if name := layout.names[column]:
        return name == layout.names[earlier] or reads_as(DICE, name)
    return follow_on([layout.column(earlier)[-1], layout.column(column)[0]])


def _dice_named(layout: Layout) -> str:
    """Return the dice over the rolls, or else those in a title."""
    titles = " ".join([*map(str, layout.titles), layout.grid.name])
    return dice_in(layout.names[layout.roles.index(ROLLS)]) or layout.grid.dice or dice_in(titles)
