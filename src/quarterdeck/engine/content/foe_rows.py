"""Reads a spreadsheet's rows as a game's foes, matching its columns to their fields by heading."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from quarterdeck.files.grids import Grid
from quarterdeck.files.layouts import LEFT_OUT, Layout
from quarterdeck.files.lines import Line
from quarterdeck.files.problems import folded
from ..core.game import Game
from ..core.serialization import Json, adapter
from .packs import kinds_of

_SCALARS = ("string", "integer", "number", "boolean")
_TICKS = {"x": "yes", "y": "yes", "1": "yes", "✓": "yes", "n": "no", "0": "no"}


class Column(NamedTuple):
    label: str
    # The field that takes the cell, the key within that field if it has keys, and the cell's type.
    field: str
    key: str = ""
    type: str = "string"


@cache
def foe_columns(game: Game[Any]) -> Mapping[str, Column]:
    """Return every column that a sheet of this game's foes can have, by its folded heading."""
    if not game.foe_sheet.kind:
        return {}
    found = [Column(each, each) for each in game.foe_sheet.extras]
    for name, shape in (
        adapter(kinds_of(game)[game.foe_sheet.kind]).json_schema()["properties"].items()
    ):
        label = name.replace("_", " ").capitalize()
        type = next(iter(shape.get("anyOf", ())), shape).get("type")
        if type in _SCALARS or (type == "array" and shape["items"].get("type") == "string"):
            found.append(Column(label, name, type=type))
        keys = shape.get("propertyNames", {}).get("examples", ())
        found += [Column(key, name, key) for key in keys]
    return {folded(each.label): each for each in found}


def foe_roles(game: Game[Any], heading: Line) -> tuple[str, ...]:
    aliases = {folded(other): folded(ours) for other, ours in game.foe_sheet.aliases.items()}
    names = [aliases.get(folded(cell), folded(cell)) for cell in heading.cells]
    known = foe_columns(game)
    return tuple(e if e in known and e not in names[:n] else LEFT_OUT for n, e in enumerate(names))


def foe_layout(game: Game[Any], grid: Grid) -> Layout | None:
    """Return the layout of a grid whose heading marks it as this game's foes, or else None."""
    for line in grid.lines[:-1][:5]:
        roles = foe_roles(game, line)
        signs = [roles.index(folded(e)) for e in game.foe_sheet.signs if folded(e) in roles]
        # A Strength of "Brave" is no number of the game's.
        if "name" in roles and any(
            re.match("[0-9]", e.cells[n]) for n in signs for e in grid.lines
        ):
            return Layout(grid, roles, line.number)
    return None


def foe_entry(game: Game[Any], cells: Iterable[tuple[str, str]]) -> Json:
    """Return a foe as a pack would write it, from each of its cells' role and text."""
    entry: Json = {}
    for role, cell in cells:
        if not (cell.strip("-–—") and (column := foe_columns(game).get(role))):
            continue
        if column.key:
            # A spreadsheet has a 0 for a Skill that this foe lacks.
            entry.setdefault(column.field, {}).update({} if cell == "0" else {column.key: cell})
        elif column.type == "array":
            entry[column.field] = list(filter(None, re.split(r"\s*[,;]\s*", cell)))
        else:
            entry[column.field] = (
                _TICKS.get(cell.lower(), cell) if column.type == "boolean" else cell
            )
    return game.foe_sheet.finish(entry)
