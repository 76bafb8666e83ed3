"""A view that notes whatever is read from it, so that a table's `Memory` knows what to redo.

Rules and templates use it as they would any `View`. Each table has one, which is turned to each
seat as it is needed. So a remembered move always sees the table as it is now.
"""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from operator import attrgetter, is_, methodcaller
from typing import Any, cast

from quarterdeck.language import ENGLISH, speaking
from ..core.game import Game
from ..core.log import LogEntry
from ..core.modifiers import Modifier
from ..core.moves import Move
from ..core.position import P, Position, T
from ..core.seats import ANYONE, GM_NAME
from ..core.state import Marked, ProcedureState, State, W
from ..core.view import View
from .memory import Fact, Memory
from .tracked_data import TrackedMapping, attribute_at, tracked_attribute, tracked_dataclass
from .turns import MOVES_IN, turns_of


@cache
def _result_of(method: str, kind: object) -> Fact:
    return methodcaller(method, kind)


def _names(view: View[Any]) -> dict[str, str]:
    return {id: each.name for id, each in view.world.characters().items()}


def _modifiers(view: View[Any]) -> dict[str, list[Modifier]]:
    """Return the modifiers on each character who has any of their own, and on anyone else."""
    characters = view.world.characters().items()
    marked = (id for id, each in characters if isinstance(each, Marked) and each.marks)
    holders = {"", *marked, *(each.holder for each in view.state.modifiers)}
    return {id: Position.modifiers_on(view, id) for id in holders}


def _children(view: View[Any]) -> dict[str, list[ProcedureState]]:
    found: dict[str, list[ProcedureState]] = {}
    for each in view.state.procedures.values():
        found.setdefault(each.parent, []).append(each)
    return found


def _held(view: View[Any]) -> set[str]:
    return {id for id, seat in view.holders.items() if seat == view.seat}


def _is_seated(view: View[Any]) -> bool:
    return view.seat in view.seats


_VEILED = attrgetter("state.scenery.veiled")


def _itself(view: View[Any]) -> View[Any]:
    return view


# The facts that can change while a view's `basis` stays the same, as it does after a line of chat.
_FLEETING: tuple[Fact, ...] = (
    _itself,
    *map(attribute_at, ("now", "revision", "scene_time")),
)


class TrackedView(View[W]):
    """Use it only inside `showing`. Its `recall` and `moves_from` remember their results."""

    remembers = True

    def __init__(self, game: Game[W]) -> None:
        self.game = game
        self.language = ENGLISH
        self.lock = threading.Lock()
        self._bases: dict[str, tuple[object, ...]] = {}
        # The moves that each source gave last time, by their class and actor.
        self.listed: dict[object, Mapping[object, Sequence[Move[W]]]] = {}
        self.memory = memory = Memory()
        self._read, self.recall = memory.read, memory.recall  # type: ignore[method-assign]
        self._world: W = tracked_dataclass(game.world, "state.world", memory)
        self.state = tracked_dataclass(State, "state", memory, world=self._world)
        self._names, self._modifiers = self._index(_names, self), self._index(_modifiers, self)
        self._children = TrackedMapping(memory, _children)
        self.index = cache(self._index)  # type: ignore[method-assign]

    @contextmanager
    def showing(self, view: View[W]) -> Iterator["TrackedView[W]"]:
        """Stand for this view until the block ends. Other threads wait for their turn."""
        # A seat's page and its API view ask for different things, so each has its own answers.
        asker = f"{view.seat} {view.most_options}"
        with self.lock, speaking(view.language, self.game.package):
            if view.language != self.language:
                self.language, self._bases, self.listed = view.language, {}, {}
                self.memory.clear()
            last, self._bases[asker] = self._bases.get(asker), view.basis
            is_alike = last and all(map(is_, last, view.basis))
            self.memory.turn_to(asker, view, view.revision, _FLEETING if is_alike else None)
            yield self

    def forget_all(self) -> None:
        with self.lock:
            self.memory.clear()
            self._bases, self.listed = {}, {}

    def never_remember(self) -> None:
        self._read(_itself)

    def read_public_log(self) -> Iterable[LogEntry]:
        view: View[W] = self._read(_itself)
        return view.read_public_log()

    def moves_from(self, source: Callable[..., Iterable[T]], *args: Any) -> Iterable[T]:
        return cast(list[T], self.recall(_own_moves_from, source, self, *args))

    def moves_in(self, procedure: str) -> list[Move[W]]:
        moves: list[Move[W]] = self.index(turns_of, self)[MOVES_IN, procedure]
        return moves

    def _index(self, function: Callable[..., Mapping[Any, Any]], /, *args: Any) -> TrackedMapping:
        return TrackedMapping(self.memory, self.memory.call(function, *args))

    def held_by(self, seat: str) -> list[str]:
        return [*self.recall(Position.held_by, self, seat)]

    # These do what a plain view's do, but by facts that change less often than what those read.

    def name_of(self, actor: str) -> str:
        name: str | None = self._names.get(self._world.character_at(actor))
        return str(GM_NAME) if name is None else name

    def may_act_for(self, actor: str) -> bool:
        if actor == ANYONE or self.is_gm:
            return cast(bool, self._read(_is_seated))
        return self._world.character_at(actor) in self._read(_held)

    def offering(self, actors: Iterable[str]) -> Iterable[str]:
        if not actors or self.is_gm:
            return actors
        held, anyone, at = self._read(_held), self._read(_is_seated), self._world.character_at
        return [each for each in actors if (anyone if each == ANYONE else at(each) in held)]

    def has_hidden_numbers(self, character: str) -> bool:
        return character in self._read(_VEILED)

    def modifiers_on(self, holder: str) -> list[Modifier]:
        own = self._modifiers.get(holder)
        return [*(self._modifiers[""] if own is None else own)]

    def running(self, kind: type[P]) -> list[P]:
        return [*self._read(_result_of("running", cast(type, kind)))]

    def of_kind(self, kind: str) -> list[Any]:
        return [*self._read(_result_of("of_kind", kind))]

    def children(self, parent: ProcedureState, kind: type[P]) -> list[P]:
        return [each for each in self._children.get(parent.id, ()) if isinstance(each, kind)]

    def is_idle(self, parent: ProcedureState) -> bool:
        return parent.id not in self._children

    world = property(attrgetter("_world"))

    campaign = tracked_attribute("campaign")
    content = tracked_attribute("content")
    holders = tracked_attribute("holders")
    is_gm = tracked_attribute("is_gm")
    is_quiet = tracked_attribute("is_quiet")
    most_options = tracked_attribute("most_options")
    name = tracked_attribute("name")
    now = tracked_attribute("now")
    pictures = tracked_attribute("pictures")
    revision = tracked_attribute("revision")
    scene_time = tracked_attribute("scene_time")
    seat = tracked_attribute("seat")
    seats = tracked_attribute("seats")
    unfinished = tracked_attribute("unfinished")
    whole_state = tracked_attribute("state")
    undoable = tracked_attribute("undoable")


def _own_moves_from(source: Any, view: Position[W], *args: Any) -> list[Move[W]]:
    """The whole list is remembered too, since most are the same for every seat."""
    return view.own(view.recall(_moves_from, source, view, *args))


def _moves_from(source: Any, view: TrackedView[W], *args: Any) -> list[Move[W]]:
    """A move that was listed last time stays the same object, and so keeps what is known of it."""
    before, moves = view.listed.get((source, *args), {}), list[Move[W]]()
    now: dict[object, list[Move[W]]] = defaultdict(list)
    for move in source(view, *args):
        alike = before.get(key := (type(move), move.actor), ())
        place = len(now[key])
        moves.append(alike[place] if place < len(alike) and alike[place] == move else move)
        now[key].append(moves[-1])
    view.listed[source, *args] = now
    return moves
