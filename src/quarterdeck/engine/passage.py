"""How a game's characters leave one table as a file, and come aboard another."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from quarterdeck.engine.play import Play
from quarterdeck.engine.position import Position
from quarterdeck.engine.state import W

C = TypeVar("C")


class Passage(ABC, Generic[W, C]):
    """For one kind of character. `name` is its key in the file."""

    name: ClassVar[str]
    kind: ClassVar[type]

    def ashore(self, character: C) -> C:
        """Without what means something only at this table, or in this scene."""
        return character

    def left_behind(self, view: Position[W], character: C) -> list[str]:
        """What this table can't take of them."""
        return []

    @abstractmethod
    def aboard(self, play: Play[W], character: C) -> str:
        """Puts them in the world under a name and ids that are free, and returns their id."""


@dataclass(frozen=True)
class Traveller:
    """A character read from a file, and whatever had to be skipped in reading it."""

    character: Any
    skipped: tuple[str, ...] = ()


@dataclass(frozen=True)
class Gangway(Generic[W]):
    passages: tuple[Passage[W, Any], ...] = ()
    # Reads another program's export, whose scalars are all text. None, if it isn't one.
    foreign: Callable[[Position[W], Mapping[str, Any]], Traveller | None] = field(
        default=lambda view, data: None
    )

    # To finish "a file from another table, or …".
    foreign_name: str = ""

    def for_one(self, character: object) -> Passage[W, Any] | None:
        return next((each for each in self.passages if type(character) is each.kind), None)
