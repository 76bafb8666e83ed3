"""Suggestions that make a prepared fight easy, even or deadly."""

import pytest

from quarterdeck.autopilot.dials import PreparedFight
from quarterdeck.autopilot.difficulty import DEADLY, EASY, EVEN, level_of, suggest
from quarterdeck.autopilot.forecast import Forecast, is_ready_action, run_batch, scenario_of
from tests.engine.campaign.prep import Prep


def searched(percents):
    """Search a fight that each value wins in exactly this many of every 100 runs."""
    played = dict.fromkeys(percents, 0)

    def play(value, so_far, runs):
        played[value] += runs - so_far.runs
        return Forecast(runs, round(runs * percents[value] / 100))

    *_, best = suggest(list(percents), play, 1_000)
    return [(each.value, each.fits) for each in best], played


def test_the_search_finds_the_hardest_easy_the_most_even_and_the_mildest_deadly():
    slope = [100] * 5 + [97, 93, 80, 62, 47, 30, 15, 6] + [0] * 7
    best, played = searched(dict(enumerate(slope, start=1)))
    assert best == [(7, True), (10, True), (12, True)]
    assert max(played.values()) == 200 and sum(played.values()) < 1_500


def test_where_no_number_fits_the_nearest_is_marked():
    assert searched({3: 100, 2: 75, 1: 5})[0] == [(3, True), (2, False), (1, True)]
    assert searched({1: 100, 2: 98})[0] == [(2, True), (2, False), (2, False)]
    assert searched({1: 10, 2: 0})[0] == [(1, False), (1, False), (1, True)]


def test_a_forecast_is_given_a_word_only_when_its_margin_is_within_it():
    wins = (990, 500, 100, 780, 905)
    assert [level_of(Forecast(1_000, n)) for n in wins] == [EASY, EVEN, DEADLY, None, None]
    assert level_of(Forecast(3, 3)) is None


def party_of(game):
    party = Prep(game, "ana")
    party.pick("ana")
    return party


def prepared(party, opener):
    runner = party.runner
    fight = PreparedFight(runner.game, runner.content, runner.snapshot, opener)
    foes = scenario_of(runner.game, runner.content, runner.snapshot, opener).lineup.foes
    return fight, fight.settings([each.id for each in foes])


def take(party, fight, setting, value):
    """Take a suggestion as the page does, and check that it gives the fight that was forecast."""
    before = party.runner.snapshot
    promised = fight.scenario_with(setting, value)
    assert party.runner.snapshot is before
    *edits, opener = setting.moves(fight.opener, value)
    for offer, args in edits:
        party.table.move("gm", offer, args)
    runner = party.runner
    now = scenario_of(runner.game, runner.content, runner.snapshot, opener)
    assert [e.name for e in now.lineup.foes] == [e.name for e in promised.lineup.foes]
    assert run_batch(now, 1, range(2)).harm == run_batch(promised, 1, range(2)).harm
    if is_ready_action(opener):
        party.play("gm", "play-card")
    party.table.move("gm", *opener)


def strengths(world):
    return [each.strength for each in (*world.villains.values(), *world.squads.values())]


def brutes(world):
    return [each.standing for each in world.brutes.values()]


def monsters(world):
    return [sum(id in world.opponents for id in world.fight.places)]


FORMS = {
    "duel": ("7sea2", "duel", strengths),
    "brutes": ("7sea2", "brute-fight", strengths),
    "first edition": ("7sea1", "fight", brutes),
    "battle": ("cutlass", "outmatched", lambda world: [world.battle.clock]),
}


@pytest.mark.parametrize("on_a_card", [False, True])
@pytest.mark.parametrize("name", FORMS)
def test_a_number_on_the_opening_form_can_be_set(name, on_a_card):
    game, move, numbers = FORMS[name]
    party = party_of(game)
    offer = party.offer("gm", move)["id"]
    if on_a_card:
        party.do(card := party.card("The quay"), "prepare-action", starts=move)
        offer = party.move_on(card, "start-action").id
    fight, (setting, *_) = prepared(party, (offer, {}))
    assert setting.values[0] == (10 if game == "cutlass" else 1)
    take(party, fight, setting, 4)
    assert numbers(party.world) == [4]


CAST = {
    "villain": ("7sea2", {"kind": "villain"}, "action", strengths),
    "squad": ("7sea2", {"kind": "brutes"}, "brute-fight", strengths),
    "first edition": ("7sea1", {"kind": "brutes"}, "fight", brutes),
    "band": ("zenith", {"kind": "own", "number": 3}, "fight", monsters),
}


@pytest.mark.parametrize("value", [2, 4])
@pytest.mark.parametrize("name", CAST)
def test_a_hidden_cast_members_number_can_be_set_and_players_learn_nothing(name, value):
    game, answers, move, numbers = CAST[name]
    party = party_of(game)
    card = party.card("Ambush", party.person("Lurker", hidden=True, **answers))
    party.do(card, "prepare-action", starts=move)
    fight, (setting, *_) = prepared(party, (party.move_on(card, "start-action").id, {}))
    assert setting.whose == ("Lurker",)
    party.table.move("gm", *setting.moves(fight.opener, 5)[0])
    assert "Lurker" not in party.all_known_to("ana")
    take(party, fight, setting, value)
    assert numbers(party.world) == [value]


def test_equal_squads_at_the_table_change_together_and_a_villain_apart():
    party = party_of("7sea2")
    party.play("gm", "add-villain", name="Zyta", strength=6)
    party.play("gm", "add-squad", squads=2, strength=6)
    fight, settings = prepared(party, (party.offer("gm", "action")["id"], {}))
    assert [each.whose for each in settings] == [("Zyta",), ("Brutes", "Brutes 2")]
    take(party, fight, settings[1], 3)
    assert strengths(party.world) == [6, 3, 3]


@pytest.mark.parametrize("value", [1, 5])
def test_a_zenith_fight_can_take_fewer_or_more_foes_than_are_at_the_table(value):
    party = party_of("zenith")
    party.play("gm", "encounter", monster="mermaids", number=3)
    fight, (setting,) = prepared(party, (party.offer("gm", "fight")["id"], {}))
    take(party, fight, setting, value)
    assert monsters(party.world) == [value]
    assert len({each.name for each in party.world.opponents.values()}) == max(3, value)


def test_a_sea_fight_has_no_number_to_vary():
    party = Prep("7sea1", "ana")
    party.play("ana", "pick", hero="maud")
    assert prepared(party, (party.offer("gm", "encounter")["id"], {}))[1] == []
