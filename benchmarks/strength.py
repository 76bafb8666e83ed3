"""Today's autopilot beside the last release's, with the same characters in the same seeded fights.

Two things besides the autopilot could move a win rate, and each is held still. The foes follow one
script in both versions, so that they are no cleverer today. And as a control, the party follows
that script too: any change in those fights comes from the rules, and not from the autopilot.
"""

import json
import os
import resource
import subprocess
import sys
from math import hypot, sqrt
from pathlib import Path

from servers import environment_of

RUNS, CONTROL_RUNS = 100, 30
# For a 95% interval.
Z = 1.96


def results(interpreter):
    command = [interpreter, Path(__file__).with_name("fights.py"), str(RUNS), str(CONTROL_RUNS)]
    return json.loads(subprocess.check_output(command, env=environment_of(interpreter)))


def wilson(wins):
    """Return a win rate, and the two ends of its interval."""
    n, p = len(wins), sum(wins) / len(wins)
    centre, margin = p + Z**2 / (2 * n), Z * sqrt(p * (1 - p) / n + Z**2 / (4 * n**2))
    return p, (centre - margin) / (1 + Z**2 / n), (centre + margin) / (1 + Z**2 / n)


def gain(before, after):
    """Return the change in a win rate, and the two ends of Newcombe's interval for it."""
    (p, p_low, p_high), (q, q_low, q_high) = wilson(before), wilson(after)
    return q - p, q - p - hypot(q - q_low, p_high - p), q - p + hypot(q_high - q, p - p_low)


def main():
    release, today = results(os.environ["RELEASE_PYTHON"]), results(sys.executable)
    is_met = True
    for fight in today:
        before, after = release[fight]["autopilot"], today[fight]["autopilot"]
        change, low, high = (round(100 * each) for each in gain(before, after))
        was, now = release[fight]["script"], today[fight]["script"]
        same = sum(one == other for one, other in zip(was, now, strict=True))
        print(
            f"{fight:14} {sum(before):3} → {sum(after):3} wins of {RUNS}: "
            f"{change:+} points ({low:+} to {high:+}). "
            f"Control: {sum(was)} → {sum(now)} of {CONTROL_RUNS}, and {same} end the same way"
        )
        is_met &= gain(before, after)[1] > max(0, gain(was, now)[0])
    print(f"{resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime:.0f} s of CPU")
    sys.exit(not is_met)


if __name__ == "__main__":
    main()
