"""The Odds page, which needs no table. Its address holds the whole question."""

import asyncio
import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from quarterdeck.dice.mistakes import NotationError
from quarterdeck.dice.odds import Odds
from quarterdeck.dice.parser import parse
from quarterdeck.dice.raises import Grouping, best_raises
from quarterdeck.dice.rerolls import Advice, advise
from quarterdeck.dice.sources import read_faces
from quarterdeck.dice.syntax import Raises
from quarterdeck.errors import BadInput, QuarterdeckError
from quarterdeck.host.odds_desk import OddsDesk
from quarterdeck.web.access import TheHost
from quarterdeck.web.odds_chart import MARKS, chart_of, columns
from quarterdeck.web.rendering import page

Mode = Literal["exactly", "at-least"]
_EXAMPLES = ["raises(6)", "raises(8)", "raises(8, reroll)"]

router = APIRouter()


@dataclass(frozen=True)
class Answer:
    typed: str
    name: str = ""
    odds: Odds | None = None
    problem: str = ""
    pointer: str = ""


async def wait_for_odds(desk: OddsDesk, expr: str) -> Odds:
    answer = await run_in_threadpool(desk.ask, expr)
    return await asyncio.shield(asyncio.wrap_future(answer))


async def _answers(host: TheHost, e: Annotated[list[str] | None, Query()] = None) -> list[Answer]:
    asked = [each for each in (_EXAMPLES if e is None else e) if each.strip()]
    if len(asked) > len(MARKS):
        raise BadInput(f"One chart compares at most {len(MARKS)} rolls.")
    answers = []
    for typed in asked:
        try:
            odds = await wait_for_odds(host.public_odds, typed)
            answers.append(Answer(typed, parse(typed).label or odds.expr, odds))
        except NotationError as mistake:
            answers.append(Answer(typed, problem=str(mistake), pointer=mistake.pointer()))
        except QuarterdeckError as refusal:
            answers.append(Answer(typed, problem=str(refusal)))
    return answers


Answers = Annotated[list[Answer], Depends(_answers)]


@router.get("/odds")
def odds_page(request: Request, answers: Answers, mode: Mode = "at-least") -> Response:
    found = [each.odds for each in answers if each.odds]
    return page(
        request,
        "odds",
        answers=answers,
        most=len(MARKS),
        mode=mode,
        query=request.url.query,
        chart=chart_of(found, at_least=mode == "at-least") if found else None,
    )


@router.get("/odds.csv")
def odds_csv(answers: Answers, mode: Mode = "at-least") -> Response:
    for each in answers:
        if each.problem:
            raise BadInput(each.problem)
    file = io.StringIO()
    csv.writer(file).writerows(_rows([each.odds for each in answers if each.odds], mode))
    saved_as = {"Content-Disposition": 'attachment; filename="odds.csv"'}
    return Response(file.getvalue().encode("utf-8-sig"), media_type="text/csv", headers=saved_as)


def _rows(found: list[Odds], mode: Mode) -> Iterator[list[object]]:
    # The mode leads each heading, so that no spreadsheet takes "-1d4" for a formula.
    notes = ["" if odds.exact else f" (estimate, error {odds.error:.3f})" for odds in found]
    yield ["total", *(f"{mode} {odds.expr}{note}" for odds, note in zip(found, notes, strict=True))]
    totals = sorted({total for odds in found for total in odds.distribution})
    for total, *chances in zip(totals, *columns(found, totals, mode == "at-least"), strict=True):
        yield [total, *(f"{chance:.12g}" for chance in chances)]


@router.get("/odds/reroll")
def reroll_page(
    request: Request, faces: str = "", target: int = 10, double: bool = False
) -> Response:
    grouping: Grouping | None = None
    advice: Advice | None = None
    problem = ""
    try:
        if dice := read_faces(faces):
            grouping = best_raises(dice, target=target, double=double)
            advice = advise(Raises(len(dice), target, double), tuple(dice))
    except BadInput as refusal:
        problem = str(refusal)
    asked: dict[str, Any] = {"faces": faces, "target": target, "double": double}
    return page(request, "reroll", **asked, grouping=grouping, advice=advice, problem=problem)
