"""The `quarterdeck` command."""

import sys

from quarterdeck.cli.dice import quick_roll
from quarterdeck.dice.mistakes import NotationError
from quarterdeck.errors import QuarterdeckError


def main() -> None:
    try:
        if not quick_roll(sys.argv[1:]):
            from quarterdeck.cli.app import app

            app(prog_name="quarterdeck")
    except QuarterdeckError as refusal:
        print(refusal, file=sys.stderr)
        if isinstance(refusal, NotationError):
            print(refusal.pointer(), file=sys.stderr)
        sys.exit(2)
