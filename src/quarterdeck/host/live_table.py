"""A table that is being served."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from quarterdeck.autopilot.pilot import fly, is_engaged
from quarterdeck.dice.sources import Source
from quarterdeck.engine.position import View
from quarterdeck.engine.runner import Runner
from quarterdeck.engine.seats import GM
from quarterdeck.engine.undo import Undo
from quarterdeck.host.pace import Pace
from quarterdeck.store.journal import Overtaken, SqlJournal
from quarterdeck.store.shelf import Shelf, WholeTable

MOVES_A_SECOND = 30
_FILES_A_SECOND = 30
# While a clock runs, scene time is saved this often, in seconds.
_HEARTBEAT = 2.0
# The autopilot waits this long before each move, so that a person can follow, and longer after
# an undo, so that they can undo more or take over.
_PAUSE, _PAUSE_AFTER_UNDO = 0.9, 15.0

logger = logging.getLogger(__name__)


class LiveTable:
    def __init__(
        self,
        shelf: Shelf,
        id: str,
        dice: Source,
        clock: Callable[[], float],
        *,
        serving: bool = True,
    ) -> None:
        """Unless it is `serving`, no clock runs and the autopilot stays on the ground."""
        self.id = id
        self.clock = clock
        self.runner: Runner[Any] = shelf.open(id, dice, clock())
        self.move_pace = Pace(MOVES_A_SECOND, "moves")
        self.preview_pace = Pace(2 * MOVES_A_SECOND, "previews")
        self.file_pace = Pace(_FILES_A_SECOND, "files")
        self._shelf = shelf
        self._serving = serving
        self._writer = threading.Lock()
        self._watchers: dict[Callable[[], object], str] = {}
        self._timer: threading.Timer | None = None
        # The revision at which the autopilot last found nothing that it could do.
        self._grounded = -1
        self._pause = _PAUSE
        self._wind()

    def view(self, seat: str) -> View[Any]:
        return self.runner.view(seat, self.clock())

    def join(self, name: str) -> str:
        with self.writing():
            return self.runner.join(name, self.clock())

    def move(self, seat: str, offer: str, args: dict[str, Any], **how: Any) -> None:
        self.move_pace.admit(seat)
        with self.writing():
            self.runner.move(seat, offer, args, now=self.clock(), **how)
            self._pause = _PAUSE_AFTER_UNDO if offer == Undo.name else _PAUSE

    def whole(self) -> WholeTable:
        with self._writer:
            return self._shelf.whole(self.id, self.runner)

    @property
    def online(self) -> set[str]:
        return set(self._watchers.values())

    @contextmanager
    def watched(self, seat: str, wake: Callable[[], object]) -> Iterator[None]:
        """`wake` is called, from any thread, whenever there may be something new to see."""
        self._watchers = {**self._watchers, wake: seat}
        self.tell_watchers()
        try:
            yield
        finally:
            self._watchers = {each: at for each, at in self._watchers.items() if each is not wake}
            self.tell_watchers()

    def tell_watchers(self) -> None:
        for wake in self._watchers:
            wake()

    def close(self) -> None:
        with self._writer:
            self._stop_timer()

    @contextmanager
    def writing(self) -> Iterator[Runner[Any]]:
        with self._writer:
            before = self.runner.table
            try:
                yield self.runner
            except Overtaken:
                self.runner = self._shelf.open(self.id, self.runner.dice, self.clock())
                raise
            finally:
                self._wind()
                # The runner shows a table only once it is stored, so this tells no one early.
                if self.runner.table is not before:
                    self.tell_watchers()

    def _wind(self) -> None:
        self._stop_timer()
        if not self._serving:
            return
        table, deadline = self.runner.table, self.runner.next_deadline(self.clock())
        if is_engaged(table) and table.revision != self._grounded:
            self._timer = threading.Timer(self._pause, self._fly)
        elif deadline:
            # A deadline that is still overdue has failed to run out: try again, without haste.
            wait = min(deadline[0], _HEARTBEAT) if deadline[0] > 0 else _HEARTBEAT / 4
            self._timer = threading.Timer(wait, self._tick)
        else:
            return
        self._timer.daemon = True
        self._timer.start()

    def _fly(self) -> None:
        try:
            with self.writing():
                self._grounded, self._pause = self.runner.table.revision, _PAUSE
                fly(self.runner, self.clock())
        except Exception:
            logger.exception("The autopilot at table %s could not move", self.id)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _tick(self) -> None:
        try:
            with self.writing():
                self.runner.tick(self.clock())
                journal = SqlJournal(self._shelf.database, self.id, self.runner.game)
                journal.note_scene_time(self.view(GM).scene_time)
        except Exception:
            logger.exception("A clock at table %s could not be kept", self.id)
