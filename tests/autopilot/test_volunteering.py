"""Whose moves the autopilot makes unasked, and what stops it from making them for ever."""

from dataclasses import replace

import pytest

from quarterdeck.autopilot.pilot import make_next_move, next_move
from quarterdeck.engine.core.tactics import Advice
from quarterdeck.engine.mechanics.volunteering import MOST_IN_A_ROW
from quarterdeck.games.seventh_sea_2.characters.abilities import button_of
from tests.games.seventh_sea_2.party import Crew


def volunteering(crew, volunteer):
    game = crew.runner.game
    crew.runner.game = replace(game, tactics=replace(game.tactics, volunteer=volunteer))


def boast(view, who):
    bravo = next(each for each in view.world.advantages_of(who) if each.id == "bravo")
    return Advice(button_of(view, who, bravo))


def test_a_game_that_volunteers_for_ever_is_made_to_answer():
    crew = Crew()
    crew.play("gm", "autopilot", heroes=["ennio"])
    crew.play("gm", "risk", cast=["ennio"])
    volunteering(crew, lambda view, actor, prompt: boast(view, actor))
    names = [next_move(crew.runner).move.name for _ in range(MOST_IN_A_ROW + 1)]
    assert names == ["ability"] * MOST_IN_A_ROW + ["approach"]


def test_a_game_cannot_volunteer_a_move_of_somebody_elses():
    crew = Crew()
    crew.play("gm", "autopilot", heroes=["aleksy"], duties=["opposition", "prompts"])
    crew.play("gm", "risk", cast=["ennio"])
    volunteering(crew, lambda view, actor, prompt: boast(view, "ennio"))
    assert next_move(crew.runner) is None


def test_a_companion_helps_a_persons_roll_and_leaves_their_points_and_their_turn_alone():
    crew = Crew()
    crew.play("gm", "autopilot", heroes=["roberto"])
    crew.play("gm", "risk", cast=["ennio", "roberto"], wounds=2)
    crew.rolls("ennio", 1)
    while make_next_move(crew.runner):
        pass
    assert "inspirational" in crew.hero("roberto").used
    assert (crew.hand("ennio").raises, crew.hand("ennio").spent) == (2, 0)
    assert crew.hero("ennio").hero_points == 1


@pytest.mark.parametrize(("duty", "left"), [("prompts", 5), ("opposition", 4)])
def test_danger_is_spent_only_if_the_autopilot_has_the_opposition(duty, left):
    crew = Crew()
    crew.play("gm", "autopilot", duties=[duty])
    crew.play("gm", "brute-fight")
    while make_next_move(crew.runner):
        pass
    assert crew.world.danger == left
