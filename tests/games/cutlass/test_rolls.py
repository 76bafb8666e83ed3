"""What can help or hinder a roll: make-rolls, resources used up, pips and the DefMod."""

from tests.games.cutlass.company import Company


def test_with_no_make_roll_left_the_dice_must_be_rolled():
    party = Company("isaude")
    assert party.field("isaude", "sheet-roll", "make_roll") is not None
    party.play("isaude", "sheet-roll", make_roll=True)
    assert party.field("isaude", "sheet-roll", "make_roll") is None


def test_a_fencer_is_not_offered_a_resource_to_cancel_the_defmod():
    party = Company("isaude")
    party.mission(patron=["Power"])
    party.set_out()
    party.sheet("isaude", level=4, skills=["Fencer"])
    assert list(party.chips("isaude", "sheet-roll", "help")) == ["none", "bonus"]


def test_someone_ashore_keeps_their_own_catbird_seat():
    party = Company("isaude", "barnaby")
    party.battle(who=["isaude"])
    party.play("gm", "bestow", on="barnaby", what="Catbird Seat")
    assert party.preview("barnaby", "sheet-roll")["roll"] == "2d8+3"


def test_a_prize_has_no_defmod_even_for_a_party_that_went_on_short():
    party = Company("isaude")
    party.mission(Power=1)
    party.set_out()
    party.play("gm", "to-climax")
    party.play("isaude", "short", choice="on")
    party.play("gm", "prize", resource="Riches", degree="Hard")
    assert party.preview("isaude", "test")["roll"] == "2d8"
