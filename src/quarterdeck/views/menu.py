"""Sorts a seat's moves under the headings of its menu."""

from collections import defaultdict
from typing import Any

from quarterdeck.engine.core.moves import Topic
from quarterdeck.engine.core.offers import is_proxy
from quarterdeck.engine.core.view import View
from quarterdeck.words import N_
from .seat_moves import AnyMove, SeatMoves

# Each heading's name, and what it holds if that needs saying. A topic's key is its value.
_HEADINGS = {
    "now": (N_("Going on now"), ""),
    "start": (N_("Start something"), ""),
    "play": (N_("In this scene"), ""),
    "end": (N_("Wrap up"), N_("End a scene or the game session")),
    "characters": (N_("Characters"), N_("Roll for, harm, reward or edit anyone")),
    "add": (N_("Add someone"), ""),
    "stage": (N_("Stage and portraits"), ""),
    "prepare": (N_("Prepare"), N_("Scene cards, the cast and random tables")),
    "rule": (N_("Overrule or undo"), ""),
    "table": (N_("This table"), N_("Its options, and who plays whom")),
    "personal": (N_("My seat"), N_("Chat, dice and pages")),
    "withheld": (N_("Not now"), N_("What the rules forbid at the moment, and why")),
}
_PLAYERS_HEADINGS = {"add": (N_("Add a character"), ""), "rule": (N_("Take something back"), "")}


class Menu:
    def __init__(self, seat: SeatMoves) -> None:
        self.headings = _HEADINGS if seat.view.is_gm else _HEADINGS | _PLAYERS_HEADINGS
        # The moves in a running procedure, and those that the rules forbid for now.
        self.now: list[AnyMove] = []
        self.withheld: list[AnyMove] = []
        # The others, by character and topic. A move that is about nobody has the character "".
        self._sorted: dict[tuple[str, str], list[AnyMove]] = defaultdict(list)
        for move in seat.moves:
            self._list_for(move, seat).append(move)
        listed = {id for id, _ in self._sorted}
        characters = (id for id in seat.view.world.characters() if id in listed)
        # A seat's own characters come first.
        self.characters = sorted(characters, key=lambda id: id not in seat.mine)

    def under(self, topic: str, character: str = "") -> list[AnyMove]:
        return self._sorted.get((character, topic), [])

    def _list_for(self, move: AnyMove, seat: SeatMoves) -> list[AnyMove]:
        if seat.rule_against(move):
            return self.withheld
        if move.piece.partition(":")[0] in seat.view.state.procedures:
            # What the GM could do for a player goes under that player's character.
            player = _character_of(move, seat.view) if is_proxy(move) else ""
            return self._sorted[player, Topic.PLAY] if player else self.now
        if move.topic not in (Topic.PLAY, Topic.SHEET):
            return self._sorted["", move.topic]
        about = _character_of(move, seat.view)
        return self._sorted[about, move.topic if about else Topic.PLAY]


def _character_of(move: AnyMove, view: View[Any]) -> str:
    everyone = view.world.characters()
    return next((id for id in (move.piece.partition(":")[0], move.actor) if id in everyone), "")
