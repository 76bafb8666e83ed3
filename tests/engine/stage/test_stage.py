"""The stage, devices, and speaking as a character."""

import json

import pytest

from quarterdeck.engine.adventures.progress import adventures_of
from quarterdeck.engine.content.pack_files import read_pack, shipped_content
from quarterdeck.engine.core.game import find_game, installed_games
from quarterdeck.engine.core.scenery import PLACES
from quarterdeck.engine.stage.backdrops import current_stage, present
from quarterdeck.engine.stage.devices import device_from_name, read_device
from quarterdeck.engine.stage.looks import face_of
from quarterdeck.errors import BadInput
from tests.party import Party

every_game = pytest.mark.parametrize("game", installed_games())


@pytest.fixture
def party():
    party = Party("7sea2", "ana", "ben")
    party.play("ana", "pick", hero="ennio")
    party.play("ben", "pick", hero="azucena")
    return party


def view_of(party, who):
    return party.runner.view(party.seat(who))


@every_game
def test_one_choice_sets_the_stage_for_everyone_and_undo_takes_it_back(game):
    party = Party(game, "ana")
    first = current_stage(view_of(party, "ana"))
    party.play("gm", "stage", time="night", backdrop="crypt")
    stage = current_stage(view_of(party, "ana"))
    assert (stage.title, stage.backdrop, stage.time) == ("The crypt by night", "crypt", "night")
    assert party.runner.log("screen")[-1].begins == "scene"
    assert not {"stage", "edit-stage"} & set(party.moves_for("ana"))
    party.play("gm", "undo")
    assert current_stage(view_of(party, "ana")) == first


def test_a_title_follows_the_time_of_day_unless_the_gm_wrote_it(party):
    party.play("gm", "stage", time="dusk", backdrop="quay")
    party.play("gm", "edit-stage", time="dawn")
    assert party.state.scenery.stage.title == "The quay at dawn"
    party.play("gm", "edit-stage", title="Pier Nine", text="Fog.")
    party.play("gm", "edit-stage", time="night")
    assert party.state.scenery.stage.title == "Pier Nine"
    assert party.log("ana").count("Fog.") == 1


def test_a_hidden_foe_is_nowhere_on_a_players_stage(party):
    party.play("gm", "add-villain", name="Zyta", hidden=True)
    (zyta,) = party.world.villains
    party.play("gm", "look", who=zyta, charge="skull")
    party.play("gm", "edit-stage", present=["ennio"], extras="Inés\n\n Inés \nA priest")
    assert present(view_of(party, "gm")) == present(view_of(party, "ben")) == ["ennio"]
    assert party.state.scenery.stage.extras == ("Inés", "A priest")
    seen = json.dumps(party.view("ana"))
    assert zyta not in seen and "Zyta" not in seen


@every_game
def test_every_scene_of_every_adventure_has_a_backdrop_and_puts_it_on_stage(game):
    for id, adventure in adventures_of(find_game(game), shipped_content(find_game(game))).items():
        assert all(scene.backdrop in PLACES and scene.time for scene in adventure.scenes)
        party = Party(game, "ana")
        party.play("gm", "adventure", adventure=id)
        stage, first = current_stage(view_of(party, "ana")), adventure.scenes[0]
        assert (stage.title, stage.backdrop) == (first.name, first.backdrop)


def test_a_misspelt_backdrop_in_a_pack_is_named():
    scene = "{id: a, name: A, ending: true, backdrop: tavren}"
    pack = f"format: 1\ngame: zenith\nadventures: [{{id: x, name: X, scenes: [{scene}]}}]"
    with pytest.raises(BadInput, match=r"no backdrop “tavren”.*tavern"):
        read_pack(find_game("zenith"), pack.encode(), "x.yaml")


def test_a_name_always_gives_one_device_and_names_seldom_share_one():
    devices = [device_from_name(f"Sailor {number}") for number in range(100)]
    assert device_from_name("sailor 7") == devices[7]
    # There are 18 × 7 × 8 × 7 = 7,056 devices, so 100 names give about one pair that are alike.
    assert len(set(devices)) >= 96
    assert all(read_device(str(each)) == each for each in devices)
    assert all(each.colour != each.second_colour for each in devices)


def test_a_player_changes_their_own_device_and_nobody_elses(party):
    party.play("ana", "look", charge="anchor", pattern="waves", colour="blue", second_colour="teal")
    assert face_of(view_of(party, "ben"), "ennio") == "device/arms/anchor-waves-blue-teal"
    with pytest.raises(BadInput, match="isn't on offer"):
        party.play("ana", "look", who="azucena")


def test_a_renamed_character_keeps_their_device():
    party = Party("cutlass", "ana")
    party.play("ana", "pick", character="isaude")
    before = face_of(view_of(party, "gm"), "isaude")
    named = (e for e in party.offers("ana") if e["actor"] == "isaude" and "name" in e["defaults"])
    party.table.move(party.seat("ana"), next(named)["id"], {"name": "Red Isa"})
    assert party.world.party["isaude"].name == "Red Isa"
    assert face_of(view_of(party, "gm"), "isaude") == before


@pytest.mark.parametrize(
    ("game", "own"),
    [
        ("7sea2", {"hero": "own"}),
        ("7sea1", {"hero": "own"}),
        ("cutlass", {"character": "own"}),
        ("zenith", {"how": "own"}),
    ],
)
def test_two_who_build_at_once_have_different_names(game, own):
    party = Party(game, "ana", "ben")
    for player in ("ana", "ben"):
        party.play(player, "pick", **own)
    names = [each.name for each in party.world.characters().values() if each.playable]
    assert names == ["Newcomer", "Newcomer 2"]


def test_a_newcomers_device_is_made_from_the_name_that_they_are_given():
    party = Party("7sea2", "ana", "ben")
    names = {"ana": "Inés", "ben": "Tom"}
    for player in names:
        party.play(player, "pick", hero="own")
    assert [e.sheet.short_name for e in party.world.heroes.values()] == ["Newcomer", "Newcomer 2"]
    for (player, name), id in zip(names.items(), party.world.heroes, strict=True):
        party.play(player, "build-name", name=name)
        assert face_of(view_of(party, "gm"), id).endswith(str(device_from_name(name)))


def test_any_player_changes_the_flag_of_the_partys_ship():
    party = Party("cutlass", "ana")
    party.play("ana", "pick")
    party.play("ana", "look", who="ship", charge="skull")
    assert face_of(view_of(party, "gm"), "ship").startswith("device/flag/skull-")


@pytest.mark.parametrize(
    ("who", "args", "line", "face"),
    [
        ("gm", {"text": "Hold!", "as": "ennio"}, "Ennio: “Hold!”", "Ennio"),
        ("gm", {"text": "/as Mother Inés: Late."}, "Mother Inés: “Late.”", "Mother Inés"),
        ("gm", {"text": '/as "A voice" Run.'}, "A voice: “Run.”", "A voice"),
        ("gm", {"text": "/me bows.", "as": "ennio"}, "* Ennio bows.", "Ennio"),
        ("gm", {"text": "/w ana /as Cat Hush."}, "Cat whispers to ana: “Hush.”", "Cat"),
        ("ana", {"text": "/as ennio Hold!"}, "Ennio (ana): “Hold!”", "Ennio"),
        ("ana", {"text": "Pizza?"}, "ana: Pizza?", "Ennio"),
    ],
)
def test_speech_carries_its_speakers_name_and_face(party, who, args, line, face):
    party.play("gm", "edit-stage", extras="Mother Inés")
    party.play(who, "say", **args)
    entry = party.runner.log(party.seat("ana"))[-1]
    assert (entry.text, entry.face) == (line, face)


def test_a_player_cannot_speak_as_anyone_else(party):
    with pytest.raises(BadInput, match=r"can't speak as “Azucena”\. Choose Ennio"):
        party.play("ana", "say", text="/as Azucena I yield.")


def test_a_dramatic_wound_stands_out_and_a_scratch_does_not(party):
    for wounds, moment in ((1, ""), (20, "blow")):
        party.play("gm", "wound", on="ennio", wounds=wounds)
        (entry,) = (e for e in party.runner.log("gm")[-2:] if f"takes {wounds} Wound" in e.text)
        assert (entry.moment, entry.face) == (moment, "Ennio" if moment else "")
