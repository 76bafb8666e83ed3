"""Making a mission, what is staked on it, and what the GM may do at each stage."""

import pytest

from quarterdeck.games.cutlass.characters.character import RESOURCES, Stake
from quarterdeck.games.cutlass.missions.briefing import RatePatron
from quarterdeck.games.cutlass.missions.climax import passes_needed
from quarterdeck.games.cutlass.options import Options
from tests.games.cutlass.cards.test_gambit_cards import drawn
from tests.games.cutlass.party import Company


def up_to_the_needs(party):
    """The Mission calls for Sea and the Rival for Land. The Patron has only Goodwill."""
    party.play("gm", "mission")
    party.play("gm", "story", own="A duke")
    party.play("gm", "patron", **dict.fromkeys(RESOURCES, "Hard"))
    while "story" not in party.moves_for("gm"):
        party.test("Goodwill" in party.offer(party.awaited[0], "test")["label"])
    party.play("gm", "shuffle")
    party.turn("gm", "story", "The Fool")
    party.turn("gm", "story", "The Pope")


def step(party):
    gambit = next(each for each in party.state.procedures.values() if each.kind == "gambit")
    return gambit.step(party.runner.view("gm"))


def test_the_highest_level_and_the_story_suggest_what_is_required():
    party = Company("isaude", "barnaby")
    party.sheet("barnaby", level=4)
    up_to_the_needs(party)
    fields = party.offer("gm", "needs")["fields"]
    assert [field["default"] for field in fields] == [2, 1, 1, 1, 1]
    assert [field["hint"] for field in fields] == [
        *["The story suggests it."] * 2,
        *[""] * 2,
        "The Patron has 1 part.",
    ]
    assert party.world.mission.story[0] == ("Patron", "A duke")
    assert not any("becomes" in line for line in party.log())


def test_a_dealt_mission_asks_the_gm_nothing_but_leaves_the_players_their_rolls():
    party = Company("isaude")
    party.play("gm", "mission")
    assert "deal-mission" not in party.moves_for("gm")
    party.play("gm", "options", real_deck=False)
    party.play("gm", "deal-mission")
    for __ in RESOURCES:
        party.test(False)
    mission = party.world.mission
    assert [step for step, __ in mission.story] == ["Patron", "Mission", "Rival"]
    assert (mission.briefed, party.awaited) == (True, ["isaude"])


def test_what_may_be_done_at_each_step():
    party = Company("isaude")
    up_to_the_needs(party)
    later = {"stake", "patron", "outmatched", "mission"}

    def open_now():
        return step(party), later & {*party.moves_for("gm"), *party.moves_for("isaude")}

    assert open_now() == ("Patron", set())
    party.play("gm", "needs", Sea=0, Land=0)
    assert open_now() == ("Flips", {"stake"})
    party.flip("Knave of Cups")
    party.test(True)
    assert party.offer("gm", "story")["place"] == "piece"
    party.play("gm", "set-out")
    assert open_now() == ("Quest", {"stake", "patron", "outmatched"})
    party.play("gm", "to-climax")
    assert open_now() == ("Climax", {"outmatched"})


def test_the_gm_is_told_which_degrees_will_be_drawn(quest):
    summary = quest.preview("gm", "patron", Land="draw")["summary"]
    assert summary == "A Degree is picked at random for Land."


def test_a_stake_can_be_taken_back_only_by_its_owner_and_not_if_a_card_forced_it():
    party = drawn("Five of Rods", required={"Power": 1}, resources=["Sea", "Riches"])
    party.play("barnaby", "stake", resource="Sea")
    assert "unstake" not in party.moves_for("isaude")
    for resource in ("Sea", "Riches"):
        party.play("isaude", "stake", resource=resource)
    party.test(True)
    assert list(party.chips("isaude", "unstake", "resource")) == ["Riches"]
    party.play("isaude", "unstake", resource="Riches")
    assert set(party.world.mission.stakes) == {
        Stake("barnaby", "Sea"),
        Stake("isaude", "Sea", True),
    }


def test_of_two_stakes_of_one_resource_the_free_one_is_lost_first():
    party = drawn("Five of Rods", required={"Power": 1}, resources=["Sea", "Sea"])
    party.play("isaude", "stake", resource="Sea")
    party.test(True)
    party.sheet("isaude", resources=["Sea"])
    assert party.world.mission.stakes == (Stake("isaude", "Sea", True),)


def test_at_the_door_the_highest_in_standing_speaks_and_only_what_is_missing_is_staked(quest):
    quest.sheet("barnaby", standing=5, resources=["Sea", "Land"])
    assert list(quest.chips("barnaby", "stake", "resource")) == ["Sea", "Land"]
    quest.play("gm", "to-climax")
    assert quest.awaited == ["barnaby"]
    assert list(quest.chips("barnaby", "stake", "resource")) == ["Sea"]


def test_a_prize_starts_from_what_the_mission_lacks_most():
    party = Company("isaude")
    assert party.field("gm", "prize", "resource")["default"] == "Sea"
    party.mission(Land=1, Power=2)
    assert party.field("gm", "prize", "resource")["default"] == "Power"


def test_one_character_can_face_the_climax_with_an_advantage(quest):
    quest.play("isaude", "stake", resource="Sea")
    quest.play("gm", "to-climax")
    summary = quest.preview("gm", "climax", who=["barnaby"])["summary"]
    assert summary == "The mission is won if 1 of 1 can pass."
    quest.play("gm", "climax", who=["barnaby"], advantage="Tinker")
    assert quest.odds() == ("2d8+2", 10)


@pytest.mark.parametrize(("tested", "share", "needed"), [(0, 50, 1), (3, 67, 3), (4, 100, 4)])
def test_the_share_who_must_pass_rounds_up(tested, share, needed):
    assert passes_needed(tested, Options(climax_share=share)) == needed


def test_a_six_that_comes_due_costs_a_step_and_a_resource_at_a_time():
    party = drawn("Six of Cups", standing=8)
    party.sheet("isaude", resources=["Goodwill"])
    party.test(False)
    party.set_out()
    party.sheet("isaude", resources=["Sea", "Land", "Riches", "Power", "Goodwill"])
    party.play("isaude", "stake", resource="Goodwill")
    party.play("gm", "abandon")
    party.rolls("1d8", 5)
    for choice in ("Power", "Sea"):
        party.choose(choice)
    assert (party["isaude"].standing, party["isaude"].resources) == (4, ("Land", "Goodwill"))


def test_a_four_can_take_all_swaggering_and_still_only_one_resource():
    party = Company("isaude", all_swaggering=True)
    party.sheet("isaude", resources=["Sea", "Sea"])
    party.mission()
    party.flip("Four of Cups")
    party.test(False)
    assert (party["isaude"].swaggering, party["isaude"].resources) == ((), ("Sea",))


def test_the_dead_take_no_test_that_was_waiting_for_them():
    party = Company("isaude")
    party.play("gm", "call-for-test")
    party.kill("isaude")
    assert not party.state.procedures


def test_the_patron_covers_one_part_of_a_resource_as_the_tip_says():
    party = Company("isaude")
    party.sheet("isaude", level=4)
    up_to_the_needs(party)
    party.play("gm", "needs", Goodwill=2)
    assert party.world.mission.missing("Goodwill") == 1
    assert "covers one part" in RatePatron.tip
