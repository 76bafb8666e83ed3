"""A seat's menu: the few moves that are at hand, and the rest under the browser's headings."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from quarterdeck.engine.campaign.cards import PlayCard
from quarterdeck.engine.campaign.ready_actions import StartAction
from quarterdeck.engine.core.moves import SCENE, Topic
from quarterdeck.engine.core.records import CastMember, Record, SceneCard
from quarterdeck.engine.improvising.corrections import corrections_to
from quarterdeck.engine.runtime.menu import moves_about
from quarterdeck.views.menu import Menu
from quarterdeck.views.regions import render_part
from quarterdeck.views.screen import Screen
from quarterdeck.views.seat_moves import AnyMove
from quarterdeck.words import N_, _, listed
from .bot_state import Draft
from .cards import CHOICES, Button, Card, Item, Line, Select, chunks, said
from .controls import tag
from .forms import paged_card
from .html_to_text import html_to_text

JOURNAL = "journal"
_AT_HAND, _NEXT_CARDS = 15, 3
_KINDS = {"page": N_("A page"), "person": N_("One of the cast"), "card": N_("A scene card")}
_TOPICS = dict.fromkeys((Topic.START, *(each for each in Topic if each is not Topic.SHEET)))


@dataclass(frozen=True)
class Heading:
    """One screen of the menu. The first has the key "", and a record's has the record's id."""

    key: str
    name: str
    holds: str = ""
    moves: Sequence[AnyMove] = ()
    parts: Sequence["Heading"] = ()

    def walk(self) -> Iterator["Heading"]:
        yield self
        for part in self.parts:
            yield from part.walk()


def heading_at(screen: Screen, key: str) -> Heading:
    """Returns the heading with this key, or the menu's first screen if that heading has gone."""
    if record := screen.view.campaign.records.get(key):
        return _record(screen, record)
    first = _first(screen)
    return next((each for each in first.walk() if each.key == key), first)


def menu_card(screen: Screen, draft: Draft, news: Sequence[Line] = ()) -> Card:
    heading = heading_at(screen, draft.heading)
    moves = [Item(tag(m.id), screen.label(m), _hint(m)) for m in heading.moves]
    parts = [Item(tag(each.key), each.name, each.holds) for each in heading.parts]
    if heading.key:
        labels = _("Choose a move"), _("Open…")
        lines = [said(heading.name, bold=True), *_text_under(screen, heading)]
        footer = Button(draft.control("top"), _("Back to the menu"))
    else:
        labels = _("What next?"), _("Everything else, by topic")
        lines = [*_scene(screen)]
        footer = Button(draft.control("act"), _("Look again"))
    rows = [*_selects(draft, "open", labels[0], moves), *_selects(draft, "go", labels[1], parts)]
    return paged_card(draft, [*news, *lines], rows, [footer])


def _hint(move: AnyMove) -> str:
    usual = _("A ready action") if move.name == StartAction.name else move.hint()
    return move.withheld() or usual


def _selects(draft: Draft, action: str, label: str, items: Sequence[Item]) -> Iterator[Select]:
    for number, some in enumerate(chunks(items, CHOICES)):
        words = _("More, from {label}", label=some[0].label) if number else label
        yield Select(draft.control(action, number), words, some)


def _first(screen: Screen) -> Heading:
    view, menu = screen.view, screen.menu()

    def heading(key: str, moves: Sequence[AnyMove] = (), parts: Sequence[Heading] = ()) -> Heading:
        return Heading(key, *menu.headings[key], moves, parts)

    topics = [heading(t.value, menu.under(t)) for t in _TOPICS]
    characters = _filled(part for id in menu.characters for part in _character(screen, menu, id))
    if view.is_gm:
        characters = [heading("characters", parts=characters)]
    lines = list(view.state.backstage.effects)[: -CHOICES - 1 : -1]
    corrections = [move for line in lines for move in corrections_to(view, line)]
    newest = [*view.campaign.records.values()][: -CHOICES - 1 : -1]
    card = view.is_gm and screen.campaign.card_on_stage()
    parts = (
        heading("now", menu.now),
        *([_link_to(card)] if card else ()),
        *characters,
        *topics,
        Heading("corrections", _("Correct a line of the log"), moves=corrections),
        Heading(
            JOURNAL,
            _("Journal"),
            _("Read a page, or look someone up"),
            (),
            [*map(_link_to, newest)],
        ),
        heading("withheld", menu.withheld),
    )
    kept = [each for each in parts if each.moves or each.parts or (card and each.key == card.id)]
    return Heading("", "", moves=_at_hand(screen, menu), parts=kept)


def _character(screen: Screen, menu: Menu, id: str) -> Iterator[Heading]:
    name = screen.view.name_of(id)
    yield Heading(f"play {id}", name, moves=menu.under(Topic.PLAY, id))
    yield Heading(
        f"sheet {id}",
        _("{name}: change the sheet", name=name),
        moves=menu.under(Topic.SHEET, id),
    )


def _filled(headings: Iterable[Heading]) -> list[Heading]:
    return [each for each in headings if each.moves]


def _at_hand(screen: Screen, menu: Menu) -> list[AnyMove]:
    """Returns the moves that the browser would show in the middle of the table."""
    moves = [*screen.my_prompts]
    moves += (other for prompt in moves[:1] for other in screen.alternatives(prompt))
    moves += (move for root in screen.running() for move in screen.loose_moves(root))
    if screen.view.is_gm:
        moves += screen.awaited
    else:
        moves += (move for id in screen.mine for move in menu.under(Topic.PLAY, id))
    moves += screen.named(StartAction.name)
    moves += [] if screen.is_busy else screen.named(PlayCard.name)[:_NEXT_CARDS]
    moves += screen.on(SCENE)
    return screen.allowed({move.id: move for move in moves}.values())[:_AT_HAND]


def _link_to(record: Record) -> Heading:
    return Heading(record.id, record.heading, _KINDS[record.kind])


def _record(screen: Screen, record: Record) -> Heading:
    view = screen.view
    ids = (*record.cast, *record.handouts) if isinstance(record, SceneCard) else ()
    ids = tuple(dict.fromkeys((*ids, *record.links.values())))
    shown = (screen.about(id).get("show-picture") for id in ids if id in view.pictures)
    moves = [*moves_about(view, record.id), *filter(None, shown)]
    parts = [_link_to(view.campaign.records[id]) for id in ids if id in view.campaign.records]
    return Heading(record.id, record.heading, moves=moves, parts=parts)


def _text_under(screen: Screen, heading: Heading) -> Iterator[Line]:
    record = screen.view.campaign.records.get(heading.key)
    if heading.key == JOURNAL:
        yield said(_("These are the newest. /journal finds any of them by its name or its words."))
    if isinstance(record, SceneCard):
        yield said(record.text)
    elif isinstance(record, CastMember):
        yield said(record.line)
    if record:
        yield from _body(screen, record)


def _body(screen: Screen, record: Record) -> Iterator[Line]:
    if record.body and isinstance(record, SceneCard | CastMember):
        yield said(_("Only you see this"), bold=True)
    yield from html_to_text(screen.campaign.html(record), screen.view.now, links=True)


def _scene(screen: Screen) -> Iterator[Line]:
    view, stage = screen.view, screen.scenery.stage
    if not screen.is_busy:
        yield said(stage.title or view.name, bold=True)
        yield said(stage.text)
        names = listed(name for __, name, __ in screen.scenery.present)
        yield said(names and _("On stage: {names}.", names=names))
    if screen.procedures:
        yield from html_to_text(render_part("scene", screen.read_only(), claims={}), view.now)
    if view.is_gm and (card := screen.campaign.card_on_stage()):
        yield from _body(screen, card)
    if screen.my_prompts:
        yield said(
            _("You are being asked: {question}", question=screen.label(screen.my_prompts[0]))
        )
    elif names := listed(dict.fromkeys(view.name_of(move.actor) for move in screen.awaited)):
        yield said(_("The table is waiting for {names}.", names=names))
    else:
        yield said(_("Nothing is waiting for you."))
