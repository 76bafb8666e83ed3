"""What the autopilot would do, which is also what a hint says."""

import pytest

from quarterdeck.engine.mechanics.hints import advice_on
from quarterdeck.engine.runtime.menu import prompts
from tests.games.zenith.party import Band


def advice(band, who):
    moves = prompts(band.runner.view("gm"))
    found = advice_on(next(each for each in moves if each.actor == band[who].id))
    return found.move.name, dict(found.args)


def test_it_attacks_the_weakest_who_is_still_standing():
    band = Band("thief", "hunter", "dancer", "freelancer")
    first, _, third = band.fight("boars", 3)
    band.fell(first)
    band.play(third, "edit", stamina=5)
    assert advice(band, "thief") == ("attack", {"weapon": "Crowbar", "target": third})


def test_it_brings_round_the_fallen_if_it_has_something_to_do_it_with():
    band = Band("mixologist", "thief", "hunter")
    band.fight("boars")
    band.set("thief", stamina=1)
    assert advice(band, "mixologist")[0] == "attack"
    band.knock_out("thief")
    assert [advice(band, who)[0] for who in ("mixologist", "hunter")] == ["heal", "lick"]


def test_it_runs_on_when_only_the_fallen_are_in_reach():
    band = Band("thief", "hunter", "mixologist")
    near = band.fight("mermaids")
    band.play("thief", "run", way="away")
    band.play("hunter", "pass")
    band.play("mixologist", "pass")
    band.knock_out("hunter")
    band.knock_out("mixologist")
    assert advice(band, near)[0] == "run"


@pytest.mark.parametrize(
    ("monster", "heart", "stamina", "move"),
    [
        ("boars", 6, 4, "cast"),
        ("boars", 6, 3, "attack"),
        ("boars", 2, 4, "attack"),
        ("rubber-dragon", 2, 4, "cast"),
    ],
)
def test_it_casts_with_stamina_to_spare_if_that_is_likely_or_the_only_way(
    monster, heart, stamina, move
):
    band = Band("magic-user", "thief")
    band.play("magic-user", "skills", Heart=heart)
    band.set("magic-user", stamina=stamina)
    foe = band.fight(monster)
    name, args = advice(band, "magic-user")
    assert (name, args["target"]) == (move, foe)
