"""Content is data. A pack is a file of entries with stable ids; built-in content is too."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from quarterdeck.engine.game import Game, Json
from quarterdeck.engine.saving import adapter
from quarterdeck.files.fitting import validated
from quarterdeck.files.problems import Document
from quarterdeck.words import listed, quoted

FORMAT = 1
MOST_PACKS = 50
# All of a table's own packs are in memory while it is played.
MOST_PACK_BYTES = 50 * 2**20
# A stored pack that a table added for itself has the name of its file under this key.
ADDED_AS = "added_as"
_HEADER = ("format", "game", "name", "credit", ADDED_AS)
_ID = re.compile("[a-z0-9][a-z0-9-]*")

T = TypeVar("T")


@dataclass(frozen=True)
class Pack:
    """A checked pack. `source` is the JSON that a table stores, once for all, by its `hash`."""

    source: str
    entries: Mapping[type, Mapping[str, Any]]
    name: str = ""
    # Empty, if it came with Quarterdeck.
    file: str = ""

    @cached_property
    def hash(self) -> str:
        return hashlib.sha256(self.source.encode()).hexdigest()

    def contents(self, game: Game[Any]) -> str:
        """As in "heroes (2) and adventures (1)"."""
        names = {kind: name.replace("_", " ") for name, kind in game.all_kinds.items()}
        counts = (f"{names[kind]} ({len(found)})" for kind, found in self.entries.items() if found)
        return listed(counts) or "nothing"


class Content:
    """A table's packs, laid one over another: a later entry replaces an earlier with its id."""

    def __init__(self, packs: Iterable[Pack]) -> None:
        self.packs = tuple(packs)
        self.own = tuple(pack for pack in self.packs if pack.file)
        self._entries: dict[type, dict[str, Any]] = {}
        for pack in self.packs:
            for kind, entries in pack.entries.items():
                self._entries.setdefault(kind, {}).update(entries)

    def all(self, kind: type[T]) -> Mapping[str, T]:
        return self._entries.get(kind, {})

    @property
    def own_bytes(self) -> int:
        return sum(len(pack.source.encode()) for pack in self.own)

    def without(self, file: str) -> "Content":
        return Content(pack for pack in self.packs if pack.file != file)

    def plus(self, new: Pack) -> "Content":
        """It goes on top, and takes the place of any from a file of the same name."""
        return Content([*self.without(new.file).packs, new])


def check_pack(game: Game[Any], data: Json, file: str) -> Pack:
    """For a pack that was stored, and so needs none of the patience that a file does."""
    document = Document(file, data)
    pack = pack_in(game, document)
    document.expect_no_problems()
    return pack


def pack_in(game: Game[Any], document: Document) -> Pack:
    """Its sound entries. What is wrong with the rest is noted in the document."""
    data, entries = document.data, dict[type, dict[str, Any]]()
    if not isinstance(data, dict) or data.get("format") != FORMAT or data.get("game") != game.id:
        raise document.refusal(None, f"this isn't a pack of format {FORMAT} for {game.id}")
    for name in (name for name in data if name not in _HEADER):
        if name not in game.all_kinds or not isinstance(data[name], list):
            problem = "must be a list, with a dash before each entry"
            known = name in game.all_kinds
            document.complain((name,), f"{quoted(name)} {problem if known else 'is unknown'}")
            continue
        kind = game.all_kinds[name]
        found = entries.setdefault(kind, {})
        for index, written in enumerate(data[name]):
            if (entry := validated(document, adapter(kind), written, (name, index))) is None:
                continue
            if entry.id in found or not _ID.fullmatch(entry.id):
                rule = "must be used once, and be made of small letters, digits and hyphens"
                document.complain((name, index, "id"), f"the id {quoted(entry.id)} {rule}")
            for path, problem in getattr(entry, "problems", tuple)():
                document.complain((name, index, *path), problem)
            found[entry.id] = entry
    source = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return Pack(source, entries, str(data.get("name", "")), str(data.get(ADDED_AS, "")))
