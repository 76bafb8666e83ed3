"""What the engine keeps in English, and what it translates, when a table's language changes."""

from dataclasses import replace
from functools import reduce

import pytest

from quarterdeck.engine.adventures.running_adventure import RunningAdventure
from quarterdeck.engine.characters.character_files import read_character, write_character
from quarterdeck.engine.core.phrases import recipes_in, reworded, with_phrases
from quarterdeck.engine.core.seats import GM
from quarterdeck.engine.runtime.menu import moves_for, prompts
from quarterdeck.engine.runtime.runner import Runner
from quarterdeck.engine.runtime.saving import dump_state, load_state
from quarterdeck.engine.stage.looks import face_of
from quarterdeck.errors import Refused
from quarterdeck.files.yaml import read_yaml, write_yaml
from quarterdeck.games.zenith.effects.effect import Effect, Impairment
from quarterdeck.language import speaking
from tests.party import Party, RealDice


def in_language(language, game, *players):
    party = Party(game, *players)
    party.runner.move(GM, "language", {"language": language})
    return party.runner


def test_the_gm_is_named_in_the_tables_language_and_nobody_else_can_take_that_name():
    runner = in_language("es", "7sea2", "ana")
    assert runner.snapshot.seats[GM].name == "DJ"
    for name in ("DJ", "el dj", "GM", "The GM"):
        with pytest.raises(Refused):
            runner.join(name)
    for name in ("DJ", "el DJ", "gm"):
        runner.move("seat-1", "say", {"text": f"/w {name} hola"})
        line = runner.log(GM)[-1]
        assert line.audience.seats == (GM, "seat-1") and line.text.endswith(": hola")


def test_an_adventure_keeps_its_own_words_and_logs_them_in_the_tables_language():
    english, french = (in_language(language, "zenith") for language in ("en", "fr"))
    stories = []
    for runner in (english, french):
        runner.move(GM, "adventure.scene.gm", {})
        (story,) = runner.view(GM).running(RunningAdventure)
        stories.append((story.name, story.heading, story.told, story.plot, story.rooms))
    assert stories[0] == stories[1]
    assert story.told[0] in [each.text for each in english.log(GM)]
    assert story.told[0] not in [each.text for each in french.log(GM)]


def test_the_guide_is_translated_as_it_is_added_and_never_added_twice():
    runner = in_language("pt-BR", "zenith")
    runner.move(GM, "add-guide", {})
    assert {page.folder[:4] for page in runner.snapshot.campaign.pages.values()} == {"Guia"}
    runner.move(GM, "language", {"language": "en"})
    assert "add-guide" not in [each.id for each in moves_for(runner.view(GM))]


def squads(state):
    return [each.name for each in state.world.squads.values()]


def with_two_squads():
    party = Party("7sea2")
    for _ in range(2):
        party.play("gm", "add-squad")
    return party


def test_what_the_game_named_follows_the_language_through_an_undo_and_a_restart():
    party = with_two_squads()
    runner = party.runner
    assert squads(party.state) == ["Brutes", "Brutes 2"]
    saved = dump_state(runner.game, party.state)
    party.play("gm", "language", language="es")
    assert squads(party.state) == ["Matones", "Matones 2"]
    assert dump_state(runner.game, party.state) == saved
    opened = replace(runner.snapshot, state=load_state(runner.game, saved))
    restarted = Runner(runner.game, runner.content, opened, runner.journal, runner.dice)
    assert squads(restarted.snapshot.state) == ["Matones", "Matones 2"]
    party.play("gm", "undo")
    assert squads(party.state) == ["Matones"]


def named_brutes(values, message="Brutes"):
    return ["singular", "quarterdeck.games.seventh_sea_2", "", message, values]


@pytest.mark.parametrize(
    "recipe",
    [
        "singular",
        {"name": []},
        ["no such wording"],
        ["singular", "os", "", "Other words", {}],
        ["singular", "quarterdeck", "", "{a.__class__}", {"a": 1}],
        ["singular", "quarterdeck", "", "{a:900000000000}", {"a": 1}],
        ["term", "Other words"],
        ["grouped", "many"],
        named_brutes({"a": float("nan")}),
        named_brutes({"a": 2**64}),
        named_brutes({"a": "\ud800"}),
        reduce(lambda within, _: ["capitalised", within], range(300), ["term", "Brutes"]),
    ],
)
def test_a_damaged_recipe_leaves_the_saved_text_as_it_is(recipe):
    party = with_two_squads()
    saved = dump_state(party.runner.game, party.state)
    damaged = {"world": {"squads": {id: {"name": recipe} for id in party.world.squads}}}
    for phrases in (damaged, recipe, None):
        opened = load_state(party.runner.game, saved | {"phrases": phrases})
        with speaking("fr", party.runner.game.package):
            assert squads(reworded(opened)) == squads(party.state)
        assert not recipes_in(opened.world.squads)


def test_a_recipe_that_is_short_only_in_english_cannot_swell_a_name():
    party = with_two_squads()
    swelling = ["plural", "quarterdeck", "{n} day ago", "", 2, {}]
    for _ in range(3):
        swelling = named_brutes({"a": swelling}, "{a}" * 20)
    recipe = {"name": named_brutes({"a": swelling}, "Brutes{a}")}
    phrases = {"world": {"squads": dict.fromkeys(party.world.squads, recipe)}}
    game = party.runner.game
    state = load_state(game, dump_state(game, party.state) | {"phrases": phrases})
    with speaking("es", game.package):
        assert squads(reworded(state)) == ["Brutes", "Brutes 2"]


def test_a_recipe_in_a_place_that_must_stay_english_changes_nothing():
    effect = Effect(do="impair", impairment=next(iter(Impairment)), resist="Stomach")
    with speaking("es", "quarterdeck.games.zenith"):
        assert with_phrases(effect, {"resist": ["term", "Stomach"]}) == effect
        assert with_phrases(effect, {"impairment": []}).impairment is effect.impairment


@pytest.mark.parametrize("gap", ["\\", "\t"])
def test_a_long_text_comes_back_from_a_file_with_no_space_added(gap):
    texts = [f"It's: {'word ' * 15}{'a' * n}{gap}next line here\n" for n in range(30)]
    assert read_yaml(write_yaml({"texts": texts}), "hero.yaml").data == {"texts": texts}


def test_a_typed_name_stays_as_written_though_the_game_ships_the_same_word():
    party = Party("zenith", "ana")
    party.play("ana", "pick", how="random")
    (id,) = party.world.party
    party.play(id, "add-item", name="Blue Coral Dagger")
    party.play(id, "add-item", like="dagger")
    party.play("gm", "language", language="es")
    game = party.runner.game
    for state in (party.state, load_state(game, dump_state(game, party.state))):
        with party.runner.speaking():
            labels = [each.label for each in reworded(state).world.party[id].items[-2:]]
        assert labels == ["Blue Coral Dagger", "Daga de Coral Azul"]


def test_a_character_speaks_the_language_of_the_table_that_they_are_brought_to():
    party = Party("zenith", "ana")
    party.play("gm", "language", language="fr")
    party.play("ana", "pick", how="own")
    (id,) = party.world.party
    while party.state.procedures:
        party.play(id, next(each for each in party.moves_for(id) if each != "back"))
    party.play(id, "add-item", name="Blue Coral Dagger")
    with party.runner.speaking():
        file, face = write_character(party.runner.view(GM), id), face_of(party.runner.view(GM), id)
    assert "name: Very " in file
    party.play("gm", "language", language="es")
    with party.runner.speaking():
        assert face_of(party.runner.view(GM), id) == face
        arrival = read_character(party.runner.view(GM), file.encode(), "ana.yaml").character
        assert arrival.qualities[0].name.endswith(" de pura cepa")
        assert arrival.items[-1].label == "Blue Coral Dagger"
        damaged = file.partition("phrases:")[0] + "phrases: not JSON"
        arrival = read_character(party.runner.view(GM), damaged.encode(), "ana.yaml").character
        assert arrival.qualities[0].name.startswith("Very ")


def test_a_hero_with_no_name_yet_is_not_called_by_the_first_word_of_that():
    faces = {}
    for language in ("fr", "es"):
        party = Party("7sea2", "ana", "ben")
        party.play("gm", "language", language=language)
        for player in ("ana", "ben"):
            party.play(player, "pick", hero="own")
        faces[language] = [face_of(party.runner.view(GM), id) for id in party.world.heroes]
    assert [each.name for each in party.world.heroes.values()] == ["Sin nombre", "Sin nombre 2"]
    assert faces["es"] == faces["fr"]


def test_fear_of_a_foe_lifts_with_them_after_a_change_of_language():
    party = RealDice("7sea1", "ana")
    party.play("ana", "pick", hero="dietrich")
    party.play("gm", "add-foe", foe="drowned-bosun")
    party.play("gm", "fear")
    while not party.due:
        party.play("dietrich", next(iter(prompts(party.runner.view(GM)))).name)
    party.rolls(party.due[0].expr, 4)
    while waiting := [*prompts(party.runner.view(GM))]:
        party.play("dietrich", waiting[0].name)
    assert len(party.state.modifiers) == 1
    party.play("gm", "language", language="fr")
    (foe,) = party.world.people.keys() - {"dietrich"}
    party.play("gm", "dismiss", on=foe)
    assert not party.state.modifiers
