"""Version 1 of each game's state held some facts only as English words."""

from dataclasses import replace

import pytest

from quarterdeck.engine.core.game import find_game, installed_games
from quarterdeck.engine.core.migrations import saved_objects
from quarterdeck.engine.core.state import Clock
from quarterdeck.engine.runtime.saving import dump_state, load_state
from quarterdeck.games.seventh_sea_1.characters.sheet import Background
from quarterdeck.games.seventh_sea_1.rolls.attempt import Attempt
from tests.games.cutlass.party import Company
from tests.games.zenith.party import Band
from tests.party import Party

every_game = pytest.mark.parametrize("game", installed_games())


def without(party, field, state=None):
    """Return the table's state as it opens from version 1, which lacked this field."""
    game = party.runner.game
    saved = dump_state(game, state or party.state)
    holders = [each for each in saved_objects(saved) if field in each]
    assert holders
    for each in holders:
        del each[field]
    return load_state(game, saved | {"version": 1})


@every_game
@pytest.mark.parametrize(("title", "is_untitled"), [("", True), ("Pier Nine", False)])
def test_a_title_that_only_described_the_backdrop_is_known_as_one(game, title, is_untitled):
    party = Party(game, "ana")
    party.play("gm", "stage", time="night", backdrop="crypt", title=title)
    assert without(party, "is_untitled").scenery.stage.is_untitled == is_untitled


def test_the_clock_for_an_answer_is_told_from_a_countdown():
    party = Party("7sea1", "ana")
    party.play("ana", "pick", hero="own")
    (id,) = party.state.procedures
    clocks = (Clock(id, "an answer", 30), Clock(id, "the tide", 600))
    state = without(party, "key", replace(party.state, clocks=clocks))
    assert [each.key for each in state.clocks] == [":answer", "the tide"]


@pytest.mark.parametrize(
    ("game", "answers"),
    [("7sea1", {"hero": "own"}), ("7sea2", {"hero": "own"}), ("cutlass", {"character": "own"})],
)
def test_a_newcomer_is_still_waiting_for_a_name(game, answers):
    party = Party(game, "ana")
    party.play("ana", "pick", **answers)
    (id,) = party.runner.snapshot.holders
    newcomer = without(party, "placeholder").world.characters()[id]
    assert newcomer.placeholder == newcomer.name == "Newcomer"


def test_a_vendetta_keeps_its_villain():
    party = Party("7sea1", "ana")
    party.play("ana", "pick")
    (hero,) = party.world.heroes.values()
    backgrounds = (Background("Vendetta: Reis", sworn=True), Background("Debt"))
    hero = replace(hero, sheet=replace(hero.sheet, backgrounds=backgrounds))
    world = replace(party.world, people={**party.world.people, hero.id: hero})
    state = without(party, "villain", replace(party.state, world=world))
    assert [each.villain for each in state.world.people[hero.id].sheet.backgrounds] == ["Reis", ""]


@pytest.mark.parametrize(("move", "is_picked"), [("call-for-roll", True), ("fear", False)])
def test_a_waiting_roll_knows_whether_the_gm_picked_its_tn(move, is_picked):
    party = Party("7sea1", "ana")
    party.play("ana", "pick")
    party.play("gm", move)
    procedures = without(party, "is_tn_picked").procedures.values()
    assert [e.terms.is_tn_picked for e in procedures if isinstance(e, Attempt)] == [is_picked]


def test_a_sentient_item_keeps_its_ordinary_name():
    band = Band("thief")
    first = band["thief"].items[0]
    items = (replace(first, name="Rope (sentient, grumpy)"), replace(first, name="Rope", key="k"))
    thief = replace(band["thief"], items=items)
    state = replace(band.state, world=replace(band.world, party={thief.id: thief}))
    opened = without(band, "ordinary_name", state).world.party[thief.id]
    assert [each.ordinary_name for each in opened.items] == ["Rope", ""]


def test_a_waiting_test_finds_its_card():
    company = Company("isaude", "barnaby")
    company.mission(patron=["Power", "Riches"], Sea=1, Riches=1)
    company.flip("Three")
    game, (*_, card) = find_game("cutlass"), company.world.turned
    saved = dump_state(game, company.state)
    for cue in saved_objects(saved, who=str, source=str):
        del cue["card"]
    procedures = load_state(game, saved | {"version": 1}).procedures.values()
    assert [each.cue.card for each in procedures if hasattr(each, "cue")] == [card.id]
