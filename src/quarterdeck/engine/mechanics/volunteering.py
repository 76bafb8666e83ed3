"""Moves that nobody was asked for, which the autopilot makes before a prompt is answered."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ..core.game import game_of
from ..core.moves import Move
from ..core.offers import fill
from ..core.seats import ANYONE
from ..core.tactics import Advice

# After this many unasked moves in a row, the prompt is answered whatever a game would still like.
MOST_IN_A_ROW = 30

# A prompt as one seat sees it, and the actors whom that seat may move unasked.
Opening = tuple[Move[Any], Iterable[str]]


@dataclass
class Volunteering:
    """Finds unasked moves for live play, forecasts and hints, and stops a game that never ends."""

    in_a_row: int = 0

    def first(self, openings: Iterable[Opening]) -> Advice | None:
        """Return the first legal move that any of the actors volunteers, or None."""
        for prompt, actors in openings if self.in_a_row < MOST_IN_A_ROW else ():
            view = prompt.view
            volunteer = game_of(view).tactics.volunteer
            for actor in actors:
                if (advice := volunteer(view, actor, prompt)) and _is_legal(advice, actor):
                    self.in_a_row += 1
                    return advice
        self.in_a_row = 0
        return None


def _is_legal(advice: Advice, actor: str) -> bool:
    """Return whether the rules allow a move, and it is this actor's own to make."""
    move = advice.move
    if move.actor not in (actor, ANYONE) or move.withheld():
        return False
    if advice.is_complete and move.view.quiet:
        return True
    form = fill(move, advice.args)
    return not (form.errors or move.preview(form.args).against)
