"""What each secret lets its bearer do. Only the secret's hash is stored."""

import hashlib
from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass
from typing import Any, Literal

from sqlalchemy import delete, select, update

from quarterdeck.store.database import Database
from quarterdeck.store.schema import passes, tables

# A claim is a seat's token that waits for the GM's nod.
Role = Literal["seat", "invite", "screen", "claim"]


@dataclass(frozen=True)
class Pass:
    hash: str
    table_id: str
    role: Role
    seat: str = ""


def hashed(secret: str) -> str:
    # Secrets are 128 random bits, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Passes:
    def __init__(self, database: Database) -> None:
        self.database = database

    def find(self, secret: str) -> Pass | None:
        return self._select(hash=hashed(secret)).get(hashed(secret))

    def of(self, table_id: str) -> dict[str, Pass]:
        return self._select(table_id=table_id)

    def change(
        self, table_id: str, new: Iterable[Pass] = (), gone: Collection[Pass] = (), **standing: Any
    ) -> None:
        """All at once. It raises the table's `access`, so that every process reads them anew."""
        raised = (
            update(tables).filter_by(id=table_id).values(access=tables.c.access + 1, **standing)
        )
        with self.database.writing() as db:
            db.execute(raised)
            db.execute(delete(passes).where(passes.c.hash.in_([each.hash for each in gone])))
            for each in new:
                self.database.put(db, passes, asdict(each))
            self.database.announce(db, table_id)

    def _select(self, **columns: str) -> dict[str, Pass]:
        with self.database.reading() as db:
            rows = db.execute(select(passes).filter_by(**columns)).mappings()
            return {row["hash"]: Pass(**row) for row in rows}
