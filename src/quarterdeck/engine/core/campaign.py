"""A table's records, and the part of them that one seat may read."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TypeVar

from .links import as_read
from .records import CastMember, Page, Record, SceneCard, link_key
from .scenery import Backstage
from .seats import GM

R = TypeVar("R", bound=Record)


class Campaign:
    """A campaign is replaced only when a record changes, so it caches all that it works out.

    That is why a move costs no more in a long campaign than in a new one.
    """

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self.records: Mapping[str, Record] = {each.id: each for each in records}
        self._seen: dict[str, tuple[object, Campaign]] = {}

    def with_changes(self, changes: Mapping[str, Record | None]) -> "Campaign":
        return Campaign(filter(None, {**self.records, **changes}.values()))

    def all(self, kind: type[R]) -> Mapping[str, R]:
        return {id: each for id, each in self.records.items() if isinstance(each, kind)}

    @cached_property
    def pages(self) -> Mapping[str, Page]:
        return self.all(Page)

    @cached_property
    def cards(self) -> Mapping[str, SceneCard]:
        return self.all(SceneCard)

    @cached_property
    def cast(self) -> Mapping[str, CastMember]:
        return self.all(CastMember)

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(each.kind for each in self.records.values())

    @cached_property
    def pages_by(self) -> Counter[str]:
        return Counter(page.author for page in self.pages.values())

    @cached_property
    def shipped_pages(self) -> frozenset[str]:
        """The pack's id of each page that was copied from the game's own guide."""
        sources = (page.source for page in self.pages.values())
        return frozenset(each.split("/")[2] for each in sources if each.startswith("/memo/"))

    @cached_property
    def latest_pages(self) -> list[Page]:
        return sorted(self.pages.values(), key=lambda page: page.changed)[::-1]

    @cached_property
    def edition(self) -> int:
        """A number that changes whenever any of these records does."""
        return hash((self.portraits, *((e.id, e.changed, e.texts) for e in self.records.values())))

    @cached_property
    def ids_by_name(self) -> Mapping[str, str]:
        """If records share a name, a link leads to a cast member first, and then to the oldest."""
        ranked = (*self.cast.values(), *self.pages.values(), *self.cards.values())
        return {link_key(name): each.id for each in reversed(ranked) for name in each.names}

    @cached_property
    def members_by_character(self) -> Mapping[str, CastMember]:
        return {id: member for member in self.cast.values() for id in member.characters}

    @cached_property
    def masks(self) -> Mapping[str, str]:
        return {id: member.mask for id, member in self.cast.items() if member.mask}

    @cached_property
    def portraits(self) -> frozenset[str]:
        return frozenset(member.portrait for member in self.cast.values())

    @cached_property
    def pictures(self) -> frozenset[str]:
        return self.portraits.union(*(each.pictures for each in self.records.values()))

    def seen_by(self, seat: str, backstage: Backstage) -> "Campaign":
        """Return what a seat may read. Players get no cards, and only the cast that they've met."""
        if not self.records:
            return self
        knowledge = () if seat == GM else (backstage.met, backstage.unmasked)
        kept = self._seen.get(seat)
        if kept is None or kept[0] != knowledge:
            known = {each.id: each for each in self._known_to(seat, backstage)}
            read = Campaign(as_read(each, known, self.records) for each in known.values())
            kept = self._seen[seat] = knowledge, read
        return kept[1]

    def _known_to(self, seat: str, backstage: Backstage) -> Iterable[Record]:
        met, unmasked = set(backstage.met), set(backstage.unmasked)
        for each in self.records.values():
            if isinstance(each, Page):
                if each.audience.includes(seat):
                    yield each
            elif seat == GM:
                yield each
            elif isinstance(each, CastMember):
                yield from (e for e in each.in_public(unmasked=each.id in unmasked) if e.id in met)


NO_CAMPAIGN = Campaign()
