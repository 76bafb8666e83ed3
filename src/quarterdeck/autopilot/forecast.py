"""Forecasts a fight by simulating it many times in worker processes, and adding up the results."""

import gc
import json
import multiprocessing
import os
import signal
import threading
import time
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import sqrt
from typing import Any

from quarterdeck.dice.sources import SeededDice
from quarterdeck.engine.campaign.ready_actions import StartAction
from quarterdeck.engine.content.packs import check_pack
from quarterdeck.engine.core.content import Content
from quarterdeck.engine.core.fields import Args
from quarterdeck.engine.core.game import Game, find_game
from quarterdeck.engine.core.moves import Move
from quarterdeck.engine.core.offers import checked
from quarterdeck.engine.core.seats import GM, Seat
from quarterdeck.engine.core.snapshot import Snapshot
from quarterdeck.engine.core.tactics import Advice
from quarterdeck.engine.core.view import View
from quarterdeck.engine.runtime.menu import find_move
from quarterdeck.engine.runtime.saving import dump_state, load_state
from quarterdeck.errors import BadInput
from quarterdeck.language import term
from quarterdeck.words import _, quoted
from .rehearsal import NO_HARM, Order, Routines, Run, harm_in, opened, rehearse, stage, whole_table

MOST_RUNS = 100_000
# A batch holds about this many moves, so that long fights report as often as short ones.
_MOVES_A_BATCH, _LARGEST_BATCH = 1_000, 25
# The most fights in a first look, and its seconds: once it has a result, and while it has none.
_FIRST_RUNS, _FIRST_LOOK, _LONGEST_LOOK = 20, 0.5, 2.0
# For a 95% interval.
_Z = 1.96


@dataclass(frozen=True)
class Forecast:
    """The results of many runs, kept as counts so that its size doesn't grow with the runs."""

    runs: int = 0
    wins: int = 0
    losses: int = 0
    moves: int = 0
    rounds: Counter[int] = field(default_factory=Counter)
    harm: Counter[int] = field(default_factory=Counter)
    # The number of runs in which each of the party fell, by id.
    fallen: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, results: Iterable[Run]) -> "Forecast":
        runs = list(results)
        return cls(
            len(runs),
            sum(run.won is True for run in runs),
            sum(run.won is False for run in runs),
            sum(run.moves for run in runs),
            Counter(run.rounds for run in runs),
            Counter(run.harm for run in runs),
            Counter(id for run in runs for id in run.fallen),
        )

    def __add__(self, other: "Forecast") -> "Forecast":
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Forecast(*(ours + theirs for ours, theirs in pairs))

    @property
    def chance(self) -> float:
        return self.share(self.wins)

    @property
    def interval(self) -> tuple[float, float]:
        return self.interval_of(self.wins)

    def share(self, times: int) -> float:
        return times / self.runs if self.runs else 0.0

    def interval_of(self, times: int) -> tuple[float, float]:
        """Return the 95% Wilson score interval for a chance. It is reliable near 0 and 1."""
        if not self.runs:
            return 0.0, 1.0
        n, p = self.runs, self.share(times)
        centre, scale = p + _Z**2 / (2 * n), 1 + _Z**2 / n
        margin = _Z * sqrt(p * (1 - p) / n + _Z**2 / (4 * n**2))
        return max(0.0, (centre - margin) / scale), min(1.0, (centre + margin) / scale)

    def mean(self, counts: Counter[int]) -> float:
        return sum(value * times for value, times in counts.items()) / max(1, self.runs)


@dataclass(frozen=True)
class Fighter:
    id: str
    name: str
    # The names of what they have that the autopilot can't use.
    left_out: tuple[str, ...] = ()


@dataclass(frozen=True)
class Lineup:
    """Who is in a fight, and the unit that its harm is counted in. Only the GM may see it."""

    party: tuple[Fighter, ...] = ()
    foes: tuple[Fighter, ...] = ()
    harm_unit: str = NO_HARM.unit
    rounds: str = ""

    @property
    def underplayed(self) -> list[Fighter]:
        return [each for each in (*self.party, *self.foes) if each.left_out]


@dataclass(frozen=True)
class Scenario:
    """A fight to simulate, serialised as text so that it can be sent to a worker process."""

    game: str
    packs: tuple[str, ...]
    state: str
    revision: int
    opener: str
    lineup: Lineup


def scenario_of(
    game: Game[Any],
    content: Content,
    table: Snapshot[Any],
    opener: Order | None = None,
) -> Scenario:
    """Build a scenario, validating it here so that a mistake is refused before any worker runs."""
    if opener and is_ready_action(opener):
        table, opener = _as_prepared(View(game, content, table, GM, 0.0), table, opener[0])
    staged = stage(game, table)
    if opener:
        staged = replace(staged, state=replace(staged.state, procedures={}))
        move = find_move(View(game, content, staged, GM, 0.0), opener[0])
        if move.name not in game.tactics.openers:
            raise BadInput(_("{move} begins no fight.", move=quoted(move.label())))
        checked(move, opener[1])
    elif not staged.state.procedures:
        raise BadInput(_("No fight is under way. Begin one, and then ask how it will go."))
    packs = tuple(pack.source for pack in content.packs)
    state = json.dumps(dump_state(game, staged.state))
    lineup = _lineup(game, content, staged, opener)
    return Scenario(game.id, packs, state, table.revision, json.dumps(opener), lineup)


def is_ready_action(opener: Order) -> bool:
    return opener[0].startswith(f"{StartAction.name}.")


def _lineup(
    game: Game[Any], content: Content, table: Snapshot[Any], opener: Order | None
) -> Lineup:
    play = opened(game, content, table, SeededDice(0), opener)
    everyone = play.world.characters()
    ids = [id for id in dict.fromkeys(game.tactics.fighters(play)) if id in everyone]
    unused = dict.fromkeys(game.tactics.left_out(play, ids))

    def fighter(id: str) -> Fighter:
        return Fighter(
            id, play.name_of(id), tuple(term(name) for owner, name in unused if owner == id)
        )

    heroes_first = sorted(play.party, key=lambda id: not everyone[id].playable)
    foes = (id for id in ids if id not in play.party)
    unit = term(harm_in(play).unit)
    party = tuple(map(fighter, heroes_first))
    return Lineup(party, tuple(map(fighter, foes)), unit, str(game.tactics.rounds))


def _as_prepared(view: View[Any], table: Snapshot[Any], offer: str) -> tuple[Snapshot[Any], Order]:
    """Return the table with a ready action's foes on it, and the ordinary move that starts it."""
    move = find_move(view, offer)
    assert isinstance(move, StartAction) and move.starter
    return replace(table, state=move.table.state), (move.starter.id, move.answers(Args()))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def new_workers(count: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _init_worker)


def forecast(
    scenario: Scenario,
    runs: int,
    seed: int,
    workers: Executor,
    ahead: int,
    so_far: Forecast | None = None,
) -> Iterator[Forecast]:
    """Yield the running total after each batch. Run N has the same dice on any worker."""
    total, waiting = so_far or Forecast(), deque[Future[Forecast]]()
    start = total.runs
    try:
        while True:
            size = 1 + _MOVES_A_BATCH * total.runs // max(1, total.moves)
            size = min(size, _LARGEST_BATCH, max(1, (runs - total.runs) // ahead))
            while start < runs and len(waiting) < ahead:
                numbers = range(start, start := min(runs, start + size))
                waiting.append(workers.submit(run_batch, scenario, seed, numbers))
            if not waiting:
                return
            total += waiting.popleft().result()
            yield total
    finally:
        for batch in waiting:
            batch.cancel()


def first_look(content: Content, scenario: Scenario, runs: int, seed: int) -> Forecast:
    """Play a forecast's first few runs in this process, since workers take seconds to start."""
    game, table, opener = *_unpacked(scenario), json.loads(scenario.opener)
    began, results = time.monotonic(), list[Run]()

    def hurried(prompt: Move[Any]) -> Advice:
        if time.monotonic() - began > (_FIRST_LOOK if results else _LONGEST_LOOK):
            raise TimeoutError
        return policy(prompt)

    with suppress(TimeoutError):
        for run in range(min(runs, _FIRST_RUNS)):
            policy, dice = whole_table(), _dice(seed, run)
            results.append(rehearse(game, content, table, dice, opener, hurried))
    return Forecast.of(results)


def run_batch(scenario: Scenario, seed: int, numbers: range) -> Forecast:
    game, table, opener = *_kept_unpacked(scenario), json.loads(scenario.opener)
    content, routines = _content(scenario.game, scenario.packs), Routines()
    # A fight frees its own garbage, so the collector would search for cycles in vain.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return Forecast.of(
            rehearse(game, content, table, _dice(seed, n), opener, routines=routines)
            for n in numbers
        )
    finally:
        if was_collecting:
            gc.enable()


def _dice(seed: int, run: int) -> SeededDice:
    return SeededDice(seed * MOST_RUNS + run)


def _unpacked(scenario: Scenario) -> tuple[Game[Any], Snapshot[Any]]:
    game = find_game(scenario.game)
    state = load_state(game, json.loads(scenario.state))
    return game, Snapshot("", state, {GM: Seat(GM, "GM")}, {}, revision=scenario.revision)


# A worker gets many batches of one scenario. The server sees each once, so it keeps none.
_kept_unpacked = lru_cache(maxsize=8)(_unpacked)


@lru_cache(maxsize=4)
def _content(game: str, packs: tuple[str, ...]) -> Content:
    return Content(check_pack(find_game(game), json.loads(source), game) for source in packs)


def _init_worker() -> None:
    """Lower a worker's priority, ignore Ctrl-C, and exit when the parent process dies."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    if hasattr(os, "nice"):
        os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
