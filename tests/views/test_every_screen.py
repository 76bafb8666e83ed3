"""Whatever random play leads to, every seat's page and every form can be drawn, as text."""

import gc
import re
import weakref
from contextlib import closing

import pytest

from quarterdeck.engine.core.game import installed_games
from quarterdeck.engine.core.offers import offer_of
from quarterdeck.engine.core.seats import SCREEN
from quarterdeck.engine.runtime.api_models import offers_for
from quarterdeck.engine.runtime.menu import moves_for
from quarterdeck.host.odds_service import OddsService
from quarterdeck.views.drafts import draft_of
from quarterdeck.views.regions import regions_of, render_dialog, render_log, render_part
from quarterdeck.views.rendering import environment_for
from quarterdeck.views.screen import Screen
from tests.conformance.test_every_game import variants
from tests.party import Party
from tests.random_play import RandomPlayer


@pytest.mark.parametrize("variant", list(variants())[::3])
def test_every_region_sheet_and_form_renders_and_escapes_what_was_typed(variant):
    game, options, seed = variant
    runner = Party(game, "<i>Ana", "Ben", **options).runner
    player = RandomPlayer(runner, seed)
    seats = [*runner.snapshot.seats, SCREEN]
    lines_read = dict.fromkeys(seats, 0)
    with closing(OddsService()) as odds_service:
        lasting = Screen("t", runner.tracked, odds_service)
        for turn in range(300):
            move, args = player.choose()
            own = Screen("t", move.view, odds_service)
            pages = [render_part("form", own, draft=draft_of(move, args))]
            player.make(move, args)
            seat = seats[turn % len(seats)]
            screen = Screen("t", runner.view(seat), odds_service)
            with runner.tracked.showing(screen.view):
                pages += regions_of(lasting).values()
            pages.append(render_log(screen, runner.log(seat, after=lines_read[seat])))
            lines_read[seat] = runner.snapshot.logged
            if seat != SCREEN and turn % 5 == 0:
                characters = screen.view.world.characters()
                pages += [render_part("sheet", screen, id=id) for id in characters]
                pages.append(render_dialog("menu", screen))
            assert not any("<i>" in page for page in pages)


@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)
def test_every_template_that_a_game_names_exists(game):
    """Random play seldom reaches the rarest procedures."""
    environment = environment_for(game)
    for name in environment.list_templates():
        source, _, _ = environment.loader.get_source(environment, name)
        for other in re.findall(r'{% (?:extends|import|include) "([^"]+)" (?!ignore)', source):
            assert other in environment.list_templates(), f"{name} names {other}"


def test_a_sorte_ritual_is_drawn():
    party = Party("7sea2", "ana")
    party.play("ana", "pick", hero="domenica")
    party.play("gm", "pick", hero="ennio")
    party.play("ana", "sorte", weave="Blessing", target="ennio", skill="Hide")
    with closing(OddsService()) as odds_service:
        page = render_part("scene", Screen("t", party.runner.view("gm"), odds_service), claims={})
    assert "It falls on <b>Hide</b>" in page


@pytest.mark.parametrize("variant", list(variants())[1::3])
def test_pages_and_offers_that_are_patched_are_the_same_as_those_made_afresh(variant):
    game, options, seed = variant
    runner = Party(game, "Ana", "Ben", "Cat", **options).runner
    player, odds_service = RandomPlayer(runner, seed), OddsService()
    # Hard odds would arrive between the two drawings.
    odds_service.ask = lambda expr: OddsService.ask(odds_service, "1d6")
    lasting = Screen("t", runner.tracked, odds_service)
    for turn in range(150):
        player.play(1)
        for seat in (*runner.snapshot.seats, SCREEN):
            # A seat that has been away has several moves to catch up with.
            if seat == "seat-3" and turn % 7:
                continue
            entries, fresh = runner.log(seat, limit=3), Screen("t", runner.view(seat), odds_service)
            with runner.tracked.showing(fresh.view):
                patched = regions_of(lasting), render_log(lasting, entries)
            assert patched == (regions_of(fresh), render_log(fresh, entries))
        view = runner.view([*runner.snapshot.seats][turn % 3])
        view.most_options = 5
        afresh = [offer_of(move) for move in moves_for(view) if not move.withheld()]
        assert offers_for(runner, view.seat) == afresh
    for asked, readers in runner.tracked._memory.readers.items():
        assert all(reader.tier >= getattr(asked, "tier", 0) for reader in readers)


@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)
def test_a_view_that_has_been_drawn_is_freed_without_the_collector(game):
    """Every table on a server waits while it runs."""
    runner = Party(game, "Ana").runner
    player, odds_service = RandomPlayer(runner, 1), OddsService()
    odds_service.ask = lambda expr: OddsService.ask(odds_service, "1d6")
    screen = Screen("t", runner.tracked, odds_service)

    def draw(seat):
        view = runner.view(seat)
        with runner.tracked.showing(view):
            regions_of(screen)
        return weakref.ref(view)

    for seat in [*runner.snapshot.seats] * 30:
        player.play(1)
        gc.disable()
        try:
            drawn = draw(seat)
            draw(seat)
            assert drawn() is None
        finally:
            gc.enable()
