"""A game's state, which is what undo restores. It is immutable, so revisions share their parts."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from quarterdeck.frozen import cached_property
from quarterdeck.language import term
from .modifiers import Modifier
from .scenery import NO_BACKSTAGE, NO_SCENERY, Backstage, Scenery
from .seats import GM


class Character(Protocol):
    """Anyone or anything that can act, such as a person or a ship."""

    @property
    def name(self) -> str: ...

    @property
    def playable(self) -> bool:
        """Whether a player may take this character without asking the GM."""


class Marked:
    """Mixin for a character who keeps granted modifiers in `marks`, so that exports have them."""

    marks: tuple[Modifier, ...]


@dataclass(frozen=True, kw_only=True)
class World(ABC):
    """Base class for the state that a game defines: its characters, ships, decks and options."""

    # For each type of character, the name of the field that holds those characters by id.
    rosters: ClassVar[Mapping[type, str]] = {}

    options: Any

    def characters(self) -> Mapping[str, Character]:
        """Return every character by id. By default, those are the ones in the `rosters`."""
        return self._everyone

    @cached_property
    def _everyone(self) -> Mapping[str, Any]:
        everyone: dict[str, Any] = {}
        for name in self.rosters.values():
            everyone.update(getattr(self, name))
        return everyone

    @abstractmethod
    def seen_by(self, held: frozenset[str]) -> Self:
        """Return a copy with only what a player who holds these characters may know.

        Build the copy by naming each field to show, so that fields added later start out hidden.
        """

    @cached_property
    def _seen(self) -> dict[frozenset[str], Self]:
        return {}

    def as_seen_by(self, held: frozenset[str]) -> Self:
        """Return what `seen_by` does, worked out once. Many moves leave the world as it was."""
        if held not in self._seen:
            self._seen[held] = self.seen_by(held)
        return self._seen[held]

    def without_loose_ends(self) -> Self:
        """Return the world without references to anything that an undo has taken from under them.

        A player's new character outlasts an undo, but a ship that they had boarded may not.
        """
        return self

    def character_at(self, actor: str) -> str:
        """Return the character who acts for an actor. Override this if actors can be posts."""
        return actor


W = TypeVar("W", bound=World)


@dataclass(frozen=True, kw_only=True)
class ProcedureState:
    """The saved data of a procedure. `Procedure` adds its behaviour.

    Players see every field, unless the whole procedure is `secret`, when only the GM sees it. Keep
    any other secret in a sealed answer or in the world, or remove it in `in_public`.
    """

    kind: ClassVar[str]
    # An aside concerns only one character, so nothing else has to wait for it to end.
    aside: ClassVar[bool] = False

    id: str = ""
    parent: str = ""
    secret: bool = False

    @property
    def title(self) -> str:
        """A noun phrase with no article, as in the GM's "End the …" button."""
        return term(self.kind)

    @property
    def builds(self) -> str:
        """The id of the character being built, if any, who can do nothing else meanwhile."""
        return ""

    def in_public(self) -> Self:
        """Return the copy of this procedure that players may see."""
        return self


@dataclass(frozen=True)
class Seal:
    """An answer given in secret. Other seats see that it exists, but not what it says."""

    procedure: str
    actor: str
    seat: str
    answer: Mapping[str, Any] | None


@dataclass(frozen=True)
class Clock:
    """A procedure's deadline, made by `Play.set_clock`. It ends in a call to `time_up`.

    `due` is in scene time, which stops while the table isn't being served, or in real time if
    `calendar` is set. While the clock is `paused`, `due` is the number of seconds left.
    """

    procedure: str
    label: str
    due: float
    calendar: bool = False
    paused: bool = False
    # A procedure with several clocks tells them apart by this, since the label is only for show.
    key: str = ""


@dataclass(frozen=True)
class State(Generic[W]):
    world: W
    procedures: Mapping[str, ProcedureState] = field(default_factory=dict)
    modifiers: tuple[Modifier, ...] = ()
    seals: tuple[Seal, ...] = ()
    clocks: tuple[Clock, ...] = ()
    scenery: Scenery = NO_SCENERY
    backstage: Backstage = NO_BACKSTAGE

    def seen_by(self, seat: str, held: frozenset[str]) -> "State[W]":
        seals = self.seals and tuple(
            seal if seal.seat == seat else replace(seal, answer=None) for seal in self.seals
        )
        if seat == GM:
            return replace(self, seals=seals) if seals else self
        world = self.world.as_seen_by(held)
        known = world.characters()
        shown = {id: each.in_public() for id, each in self.procedures.items() if not each.secret}
        modifiers, clocks = self.modifiers, self.clocks
        return State(
            world,
            shown,
            modifiers and tuple(e for e in modifiers if not e.holder or e.holder in known),
            seals and tuple(seal for seal in seals if seal.procedure in shown),
            clocks and tuple(clock for clock in clocks if clock.procedure in shown),
            self.scenery.showing_only(known),
        )
