"""A table's page is a few keyed regions, each drawn from one seat's view."""

import logging
from typing import Any

from quarterdeck.engine.log import Entry
from quarterdeck.engine.seats import GM
from quarterdeck.errors import QuarterdeckError
from quarterdeck.host.gate import claim_code, claims_at
from quarterdeck.web.access import Sitter
from quarterdeck.web.fragments import fragments_of
from quarterdeck.web.rendering import render
from quarterdeck.web.screen import Screen

REGIONS = ("bar", "pieces", "people", "scene", "sheets")

logger = logging.getLogger(__name__)


def screen_of(sitter: Sitter, *, lifeboat: bool = False) -> Screen:
    table = sitter.table
    view, online = table.view(sitter.seat), table.audience.online
    return Screen(
        table.id, view, online, sitter.host.table_odds, kept=fragments_of(table), lifeboat=lifeboat
    )


def render_part(name: str, screen: Screen, **context: Any) -> str:
    view = screen.view
    return render(f"table/{name}.html", view.game, table=screen, view=view, **context)


def render_regions(sitter: Sitter) -> tuple[Screen, dict[str, str]]:
    """If a bug stops the table from being drawn, the GM is still shown how to undo."""
    try:
        screen = screen_of(sitter)
        waiting = claims_at(sitter.table) if sitter.seat == GM else []
        claims = {claim_code(claim): screen.view.seats[claim.seat].name for claim in waiting}
        return screen, {name: render_part(name, screen, claims=claims) for name in REGIONS}
    except QuarterdeckError:
        raise
    except Exception:
        logger.exception("Table %s could not be drawn", sitter.table.id)
        screen = screen_of(sitter, lifeboat=True)
        return screen, dict.fromkeys(REGIONS, "") | {"scene": render_part("wreck", screen)}


def render_log(entries: list[Entry]) -> str:
    return render("table/log.html", entries=entries)
