"""How the autopilot takes a test, and what it makes of a battle."""

import pytest

from quarterdeck.engine.mechanics.hints import advice_on
from quarterdeck.engine.runtime.menu import prompts
from quarterdeck.games.cutlass.characters.character import Character
from tests.autopilot.watching import left_out, played_out
from tests.games.cutlass.cards.test_gambit_cards import drawn as on_a_mission
from tests.games.cutlass.cards.test_outmatched_cards import drawn as in_battle
from tests.games.cutlass.party import Company


def advice(party):
    return advice_on(next(iter(prompts(party.runner.view("gm")))))


@pytest.mark.parametrize(
    ("card", "way"),
    [("Bane Queen", "0"), ("Bane Eight", "0"), ("Bane Ace", "1")],
)
def test_it_takes_the_way_that_does_the_party_most_good(card, way):
    assert advice(in_battle(card)).args["way"] == way


@pytest.mark.parametrize(
    ("card", "setup", "sheet", "spends"),
    [
        # Of 64 throws, 21 reach 11, 36 reach 9 and 43 reach 8.
        ("Two", {}, {}, True),
        ("King", {}, {}, True),
        ("Ten", {}, {}, False),
        ("King", {}, {"swaggering": ["Tenacious Pistol Fire"]}, False),
        ("Two", {}, {"make_rolls": 0}, False),
        # Only 10 reach 13, and a failure is a vicious wound.
        ("Knave", {}, {}, True),
        ("Five", {}, {}, True),
        ("Bane Two", {}, {}, False),
        ("Knave", {"any_success": True}, {}, True),
    ],
)
def test_a_make_roll_goes_on_long_odds_that_much_hangs_on(card, setup, sheet, spends):
    given = advice(in_battle(card, setup=setup, **sheet))
    assert (given.args["make_roll"], "worth a make-roll" in given.reason) == (spends, spends)


def test_on_a_mission_any_long_odds_are_worth_a_make_roll():
    given = advice(on_a_mission("Six of Swords"))
    assert given.reason == "Rolling comes off 23% of the time. That is worth a make-roll."


def test_a_hint_can_be_taken():
    party = Company("isaude")
    party.battle()
    party.flip("Two")
    party.play("Isaude", "hint")
    assert (party.world.battle.threat, party["isaude"].make_rolls) == (2, 0)


def test_it_hides_behind_no_other_players_character():
    assert advice(in_battle("Nine")).args["way"] == "0"


def test_it_runs_into_the_squall_to_escape():
    assert advice(in_battle("The Magician")).args == {"choice": "Into the squall"}


def test_everything_on_a_ready_sheet_is_used_or_listed():
    """Traits, Skills and Swaggering count by themselves, which leaves make-rolls and resources."""
    ready = Company().runner.content.all(Character)
    party = Company(*ready)
    made = played_out(party, 1, ("outmatched.scene.gm", {"clock": 5}))
    assert any(args.get("make_roll") for _, args in made)
    assert all(left_out(party, id) == list(party[id].resources) for id in ready)
