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
from quarterdeck.engine.tracking.memory import Call, Memory

Draw = Callable[..., str]
Chunks = tuple[str, ...]

# A hole is its number between two of these. Nobody can type one, as it never leaves the process.
_HOLE = secrets.token_hex(8)
_BY_VALUE = frozenset((str, int, bool, NoneType, tuple, frozenset))


class Parts:
    def __init__(self, memory: Memory) -> None:
        self._memory, self.gather = memory, memory.gather
        self._holes: list[Call] | None = None

    def draw(self, draw: Draw, /, *args: Any, **kwargs: Any) -> str:
        """Returns a part's HTML or, inside another part, a hole that will be filled with it."""
        if self._holes is None:
            return "".join(self.in_chunks(draw, *args, **kwargs))
        self._holes.append(self._part(draw, args, kwargs))
        return f"{_HOLE}{len(self._holes) - 1}{_HOLE}"

    def in_chunks(self, draw: Draw, /, *args: Any, **kwargs: Any) -> Chunks:
        """Returns a part's HTML, cut wherever a part inside it begins or ends."""
        chunks: list[str] = []
        self._fill([self._part(draw, args, kwargs)], chunks)
        return tuple(filter(None, chunks))

    def _part(self, draw: Draw, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Call:
        """An argument that isn't plain is compared by identity."""
        given = (*args, *kwargs.values()) if kwargs else args
        keys = [each if type(each) in _BY_VALUE else pinned(_itself, each) for each in given]
        return self._memory.call(self._with_holes, draw, tuple(kwargs), *keys)

    def _fill(self, pieces: list[Any], chunks: list[str]) -> None:
        answers, reads = self._memory.answers, self._memory.reads
        for each in pieces:
            if type(each) is str:
                chunks.append(each)
                continue
            drawn = reads[each] = answers[each]
            if type(drawn) is str:
                chunks.append(drawn)
            else:
                self._fill(drawn, chunks)

    def _with_holes(self, draw: Draw, names: tuple[str, ...], *given: Any) -> str | list[Any]:
        """Returns a part's text, or its texts with the parts in the holes between them."""
        values = [each() if type(each) is pinned else each for each in given]
        named = len(values) - len(names)
        holes: list[Call] = []
        outer, self._holes = self._holes, holes
        try:
            html = draw(*values[:named], **dict(zip(names, values[named:], strict=True)))
        finally:
            self._holes = outer
        if not holes:
            return str.__str__(html)
        pieces: list[Any] = str.split(html, _HOLE)
        pieces[1::2] = [holes[int(number)] for number in pieces[1::2]]
        return pieces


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
