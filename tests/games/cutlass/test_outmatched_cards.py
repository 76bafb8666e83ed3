"""All 50 events of Outmatched. Isaude flips first, at Threat 5 with the clock at 3."""

import pytest

from quarterdeck.games.cutlass.characters import PILOT, SKILLS, SWAGGERING, TRAITS
from tests.games.cutlass.company import CAST, Company

# Difficulty and Advantage, then what changes on success and on failure.
MINORS = {
    "King": (9, "Tenacious Pistol Fire", {"threat": 4}, {"wounds": 1}),
    "Bane King": (11, "Brawler", {}, {"friend": 1}),
    "Queen": (8, "Lordly", {}, {"clock": 2}),
    "Bane Queen": (9, "Seize Swordarm", {"threat": 4}, {}),
    "Knight": (6, "Dashing", {"threat": 4}, {"marks": ["Next card is a Bane"]}),
    "Bane Knight": (7, "Cunning", {"threat": 4}, {"wounds": 1}),
    "Knave": (13, "Sailor", {}, {"wounds": 1}),
    "Bane Knave": (10, "Pistoleer", {}, {"wounds": 1}),
    "Ten": (8, "Stout", {"threat": 4}, {}),
    "Bane Ten": (9, "Feigns", {}, {"marks": ["Unconscious"]}),
    "Nine": (13, "Better Valor", {}, {"wounds": 1}),
    "Bane Nine": (9, "Captain-Ship's Pilot", {}, {"defmod": 1}),
    "Eight": (10, "Gunner-Gunsmith", {"ship": 5}, {"ship": 5, "clock": 1}),
    "Bane Eight": (12, "Hilt Punch", {"threat": 4}, {"notes": 1}),
    "Seven": (7, "Pugilist", {}, {"marks": ["Unconscious"]}),
    "Bane Seven": (8, "Effective Spurning", {}, {"marks": ["Unconscious"]}),
    "Six": (10, "Apothecary", {"threat": 4}, {"ship": 5}),
    "Bane Six": (6, "Flamboyant Moves", {"threat": 4, "wounds": 1}, {"wounds": 1}),
    "Five": (12, "Cards-Dice", {}, {"marks": ["Unconscious"]}),
    "Bane Five": (9, "Rabblerouser", {"threat": 4, "notes": 1}, {"defmod": 1, "notes": 1}),
    "Four": (10, "Navigator", {"threat": 4}, {"ship": 5}),
    "Bane Four": (5, "Juggler-Acrobat", {}, {"wounds": 1}),
    "Three": (9, "Hunter", {"threat": 4}, {}),
    "Bane Three": (12, "Spy", {"threat": 4}, {"name": "One-Boot Isaude"}),
    "Two": (11, "Gesticulate Garment", {"threat": 4}, {}),
    "Bane Two": (9, "Uncontested Dagger Thrust", {"made": 0}, {"made": 0, "defmod": 1}),
    "Ace": (6, "Armorer", {"ship": 7}, {"ship": 7, "wounds": 1}),
    "Bane Ace": (5, "Repartee", {"marks": ["Away in the jolly boat"]}, {}),
}


def standing(party):
    world, battle = party.world, party.world.battle
    return {
        "threat": battle.threat,
        "clock": battle.clock,
        "defmod": battle.defmod,
        "ship": len(world.ship.traits),
        "wounds": party["isaude"].wounds,
        "friend": party["barnaby"].wounds,
        "made": sum(each.make_rolls for each in world.party.values()),
        "marks": party.marks("isaude"),
        "notes": len(world.notes),
        "name": party["isaude"].name,
    }


def drawn(card, inverted=False, setup=None, **sheet):
    party = Company()
    party.battle(**setup or {})
    party.sheet("isaude", **sheet)
    party.flip(card, inverted)
    return party


def on_defaults(party):
    """Answer whatever the card asks with its first option."""
    while prompts := [o for o in party.view("gm")["offers"] if o["move"] in ("choose", "rename")]:
        party.play(prompts[0]["actor"], prompts[0]["move"])


def escape(party):
    party.play("gm", "edit-battle", threat=0)


@pytest.mark.parametrize("card", MINORS)
@pytest.mark.parametrize("passes", [True, False])
def test_each_minor(card, passes):
    difficulty, advantage, success, failure = MINORS[card]
    party = drawn(card)
    before = standing(party)
    assert party.odds() == ("2d8", difficulty)
    kind = (
        "traits" if advantage in TRAITS else "swaggering" if advantage in SWAGGERING else "skills"
    )
    party.sheet("isaude", **{kind: [advantage]})
    assert party.odds() == ("2d8+2", difficulty)
    party.test(passes)
    on_defaults(party)
    assert standing(party) == before | (success if passes else failure)
    assert party.awaited == ["barnaby"]


def test_every_way_shows_its_chance():
    # Of 64 throws, 36 reach 9 and 6 reach 14.
    assert drawn("Bane Queen").chips("isaude", "test", "way") == {
        "0": "Take him · 56%",
        "1": "And his purse · 9%",
    }


def test_the_harder_roll_wins_the_letter_of_credit():
    party = drawn("Bane Queen")
    party.test(True, way="1")
    assert ("letter of credit" in party.notes("isaude"), party.world.battle.threat) == (True, 4)


def test_a_tactics_pip_helps_everyone_until_a_reshuffle():
    party = drawn("Knight")
    party.test(True)
    party.choose("Steady the crew")
    party.flip("Ten")
    assert (party.odds(), party.world.battle.threat) == (("2d8+1", 8), 5)
    party.play("gm", "shuffle")
    assert party.odds() == ("2d8", 8)


def test_the_catbird_seat_is_for_one_test_and_a_failed_knight_for_one_card():
    party = Company("isaude")
    party.battle(clock=9)
    party.flip("Bane Knight")
    party.test(True)
    party.choose("Bide your time")
    party.flip("Knight")
    assert party.odds() == ("2d8+3", 6)
    party.test(False)
    party.flip("Seven")
    assert party.odds() == ("2d8", 8)
    party.test(True)
    party.flip("Seven")
    assert party.odds() == ("2d8", 7)


def test_overboard_you_may_drown():
    party = drawn("Knave")
    party.test(False)
    party.choose("Drown")
    assert party["isaude"].dead


@pytest.mark.parametrize(("level", "awaited"), [(2, "gm"), (3, "barnaby")])
@pytest.mark.parametrize("passes", [True, False])
def test_the_lost_tooth_is_a_personal_event_below_level_three(level, awaited, passes):
    party = drawn("Bane Ten", level=level)
    party.test(passes)
    assert party.awaited == [awaited]


def test_hiding_behind_a_friend():
    party = drawn("Nine")
    assert party.odds(way="1") == ("2d8", 9)
    party.test(False, way="1", friend="oyelaran")
    assert [each.wounds for each in party.world.party.values()] == [0, 0, 1]


def test_fighting_the_fire():
    party = drawn("Bane Nine")
    assert party.odds(way="1") == ("2d8", 6)
    party.test(False, way="1")
    assert (party["isaude"].wounds, party.world.battle.defmod) == (1, 1)


def test_a_burst_gun_leaves_one_whole_round_from_that_seat():
    party = drawn("Eight")
    party.test(False)
    party.play("isaude", "choose")
    for who in ("barnaby", "oyelaran", "isaude"):
        assert party.awaited == [who]
        party.flip("Ten")
        party.test(False)
    assert party.world.battle.outcome == "captured"


def test_sparing_the_boarder_makes_the_next_players_card_a_bane():
    party = drawn("Bane Eight")
    party.play("isaude", "test", way="1")
    party.flip("King")
    assert (party.awaited, party.odds()) == (["barnaby"], ("2d8", 11))


@pytest.mark.parametrize(("in_the_crew", "difficulty"), [(1, 12), (2, 5)])
def test_three_pilots_take_seven_off_the_long_watch(in_the_crew, difficulty):
    party = drawn("Five", skills=[PILOT])
    party.play("Isaude", "edit-ship", pilots=in_the_crew)
    assert party.odds() == ("2d8", difficulty)


def test_below_decks_you_can_serve_the_guns_instead():
    assert drawn("Bane Four", swaggering=["Automatic Reload"]).odds(way="1") == ("2d8+2", 7)


def test_a_three_with_the_clock_at_one_can_come_to_boarding():
    party = drawn("Three", setup={"clock": 1})
    party.test(False)
    party.choose("Boarders away")
    for _ in CAST:
        party.choose("Nothing comes of it")
    party.choose("They win free")
    assert (party.world.battle, party.log()[-1]) == (None, "Second Chance escapes.")


def test_declining_the_jolly_boat_costs_every_make_roll():
    party = drawn("Bane Ace", make_rolls=4)
    party.play("isaude", "test", way="1")
    assert party["isaude"].make_rolls == 0


def test_the_magician():
    party = drawn("The Magician")
    party.choose("Stay and fight")
    assert (party.world.battle.defmod, party.awaited) == (1, ["isaude"])
    party.play("gm", "undo")
    party.choose("Into the squall")
    party.rolls("1d8", 6)
    on_defaults(party)
    assert (party.world.battle, len(party.world.ship.traits)) == (None, 3)


def test_the_high_priestess():
    party = drawn("The High Priestess")
    party.choose("Sailor")
    assert "Sailor" in party["isaude"].skills


def test_the_empress_silences_majors_until_a_reshuffle():
    party = drawn("The Empress")
    party.flip("Justice")
    assert party.world.battle.clock == 3
    party.play("gm", "shuffle")
    party.flip("Justice")
    assert party.world.battle.clock == 10


@pytest.mark.parametrize(("passes", "defmod"), [(True, 0), (False, 2)])
def test_the_emperor(passes, defmod):
    party = drawn("The Emperor", setup={"defmod": 2})
    party.flip("Ten")
    party.test(passes)
    assert (party.world.battle.defmod, party.world.notes) == (defmod, ())


@pytest.mark.parametrize("passes", [True, False])
def test_the_pope(passes):
    party = drawn("The Pope")
    party.flip("Two")
    party.test(passes)
    escape(party)
    assert ("Missing" in party.notes("isaude"), party.awaited) == (
        not passes,
        ["gm"] * (not passes),
    )


def test_the_lovers_halve_the_threat_rounding_up():
    party = drawn("The Lovers")
    party.flip("Seven")
    party.test(True)
    assert party.world.battle.threat == 3


def test_the_chariot():
    party = drawn("The Chariot", make_rolls=0)
    party.choose("They help everyone")
    assert party.marks("barnaby") == ["Tactics Pip +1"]
    party.play("gm", "undo")
    party.choose("They help you")
    party.flip("Two")
    party.play("isaude", "test", make_roll=True)
    assert (party.world.battle.threat, party.marks("isaude")) == (4, [])


def test_justice():
    assert drawn("Justice").world.battle.clock == 10


def test_the_hermit():
    party = drawn("The Hermit")
    escape(party)
    party.play("gm", "rule", text="The duke is a fraud.")
    assert party.notes("isaude") == "The duke is a fraud."


def test_the_wheel_of_fortune():
    party = drawn("The Wheel of Fortune")
    assert (party.world.gone, party.awaited) == ((), ["isaude"])


def test_force_has_everyone_repulse_with_no_defmod():
    party = drawn("Force", setup={"defmod": 3})
    for who in CAST:
        party.choose("Hard test")
        assert (party.awaited, party.odds()) == ([who], ("2d8", 10))
        party.test(who != "barnaby")
    assert (party["barnaby"].wounds, party.moves_for("isaude")[0]) == (1, "flip")


def test_the_hanged_man():
    party = drawn("The Hanged Man")
    assert "Mop-Up" in party.offer("gm", "choose")["label"]
    for choice in ("Nothing comes of it", "Yes", "Loyal crew"):
        party.choose(choice)
    assert "Loyal crew" not in party.world.ship.traits


def test_death_with_a_volunteer_doubles_both_their_wounds():
    party = drawn("Death")
    party.play("barnaby", "choose", choice="Not I")
    party.play("oyelaran", "choose", choice="I volunteer")
    for id in CAST:
        party.play("gm", "bestow", on=id)
    assert [party[id].wounds for id in CAST] == [2, 1, 2]


@pytest.mark.parametrize(
    ("choice", "dead", "traits"), [("Die", True, 6), ("The ship pays instead", False, 5)]
)
def test_death_with_no_volunteer_slays(choice, dead, traits):
    party = drawn("Death")
    for _ in range(2):
        party.choose("Not I")
    party.flip("King")
    party.test(False)
    party.choose(choice)
    on_defaults(party)
    assert (party["isaude"].dead, len(party.world.ship.traits)) == (dead, traits)


def test_death_inverted_falls_on_everyone():
    party = drawn("Death", inverted=True)
    assert [party.marks(id) for id in CAST] == [["Wounds count double"]] * 3


def test_temperance():
    party = drawn("Temperance")
    party.flip("Two")
    assert party.odds() == ("2d8", 7)
    party.test(True)
    assert party.world.battle.threat == 5


@pytest.mark.parametrize(("passes", "note"), [(True, "rid of an enemy"), (False, "Hunted")])
def test_the_devil(passes, note):
    party = drawn("The Devil")
    party.flip("Two")
    party.test(passes)
    assert (note in party.notes("isaude"), len(party.world.notes)) == (True, 1)


def test_the_tower_takes_skills_or_a_pip_for_some_levels():
    party = drawn("The Tower of Destruction")
    party.choose("The head")
    party.rolls("1d8", 4)
    assert party["isaude"].skills == ()
    party.play("gm", "undo", moves=2)
    party.choose("The body")
    party.rolls("1d8", 4)
    party.flip("Two")
    for level, expr in ((2, "2d8-1"), (3, "2d8")):
        party.sheet("isaude", level=level)
        assert party.odds()[0] == expr


@pytest.mark.parametrize(
    ("choice", "clock", "kept"), [("Cancel it", 3, 2), ("Let it stand", 10, 0)]
)
def test_the_stars_veto_must_be_used(choice, clock, kept):
    party = drawn("The Star")
    party.flip("Two")
    party.test(False)
    party.flip("Justice")
    party.play("isaude", "choose", choice=choice)
    assert party.world.battle.clock == clock
    escape(party)
    assert len(party["isaude"].swaggering) == kept


def test_the_moon_outlasts_the_battle():
    party = Company()
    party.mission()
    party.set_out()
    party.battle()
    party.sheet("isaude", traits=["Stout"])
    party.flip("The Moon")
    party.flip("Ten")
    assert party.odds() == ("2d8", 8)
    party.test(True)
    escape(party)
    assert party.marks("isaude") == ["No Traits"]


def test_the_sun():
    party = drawn("The Sun")
    party.choose("A finer person")
    party.choose("Stout")
    assert party["isaude"].traits == ("Stout",)
    party.play("gm", "undo", moves=2)
    party.choose("A finer blade")
    party.rolls("1d8", 7)
    on_defaults(party)
    assert len(party["isaude"].swaggering) == 2 + 4


def test_judgment():
    assert "will attack" in drawn("Judgment").notes("isaude")
    party = drawn("Judgment", inverted=True)
    party.flip("Two")
    assert party.odds()[0] == "2d8"
    party.play("gm", "fulfil-note")
    assert (party.odds()[0], len(party.marks("barnaby"))) == ("2d8-1", 1)


def test_the_world():
    party = drawn("The World")
    for choice in (*["Nothing comes of it"] * 3, "The party"):
        party.choose(choice)
    assert sorted(party[id].wounds for id in CAST) == [0, 0, 1]


def test_the_fool():
    assert "Personal Events" in drawn("The Fool").offer("gm", "choose")["label"]


def test_someone_who_is_out_of_it_repulses_nobody():
    party = Company("isaude", "barnaby")
    party.battle()
    party.sheet("barnaby", wounds=2)
    party.flip("Force")
    party.choose("Nothing comes of it")
    assert party.awaited == ["isaude"]


def test_a_test_says_where_its_numbers_come_from():
    party = drawn("Temperance", setup={"defmod": 1})
    party.flip("Two")
    summary = party.preview("isaude", "test")["summary"]
    assert "Difficulty: 11 for Two, −4 for an earlier card." in summary
    assert "−1 for the battle's DefMod" in summary
    assert "too cautious to lower the Threat" in summary


def test_the_high_priestess_leads_with_the_skills_that_a_sea_fight_uses():
    options = drawn("The High Priestess").field("isaude", "choose", "choice")["options"]
    shown = {each["id"] for each in options if not each["rare"]}
    assert shown < {advantage for _, advantage, *_ in MINORS.values()}
    assert len(options) == len(SKILLS) - 2


def test_a_tactics_pip_is_no_help_to_someone_ashore():
    party = drawn("The Chariot", setup={"who": ["isaude", "barnaby"]})
    party.choose("They help everyone")
    rolls = [party.preview(id, "sheet-roll")["roll"] for id in CAST]
    assert rolls == ["2d8+1", "2d8+1", "2d8"]


def test_the_captors_terms_are_not_put_to_someone_who_rowed_away():
    party = drawn("Bane Ace")
    party.test(True)
    party.play("gm", "edit-battle", clock=0)
    party.choose("An ultimatum")
    party.play("gm", "rule", text="Give up the ledgers.")
    assert (party.notes("isaude"), party.notes("barnaby")) == ("", "Give up the ledgers.")


def test_temperance_stops_even_the_lovers_lowering_the_threat():
    party = drawn("Temperance")
    party.flip("The Lovers")
    party.flip("Seven")
    party.test(True)
    assert party.world.battle.threat == 5


def test_a_pilot_who_is_out_of_it_takes_no_turn_at_the_wheel():
    party = drawn("Five", skills=[PILOT])
    party.sheet("barnaby", skills=[PILOT])
    assert party.odds() == ("2d8", 5)
    party.sheet("barnaby", wounds=2)
    assert party.odds() == ("2d8", 12)
