"""The shape of an Outmatched battle: its Threat, its clock and who is aboard."""

import pytest

from quarterdeck.engine.stage.looks import face_of
from tests.games.cutlass.party import CAST, Company


@pytest.mark.parametrize(("level", "defmod"), [(2, 0), (3, 1), (5, 1), (6, 3)])
def test_a_battles_threat_and_defmod(level, defmod):
    party = Company()
    party.sheet("oyelaran", level=level)
    party.battle(d8=7)
    assert (party.world.battle.threat, party.world.battle.defmod) == (3 + 4, defmod)


@pytest.mark.parametrize(("last", "fate"), [(True, "escapes"), (False, "is taken")])
def test_the_clock_falls_each_round_but_threat_0_wins_even_in_the_last(last, fate):
    party = Company("isaude")
    party.battle(d8=1)
    for passes in (False, True, last):
        party.flip("Ten")
        party.test(passes)
    assert party.log()[-1] == f"Second Chance {fate}."


def test_any_success_can_count():
    party = Company()
    party.battle(any_success=True)
    for card in ("Seven", "Ten"):
        party.flip(card)
        party.test(True)
    assert party.world.battle.threat == 3


def test_the_unconscious_and_the_twice_wounded_miss_their_turns():
    party = Company()
    party.battle()
    party.sheet("barnaby", wounds=2)
    for who, card in (("isaude", "Seven"), ("oyelaran", "Ten"), ("oyelaran", "Ten")):
        assert party.awaited == [who]
        party.flip(card)
        party.test(False)
    party.play("gm", "wake")
    assert party.marks("isaude") == []


def test_those_left_ashore_are_out_of_a_battle_until_brought_aboard():
    party = Company()
    party.battle(who=["isaude", "barnaby"])
    party.flip("Bane Two")
    party.test(True)
    assert [party[id].make_rolls for id in CAST] == [0, 0, 1]
    party.play("gm", "edit-battle", joining=["oyelaran"])
    party.flip("Seven")
    party.test(True)
    assert party.awaited == ["oyelaran"]


def test_a_three_that_ends_the_threat_offers_no_boarding():
    party = Company()
    party.battle(clock=1)
    party.play("gm", "edit-battle", threat=1)
    party.flip("Three")
    party.test(True)
    assert party.world.upshot.title == "Second Chance escapes"


def test_someone_ashore_tests_by_their_level_until_one_tap_brings_them_aboard():
    party = Company("isaude", "barnaby")
    party.sheet("barnaby", level=2)
    party.battle(who=["isaude"], defmod=3)
    assert party.preview("barnaby", "sheet-roll")["roll"] == "2d8-1"
    party.play("gm", "bring-aboard")
    assert party.preview("barnaby", "sheet-roll")["roll"] == "2d8-3"
    party.flip("Seven")
    party.test(True)
    assert party.awaited == ["barnaby"]


def test_a_party_can_rest_after_a_battle_that_has_no_epilog():
    party = Company("isaude")
    party.battle()
    party.sheet("isaude", level=3, wounds=2, make_rolls=0)
    assert "rest" not in party.moves_for("gm")
    party.choose("An ultimatum")
    party.play("gm", "rule")
    party.play("gm", "rest")
    assert (party["isaude"].wounds, party["isaude"].make_rolls) == (0, 3)
    assert "rest" not in party.moves_for("gm")


def test_where_unconscious_lasts_only_the_round_a_crew_that_is_all_down_comes_round():
    party = Company("isaude", out_cold=False)
    party.battle()
    party.flip("The Moon")
    party.flip("Seven")
    party.test(False)
    assert (party.world.battle.clock, party.awaited) == (2, ["isaude"])
    assert party.marks("isaude") == ["No Traits"]


@pytest.mark.parametrize(
    ("card", "passes", "out_cold"), [("Seven", False, True), ("Bane Ace", True, False)]
)
def test_with_nobody_left_to_act_the_ship_is_taken_at_once(card, passes, out_cold):
    party = Company("isaude", out_cold=out_cold)
    party.battle()
    party.flip(card)
    party.test(passes)
    assert (party.world.battle.outcome, party.world.battle.clock) == ("captured", 3)


@pytest.mark.parametrize("clock", [1, 2])
def test_a_battle_that_runs_out_of_time_lasted_as_many_rounds_as_its_clock(clock):
    party = Company("isaude")
    party.battle(clock=clock)
    for _ in range(clock):
        party.flip("Ten")
        party.test(False)
    party.choose("An ultimatum")
    party.play("gm", "rule")
    assert party.world.upshot.summary.startswith(f"The battle lasted {clock} round")


def test_a_failed_queen_takes_the_last_hour_off_the_clock():
    party = Company()
    party.battle(clock=1)
    party.flip("Queen")
    party.test(False)
    assert (party.world.battle.clock, party.world.battle.outcome) == (0, "captured")


def test_any_success_does_not_count_twice_beside_a_letter_of_credit_or_a_knights_choice():
    party = Company()
    party.battle(any_success=True)
    party.flip("Knight")
    party.test(True)
    party.choose("Steady the crew")
    party.flip("Bane Queen")
    party.test(True, way="1")
    assert party.world.battle.threat == 4


def test_a_silly_name_is_for_another_player_to_give():
    party = Company()
    party.battle()
    party.flip("Bane Three")
    party.test(False)
    flag = face_of(party.runner.view("gm"), "isaude")
    party.play("barnaby", "rename", name="Hatless Izzy")
    assert party["isaude"].name == "Hatless Izzy"
    assert face_of(party.runner.view("gm"), "isaude") == flag
