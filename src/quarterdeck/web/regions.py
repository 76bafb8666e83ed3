"""A table's page is a few keyed regions, each drawn from one seat's view."""

import logging
from collections.abc import Hashable, Mapping
from typing import Any

from quarterdeck.engine.log import Entry
from quarterdeck.engine.recipients import recipients
from quarterdeck.engine.seats import GM
from quarterdeck.errors import QuarterdeckError
from quarterdeck.host.gate import claim_code, claims_at
from quarterdeck.store.passes import Pass
from quarterdeck.web.access import Sitter
from quarterdeck.web.fragments import fragments_of
from quarterdeck.web.rendering import render
from quarterdeck.web.screen import Screen

REGIONS = ("bar", "pieces", "people", "scene", "sheets", "to")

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


def regions_of(screen: Screen, claims: Mapping[str, Pass]) -> dict[str, str]:
    """Each but the scene is drawn only if something that it shows has changed."""
    view, mine = screen.view, screen.mine

    def kept(name: str, shared_by: Hashable, *sources: object) -> str:
        return screen.kept((name, shared_by), *sources, caller=lambda: render_part(name, screen))

    # Players who know the same things are shown the same pieces.
    alike = view.is_gm, screen.shared, not mine
    gms = view.is_gm and (view.content, [*view.state.procedures])
    sheets = [(screen.bearing_on(id), screen.moves_about(id)) for id in mine]
    cast = [(seat, view.name_of(id)) for id, seat in view.holders.items()]
    return {
        "bar": kept("bar", view.seat, view.world, mine, bool(view.undoable)),
        "pieces": kept("pieces", alike, view.world, view.state.modifiers, screen.acting, gms),
        "people": kept("people", view.seat, view.seats, screen.online, cast),
        "scene": render_part("scene", screen, claims=claims),
        "sheets": kept("sheets", view.seat, view.content, sheets),
        "to": kept("to", view.seat, recipients(view)),
    }


def render_regions(sitter: Sitter) -> tuple[Screen, dict[str, str]]:
    """If a bug stops the table from being drawn, the GM is still shown how to undo."""
    try:
        screen = screen_of(sitter)
        waiting = claims_at(sitter.table) if sitter.seat == GM else []
        claims = {claim_code(claim): claim for claim in waiting}
        return screen, regions_of(screen, claims)
    except QuarterdeckError:
        raise
    except Exception:
        logger.exception("Table %s could not be drawn", sitter.table.id)
        screen = screen_of(sitter, lifeboat=True)
        drawn = {"scene": render_part("wreck", screen), "to": render_part("to", screen)}
        return screen, dict.fromkeys(REGIONS, "") | drawn


def render_log(entries: list[Entry]) -> str:
    return render("table/log.html", entries=entries)
