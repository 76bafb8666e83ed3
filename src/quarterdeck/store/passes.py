"""What each secret lets its bearer do. Only the secret's hash is stored."""

import hashlib
from dataclasses import asdict, dataclass
from typing import Literal

from sqlalchemy import Connection, delete, insert, select

from quarterdeck.store.database import Database
from quarterdeck.store.schema import passes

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


def put_pass(db: Connection, new: Pass) -> None:
    db.execute(delete(passes).filter_by(hash=new.hash))
    db.execute(insert(passes), asdict(new))


class Passes:
    def __init__(self, database: Database) -> None:
        self.database = database

    def find(self, secret: str) -> Pass | None:
        return next(iter(self._select(hash=hashed(secret))), None)

    def claims(self, table_id: str) -> list[Pass]:
        return self._select(table_id=table_id, role="claim")

    def put(self, new: Pass) -> None:
        with self.database.writing() as db:
            put_pass(db, new)

    def remove(self, old: Pass) -> None:
        with self.database.writing() as db:
            db.execute(delete(passes).filter_by(hash=old.hash))

    def _select(self, **columns: str) -> list[Pass]:
        with self.database.reading() as db:
            return [
                Pass(**row) for row in db.execute(select(passes).filter_by(**columns)).mappings()
            ]
