"""Tunes Python for a process that serves tables."""

import gc
import sys


def tune_for_serving() -> None:
    """Call this once the app is built."""
    # Garbage collection pauses every table, so leave what is already loaded out of it.
    gc.freeze()
    # What tables remember is millions of objects, and a full collection takes a second over them.
    gc.set_threshold(25_000, 5, 50)
    # A thread that is saving a move releases the GIL many times, and must get it back quickly.
    sys.setswitchinterval(0.001)
