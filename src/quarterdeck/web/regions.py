"""A table's page is a few keyed regions. After each move, those that changed are sent again."""

from typing import Any

from quarterdeck.engine.log import Entry
from quarterdeck.engine.seats import GM
from quarterdeck.host.host import Host, claim_code
from quarterdeck.web.access import Sitter
from quarterdeck.web.rendering import render
from quarterdeck.web.screen import Screen

REGIONS = ("bar", "pieces", "people", "scene", "sheets")


def screen_of(sitter: Sitter) -> Screen:
    table = sitter.table
    return Screen(table.id, table.view(sitter.seat), table.online, sitter.host.table_odds)


def render_part(name: str, screen: Screen, **context: Any) -> str:
    view = screen.view
    return render(f"table/{name}.html", view.game, table=screen, view=view, **context)


def render_regions(host: Host, screen: Screen) -> dict[str, str]:
    waiting = host.passes.claims(screen.id) if screen.view.seat == GM else []
    claims = {claim_code(claim): screen.view.seats[claim.seat].name for claim in waiting}
    return {name: render_part(name, screen, claims=claims) for name in REGIONS}


def render_log(entries: list[Entry]) -> str:
    return render("table/log.html", entries=entries)


class PageFeed:
    """What one open page hasn't been sent yet. A new connection gets everything."""

    def __init__(self, sitter: Sitter) -> None:
        self.sitter = sitter
        self.regions: dict[str, str] = {}
        self.logged = 0

    def __call__(self) -> dict[str, Any]:
        screen = screen_of(self.sitter)
        regions = render_regions(self.sitter.host, screen)
        changed = {name: html for name, html in regions.items() if self.regions.get(name) != html}
        page = self.sitter.table.runner.log(self.sitter.seat)
        fresh = [entry for entry in page if entry.number > self.logged]
        self.regions, self.logged = regions, page[-1].number if page else 0
        return {
            "revision": screen.view.revision,
            "regions": changed,
            "log": render_log(fresh) if fresh else "",
            # A whole page that may not join up with what the browser has.
            "whole_log": len(fresh) == len(page),
            "prompted": bool(screen.my_prompts),
        }
