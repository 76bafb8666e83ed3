"""One database, SQLite or PostgreSQL: its transactions, and its failures as sentences."""

import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from enum import IntEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Table, create_engine, event, exc, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite

from quarterdeck.errors import BadInput, Unavailable
from quarterdeck.words import one_line

FILE = "quarterdeck.sqlite3"
CHANNEL = "quarterdeck"
# How long a writer waits for its turn, in seconds.
PATIENCE = 5

_LOCKED = "The database is locked by another program. Nothing changed, so try again."
_FULL = "The server's disk is full, or failing. Nothing changed. Once it has room, try again."
_CUT_OFF = "The database can't be reached just now. Look at the table before you try again."
_DAMAGED = "The database's file is damaged. Its host can save the rest with: quarterdeck backup"
# By SQLite's name for each, or PostgreSQL's class of code.
_CAUSES = {
    **dict.fromkeys(("SQLITE_BUSY", "SQLITE_LOCKED", "55P03", "40P01"), _LOCKED),
    **dict.fromkeys(("SQLITE_FULL", "SQLITE_IOERR", "53100"), _FULL),
    **dict.fromkeys(("08", "57P"), _CUT_OFF),
    **dict.fromkeys(("SQLITE_CORRUPT", "XX001"), _DAMAGED),
}
# Within half a minute, we notice a line that has died, and PostgreSQL frees its locks.
_POSTGRES_LINE = {
    "connect_timeout": PATIENCE,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
}
_POSTGRES_OPTIONS = f"-c lock_timeout={PATIENCE}s -c idle_in_transaction_session_timeout=30s"


class Lock(IntEnum):
    """Any numbers will do, as long as every process asks PostgreSQL for the same ones."""

    MIGRATION = 1668
    PACKS = 1669


class Database:
    def __init__(self, where: Path | str, *, at_rest: bool = False) -> None:
        """PostgreSQL's address, or a SQLite file. One `at_rest` needs no second file beside it."""
        self.is_sqlite = isinstance(where, Path)
        # Tells this process's announcements from others'.
        self.signature = secrets.token_hex(4)
        self._turn = threading.Lock()
        self._file_lock: FileLock | None = None
        if isinstance(where, Path):
            self.name = str(where)
            self.engine = create_engine(
                URL.create("sqlite", database=str(where)),
                connect_args={"timeout": PATIENCE},
                pool_size=8,
                max_overflow=-1,
            )
            if not at_rest:
                self._file_lock = FileLock(f"{where}.lock", PATIENCE, thread_local=False)
            journal = "DELETE" if at_rest else "WAL"
            event.listen(self.engine, "connect", lambda connection, _: _tune(connection, journal))
        else:
            url = _postgres_url(where)
            self.name = f"{url.database} at {url.host or 'this computer'}"
            # Whatever the address says comes last, and so wins.
            options = " ".join((_POSTGRES_OPTIONS, *url.normalized_query.get("options", ())))
            self.engine = create_engine(
                url,
                connect_args={**_POSTGRES_LINE, **url.query, "options": options},
                pool_pre_ping=True,
                pool_timeout=PATIENCE,
            )

    @contextmanager
    def reading(self, *, steady: bool = False) -> Iterator[Connection]:
        """If `steady`, every query sees the same moment."""
        with _in_words(), self.engine.connect() as db:
            if steady and self.is_sqlite:
                db.exec_driver_sql("BEGIN")
            elif steady:
                db.execution_options(isolation_level="REPEATABLE READ")
            yield db

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which is on the disk by the time that the block ends."""
        with self._in_turn(), self.reading() as db, db.begin():
            if self.is_sqlite:
                # A writer queues for the lock at once. Asking midway would fail instead of waiting.
                db.exec_driver_sql("BEGIN IMMEDIATE")
            yield db

    def put(self, db: Connection, table: Table, row: dict[str, Any]) -> None:
        """Inserts the row, or replaces the one with its key."""
        insert = (sqlite if self.is_sqlite else postgresql).insert(table).values(row)
        db.execute(insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=row))

    def hold(self, db: Connection, lock: Lock, *, shared: bool = False) -> None:
        """Until the transaction ends. SQLite's one writer holds everything already."""
        if not self.is_sqlite:
            take = func.pg_advisory_xact_lock_shared if shared else func.pg_advisory_xact_lock
            db.execute(select(take(lock.value)))

    def announce(self, db: Connection, news: str) -> None:
        """Other processes hear it once the transaction commits. On SQLite they have to look."""
        if not self.is_sqlite:
            db.execute(select(func.pg_notify(CHANNEL, f"{self.signature} {news}")))

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _in_turn(self) -> Iterator[None]:
        """SQLite has one writer, and makes the rest sleep and retry. A queue is far quicker."""
        if self.is_sqlite and not self._turn.acquire(timeout=PATIENCE):
            raise Unavailable(_LOCKED)
        try:
            with self._among_processes():
                yield
        finally:
            if self.is_sqlite:
                self._turn.release()

    def _among_processes(self) -> AbstractContextManager[object]:
        """A commit may end in a checkpoint, which SQLite runs outside its own write lock. Before
        3.51.3, one that meets another process's write can lose commits: the "WAL-reset bug"."""
        try:
            return (
                self._file_lock.acquire(poll_interval=0.002) if self._file_lock else nullcontext()
            )
        except Timeout:
            raise Unavailable(_LOCKED) from None
        except OSError as problem:
            raise Unavailable(_FULL) from problem


@contextmanager
def _in_words() -> Iterator[None]:
    try:
        yield
    except exc.TimeoutError as failure:
        raise Unavailable(_LOCKED) from failure
    except exc.DBAPIError as failure:
        raise Unavailable(_explained(failure)) from failure


def is_damage(failure: exc.DBAPIError) -> bool:
    return _explained(failure) == _DAMAGED


def _explained(failure: exc.DBAPIError) -> str:
    code = getattr(failure.orig, "sqlite_errorname", None) or getattr(
        failure.orig, "sqlstate", None
    )
    if failure.connection_invalidated or (
        code is None and isinstance(failure, exc.OperationalError)
    ):
        return _CUT_OFF
    known = (cause for start, cause in _CAUSES.items() if str(code).startswith(start))
    return next(known, f"The database failed ({one_line(str(failure.orig))}). Nothing changed.")


def _postgres_url(address: str) -> URL:
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError):
        url = URL.create("none")
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise BadInput("--database takes an address such as postgresql://user@host/quarterdeck.")
    if find_spec("psycopg") is None:
        how = 'In Quarterdeck\'s folder, run: pip install ".[postgres]"'
        raise Unavailable(f"PostgreSQL needs an extra. {how}")
    return url.set(drivername="postgresql+psycopg")


def _tune(connection: sqlite3.Connection, journal: str) -> None:
    # The driver's own transactions leave out reads and schema changes, so we begin them.
    connection.isolation_level = None
    # Without fullfsync, macOS leaves a commit in the drive's cache, where a power cut loses it.
    durable = ("synchronous = FULL", "fullfsync = ON")
    for pragma in (f"journal_mode = {journal}", *durable, "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
