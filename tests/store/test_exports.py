import json
import random
from contextlib import closing

import pytest

from quarterdeck.dice.sources import SeededDice
from quarterdeck.engine.envelope import table_view
from quarterdeck.engine.game import installed_games
from quarterdeck.engine.pack_files import starter_pack
from quarterdeck.errors import BadInput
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


@pytest.mark.parametrize(
    ("swell", "limit"),
    [
        (lambda file: file["log"][0].update(text="x" * 5_000), "2,000 characters in a line"),
        (lambda file: file["notes"][0].update(text="x" * 20_001), "20,000 characters in a note"),
        (lambda file: file.update(notes=file["notes"] * 51), "50 notes from one seat"),
    ],
)
def test_a_file_gets_no_more_than_a_table_that_is_played(tmp_path, swell, limit):
    with closing(Host(tmp_path, "key", serving=False)) as host:
        table = host.table(host.create_table("zenith", "Ours", {}).id)
        table.move("gm", "say", {"text": "x" * 2_000})
        table.move("gm", "write-note", {"text": "x" * 20_000})
        file = write_export(table.whole())
        host.import_table(json.dumps(file).encode())
        swell(file)
        with pytest.raises(BadInput, match=limit):
            host.import_table(json.dumps(file).encode())


def _play(table, seed, moves):
    table.runner.dice = SeededDice(seed)
    player = RandomPlayer(table.runner, seed)
    for _ in range(moves):
        player.make(*player.choose())
