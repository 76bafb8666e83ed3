"""Every game is played in a pseudo-language, beside a twin in English."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from quarterdeck.autopilot.solo import ending_of, play_out, set_up
from quarterdeck.discord.bot_state import Draft
from quarterdeck.discord.forms import form_card
from quarterdeck.engine.adventures.progress import adventures_of
from quarterdeck.engine.characters.character_files import may_export, write_character
from quarterdeck.engine.content.pack_files import shipped_content
from quarterdeck.engine.core.game import installed_games
from quarterdeck.engine.core.offers import fill
from quarterdeck.engine.core.phrases import as_id, reworded
from quarterdeck.engine.core.serialization import dump
from quarterdeck.engine.mechanics.narration import Narrated
from quarterdeck.engine.runtime.api_models import offer_preview, table_view
from quarterdeck.engine.runtime.saving import dump_state, load_state
from quarterdeck.host.odds_service import OddsService
from quarterdeck.store.json_changes import changes_between
from quarterdeck.views.drafts import draft_of
from quarterdeck.views.regions import regions_of, render_part
from quarterdeck.views.screen import Screen
from tests.conformance.on_pages import sheets_and_panels
from tests.languages import pseudo
from tests.party import Party
from tests.random_play import Preparer, RandomPlayer

MOVES = 120
TABLES = {
    **{id: (id, {}) for id in installed_games()},
    "7sea2-core": ("7sea2", {"edition": "core"}),
}
ADVENTURES = [
    pytest.param(game.id, adventure, id=f"{game.id}-{id}")
    for game in installed_games().values()
    for id, adventure in adventures_of(game, shipped_content(game)).items()
]
_SHOWN = ("label", "hint", "reason", "withheld", "button", "summary", "against", "pool", "text")


class Reader:
    """Reads what a table shows, and keeps an example of each text that is in Latin letters."""

    def __init__(self, runner, odds_service):
        self.runner, self.odds_service = runner, odds_service
        self.names, self.skipped, self.lines_read = pseudo.proper_names(runner.game), {}, 0

    def read(self, where, *texts):
        for text in texts:
            if words := tuple(e for e in pseudo.latin_words(text) if e not in self.names):
                self.skipped.setdefault(words, f"{where}: {' '.join(text.split())[:160]}")

    def read_json(self, where, data):
        if isinstance(data, dict):
            self.read(where, *(data[key] for key in _SHOWN if isinstance(data.get(key), str)))
            data = [each for key, each in data.items() if key not in ("args", "defaults")]
        for each in data if isinstance(data, list) else ():
            self.read_json(where, each)

    def read_the_move(self, move, args):
        screen = Screen("t", move.view, self.odds_service)
        self.read_json(move.name, dump(offer_preview(move.view, move.id, args)))
        form = render_part("form", screen, draft=draft_of(move, args))
        self.read(move.name, *pseudo.texts_in(form))
        self.read("Discord", *form_card(screen, move, Draft("t", 1, move.id, args=args)).pages)

    def read_the_log(self):
        entries = self.runner.log("gm", limit=10**6, after=self.lines_read)
        self.read("log", *(text for each in entries for text in (each.text, each.story)))
        self.lines_read = self.runner.snapshot.logged

    def read_the_page(self, seat, *, whole):
        screen = Screen("t", self.runner.view(seat), self.odds_service)
        for name, html in regions_of(screen).items():
            self.read(name, *pseudo.texts_in(html))
        if whole:
            self.read("a panel", *pseudo.texts_in("".join(sheets_and_panels(screen))))
            view = table_view(self.runner, seat)
            for each in (*view.offers, *view.withheld):
                self.read_json(each.id, dump(each))

    def expect_that_nothing_skipped_translation(self):
        assert not self.skipped, "\n".join(self.skipped.values())


@pytest.fixture
def odds_service(monkeypatch):
    pseudo.install(monkeypatch)
    with closing(OddsService()) as service:
        yield service


def without_the_story(state):
    """Returns a state without what it quotes from the log, or from the GM's cards and recaps."""
    world, stage, backstage = state.world, state.scenery.stage, state.backstage
    if stage.card or as_id(stage.title) == "Previously":
        stage = replace(stage, title="", text="", next_title=None)
    effects = {id: replace(each, text="") for id, each in backstage.effects.items()}
    return replace(
        state,
        world=replace(world, recent=()) if isinstance(world, Narrated) else world,
        scenery=replace(state.scenery, stage=stage),
        backstage=replace(backstage, effects=effects),
    )


def expect_the_same_game(runner, twin):
    saved, in_english = (
        dump_state(e.game, without_the_story(e.snapshot.state)) for e in (runner, twin)
    )
    assert not [*changes_between(in_english, saved)]


def ids_on_offer(runner, seat):
    return {
        (offer.id, field.name if field else ""): {
            each.id for each in getattr(field, "options", getattr(field, "slots", ()))
        }
        for offer in table_view(runner, seat).offers
        for field in offer.fields or [None]
    }


def expect_the_same_files(runner, twin):
    for id in twin.snapshot.state.world.characters():
        if may_export(twin.view("gm"), id):
            with runner.speaking():
                written = write_character(runner.view("gm"), id)
            assert written == write_character(twin.view("gm"), id)


def expect_that_a_saved_game_follows_the_language(runner, twin):
    """The English twin is saved, and opened in the other language."""
    saved = dump_state(twin.game, without_the_story(twin.snapshot.state))
    with runner.speaking():
        opened = reworded(load_state(twin.game, json.loads(json.dumps(saved))))
    assert opened == without_the_story(runner.snapshot.state)


def new_runners(game, *players, seed=1, **options):
    runner, twin = (Party(game, *players, seed=seed, **options).runner for _ in range(2))
    pseudo.speak_it(runner)
    runner.snapshot = replace(runner.snapshot, name="Τραπέζι")
    return runner, twin


@pytest.mark.parametrize("seed", [1])
@pytest.mark.parametrize("table", TABLES)
def test_random_play_is_all_translated_and_goes_as_it_does_in_english(table, seed, odds_service):
    game, options = TABLES[table]
    runner, twin = new_runners(game, "Άννα", "Βεν", seed=seed, **options)
    player, reader = Preparer(runner, seed), Reader(runner, odds_service)
    reader.lines_read = runner.snapshot.logged
    for turn in range(MOVES):
        with runner.speaking():
            move, args = player.choose() if turn % 4 == 0 else RandomPlayer.choose(player)
            reader.read_the_move(move, args)
            fields = fill(move, args).fields
        player.make(move, args)
        # The twin keeps its own English for any text that was left as it was offered.
        left = {e.name for e in fields if e.kind == "text" and args.get(e.name) == e.default}
        # The name of a table's own Skill is its id, so the twin must have the same one.
        left = set() if move.name == "add-skill" else left
        twin.move(move.view.seat, move.id, {k: v for k, v in args.items() if k not in left})
        expect_the_same_game(runner, twin)
        with runner.speaking():
            reader.read_the_log()
            reader.read_the_page(("gm", "seat-1", "seat-2")[turn % 3], whole=turn % 10 == 0)
        if turn % 10 == 0:
            seat = ("gm", "seat-1", "seat-2")[turn % 3]
            assert ids_on_offer(runner, seat) == ids_on_offer(twin, seat)
            expect_that_a_saved_game_follows_the_language(runner, twin)
    expect_the_same_files(runner, twin)
    reader.expect_that_nothing_skipped_translation()


@pytest.mark.parametrize(("game", "adventure"), ADVENTURES)
def test_an_adventure_is_all_translated_and_ends_as_it_does_in_english(
    game, adventure, odds_service
):
    runner, twin = new_runners(game)
    reader = Reader(runner, odds_service)
    set_up(twin, adventure)
    twins_turns = play_out(twin)
    with runner.speaking():
        set_up(runner, adventure)
        for turn, _ in enumerate(play_out(runner)):
            with twin.speaking():
                next(twins_turns)
            if turn % 10 == 0:
                reader.read_the_page("gm", whole=False)
                expect_the_same_game(runner, twin)
        reader.read_the_log()
    assert not [*twins_turns]
    expect_the_same_files(runner, twin)
    expect_the_same_game(runner, twin)
    assert ending_of(runner).ending == ending_of(twin).ending
    reader.expect_that_nothing_skipped_translation()
