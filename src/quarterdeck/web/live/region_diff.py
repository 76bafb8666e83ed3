"""Compresses an update to a region, by sending whatever a page already has as numbers."""

from functools import lru_cache
from itertools import count

from quarterdeck.views.parts import Chunks


# Caching helps because a table's seats ask one after another, and share some regions.
@lru_cache(maxsize=16)
def region_diff(chunks: Chunks, before: Chunks) -> list[int | list[int | str]]:
    """Returns each chunk as its index in `before`, or else as its lines.

    A line that is in one of the chunks which have gone is given as its index among all their lines.
    """
    places, kept = dict(zip(before, count())), set(chunks)
    gone = "\n".join([chunk for chunk in before if chunk not in kept]).split("\n")
    known: dict[str, int | str] = dict(zip(gone, count()))

    def in_lines(chunk: str) -> list[int | str]:
        lines = chunk.split("\n")
        return list(map(known.get, lines, lines))

    return [places[chunk] if chunk in places else in_lines(chunk) for chunk in chunks]
