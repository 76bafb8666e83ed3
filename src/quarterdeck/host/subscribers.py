"""Tracks which seats are watching a table, and wakes their connections when it changes."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from quarterdeck.errors import TooFast
from quarterdeck.words import _

MOST_CONNECTIONS = 32
# A seat that was seen polling, or by another process, counts as online for this many seconds.
LEASE = 30.0


class Subscribers:
    def __init__(self) -> None:
        self._watchers: dict[Callable[[], object], str] = {}
        self._leases: dict[str, float] = {}
        self._lock = threading.Lock()

    @property
    def is_watching(self) -> bool:
        return bool(self._watchers)

    @property
    def here(self) -> set[str]:
        """The seats that are connected to this process."""
        return set(self._watchers.values())

    @property
    def online(self) -> frozenset[str]:
        here, now = frozenset(self._watchers.values()), time.monotonic()
        leases = self._leases
        return here | {seat for seat, until in leases.items() if until > now} if leases else here

    def seen(self, seats: Iterable[str]) -> None:
        with self._waking_if_presence_changes():
            self._leases = self._leases | dict.fromkeys(seats, time.monotonic() + LEASE)

    @contextmanager
    def watching(self, seat: str, wake: Callable[[], object]) -> Iterator[None]:
        """Subscribes `wake`, which is called from any thread when the table may have changed."""
        with self._waking_if_presence_changes():
            if [*self._watchers.values()].count(seat) >= MOST_CONNECTIONS:
                raise TooFast(
                    _(
                        "A seat can be open in {number} places. Close one first.",
                        number=MOST_CONNECTIONS,
                    )
                )
            self._watchers = {**self._watchers, wake: seat}
        try:
            yield
        finally:
            with self._waking_if_presence_changes():
                self._watchers = {
                    each: at for each, at in self._watchers.items() if each is not wake
                }

    def wake(self) -> None:
        for wake in self._watchers:
            wake()

    @contextmanager
    def _waking_if_presence_changes(self) -> Iterator[None]:
        with self._lock:
            before = self.online
            yield
        if self.online != before:
            self.wake()
