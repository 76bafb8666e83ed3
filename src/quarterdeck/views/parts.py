"""Draws a page in parts, so that a move redraws only the parts that read something it changed.

A part is a template or a macro that is given nothing but the screen and its own arguments. It
leaves a hole for each part inside it, so it isn't drawn again when only one of those has changed.
"""

import secrets
from collections.abc import Callable
from functools import lru_cache
from types import NoneType
from typing import Any

from markupsafe import Markup

from quarterdeck.engine.core.position import pinned
from quarterdeck.engine.tracking.memory import PARTS, tier

Draw = Callable[..., str]
Chunks = tuple[str, ...]
# What draws a part, the names of its keyword arguments, and then all its arguments.
Part = tuple[Any, ...]

# A hole is its number between two of these. Nobody can type one, as it never leaves the process.
_HOLE = secrets.token_hex(8)
_BY_VALUE = frozenset((str, int, bool, NoneType, tuple, frozenset))


class Parts:
    def __init__(self, recall: Callable[..., Any]) -> None:
        self._recall = recall
        self._holes: list[Part] | None = None

    def draw(self, draw: Draw, /, *args: Any, **kwargs: Any) -> str:
        """Returns a part's HTML or, inside another part, a hole that will be filled with it."""
        if self._holes is None:
            return "".join(self.in_chunks(draw, *args, **kwargs))
        self._holes.append(_part(draw, args, kwargs))
        return f"{_HOLE}{len(self._holes) - 1}{_HOLE}"

    def in_chunks(self, draw: Draw, /, *args: Any, **kwargs: Any) -> Chunks:
        """Returns a part's HTML, cut wherever a part inside it begins or ends."""
        chunks: Chunks = self._recall(self._filled, _part(draw, args, kwargs))
        return chunks

    @tier(PARTS)
    def _filled(self, part: Part) -> Chunks:
        chunks: list[str] = []
        waiting: list[str | Part] = [part]
        while waiting:
            if isinstance(each := waiting.pop(), str):
                chunks.append(each)
            else:
                waiting += self._recall(self._with_holes, each)
        return tuple(chunks)

    @tier(PARTS)
    def _with_holes(self, part: Part) -> list[str | Part]:
        """Returns a part's own texts, and the parts in the holes between them, last first."""
        draw, names, *given = part
        values = [each() if type(each) is pinned else each for each in given]
        named = len(values) - len(names)
        holes: list[Part] = []
        outer, self._holes = self._holes, holes
        try:
            html = draw(*values[:named], **dict(zip(names, values[named:], strict=True)))
        finally:
            self._holes = outer
        pieces: list[Any] = str.split(html, _HOLE)
        pieces[1::2] = [holes[int(number)] for number in pieces[1::2]]
        return [each for each in reversed(pieces) if each]


def _part(draw: Draw, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Part:
    """An argument that isn't plain is compared by identity."""
    given = (*args, *kwargs.values()) if kwargs else args
    keys = [each if type(each) in _BY_VALUE else pinned(_itself, each) for each in given]
    return draw, tuple(kwargs), *keys


def _itself(value: object) -> object:
    return value


def part(macro: Draw) -> Draw:
    """Makes a part of a macro whose first argument is the screen. Its file must be imported."""
    return lambda screen, *args, **kwargs: Markup(screen.draw(macro, screen, *args, **kwargs))


def remembered(macro: Draw) -> Draw:
    """Caches a macro that depends only on its arguments. Unhashable arguments skip the cache."""
    cached = lru_cache(maxsize=1_000, typed=True)(macro)

    def draw(*args: Any, **kwargs: Any) -> str:
        try:
            return cached(*args, **kwargs)
        except TypeError:
            return macro(*args, **kwargs)

    return draw
