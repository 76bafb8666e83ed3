"""Base classes and functions for the moves that add, affect or remove a character."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from quarterdeck.words import N_, _, joined
from ..core.fields import Args, Option
from ..core.moves import Move, Place, Topic
from ..core.play import Play
from ..core.position import Position
from ..core.seats import GM
from ..core.state import W

_MOST_OF_A_KIND = 30

T = TypeVar("T")


@dataclass
class OnPiece(Move[W]):
    """Base class for a move whose button is shown on the `target` character that it affects."""

    target: str

    @property
    def piece(self) -> str:
        return self.target

    @property
    def whom(self) -> str:
        return self.view.name_of(self.target)


class Dismissal(OnPiece[W]):
    """Base class for the move that removes a character from the table. Override `remove`."""

    name = "dismiss"
    topic = Topic.SHEET
    subtitle = N_("Their sheet goes with them. Undo brings them back.")
    warns = True

    @abstractmethod
    def remove(self, play: Play[W]) -> None:
        """Remove the target from the world, along with anything that refers to them."""

    def is_secret(self) -> bool:
        return False

    def label(self) -> str:
        return _("Remove {name} from the table", name=self.whom)

    def apply(self, play: Play[W], args: Args) -> None:
        play.log(_("{who} leaves the story.", who=self.whom), only=() if self.is_secret() else None)
        self.remove(play)


class Pick(Move[W]):
    """Base class for the move that adds a character. A player with none to play is prompted."""

    name = "pick"
    topic = Topic.ADD
    # What the game calls a player's character, as in "Add a Hero".
    noun: ClassVar[str]

    @abstractmethod
    def fate(self, character: str) -> str:
        """Return a sentence that says why a character can't be played any more, or else ""."""

    @property
    def id(self) -> str:
        return self.name

    @property
    def piece(self) -> str:
        return "cast" if self.view.is_gm else ""

    @property
    def place(self) -> Place:
        return super().place if self.view.recall(self._is_playing) else Place.PROMPT

    def _is_playing(self) -> bool:
        view = self.view
        return bool(
            view.is_gm
            or view.autopiloted_for(view.seat)
            or not all(map(self.fate, view.held_by(view.seat)))
        )

    def label(self) -> str:
        return (
            _("Who will you play?")
            if self.place is Place.PROMPT
            else _("Add {noun}", noun=self.noun)
        )

    def hint(self) -> str:
        fallen = self.view.held_by(self.view.seat) if self.place is Place.PROMPT else []
        return " ".join(map(self.fate, fallen[-1:]))

    def take_up(self, play: Play[W], character: str) -> None:
        """Give the character to this seat, and give its unplayable characters to the GM."""
        for id in filter(self.fate, self.view.held_by(play.seat)):
            play.hand(id, GM)
        play.hand(character, play.seat)


def named(view: Position[W], ids: Iterable[str]) -> tuple[Option, ...]:
    """Return a form `Option` for each of these character ids, labelled with their name."""
    return tuple(Option(id, view.name_of(id)) for id in ids)


def unique_name(view: Position[W], name: str) -> str:
    """Return the name, with a number after it if another character already has it."""
    taken = {each.name for each in view.world.characters().values()}
    names = (str(name), *(joined((name, number)) for number in range(2, len(taken) + 2)))
    return next(each for each in names if each not in taken)


def free_id(play: Play[W], id: str, ready: type, kind: str) -> str:
    """Return `id` if it is an unused id of a `ready` pack entry, and otherwise a new id.

    Ready-made characters keep their ids where they can, because adventures refer to them by id.
    """
    is_free = id in play.content.all(ready) and id not in play.world.characters()
    return id if is_free else play.new_id(kind)


def without(things: Mapping[str, T], id: str) -> dict[str, T]:
    """Return a copy of the mapping without this key."""
    return {key: thing for key, thing in things.items() if key != id}


def too_many(number: int, what: str) -> str:
    """Return a refusal if there are already `number` of `what` and no more fit, or else ""."""
    if number < _MOST_OF_A_KIND:
        return ""
    return _("There can be at most {number} {things}.", number=_MOST_OF_A_KIND, things=what)
