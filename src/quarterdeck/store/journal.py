"""One table's journal, in SQL."""

import json
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any, TypeVar

from pydantic_core import to_json
from sqlalchemy import (
    Connection,
    ScalarResult,
    String,
    bindparam,
    delete,
    insert,
    or_,
    select,
    update,
)

from quarterdeck.engine.game import Game
from quarterdeck.engine.journal import Change
from quarterdeck.engine.log import PAGE, Entry, Fortune
from quarterdeck.engine.packs import Pack
from quarterdeck.engine.saving import adapter, dump, dump_state, load_json, load_state
from quarterdeck.engine.snapshot import Checkpoint, Note, Snapshot
from quarterdeck.engine.state import State
from quarterdeck.errors import Stale
from quarterdeck.store.database import Database, Lock
from quarterdeck.store.schema import entries, fortunes, move_keys, notes, packs, states, tables

# This many of the newest entries are also kept in memory, since every watcher asks for them.
TAIL = PAGE

T = TypeVar("T")

_OURS = bindparam("table", type_=String)
_MOVE_ON = update(tables).where(tables.c.id == _OURS, tables.c.revision == bindparam("last"))
_PRUNE = delete(states).where(
    states.c.table_id == _OURS, states.c.revision.between(bindparam("low"), bindparam("high"))
)
_FIND_KEY = select(move_keys.c.key).filter_by(
    table_id=_OURS, seat=bindparam("seat"), key=bindparam("key")
)


class Overtaken(Stale):
    """Another process has moved this table since it was read."""


class SqlJournal:
    def __init__(self, database: Database, table_id: str, game: Game[Any]) -> None:
        self._tail: tuple[Entry, ...] = ()
        self.database = database
        self.id = table_id
        self.game = game

    def write(self, change: Change) -> None:
        table = change.table
        first, last = table.checkpoints[0], table.checkpoints[-1]
        with self.database.writing() as db:
            # This takes the table's row lock. A rival waits for it, and then finds a new revision.
            row = {"table": self.id, "last": table.revision - 1, **table_row(table)}
            if not db.execute(_MOVE_ON, row).rowcount:
                raise Overtaken("The table has just moved on. Look again, and repeat your move.")
            too_old, undone = (0, first.revision - 1), (last.revision + 1, table.revision)
            low, high = too_old if change.has_new_state else undone
            db.execute(_PRUNE, {"table": self.id, "low": low, "high": high})
            if change.has_new_state:
                self.add_state(db, last, table.state)
            self.add_entries(db, change.entries)
            self.add_fortunes(db, change.fortunes)
            self.put_notes(db, change.notes)
            if change.packs is not None:
                self.put_packs(db, change.packs)
            if change.key is not None:
                row = {"table_id": self.id, "seat": change.seat, "key": change.key}
                db.execute(insert(move_keys), row)
            self.database.announce(db, self.id)
        self._tail = (*self._tail, *change.entries)[-TAIL:]

    def add_state(self, db: Connection, checkpoint: Checkpoint, state: State[Any]) -> None:
        row = {
            "table_id": self.id,
            "revision": checkpoint.revision,
            "checkpoint": as_text(dump(checkpoint)),
            "state": to_json(dump_state(self.game, state)).decode(),
        }
        db.execute(insert(states), row)

    def add_entries(self, db: Connection, new: Iterable[Entry]) -> None:
        rows = [
            {
                "table_id": self.id,
                "number": entry.number,
                "audience": "" if entry.audience is None else f" {' '.join(entry.audience)} ",
                "entry": as_text(adapter(Entry).dump_python(entry, exclude_defaults=True)),
            }
            for entry in new
        ]
        if rows:
            db.execute(insert(entries), rows)

    def add_fortunes(self, db: Connection, new: Iterable[Fortune]) -> None:
        rows = [
            {"table_id": self.id, "revision": revision, "rolls": as_text([*map(dump, rolls)])}
            for revision, rolls in groupby(new, lambda fortune: fortune.revision)
        ]
        if rows:
            db.execute(insert(fortunes), rows)

    def put_notes(self, db: Connection, changed: Mapping[str, Note | None]) -> None:
        for id, note in changed.items():
            db.execute(delete(notes).filter_by(table_id=self.id, id=id))
            if note:
                db.execute(insert(notes).values(table_id=self.id, id=id, note=as_text(dump(note))))

    def put_packs(self, db: Connection, all: Iterable[Pack]) -> None:
        sources = {pack.hash: pack.source for pack in all}
        self.database.hold(db, Lock.PACKS, shared=True)
        known = db.scalars(select(packs.c.hash).where(packs.c.hash.in_(sources))).all()
        for hash in sorted(sources.keys() - known):
            self.database.put(db, packs, {"hash": hash, "source": sources[hash]})
        db.execute(update(tables).filter_by(id=self.id), {"packs": as_text(list(sources))})

    def note_scene_time(self, revision: int, scene_time: float) -> None:
        """Between moves, so that a crash gives back seconds of a scene clock and not hours."""
        with self.database.writing() as db:
            db.execute(_MOVE_ON, {"table": self.id, "last": revision, "scene_time": scene_time})

    def has_key(self, seat: str, key: str) -> bool:
        with self.database.reading() as db:
            return bool(db.scalar(_FIND_KEY, {"table": self.id, "seat": seat, "key": key}))

    def state_at(self, checkpoint: int) -> State[Any]:
        with self.database.reading() as db:
            return self.read_state(db, checkpoint)

    def read_state(self, db: Connection, checkpoint: int) -> State[Any]:
        text = db.scalar(select(states.c.state).filter_by(table_id=self.id, revision=checkpoint))
        if text is None:
            raise Overtaken("The table has just moved on. Look again, and repeat your move.")
        return load_state(self.game, json.loads(text))

    def fortunes(self) -> list[Fortune]:
        with self.database.reading() as db:
            return self.read_fortunes(db)

    def read_fortunes(self, db: Connection) -> list[Fortune]:
        query = select(fortunes.c.rolls).filter_by(table_id=self.id).order_by(fortunes.c.revision)
        return [each for rolls in read_rows(list[Fortune], db.scalars(query)) for each in rolls]

    def read_tail(self, db: Connection, logged: int) -> None:
        newest = entries.c.table_id == self.id, entries.c.number > logged - TAIL
        query = select(entries.c.entry).where(*newest).order_by(entries.c.number)
        self._tail = tuple(read_rows(Entry, db.scalars(query)))

    def entries(self, seat: str, before: int, limit: int, after: int = 0) -> list[Entry]:
        tail = self._tail
        found = [e for e in tail if after < e.number < before and e.reaches(seat)][-limit:]
        if len(found) == limit or after + 1 >= (tail[0].number if tail else before):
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
            return read_rows(Entry, db.scalars(query))[::-1]


def read_rows(kind: type[T], texts: ScalarResult[str]) -> list[T]:
    """From a column of JSON."""
    rows: list[T] = load_json(list[kind], f"[{','.join(texts.all())}]", "The table")  # type: ignore[valid-type]
    return rows


def table_row(table: Snapshot[Any]) -> dict[str, Any]:
    return {
        "name": table.name,
        "seats": as_text([dump(seat) for seat in table.seats.values()]),
        "holders": as_text(dict(table.holders)),
        "revision": table.revision,
        "logged": table.logged,
        "scene_time": table.scene_time,
        "updated": table.now,
    }


def as_text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
