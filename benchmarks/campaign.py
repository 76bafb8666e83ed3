"""A move's time and a view's size in a long campaign, beside a new table's. Exits 1 past 1.5×.

Each move is stored in SQLite, and then six pages and the GM's API view are drawn, as a server
would draw them. The two tables take turns, so that a busy machine slows both alike.
"""

import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from quarterdeck.engine.core.log import PAGE
from quarterdeck.engine.core.scenery import PictureFile
from quarterdeck.engine.runtime.api_models import table_view, view_as_json
from quarterdeck.engine.runtime.menu import moves_for, prompts
from quarterdeck.host.host import Host
from quarterdeck.views.regions import regions_of
from quarterdeck.views.screen import Screen

PAGES, CARDS, CAST, ROUNDS, TARGET = 300, 200, 200, 30, 1.5
# Each game's answers to `pick`, a villain's numbers, and the move that calls for a roll.
GAMES = {
    "7sea2": ({}, {"kind": "villain"}, "risk"),
    "7sea1": ({}, {"kind": "villain"}, "call-for-roll"),
    "zenith": ({"how": "random"}, {"kind": "own"}, "call-for-test"),
    "cutlass": ({}, {}, "call-for-test"),
}


def newest(runner):
    return next(reversed(runner.snapshot.campaign.records))


def fill(runner, numbers, roll):
    """Everyone has a portrait, and every card but the last six has been played."""
    for n in range(CAST):
        portrait = runner.add_picture("gm", PictureFile(str(n).encode(), 4, 4))
        words = {"name": f"Person {n}", "line": "x " * 100, "notes": "secret " * 700}
        runner.move("gm", "write-person", words | numbers | {"portrait": portrait})
    for n, person in zip(range(CARDS), [*runner.snapshot.campaign.cast], strict=True):
        words = {"title": f"Card {n}", "text": "word " * 80, "secrets": "secret " * 100}
        # A foe at the table has a sheet, as at any table, so the card on stage has nobody on it.
        runner.move("gm", "write-card", words | {"cast": [] if n == CARDS - 7 else [person]})
        runner.move("gm", f"prepare-action.{(card := newest(runner))}", {"starts": roll})
        if n < CARDS - 6:
            runner.move("gm", f"play-card.{card}", {})
    for n in range(PAGES):
        text = f"[[Person {n % CAST}]] and [[Page {n // 2}]]. ".ljust(20_000, "x")
        runner.move("gm", "write-note", {"title": f"Page {n}", "text": text, "secret": n % 2 == 0})


class Measured:
    def __init__(self, host, game, *, long):
        pick, numbers, self.roll = GAMES[game]
        self.times = []
        self.runner = runner = host.table(host.create_table(game, "Benchmark", {}).id).runner
        self.screen = Screen("t", runner.tracked, host.table_odds)
        seats = [runner.join(f"Player {number}") for number in range(4)]
        if long:
            fill(runner, numbers, self.roll)
        # A view has the newest page of the log, so both tables are given a full one.
        for _ in range(PAGE):
            runner.move("gm", "say", {})
        # Sheets would make up most of a view, so its size is taken before anyone has one.
        self.sizes = [len(view_as_json(table_view(runner, seat))) for seat in ("gm", seats[0])]
        for seat in seats:
            runner.move(seat, "pick", pick)

    def move(self, offer):
        runner, start = self.runner, time.process_time()
        runner.move("gm", offer, {})
        for seat in (*runner.snapshot.seats, "screen"):
            with runner.tracked.showing(runner.view(seat)):
                regions_of(self.screen)
        view_as_json(table_view(runner, "gm"))
        self.times.append(time.process_time() - start)

    def play_a_roll(self):
        """The roll is undone afterwards, so that nobody is ever hurt enough to stop."""
        runner = self.runner
        first = runner.snapshot.revision
        self.move(next(e.id for e in moves_for(runner.view("gm")) if e.name == self.roll))
        while waiting := prompts(runner.view("gm")):
            self.move(waiting[0].id)
        made = sum(each.revision > first for each in runner.snapshot.checkpoints)
        runner.move("gm", "undo", {"moves": made})


def main():
    worst = 0
    with tempfile.TemporaryDirectory() as folder, closing(Host(Path(folder), "key")) as host:
        for game in GAMES:
            new, long = tables = [Measured(host, game, long=each) for each in (False, True)]
            for table in tables * ROUNDS:
                table.play_a_roll()
            figures = {
                "a move, ms": [1000 * median(each.times) for each in tables],
                "the GM's view, KB": [each.sizes[0] / 1000 for each in (new, long)],
                "a player's view, KB": [each.sizes[1] / 1000 for each in (new, long)],
            }
            for what, (small, large) in figures.items():
                print(
                    f"{game:8} {what:20} {small:6.1f} new, {large:6.1f} long: {large / small:.2f}×"
                )
                worst = max(worst, large / small)
    return worst > TARGET


if __name__ == "__main__":
    sys.exit(main())
