"""The engine's promises, one at a time, on the tiny game."""

import copy

import pytest

from quarterdeck import Table
from quarterdeck.engine.runtime.saving import dump_state, load_state
from quarterdeck.errors import BadInput, Forbidden, NotFound, Refused, Stale
from tests.mutiny import MUTINY
from tests.party import Party


@pytest.fixture
def ship():
    """Ana plays Anne and Cato, who is the lookout. Ben plays Bart."""
    party = Party(MUTINY, "Ana", "Ben")
    for player, sailor in (("Ana", "anne"), ("Ana", "cato"), ("Ben", "bart")):
        party.play(player, "take", on=sailor)
    return party


def mutiny(ship):
    ship.play("gm", "vote")
    for sailor in ("anne", "bart", "cato"):
        ship.play(sailor, "ballot", aye=True)


def test_one_seat_is_prompted_for_each_of_its_characters(ship):
    ship.play("gm", "vote")
    prompted = [offer["actor"] for offer in ship.offers("Ana") if offer["place"] == "prompt"]
    assert prompted == ["anne", "cato"]


def test_procedures_nest_and_run_side_by_side(ship):
    ship.play("bart", "fight")
    mutiny(ship)
    assert ship.awaited == ["bart", "lookout"]
    ship.play("Ana", "answer", answer="no")
    ship.play("bart", "grapple", dice=[1, 1])
    for sailor in ("anne", "bart", "cato"):
        assert "vote" not in ship.moves_for("gm")
        ship.play(sailor, "grapple", dice=[2, 3])
    assert not ship.state.procedures


def test_an_offer_keeps_its_id_while_others_answer_and_a_stale_tap_is_refused(ship):
    mutiny(ship)
    ship.play("Ana", "answer", answer="no")
    offer = ship.offer("bart", "grapple")["id"]
    ship.play("anne", "grapple", dice=[1, 1])
    ship.table.move(ship.seat("Ben"), offer, faces=[1, 1])
    with pytest.raises(Stale):
        ship.table.move(ship.seat("Ben"), offer)


def test_an_offer_from_an_undone_procedure_does_not_fit_the_next(ship):
    ship.play("gm", "vote")
    offer = ship.offer("bart", "ballot")["id"]
    ship.play("gm", "undo")
    ship.play("gm", "vote")
    with pytest.raises(Stale):
        ship.table.move(ship.seat("Ben"), offer)


def test_a_player_cannot_move_for_another_but_the_gm_can_and_it_is_logged(ship):
    ship.play("bart", "fight")
    offer = ship.offer("bart", "grapple")["id"]
    with pytest.raises(Forbidden, match="Bart"):
        ship.table.move(ship.seat("Ana"), offer)
    ship.table.move("gm", offer, faces=[1, 2])
    assert ship.log()[-2:] == ["The GM acts for Bart.", "Bart rolls 3."]


def test_a_withheld_move_gives_its_rule(ship):
    ship.play("gm", "vote")
    assert ship.withheld("gm", "vote") == "One vote at a time."
    with pytest.raises(Refused, match="One vote"):
        ship.table.move("gm", "vote.scene.gm")


def test_a_preview_narrows_the_fields_and_explains_the_pool(ship):
    ship.play("bart", "fight")
    assert ship.field("bart", "grapple", "cheek") is None
    preview = ship.preview("bart", "grapple", hold="foul", cheek=2)
    assert (preview["roll"], preview["pool"]) == ("2d6+2", "Cheek 2")
    assert "no “cheek”" in ship.preview("bart", "grapple", cheek=1)["against"]
    assert "from 1 to 2" in ship.preview("bart", "grapple", hold="foul", cheek=3)["against"]


@pytest.mark.parametrize(
    ("args", "dice", "cause"),
    [
        ({"hold": "headlock"}, None, "Choose fair or foul"),
        ({"cheek": 1}, None, "no “cheek”"),
        ({"hold": "foul", "cheek": True}, None, "whole number"),
        ({}, [1, 7], "can't show"),
        ({}, [1], "1 more face"),
        ({}, [1, 1, 1], "1 face more"),
    ],
)
def test_a_refused_move_changes_nothing(ship, args, dice, cause):
    ship.play("bart", "fight")
    before = ship.view("gm")
    with pytest.raises(BadInput, match=cause):
        ship.play("bart", "grapple", dice=dice, **args)
    assert ship.view("gm") == before


def test_a_sealed_choice_is_its_makers_alone_and_can_be_revised(ship):
    ship.play("gm", "vote")
    ship.play("bart", "ballot", aye=True)
    assert ship.offer("bart", "ballot")["defaults"] == {"aye": True}
    assert [ship.view(who)["state"]["seals"][0]["answer"] for who in ("gm", "Ana")] == [None, None]
    ship.play("bart", "ballot", aye=False)
    ship.play("anne", "ballot", aye=True)
    ship.play("cato", "ballot")
    assert "1 for mutiny." in ship.log("Ben")


def test_a_deadline_runs_out_as_a_move_of_its_own(ship):
    ship.play("gm", "vote")
    revision = ship.table.revision
    ship.table.tick(59)
    assert ship.table.revision == revision
    ship.table.tick(60)
    assert (ship.table.revision, ship.awaited) == (revision + 1, [])


def test_an_answer_after_the_deadline_is_too_late(ship):
    ship.play("gm", "vote")
    with pytest.raises(Stale):
        ship.table.move(ship.seat("Ben"), ship.offer("bart", "ballot")["id"], now=61)


def test_taking_back_an_expiry_gives_the_time_back(ship):
    ship.play("gm", "vote")
    ship.table.tick(100)
    ship.play("gm", "undo")
    ship.table.tick(159)
    assert len(ship.awaited) == 3
    ship.table.tick(160)
    assert not ship.awaited


def test_a_paused_clock_keeps_what_it_had_left(ship):
    ship.play("gm", "vote")
    ship.table.move("gm", ship.offer("gm", "pause")["id"], now=50)
    ship.table.move("gm", ship.offer("gm", "pause")["id"], now=1000)
    ship.table.tick(1009)
    assert ship.awaited
    ship.table.tick(1010)
    assert not ship.awaited


def test_a_standing_answer_is_not_asked_again_and_its_modifier_expires(ship):
    mutiny(ship)
    ship.play("Ana", "answer", answer="always")
    assert ship.preview("bart", "grapple")["pool"] == "Alarm −1"
    for sailor in ("anne", "bart", "cato"):
        ship.play(sailor, "grapple", dice=[1, 1])
    assert not ship.state.modifiers
    mutiny(ship)
    assert ship.awaited == ["anne", "bart", "cato"]


def test_a_seat_that_rolls_real_dice_is_asked_for_them(ship):
    ship.play("Ben", "preferences", habit="faces")
    ship.play("bart", "fight")
    ship.play("bart", "grapple")
    assert "1 more face" in ship.preview("bart", "faces", faces=[6])["against"]
    ship.play("bart", "faces", faces=[6, 1])
    assert ship.world.loot == ("ruby", "map")


def test_a_seat_remembers_that_it_gives_only_totals(ship):
    ship.play("Ben", "preferences", habit="faces")
    for place in ("piece", "prompt"):
        ship.play("bart", "fight")
        ship.play("bart", "grapple")
        assert ship.offer("bart", "total")["place"] == place
        with pytest.raises(BadInput, match="from 2 to 12"):
            ship.play("bart", "total", total=13)
        ship.play("bart", "total", total=4)
        assert ship.log()[-1] == "Bart rolls 4."


def test_a_player_takes_back_only_their_own_latest_move_and_never_a_roll(ship):
    ship.play("bart", "fight")
    assert "undo" not in ship.moves_for("Ana")
    ship.play("Ana", "say", text="Steady!")
    ship.play("Ben", "undo")
    assert ship.log()[-2:] == ["Ana: Steady!", "Ben takes back: Bart picks a fight."]
    ship.play("bart", "fight")
    ship.play("bart", "grapple")
    assert "rolled and revealed" in ship.withheld("Ben", "undo")


def test_a_player_cannot_take_back_a_reveal(ship):
    mutiny(ship)
    assert "undo" not in ship.moves_for("Ana")


def test_the_gm_sees_first_what_will_go_and_never_takes_an_unseen_move(ship):
    ship.play("bart", "fight")
    seen = ship.offer("gm", "undo")["defaults"]
    ship.play("anne", "fight")
    with pytest.raises(Stale, match="latest move has changed"):
        ship.play("gm", "undo", **seen)
    preview = ship.preview("gm", "undo", moves=2)
    assert preview["summary"] == "Anne picks a fight.\nBart picks a fight."
    ship.play("gm", "undo", moves=2)
    assert not ship.awaited
    assert ship.seat("bart") == ship.seat("Ben")


def test_undo_reaches_back_two_hundred_moves(ship):
    for number in range(450):
        ship.play("gm", "plot", plot=str(number))
    assert ship.field("gm", "undo", "moves")["high"] == 200
    ship.play("gm", "undo", moves=200)
    assert ship.world.plot == "249"


def test_secrets_stay_secret_through_undo(ship):
    ship.play("gm", "plot", plot="poison")
    ship.play("Ana", "roll", expr="1d6 # theft", secret=True)
    ship.play("gm", "undo")
    assert "poison" not in str(ship.view("Ana"))
    assert [("theft" in str(ship.view(who))) for who in ("gm", "Ana", "Ben")] == [True, True, False]


def test_the_gm_can_skip_a_step_or_end_a_procedure(ship):
    ship.play("gm", "vote")
    ship.play("gm", "skip", on="bart")
    assert ship.awaited == ["anne", "cato"]
    ship.play("gm", "end")
    assert (ship.state.procedures, ship.state.seals, ship.state.clocks) == ({}, (), ())
    assert ship.log()[-1] == "The GM ends the vote."


def test_a_ruling_can_be_changed_in_play(ship):
    ship.play("gm", "options", seconds=5)
    assert ship.log()[-1] == "The GM edits the table's options: Seconds to vote 60 → 5."
    assert ship.world.options.seconds == 5


def test_a_repeated_key_is_applied_once(ship):
    for _ in range(2):
        ship.table.move("gm", "say", {"text": "Avast"}, key="k")
    assert ship.log().count("GM: Avast") == 1


def test_a_move_shares_what_it_leaves_alone(ship):
    crew = ship.world.crew
    ship.play("gm", "plot", plot="poison")
    assert ship.world.crew is crew


def test_an_older_state_is_migrated_and_a_newer_one_refused(ship):
    saved = dump_state(MUTINY, ship.state)
    del saved["world"]["loot"]
    old = {**saved, "version": 1, "world": {**saved["world"], "booty": ["rum"]}}
    assert load_state(MUTINY, old).world.loot == ("rum",)
    with pytest.raises(BadInput, match="Update Quarterdeck"):
        load_state(MUTINY, {**saved, "version": 3})


def test_the_log_is_paged(ship):
    for number in range(60):
        ship.play("gm", "say", text=str(number))
    newest = ship.table.log("gm")
    older = ship.table.log("gm", before=newest[0]["number"])
    assert (newest[0]["text"], older[-1]["text"]) == ("GM: 10", "GM: 9")


def test_a_table_seats_sixteen_with_different_names(ship):
    with pytest.raises(Refused, match="already here"):
        ship.table.join(" ana ")
    for number in range(13):
        ship.table.join(f"Hand {number}")
    with pytest.raises(Refused, match="16 seats"):
        ship.table.join("Stowaway")


def test_chat_is_limited_and_cannot_steer_a_terminal(ship):
    with pytest.raises(BadInput, match="2,000"):
        ship.play("Ana", "say", text="a" * 2001)
    ship.play("Ana", "say", text="\x1b[2Jboo")
    assert ship.log()[-1] == "Ana: [2Jboo"


def test_an_unknown_game_or_option_is_named():
    with pytest.raises(NotFound, match="7sea2"):
        Table("chess")
    with pytest.raises(BadInput, match="no option “minutes”"):
        Table(MUTINY, options={"minutes": 1})


def test_changing_the_offers_that_were_returned_changes_no_later_ones():
    table = Table("7sea2")
    first = table.offers("gm")
    as_they_were = copy.deepcopy(first)
    for offer in first:
        offer["defaults"]["stray"], offer["label"] = 1, ""
        for field in offer["fields"]:
            field.get("options", []).clear()
    assert table.offers("gm") == as_they_were
