"""The `quarterdeck` command."""

import gc
import io
import sys

from quarterdeck.dice.mistakes import NotationError
from quarterdeck.errors import QuarterdeckError


def main() -> None:
    # Piped output on Windows has no ≥ or −, and a question mark beats a crash.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        if not (sys.argv[1:2] == ["roll"] and _roll_at_once(sys.argv[2:])):
            from quarterdeck.cli.app import app

            app(prog_name="quarterdeck")
    except QuarterdeckError as refusal:
        print(refusal, file=sys.stderr)
        if isinstance(refusal, NotationError):
            print(refusal.pointer(), file=sys.stderr)
        sys.exit(2)


def _roll_at_once(arguments: list[str]) -> bool:
    # The process is gone in a moment, and collecting garbage would be a good part of that.
    gc.disable()
    from quarterdeck.cli.dice import quick_roll

    rolled = quick_roll(arguments)
    gc.freeze()
    return rolled
