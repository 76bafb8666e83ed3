"""Lists the campaign's moves. A view lists a few, and the rest are found by their record's id."""

from collections.abc import Iterator

from ..core.game import game_of
from ..core.moves import Move
from ..core.position import Position
from ..core.records import CastMember, Page, Record, SceneCard
from ..core.seats import ANYONE
from ..core.state import W
from ..stage.looks import cast_on_stage
from .cards import (
    AddHandout,
    EditCard,
    PlayCard,
    RemoveCard,
    WriteCard,
    card_on_stage,
    cast_of,
    next_cards,
)
from .cast import WriteMember
from .entrances import directions_for, foe_moves, moves_on_member
from .pages import moves_on_page, page_moves
from .ready_actions import AdjustAction, PrepareAction, StartAction
from .sharing import AddGuide


def campaign_moves(view: Position[W]) -> Iterator[Move[W]]:
    yield from page_moves(view)
    if not view.is_gm:
        return
    yield WriteCard(view, ANYONE)
    yield WriteMember(view, ANYONE)
    if (guide := AddGuide(view, ANYONE)).packs():
        yield guide
    yield from foe_moves(view)
    yield from (PlayCard(view, ANYONE, each) for each in next_cards(view))
    for member in cast_at_hand(view):
        yield from directions_for(view, member)
    if (card := card_on_stage(view)) and view.is_quiet:
        yield from (StartAction(view, ANYONE, card, action) for action in card.actions)


def cast_at_hand(view: Position[W]) -> list[CastMember]:
    """Return the members who are on stage, at the table, or on the card that is being played."""
    card, members = card_on_stage(view), view.campaign.members_by_character
    with_numbers = (members[id] for id in view.world.characters() if id in members)
    cast = (*(cast_of(view, card) if card else ()), *cast_on_stage(view), *with_numbers)
    return list({each.id: each for each in cast}.values())


def moves_on_record(view: Position[W], record: Record) -> Iterator[Move[W]]:
    if isinstance(record, Page):
        yield from moves_on_page(view, record)
    elif view.is_gm and isinstance(record, CastMember):
        yield from moves_on_member(view, record)
    elif isinstance(record, SceneCard):
        yield from (kind(view, ANYONE, record) for kind in (PlayCard, EditCard, AddHandout))
        if game_of(view).casting.ready_actions:
            yield PrepareAction(view, ANYONE, record)
        for action in record.actions:
            yield from (kind(view, ANYONE, record, action) for kind in _ON_AN_ACTION)
        yield RemoveCard(view, ANYONE, record)


_ON_AN_ACTION = (StartAction, AdjustAction, PrepareAction)
