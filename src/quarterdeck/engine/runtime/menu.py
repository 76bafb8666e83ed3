"""Lists and finds the moves that a seat may make: the procedures', the game's and the table's."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from itertools import chain
from typing import Any

from quarterdeck.errors import BadInput, Forbidden, QuarterdeckError, Refused, Stale
from quarterdeck.words import _, quoted
from ..adventures.adventure_moves import adventure_moves
from ..campaign.moves import campaign_moves, moves_on_record
from ..core.game import game_of
from ..core.moves import Move, Place
from ..core.offers import offer_of
from ..core.position import Position
from ..core.procedure import Procedure
from ..core.seats import ANYONE, GM
from ..core.state import W
from ..core.view import View
from ..improvising.corrections import corrections_to, latest_corrections
from ..improvising.ideas import free_idea_moves, idea_moves
from ..improvising.rulings import ruling_moves
from ..mechanics.hints import hints
from ..stage.looks import look_moves
from ..stage.picture_moves import picture_moves
from ..stage.stage_moves import UseAsBackdrop, stage_moves
from ..table_moves.chat import Say
from ..table_moves.delegation import Delegate, TakeBack
from ..table_moves.gm_moves import gm_moves
from ..table_moves.loose_dice import RollLoose
from ..table_moves.ownership import ownership_moves
from ..table_moves.preferences import table_moves
from ..table_moves.random_table_moves import RollOnTable, own_tables
from ..table_moves.undo import Undo
from ..tracking.turns import MOVES_FOR, PROMPTS, turns_of

Section = Callable[[View[Any]], Iterable[Move[Any]]]


def prompts(view: Position[W]) -> list[Move[W]]:
    """Return the prompts that the table is waiting for, from any seat."""
    if view.remembers:
        return [*view.index(turns_of, view).get(PROMPTS, ())]
    if isinstance(view, View):
        offered = chain.from_iterable(map(view.moves_in, view.state.procedures))
    else:
        offered = chain.from_iterable(each.moves(view) for each in view.running(Procedure))
    return [move for move in offered if move.place is Place.PROMPT]


def moves_for(view: View[W]) -> list[Move[W]]:
    """Return this seat's moves, including those that a rule withholds."""
    return [move for section in SECTIONS for move in own_moves(view, section)]


def own_moves(view: View[W], section: Section) -> list[Move[W]]:
    """Return this seat's moves in one of the `SECTIONS`."""
    return view.own(section(view))


def fallback_moves(view: View[W]) -> list[Move[W]]:
    """Return the moves that use none of the game's rules, and so work even if those have a bug."""
    moves = [Say(view, ANYONE), RollLoose(view, ANYONE), Undo(view, ANYONE)]
    return moves if view.seat in view.seats else []


def moves_about(view: View[W], id: str) -> Iterator[Move[W]]:
    """Yield the moves on one record, picture or log line. A view can't list them all."""
    if view.seat not in view.seats:
        return
    if record := view.campaign.records.get(id):
        yield from moves_on_record(view, record)
    yield from corrections_to(view, id)
    if id.startswith("picture-") and id in view.pictures:
        yield from picture_moves(view, id)
        if view.pictures[id].is_in_journal_of(view.seat):
            yield from look_moves(view, id)
        if view.is_gm:
            yield UseAsBackdrop(view, ANYONE, id)


def find_move(view: View[W], offer: str) -> Move[W]:
    if not isinstance(offer, str):
        raise BadInput(_("An offer is chosen by its id, which is text."))
    for move in chain(fallback_moves(view), moves_about(view, _piece_in(offer)), _all_moves(view)):
        if offer.startswith(move.name) and move.id == offer:
            if not view.may_act_for(move.actor):
                raise Forbidden(
                    _("That move is for {name} to make.", name=view.name_of(move.actor))
                )
            if rule := move.withheld():
                raise Refused(rule)
            return move
    raise Stale(_("That move isn't on offer to you now. The table may have moved on."))


def find_form(view: View[W], offer: str, form: str) -> Move[W]:
    """Return the offer's move or, if the offer is stale, the move that now has the same form."""
    try:
        return find_move(view, offer)
    except Stale:
        moves = chain(moves_about(view, _piece_in(offer)), moves_for(view))
        later = (move.id for move in moves if move.form == form)
        return find_move(view, next(later, offer))


def why_unplayable(view: View[W]) -> str:
    """Return why play can't continue from an imported or restored state, or "" if it can."""
    try:
        for procedure in view.running(Procedure):
            procedure.expect_content(view)
        for move in moves_for(view):
            if not move.withheld():
                offer_of(move)
    except KeyError as missing:
        return _("it lacks {name}", name=quoted(missing.args[0]))
    except (LookupError, ValueError, ArithmeticError, StopIteration, QuarterdeckError) as problem:
        return str(problem).rstrip(".") or _("something that it needs is missing")
    return ""


def _piece_in(offer: str) -> str:
    return offer.partition(".")[2].partition(".")[0]


def _all_moves(view: View[W]) -> Iterator[Move[W]]:
    """Yield this seat's moves and then other seats' too, so that a refusal can name the actor."""
    for section in SECTIONS:
        yield from section(view)
    everyones = copy(view)
    everyones.own_only = False
    yield from _game_moves(everyones)


def _procedure_moves(view: View[W]) -> Iterable[Move[W]]:
    if view.is_gm or not view.remembers:
        grouped = map(view.moves_in, view.state.procedures)
    else:
        grouped = view.index(turns_of, view).get((MOVES_FOR, view.seat), ())
    return (move for moves in grouped for move in _with_extras(view, moves))


def _with_extras(view: View[W], moves: list[Move[W]]) -> list[Move[W]]:
    """Add hints and “Something else…” to the moves of one procedure."""
    asked = [move for move in moves if move.place is Place.PROMPT]
    return [*moves, *hints(view, asked), *idea_moves(view, asked)] if asked else moves


def _game_moves(view: View[W]) -> Iterable[Move[W]]:
    return game_of(view).moves(view) if view.seat in view.seats else ()


def _directing_moves(view: View[W]) -> Iterator[Move[W]]:
    if view.is_gm:
        for source in (adventure_moves, gm_moves, ruling_moves, latest_corrections):
            yield from view.moves_from(source)
        yield Delegate(view, GM)
        if own_tables(view):
            yield RollOnTable(view, GM)
    elif view.seat in view.seats and view.autopiloted_for(view.seat):
        yield TakeBack(view, ANYONE)


def _standing_moves(view: View[W]) -> Iterator[Move[W]]:
    if view.seat in view.seats:
        for source in _STANDING:
            yield from view.moves_from(source)
        yield Undo(view, ANYONE)


_STANDING = (
    *(free_idea_moves, stage_moves, look_moves, picture_moves),
    *(table_moves, ownership_moves, campaign_moves),
)
# A seat's moves, in order. They are grouped by how often they change.
SECTIONS: tuple[Section, ...] = (_procedure_moves, _game_moves, _directing_moves, _standing_moves)
