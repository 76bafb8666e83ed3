"""The tables that this process has in memory, kept in step with the database."""

import logging
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from quarterdeck.dice.sources import Source
from quarterdeck.errors import NotFound, Unavailable
from quarterdeck.host.audience import LEASE
from quarterdeck.host.live_table import LiveTable
from quarterdeck.store.news import news_of
from quarterdeck.store.shelf import Shelf, Standing

# In seconds: when an unused table leaves memory, and how often expired ones are thrown out.
IDLE, _CLEANING = 600, 3600
_GONE = Standing(0, 0, 0, locked=True, deleted=0.0)

logger = logging.getLogger(__name__)


class Moorings:
    def __init__(
        self, shelf: Shelf, dice: Source, clock: Callable[[], float], *, serving: bool
    ) -> None:
        self.shelf, self.dice, self.clock, self.serving = shelf, dice, clock, serving
        self.tables: dict[str, LiveTable] = {}
        self._stop = threading.Event()
        self._cleaned = 0.0
        # Who was last said to be at each table, and when.
        self._told: dict[str, tuple[set[str], float]] = {}
        if serving:
            threading.Thread(target=self._keep_watch, daemon=True).start()

    def table(self, id: str) -> LiveTable:
        """As it is now, whichever process moved it last."""
        standing = self.shelf.standing(id) if re.fullmatch("[0-9a-f]{10}", id) else None
        if standing is None or standing.deleted is not None:
            self._cast_off(id, _GONE)
            back = "This table has been deleted. Its GM can bring it back from the home page."
            raise NotFound(back if standing else "There is no such table here.")
        if (table := self.tables.get(id)) is None:
            opened = LiveTable(self.shelf, id, self.dice, self.clock, serving=self.serving)
            if (table := self.tables.setdefault(id, opened)) is not opened:
                opened.close()
        table.touched = time.monotonic()
        table.catch_up(standing)
        return table

    def close(self) -> None:
        self._stop.set()
        for id in list(self.tables):
            self._cast_off(id)

    def make_rounds(self) -> None:
        """Catch up with everything, whatever news was missed, and let go of what is unused."""
        tables, now = dict(self.tables), time.monotonic()
        standings = self.shelf.standings(tables) if tables else {}
        for id, table in tables.items():
            # One that is in the middle of a move can wait for the next round. The rest needn't.
            if not table.is_writing:
                with logging_failures():
                    self._visit(table, standings.get(id, _GONE), now)
        if self.clock() - self._cleaned > _CLEANING:
            self._cleaned = self.clock()
            self.shelf.throw_out(self.clock())
            self.shelf.forget_old_keys(self.clock())

    def _visit(self, table: LiveTable, standing: Standing, now: float) -> None:
        if standing.deleted is not None:
            self._cast_off(table.id, _GONE)
        elif now - table.touched > IDLE and not table.is_busy:
            self._cast_off(table.id)
        else:
            table.catch_up(standing)
            self._tell_who_is_here(table, now)

    def _keep_watch(self) -> None:
        for news in news_of(self.shelf.database, self._stop):
            id, *seats = news.split() or [""]
            with logging_failures():
                if not id:
                    self.make_rounds()
                elif (table := self.tables.get(id)) and seats:
                    table.audience.seen(seats)
                elif table:
                    self.table(id)

    def _tell_who_is_here(self, table: LiveTable, now: float) -> None:
        database, here = self.shelf.database, table.audience.here
        told, when = self._told.get(table.id, (set(), now))
        if here and not database.is_sqlite and (here != told or now - when > LEASE / 3):
            self._told[table.id] = here, now
            with database.writing() as db:
                database.announce(db, " ".join((table.id, *here)))

    def _cast_off(self, id: str, last: Standing | None = None) -> None:
        self._told.pop(id, None)
        if table := self.tables.pop(id, None):
            table.close(last)


@contextmanager
def logging_failures(failure: str = "A table could not be kept up with") -> Iterator[None]:
    try:
        yield
    except (NotFound, Unavailable) as problem:
        logger.info("%s: %s", failure, problem)
    except Exception:
        logger.exception("%s", failure)
