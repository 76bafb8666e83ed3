"""Content is data. A pack is a YAML file of entries with stable ids; built-in content is too."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, TypeVar

from pydantic import ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from quarterdeck.engine.adventure import Adventure
from quarterdeck.engine.game import Game, Json
from quarterdeck.engine.saving import adapter
from quarterdeck.errors import BadInput
from quarterdeck.words import listed, quoted

FORMAT = 1
_HEADER = ("format", "game", "name", "credit")

T = TypeVar("T")


@dataclass(frozen=True)
class Pack:
    """A checked pack. `source` is the JSON that a table stores, once for all, by its `hash`."""

    source: str
    entries: Mapping[type, Mapping[str, Any]]

    @cached_property
    def hash(self) -> str:
        return hashlib.sha256(self.source.encode()).hexdigest()


class Content:
    """A table's packs, laid one over another: a later entry replaces an earlier with its id."""

    def __init__(self, packs: Iterable[Pack]) -> None:
        self.packs = tuple(packs)
        self._entries: dict[type, dict[str, Any]] = {}
        for pack in self.packs:
            for kind, entries in pack.entries.items():
                self._entries.setdefault(kind, {}).update(entries)

    def all(self, kind: type[T]) -> Mapping[str, T]:
        return self._entries.get(kind, {})


@cache
def shipped_content(game: Game[Any]) -> Content:
    folder = files(game.package) / "content"
    paths = sorted(folder.iterdir(), key=str) if folder.is_dir() else []
    return Content(read_pack(game, path.read_text("utf-8"), path.name) for path in paths)


def read_pack(game: Game[Any], text: str, file: str) -> Pack:
    try:
        return check_pack(game, YAML().load(text), file)
    except YAMLError as problem:
        mark = getattr(problem, "problem_mark", None)
        line = f", line {mark.line + 1}" if mark else ""
        raise BadInput(f"{file}{line}: {getattr(problem, 'problem', problem)}.") from None


def check_pack(game: Game[Any], data: Json, file: str) -> Pack:
    def error(problem: str, *path: str | int) -> BadInput:
        return BadInput(f"{file}{_line(data, path)}: {problem}.")

    if not isinstance(data, Mapping) or data.get("format") != FORMAT:
        raise error(f"a pack starts with “format: {FORMAT}”; a newer one needs a newer Quarterdeck")
    if data.get("game") != game.id:
        raise error(f"this pack is for {quoted(data.get('game'))}, not {game.id}", "game")
    entries: dict[type, dict[str, Any]] = {}
    for name in (name for name in data if name not in _HEADER):
        if (kind := game.kinds.get(name)) is None:
            raise error(f"{game.name} has no {quoted(name)}. It has {listed(game.kinds)}", name)
        try:
            found = adapter(list[kind]).validate_python(data[name])  # type: ignore[valid-type]
        except ValidationError as invalid:
            first = invalid.errors()[0]
            path = (name, *first["loc"])
            raise error(f"{path[-1]}: {first['msg']}", *path) from None
        entries[kind] = {}
        for index, entry in enumerate(found):
            if entry.id in entries[kind] or not re.fullmatch("[a-z0-9][a-z0-9-]*", entry.id):
                rule = "must be used once, and be made of small letters, digits and hyphens"
                raise error(f"the id {quoted(entry.id)} {rule}", name, index)
            for where, problem in entry.problems() if isinstance(entry, Adventure) else ():
                raise error(problem, name, index, *where)
            entries[kind][entry.id] = entry
    return Pack(json.dumps(data, ensure_ascii=False, separators=(",", ":")), entries)


def _line(node: Any, path: Iterable[str | int]) -> str:
    """Where YAML had the deepest part of this path that exists."""
    line = ""
    for key in path:
        if key not in (getattr(getattr(node, "lc", None), "data", None) or {}):
            break
        line, node = f", line {node.lc.data[key][0] + 1}", node[key]
    return line
