"""Opening the database, and turning its failures into sentences."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError

from quarterdeck.errors import Unavailable

FILE = "quarterdeck.sqlite3"


class Database:
    def __init__(self, folder: Path) -> None:
        self.engine = create_engine(URL.create("sqlite", database=str(folder / FILE)))
        event.listen(self.engine, "connect", _tune)
        event.listen(self.engine, "begin", _begin)
        config = Config()
        config.set_main_option("script_location", "quarterdeck.store:migrations")
        try:
            with self.writing() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except CommandError:
            newer = f"The database in {folder} is from a newer Quarterdeck. Update to open it."
            raise Unavailable(newer) from None
        except Unavailable as problem:
            raise Unavailable(f"{folder / FILE} can't be opened. {problem}") from None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with _in_words(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which is on the disk by the time that the block ends."""
        with self.reading() as connection, connection.execution_options(writes=True).begin():
            yield connection

    def close(self) -> None:
        self.engine.dispose()


@contextmanager
def _in_words() -> Iterator[None]:
    try:
        yield
    except DBAPIError as failure:
        raise Unavailable(f"The database failed ({failure.orig}). Nothing changed.") from failure


def _tune(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own transactions leave out reads and schema changes, so `_begin` starts them.
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    # A writer queues for the lock at once. Asking midway would fail instead of waiting.
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
