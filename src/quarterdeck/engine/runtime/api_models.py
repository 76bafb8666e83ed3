"""The models that the library and the HTTP API return. All are stable, except inside `state`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from quarterdeck.dice.odds import Odds
from ..campaign.pages import pages_in_view
from ..campaign.search import find_record, records_with
from ..core.fields import Field
from ..core.log import LogEntry
from ..core.moves import Move
from ..core.offers import Offer, fill, is_proxy, own_offer_of, preview_of, stray_answer
from ..core.position import pinned
from ..core.records import Page
from ..core.scenery import NO_BACKSTAGE
from ..core.serialization import Json, adapter, dump
from ..core.view import View
from ..mechanics.chances import Chances, chances_of, named_chances
from .menu import SECTIONS, Section, fallback_moves, find_move, moves_about, own_moves, prompts
from .runner import Runner
from .saving import StateDumper

_MOST_OPTIONS = 5


@dataclass(frozen=True)
class Line:
    """A log entry."""

    number: int
    revision: int
    at: float
    kind: str
    text: str
    secret: bool
    typed: bool


@dataclass(frozen=True)
class Player:
    seat: str
    name: str
    characters: list[str]


@dataclass(frozen=True)
class Withheld:
    """A move that the seat can't make now, with the reason why the rules forbid it."""

    id: str
    label: str
    reason: str


@dataclass(frozen=True)
class TableView:
    revision: int
    game: str
    name: str
    language: str
    seat: str
    seats: list[Player]
    awaited: list[str]
    state: dict[str, Any]
    offers: list[Offer]
    withheld: list[Withheld]
    log: list[Line]
    notes: list[Page]


@dataclass(frozen=True)
class JournalEntry:
    """A line of the journal's index. Its `kind` is "page", "person" or "card"."""

    id: str
    kind: str
    name: str


@dataclass(frozen=True)
class RecordView:
    kind: str
    record: Json
    offers: list[Offer]
    withheld: list[Withheld]


@dataclass(frozen=True)
class OfferPreview:
    """What a move would do. `against` is the reason why it would be refused, or empty."""

    fields: tuple[Field, ...]
    args: dict[str, Any]
    button: str
    summary: str
    against: str
    roll: str
    pool: str
    goal: int | None
    odds: Chances | None = None

    def with_odds(self, found: Odds) -> "OfferPreview":
        """Return a copy with these odds. The caller computes them, since that can be slow."""
        named = self.odds and replace(self.odds, mean=found.mean)
        return replace(self, odds=named or chances_of(found, self.goal))


def line_of(entry: LogEntry) -> Line:
    secret = entry.audience.is_private
    return Line(entry.number, entry.revision, entry.at, entry.kind, entry.text, secret, entry.typed)


def table_view(
    runner: Runner[Any], seat: str, log_after: int = 0, *, fallback: bool = False
) -> TableView:
    """A `fallback` view offers only the table's own moves, for when the game's rules fail."""
    view = _for_listing(runner, seat)
    entries = runner.log(seat, after=log_after)
    with runner.tracked.showing(view) as tracked:
        offers, withheld = _listed(tracked, (fallback_moves,) if fallback else SECTIONS)
        return TableView(
            revision=view.revision,
            game=view.game.id,
            name=view.name,
            language=view.language,
            seat=seat,
            seats=tracked.recall(_players, tracked),
            awaited=[] if fallback else list(dict.fromkeys(e.actor for e in prompts(tracked))),
            state=_state_for(view, runner.dumper),
            offers=offers,
            withheld=withheld,
            log=[line_of(entry) for entry in entries if entry.revision <= view.revision],
            notes=pages_in_view(view),
        )


def offers_for(runner: Runner[Any], seat: str) -> list[Offer]:
    with runner.tracked.showing(_for_listing(runner, seat)) as tracked:
        return _listed(tracked, SECTIONS)[0]


def view_as_json(view: TableView) -> bytes:
    """Serialize a view. Most of its offers were in the last one, and keep their JSON."""
    rest = adapter(TableView).dump_json(view, exclude={"offers"})
    return b'%b,"offers":%b}' % (rest[:-1], offers_as_json(view.offers))


def offers_as_json(offers: Iterable[Offer]) -> bytes:
    return b"[%b]" % b",".join([each.json for each in offers])


def _for_listing(runner: Runner[Any], seat: str) -> View[Any]:
    view = runner.view(seat)
    view.most_options = _MOST_OPTIONS
    return view


def _players(view: View[Any]) -> list[Player]:
    return [Player(id, each.name, view.held_by(id)) for id, each in view.seats.items()]


def _listed(view: View[Any], sections: Iterable[Section]) -> tuple[list[Offer], list[Withheld]]:
    found = [view.recall(_listed_in, view, section) for section in sections]
    return [*chain(*(each[0] for each in found))], [*chain(*(each[1] for each in found))]


def _listed_in(view: View[Any], section: Section) -> tuple[list[Offer], list[Withheld]]:
    moves = view.recall(own_moves, view, section)
    return _sorted_out([view.recall(pinned(_as_listed, move)) for move in moves])


def _as_listed(move: Move[Any]) -> Offer | Withheld:
    """The rule and the form are remembered apart, and each once for the GM and the player."""
    recall = move.view.recall
    if rule := recall(move.withheld):
        return Withheld(move.id, str(move.label()), str(rule))
    offer: Offer = recall(pinned(own_offer_of, move))
    return offer.by_proxy if is_proxy(move) else offer


def _sorted_out(listed: list[Offer | Withheld]) -> tuple[list[Offer], list[Withheld]]:
    offers = [each for each in listed if type(each) is Offer]
    return offers, [each for each in listed if type(each) is Withheld]


def _state_for(view: View[Any], dumper: StateDumper) -> Json:
    state = dumper.dump(replace(view.state, backstage=NO_BACKSTAGE))
    del state["backstage"]
    for id in filter(view.is_veiled, view.state.scenery.veiled):
        roster = view.world.rosters[type(view.world.characters()[id])]
        state["world"][roster][id] = {"id": id, "name": view.name_of(id)}
    return state


def journal_index(view: View[Any], words: str = "") -> list[JournalEntry]:
    return [JournalEntry(each.id, each.kind, each.heading) for each in records_with(view, words)]


def record_view(view: View[Any], id: str) -> RecordView:
    record = find_record(view, id)
    offers, withheld = _sorted_out([_as_listed(move) for move in moves_about(view, id)])
    return RecordView(record.kind, dump(record), offers, withheld)


def offer_preview(view: View[Any], offer: str, args: Mapping[str, Any]) -> OfferPreview:
    move = find_move(view, offer)
    form = fill(move, args)
    preview = preview_of(move, form)
    against = preview.against or stray_answer(form, args)
    return OfferPreview(
        fields=form.fields,
        args=dict(form.args),
        button=preview.button,
        summary=preview.summary,
        against=against,
        roll="" if form.errors else preview.roll,
        pool=str(preview.pool or ""),
        goal=preview.goal,
        odds=None if form.errors else named_chances(preview),
    )
