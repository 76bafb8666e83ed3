"""Random play of every game in which the GM prepares as much as plays."""

import json
from contextlib import closing

import pytest

from quarterdeck.engine.core.game import installed_games
from quarterdeck.engine.core.records import SceneCard
from quarterdeck.engine.core.serialization import dump
from quarterdeck.engine.runtime.api_models import record_view, table_view
from quarterdeck.engine.runtime.menu import moves_about, moves_for
from quarterdeck.engine.runtime.saving import dump_state, load_state
from quarterdeck.host.odds_service import OddsService
from quarterdeck.views.regions import regions_of, render_panel
from quarterdeck.views.screen import Screen
from tests.party import Party
from tests.random_play import RandomPlayer


class Preparer(RandomPlayer):
    def choose(self):
        view, pick = self.runner.view("gm", self.now), self.random
        if pick.random() < 0.5:
            return super().choose()
        moves = [move for move in moves_for(view) if move.name in ("write-card", "write-person")]
        if (ids := [*view.campaign.records]) and (len(ids) > 12 or pick.random() < 0.8):
            moves = [move for move in moves_about(view, pick.choice(ids)) if not move.withheld()]
            moves = [move for move in moves if "remove" not in move.name or pick.random() < 0.1]
        move = pick.choice(moves)
        return move, self.answers(move)


def secrets_in(runner):
    """Yield what only the GM may ever have: secrets, secret notes and the ids of cards."""
    campaign = runner.snapshot.campaign
    for each in (*campaign.cards.values(), *campaign.cast.values()):
        yield each.body
        if isinstance(each, SceneCard):
            yield each.id


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", installed_games())
def test_nothing_crashes_goes_stale_or_leaks(game, seed):
    runner = Party(game, "Ana", "Ben").runner
    player, made = Preparer(runner, seed), set()
    with closing(OddsService()) as odds:
        odds.ask = lambda expr: OddsService.ask(odds, "1d6")
        lasting = Screen("t", runner.tracked, odds)
        for turn in range(250):
            move, args = player.choose()
            player.make(move, args)
            made.add(move.name)
            seat = ("gm", "seat-1")[turn % 2]
            screen = Screen("t", runner.view(seat), odds)
            pages = [*regions_of(screen).values()]
            with runner.tracked.showing(runner.view(seat)):
                assert [*regions_of(lasting).values()] == pages
            if turn % 10 > 1:
                continue
            view, records = screen.view, screen.view.campaign.records
            pages += [render_panel("record", screen, record=each) for each in records.values()]
            panels = ("journal", "cards", "cast") if view.is_gm else ("journal",)
            pages += [render_panel(name, screen) for name in panels]
            assert not any("<i>" in page for page in pages)
            sent = [table_view(runner, seat), *(record_view(view, id) for id in records)]
            known = json.dumps([*map(dump, sent)])
            assert view.is_gm or not any(e and json.dumps(e) in known for e in secrets_in(runner))
            state = runner.snapshot.state
            assert load_state(runner.game, dump_state(runner.game, state)) == state
    assert made >= {"play-card", "prepare-action", "enter-stage", "edit-person"}
