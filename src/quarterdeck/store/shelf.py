"""Whole tables: putting one in the database, opening one, listing them."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from sqlalchemy import insert, select

from quarterdeck.dice.sources import Source
from quarterdeck.engine.game import Game, find_game
from quarterdeck.engine.log import Entry, Fortune
from quarterdeck.engine.pack_files import shipped_content
from quarterdeck.engine.packs import Content, Pack, check_pack
from quarterdeck.engine.runner import Runner
from quarterdeck.engine.saving import load
from quarterdeck.engine.seats import Seat
from quarterdeck.engine.snapshot import Checkpoint, Note, Snapshot
from quarterdeck.engine.state import State
from quarterdeck.errors import NotFound
from quarterdeck.store import schema
from quarterdeck.store.database import Database
from quarterdeck.store.journal import SqlJournal, read_entries, table_row
from quarterdeck.store.passes import Pass, put_pass


@dataclass(frozen=True)
class WholeTable:
    """Everything about a table but its passes. `states` has one for each checkpoint."""

    game: Game[Any]
    packs: tuple[Pack, ...]
    table: Snapshot[Any]
    states: tuple[State[Any], ...]
    log: tuple[Entry, ...] = ()
    fortunes: tuple[Fortune, ...] = ()


@dataclass(frozen=True)
class Listing:
    id: str
    game: str
    name: str


class Shelf:
    def __init__(self, database: Database, games: Mapping[str, Game[Any]]) -> None:
        self.database = database
        self.games = games

    def add(self, table_id: str, whole: WholeTable, passes: Iterable[Pass]) -> None:
        journal = SqlJournal(self.database, table_id, whole.game)
        row = {"id": table_id, "game": whole.game.id, "packs": "[]", **table_row(whole.table)}
        with self.database.writing() as db:
            db.execute(insert(schema.tables), row)
            journal.put_packs(db, whole.packs)
            journal.put_notes(db, whole.table.notes)
            journal.add_fortunes(db, whole.fortunes)
            for checkpoint, state in zip(whole.table.checkpoints, whole.states, strict=True):
                journal.add_state(db, checkpoint, state)
            journal.add_entries(db, whole.log)
            for each in passes:
                put_pass(db, each)

    def open(self, table_id: str, dice: Source, now: float) -> Runner[Any]:
        """Reads one state and replays nothing. Scene time goes on from where it stopped."""
        states = schema.states
        history = select(states.c.checkpoint).filter_by(table_id=table_id)
        with self.database.reading() as db:
            row = db.execute(select(schema.tables).filter_by(id=table_id)).first()
            if row is None:
                raise NotFound("There is no such table here.")
            texts = db.scalars(history.order_by(states.c.revision)).all()
            notes = db.scalars(select(schema.notes.c.note).filter_by(table_id=table_id)).all()
            source = select(schema.packs.c.source)
            sources = [
                db.execute(source.filter_by(hash=h)).scalar_one() for h in json.loads(row.packs)
            ]
        game = find_game(row.game, self.games)
        journal = SqlJournal(self.database, table_id, game)
        checkpoints = tuple(load(Checkpoint, json.loads(text), "This table") for text in texts)
        table = Snapshot(
            name=row.name,
            state=journal.state_at(checkpoints[-1].revision),
            seats={seat.id: seat for seat in load(list[Seat], json.loads(row.seats), "This table")},
            holders=json.loads(row.holders),
            checkpoints=checkpoints,
            revision=row.revision,
            logged=row.logged,
            now=now,
            scene_time=row.scene_time,
            notes=_in_order(load(Note, json.loads(text), "A note") for text in notes),
        )
        # What shipped since the table was made shows through, under the table's own packs.
        packs = [*shipped_content(game).packs, *(_stored_pack(game, text) for text in sources)]
        return Runner(game, Content(packs), table, journal, dice)

    def whole(self, table_id: str, runner: Runner[Any]) -> WholeTable:
        table, entries = runner.table, schema.entries
        log = select(entries.c.entry).filter_by(table_id=table_id).order_by(entries.c.number)
        with self.database.reading() as db:
            texts = db.scalars(log).all()
        states = tuple(runner.journal.state_at(each.revision) for each in table.checkpoints)
        packs = tuple({pack.hash: pack for pack in runner.content.packs}.values())
        fortunes = tuple(SqlJournal(self.database, table_id, runner.game).fortunes())
        return WholeTable(runner.game, packs, table, states, tuple(read_entries(texts)), fortunes)

    def listings(self) -> list[Listing]:
        """The one played last comes first."""
        columns = schema.tables.c
        query = select(columns.id, columns.game, columns.name).order_by(columns.updated.desc())
        with self.database.reading() as db:
            return [Listing(*row) for row in db.execute(query)]


def _in_order(notes: Iterable[Note]) -> dict[str, Note]:
    """An id ends in the revision that made it."""
    return {note.id: note for note in sorted(notes, key=lambda note: (len(note.id), note.id))}


@lru_cache(maxsize=64)
def _stored_pack(game: Game[Any], source: str) -> Pack:
    return check_pack(game, json.loads(source), "A stored pack")
