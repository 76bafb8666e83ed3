"""Simulates one fight to its end, by the real rules, with no log, no undo and no storage."""

import copy
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from quarterdeck.dice.sources import Source
from quarterdeck.engine.core.content import Content
from quarterdeck.engine.core.game import Game
from quarterdeck.engine.core.moves import Move, Place
from quarterdeck.engine.core.offers import checked, fill
from quarterdeck.engine.core.play import Play
from quarterdeck.engine.core.procedure import Procedure
from quarterdeck.engine.core.seats import GM, Seat
from quarterdeck.engine.core.snapshot import Snapshot
from quarterdeck.engine.core.state import State
from quarterdeck.engine.core.tactics import Advice
from quarterdeck.engine.core.view import View
from quarterdeck.engine.mechanics.hints import advice_on
from quarterdeck.engine.mechanics.roll import Roll
from quarterdeck.engine.mechanics.volunteering import Volunteering
from quarterdeck.engine.runtime.menu import find_move

_MOST_MOVES = 2_000


class Run(NamedTuple):
    """The result of one simulated fight. `won` is None if neither side won."""

    won: bool | None
    rounds: int
    harm: int
    moves: int


Policy = Callable[[Move[Any]], Advice]


def whole_table() -> Policy:
    """Return a policy for one fight, in which the autopilot plays every character and the GM."""
    volunteering = Volunteering()

    def policy(prompt: Move[Any]) -> Advice:
        everyone = (*prompt.world.characters(), GM)
        return volunteering.first([(prompt, everyone)]) or advice_on(prompt)

    return policy


class Rehearsal(Play[Any]):
    quiet = True

    def log(self, text: str, **how: Any) -> None:
        """Discard the entry, because forecasts never show the log."""


def stage(game: Game[Any], snapshot: Snapshot[Any]) -> Snapshot[Any]:
    """Return a copy of the table whose only procedures are fights, with no seals or clocks."""
    state, kept = snapshot.state, {}
    for id, each in state.procedures.items():
        if each.parent in kept or (not each.parent and each.kind in game.tactics.fights):
            kept[id] = each
    # A roll that was waiting for real dice uses the app's dice instead.
    kept = {
        id: replace(each, asked="app") if isinstance(each, Roll) else each
        for id, each in kept.items()
    }
    state = State(state.world, kept, state.modifiers)
    return Snapshot("", state, {GM: Seat(GM, "GM")}, {}, revision=snapshot.revision)


def rehearse(
    game: Game[Any],
    content: Content,
    snapshot: Snapshot[Any],
    dice: Source,
    opener: tuple[str, Mapping[str, Any]] | None = None,
    policy: Policy | None = None,
) -> Run:
    """Simulate one fight. If it hasn't begun, `opener` is the offer and answers that start it."""
    play, tactics = Rehearsal(game, content, snapshot, GM, 0.0, dice), game.tactics
    harm, rounds, won, moves = tactics.harm(play), 0, None, 0
    policy = policy or whole_table()
    if opener:
        move = find_move(View(game, content, snapshot, GM, 0.0), opener[0])
        move.apply(play, checked(move, opener[1]))
    while moves < _MOST_MOVES:
        play.settle()
        for finished in play.finished:
            if finished.kind in tactics.fights:
                won = tactics.verdict(play, finished)
        play.finished.clear()
        # A move must read the table as it was when offered, so it gets a copy of the position.
        view = copy.copy(play)
        offered = (move for each in view.running(Procedure) for move in each.moves(view))
        prompt = next((move for move in offered if move.place is Place.PROMPT), None)
        if prompt is None:
            return Run(won, rounds, max(0, tactics.harm(play) - harm), moves)
        rounds, moves = max(rounds, tactics.round_of(view)), moves + 1
        advice = policy(prompt)
        play.actor = advice.move.actor
        advice.move.apply(play, fill(advice.move, advice.args).args)
    return Run(None, rounds, max(0, tactics.harm(play) - harm), moves)
