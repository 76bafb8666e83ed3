import json
import random
from contextlib import closing

import pytest

from quarterdeck.dice.sources import SeededDice
from quarterdeck.engine.envelope import table_view
from quarterdeck.engine.game import installed_games
from quarterdeck.engine.pack_files import starter_pack
from quarterdeck.host.cargo import add_pack
from quarterdeck.host.host import Host
from quarterdeck.store.export import write_export
from tests.random_play import RandomPlayer


@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)
def test_a_table_exported_at_random_points_plays_on_exactly_as_the_original(
    game, database, tmp_path
):
    stops, mid_procedure = random.Random(7), 0
    with closing(
        Host(tmp_path, "key", database=database, clock=lambda: 0.0, serving=False)
    ) as host:
        table = host.table(host.create_table(game.id, "Ours", {}).id)
        add_pack(table, starter_pack(game).encode(), "starter.yaml")
        table.join("Ana")
        for stop in range(5):
            _play(table, stop, stops.randint(5, 30))
            mid_procedure += bool(table.runner.table.state.procedures)
            file = write_export(table.whole())
            copy = host.table(host.import_table(json.dumps(file).encode()).id)
            assert write_export(copy.whole()) == file
            for each in (table, copy):
                _play(each, stop + 100, 6)
            for seat in table.runner.table.seats:
                assert table_view(copy.runner, seat) == table_view(table.runner, seat)
    assert mid_procedure


def _play(table, seed, moves):
    table.runner.dice = SeededDice(seed)
    player = RandomPlayer(table.runner, seed)
    for _ in range(moves):
        player.make(*player.choose())
