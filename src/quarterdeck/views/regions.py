"""Renders the regions of a table's page, its dialogs and its log, for one seat."""

from collections.abc import Collection, Mapping
from operator import call
from typing import Any

from quarterdeck.engine.core.log import LogEntry
from quarterdeck.engine.core.position import pinned
from quarterdeck.store.tokens import Token
from .parts import Chunks, Draw
from .screen import Screen

REGIONS = ("bar", "pieces", "people", "stage", "scene", "sheets", "to", "voices")
_NO_CLAIMS: Mapping[str, Token] = {}


def render_part(name: str, screen: Screen, **context: Any) -> str:
    return screen.render(f"table/{name}.html", **context)


def render_dialog(name: str, screen: Screen, **context: Any) -> str:
    return screen.render(f"dialogs/{name}.html", **context)


def render_panel(name: str, screen: Screen, **context: Any) -> str:
    return screen.render(f"panels/{name}.html", **context)


def regions_of(
    screen: Screen, claims: Mapping[str, Token] = _NO_CLAIMS, online: Collection[str] = ()
) -> dict[str, str]:
    """Returns each region's HTML."""
    return {name: "".join(each) for name, each in chunks_of(screen, claims, online).items()}


def chunks_of(
    screen: Screen, claims: Mapping[str, Token], online: Collection[str]
) -> dict[str, Chunks]:
    """Returns each region's HTML in chunks, most of which stay the same from move to move."""
    draw = pinned(_chunks_of, claims or _NO_CLAIMS)
    gather = screen.parts.gather if screen.parts else call
    regions: dict[str, Chunks] = gather(draw, screen, frozenset(online))
    return regions


def _chunks_of(
    claims: Mapping[str, Token], screen: Screen, online: frozenset[str]
) -> dict[str, Chunks]:
    given: dict[str, dict[str, Any]] = {"people": {"online": online}, "scene": {"claims": claims}}
    draw = screen.parts.in_chunks if screen.parts else _in_one_chunk
    return {name: draw(render_part, name, screen, **given.get(name, {})) for name in REGIONS}


def _in_one_chunk(draw: Draw, /, *args: Any, **kwargs: Any) -> Chunks:
    return (draw(*args, **kwargs),)


def render_log(screen: Screen, entries: list[LogEntry]) -> str:
    return "".join(screen.draw(screen.render, "table/log.html", entry=each) for each in entries)
