"""Looking back: recaps, a search of the log, and everyone's luck."""

import time
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response

from quarterdeck.dice.odds import Odds
from quarterdeck.engine.luck import luck_by_seat
from quarterdeck.engine.recap import as_markdown, game_sessions, latest_played
from quarterdeck.engine.seats import SCREEN
from quarterdeck.errors import NotFound, QuarterdeckError
from quarterdeck.host.odds_desk import OddsDesk
from quarterdeck.web.access import Seated, Sitter
from quarterdeck.web.cargo_pages import download
from quarterdeck.web.rendering import page
from quarterdeck.words import plain

_MOST_FOUND = 200
_SECONDS_FOR_ODDS = 5

router = APIRouter()


async def _paced(sitter: Seated) -> Sitter:
    """Each of these pages may read the whole log."""
    sitter.table.file_pace.admit(sitter.seat)
    return sitter


Reader = Annotated[Sitter, Depends(_paced)]


def _page(request: Request, sitter: Sitter, name: str, **context: Any) -> Response:
    view = sitter.table.view(sitter.seat)
    return page(request, name, id=sitter.table.id, view=view, tab=name, **context)


@router.get("/t/{id}/recap")
def recap(
    request: Request,
    sitter: Reader,
    session: int = 0,
    chat: bool = False,
    secrets: bool = False,
    markdown: bool = False,
) -> Response:
    """Even a seat's own secrets are left out unless asked for, since a recap is made to share."""
    runner = sitter.table.runner
    sessions = game_sessions([*runner.whole_log(sitter.seat if secrets else SCREEN)][::-1])
    if not 0 <= session <= len(sessions):
        raise NotFound(f"There is no game session {session} at this table.")
    chosen = sessions[session - 1] if session else latest_played(sessions)
    title = runner.table.name + (f": session {chosen.number}, {chosen.date}" if chosen else "")
    story = chosen.story(chat=chat) if chosen else []
    if markdown:
        return download(as_markdown(title, story), f"{title}.md", "text/markdown")
    shown = {"sessions": sessions, "chosen": chosen, "chat": chat, "secrets": secrets}
    return _page(request, sitter, "recap", title=title, story=story, **shown)


@router.get("/t/{id}/search")
def search(request: Request, sitter: Reader, words: str = "") -> Response:
    wanted = plain(words).split()
    log = sitter.table.runner.whole_log(sitter.seat) if wanted else ()
    matches = (e for e in log if (text := plain(e.text)) and all(w in text for w in wanted))
    found = list(islice(matches, _MOST_FOUND))
    return _page(request, sitter, "search", words=words, found=found, most=_MOST_FOUND)


@router.get("/t/{id}/luck")
def luck(request: Request, sitter: Reader) -> Response:
    rolls = sitter.table.runner.journal.fortunes()
    seen = [each for each in rolls if each.audience.includes(sitter.seat)]
    odds = _odds_in_time(sitter.host.table_odds, dict.fromkeys(each.expr for each in seen))
    uncounted = sum(each.expr not in odds for each in seen)
    return _page(request, sitter, "luck", luck=luck_by_seat(seen, odds), uncounted=uncounted)


def _odds_in_time(desk: OddsDesk, exprs: Iterable[str]) -> dict[str, Odds]:
    found, deadline = {}, time.monotonic() + _SECONDS_FOR_ODDS
    for expr in exprs:
        if (left := deadline - time.monotonic()) > 0:
            with suppress(QuarterdeckError, TimeoutError):
                found[expr] = desk.ask(expr).result(left)
    return found
