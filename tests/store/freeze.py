"""Keeps today's formats for later releases to open: `python -m tests.store.freeze NAME`.

Run it when a format changes. It writes a database with a table of every game, each in the middle
of a procedure, and an export of each. What is in released/ is never edited or removed.
"""

import gzip
import json
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from quarterdeck.dice.sources import SeededDice
from quarterdeck.engine.menu import prompts
from quarterdeck.host.host import Host
from quarterdeck.store.database import FILE
from quarterdeck.store.export import write_export
from tests.random_play import RandomPlayer

RELEASED = Path(__file__).parent / "released"


def freeze(folder):
    folder.mkdir(parents=True)
    with TemporaryDirectory() as data:
        with closing(Host(Path(data), "key", dice=SeededDice(1), clock=lambda: 0.0)) as host:
            tables = {game: _played(host, game, folder) for game in host.games}
        _keep(folder / f"{FILE}.gz", (Path(data) / FILE).read_bytes())
    (folder / "tables.json").write_text(json.dumps(tables, indent=2) + "\n")


def _played(host, game, folder):
    made = host.create_table(game, f"Książę's {game}", {})
    ana = host.gate.join(host.table(made.id), made.invite, "Ana")
    table = host.table(made.id)
    player = RandomPlayer(table.runner, 4)
    player.play(60)
    while not any(m.piece and not m.procedure.aside for m in prompts(table.runner.view("gm"))):
        player.play(1)
    _keep(folder / f"{game}.json.gz", json.dumps(write_export(table.whole())).encode())
    return {"id": made.id, "gm": made.token, "invite": made.invite, ana.seat: ana.token}


def _keep(path, content):
    path.write_bytes(gzip.compress(content, mtime=0))


if __name__ == "__main__":
    freeze(RELEASED / sys.argv[1])
