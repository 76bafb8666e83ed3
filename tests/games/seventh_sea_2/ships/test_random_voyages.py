"""Random play that starts in a fight at sea, which the conformance suite seldom reaches."""

from contextlib import closing

import pytest

from quarterdeck.engine.runtime.api_models import table_view
from quarterdeck.engine.runtime.menu import prompts
from quarterdeck.host.odds_service import OddsService
from quarterdeck.views.regions import regions_of
from quarterdeck.views.rendering import render
from quarterdeck.views.screen import Screen
from tests.conformance.test_every_game import (
    check_that_offers_have_their_own_ids_and_legal_defaults,
)
from tests.random_play import RandomPlayer


@pytest.mark.parametrize("seed", range(2))
def test_nothing_crashes_or_stalls_and_squads_stay_within_the_crew(sea, seed):
    shark = sea.launches("Shark")
    sea.launches("Ghost", hidden=True)
    sea.musters(4, 3)
    sea.musters(3, ship=shark)
    if seed % 2:
        sea.villain("Reis", 6, duelist=True)
    sea.play("gm", "action", hits=1)
    player = RandomPlayer(sea.runner, seed)
    with closing(OddsService()) as odds:
        odds.ask = lambda expr: OddsService.ask(odds, "1d6")
        for turn in range(150):
            player.play(1)
            for ship in sea.world.ships.values():
                assert sum(e.strength for e in sea.world.crew_squads(ship.id)) <= ship.crew
            fighting = any(each.kind == "action" for each in sea.running)
            assert not fighting or prompts(sea.runner.view("gm"))
            if turn % 15 == 0:
                views = {seat: table_view(sea.runner, seat) for seat in sea.runner.snapshot.seats}
                check_that_offers_have_their_own_ids_and_legal_defaults(sea.runner, views)
            if turn % 5 == 0:
                screen = Screen("t", sea.runner.view(("gm", "seat-1")[turn % 2]), odds)
                pages = [*regions_of(screen, {}).values()]
                view = screen.view
                for id in view.world.ships:
                    pages.append(
                        render("table/sheet.html", view.game, screen=screen, view=view, id=id)
                    )
                assert not any("<i>" in page for page in pages)
