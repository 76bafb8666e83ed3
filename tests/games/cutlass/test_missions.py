"""A mission from Patron to Epilog, the shape of a battle, the deck, and tables from packs."""

import pytest

from quarterdeck.dice.sources import SeededDice
from quarterdeck.dice.tarot import DECK, draw
from quarterdeck.engine.game import find_game
from quarterdeck.engine.lookup import look_up
from quarterdeck.engine.pack_files import read_pack
from quarterdeck.engine.packs import Content
from quarterdeck.errors import BadInput
from quarterdeck.games.cutlass.characters import RESOURCES
from quarterdeck.games.cutlass.events import Hook
from quarterdeck.games.cutlass.ledger import parts_required
from tests.games.cutlass.company import CAST, Company


@pytest.mark.parametrize(
    ("level", "parts"),
    [
        *((0, "1"), (1, "11"), (2, "111"), (3, "1111"), (4, "21111")),
        *((5, "22111"), (6, "22211"), (7, "22221"), (8, "22222"), (11, "22222")),
    ],
)
def test_what_each_level_requires(level, parts):
    assert "".join(map(str, parts_required(level, 2))).rstrip("0") == parts


def test_different_players_dice_for_the_patron_and_again_when_a_rating_changes():
    party = Company()
    party.play("gm", "mission")
    party.play("gm", "story")
    party.play("gm", "patron")
    for rolling in ([1, 1, 1], [1, 1, 0]):
        assert [party.moves_for(id).count("test") for id in CAST] == rolling
        for _ in range(sum(rolling)):
            party.test(True)
    party.play("gm", "end")
    party.mission(patron=["Power", "Sea"], Power=1)
    party.set_out()
    party.play("gm", "patron", Power="Improbable")
    assert (party.awaited, party.odds()) == (["oyelaran"], ("2d8", 12))
    party.test(False)
    assert (party.world.mission.patron, party.world.mission.shortfall) == (("Sea",), 1)


@pytest.mark.parametrize(
    ("rung", "resources"),
    [
        (5, "Sea Land"),
        (7, "Sea Riches Power"),
        (8, "Power Goodwill"),
        (9, "Sea Land Power Goodwill"),
        (10, "Land Riches Power Goodwill"),
        (11, "Sea Land Riches Goodwill"),
        (12, "Sea Land Riches Power"),
        (13, "Sea Riches Power Goodwill"),
        (14, "Sea Land Riches Power Goodwill"),
    ],
)
def test_a_rung_offers_the_same_resources_going_up_and_coming_down(rung, resources):
    party = Company("isaude")
    party.sheet("isaude", standing=rung - 1, resources=RESOURCES)
    for what in ("A step up in Standing", "A step down"):
        party.play("gm", "bestow", what=what)
        assert " ".join(party.chips("isaude", "choose", "choice")) == resources
        party.play("isaude", "choose")


def test_the_top_of_the_ladder_costs_nothing_and_the_bottom_a_wound():
    party = Company("isaude", "barnaby")
    party.sheet("isaude", standing=15)
    party.sheet("barnaby", standing=2)
    for id in ("isaude", "barnaby"):
        party.play("gm", "bestow", on=id, what="A step down")
    assert (party["isaude"].standing, party["isaude"].resources) == (14, ("Sea",))
    assert (party["barnaby"].standing, party["barnaby"].wounds) == (2, 1)


@pytest.fixture
def quest():
    party = Company("isaude", "barnaby")
    party.mission(patron=["Power", "Riches"], Sea=1, Riches=1)
    party.set_out()
    return party


@pytest.mark.parametrize(
    ("ending", "staker", "other", "level"),
    [
        ("won", (4, ("Sea", "Land")), (3, ("Sea",)), 2),
        ("lost", (3, ()), (2, ()), 1),
        ("abandoned", (3, ("Sea",)), (2, ()), 1),
    ],
)
def test_the_epilog(quest, ending, staker, other, level):
    quest.sheet("isaude", wounds=1)
    quest.play("isaude", "stake", resource="Sea")
    if ending == "abandoned":
        quest.play("gm", "abandon")
    else:
        quest.finish(ending)
    assert [(c.standing, c.resources) for c in quest.world.party.values()] == [staker, other]
    isaude = quest["isaude"]
    assert (isaude.level, isaude.make_rolls, isaude.wounds) == (level, level, 0)


@pytest.mark.parametrize(("results", "level"), [((True, False), 2), ((False, False), 1)])
def test_going_on_short_is_a_defmod_and_half_must_pass(quest, results, level):
    quest.play("gm", "to-climax")
    quest.play("isaude", "short", choice="on")
    quest.play("gm", "climax")
    for passes in results:
        assert quest.odds() == ("2d8-1", 10)
        quest.test(passes)
    assert (quest.world.mission, quest["barnaby"].level) == (None, level)


def test_arriving_short_can_fail_outright():
    party = Company(short_fails=True)
    party.mission(Power=1)
    party.set_out()
    party.play("gm", "to-climax")
    assert "The Epilog: the mission is lost." in party.log()


def test_the_patrons_spare_resource_is_two_or_cancels_a_defmod_once(quest):
    quest.sheet("isaude", level=6)
    quest.play("gm", "call-for-test")
    assert [quest.odds(help=use)[0] for use in ("none", "bonus", "defmod")] == [
        "2d8-3",
        "2d8-1",
        "2d8",
    ]
    quest.test(True, help="defmod")
    assert list(quest.chips("barnaby", "test", "spare", help="bonus")) == ["own:Sea"]


def test_an_exchange_on_the_quest_costs_a_make_roll_from_everyone_involved(quest):
    quest.sheet("isaude", resources=["Goodwill"])
    assert list(quest.chips("isaude", "exchange", "get")) == ["Sea", "Land"]
    quest.play("isaude", "exchange", get="Land", to="barnaby")
    quest.choose("Accept")
    held = [(c.resources, c.make_rolls) for c in quest.world.party.values()]
    assert held == [((), 0), (("Sea", "Land"), 0)]
    assert "no make-roll" in quest.withheld("Isaude", "exchange")


def test_the_patrons_spare_power_exchanges_for_anything(quest):
    summary = quest.preview("isaude", "exchange", give="patron:Power")["summary"]
    assert summary == "This Power is the Patron's spare, not your own."
    quest.play("isaude", "exchange", give="patron:Power", get="Sea")
    assert quest.world.mission.shortfall == 0


def test_a_prize_allows_no_make_roll():
    party = Company("isaude")
    party.play("gm", "prize", resource="Riches", degree="Nearly Impossible")
    assert (party.odds(), party.field("isaude", "test", "make_roll")) == (("2d8", 14), None)
    party.test(True)
    assert party["isaude"].resources == ("Sea", "Riches")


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


def test_the_deck_gives_each_card_once_and_half_of_them_inverted():
    dice, inverted = SeededDice(1), 0
    for _ in range(20):
        gone = []
        for _ in range(78):
            card, upside_down = draw(dice, gone)
            gone.append(card.id)
            inverted += upside_down
        assert len(set(gone)) == 78
    # Three standard deviations of 1,560 fair tosses.
    assert abs(inverted - 780) < 60


PACK = """
format: 1
game: cutlass
tables:
  - id: mop-up
    name: Mop-Up
    events:
      - {id: ace, name: Ringleader, difficulty: 9, success: [{do: threat}]}
"""


def test_a_packs_table_is_used_where_a_card_names_it():
    party = Company()
    runner = party.runner
    runner.content = Content(
        [*runner.content.packs, read_pack(runner.game, PACK.encode(), "ours.yaml")]
    )
    party.battle()
    party.flip("The Hanged Man")
    party.flip("Ace")
    party.test(True)
    assert party.world.battle.threat == 4


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [("id: ace", "id: eleven", "“eleven” is no card"), ("threat", "treat", "line 8.*“treat”")],
)
def test_a_mistake_in_a_packs_table_is_named(old, new, complaint):
    with pytest.raises(BadInput, match=complaint):
        read_pack(find_game("cutlass"), PACK.replace(old, new).encode(), "ours.yaml")


def test_lookup_has_every_card():
    assert (len(look_up("cutlass/gambit")), len(look_up("cutlass/outmatched"))) == (78, 50)
    (ten,), (fool,) = look_up("cutlass/outmatched", "Ten"), look_up("cutlass/gambit", "The Fool")
    assert (ten["difficulty"], ten["advantage"]) == (8, "Stout")
    assert (fool["difficulty"], fool["advantage"]) == (None, None)


def test_an_offer_falls_through_if_what_was_offered_has_gone(quest):
    quest.sheet("isaude", resources=["Power"])
    quest.play("isaude", "exchange", give="Power", get="Land", to="barnaby")
    assert "settled first" in quest.withheld("Isaude", "exchange")
    quest.sheet("isaude", resources=[])
    quest.choose("Accept")
    assert (quest["barnaby"].resources, quest["barnaby"].make_rolls) == (("Sea",), 1)


def test_going_on_short_weighs_on_every_roll_of_the_climax(quest):
    quest.play("gm", "to-climax")
    quest.play("isaude", "short", choice="on")
    assert quest.preview("isaude", "sheet-roll")["roll"] == "2d8-1"
    assert quest.preview("isaude", "sheet-roll", advantage="Attract Fire")["roll"] == "2d8+1"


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


@pytest.mark.parametrize(
    ("given", "got"),
    [("Power", "Sea Land Riches Goodwill"), ("Riches", "Sea Land"), ("Goodwill", "Sea Land")],
)
def test_what_each_resource_exchanges_for(given, got):
    party = Company("isaude")
    party.sheet("isaude", resources=["Sea", "Land", given])
    assert list(party.chips("isaude", "exchange", "give")) == [given]
    assert " ".join(party.chips("isaude", "exchange", "get")) == got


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


def test_staking_the_last_part_at_the_door_leads_straight_to_the_climax(quest):
    quest.play("gm", "to-climax")
    quest.play("barnaby", "stake", resource="Sea")
    quest.play("gm", "climax")
    assert quest.odds() == ("2d8", 10)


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


@pytest.mark.parametrize(
    ("standing", "up", "down"),
    [
        *((2, "Sea", "a vicious wound"), (4, "Sea or Land", "Land")),
        *((14, "any resource", "Sea, Land, Riches"), (15, "any resource", "none, but")),
    ],
)
def test_a_sheet_says_what_the_next_step_would_mean(standing, up, down):
    party = Company("isaude")
    party.sheet("isaude", standing=standing)
    assert party["isaude"].prospects.startswith(f"A step up brings {up}. A fall costs {down}")


@pytest.mark.parametrize(
    ("level", "parts", "waived"),
    [(3, "111", True), (4, "2", False), (4, "11111", True), (7, "2222", False), (8, "22221", True)],
)
def test_beside_multiple_parts_the_single_ones_are_optional(level, parts, waived):
    party = Company("isaude")
    party.sheet("isaude", level=level)
    party.mission()
    party.set_out()
    asked = dict(zip(RESOURCES, map(int, parts.ljust(5, "0")), strict=True))
    assert ("waives" in party.preview("gm", "needs", **asked)["summary"]) == waived


def test_your_own_resource_eases_a_card_where_the_patron_lacks_what_is_required():
    party = Company("isaude")
    party.sheet("isaude", resources=["Sea", "Land", "Land", "Riches", "Power"])
    party.mission(patron=["Sea", "Goodwill"], Sea=1, Land=1, Power=1)
    party.play("isaude", "stake", resource="Power")
    party.flip("Knave of Cups")
    assert party.chips("isaude", "test", "spare", help="bonus") == {"own:Land": "Your own Land"}
    assert party.odds(help="bonus") == ("2d8+2", 7)
    party.play("isaude", "test", help="bonus")
    assert party["isaude"].resources == ("Sea", "Land", "Riches", "Power")


@pytest.mark.parametrize("spender", ["isaude", "barnaby"])
def test_an_offer_falls_through_if_a_make_roll_to_pay_for_it_has_gone(quest, spender):
    quest.sheet("isaude", resources=["Power"])
    quest.play("isaude", "exchange", give="Power", get="Land", to="barnaby")
    quest.play(spender, "sheet-roll", make_roll=True)
    quest.choose("Accept")
    assert (quest["isaude"].resources, quest["barnaby"].resources) == (("Power",), ("Sea",))


def test_a_boon_can_give_the_patron_another_roll():
    party = Company("isaude")
    party.mission(Sea=1)
    party.flip("Knave of Cups")
    party.test(True)
    party.play("gm", "patron", Sea="Hard")
    party.test(False)
    hooks = [h for h in party.runner.content.all(Hook).values() if h.step in ("Hazard", "Boon")]
    card = list(DECK.values())[[hook.id for hook in hooks].index("garrison")]
    party.turn("gm", "story", card.name)
    assert (party.world.mission.story[-1][0], party.odds()) == ("Boon", ("2d8", 8))
    party.test(True)
    assert party.world.mission.shortfall == 0


def test_a_latecomer_flips_only_once_their_character_is_made():
    party = Company("isaude")
    party.mission()
    party.flip("Knave of Cups")
    party.test(True)
    party.seats["Cy"] = party.table.join("Cy")
    party.play("Cy", "pick", character="own")
    assert ("flip" in party.moves_for("Cy"), "set-out" in party.moves_for("gm")) == (False, True)
    for _ in range(4):
        party.play("Cy", "build")
    assert "flip" in party.moves_for("Cy")


def test_the_climax_says_how_many_must_pass_and_the_epilog_who_is_left_hurt():
    party = Company()
    party.mission()
    party.set_out()
    party.sheet("isaude", standing=2, wounds=1)
    party.play("gm", "to-climax")
    party.play("gm", "climax")
    assert party.offer("isaude", "test")["hint"] == "The mission is won if 2 of 3 can pass."
    for passes in (True, False, False):
        party.test(passes)
    assert "1 of 3 passed the climax, which took 2." in party.log()
    assert party["isaude"].since(party.world.upshot.before[0]) == "carries 1 vicious wound"


def test_whoever_is_not_at_the_climax_neither_rolls_nor_counts():
    party = Company()
    party.mission()
    party.set_out()
    party.play("gm", "to-climax")
    party.play("gm", "climax", who=["isaude", "barnaby"])
    assert party.awaited == ["isaude", "barnaby"]
    for passes in (True, False):
        party.test(passes)
    assert "1 of 2 passed the climax, which took 1." in party.log()


def test_the_gm_can_say_what_a_test_is_for():
    party = Company("isaude")
    party.play("gm", "call-for-test", why="Ride the cannon downstairs")
    assert party.offer("isaude", "test")["hint"] == "Ride the cannon downstairs"


def test_the_deck_is_reshuffled_only_once_its_last_card_is_turned():
    party = Company("isaude")
    party.mission()
    party.flip("Knave of Cups")
    party.test(True)
    for _ in range(76):
        party.play("gm", "story", real=False, own="Rain")
    assert len(party.world.gone) == 77
    party.play("gm", "story", real=False, own="More rain")
    assert party.world.gone == ()


def test_rerating_one_of_the_patrons_resources_leaves_the_others_alone(quest):
    quest.play("gm", "patron", Sea="Hard")
    quest.test(False)
    assert (quest.awaited, set(quest.world.mission.patron)) == ([], {"Power", "Riches"})


def test_with_one_ship_in_the_packs_there_is_none_to_change_to():
    assert "change-ships" not in Company("isaude").moves_for("gm")
