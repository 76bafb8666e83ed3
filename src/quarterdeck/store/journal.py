"""One table's journal, in SQL."""

import json
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, delete, insert, or_, select, update

from quarterdeck.engine.game import Game
from quarterdeck.engine.journal import Change
from quarterdeck.engine.log import Entry, Fortune
from quarterdeck.engine.packs import Pack
from quarterdeck.engine.saving import adapter, dump, dump_state, load, load_state
from quarterdeck.engine.snapshot import Checkpoint, Note, Snapshot
from quarterdeck.engine.state import State
from quarterdeck.errors import Stale
from quarterdeck.store.database import Database
from quarterdeck.store.schema import entries, fortunes, move_keys, notes, packs, states, tables


class Overtaken(Stale):
    """Another process has moved this table since it was read."""


class SqlJournal:
    def __init__(self, database: Database, table_id: str, game: Game[Any]) -> None:
        self.database = database
        self.id = table_id
        self.game = game

    def write(self, change: Change) -> None:
        table = change.table
        first, last = table.checkpoints[0], table.checkpoints[-1]
        unmoved = (tables.c.id == self.id) & (tables.c.revision == table.revision - 1)
        with self.database.writing() as db:
            if not db.execute(update(tables).where(unmoved), table_row(table)).rowcount:
                raise Overtaken("The table has just moved on. Look again, and repeat your move.")
            reachable = states.c.revision.between(first.revision, last.revision)
            db.execute(delete(states).where(states.c.table_id == self.id, ~reachable))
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

    def add_state(self, db: Connection, checkpoint: Checkpoint, state: State[Any]) -> None:
        row = {
            "table_id": self.id,
            "revision": checkpoint.revision,
            "checkpoint": as_text(dump(checkpoint)),
            "state": as_text(dump_state(self.game, state)),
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
        known = db.scalars(select(packs.c.hash).where(packs.c.hash.in_(sources))).all()
        for hash in sources.keys() - known:
            db.execute(insert(packs), {"hash": hash, "source": sources[hash]})
        db.execute(update(tables).filter_by(id=self.id), {"packs": as_text(list(sources))})

    def fortunes(self) -> list[Fortune]:
        query = select(fortunes.c.rolls).filter_by(table_id=self.id).order_by(fortunes.c.revision)
        with self.database.reading() as db:
            rolls = [each for text in db.scalars(query) for each in json.loads(text)]
        return load(list[Fortune], rolls, "The record of rolls")

    def note_scene_time(self, scene_time: float) -> None:
        """Between moves, so that a crash gives back seconds of a scene clock and not hours."""
        with self.database.writing() as db:
            db.execute(update(tables).where(tables.c.id == self.id), {"scene_time": scene_time})

    def has_key(self, seat: str, key: str) -> bool:
        query = select(move_keys).filter_by(table_id=self.id, seat=seat, key=key)
        with self.database.reading() as db:
            return db.execute(query).first() is not None

    def state_at(self, checkpoint: int) -> State[Any]:
        query = select(states.c.state).filter_by(table_id=self.id, revision=checkpoint)
        with self.database.reading() as db:
            return load_state(self.game, json.loads(db.execute(query).scalar_one()))

    def entries(self, seat: str, before: int, limit: int) -> list[Entry]:
        audience = entries.c.audience
        query = (
            select(entries.c.entry)
            .where(entries.c.table_id == self.id, entries.c.number < before)
            .where(or_(audience == "", audience.contains(f" {seat} ", autoescape=True)))
            .order_by(entries.c.number.desc())
            .limit(limit)
        )
        with self.database.reading() as db:
            return read_entries(reversed(db.scalars(query).all()))


def read_entries(texts: Iterable[str]) -> list[Entry]:
    return load(list[Entry], json.loads(f"[{','.join(texts)}]"), "The log")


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
