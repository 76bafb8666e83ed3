"""What each secret lets its bearer do. Only the secret's hash is stored."""

import hashlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal

from sqlalchemy import Connection, delete, select, update

from quarterdeck.store.database import Database
from quarterdeck.store.schema import passes, tables

# A "seat" pass is one device's token. A "claim" is one that waits for the GM's nod, and a "link"
# is traded for one, once. The last three let nobody in, and tell their bearers why. An "absent" one
# is for a seat that a restored backup lacks.
Role = Literal["seat", "invite", "screen", "claim", "link", "ended", "removed", "absent"]


@dataclass(frozen=True)
class Pass:
    hash: str
    table_id: str
    role: Role
    seat: str = ""
    # What the device is called, when its pass was made, and when it was last used.
    name: str = ""
    added: float = 0.0
    seen: float = 0.0
    # For a claim: the player asks that the seat's other devices stay signed in.
    keep: bool = False

    @property
    def id(self) -> str:
        """Names it on a page."""
        return hashed(self.hash)[:12]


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
        """All at once. `standing` has new values for the table's own row."""
        with self.database.writing() as db:
            self._raise_access(db, table_id, **standing)
            db.execute(delete(passes).where(passes.c.hash.in_([each.hash for each in gone])))
            for each in new:
                self.database.put(db, passes, asdict(each))

    def spend(self, link: Pass) -> bool:
        """Uses it up. False, if someone else got there first."""
        with self.database.writing() as db:
            return bool(db.execute(delete(passes).filter_by(hash=link.hash)).rowcount)

    def note_seen(self, seen: Mapping[str, float]) -> None:
        """When each was last used, by hash. It changes nobody's access, so nobody is told."""
        with self.database.writing() as db:
            for hash, when in seen.items():
                db.execute(update(passes).filter_by(hash=hash).values(seen=when))

    def _raise_access(self, db: Connection, table_id: str, **standing: Any) -> None:
        """So that every process reads the table's passes anew."""
        raised = {"access": tables.c.access + 1, **standing}
        db.execute(update(tables).filter_by(id=table_id).values(raised))
        self.database.announce(db, table_id)

    def _select(self, **columns: str) -> dict[str, Pass]:
        with self.database.reading() as db:
            rows = db.execute(select(passes).filter_by(**columns)).mappings()
            return {row["hash"]: Pass(**row) for row in rows}
