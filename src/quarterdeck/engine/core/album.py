"""A table's pictures, and the part of them that one seat may fetch."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from .scenery import Picture


class Album(Mapping[str, Picture]):
    """Pictures by id, oldest first. Like a `Campaign`, it never changes, so it caches its lists."""

    def __init__(self, pictures: Iterable[Picture] = ()) -> None:
        self._pictures = {each.id: each for each in pictures}
        self._journals: dict[str, list[Picture]] = {}
        self._seen: dict[str, tuple[object, Album]] = {}

    def __getitem__(self, id: str) -> Picture:
        return self._pictures[id]

    def __contains__(self, id: object) -> bool:
        return id in self._pictures

    def __iter__(self) -> Iterator[str]:
        return iter(self._pictures)

    def __len__(self) -> int:
        return len(self._pictures)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Album) and self._pictures == other._pictures

    __hash__ = None  # type: ignore[assignment]

    def with_picture(self, id: str, picture: Picture | None) -> "Album":
        return Album(filter(None, {**self._pictures, id: picture}.values()))

    @cached_property
    def on_show(self) -> list[Picture]:
        return [each for each in self._pictures.values() if each.is_on_show]

    @cached_property
    def maps(self) -> list[Picture]:
        return [each for each in self._pictures.values() if each.is_map]

    @cached_property
    def edition(self) -> int:
        """A number that changes when a picture is added, removed, named or described."""
        return hash(tuple((e.id, e.title, e.description) for e in self._pictures.values()))

    def journal_of(self, seat: str) -> list[Picture]:
        """Return the pictures that a seat has sent or been shown, oldest first."""
        if seat not in self._journals:
            self._journals[seat] = [e for e in self._pictures.values() if e.is_in_journal_of(seat)]
        return self._journals[seat]

    def seen_by(self, seat: str, *in_use: frozenset[str]) -> "Album":
        """Return a seat's journal, and what it may know of the pictures that it can see in use."""
        kept = self._seen.get(seat)
        if kept is None or kept[0] != in_use:
            seen = Album(
                each if each.is_in_journal_of(seat) else each.as_scenery()
                for id, each in self._pictures.items()
                if each.is_in_journal_of(seat) or any(id in ids for ids in in_use)
            )
            kept = self._seen[seat] = in_use, seen
        return kept[1]
