"""Cutlass on seeded random play: every route to a rule agrees, and nothing changes unsaid."""

import random
from dataclasses import replace

import pytest

from quarterdeck.dice.tarot import DECK
from quarterdeck.engine.core.offers import fill
from quarterdeck.engine.runtime.menu import prompts
from quarterdeck.games.cutlass.characters.character import (
    RESOURCES,
    SKILLS,
    SWAGGERING,
    TRAITS,
    Ship,
)
from quarterdeck.games.cutlass.options import DEGREES
from tests.conformance.unsaid import (
    check_nothing_comes_or_goes_unsaid,
    check_the_unfinished_take_part_in_nothing,
)
from tests.games.cutlass.party import CAST, Company
from tests.random_play import RandomPlayer

MINORS = [card.name for card in DECK.values() if card.suit]
# These leave something on whoever draws them in a battle, and ask nothing.
LINGERING = ("Temperance", "The Moon", "The Emperor", "The Lovers", "The Devil", "The Pope")


def carried(character):
    if isinstance(character, Ship):
        return character.traits
    talents = (*character.traits, *character.skills, *character.swaggering)
    spent = ["wound"] * character.wounds + ["make-roll"] * character.make_rolls
    return (*character.resources, *character.appointments, *talents, *spent)


@pytest.mark.parametrize("seed", range(4))
def test_nothing_comes_or_goes_unsaid(seed):
    check_nothing_comes_or_goes_unsaid("cutlass", seed, carried)


@pytest.mark.parametrize("seed", range(4, 8))
def test_the_unfinished_take_part_in_nothing(seed):
    check_the_unfinished_take_part_in_nothing("cutlass", seed)


def random_company(seed):
    """The same seed gives the same sheets and the same house rules."""
    pick = random.Random(seed)
    party = Company(meets=pick.random() < 0.5, advantage=pick.randint(1, 3))
    for id in pick.sample(CAST, len(CAST)):
        party.sheet(
            id,
            level=pick.randint(0, 7),
            traits=pick.sample(TRAITS, 2),
            skills=pick.sample(SKILLS, 12),
            swaggering=pick.sample(SWAGGERING, 6),
        )
    return party, pick


def in_random_straits(seed):
    """On a quest or not, in a battle or not, and with whatever some cards have left."""
    party, pick = random_company(seed)
    if pick.random() < 0.5:
        party.mission(patron=pick.sample(RESOURCES, 3), Sea=pick.randint(0, 2))
        party.flip("The Wheel of Fortune")
    if pick.random() < 0.5:
        party.play("gm", "bestow", on=pick.choice(CAST), what="Catbird Seat")
    if pick.random() < 0.6:
        party.battle(who=list(CAST[: pick.randint(1, 3)]))
        for card in pick.sample(LINGERING, 3):
            party.flip(card)
    return party, pick


def outcome(party):
    """All that the rules have made of the table, without its ids and its narration."""
    world = replace(party.world, recent=(), turned=(), notes=(), rolled=())
    notes = [replace(note, id="", card="") for note in party.world.notes]
    return world, notes, party.state.modifiers, party.awaited


@pytest.mark.parametrize("seed", range(20))
def test_a_test_from_the_sheet_is_the_test_that_the_gm_calls_for(seed):
    results = []
    for called in (False, True):
        party, pick = in_random_straits(seed)
        who = pick.choice(CAST)
        advantage = pick.choice(list(party.chips(who, "sheet-roll", "advantage")))
        terms = {"degree": pick.choice(DEGREES), "advantage": advantage}
        answers = {"make_roll": pick.random() < 0.2}
        if party.field(who, "sheet-roll", "help", **terms, **answers):
            answers["help"] = pick.choice(list(party.chips(who, "sheet-roll", "help", **terms)))
        if called:
            party.play("gm", "call-for-test", who=[who], **terms)
        party.play(who, "test" if called else "sheet-roll", **answers, **{} if called else terms)
        for roll in party.due:
            party.rolls(roll.expr, [pick.randint(1, 8), pick.randint(1, 8)])
        results.append((outcome(party), party.log()[-1]))
    assert results[0] == results[1]


def fight_it_out(party, seed):
    """Any card, any answer and any dice, with the waiting prompts taken in any order."""
    player, course = RandomPlayer(party.runner, seed), []
    while party.world.battle:
        move = player.random.choice(list(prompts(party.runner.view("gm"))))
        answers = player.answers(move)
        party.table.move("gm", move.id, fill(move, answers).args)
        course.append(outcome(party))
    return course


@pytest.mark.parametrize("seed", range(8))
def test_the_adventures_battle_is_the_battle_that_the_gm_begins(seed):
    (told, pick), (called, _) = random_company(seed), random_company(seed)
    way = pick.randrange(2)
    told.play("gm", "adventure")
    told.play("gm", "fork", on=[o["id"] for o in told.offers("gm") if o["move"] == "fork"][way])
    called.play("gm", "outmatched", clock=(3, 5)[way], any_success=not way)
    assert fight_it_out(told, seed) == fight_it_out(called, seed)
    escaped = called.world.upshot.title.endswith("escapes")
    (story,) = told.state.procedures.values()
    assert story.ending == ("away" if escaped else "irons")


@pytest.mark.parametrize("seed", range(20))
def test_a_make_roll_a_total_and_each_die_all_come_to_the_same_success(seed):
    results = []
    for route in ("make-roll", "total", "faces"):
        party, pick = random_company(seed)
        party.battle(defmod=0)
        for card in pick.sample(LINGERING, 2):
            party.flip(card)
        party.flip(pick.choice(MINORS), inverted=pick.random() < 0.5)
        party.sheet("isaude", make_rolls=int(route == "make-roll"))
        expr, _ = party.odds()
        party.play("isaude", "test", **{"make_roll": True} if route == "make-roll" else {})
        if route != "make-roll":
            party.rolls(expr, [8, 8] if route == "faces" else 16 + int(expr[3:] or 0))
        results.append(outcome(party))
    assert results[0] == results[1] == results[2]


@pytest.mark.parametrize("seed", range(4))
def test_one_tap_brings_someone_aboard_just_as_changing_the_battle_does(seed):
    (tapped, pick), (edited, _) = random_company(seed), random_company(seed)
    first, joining, _ = pick.sample(CAST, len(CAST))
    for party in (tapped, edited):
        party.battle(who=[first])
    tapped.play("gm", "bring-aboard", on=joining)
    edited.play("gm", "edit-battle", joining=[joining])
    assert fight_it_out(tapped, seed) == fight_it_out(edited, seed)
