"""An index of what is going on. It is made once after a move, and each seat reads its own part."""

from collections import defaultdict
from typing import Any, NamedTuple

from ..core.moves import Move, Place
from ..core.position import Position
from ..core.procedure import Procedure, procedure_at

Moves = list[Move[Any]]

# These are keys. The first holds every prompt, and the second an `Outline` of each root.
PROMPTS, OUTLINES = "prompts", "outlines"
# These make a key when paired with a procedure's id. They hold its root's id, and its moves.
ROOT_OF, MOVES_IN = "root of", "moves in"
# With a seat, this holds that seat's moves, in a list for each procedure.
MOVES_FOR = "moves for"
# With a root's id, this holds whoever is `Awaited` in it. With a character, this holds True.
AWAITED_IN, ACTING = "awaited in", "acting"


class Outline(NamedTuple):
    """The facts about a root, or outermost procedure, that seldom change while it runs."""

    id: str
    kind: str
    aside: bool
    cast: tuple[str, ...]


class Awaited(NamedTuple):
    name: str
    seat: str
    is_on_autopilot: bool


def turns_of(view: Position[Any]) -> dict[object, Any]:
    running = {each.id: each for each in view.running(Procedure)}
    found: dict[object, Any] = defaultdict(list)
    for id, procedure in running.items():
        root = procedure
        while root.parent in running:
            root = running[root.parent]
        found[ROOT_OF, id] = root.id
        if not procedure.parent:
            cast = tuple(getattr(procedure, "cast", ()))
            found[OUTLINES].append(Outline(id, procedure.kind, procedure.aside, cast))
        found[MOVES_IN, id], by_seat, prompts = view.recall(_moves_in, view, id)
        found[PROMPTS] += prompts
        for seat, moves in by_seat.items():
            found[MOVES_FOR, seat].append(moves)
    for prompt in found[PROMPTS]:
        actor, root_id = prompt.actor, found.get((ROOT_OF, prompt.piece), "")
        awaited = Awaited(view.name_of(actor), view.seat_of(actor), view.is_on_autopilot(actor))
        found[AWAITED_IN, root_id].append(awaited)
        found[ACTING, view.world.character_at(actor)] = True
    return found


def _moves_in(view: Position[Any], id: str) -> tuple[Moves, dict[str, Moves], Moves]:
    """Return a procedure's moves, the same sorted by seat, and those that are prompts."""
    moves, by_seat = [*procedure_at(view, id).moves(view)], defaultdict(list)
    seats = {actor: view.seat_of(actor) for actor in {each.actor: None for each in moves}}
    for move in moves:
        by_seat[seats[move.actor]].append(move)
    return moves, by_seat, [each for each in moves if each.place is Place.PROMPT]
