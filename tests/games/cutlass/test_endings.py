"""Whatever ends, heals or removes says what goes with it, and an end card tells the whole."""

from tests.games.cutlass.cards.test_gambit_cards import drawn as on_a_mission
from tests.games.cutlass.cards.test_outmatched_cards import drawn as in_battle
from tests.games.cutlass.party import Company


def test_a_battles_end_card_tells_the_whole_battle_and_then_stays_as_it_is():
    party = Company("isaude", "barnaby")
    party.sheet("barnaby", wounds=1)
    party.battle(d8=1)
    for card, passes in (("King", False), ("Ten", True), ("Six", False)):
        party.flip(card)
        party.test(passes)
    party.choose("Long nines")
    for card in ("Bane Six", "Two"):
        party.flip(card)
        party.test(True)
    assert party.world.upshot.summary == (
        "The battle lasted 3 rounds. "
        "The Threat ended at 0 out of 3, and the Panic Clock ended at 1."
    )
    party.play("gm", "rest")
    assert party.world.end_card_lines == (
        ("Isaude Ferrant", "carries 1 vicious wound"),
        ("Barnaby Quill", "vicious wounds 1 → 2"),
        ("Second Chance", "loses Long nines"),
    )
    assert "Round 2 ends. Panic Clock 1." in party.log()


def test_the_end_card_has_the_dead_and_those_who_came_aboard_but_nobody_ashore():
    party = Company()
    party.battle(who=["isaude"])
    party.play("gm", "bring-aboard", on="barnaby")
    party.flip("Knave")
    party.test(False)
    party.choose("Drown")
    party.escape()
    assert party.world.end_card_lines == (
        ("Isaude Ferrant", "dead"),
        ("Barnaby Quill", "no change"),
    )


def test_a_missions_end_card_counts_from_its_first_card():
    party = Company("isaude")
    party.mission()
    party.flip("Knave of Cups")
    party.test(True)
    party.set_out()
    party.play("isaude", "stake", resource="Sea")
    party.finish("won")
    party.choose("Land")
    party.sheet("isaude", standing=9)
    assert party.world.end_card_lines == (
        ("Isaude Ferrant", "level 2; Standing 3 → 5; gains 2 Land"),
    )


def test_a_battles_end_card_makes_way_for_the_climax(quest):
    quest.battle()
    quest.escape()
    assert quest.world.upshot.title == "Second Chance escapes"
    quest.play("gm", "to-climax")
    assert quest.world.end_card_lines == ()


def test_a_battle_that_is_cut_short_says_what_lapses_and_costs_no_swaggering():
    party = in_battle("The Star")
    party.play("gm", "end")
    assert party.log()[-2].startswith("Nothing comes of Isaude Ferrant's note from The Star")
    assert party.log()[-1] == "Isaude Ferrant no longer has “The Star's veto”."
    assert (party.world.notes, party.world.upshot, len(party["isaude"].swaggering)) == ((), None, 2)


def test_a_mission_that_is_cut_short_says_what_lapses():
    party = on_a_mission("The Moon")
    party.flip("The Magician")
    party.flip("The Lovers")
    party.play("isaude", "stake", resource="Sea")
    party.play("gm", "end")
    assert [line.split(":")[0] for line in party.log()[-4:]] == [
        "Isaude Ferrant gets back a stake of Sea.",
        "Nothing comes of Isaude Ferrant's note from The Moon",
        "Isaude Ferrant no longer has “No cancelling the DefMod”.",
        "The party no longer has “All attempt the next Minor”.",
    ]
    assert (party.world.notes, party.marks("isaude")) == ((), [])


def test_effects_that_are_cut_short_say_what_was_left_undone():
    party = Company("isaude")
    party.sheet("isaude", standing=4)
    party.play("gm", "bestow", what="A step up in Standing")
    party.play("gm", "end")
    assert (
        party.log()[-1] == "For Isaude Ferrant, this is left undone: Either gain Sea or gain Land."
    )


def test_the_epilog_says_whose_wounds_heal_and_what_will_not_land():
    party = on_a_mission("The Moon", wounds=1)
    party.finish("won")
    assert "Isaude Ferrant heals 1 vicious wound." in party.log()
    assert "Isaude Ferrant now has 2 make-rolls." in party.log()
    assert party.log()[-1].startswith("Nothing comes of Isaude Ferrant's note from The Moon")


def test_a_rest_says_who_recovers_what_and_takes_no_make_roll_away():
    party = Company()
    party.sheet("isaude", wounds=2, make_rolls=5)
    party.sheet("barnaby", make_rolls=0)
    assert party.preview("gm", "rest")["summary"].splitlines() == [
        "Isaude Ferrant heals 2 vicious wounds.",
        "Barnaby Quill regains 1 make-roll.",
    ]
    party.play("gm", "rest")
    assert party.log()[-2:] == [
        "Isaude Ferrant heals 2 vicious wounds.",
        "Barnaby Quill now has 1 make-roll.",
    ]
    assert party["isaude"].make_rolls == 5


def test_there_is_no_rest_on_a_mission(quest):
    quest.sheet("isaude", wounds=1)
    assert "rest" not in quest.moves_for("gm")


def test_a_reshuffle_says_what_it_ends():
    party = in_battle("Temperance")
    assert party.preview("gm", "shuffle")["summary"] == ""
    party.flip("The Empress")
    assert party.preview("gm", "shuffle")["summary"] == "That ends “Majors ignored”."
    party.play("gm", "shuffle")
    assert party.log()[-1] == "The party no longer has “Majors ignored”."


def test_death_takes_a_characters_stakes_and_marks_and_nobody_elses(quest):
    for id in ("isaude", "barnaby"):
        quest.play(id, "stake", resource="Sea")
        quest.play("gm", "bestow", on=id, what="Catbird Seat")
    quest.battle()
    quest.flip("Temperance")
    quest.flip("Knave")
    quest.test(False)
    quest.choose("Drown")
    assert "Isaude Ferrant no longer has that Sea at stake." in quest.log()
    assert [stake.who for stake in quest.world.mission.stakes] == ["barnaby"]
    assert (quest.marks("isaude"), quest.marks("barnaby")) == ([], ["Catbird Seat +3"])


def test_removing_a_character_says_what_goes_with_them_and_takes_nothing_else():
    party = Company("isaude", "barnaby")
    for id in ("isaude", "barnaby"):
        party.play("gm", "bestow", on=id, what="Catbird Seat")
        party.play("gm", "bestow", on=id, what="A note", text=f"A debt of {id}'s.")
    said = "Isaude Ferrant takes along the note from The GM and “Catbird Seat +3”."
    assert party.preview("gm", "dismiss", on="isaude")["summary"] == said
    party.play("gm", "dismiss", on="isaude")
    assert (party.log()[-1], list(party.world.party)) == (said, ["barnaby"])
    assert [note.who for note in party.world.notes] == ["barnaby"]
    assert [mark.holder for mark in party.state.modifiers] == ["barnaby"]


def test_changing_ships_says_what_is_left_behind():
    party = Company("isaude")
    party.add_pack("ships: [{id: wren, name: Wren, traits: [Good cook]}]")
    left = party.offer("gm", "change-ships")["hint"]
    assert left.startswith("Second Chance is left behind, with Weatherly")
    party.play("gm", "change-ships", ship="wren")
    assert left in party.log()
    ship = party.world.ship
    assert (ship.name, ship.traits[0], len(ship.traits)) == ("Wren", "Good cook", 6)


def test_a_mission_with_nothing_left_to_stake_goes_on_after_a_battle(quest):
    for id in ("isaude", "barnaby"):
        quest.sheet(id, resources=[])
    quest.battle()
    assert (quest.awaited, "to-climax" in quest.moves_for("gm")) == (["isaude"], False)
    quest.escape()
    quest.finish("won")
    assert quest.world.upshot.title == "The mission is won"
