"""Dice and odds, beside icepool, d20 and a plain search. Exits 1 if a target is missed.

"Cold" is a fresh process with the library already imported. Each figure is the best of a few runs.
"""

import json
import os
import random
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

from quarterdeck import best_raises

OURS, PEERS = sys.executable, os.environ["PEERS_PYTHON"]
POOLS = "[(n, k) for n in range(1, 11) for k in range(1, n + 1)]"
MODES = {
    "target 10": (10, False),
    "target 15": (15, False),
    "double": (10, True),
    "target 15, double": (15, True),
}
# Twelve explosions leave less than 1e-12, as our cut does. Keeping every die is a plain sum,
# which icepool does far faster through @ than through a pool.
ICEPOOL = """
import icepool
from icepool import d6, d10
def keep(n, k):
    die = d10.explode(depth=12)
    return n @ die if n == k else die.highest(n, k)
def chances(die):
    return {total: count / die.denominator() for total, count in die.items()}
"""
QUARTERDECK = """
from quarterdeck import odds, roll
from quarterdeck.dice.parser import parse
parse("0")
def chances(result):
    return result.distribution
"""
missed = []


def cold(python, setup, work, runs=3):
    """Seconds taken, and the distributions that `work` lists."""
    script = f"""{setup}
import json, time
start = time.perf_counter()
results = {work}
print(json.dumps([time.perf_counter() - start, [chances(each) for each in results]]))"""
    outputs = (json.loads(subprocess.check_output([python, "-c", script])) for _ in range(runs))
    return min(outputs, key=lambda output: output[0])


def timed(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def report(what, ours, peer, theirs, target):
    met = theirs / ours >= target
    missed.extend([what] * (not met))
    times = f"{ours * 1000:9.3f} ms  {peer:12} {theirs * 1000:10.3f} ms"
    print(f"{what:44}{times} {theirs / ours:7.1f}x (target {target}x){'' if met else ' MISSED'}")


def compare_odds(what, our_work, their_work, target, runs=3):
    ours, our_results = cold(OURS, QUARTERDECK, our_work)
    theirs, their_results = cold(PEERS, ICEPOOL, their_work, runs)
    report(what, ours, "icepool", theirs, target)
    pairs = zip(our_results, their_results, strict=True)
    gap = max(abs(a.get(total, 0) - b.get(total, 0)) for a, b in pairs for total in a | b)
    print(f"  the largest difference in any probability is {gap:.1e}")
    missed.extend([f"{what}: agreement"] * (gap > 1e-9))


def odds_beside_icepool():
    ours, theirs = f"[odds(f'{{n}}k{{k}}') for n, k in {POOLS}]", f"[keep(*p) for p in {POOLS}]"
    compare_odds("55 Roll and Keep pools, cold", ours, theirs, 50, runs=1)
    for expr, work in (
        ("4d6kh3", "d6.highest(4, 3)"),
        ("20d10kh5", "d10.highest(20, 5)"),
        ("100d6", "100 @ d6"),
    ):
        compare_odds(f"{expr}, cold", f"[odds('{expr}')]", f"[{work}]", 1, runs=5)
    ours = cold(OURS, QUARTERDECK, "[odds('raises(15)')]")[0]
    for way, work in (("a pool", "d10.explode(depth=12).pool(10).sum()"), ("@", "keep(10, 10)")):
        theirs = cold(PEERS, ICEPOOL, f"[{work}]")[0]
        report(f"raises(15) beside 10k10 through {way}, cold", ours, "icepool", theirs, 1)


def rolling_beside_d20():
    def per_roll(python, library):
        script = f"""import timeit; from {library} import roll
print(min(timeit.repeat(lambda: roll("4d6kh3+2").total, number=5000, repeat=5)) / 5000)"""
        return float(subprocess.check_output([python, "-c", script]))

    report('roll("4d6kh3+2")', per_roll(OURS, "quarterdeck"), "d20", per_roll(PEERS, "d20"), 2)
    command = [Path(OURS).with_name("quarterdeck"), "roll", "4d6kh3+2"]
    one_liner = [PEERS, "-c", "import d20; print(d20.roll('4d6kh3+2'))"]
    runs = [[timed(subprocess.check_output, c) for c in (command, one_liner)] for _ in range(20)]
    ours, theirs = map(min, zip(*runs, strict=True))
    report("the roll command, start to end", ours, "d20", theirs, 1)


def plain_search(faces, target, double):
    """The most Raises, by trying each distinct die next and remembering what was seen."""

    @cache
    def best(dice, open_set):
        most = 0
        for at, die in enumerate(dice):
            if at and die == dice[at - 1]:
                continue
            rest, total = dice[:at] + dice[at + 1 :], open_set + die
            if total < target + 5 * double:
                most = max(most, best(rest, total))
            if total >= target:
                most = max(most, 1 + (double and total >= target + 5) + best(rest, 0))
        return most

    return best(tuple(sorted(faces)), 0)


def raises_beside_a_plain_search():
    dice = random.Random(1)
    for mode, (target, double) in MODES.items():
        ours = theirs = 0.0
        rolls = [dice.choices(range(1, 11), k=20) for _ in range(5)]
        for faces in rolls:
            start = time.perf_counter()
            found = best_raises(faces, target=target, double=double).raises
            middle = time.perf_counter()
            assert plain_search(faces, target, double) == found
            ours, theirs = ours + middle - start, theirs + time.perf_counter() - middle
        report(f"best_raises, 20 dice, {mode}", ours / 5, "plain search", theirs / 5, 10)


def slowest_forty_dice(seconds=8):
    """Climbs toward slow rolls, by changing a few dice and keeping the change if it hurts."""
    dice = random.Random(1)

    def cost(faces, target, double):
        return timed(lambda: best_raises(faces, target=target, double=double)), target, faces

    for mode, (fixed, double) in {
        **MODES,
        "any target": (0, False),
        "any, double": (0, True),
    }.items():
        worst, stop = (0, 0, []), time.perf_counter() + seconds
        while time.perf_counter() < stop:
            weights = [dice.random() ** 4 for _ in range(10)]
            here = cost(
                dice.choices(range(1, 11), weights, k=40), fixed or dice.randint(1, 60), double
            )
            for _ in range(80 if here[0] > worst[0] / 8 else 0):
                kept = dice.sample(here[2], 40 - dice.randint(1, 3))
                faces = kept + dice.choices(range(1, 11), k=40 - len(kept))
                here = max(here, cost(faces, here[1], double))
            worst = max(worst, here)
        counts = [worst[2].count(face) for face in range(1, 11)]
        print(f"slowest 40 dice, {mode:27}{worst[0] * 1000:9.1f} ms  target {worst[1]}, {counts}")
        missed.extend([f"40 dice, {mode}"] * (worst[0] >= 1))


if __name__ == "__main__":
    odds_beside_icepool()
    rolling_beside_d20()
    raises_beside_a_plain_search()
    slowest_forty_dice()
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)
