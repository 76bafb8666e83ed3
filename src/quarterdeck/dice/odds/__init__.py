"""The chances of any expression: exact wherever that fits, and otherwise a labelled estimate."""

from quarterdeck.dice.odds.effort import FULL, Effort, TooHard
from quarterdeck.dice.odds.estimate import estimate
from quarterdeck.dice.odds.exact import exact
from quarterdeck.dice.odds.result import Odds
from quarterdeck.dice.parser import parse

__all__ = ["Odds", "odds"]


def odds(expr: str) -> Odds:
    """The chance of each total. For a repeat, the total is that of all its rolls."""
    expression = parse(expr)
    try:
        return exact(expression, Effort(FULL))
    except TooHard:
        return estimate(expression)
