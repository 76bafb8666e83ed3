"""Templates that random play seldom reaches, and what a drawing leaves in memory."""

import gc
import re
import weakref
from contextlib import closing

import pytest

from quarterdeck.engine.core.game import installed_games
from quarterdeck.engine.runtime.menu import find_move
from quarterdeck.host.odds_service import OddsService
from quarterdeck.views.drafts import draft_of
from quarterdeck.views.regions import regions_of, render_part
from quarterdeck.views.rendering import environment_for
from quarterdeck.views.screen import Screen
from tests.party import Party
from tests.random_play import RandomPlayer


@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)
def test_every_template_that_a_game_names_exists(game):
    """Random play seldom reaches the rarest procedures."""
    environment = environment_for(game)
    for name in environment.list_templates():
        source, _, _ = environment.loader.get_source(environment, name)
        for other in re.findall(r'{% (?:extends|import|include) "([^"]+)" (?!ignore)', source):
            assert other in environment.list_templates(), f"{name} names {other}"


def scene_of(party, who):
    with closing(OddsService()) as odds_service:
        screen = Screen("t", party.runner.view(party.seat(who)), odds_service)
        return render_part("scene", screen, claims={})


def main_button(party, who, move, **args):
    """Returns the words on a form's main button, and whether it is disabled."""
    view = party.runner.view(party.seat(who))
    draft = draft_of(find_move(view, party.offer(who, move)["id"]), args)
    source = '{% import "parts/offers.html" as offers %}{{ offers.form(screen, draft) }}'
    with closing(OddsService()) as odds_service:
        template = environment_for(view.game).from_string(source)
        page = template.render(screen=Screen("t", view, odds_service), draft=draft)
    state, words = re.search(r'<button class="main"([^>]*)>([^<]*)', page).groups()
    return words.strip(), "disabled" in state


def test_an_adventure_says_who_leads_once_there_are_two_who_could():
    party = Party("7sea2", "ana")
    party.play("gm", "pick", hero="azucena")
    party.play("gm", "adventure")
    assert " leads</p>" not in scene_of(party, "gm")
    party.play("ana", "pick", hero="ennio")
    for who in ("gm", "ana"):
        assert re.search("· Ennio[^<]* leads</p>", scene_of(party, who))


def test_a_form_that_adds_something_cannot_be_sent_blank():
    party = Party("7sea2", "ana")
    party.play("ana", "pick", hero="ennio")
    assert main_button(party, "ana", "story") == ("Fill it in first", True)
    assert main_button(party, "ana", "story", title="Revenge") == ("Save", False)


def test_a_blank_step_of_a_build_can_be_left_for_later():
    party = Party("7sea2", "ana")
    party.play("ana", "pick", hero="own")
    for step in ("name", "traits", "skills"):
        party.play("ana", f"build-{step}")
    assert main_button(party, "ana", "build-advantage") == ("Leave it for later", False)


def test_a_sorte_ritual_is_drawn():
    party = Party("7sea2", "ana")
    party.play("ana", "pick", hero="domenica")
    party.play("gm", "pick", hero="ennio")
    party.play("ana", "sorte", weave="Blessing", target="ennio", skill="Hide")
    assert "It falls on <b>Hide</b>" in scene_of(party, "gm")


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
