"""A view that notes whatever is read from it, so that a table's `Memory` knows what to redo.

Rules and templates use it as they would any `View`. Each table has one, which is turned to each
seat as it is needed. So a remembered move always sees the table as it is now.
"""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from functools import cache, cached_property, lru_cache
from inspect import getmembers_static
from operator import attrgetter, is_, methodcaller
from typing import Any, get_origin, get_type_hints

from ..core.game import Game
from ..core.log import LogEntry
from ..core.moves import Move
from ..core.position import Position
from ..core.procedure import Procedure
from ..core.state import State, W
from ..core.view import View
from .memory import Fact, Memory

_ABSENT = object()
# Facts are compared by identity, so each is made once. Making one again only loses some answers.
_one_of_each = lru_cache(maxsize=20_000)
_attribute, _method = cache(attrgetter), _one_of_each(methodcaller)


@_one_of_each
def _entry(mapping: Fact, key: object) -> Fact:
    return lambda view: mapping(view).get(key, _ABSENT)


@_one_of_each
def _presence(mapping: Fact, key: object) -> Fact:
    return lambda view: key in mapping(view)


@_one_of_each
def _listing(mapping: Fact, part: str) -> Fact:
    return lambda view: tuple(getattr(mapping(view), part)())


def _itself(view: View[Any]) -> View[Any]:
    return view


# The facts that can change while a view's `basis` stays the same, as it does after a line of chat.
_FLEETING = (_itself, *map(_attribute, ("most_options", "now", "revision", "scene_time")))


class _TrackedMapping(Mapping[Any, Any]):
    """Reading one character of a roster depends on that character alone."""

    def __init__(self, memory: Memory, path: str) -> None:
        self._read, self._mapping = memory.read, _attribute(path)
        self._keys = _listing(self._mapping, "keys")

    def __getitem__(self, key: object) -> Any:
        if (value := self._read(_entry(self._mapping, key))) is _ABSENT:
            raise KeyError(key)
        return value

    def get(self, key: object, default: Any = None) -> Any:
        return default if (value := self._read(_entry(self._mapping, key))) is _ABSENT else value

    def __contains__(self, key: object) -> Any:
        return self._read(_presence(self._mapping, key))

    def __iter__(self) -> Iterator[Any]:
        return iter(self._read(self._keys))

    def __reversed__(self) -> Iterator[Any]:
        return reversed(self._read(self._keys))

    def __len__(self) -> int:
        return len(self._read(self._keys))

    def values(self) -> Any:
        return self._read(_listing(self._mapping, "values"))

    def items(self) -> Any:
        return self._read(_listing(self._mapping, "items"))


def _tracked_attribute(path: str) -> Any:
    fact = _attribute(path)
    return property(lambda self: self._read(fact))


def _tracked_method(name: str, returns: Callable[[Any], Any] | None = None) -> Any:
    """Track a method by its result, which changes less often than the things that it reads."""
    if returns:
        return lambda self, *args: returns(self._read(_method(name, *args)))
    return lambda self, *args: self._read(_method(name, *args))


@cache
def _tracked_class(plain: type, path: str, given: tuple[str, ...]) -> tuple[type, list[str]]:
    """Return a subclass of a frozen dataclass whose data is tracked, and its mappings' names."""
    declared = get_type_hints(plain)
    hints = {each.name: declared[each.name] for each in fields(plain) if each.name not in given}
    for name, member in getmembers_static(plain, lambda each: isinstance(each, cached_property)):
        hints[name] = get_type_hints(member.func).get("return")
    mappings = [name for name, hint in hints.items() if get_origin(hint) is Mapping]
    members = {name: _tracked_attribute(f"{path}.{name}") for name in hints.keys() - mappings}
    # A copy, such as `replace` makes, is of the plain class. Slots make it use `__init__`.
    members["__new__"] = lambda _, *args, **kwargs: plain(*args, **kwargs)
    members["__slots__"], members["__eq__"] = (), object.__eq__
    return type(plain.__name__, (plain,), members), mappings


def _tracked(plain: type, path: str, memory: Memory, **given: object) -> Any:
    kind, mappings = _tracked_class(plain, path, tuple(given))
    made: object = object.__new__(kind)
    vars(made).update({name: _TrackedMapping(memory, f"{path}.{name}") for name in mappings})
    vars(made).update(given, _read=memory.read)
    return made


class TrackedView(View[W]):
    """Use it only inside `showing`. Its `recall` and `moves_from` remember their results."""

    remembers = True

    def __init__(self, game: Game[W]) -> None:
        self.game = game
        self.lock = threading.Lock()
        self._bases: dict[str, tuple[object, ...]] = {}
        self._memory = memory = Memory()
        self._read, self.recall = memory.read, memory.recall  # type: ignore[method-assign]
        self._world: W = _tracked(game.world, "state.world", memory)
        self.state = _tracked(State, "state", memory, world=self._world)

    @contextmanager
    def showing(self, view: View[W]) -> Iterator["TrackedView[W]"]:
        """Stand for this view until the block ends. Other threads wait for their turn."""
        with self.lock:
            last, self._bases[view.seat] = self._bases.get(view.seat), view.basis
            is_alike = last and all(map(is_, last, view.basis))
            self._memory.turn_to(view.seat, view, view.revision, _FLEETING if is_alike else None)
            yield self

    def forget_soon(self) -> None:
        self._read(_itself)

    def read_public_log(self) -> Iterable[LogEntry]:
        view: View[W] = self._read(_itself)
        return view.read_public_log()

    def moves_from(self, source: Callable[..., Iterable[Move[W]]], *args: Any) -> list[Move[W]]:
        moves: list[Move[W]] = self.recall(_moves_from, source, self, *args)
        return moves

    def moves_in(self, procedure: str) -> list[Move[W]]:
        moves: list[Move[W]] = self.recall(_moves_by_procedure, self)[procedure]
        return moves

    def held_by(self, seat: str) -> list[str]:
        return [*self.recall(Position.held_by, self, seat)]

    world = property(attrgetter("_world"))  # type: ignore[assignment]

    campaign = _tracked_attribute("campaign")
    content = _tracked_attribute("content")
    holders = _tracked_attribute("holders")
    is_gm = _tracked_attribute("is_gm")
    most_options = _tracked_attribute("most_options")
    name = _tracked_attribute("name")
    now = _tracked_attribute("now")
    pictures = _tracked_attribute("pictures")
    revision = _tracked_attribute("revision")
    scene_time = _tracked_attribute("scene_time")
    seat = _tracked_attribute("seat")
    seats = _tracked_attribute("seats")
    unfinished = _tracked_attribute("unfinished")
    undoable = _tracked_attribute("undoable")

    has_hidden_numbers = _tracked_method("has_hidden_numbers")
    is_veiled = _tracked_method("is_veiled")
    may_act_for = _tracked_method("may_act_for")
    name_of = _tracked_method("name_of")
    seat_of = _tracked_method("seat_of")
    modifiers_on = _tracked_method("modifiers_on", list)
    running = _tracked_method("running", list)


def _moves_from(source: Callable[..., Iterable[Move[W]]], *args: Any) -> list[Move[W]]:
    return list(source(*args))


def _moves_by_procedure(view: Position[W]) -> dict[str, list[Move[W]]]:
    return {each.id: list(each.moves(view)) for each in view.running(Procedure)}
