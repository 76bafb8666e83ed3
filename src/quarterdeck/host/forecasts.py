"""Forecasts for a server: one at a time for each table, worked out by other processes."""

import logging
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass, field
from typing import Literal

from quarterdeck.autopilot.forecast import Forecast, Scenario, cores, forecast, new_workers
from quarterdeck.errors import TooFast

_MOST_AT_ONCE = 4

logger = logging.getLogger(__name__)


@dataclass
class Job:
    runs: int
    so_far: Forecast = field(default_factory=Forecast)
    state: Literal["running", "done", "cancelled", "failed"] = "running"


class Forecaster:
    def __init__(self) -> None:
        self.jobs: dict[str, Job] = {}
        self._workers: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def start(self, table: str, scenario: Scenario, runs: int, seed: int) -> None:
        """It takes the place of any that the table had."""
        with self._lock:
            self.cancel(table)
            if sum(job.state == "running" for job in self.jobs.values()) >= _MOST_AT_ONCE:
                raise TooFast(f"{_MOST_AT_ONCE} forecasts are running already. Try again shortly.")
            workers = self._workers = self._workers or new_workers(cores())
            job = self.jobs[table] = Job(runs)
        batches = forecast(scenario, runs, seed, workers, ahead=2 * cores())
        threading.Thread(target=self._follow, args=(job, batches), daemon=True).start()

    def cancel(self, table: str) -> None:
        if (job := self.jobs.get(table)) and job.state == "running":
            job.state = "cancelled"

    def close(self) -> None:
        for table in self.jobs:
            self.cancel(table)
        if self._workers:
            self._workers.shutdown(wait=False, cancel_futures=True)

    def _follow(self, job: Job, batches: Iterator[Forecast]) -> None:
        try:
            for so_far in batches:
                if job.state != "running":
                    return
                job.so_far = so_far
            job.state = "done"
        except Exception as problem:
            if isinstance(problem, BrokenExecutor):
                self._workers = None
            if job.state == "running":
                job.state = "failed"
                logger.exception("A forecast failed")
