"""Stores one table's states as JSON: the current one, and those that undo can return to.

Most rows hold only the changes since the row before. Every so often a row holds a whole state, so
that opening a table never reads many rows. A row that undo can't reach loses its checkpoint, but
stays for as long as a later row is built on it.
"""

import json
from collections.abc import Iterator
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy import (
    Connection,
    Integer,
    ScalarResult,
    String,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from quarterdeck.engine.core.serialization import Json, dump
from quarterdeck.engine.core.snapshot import Checkpoint
from .json_changes import changed, changes_between
from .schema import states

_LONGEST_CHAIN = 50

_OURS = states.c.table_id == bindparam("table", type_=String)
_AT = bindparam("at", type_=Integer)
_LAST_WHOLE = (
    select(func.coalesce(func.max(states.c.revision), 0))
    .where(_OURS, states.c.whole, states.c.revision <= _AT)
    .correlate(None)
    .scalar_subquery()
)
_ADD = insert(states)
_ROWS = select(states.c.revision, states.c.checkpoint, states.c.whole, states.c.state).where(_OURS)
_CHAIN = _ROWS.where(states.c.revision.between(_LAST_WHOLE, _AT)).order_by(states.c.revision)
_RETIRE = (
    update(states)
    .where(_OURS, states.c.revision < _AT, states.c.checkpoint != "")
    .values(checkpoint="")
)
_DROP_UNNEEDED = delete(states).where(_OURS, states.c.revision < _LAST_WHOLE)
_DROP_LATER = delete(states).where(_OURS, states.c.revision > _AT)


class Stored(NamedTuple):
    """A state read from the database. `chain` counts the rows of changes since a whole state."""

    revision: int
    data: Json
    chain: int


class States:
    def __init__(self, table_id: str) -> None:
        self.id = table_id

    def add(
        self, db: Connection, checkpoint: Checkpoint, data: Json, last: Stored | None
    ) -> Stored:
        """Stores a state, as changes to `last` (the previous row's state) where it can."""
        chain = last.chain + 1 if last and last.chain < _LONGEST_CHAIN else 0
        stored = list(changes_between(last.data, data)) if last and chain else data
        row = {
            "table_id": self.id,
            "revision": checkpoint.revision,
            "checkpoint": json.dumps(dump(checkpoint)),
            "state": to_json(stored).decode(),
            "whole": not chain,
        }
        db.execute(_ADD, row)
        return Stored(checkpoint.revision, data, chain)

    def read(self, db: Connection, revision: int) -> Stored | None:
        found = None
        for row in db.execute(_CHAIN, {"table": self.id, "at": revision}):
            found = _following(found, row.revision, row.whole, row.state)
        return found if found and found.revision == revision else None

    def checkpoints(self, db: Connection) -> ScalarResult[str]:
        query = select(states.c.checkpoint).where(_OURS, states.c.checkpoint != "")
        return db.scalars(query.order_by(states.c.revision), {"table": self.id})

    def each(self, db: Connection) -> Iterator[Json]:
        """Yields each state that has a checkpoint, oldest first."""
        found = None
        rows = select(states.c.revision, states.c.checkpoint, states.c.whole).where(_OURS)
        text = select(states.c.state).where(_OURS, states.c.revision == _AT)
        for row in db.execute(rows.order_by(states.c.revision), {"table": self.id}).all():
            this = {"table": self.id, "at": row.revision}
            found = _following(found, row.revision, row.whole, db.scalars(text, this).one())
            if row.checkpoint:
                yield found.data

    def forget_before(self, db: Connection, revision: int) -> None:
        db.execute(_RETIRE, {"table": self.id, "at": revision})
        db.execute(_DROP_UNNEEDED, {"table": self.id, "at": revision})

    def forget_after(self, db: Connection, revision: int) -> None:
        db.execute(_DROP_LATER, {"table": self.id, "at": revision})


def _following(last: Stored | None, revision: int, whole: bool, text: str) -> Stored:
    if whole:
        return Stored(revision, json.loads(text), 0)
    if last is None:
        raise LookupError("The state that the others are built on is missing")
    return Stored(revision, changed(last.data, json.loads(text)), last.chain + 1)
