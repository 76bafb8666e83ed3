"""What a game tells the engine so that its table can improvise, and its GM can make corrections."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar, Generic

from quarterdeck.words import joined
from .fields import Args, Field, Number, Option
from .modifiers import Modifier
from .moves import Move
from .play import Play
from .position import Position
from .state import W


class Adjustment(ABC, Generic[W]):
    """One kind of effect that the GM can correct from its line in the log, such as Wounds dealt.

    After logging such an effect, a rule calls `play.correctable` with the key of its adjustment.
    """

    # The plural of what is counted, such as "Wounds".
    label: ClassVar[str]
    most: ClassVar[int] = 99

    @abstractmethod
    def targets(self, view: Position[W]) -> Iterable[str]:
        """List the ids of the characters that the effect could fall on now."""

    @abstractmethod
    def give(self, play: Play[W], target: str, amount: int) -> None:
        """Apply this much of the effect by the ordinary rule, with all that follows from it."""

    @abstractmethod
    def take_back(self, play: Play[W], target: str, amount: int) -> None:
        """Reverse this much of the effect, and log it. Whatever has happened since must stay."""

    def withheld(self, view: Position[W], target: str) -> str:
        """Return why this character's effect can't be changed just now, or "" if it can."""
        return ""


class Improvising(Generic[W]):
    """Subclass this, and give it to `Game`. Without it, an improvised action costs nothing."""

    # The effects that can be corrected from the log, by the keys that saved games know them by.
    adjustments: ClassVar[Mapping[str, Adjustment]] = {}  # type: ignore[type-arg]
    # The Traits or Attributes that one of the table's own Skills can go with, if it needs one.
    skill_traits: ClassVar[tuple[str, ...]] = ()
    # What a quick ruling can change, and the events that can end it. The first of each is usual.
    # Each end is labelled to finish a sentence, as in "For one roll" or "Until I lift it".
    ruling_stats: ClassVar[tuple[Option, ...]] = ()
    ruling_ends: ClassVar[tuple[Option, ...]] = ()

    def is_action(self, prompt: Move[W]) -> bool:
        """Return whether a character's prompt is one on which they could do something else."""
        return True

    def costs(self, view: Position[W], actor: str) -> Iterable[Number]:
        """List what an actor could spend now, such as Raises or their action, with usual amounts.

        Each `high` is what they have. The names must differ from those of the `roll_fields`.
        """
        return ()

    def spent_in_words(self, view: Position[W], actor: str, cost: Number, amount: int) -> str:
        """Return an amount of one of the `costs`, as in "2 Raises" or "an action"."""
        return joined((cost.label, amount), " × ")

    def pay(self, play: Play[W], actor: str, spent: Mapping[str, int]) -> None:
        """Take these amounts, each of which is at least 1. Play must then go on in its turn."""

    def roll_fields(self, view: Position[W], actor: str, args: Args) -> Iterable[Field]:
        """Yield the GM's form for the roll that an idea calls for. With none, any dice will do."""
        return ()

    def call_for_roll(self, play: Play[W], actor: str, args: Args) -> None:
        """Start the game's ordinary roll. The idea is paid for when all that this began ends."""

    def ruling_holders(self, view: Position[W]) -> Iterable[str]:
        return view.finished_among(view.world.characters())

    def grant_ruling(self, play: Play[W], ruling: Modifier) -> None:
        play.grant(ruling)

    def known_skills(self, view: Position[W]) -> Iterable[str]:
        """List the names of the game's own Skills, which a new one mustn't repeat."""
        return ()
