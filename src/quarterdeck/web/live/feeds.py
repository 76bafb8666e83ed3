"""Feeds, which work out what each live connection hasn't been sent yet."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any
from zlib import crc32

from quarterdeck.engine.core.log import PAGE, LogEntry
from quarterdeck.engine.runtime.api_models import Line, TableView, line_of, table_view, view_as_json
from quarterdeck.errors import QuarterdeckError
from quarterdeck.store.journal import TAIL
from quarterdeck.views.parts import Chunks
from quarterdeck.views.regions import REGIONS
from quarterdeck.views.rendering import warm_up
from ..caller import Caller, speak_as
from ..caller_screen import draw_page
from .region_diff import region_diff
from .view_patch import view_patch

logger = logging.getLogger(__name__)


def view_for(caller: Caller, log_after: int = 0) -> TableView:
    """Returns the caller's view. If a bug breaks the game's offers, it has only the table's own."""
    speak_as(caller.table)
    try:
        return table_view(caller.table.runner, caller.seat, log_after)
    except QuarterdeckError:
        raise
    except Exception:
        logger.exception("The offers at table %s could not be made", caller.table.id)
        return table_view(caller.table.runner, caller.seat, log_after, fallback=True)


class ViewFeed:
    """The feed for an API client, which gets the whole view after each move."""

    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self.sent = -1

    def needs_the_database(self) -> bool:
        return not self.caller.table.runner.journal.has_page_at_hand(self.caller.seat)

    def __call__(self) -> bytes | None:
        self.caller.expect_still_authorized()
        if self.caller.table.runner.snapshot.revision == self.sent:
            return None
        view = view_for(self.caller)
        self.sent = view.revision
        return view_as_json(view)


class ChangesFeed(ViewFeed):
    """The feed for an API client that asks for patches, after its first view."""

    def __init__(self, caller: Caller) -> None:
        super().__init__(caller)
        self.view: TableView | None = None
        self.journal = caller.table.runner.journal

    def needs_the_database(self) -> bool:
        runner, log = self.caller.table.runner, self.view.log if self.view else []
        if not log or runner.journal is not self.journal:
            return True
        return runner.snapshot.logged - log[-1].number > TAIL / 2

    def __call__(self) -> bytes | None:
        self.caller.expect_still_authorized()
        runner, old = self.caller.table.runner, self.view
        if old and runner.snapshot.revision == old.revision:
            return None
        if not old or not self._continues(old.log):
            self.view = view_for(self.caller)
            whole = view_as_json(self.view)
            return b'[{"op":"replace","path":"","value":%b}]' % whole if old else whole
        new = view_for(self.caller, old.log[-1].number if old.log else 0)
        self.view = replace(new, log=[*old.log, *new.log][-PAGE:])
        return view_patch(old, new)

    def _continues(self, log: list[Line]) -> bool:
        """Whether the table's log goes on from these lines. One from a backup may not."""
        runner = self.caller.table.runner
        journal, self.journal = self.journal, runner.journal
        if journal is self.journal or not log:
            return True
        return log[-1:] == [*map(line_of, runner.log(self.caller.seat, log[-1].number + 1, 1))]


class PageFeed:
    """The feed for a page, which gets the regions that changed and the new lines of the log."""

    def __init__(self, caller: Caller, bookmark: str = "") -> None:
        """`bookmark` says what a polling page has already. Without one, everything is sent."""
        self.caller = caller
        warm_up(caller.table.runner.game, caller.table.runner.snapshot.language)
        self.moment, logged, *digests = (*bookmark.split("."), "")
        self.regions: Mapping[str, Chunks] = {}
        self.journal, self.last_line = caller.table.runner.journal, list[LogEntry]()
        self.logged = int(logged) if logged.isdecimal() and len(logged) < 10 else None
        # Checksums of the regions that a polling page has. A socket's feed uses `self.regions`.
        self.digests = dict(zip(REGIONS, filter(None, digests), strict=False))

    @property
    def bookmark(self) -> str:
        return ".".join((self.moment, str(self.logged), *self._digests_now().values()))

    def is_current(self) -> bool:
        return self.moment == self._moment()

    def needs_the_database(self) -> bool:
        runner = self.caller.table.runner
        if self.logged is None or runner.journal is not self.journal:
            return True
        return runner.snapshot.logged - self.logged > TAIL / 2

    def __call__(self) -> dict[str, Any]:
        self.caller.expect_still_authorized()
        # Read the moment before rendering, so that the HTML is never older than the moment.
        moment, runner = self._moment(), self.caller.table.runner
        update: dict[str, Any] = {"revision": runner.snapshot.revision}
        if moment == self.moment:
            return update
        logged = runner.snapshot.logged
        if runner.journal is not self.journal:
            # The table was reloaded. If it was restored from a backup, resend its log.
            self.journal = runner.journal
            if runner.log(self.caller.seat, (self.logged or 0) + 1, limit=1) != self.last_line:
                self.logged = None
        fresh = runner.log(self.caller.seat, logged + 1, after=self.logged or 0)
        drawn = draw_page(self.caller, fresh)
        regions, had = drawn.regions, self.regions
        changed = {name: each for name, each in regions.items() if each != had.get(name)}
        for name in self.digests.keys() & changed.keys():
            if self.digests.pop(name) == _digest(*regions[name]):
                del changed[name]
        update = {
            "revision": drawn.revision,
            "seat": self.caller.seat,
            "language": runner.snapshot.language,
            "regions": {
                name: region_diff(each, had.get(name, ())) for name, each in changed.items()
            },
            "log": drawn.log,
            # True if this is a full page of the log, which may not join up with the browser's.
            "whole_log": self.logged is None or len(fresh) == PAGE,
            "prompted": drawn.is_prompted,
        }
        self.moment, self.logged, self.regions = moment, logged, regions
        self.last_line = fresh[-1:] or self.last_line
        return update

    def _digests_now(self) -> dict[str, str]:
        return self.digests | {name: _digest(*each) for name, each in self.regions.items()}

    def _moment(self) -> str:
        """Returns a text that changes when the revision, the tokens or the online seats change."""
        table = self.caller.table
        access = table.access.version.access
        online = _digest_of_seats(table.subscribers.online)
        return f"{table.runner.snapshot.revision}-{access}-{online}"


def _digest(*texts: str) -> str:
    return str(crc32("".join(texts).encode()))


@lru_cache(maxsize=1_000)
def _digest_of_seats(seats: frozenset[str]) -> str:
    return _digest(" ".join(sorted(seats)))
