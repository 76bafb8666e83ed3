"""The `forecast` command, which estimates how the fight in an exported table will go."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress

from quarterdeck.autopilot.forecast import (
    Forecast,
    Lineup,
    cores,
    first_look,
    forecast,
    new_workers,
    scenario_of,
)
from quarterdeck.engine.core.game import installed_games
from quarterdeck.store.export_archive import open_export
from quarterdeck.store.importing import read_current_state
from quarterdeck.words import counted, listed, percent
from .tables import opened_export


def print_forecast(file: Path, runs: int, seed: int, count: int | None, *, as_json: bool) -> None:
    with opened_export(file) as copy, open_export(copy) as export:
        game, content, table = read_current_state(export.table_file, installed_games(), 0.0)
    scenario, count = scenario_of(game, content, table), count or cores()
    found = first = first_look(content, scenario, runs, seed)
    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    # Ctrl-C stops it early, and still reports on the fights that were played.
    with new_workers(count) as workers, bar, suppress(KeyboardInterrupt):
        task = bar.add_task(_headline(first), total=runs, completed=first.runs)
        for found in forecast(scenario, runs, seed, workers, 2 * count, first):
            bar.update(task, completed=found.runs, description=_headline(found))
    if as_json:
        print(json.dumps(_as_data(found, scenario.lineup)))
        return
    print(f"{_headline(found)}, over {counted(found.runs, 'fight')}.")
    harm = f"{found.mean(found.harm):.1f} {scenario.lineup.harm_unit}"
    print(f"On average: {found.mean(found.rounds):.1f} rounds, and {harm}.")
    if undecided := found.runs - found.wins - found.losses:
        print(f"Neither side wins {percent(found.share(undecided))} of the time.")
    for each in scenario.lineup.party:
        falls = found.fallen[each.id]
        low, high = map(percent, found.interval_of(falls))
        print(f"{each.name}: {percent(found.share(falls))} to fall ({low} to {high}).")
    for each in scenario.lineup.underplayed:
        print(f"Left out for {each.name}: {listed(each.left_out)}.")


def _headline(found: Forecast) -> str:
    low, high = map(percent, found.interval)
    return f"{percent(found.chance)} to win ({low} to {high})"


def _as_data(found: Forecast, lineup: Lineup) -> dict[str, Any]:
    return {
        "runs": found.runs,
        "wins": found.wins,
        "losses": found.losses,
        "chance": found.chance,
        "interval": found.interval,
        "rounds": dict(sorted(found.rounds.items())),
        "harm": dict(sorted(found.harm.items())),
        "harm_unit": lineup.harm_unit,
        "party": [
            {
                "id": each.id,
                "name": each.name,
                "chance_to_fall": found.share(found.fallen[each.id]),
                "interval": found.interval_of(found.fallen[each.id]),
            }
            for each in lineup.party
        ],
        "left_out": [
            {"id": each.id, "name": each.name, "unused": each.left_out}
            for each in lineup.underplayed
        ],
    }
