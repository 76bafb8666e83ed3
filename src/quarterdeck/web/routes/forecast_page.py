"""The GM's forecast page, which estimates how a fight will go."""

from collections import Counter
from typing import Any

import pydantic
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from quarterdeck.autopilot.difficulty import LEVELS, level_of
from quarterdeck.autopilot.forecast import MOST_RUNS, Forecast, is_ready_action
from quarterdeck.autopilot.rehearsal import Order
from quarterdeck.dice.odds.bars import bars
from quarterdeck.dice.odds.result import Odds
from quarterdeck.engine.core.moves import Outcome
from quarterdeck.engine.core.seats import GM
from quarterdeck.engine.mechanics.chances import Chances
from quarterdeck.errors import NotFound, Stale
from quarterdeck.host.forecasts import Job
from quarterdeck.language import term
from quarterdeck.views.rendering import render
from quarterdeck.views.translating import decimal
from quarterdeck.words import _
from ..caller import TheGm, TheHost
from ..pages import page
from .api import Body

_MOST_BARS = 8

router = APIRouter(default_response_class=HTMLResponse)


class ForecastRequest(Body):
    """A forecast of the fight that `offer` would start, or with no offer, of the current fight."""

    offer: str = ""
    args: dict[str, Any] = pydantic.Field(default_factory=dict)
    runs: int = pydantic.Field(1_000, ge=1, le=MOST_RUNS)
    # The id of the number that the suggestions vary. The default is the game's most usual.
    vary: str = ""


@router.get("/t/{id}/forecast")
def forecast_page(request: Request, gm: TheGm, offer: str = "") -> Response:
    view = gm.table.view(GM)
    variants = view.game.tactics.variants if offer and not is_ready_action((offer, {})) else {}
    return page(request, "forecast", id=gm.table.id, table_name=view.name, variants=variants)


@router.post("/t/{id}/forecast")
def start_forecast(host: TheHost, gm: TheGm, body: ForecastRequest) -> str:
    opener = (body.offer, body.args) if body.offer else None
    return _draw(host.forecaster.start(gm.table.id, gm.table.runner, opener, body.runs, body.vary))


@router.post("/t/{id}/forecast/cancel")
def cancel_forecast(host: TheHost, gm: TheGm, job: str = "") -> str:
    _latest(host, gm, job)
    host.forecaster.cancel(gm.table.id)
    return forecast_so_far(host, gm, job)


@router.get("/t/{id}/forecast/so-far")
def forecast_so_far(host: TheHost, gm: TheGm, job: str = "") -> str:
    return _draw(_latest(host, gm, job))


def _latest(host: TheHost, gm: TheGm, expected: str) -> Job:
    """Return the table's forecast. A page that names its own is never shown another fight's."""
    if not (job := host.forecaster.job_at(gm.table.id)):
        raise NotFound(_("No forecast has been asked for."))
    if expected not in ("", job.id):
        raise Stale(_("This forecast has stopped, because a newer one was asked for."))
    return job


def _draw(job: Job) -> str:
    found = job.so_far
    return render(
        "parts/forecast.html",
        job=job,
        found=found,
        level=level_of(found),
        levels=LEVELS,
        charts=[
            _chart(found, found.rounds, job.lineup.rounds),
            _chart(found, found.harm, job.lineup.harm_unit),
        ],
        suggestions={each.level: each for each in job.suggestions},
        taking={each.level: _moves_to_take(job, each.value) for each in job.suggestions},
        is_ready_action=bool(job.opener and is_ready_action(job.opener)),
    )


def _moves_to_take(job: Job, value: int) -> list[Order]:
    """Return the moves that take a suggestion. A ready action is saved, but isn't started."""
    assert job.opener and job.varied
    moves = job.varied.moves(job.opener, value)
    return moves[:-1] if is_ready_action(job.opener) else moves


def _chart(found: Forecast, counts: Counter[int], unit: str) -> Chances | None:
    if not found.runs:
        return None
    spread = Odds("", {value: counts[value] / found.runs for value in sorted(counts)})
    outcomes = tuple(
        Outcome(bar.label, bar.chance, True) for bar in bars(spread, _MOST_BARS, 0.002, None)
    )
    text = _("{mean} {unit} on average", mean=decimal(spread.mean, 1), unit=term(unit))
    return Chances(text, False, spread.mean, None, None, outcomes)
