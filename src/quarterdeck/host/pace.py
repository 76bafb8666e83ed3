"""Keeping one seat from crowding out the others."""

import time
from collections import defaultdict, deque
from collections.abc import Callable

from quarterdeck.errors import TooFast


class Pace:
    def __init__(self, most: int, what: str, clock: Callable[[], float] = time.monotonic) -> None:
        self.refusal = f"A seat may send {most} {what} a second. Wait a moment."
        self.clock = clock
        self.recent: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=most))

    def admit(self, seat: str) -> None:
        now, recent = self.clock(), self.recent[seat]
        if len(recent) == recent.maxlen and now - recent[0] < 1:
            raise TooFast(self.refusal)
        recent.append(now)
