"""The docs' examples run, and their links lead somewhere."""

import doctest
import re
import shlex
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest

from quarterdeck import Table, odds, roll
from quarterdeck.autopilot.solo import ending_of, find_adventure, play_out, set_up
from quarterdeck.dice.mistakes import NotationError
from quarterdeck.engine.content.pack_files import read_pack
from quarterdeck.engine.core.game import find_game, installed_games
from quarterdeck.host.odds_service import OddsService
from quarterdeck.views.regions import render_part
from quarterdeck.views.screen import Screen
from tests.cli.test_commands import run
from tests.party import Party
from tests.random_play import RandomPlayer

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = sorted((*ROOT.glob("*.md"), *DOCS.glob("*.md")))


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def test_the_library_page_runs():
    failed, attempted = doctest.testfile(str(DOCS / "library.md"), False, encoding="utf-8")
    assert (failed, attempted > 10) == (0, True)


def first_column(heading):
    table = (DOCS / "dice.md").read_text("utf-8").split(f"| {heading} |")[1].split("\n\n")[0]
    return [
        code for row in table.splitlines()[2:] for code in re.findall("`(.+?)`", row.split("|")[1])
    ]


@pytest.mark.parametrize("expr", first_column("Write"))
def test_each_form_of_notation_rolls_a_total_that_has_odds(expr):
    assert roll(expr, seed=1).total in odds(expr).distribution


@pytest.mark.parametrize("expr", first_column("Refused"))
def test_each_refused_form_is_refused(expr):
    with pytest.raises(NotationError, match="different ways"):
        roll(expr)


@pytest.mark.parametrize(
    "expr",
    ["raises(25, explode)", "raises(14, target=15, reroll)", "raises(12, double, explode, reroll)"],
)
def test_odds_are_exact_as_far_as_the_page_says(expr):
    assert odds(expr).exact


def test_the_example_adventure_loads():
    (text,) = blocks(DOCS / "adventures.md", "yaml")
    (adventures,) = read_pack(find_game("7sea2"), text.encode(), "errand.yaml").entries.values()
    assert list(adventures) == ["errand"]


def test_the_packs_page_builds_a_monster_and_an_adventure_that_plays(tmp_path):
    (file := tmp_path / "bog.yaml").write_text("".join(blocks(DOCS / "packs.md", "yaml")), "utf-8")
    (table := tmp_path / "cargo.csv").write_text(*blocks(DOCS / "tables.md", "text"))
    runner = Table("zenith", seed=1, packs=[file, table])._runner
    set_up(runner, find_adventure(runner.game, runner.content, "the-bog"))
    list(play_out(runner))
    assert ending_of(runner)
    assert any("Bog Bishop" in entry.text for entry in runner.whole_log("gm"))


def test_the_game_in_architecture_plays(tmp_path, monkeypatch):
    (tmp_path / "dares").mkdir()
    source = "\n\n".join(blocks(ROOT / "ARCHITECTURE.md", "python"))
    (tmp_path / "dares" / "__init__.py").write_text(source, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "dares", raising=False)
    party = Party(import_module("dares").GAME, "ana")
    party.play("ana", "take")
    party.play("gm", "dare")
    with closing(OddsService()) as odds_service:
        screen = Screen("t", party.runner.view(party.seat("ana")), odds_service)
        assert "42% for 8 or more" in render_part("scene", screen, claims={})
    party.play("ana", "wager", stake=2, dice=[4, 4])
    assert party.log()[-1] == "Anne rolls 8, and has 5 gold."
    RandomPlayer(party.runner, 1).play(100)


COMMANDS = {
    line.partition(" #")[0].strip()
    for page in PAGES
    for block in blocks(page, "sh")
    for line in block.splitlines()
    if line.strip().startswith("quarterdeck ")
}


@pytest.mark.parametrize("line", sorted(COMMANDS))
def test_each_command_runs_or_at_least_has_those_flags(line):
    _, verb, *rest = shlex.split(line)
    needs_a_person_or_file = (
        verb in ("serve", "discord", "play", "forecast") and "--auto" not in rest
    )
    done = run(verb, *rest, *["--help"] * needs_a_person_or_file)
    assert (done.returncode, bool(done.stdout)) == (0, True), done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall("^#+ (.+)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


@pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())
def test_each_games_rule_index_names_the_file_that_holds_each_rule(game):
    index = (DOCS / f"{game.id}.md").read_text("utf-8").partition("\n## Rule index\n")[2]
    lines = (line for line in index.splitlines() if line.startswith("| "))
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]
    rows = [row for row in rows if row[0] != "Section"]
    assert len(rows) > 15
    for section, here, files in rows:
        assert here.startswith(("Runs", "Reminder", "Left out")), section
        links = re.findall(r"\[`(.+?)`\]\((.+?)\)", files)
        assert links or here.startswith("Left out"), section
        for name, path in links:
            assert (DOCS / path).exists() and path.rstrip("/").endswith(name.rstrip("/")), section
