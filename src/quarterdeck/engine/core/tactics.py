"""What a game tells the autopilot and the forecasts: how to play well, and who has won."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic

from quarterdeck.words import N_
from .moves import Move
from .position import Position
from .procedure import Procedure
from .state import W


@dataclass(slots=True)
class Advice:
    """A recommended answer to a prompt: the prompt or another `move`, its answers, and why."""

    move: Move[Any]
    args: Mapping[str, Any] = field(default_factory=dict)
    reason: str = ""
    # Set this if `args` legally answers every field that matters. A forecast then builds no form.
    is_complete: bool = False
    # Set this if `args` is legal, and the form's other answers are as they were the last time that
    # this actor's advice for this move had it set. A forecast then builds the form only once.
    is_routine: bool = False


@dataclass(frozen=True)
class Harm(Generic[W]):
    """How a forecast counts harm: the unit's name, and the total that the players' side has."""

    unit: str
    total: Callable[[Position[W]], int]


@dataclass(frozen=True)
class Dial:
    """The name of a `Number` field that makes a fight harder, which a forecast may vary.

    The field can be on the form that opens the fight, on a cast member's, or on a foe's edit form.
    """

    field: str
    # The lowest number that is worth trying.
    least: int = 1
    higher_is_harder: bool = True


@dataclass(frozen=True, kw_only=True)
class Tactics(Generic[W]):
    """A game's knowledge for the autopilot, hints and forecasts. Give this to `Game`."""

    # The function that advises on each class of prompt. Other prompts get their default answers.
    by_prompt: Mapping[type, Callable[[Any], Advice]] = field(default_factory=dict)
    # Returns a move that an actor would make unasked before a prompt, their own or anyone's, is
    # answered. It is asked about every character and the GM at every prompt, so keep it cheap.
    volunteer: Callable[[Position[W], str, Move[W]], Advice | None] = lambda *_: None
    # The prompts that a player can ask for a hint on.
    hinted: tuple[type, ...] = ()
    # The topics of the Questions that are best answered yes.
    agreeable: tuple[str, ...] = ()
    # Returns whether the players won a finished procedure, or None if it decides nothing.
    verdict: Callable[[Position[W], Procedure[W]], bool | None] = lambda view, procedure: None
    # Picks the character whom an adventure asks next. Those that people play are listed first.
    lead: Callable[[Position[W], list[str]], str] = lambda view, cast: cast[0]

    # The kinds of procedure that can be forecast, and the moves that begin them.
    fights: tuple[str, ...] = ()
    openers: tuple[str, ...] = ()
    round_of: Callable[[Position[W]], int] = lambda view: 0
    # The heading of a forecast's rounds, for a game whose translations have their own word.
    rounds: str = N_("Rounds")
    # Returns the ids of everyone in the running fights, on either side.
    fighters: Callable[[Position[W]], Iterable[str]] = lambda view: ()
    # Return whether a fighter is on the players' side, and whether they have fallen.
    is_ours: Callable[[Position[W], str], bool] = lambda view, id: True
    is_down: Callable[[Position[W], str], bool] = lambda view, id: False
    # How harm is counted in each kind of fight.
    harm: Mapping[str, Harm[W]] = field(default_factory=dict)
    # The numbers that can make a fight easy, even or deadly, with the most usual first.
    dials: tuple[Dial, ...] = ()
    # Yields what these characters have that the autopilot can't use: each one's id, and its name.
    left_out: Callable[[Position[W], Iterable[str]], Iterable[tuple[str, str]]] = lambda *_: ()
    # Alternative answers to an opening move that each get their own forecast, by label.
    variants: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
