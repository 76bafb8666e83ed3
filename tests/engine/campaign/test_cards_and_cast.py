"""Scene cards, their ready actions, and the cast's comings and goings."""

import pytest

from quarterdeck.autopilot.forecast import run_batch, scenario_of
from quarterdeck.engine.campaign.offstage import characters_of
from quarterdeck.engine.core.game import installed_games
from quarterdeck.engine.core.offers import fill
from quarterdeck.errors import Refused, Stale
from tests.engine.campaign.prep import VILLAINS, Prep

every_game = pytest.mark.parametrize("game", installed_games())
with_numbers = pytest.mark.parametrize("game", VILLAINS)
HURT = {
    "7sea2": ("wound", {"wounds": 3}),
    "7sea1": ("wound", {"wounds": 3}),
    "zenith": ("inflict", {"amount": 3}),
}


def numbers_of(party, id):
    view = party.runner.view("gm")
    return characters_of(view, view.campaign.cast[id])


@every_game
def test_players_learn_of_prep_only_as_it_is_shown_and_undo_leaves_prep_alone(game):
    party = Prep(game, "ana")
    party.pick("ana")
    inés = party.person("Inés", line="She has a lamp.", notes="SECRET", friendly=True)
    spy = party.person("Eavesdropper", hidden=True)
    card = party.card("Pier Nine", inés, spy, text="Fog.", secrets="SECRET", newcomers="Tom, inés")
    assert party.names("gm") == ["Inés", "Eavesdropper", "Tom", "Pier Nine"]
    assert not any(word in party.all_known_to("ana") for word in ("Inés", "Pier Nine", "Fog."))
    with pytest.raises(Stale):
        party.table.move(party.seat("ana"), f"play-card.{card}")
    party.play("gm", "play-card")
    assert (party.state.scenery.stage.title, party.state.scenery.stage.text) == (
        "Pier Nine",
        "Fog.",
    )
    assert set(party.names("ana")) == {"Inés", "Tom"}
    assert party.read("ana", inés)["line"] == "She has a lamp."
    assert not any(word in party.all_known_to("ana") for word in ("SECRET", "Eavesdropper", card))
    party.page("gm", "Written meanwhile")
    party.play("gm", "undo")
    assert party.names("ana") == [] and len(party.names("gm")) == 5


@every_game
def test_every_kind_of_ready_action_can_be_prepared_at_an_empty_table_and_started(game):
    numbers = VILLAINS[game][0] if game in VILLAINS else {}
    kinds = installed_games()[game].casting.ready_actions
    for kind in kinds:
        party = Prep(game, "ana", "ben", **({"edition": "core"} if kind == "dramatic" else {}))
        card = party.card("The vault", party.person("Zyta", **numbers))
        names = [
            each.name
            for each in fill(party.move_on(card, "prepare-action"), {"starts": kind}).fields
        ]
        assert len(names) == len(set(names))
        party.do(card, "prepare-action", starts=kind, button_says="Now!")
        party.pick("ana")
        party.pick("ben")
        party.play("gm", "play-card")
        before = party.state
        assert party.offer("gm", "start-action")["label"] == "Now!"
        party.play("gm", "start-action")
        assert party.state.procedures or party.world != before.world, kind
        assert (len(before.backstage.started), len(party.state.backstage.started)) == (0, 1)


def test_a_prepared_risk_keeps_its_stakes_and_takes_whoever_is_there():
    party = Prep("7sea2", "ana", "ben")
    card = party.card("The roofs")
    party.do(card, "prepare-action", starts="risk", wounds=4, intent="Cross the gap")
    party.play("gm", "play-card")
    assert "needs somebody" in party.withheld("gm", "start-action")
    party.play("ana", "pick", hero="ennio")
    party.play("ben", "pick", hero="azucena")
    party.play("gm", "start-action")
    (risk,) = (each for each in party.state.procedures.values() if each.kind == "risk")
    assert (risk.cast, risk.stakes.wounds, risk.stakes.intent) == (
        ("ennio", "azucena"),
        4,
        "Cross the gap",
    )
    party.play("gm", "undo")
    party.do(card, "adjust-action", cast=["azucena"])
    (risk,) = (each for each in party.state.procedures.values() if each.kind == "risk")
    assert (risk.cast, risk.stakes.wounds) == (("azucena",), 4)


def test_an_action_whose_foe_has_gone_says_so_and_can_be_adjusted():
    party = Prep("7sea2", "ana")
    party.pick("ana")
    zyta = party.person("Zyta", kind="villain")
    card = party.card("The vault", zyta)
    party.do(card, "prepare-action", starts="duel")
    party.do(zyta, "remove-person")
    with pytest.raises(Refused, match="Adjust it first"):
        party.do(card, "start-action")
    party.do(card, "adjust-action", name="Her second")
    assert [each.name for each in party.world.villains.values()] == ["Her second"]


def test_a_prepared_fight_whose_foe_is_down_says_so_without_ids_and_brings_on_nobody():
    party = Prep("zenith", "ana")
    party.pick("ana")
    zyta = party.person("Zyta", **VILLAINS["zenith"][0])
    card = party.card("The vault", zyta)
    party.do(card, "prepare-action", starts="fight")
    party.play("gm", "play-card")
    party.play("gm", "inflict", on=numbers_of(party, zyta)[0].id, amount=99)
    with pytest.raises(Refused, match=r"^Someone or something .* out of play\. Adjust it first"):
        party.do(card, "start-action")
    assert [each.name for each in party.world.opponents.values()] == ["Zyta"]


@with_numbers
def test_a_hidden_foe_comes_on_with_the_fight_that_names_them(game):
    numbers, fight = VILLAINS[game]
    party = Prep(game, "ana")
    card = party.card("Ambush", party.person("Zyta", hidden=True, **numbers))
    party.do(card, "prepare-action", starts=fight)
    party.pick("ana")
    party.play("gm", "play-card")
    assert "Zyta" not in party.all_known_to("ana")
    runner, opener = party.runner, (party.move_on(card, "start-action").id, {})
    found = run_batch(
        scenario_of(runner.game, runner.content, runner.snapshot, opener), 1, range(4)
    )
    assert found.runs == 4 and min(found.rounds) >= 1
    party.play("gm", "start-action")
    assert party.names("ana") == ["Zyta"]
    assert {each.kind for each in party.state.procedures.values()} & {*runner.game.tactics.fights}


@with_numbers
@pytest.mark.parametrize("leaving", ["leave-stage", "the next card", "dismiss"])
def test_a_foe_goes_offstage_and_comes_back_as_they_were(game, leaving):
    party = Prep(game, "ana")
    zyta = party.person("Zyta", **VILLAINS[game][0])
    elsewhere = party.card("Elsewhere")
    party.do(zyta, "enter-stage")
    (fresh,) = numbers_of(party, zyta)
    party.play("gm", HURT[game][0], on=fresh.id, **HURT[game][1])
    (hurt,) = numbers_of(party, zyta)
    assert hurt != fresh
    if leaving == "the next card":
        party.do(elsewhere, "play-card")
    else:
        party.play("gm", leaving, on=zyta)
    assert fresh.id not in party.world.characters() and not party.state.scenery.stage.cast
    party.do(zyta, "enter-stage")
    assert party.world.characters()[fresh.id] == hurt
    party.do(zyta, "start-afresh")
    assert party.world.characters()[fresh.id] == fresh


@with_numbers
def test_the_gm_chooses_whether_players_see_a_foes_numbers(game):
    party = Prep(game, "ana")
    zyta = party.person("Zyta", alias="A priest", **VILLAINS[game][0])
    party.do(zyta, "enter-stage")
    assert all(each.playable for each in party.world.characters().values())
    party.do(zyta, "bring-numbers")
    ((id, foe),) = party.world.characters().items()

    def as_ana_sees():
        return party.view("ana")["state"]["world"][party.world.rosters[type(foe)]][id]

    assert as_ana_sees() == {"id": id, "name": "A priest"}
    party.play("gm", "veil")
    assert len(as_ana_sees()) > 5 and "Zyta" not in party.all_known_to("ana")
    party.do(zyta, "unmask")
    assert party.world.characters()[id].name == "Zyta"
    party.play("gm", "undo")
    assert party.names("ana") == ["A priest"] == [party.world.characters()[id].name]


def test_a_villain_who_was_added_in_play_joins_the_cast_with_their_schemes():
    party = Prep("7sea2", "ana")
    party.play("gm", "add-villain", name="Zyta", strength=9, influence=4)
    party.play("gm", "scheme", text="Steal the ring")
    before = party.world
    party.play("gm", "keep-in-cast", line="She wears boots.", leaves=True)
    assert not party.world.villains and "settle-scheme" not in party.moves_for("gm")
    party.do(party.table.journal("gm")[0]["id"], "enter-stage")
    assert party.world == before


def test_a_friend_with_numbers_fights_for_the_party():
    second, first = Prep("7sea2"), Prep("7sea1")
    for party in (second, first):
        party.do(party.person("Tom", friendly=True, kind="villain"), "enter-stage")
    assert [each.side for each in second.world.villains.values()] == ["ours"]
    assert [each.side for each in first.world.people.values()] == ["ours"]


def test_nobody_is_sent_offstage_in_the_middle_of_a_fight():
    party = Prep("7sea2", "ana")
    party.pick("ana")
    zyta = party.person("Zyta", kind="villain")
    party.do(zyta, "enter-stage")
    party.play("gm", "duel")
    party.do(party.card("Elsewhere"), "play-card")
    assert party.state.scenery.stage.cast == (zyta,) and party.world.villains
    assert "under way" in party.withheld("gm", "leave-stage")


@pytest.mark.parametrize(
    ("what", "kind"), [("npc", "person"), ("location", "card"), ("adventure", "card")]
)
def test_a_generator_puts_its_result_into_the_prep_in_private(what, kind):
    party = Prep("zenith", "ana")
    party.play("gm", "generate", what=what)
    party.play("gm", "reroll", part="0")
    (note,), (made,) = party.world.notes.values(), party.table.journal("gm")
    record = party.read("gm", made["id"])
    assert (made["kind"], record.get("notes") or record["secrets"]) == (kind, note.result.text)
    assert note.result.parts[0].text in made["name"]
    assert note.result.parts[0].text not in party.all_known_to("ana")


@pytest.mark.parametrize(
    ("game", "move", "field"),
    [
        ("7sea2", "add-ready-foe", "foe"),
        ("7sea1", "add-ship", "design"),
        ("zenith", "encounter", "monster"),
    ],
)
def test_every_creature_of_a_shipped_adventure_can_be_used_anywhere(game, move, field):
    party = Prep(game)
    adventures = party.runner.content.all(party.runner.game.kinds["adventures"]).values()
    offered = {each["label"]: each["id"] for each in party.field("gm", move, field)["options"]}
    for creature in (each for adventure in adventures for each in adventure.opponents):
        party.play("gm", move, **{field: offered[creature.name]})
        assert party.world.characters()
        party.play("gm", "undo")


def test_words_that_are_read_aloud_give_no_secret_name_away():
    party = Prep("7sea2", "ana")
    party.page("gm", "Traitor Bob")
    text = "[[Zyta]] waits near [[Traitor Bob]], [[Traitor Bob|a porter]] and [[the well]]."
    party.do(party.card("The pier", party.person("Zyta", alias="A nun"), text=text), "play-card")
    assert party.state.scenery.stage.text == "A nun waits near (a secret), a porter and the well."


def test_someone_whom_the_players_know_can_come_back_in_disguise():
    party = Prep("7sea2", "ana")
    zyta = party.person("Zyta", line="She limps.")
    party.do(zyta, "enter-stage")
    with pytest.raises(Refused, match="Players are watching"):
        party.do(zyta, "edit-person", alias="A nun")
    party.do(zyta, "leave-stage")
    party.do(zyta, "edit-person", alias="A nun")
    assert party.names("ana") == ["Zyta"]
    party.do(zyta, "enter-stage")
    (nun,) = party.view("ana")["state"]["scenery"]["stage"]["cast"]
    assert party.names("ana") == ["Zyta", "A nun"] and nun != zyta
    assert (party.read("ana", nun)["line"], party.log("ana")[-1]) == ("", "On stage: A nun.")
    party.do(zyta, "unmask")
    assert party.names("ana") == ["Zyta"] and party.read("ana", zyta)["alias"] == "A nun"


@with_numbers
def test_a_foe_who_joins_a_card_later_fights_unless_hidden_or_left_out(game):
    (numbers, fight), party = VILLAINS[game], Prep(game, "ana")
    zyta, idle, late = (party.person(name, **numbers) for name in ("Zyta", "Idle", "Late"))
    card = party.card("The vault", zyta, idle)
    field = "cast" if game == "7sea2" else "who"
    party.do(card, "prepare-action", starts=fight, **{field: [f"{zyta}-n1"]})
    party.do(
        card, "edit-card", cast=[zyta, idle, late, party.person("Unseen", hidden=True, **numbers)]
    )
    party.pick("ana")
    party.do(card, "play-card")
    fighting = fill(party.move_on(card, "adjust-action"), {}).args[field]
    assert {id for id in fighting if id.startswith("person")} == {f"{zyta}-n1", f"{late}-n1"}


def test_a_friend_who_turns_changes_sides():
    first, zenith = Prep("7sea1"), Prep("zenith")
    first.do(tom := first.person("Tom", friendly=True, kind="villain"), "enter-stage")
    first.do(tom, "edit-person", friendly=False)
    assert [each.side for each in first.world.people.values()] == ["theirs"]
    zenith.do(tom := zenith.person("Tom", kind="own"), "enter-stage")
    zenith.do(tom, "edit-person", friendly=True)
    assert [each.side for each in zenith.world.opponents.values()] == ["ours"]
