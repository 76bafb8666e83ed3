"""How many moves a table makes in a second, in memory and stored.

Each plays whole 7th Sea Risks for four Heroes, finding every prompt and taking its defaults.
"""

import tempfile
import time
from contextlib import closing
from pathlib import Path

from quarterdeck import Table
from quarterdeck.engine.menu import prompts
from quarterdeck.host.host import Host


def moves_a_second(runner, seconds=3.0):
    for hero in ("aleksy", "ennio", "roberto", "azucena"):
        runner.move("gm", "pick", {"hero": hero})
    made, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        waiting = prompts(runner.view("gm"))
        runner.move("gm", waiting[0].id if waiting else "risk.scene.gm", {})
        made += 1
    return made / elapsed


def main():
    print(f"In memory: {moves_a_second(Table('7sea2', seed=1)._runner):8,.0f} moves a second")
    with tempfile.TemporaryDirectory() as folder, closing(Host(Path(folder), "key")) as host:
        stored = host.table(host.create_table("7sea2", "Benchmark", {}).id).runner
        print(f"In SQLite: {moves_a_second(stored):8,.0f} moves a second")


if __name__ == "__main__":
    main()
