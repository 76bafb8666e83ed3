"""The vocabulary that cards are written in. Each effect is data, and can say what it does."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

import pydantic

from quarterdeck.engine.strict import Strict
from quarterdeck.games.cutlass.characters import FLOOR, RESOURCES, TRAITS, Resource
from quarterdeck.games.cutlass.options import Degree
from quarterdeck.words import counted, listed, quoted

HALF_D8: Literal["half-d8"] = "half-d8"
Amount = Annotated[int, pydantic.Field(ge=1, le=99)] | Literal["half-d8"]
Holding = Literal["skill", "swaggering", "trait", "resource", "ship-trait", "appointment"]
Moment = Literal["won", "lost", "next-success", "next-failure", "battle-end", "referee"]
Expiry = Literal["test", "card", "used", "reshuffle", "tactics", "battle", "adventure", "levels"]

_NOUNS = {"ship-trait": "Ship Trait", "resource": "resource", "swaggering": "Swaggering"}
MOMENTS: Mapping[Moment, str] = {
    "won": "if the mission is won",
    "lost": "if the mission fails",
    "next-success": "if the next event succeeds",
    "next-failure": "if the next event fails",
    "battle-end": "when the battle ends",
    "referee": "when the GM says",
}


class Stat(StrEnum):
    """What a lingering mark changes."""

    PIPS = "pips"
    DIFFICULTY = "difficulty"
    MAKE_ROLL = "make-roll"
    IMMUNE = "immune"
    BANE = "bane"
    ALL_TRY = "all-try"
    NO_MAJORS = "no-majors"
    VETO = "veto"
    NO_CANCEL = "no-cancel"
    NO_TRAITS = "no-traits"
    NO_THREAT = "no-threat"
    DOUBLE_WOUNDS = "double-wounds"
    WOUNDS_SLAY = "wounds-slay"
    UNCONSCIOUS = "unconscious"
    AWAY = "away"


def in_words(effects: Iterable["Effect"]) -> str:
    return listed(filter(None, map(str, effects))) or "nothing"


def _so_many(amount: int | str, noun: str) -> str:
    many = noun if noun == "Swaggering" else f"{noun}s"
    if isinstance(amount, str):
        return f"{'half a d8' if amount == HALF_D8 else 'all'} {many}"
    return counted(amount, noun, many)


@dataclass(frozen=True, kw_only=True)
class Effect(Strict):
    @property
    def harmful(self) -> bool:
        """Would a Ten's immunity turn it aside?"""
        return False

    @property
    def inner(self) -> "Effects":
        return ()


@dataclass(frozen=True, kw_only=True)
class _Harm(Effect):
    @property
    def harmful(self) -> bool:
        return True


@dataclass(frozen=True, kw_only=True)
class Wound(_Harm):
    do: Literal["wound"] = "wound"

    def __str__(self) -> str:
        return "a vicious wound"


@dataclass(frozen=True, kw_only=True)
class Die(_Harm):
    do: Literal["die"] = "die"

    def __str__(self) -> str:
        return "death"


@dataclass(frozen=True, kw_only=True)
class Promote(Effect):
    do: Literal["promote"] = "promote"

    def __str__(self) -> str:
        return "Social Standing +1"


@dataclass(frozen=True, kw_only=True)
class Demote(_Harm):
    """Down the ladder step by step, or straight `to` a rung with no resource lost on the way."""

    do: Literal["demote"] = "demote"
    amount: Amount = 1
    to: Annotated[int, pydantic.Field(ge=FLOOR)] | None = None

    def __str__(self) -> str:
        drop = "− half a d8" if self.amount == HALF_D8 else f"−{self.amount}"
        return f"Social Standing {f'down to {self.to}' if self.to else drop}"


@dataclass(frozen=True, kw_only=True)
class _Change(Effect):
    what: Holding | Literal["make-roll"]
    # The only ones that will do, if not any.
    among: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        known = {"resource": RESOURCES, "trait": TRAITS}.get(self.what, self.among)
        if strays := set(self.among) - set(known):
            raise ValueError(f"{quoted(min(strays))} isn't one of {listed(known, 'or')}")

    def things(self, amount: int | str) -> str:
        noun = _NOUNS.get(self.what, "make-roll" if self.what == "make-roll" else self.what.title())
        return listed(self.among, "or") if self.among else _so_many(amount, noun)


@dataclass(frozen=True, kw_only=True)
class Gain(_Change):
    do: Literal["gain"] = "gain"
    amount: Amount = 1
    random: bool = False

    def __str__(self) -> str:
        return f"gain {self.things(self.amount)}{' at random' * self.random}"


@dataclass(frozen=True, kw_only=True)
class Lose(_Change, _Harm):
    do: Literal["lose"] = "lose"
    amount: Amount | Literal["all"] = 1
    lacking: Literal["ask", "wound", "nothing"] = "ask"

    def __str__(self) -> str:
        return f"lose {self.things(self.amount)}{' (or else a wound)' * (self.lacking == 'wound')}"


@dataclass(frozen=True, kw_only=True)
class Mark(Effect):
    """A lingering effect. With `until: levels`, `amount` is how many levels it lasts."""

    do: Literal["mark"] = "mark"
    name: str
    stat: Stat
    by: int = 1
    until: Expiry
    amount: Amount = 1
    party: bool = False
    bad: bool = False

    @property
    def harmful(self) -> bool:
        return self.bad

    def __str__(self) -> str:
        return self.name + (f" for {_so_many(self.amount, 'level')}" * (self.until == "levels"))


@dataclass(frozen=True, kw_only=True)
class Lift(Effect):
    do: Literal["lift"] = "lift"
    stat: Stat

    def __str__(self) -> str:
        return ""


@dataclass(frozen=True, kw_only=True)
class Threat(Effect):
    do: Literal["threat"] = "threat"
    halve: bool = False

    def __str__(self) -> str:
        return "the Threat is halved" if self.halve else "Threat −1"


@dataclass(frozen=True, kw_only=True)
class Panic(Effect):
    """With `afresh`, a whole round begins again from the next player."""

    do: Literal["clock"] = "clock"
    to: Annotated[int, pydantic.Field(ge=1, le=20)] | None = None
    afresh: bool = False

    def __str__(self) -> str:
        return f"Panic Clock {'−1' if self.to is None else f'to {self.to}'}"


@dataclass(frozen=True, kw_only=True)
class DefMod(Effect):
    do: Literal["defmod"] = "defmod"
    cancel: bool = False

    def __str__(self) -> str:
        return "the DefMod is cancelled" if self.cancel else "DefMod +1"


@dataclass(frozen=True, kw_only=True)
class Require(_Harm):
    do: Literal["require"] = "require"
    resource: Resource | None = None

    def __str__(self) -> str:
        return f"the mission needs one more {self.resource or 'resource'}"


@dataclass(frozen=True, kw_only=True)
class Pledge(Effect):
    do: Literal["stake"] = "stake"
    resource: Resource

    def __str__(self) -> str:
        return f"stake your own {self.resource}"


@dataclass(frozen=True, kw_only=True)
class Rerate(Effect):
    do: Literal["rerate"] = "rerate"
    resource: Resource
    degree: Degree

    def __str__(self) -> str:
        return f"the Patron's {self.resource} becomes {self.degree}"


@dataclass(frozen=True, kw_only=True)
class Reshuffle(Effect):
    do: Literal["reshuffle"] = "reshuffle"

    def __str__(self) -> str:
        return "the deck is reshuffled"


@dataclass(frozen=True, kw_only=True)
class Close(Effect):
    do: Literal["end"] = "end"
    what: Literal["flips", "escaped", "captured"]

    def __str__(self) -> str:
        return "the mission's flips end" if self.what == "flips" else f"the ship has {self.fate}"

    @property
    def fate(self) -> str:
        return "escaped" if self.what == "escaped" else "been taken"


@dataclass(frozen=True, kw_only=True)
class Story(Effect):
    """A standing note. With `ask`, the text is a question, and the GM's answer is the note."""

    do: Literal["note"] = "note"
    text: str
    ask: bool = False

    def __str__(self) -> str:
        return "the GM decides" if self.ask else f"“{self.text}”"


@dataclass(frozen=True, kw_only=True)
class Rename(Effect):
    do: Literal["rename"] = "rename"

    def __str__(self) -> str:
        return "the others rename you"


@dataclass(frozen=True, kw_only=True)
class FlipOn(Effect):
    do: Literal["flip"] = "flip"
    table: str
    defmod: bool = True
    # It befalls even someone who is unconscious or out of the fight.
    even_if_down: bool = False

    def __str__(self) -> str:
        return f"a card on {self.table}"


@dataclass(frozen=True, kw_only=True)
class Check(Effect):
    do: Literal["test"] = "test"
    degree: Degree
    defmod: bool = True
    success: "Effects" = ()
    failure: "Effects" = ()

    def __str__(self) -> str:
        return f"a test ({self.degree}), or else {in_words(self.failure)}"


@dataclass(frozen=True, kw_only=True)
class _Nest(Effect):
    then: "Effects" = ()

    @property
    def inner(self) -> "Effects":
        return self.then


@dataclass(frozen=True, kw_only=True)
class Later(_Nest):
    do: Literal["later"] = "later"
    when: Moment

    @property
    def harmful(self) -> bool:
        return any(each.harmful for each in walk(self.then))

    def __str__(self) -> str:
        return f"{MOMENTS[self.when]}, {in_words(self.then)}"


@dataclass(frozen=True, kw_only=True)
class If(_Nest):
    """Every condition that is given must hold."""

    do: Literal["if"] = "if"
    inverted: bool | None = None
    has: str = ""
    owns: str = ""
    required: Resource | None = None
    below_level: int | None = None
    clock: int | None = None
    appointed: bool = False
    marked: Stat | None = None

    def __str__(self) -> str:
        conditions = (
            {True: "inverted", False: "upright", None: ""}[self.inverted],
            self.has,
            self.owns and f"holding {self.owns}",
            self.required and f"the mission needs {self.required}",
            self.below_level and f"below level {self.below_level}",
            self.clock and f"the Panic Clock is at {self.clock}",
            "holding an Appointment" * self.appointed,
            "it is still unused" * bool(self.marked),
        )
        return f"if {listed(str(each) for each in conditions if each)}: {in_words(self.then)}"


@dataclass(frozen=True, kw_only=True)
class For(_Nest):
    """`who` is everyone, friend, next, random, or a character's id."""

    do: Literal["for"] = "for"
    who: str

    def __str__(self) -> str:
        crowd = {"everyone": "everyone", "friend": "your friend", "next": "the next player"}
        whom = (crowd | {"random": "someone at random"}).get(self.who)
        return f"for {whom}, {in_words(self.then)}" if whom else in_words(self.then)


@dataclass(frozen=True, kw_only=True)
class Volunteer(_Nest):
    """The others are asked in turn. `then` falls on the first to agree, or `otherwise` on you."""

    do: Literal["volunteer"] = "volunteer"
    otherwise: "Effects" = ()

    def __str__(self) -> str:
        return f"a volunteer shares it, or else {in_words(self.otherwise)}"


@dataclass(frozen=True)
class Branch(Strict):
    label: str
    then: "Effects" = ()


@dataclass(frozen=True, kw_only=True)
class Choose(Effect):
    do: Literal["choose"] = "choose"
    question: str
    branches: Annotated[tuple[Branch, ...], pydantic.Field(min_length=1)]
    referee: bool = False
    # The labels say it all.
    terse: bool = False

    @property
    def inner(self) -> "Effects":
        return tuple(effect for branch in self.branches for effect in branch.then)

    def __str__(self) -> str:
        if self.referee:
            return "the GM decides"
        return f"either {listed((in_words(each.then) for each in self.branches), 'or')}"


AnyEffect = Annotated[
    Wound
    | Die
    | Promote
    | Demote
    | Gain
    | Lose
    | Mark
    | Lift
    | Threat
    | Panic
    | DefMod
    | Require
    | Pledge
    | Rerate
    | Reshuffle
    | Close
    | Story
    | Rename
    | FlipOn
    | Check
    | Later
    | If
    | For
    | Volunteer
    | Choose,
    pydantic.Field(discriminator="do"),
]
Effects = tuple[AnyEffect, ...]


def walk(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        yield from walk(effect.inner)


def this_way_up(effects: Effects, inverted: bool) -> Effects:
    """With every condition that asks only how the card lies already decided."""
    decided: list[AnyEffect] = []
    for effect in effects:
        if isinstance(effect, If) and effect == If(inverted=effect.inverted, then=effect.then):
            decided += effect.then if effect.inverted in (None, inverted) else ()
        else:
            decided.append(effect)
    return tuple(decided)
