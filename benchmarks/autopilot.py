"""Forecasts beside a stored table, the autopilot beside simpler duelists, and whole adventures."""

import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from moves import moves_a_second

from quarterdeck import Table
from quarterdeck.autopilot.forecast import cores, forecast, new_workers, run_batch, scenario_of
from quarterdeck.autopilot.rehearsal import rehearse, stage
from quarterdeck.autopilot.solo import ending_of, find_adventure, play_out, set_up
from quarterdeck.dice.sources import SeededDice
from quarterdeck.engine.adventures.progress import adventures_of
from quarterdeck.engine.content.pack_files import shipped_content
from quarterdeck.engine.core.fields import Allocation, Number
from quarterdeck.engine.core.game import installed_games
from quarterdeck.engine.core.offers import fill
from quarterdeck.engine.core.tactics import Advice
from quarterdeck.engine.mechanics.hints import advice_on
from quarterdeck.games.seventh_sea_2.characters.sheet import Sheet
from quarterdeck.games.seventh_sea_2.duels.duel_beats import TakeDuelBeat
from quarterdeck.host.host import Host

SEEDS, MIRROR_DUELS = 50, 400


def duel():
    table = Table("7sea2")
    table.move("gm", "pick", {"hero": "ennio"})
    table.move("gm", "duel.scene.gm", {"strength": 6})
    return scenario_of(table._runner.game, table._runner.content, table._runner.snapshot)


def speed():
    with tempfile.TemporaryDirectory() as folder, closing(Host(Path(folder), "key")) as host:
        stored = moves_a_second(
            lambda: host.table(host.create_table("7sea2", "B", {}).id).runner, "duel"
        )
    start = time.perf_counter()
    alone = run_batch(duel(), 1, range(200)).moves / (time.perf_counter() - start)
    print(f"Moves a second: {stored:,.0f} stored, and {alone:,.0f} forecast on one core")
    with new_workers(cores()) as workers:
        start = time.perf_counter()
        for so_far in forecast(duel(), 10_000, 1, workers, 2 * cores()):
            if so_far.runs in (1_000, 10_000):
                seconds = time.perf_counter() - start
                held = workers.submit(sys.getallocatedblocks).result()
                print(f"{so_far.runs:,} duels: {seconds:.1f} s. A worker holds {held:,} blocks")
    rate = so_far.moves / seconds
    print(f"On {cores()} cores: {rate:,.0f} moves a second, {rate / stored:.1f}× stored")
    return rate >= 10 * stored


def at_random(move, chance):
    maneuvers = [each.id for each in fill(move, {}).fields[0].options if not each.withheld]
    args = {"maneuver": chance.choice(maneuvers)}
    for field in fill(move, args).fields[1:]:
        if isinstance(field, Number):
            args[field.name] = chance.randint(field.low, field.high)
        elif isinstance(field, Allocation):
            slot = chance.choice(field.slots)
            args[field.name] = {slot.id: chance.randint(1, min(slot.most, move.hand.left))}
    return args


def biggest_slash(move, chance):
    """A Beat's defaults are a Slash with every Raise."""
    return {}


def itself(move, chance):
    """The control, which should win about half."""
    return advice_on(move).args


def mirror_duel(rival, seed):
    """Ennio against his double. They differ only in choosing Maneuvers, and take turns to lead."""
    table = Table("7sea2")
    runner = table._runner
    sheets = runner.content.all(Sheet)
    double = replace(sheets["ennio"], id="double", name="Double")
    runner.content = type(runner.content)(runner.content.packs)
    runner.content.all(Sheet)["double"] = double
    order = ("ennio", "double")[:: 1 if seed % 2 else -1]
    for hero in order:
        table.move("gm", "pick", {"hero": hero})
    table.move("gm", "duel.scene.gm", {"hero": order[0], "foe": order[1]})
    chance = random.Random(seed)

    def policy(move):
        theirs = isinstance(move, TakeDuelBeat) and move.actor == "double"
        return Advice(move, rival(move, chance)) if theirs else advice_on(move)

    staged = stage(runner.game, runner.snapshot)
    won = rehearse(runner.game, runner.content, staged, SeededDice(seed), policy=policy).won
    return won is not None and won == (order[0] == "ennio")


def strength():
    met = True
    for rival, target in ((at_random, 0.85), (biggest_slash, 0.55), (itself, 0.4)):
        share = sum(mirror_duel(rival, seed) for seed in range(MIRROR_DUELS)) / MIRROR_DUELS
        print(f"Mirror duels won against {rival.__name__}: {share:.1%}")
        met &= share >= target
    return met


def ending(game, adventure, seed):
    runner = Table(game, seed=seed)._runner
    set_up(runner, find_adventure(runner.game, runner.content, adventure))
    for _ in play_out(runner):
        pass
    story = ending_of(runner)
    if not any(each.playable for each in runner.snapshot.state.world.characters().values()):
        return story.ending if story else "everyone died"
    return story.ending if story else f"none, on seed {seed}"


def endings():
    met = True
    with new_workers(cores()) as workers:
        for game in installed_games().values():
            for id in adventures_of(game, shipped_content(game)):
                found = Counter(workers.map(ending, [game.id] * SEEDS, [id] * SEEDS, range(SEEDS)))
                print(f"{id}: {dict(found)}", flush=True)
                met &= not any(name.startswith("none") for name in found)
    return met


if __name__ == "__main__":
    parts = {"speed": speed, "strength": strength, "endings": endings}
    results = [parts[name]() for name in sys.argv[1:] or parts]
    sys.exit(not all(results))
