from dataclasses import replace

import pytest

from quarterdeck.autopilot.forecast import (
    Forecast,
    first_look,
    forecast,
    new_workers,
    run_batch,
    scenario_of,
)
from quarterdeck.autopilot.rehearsal import Rehearsal
from quarterdeck.engine.core.play import Play
from quarterdeck.errors import BadInput
from tests.party import Party

FIGHTS = {
    "duel": ("7sea2", {"hero": "ennio"}, "duel"),
    "brutes": ("7sea2", {"hero": "ennio"}, "brute-fight"),
    "sea": ("7sea1", {"hero": "maud"}, "encounter"),
    "ashore": ("7sea1", {"hero": "maud"}, "fight"),
    "outmatched": ("cutlass", {"character": "isaude"}, "outmatched"),
    "zenith": ("zenith", {"how": "random"}, "fight"),
}


def scenario(name, *, begun=True, **args):
    game, answers, opener = FIGHTS[name]
    party = Party(game, "ana")
    party.play("ana", "pick", **answers)
    if game == "zenith":
        party.play("gm", "encounter", monster="mermaids", number=1)
    offer = party.offer("gm", opener)["id"]
    if begun:
        party.table.move("gm", offer, args)
    runner = party.runner
    return scenario_of(
        runner.game, runner.content, runner.snapshot, None if begun else (offer, args)
    )


@pytest.mark.parametrize("begun", [True, False])
@pytest.mark.parametrize("name", FIGHTS)
def test_each_kind_of_fight_is_played_out(name, begun):
    found = run_batch(scenario(name, begun=begun), 1, range(12))
    assert found.runs == 12
    assert found.wins + found.losses > 0
    assert max(found.rounds) >= 1


@pytest.mark.parametrize("name", FIGHTS)
def test_what_a_forecast_skips_changes_no_fight(name, monkeypatch):
    asked = scenario(name)
    quick = run_batch(asked, 3, range(4))
    monkeypatch.setattr(Rehearsal, "quiet", False)
    for method in ("log", "correctable", "record_roll"):
        monkeypatch.setattr(Rehearsal, method, getattr(Play, method))
    assert run_batch(asked, 3, range(4)) == quick


def test_a_stronger_villain_is_harder():
    weak, strong = (run_batch(scenario("duel", strength=n), 1, range(10)) for n in (2, 16))
    assert (weak.wins, strong.wins) == (10, 0)
    assert weak.mean(weak.harm) < strong.mean(strong.harm)


@pytest.mark.parametrize(
    ("name", "odds", "unit"),
    [
        ("duel", {"strength": 20}, "Wounds taken"),
        ("ashore", {"standing": 10, "threat": 5, "arms": "4"}, "Dramatic Wounds taken"),
        ("zenith", {"foes": 12}, "Stamina lost"),
    ],
)
def test_a_hero_who_fights_alone_falls_in_every_fight_that_is_lost(name, odds, unit):
    asked = scenario(name, begun=False, **odds)
    found, (hero,) = run_batch(asked, 1, range(6)), asked.lineup.party
    assert found.fallen == {hero.id: 6} and found.losses == 6
    assert asked.lineup.harm_unit == unit and min(found.harm) > 0


def test_each_hero_has_their_own_chance_to_fall_and_an_onlooker_has_none():
    party = Party("7sea2", "ana", "ben", "cat")
    for player, hero in (("ana", "ennio"), ("ben", "azucena"), ("cat", "domenica")):
        party.play(player, "pick", hero=hero)
    runner = party.runner
    opener = (party.offer("gm", "duel")["id"], {"hero": "ennio", "foe": "azucena"})
    asked = scenario_of(runner.game, runner.content, runner.snapshot, opener)
    found = run_batch(asked, 1, range(6))
    assert [each.id for each in asked.lineup.party] == ["ennio", "azucena"]
    assert found.fallen["azucena"] >= found.wins and found.fallen["ennio"] >= found.losses
    assert found.fallen.total() < 12 and "domenica" not in found.fallen


def test_a_knock_out_in_cutlass_counts_although_it_wears_off():
    found = run_batch(scenario("outmatched", clock=10), 1, range(30))
    assert 0 < found.fallen["isaude"] < 30


def test_a_forecast_says_what_it_left_out_for_those_in_the_fight():
    party = Party("7sea2", "ana", "ben")
    party.play("ana", "pick", hero="ennio")
    party.play("ben", "pick", hero="azucena")
    party.play("gm", "duel", hero="ennio", name="Zyta")
    runner = party.runner
    tactics = replace(runner.game.tactics, left_out=lambda view, ids: ((id, "Luck") for id in ids))
    asked = scenario_of(replace(runner.game, tactics=tactics), runner.content, runner.snapshot)
    told = [(each.name, each.left_out) for each in asked.lineup.underplayed]
    assert told == [("Ennio", ("Luck",)), ("Zyta", ("Luck",))]


def test_the_first_look_plays_the_same_runs_as_the_workers():
    asked = scenario("outmatched")
    first = first_look(Party("cutlass").runner.content, asked, 5, 7)
    assert first + run_batch(asked, 7, range(first.runs, 8)) == run_batch(asked, 7, range(8))


def test_a_seed_gives_the_same_on_one_core_or_three():
    asked, results = scenario("outmatched"), []
    for cores in (1, 3):
        with new_workers(cores) as workers:
            results.append(list(forecast(asked, 40, 7, workers, cores))[-1])
    assert results[0] == results[1]
    assert results[0].runs == 40
    assert run_batch(asked, 8, range(40)) != results[0]


def test_the_interval_is_wilsons():
    """Newcombe (1998) gives 0.2553 to 0.3662 for 81 of 263."""
    assert Forecast(263, 81).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_with_no_fight_there_is_nothing_to_forecast():
    runner = Party("7sea2").runner
    with pytest.raises(BadInput, match="No fight is under way"):
        scenario_of(runner.game, runner.content, runner.snapshot)
