"""The Kittiwake boards the Gazza."""

import pytest

from tests.games.seventh_sea_1.crew import Crew


@pytest.fixture
def crew():
    return Crew()


@pytest.mark.parametrize(("ours", "then"), [(22, "fight"), (20, "battle")])
def test_boarding_is_contested_and_becomes_a_fight(crew, ours, then):
    crew.battle()
    crew.order("close", "helm")
    crew.rolls("7k4+5", 15)
    crew.order("board", "bosun")
    crew.rolls("7k4", ours)
    crew.rolls("5k3", 21)
    assert crew.running(then)
    assert then == "battle" or {"maud", "orsolo", *crew.world.brutes} < set(crew.running(then).cast)


def test_the_losers_of_a_boarding_lose_their_ship(crew):
    crew.battle()
    crew.order("close", "helm")
    crew.rolls("7k4+5", 15)
    crew.order("board", "bosun")
    crew.rolls("7k4", 30)
    crew.rolls("5k3", 5)
    crew.play("orsolo", "edit", dead=True)
    crew.play(*crew.world.brutes, "edit", standing=0)
    while crew.due:
        crew.rolls(crew.due[0].expr, [1] * int(crew.due[0].expr[0]))
    assert (crew["gazza"].struck, crew["kittiwake"].struck) == (True, False)


def board_one_of_two(crew):
    crew.play("gm", "add-ship", design="fat-margrete")
    crew.play("gm", "encounter", sail="gazza")
    for ship in crew.world.ships:
        crew.play(f"{ship}:bosun", "intend")
    for ship, total in (("kittiwake", 30), ("fat-margrete", 10), ("gazza", 20)):
        crew.play(f"{ship}:tops", "call")
        crew.rolls(crew.due[0].expr, total)
    crew.action_dice([1, 2, 3, 4], [9, 10], [8, 9, 10])
    for action, post in (("close", "helm"), ("board", "bosun")):
        crew.play("Maud", "order", action=action, enemy="gazza")
        crew.play(f"kittiwake:{post}", "carry-out")
        crew.rolls(crew.due[0].expr, 30)
    crew.rolls("5k3", 5)
    while crew.due:
        crew.rolls(crew.due[0].expr, [5] * int(crew.due[0].expr[0]))


def test_the_other_ships_fight_on_once_a_boarding_is_settled(crew):
    board_one_of_two(crew)
    assert "mate" not in crew.running("fight").cast
    crew.play("orsolo", "edit", dead=True)
    crew.play(*crew.world.brutes, "edit", standing=0)
    assert (crew["gazza"].struck, crew.running("battle").dice["kittiwake"]) == (True, (3, 4))
    assert list(crew.chips("Maud", "order", "enemy")) == ["fat-margrete"]


def test_the_gm_can_break_off_a_boarding_and_keep_the_battle(crew):
    board_one_of_two(crew)
    crew.play("gm", "cut-grapples")
    assert (crew["gazza"].struck, crew.awaited) == (False, ["kittiwake:bosun"])


def test_a_second_boarding_meets_the_same_ship_and_the_same_deck_party(crew):
    board_one_of_two(crew)
    crew.play("gm", "cut-grapples")
    crew.order("board", "bosun")
    crew.rolls("7k4", 30)
    crew.rolls("5k3", 5)
    assert (crew.running("fight").decks, len(crew.world.brutes)) == (("kittiwake", "gazza"), 1)


@pytest.mark.parametrize(("loser", "winner"), [("gazza", "kittiwake"), ("kittiwake", "gazza")])
def test_striking_the_colours_ends_a_boarding(crew, loser, winner):
    board_one_of_two(crew)
    crew.play(f"{loser}:bosun", "strike-colours")
    assert (crew[loser].struck, crew[winner].struck, crew.running("fight")) == (True, False, None)
