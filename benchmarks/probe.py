"""Times the library in whichever version of Quarterdeck runs this file, and prints the result."""

import itertools
import statistics
import sys
import time

from quarterdeck import Table
from quarterdeck.autopilot.forecast import run_batch, scenario_of

OPENERS = {"7sea2": "brute-fight", "7sea1": "fight", "cutlass": "outmatched", "zenith": "encounter"}


def offers(game):
    """Milliseconds to list a seat's offers, where six seats do so after every move, and again."""
    spent = []
    for seed in range(5):
        table = Table(game, seed=seed)
        for number in range(5):
            table.move(table.join(f"Player {number}"), "pick")
        for _ in range(30):
            for _ in range(2):
                start = time.process_time()
                offered = {seat: table.offers(seat) for seat in table.seats}
                spent.append((time.process_time() - start) / len(offered))
            table.move(*next_move(game, offered))
    # The first table pays for whatever is built once.
    return [1000 * statistics.mean(spent[first::2]) for first in (60, 61)]


def next_move(game, offered):
    every = [(seat, offer) for seat in offered for offer in offered[seat] if not offer["proxy"]]
    prompts = (each for each in every if each[1]["place"] == "prompt")
    named = (
        each
        for name in ("fight", OPENERS[game], "roll")
        for each in every
        if each[1]["move"] == name
    )
    seat, offer = next(itertools.chain(prompts, named))
    return seat, offer["id"]


def duel():
    """Play 25 duels between Ennio and a Villain of Strength 6 for each line that is read.

    Print the processor seconds that each batch took. The line gives the first duel's number.
    """
    table = Table("7sea2")
    table.move("gm", "pick", {"hero": "ennio"})
    table.move("gm", "duel.scene.gm", {"strength": 6})
    runner = table._runner
    # The release calls its snapshot `table`.
    snapshot = runner.snapshot if hasattr(runner, "snapshot") else runner.table
    scenario = scenario_of(runner.game, runner.content, snapshot)
    for first in map(int, sys.stdin):
        start = time.process_time()
        run_batch(scenario, 1, range(first, first + 25))
        print(time.process_time() - start, flush=True)


if __name__ == "__main__":
    if sys.argv[1] == "duel":
        duel()
    else:
        print(offers(*sys.argv[2:]))
