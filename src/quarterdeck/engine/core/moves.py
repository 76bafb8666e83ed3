"""Base classes for moves. Each move defines its form fields, its preview and its effect."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, Generic, TypeVar

from quarterdeck.errors import QuarterdeckError, Refused
from quarterdeck.words import _
from .fields import Args, Choice, Field, Option
from .modifiers import Tally
from .play import Play
from .position import P, Position, pinned
from .state import W

# The `piece` of moves that start something. Their buttons are shown in the middle of the table.
SCENE = "scene"

T = TypeVar("T")


class Place(StrEnum):
    """Where a move is shown: as a prompt that play waits for, on its piece, or in the menu."""

    PROMPT = "prompt"
    PIECE = "piece"
    MENU = "menu"


class Topic(StrEnum):
    """What a move is for, which decides its heading in the menu."""

    # These two are listed under the character that the move is about.
    PLAY = "play"
    SHEET = "sheet"
    START = "start"
    END = "end"
    ADD = "add"
    STAGE = "stage"
    PREPARE = "prepare"
    RULE = "rule"
    TABLE = "table"
    PERSONAL = "personal"


@dataclass(frozen=True)
class Outcome:
    """One possible result of a roll, for a `Preview`: its chance, and whether it is a success."""

    label: str
    chance: float
    success: bool


@dataclass(frozen=True)
class Preview:
    """What a move would do with the answers so far. A reason in `against` refuses the move."""

    button: str = ""
    summary: str = ""
    against: str = ""
    # A move that rolls gives its dice expression, the parts of its pool, and the total to reach.
    roll: str = ""
    pool: Tally | None = None
    goal: int | None = None
    # A roll that isn't judged by its total alone lists its possible results and their chances.
    outcomes: tuple[Outcome, ...] = ()
    # The button for someone who rolls real dice, if the usual wording would read badly.
    real_dice_button: str = ""
    # Something to draw beside the form, named as in `Option.art`.
    art: str = ""
    # True if the move would do nothing until its form is filled in. A page then won't send it.
    is_blank: bool = False


def nothing_to_add(against: str = "") -> Preview:
    """Return the preview of a form that adds something, while it has no name for it."""
    return Preview(_("Add nothing"), against=against, is_blank=True)


# This is no `ABC`, because that makes `isinstance` slow. The type checker finds missing methods.
@dataclass
class Move(Generic[W]):
    """Base class for anything that an `actor` can do. Give it a `name`, a `title` and `apply`.

    Moves are created for every view, so creating one must be cheap. `view` may hold only what one
    seat knows, so `apply` must read whatever it changes from `play`.
    """

    name: ClassVar[str]
    # The move's label, hint and button, where they never vary. Otherwise, override the methods.
    title: ClassVar[str]
    subtitle: ClassVar[str] = ""
    button: ClassVar[str] = ""
    # A line or two for a newcomer. The form shows it until they have made the move once.
    tip: ClassVar[str] = ""
    # The name of a field that a page can also answer by uploading a new picture.
    takes_picture: ClassVar[str] = ""
    # If true, that picture only fills the field in. Otherwise, it also makes the move.
    picture_waits: ClassVar[bool] = False
    # The error raised for the preview's `against`. Use `BadInput` if it only checks input.
    refusal: ClassVar[type[QuarterdeckError]] = Refused
    # If a prompt has many alternative moves, those with these names always stay in view.
    usual_alternatives: ClassVar[tuple[str, ...]] = ()
    # Set this on a destructive move, so that its hint and its summary are shown before it is made.
    warns: ClassVar[bool] = False
    # Set this if the fields' defaults are current values that the move overwrites.
    overwrites: ClassVar[bool] = False

    view: Position[W]
    actor: str

    @property
    def world(self) -> W:
        return self.view.world

    @property
    def id(self) -> str:
        """The offer's id: it starts with `name`, is stable while valid, and is never reused."""
        return ".".join(dict.fromkeys(filter(None, (self.name, self.piece, self.actor, self.turn))))

    @property
    def form(self) -> str:
        """The key for a half-filled form. Offers that continue the same form share a key."""
        return self.id

    @property
    def piece(self) -> str:
        """The id of the character or procedure that the move's button is shown on, if any."""
        return ""

    @property
    def turn(self) -> str:
        """A part of the id that tells repeats apart, when a procedure asks the same again."""
        return ""

    @property
    def place(self) -> Place:
        return Place.PIECE if self.piece else Place.MENU

    @property
    def topic(self) -> Topic:
        return Topic.START if self.piece == SCENE else Topic.PLAY

    def label(self) -> str:
        return str(self.title)

    def hint(self) -> str:
        return str(self.subtitle)

    def withheld(self) -> str:
        """Return the reason why the rules forbid the move now, or "" if they allow it."""
        return ""

    def fields(self, args: Args) -> Iterable[Field]:
        """Yield the form's fields. Once a field is yielded, its answer is in `args`."""
        return ()

    def shortcuts(self) -> Choice | None:
        """Return some of one field's options, for a page to show as buttons that make the move."""
        return None

    def earlier_answers(self) -> Mapping[str, Any]:
        """Return answers that the form starts with, in place of the fields' defaults."""
        return {}

    def slow_answers(self) -> Mapping[str, Callable[[], Any]]:
        """Return answers that are too slow to list in a view. An opened form starts with them."""
        return {}

    def if_skipped(self) -> Mapping[str, Any]:
        """Return the answers to use in place of the defaults when the GM skips the actor."""
        return {}

    def preview(self, args: Args) -> Preview:
        return Preview(self.button)

    @abstractmethod
    def apply(self, play: Play[W], args: Args) -> None: ...


class derived(Generic[T]):  # noqa: N801
    """Use this in a move in place of `cached_property`, since a move can outlast a revision."""

    def __init__(self, function: Callable[[Any], T]) -> None:
        self._function = function

    def __get__(self, move: Move[Any], owner: type) -> T:
        if move is None:
            return self
        if move.view.remembers:
            return move.view.recall(pinned(self._function, move))  # type: ignore[no-any-return]
        value = vars(move)[self._function.__name__] = self._function(move)
        return value


class OnActor(Move[W]):
    """Base class for a move whose button is shown on its actor's own piece and sheet."""

    @property
    def piece(self) -> str:
        return self.actor


@dataclass
class Step(Move[W], Generic[W, P]):
    """Base class for a move that belongs to a running procedure, which is `self.procedure`."""

    procedure: P

    @property
    def piece(self) -> str:
        return self.procedure.id

    @property
    def place(self) -> Place:
        return Place.PIECE


class Prompt(Step[W, P]):
    """Base class for a step that its procedure waits for. Its actor is prompted to make it."""

    @property
    def place(self) -> Place:
        return Place.PROMPT


class Decision(Prompt[W, P]):
    """Base class for a prompt that one tap answers. Skipping it takes the first legal option."""

    @abstractmethod
    def options(self) -> Iterable[Option]: ...

    @abstractmethod
    def decide(self, play: Play[W], choice: str) -> None: ...

    def fields(self, args: Args) -> Iterable[Field]:
        return [Choice("choice", self.label(), tuple(self.options()), decisive=True)]

    def apply(self, play: Play[W], args: Args) -> None:
        self.decide(play, args.text("choice"))


class SealedPrompt(Step[W, P]):
    """Base class for a prompt whose answer stays secret, and can change, until `Play.reveal`."""

    @property
    def place(self) -> Place:
        return Place.PIECE if self.view.seal_of(self.piece, self.actor) else Place.PROMPT

    @abstractmethod
    def question(self) -> str: ...

    def label(self) -> str:
        return self.question() if self.place is Place.PROMPT else _("Change the sealed choice")

    def earlier_answers(self) -> Mapping[str, Any]:
        seal = self.view.seal_of(self.piece, self.actor)
        return (seal and seal.answer) or {}

    def apply(self, play: Play[W], args: Args) -> None:
        play.seal(self.procedure, self.actor, args)
        only = () if self.procedure.secret else None
        play.log(_("{who} has chosen, in secret.", who=play.name_of(self.actor)), only=only)
