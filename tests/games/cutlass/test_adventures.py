"""The adventure starts the same battle as the GM does, and waits its turn."""

import pytest

from tests.games.cutlass.party import Company

BOTH_BATTLES = """
adventures:
  - id: twice
    name: Twice
    setups: [{id: chase}]
    scenes:
      - id: sea
        name: At sea
        choices: [{label: Run, setup: chase, won: {setup: chase, lost: {to: irons}}}]
      - {id: irons, name: In irons, ending: true}
"""


def story(party):
    return next(each for each in party.state.procedures.values() if each.kind == "story")


def way_out(party, number):
    return [offer for offer in party.offers("gm") if offer["move"] == "fork"][number]["id"]


@pytest.mark.parametrize(("number", "clock", "any_success"), [(0, 3, True), (1, 5, False)])
def test_each_way_out_is_a_battle_whose_escape_leads_to_open_water(number, clock, any_success):
    party = Company()
    party.play("gm", "adventure")
    party.play("gm", "fork", on=way_out(party, number))
    party.rolls("1d8", 4)
    battle = party.world.battle
    assert (battle.threat, battle.clock, battle.any_success) == (5, clock, any_success)
    lead_in = story(party).told[-1]
    assert lead_in.startswith(("You cut the cable", "You put out every lantern"))
    party.escape()
    assert story(party).ending == "away"
    assert lead_in not in story(party).told


@pytest.mark.parametrize(
    ("start", "reason"),
    [
        ("outmatched", "The battle has to end first."),
        ("mission", "The party has to set out first."),
    ],
)
def test_it_waits_for_whatever_else_is_running_and_is_not_lost(start, reason):
    party = Company()
    party.play("gm", "adventure")
    party.play("gm", start)
    assert party.withheld("gm", "fork") == reason
    other = next(each for each in party.state.procedures.values() if each.kind != "story")
    party.play("gm", "end", on=other.id)
    assert (story(party).ending, "fork" in party.moves_for("gm")) == ("", True)


def test_a_later_battle_of_a_packs_story_is_lost_if_nobody_is_fit_to_fight_it():
    party = Company("isaude")
    party.add_pack(BOTH_BATTLES)
    party.play("gm", "adventure", adventure="twice")
    party.play("gm", "fork")
    party.rolls("1d8", 1)
    party.play("gm", "edit-battle", threat=1)
    party.sheet("isaude", wounds=1)
    party.flip("Bane Six")
    party.test(True)
    assert story(party).ending == "irons"


def test_the_story_asks_someone_who_is_on_their_feet():
    party = Company()
    party.kill("isaude")
    party.sheet("barnaby", wounds=2)
    party.play("gm", "adventure")
    party.play("gm", "put-to-players")
    assert party.awaited == ["oyelaran"]


def test_the_partys_own_plan_gets_them_out_with_no_battle():
    party = Company()
    party.play("gm", "adventure")
    party.play("gm", "solve")
    assert (story(party).ending, party.world.battle) == ("away", None)
