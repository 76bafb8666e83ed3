"""The autopilot uses specials, items and reactions, and lists whatever needs a ruling."""

from dataclasses import replace

import pytest

from quarterdeck.engine.mechanics.hints import advice_on
from quarterdeck.engine.runtime.menu import prompts
from quarterdeck.games.zenith.characters.pack_entries import Vocation
from quarterdeck.games.zenith.combat.opponents import Monster
from tests.autopilot.watching import left_out, played_out, volunteered
from tests.games.zenith.party import Band
from tests.games.zenith.test_tactics import advice


def between_fights(band):
    """The story waits for a choice."""
    band.play("gm", "adventure", adventure="fat-bat-bath")
    while not prompts(band.runner.view("gm")):
        band.play("gm", "put-to-players")


def test_every_special_is_used_or_listed():
    vocations = Band().runner.content.all(Vocation)
    band = Band(*vocations)
    band.play("magic-user", "skills", Heart=6)
    band.meet("boars", 7)
    band.knock_out("thief")
    made = [each for seed in range(3) for each in played_out(band, seed, ("fight.scene.gm", {}))]
    names = {move.name for move, _ in made} | {args.get("source") for _, args in made}
    weapons = {args.get("weapon") for _, args in made}
    dancer = band["dancer"]
    used = {
        "one-more": any(getattr(move, "encore", False) for move, _ in made),
        "grog": "grog" in names,
        "magic": "cast" in names,
        "poison": "lick" in names,
        "dance": dancer.styles[0].name in weapons,
        "tango": any(
            m.actor == dancer.id
            and m.name == "answer"
            and m.procedure.topic == "dodge"
            and a["answer"] == "yes"
            for m, a in made
        ),
        # These two are for between fights, and have tests of their own.
        "breathing": True,
        "listener": True,
    }
    for id in vocations:
        listed = left_out(band, band[id].id)
        for each in band[id].specials:
            assert used.get(each.power, False) != (each.name in listed), each.name
        assert {band[id].background, *(each.name for each in band[id].qualities)} <= set(listed)


def test_a_monster_uses_every_attack_that_it_has():
    band = Band("freelancer", "thief")
    band.play("gm", "preferences", habit="app")
    for id, monster in band.runner.content.all(Monster).items():
        if monster.attacks[1:]:
            foes = band.meet(id, 3)
            opener = ("fight.scene.gm", {"who": [*band.ids.values(), *foes]})
            fights = (played_out(band, seed, opener) for seed in range(10))
            used = ({args.get("weapon") for _, args in made} for made in fights)
            assert any({each.name for each in monster.attacks} <= names for names in used)


def test_monsters_spread_their_attacks():
    band = Band("freelancer", "thief")
    first, second = band.fight("mermaids", 2)
    band.play(first, "attack", target=band["thief"].id, dice=[1])
    assert advice(band, second)[1]["target"] == band["freelancer"].id


@pytest.mark.parametrize(("who", "source"), [("freelancer", "breathing"), ("mixologist", "grog")])
def test_it_heals_between_fights(who, source):
    band = Band(who)
    between_fights(band)
    assert volunteered(band, band[who].id) is None
    band.set(who, stamina=1)
    assert volunteered(band, band[who].id).args["source"] == source


def test_a_good_listener_hears_out_a_friend_who_is_stressed_out():
    band = Band("mixologist", "thief")
    between_fights(band)
    band.set("thief", stress=1)
    assert volunteered(band, band["mixologist"].id) is None
    band.set("thief", stress=2)
    assert volunteered(band, band["mixologist"].id).args == {"friend": band["thief"].id}


@pytest.mark.parametrize(("stamina", "answer"), [(8, {"answer": "yes"}), (1, {})])
def test_a_sturdy_adventurer_takes_a_friends_hit_on_their_shield(stamina, answer):
    band = Band("freelancer", "thief", asked=True)
    band.set("freelancer", stamina=stamina)
    first, _ = band.fight("mermaids", 2)
    band.play(first, "attack", target=band["thief"].id, dice=[4])
    assert advice_on(prompts(band.runner.view("gm"))[0]).args == answer


@pytest.mark.parametrize(
    ("stamina", "stress", "acts"), [(2, 0, True), (2, 1, False), (6, 0, False)]
)
def test_it_acts_out_of_turn_to_fell_a_foe_if_it_can_spare_the_stress(stamina, stress, acts):
    band = Band("thief")
    band.set("thief", stress=stress)
    band.play(band.fight("mermaids"), "edit", stamina=stamina)
    assert bool(volunteered(band, band["thief"].id)) == acts


def test_an_item_is_used_by_its_effect_or_else_listed():
    band = Band("thief", "hunter")
    for treasure in ("wrestling-belt", "dark-bell"):
        band.treasure("thief", treasure)
    assert "A champion's belt (in the backpack)" in left_out(band, band["thief"].id)
    band.play(
        "thief",
        "equip",
        worn=[band.key("thief", n) for n in ("A champion's belt", "The dark bell")],
    )
    band.fight("boars")
    assert advice(band, "thief") == ("use", {"item": band.key("thief", "A champion's belt")})
    assert {"The dark bell", "A champion's belt"} & set(left_out(band, band["thief"].id)) == {
        "The dark bell"
    }


@pytest.mark.parametrize("is_hidden", [False, True])
def test_it_goes_for_the_weakest_foe_only_if_its_seat_can_tell_which_that_is(is_hidden):
    band = Band("thief", "dancer", "freelancer")
    first, second = band.fight("boars", 2)
    band.play(first, "edit", stamina=9)
    band.play(second, "edit", stamina=2)
    snapshot = band.runner.snapshot
    scenery = replace(band.state.scenery, veiled=(first, second) if is_hidden else ())
    band.runner.snapshot = replace(snapshot, state=replace(band.state, scenery=scenery))
    turn = next(each for each in prompts(band.runner.view(band.seat("thief"))))
    assert advice_on(turn).args["target"] == (first if is_hidden else second)
