"""The shape of the source, where import-linter can't check it."""

from graphlib import TopologicalSorter
from importlib.resources import files

import grimp
import pytest

from quarterdeck.engine.core.game import installed_games

SHARED_SHAPE = {
    *("world.py", "options.py", "adventures.py"),
    *("characters", "rolls", "combat", "gm", "content", "templates"),
}


def test_no_modules_import_each_other_in_a_circle_even_for_types():
    graph = grimp.build_graph("quarterdeck", cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    # A circle raises CycleError, which names its modules.
    assert set(TopologicalSorter(imports).static_order()) == graph.modules


@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)
def test_every_game_has_the_same_folders(game):
    names = {each.name for each in files(game.package).iterdir()}
    assert names >= SHARED_SHAPE
    assert names & {"tactics.py", "tactics"}
