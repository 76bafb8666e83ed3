"""The `quarterdeck` command."""

import gc
import io
import sys

from quarterdeck.dice.mistakes import NotationError
from quarterdeck.errors import QuarterdeckError


def main() -> None:
    # Imports leave little garbage, and looking for it so often would be a sixth of start-up.
    gc.set_threshold(50_000)
    # Piped output on Windows can't encode ≥ or −, so print a question mark instead of crashing.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        if not (sys.argv[1:2] == ["roll"] and _roll_at_once(sys.argv[2:])):
            from .app import app

            app(prog_name="quarterdeck")
    except QuarterdeckError as refusal:
        print(refusal, file=sys.stderr)
        if isinstance(refusal, NotationError):
            print(refusal.pointer(), file=sys.stderr)
        sys.exit(2)


def _roll_at_once(arguments: list[str]) -> bool:
    # The process exits in a moment, and garbage collection would be a large part of its time.
    gc.disable()
    from .dice import quick_roll

    rolled = quick_roll(arguments)
    gc.freeze()
    return rolled
