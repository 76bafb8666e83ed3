"""Saves one table's moves in SQL, and reads back its states, log, rolls and records."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from itertools import groupby
from typing import Any, TypeVar

from pydantic_core import to_json
from sqlalchemy import Connection, ScalarResult, String, bindparam, insert, or_, select, update

from quarterdeck.engine.core.audience import Audience
from quarterdeck.engine.core.content import Pack
from quarterdeck.engine.core.game import Game
from quarterdeck.engine.core.log import PAGE, LogEntry, RollRecord
from quarterdeck.engine.core.records import Page
from quarterdeck.engine.core.serialization import adapter, dump, load_json
from quarterdeck.engine.core.snapshot import UNDO_DEPTH, Snapshot
from quarterdeck.engine.core.state import State
from quarterdeck.engine.runtime.journal import Change
from quarterdeck.engine.runtime.saving import StateDumper, load_state
from quarterdeck.errors import Stale
from quarterdeck.words import N_, _
from .database import Database, Lock
from .pictures import StoredPictures
from .records import StoredRecords
from .schema import entries, move_keys, packs, rolls, tables, tokens
from .states import States, Stored
from .tokens import Token

# This many of the newest log entries are cached in memory, since every subscriber asks for them.
TAIL = 2 * PAGE
_WRITES_TO_SETTLE = 5
_MOVED_ON = N_("The table has just moved on. Look again, and repeat your move.")

T = TypeVar("T")

_OURS = bindparam("table", type_=String)
_UPDATE_ROW = update(tables).where(tables.c.id == _OURS, tables.c.revision == bindparam("last"))
_ADD_ENTRIES, _ADD_ROLLS, _ADD_KEY = insert(entries), insert(rolls), insert(move_keys)
_KEYS = select(move_keys.c.seat, move_keys.c.key).filter_by(table_id=_OURS)
_FIND_KEY = select(move_keys.c.key).filter_by(
    table_id=_OURS, seat=bindparam("seat"), key=bindparam("key")
)


class WriteConflict(Stale):
    """Another process has saved a move at this table since we read it."""


class SqlJournal:
    def __init__(self, database: Database, table_id: str, game: Game[Any]) -> None:
        self._tail: tuple[LogEntry, ...] = ()
        self.database = database
        self.id = table_id
        self.game = game
        # The hash of every key that may be stored, which saves a query for each new one. If another
        # process stores one, our next write conflicts, and this journal is replaced.
        self._keys: set[int] | None = None
        self._writes = 0
        self._dumper = StateDumper(game)
        self.states = States(table_id)
        self.pictures = StoredPictures(database, table_id)
        self.records = StoredRecords(database, table_id)
        # The state that was last read or written. The next state is stored as changes to it.
        self._stored: Stored | None = None

    def begin(
        self, db: Connection, snapshot: Snapshot[Any], packs: Iterable[Pack], new: Iterable[Token]
    ) -> None:
        """Inserts a new table's row, with its packs and its tokens."""
        row = {"id": self.id, "game": self.game.id, "packs": "[]", **table_row(snapshot)}
        db.execute(insert(tables), row)
        self.put_packs(db, packs)
        db.execute(insert(tokens), [asdict(each) for each in new])

    def write(self, change: Change) -> None:
        snapshot = change.snapshot
        with self.database.writing() as db:
            # The update locks the table's row. Another writer waits, then finds a newer revision.
            row = {"table": self.id, "last": snapshot.revision - 1, **table_row(snapshot)}
            if not db.execute(_UPDATE_ROW, row).rowcount:
                raise WriteConflict(_MOVED_ON)
            stored = self._write_state(db, change)
            self.add_entries(db, change.entries)
            self.add_rolls(db, change.rolls)
            self.records.put(db, change.records)
            self.pictures.put_files(db, change.picture_files)
            self.pictures.put(db, change.pictures)
            if change.packs is not None:
                self.put_packs(db, change.packs)
            if change.key is not None:
                row = {"table_id": self.id, "seat": change.seat, "key": change.key}
                db.execute(_ADD_KEY, row | {"added": snapshot.now})
            self.database.announce(db, self.id)
        self._tail = (*self._tail, *change.entries)[-TAIL:]
        self._stored, self._writes = stored, self._writes + 1
        if self._keys is not None:
            self._keys.add(hash((change.seat, change.key)))

    def _write_state(self, db: Connection, change: Change) -> Stored | None:
        *earlier, last = change.snapshot.checkpoints
        if not change.has_new_state:
            if change.rewinds:
                self.states.forget_after(db, last.revision)
            return self._stored
        if change.rewinds:
            self.states.forget_after(db, earlier[-1].revision)
        if len(earlier) >= UNDO_DEPTH:
            self.states.forget_before(db, earlier[0].revision)
        before = None if change.rewinds else self._stored
        before = before if before and earlier and before.revision == earlier[-1].revision else None
        return self.states.add(db, last, self._dumper.dump(change.snapshot.state), before)

    def add_entries(self, db: Connection, new: Iterable[LogEntry]) -> None:
        rows = [
            {
                "table_id": self.id,
                "number": entry.number,
                "audience": _as_column(entry.audience),
                "entry": as_text(adapter(LogEntry).dump_python(entry, exclude_defaults=True)),
            }
            for entry in new
        ]
        if rows:
            db.execute(_ADD_ENTRIES, rows)

    def add_rolls(self, db: Connection, new: Iterable[RollRecord]) -> None:
        rows = [
            {"table_id": self.id, "revision": revision, "rolls": as_text([*map(dump, rolls)])}
            for revision, rolls in groupby(new, lambda roll: roll.revision)
        ]
        if rows:
            db.execute(_ADD_ROLLS, rows)

    def put_packs(self, db: Connection, all: Iterable[Pack]) -> None:
        sources = {pack.hash: pack.source for pack in all}
        self.database.hold(db, Lock.PACKS, shared=True)
        known = db.scalars(select(packs.c.hash).where(packs.c.hash.in_(sources))).all()
        for hash in sorted(sources.keys() - known):
            self.database.put(db, packs, {"hash": hash, "source": sources[hash]})
        db.execute(update(tables).filter_by(id=self.id), {"packs": as_text(list(sources))})

    def note_scene_time(self, revision: int, scene_time: float) -> None:
        """Saves scene time between moves, so that a crash sets a scene clock back only seconds."""
        with self.database.writing() as db:
            db.execute(_UPDATE_ROW, {"table": self.id, "last": revision, "scene_time": scene_time})

    def has_key(self, seat: str, key: str) -> bool:
        if self._keys is not None and hash((seat, key)) not in self._keys:
            return False
        with self.database.reading() as db:
            # Once this journal has been written to a few times, it is likely to go on being used.
            if self._keys is None and self._writes >= _WRITES_TO_SETTLE:
                self._keys = {hash(tuple(row)) for row in db.execute(_KEYS, {"table": self.id})}
            return bool(db.scalar(_FIND_KEY, {"table": self.id, "seat": seat, "key": key}))

    def state_at(self, checkpoint: int) -> State[Any]:
        with self.database.reading() as db:
            return self.read_state(db, checkpoint)

    def read_state(self, db: Connection, checkpoint: int) -> State[Any]:
        if (stored := self.states.read(db, checkpoint)) is None:
            raise WriteConflict(_MOVED_ON)
        self._stored = stored
        return load_state(self.game, stored.data)

    def page_versions(self, id: str) -> list[Page]:
        with self.database.reading() as db:
            return self.records.page_versions(db, id)

    def rolls(self) -> list[RollRecord]:
        query = select(rolls.c.rolls).filter_by(table_id=self.id).order_by(rolls.c.revision)
        with self.database.reading() as db:
            by_move = read_rows(list[RollRecord], db.scalars(query))
        return [each for made in by_move for each in made]

    def picture_file(self, hash: str) -> bytes:
        with self.database.reading() as db:
            return self.pictures.read_file(db, hash)

    def read_tail(self, db: Connection, logged: int) -> None:
        newest = entries.c.table_id == self.id, entries.c.number > logged - TAIL
        query = select(entries.c.entry).where(*newest).order_by(entries.c.number)
        self._tail = tuple(read_rows(LogEntry, db.scalars(query)))

    def has_page_at_hand(self, seat: str) -> bool:
        tail = self._tail
        return len(tail) < TAIL or sum(each.audience.includes(seat) for each in tail) >= PAGE

    def entries(self, seat: str, before: int, limit: int, after: int = 0) -> list[LogEntry]:
        tail = self._tail
        # Entries are numbered without gaps, so the range can be sliced out of the tail.
        first = tail[0].number if tail else before
        in_range = tail[max(0, after + 1 - first) : max(0, before - first)]
        found = [entry for entry in in_range if entry.audience.includes(seat)][-limit:]
        if len(found) == limit or after + 1 >= first:
            return found
        audience = entries.c.audience
        query = (
            select(entries.c.entry)
            .where(entries.c.table_id == self.id, entries.c.number.between(after + 1, before - 1))
            .where(or_(audience == "", audience.contains(f" {seat} ", autoescape=True)))
            .order_by(entries.c.number.desc())
            .limit(limit)
        )
        with self.database.reading() as db:
            return read_rows(LogEntry, db.scalars(query))[::-1]


def _as_column(audience: Audience) -> str:
    return f" {' '.join(audience.seats)} " if audience.is_private else ""


def read_rows(kind: type[T], texts: ScalarResult[str]) -> list[T]:
    """Parses a column of JSON texts into a list of `kind`."""
    rows: list[T] = load_json(list[kind], f"[{','.join(texts.all())}]", _("The table"))  # type: ignore[valid-type]
    return rows


def table_row(snapshot: Snapshot[Any]) -> dict[str, Any]:
    return {
        "name": snapshot.name,
        "language": snapshot.language,
        "seats": to_json([*snapshot.seats.values()]).decode(),
        "holders": as_text(dict(snapshot.holders)),
        "revision": snapshot.revision,
        "logged": snapshot.logged,
        "scene_time": snapshot.scene_time,
        "updated": snapshot.now,
    }


def as_text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
