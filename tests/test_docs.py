import doctest
import re
from pathlib import Path

import pytest

from quarterdeck import Table, odds, roll
from quarterdeck.autopilot.solo import ending_of, find_adventure, play_out, set_up
from quarterdeck.dice.mistakes import NotationError
from quarterdeck.engine.game import find_game
from quarterdeck.engine.pack_files import read_pack

DOCS = Path(__file__).parents[1] / "docs"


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
    text = (DOCS / "adventures.md").read_text("utf-8").split("```yaml")[1].split("```")[0]
    (adventures,) = read_pack(find_game("7sea2"), text.encode(), "adventures.yaml").entries.values()
    assert list(adventures) == ["errand"]


def test_the_packs_page_builds_a_monster_and_an_adventure_that_plays(tmp_path):
    blocks = re.findall("```yaml\n(.*?)```", (DOCS / "packs.md").read_text("utf-8"), re.DOTALL)
    (file := tmp_path / "bog.yaml").write_text("".join(blocks), "utf-8")
    runner = Table("zenith", seed=1, packs=[file])._runner
    set_up(runner, find_adventure(runner.game, runner.content, "the-bog"))
    list(play_out(runner))
    assert ending_of(runner)
    assert any("Bog Bishop" in entry.text for entry in runner.whole_log("gm"))
