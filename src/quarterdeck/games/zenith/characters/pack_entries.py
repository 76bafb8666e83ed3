"""Pack entries for origins, backgrounds, Vocations, dishes, Zenith Specials and phenomena."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Literal

import pydantic

from quarterdeck.sdk import KnownIds, Mistakes, PackEntry, missing_ids, usually
from ..effects.effect import ATTRIBUTES, Count, Effect, Skill, expect_skills
from ..words import N_, in_english

Power = Literal[
    "one-more",
    "breathing",
    "grog",
    "listener",
    "forgery",
    "disguise",
    "toolmaster",
    "magic",
    "sight",
    "companion",
    "poison",
    "dance",
    "tango",
    "story",
]
SCHOOLS = tuple(map(in_english, (N_("Elemental"), N_("Food"), N_("Illusion"), N_("Plant"))))


class Stat(StrEnum):
    """The stats, other than Attributes, that a mark (a modifier on a character) can change."""

    STAMINA = "stamina"
    HALF_STAMINA = "half-stamina"
    ARMOR = "armor"
    POISON_PROOF = "poison-proof"
    SLEEPLESS = "sleepless"
    SOULLESS = "soulless"
    RESTLESS = "restless"
    DISGUISED = "disguised"
    COATED = "coated"
    HELPED = "helped"
    LIMIT_BROKEN = "limit-broken"
    TEST = "test"
    DAMAGE = "damage"
    CR = "cr"


@dataclass(frozen=True, kw_only=True)
class Origin(PackEntry):
    id: str
    name: str
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Background(Origin):
    pass


@dataclass(frozen=True)
class Special(PackEntry):
    """One of a Vocation's abilities. Its `power` names the rule that implements it."""

    name: str
    power: Power
    text: str


@dataclass(frozen=True, kw_only=True)
class Vocation(PackEntry):
    id: str
    name: str
    text: str = ""
    stamina: Annotated[int, pydantic.Field(ge=1)]
    # The total Armor of the Vocation's starting gear.
    armor: Count = 0
    skills: Mapping[Skill, Count]
    gear: tuple[str, ...] = ()
    specials: tuple[Special, ...] = ()

    def __post_init__(self) -> None:
        expect_skills(sorted(self.skills))

    def broken_links(self, known: KnownIds) -> Mistakes:
        return missing_ids("gear", self.gear, known, "gear")


@dataclass(frozen=True, kw_only=True)
class Dish(PackEntry):
    id: str
    name: str
    text: str = ""
    # How much the dish changes each Attribute or Stat, until the next dish or the session's end.
    changes: Mapping[Annotated[str, usually(ATTRIBUTES)], int] = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    # The number of minutes for which the dish brings a dead adventurer back to life.
    rouses: Count = 0


@dataclass(frozen=True)
class Stage(PackEntry):
    """One stage of a countdown. Its `label` completes the phrase "Time for …"."""

    days: float
    label: str
    text: str
    # What becomes of the adventurer, if this stage takes them out of play.
    fate: str = ""


@dataclass(frozen=True, kw_only=True)
class ZenithSpecial(PackEntry):
    id: str
    name: str
    text: str = ""
    power: Literal["none", "limit-break", "immortal", "rebirth", "island"] = "none"
    attributes: Count = 0
    stamina_times: Annotated[int, pydantic.Field(ge=1)] = 1
    armor: Count = 0
    tasteless: bool = False
    # The countdown's stages, timed in real days from the moment that the Special is taken.
    stages: tuple[Stage, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Phenomenon(PackEntry):
    """A weird effect or a kind of weather, and what it does to adventurers exposed to it."""

    id: str
    name: str
    text: str = ""
    # The thing that protects an adventurer from the phenomenon, if there is one.
    shelter: str = ""
    at_first: tuple[Effect, ...] = ()
    each_action: tuple[Effect, ...] = ()
    each_word: tuple[Effect, ...] = ()
    at_last: tuple[Effect, ...] = ()
    one_at_random: bool = False
    # Whether this is a time loop, which resets the party when an exposed member is knocked out.
    loops: bool = False


@dataclass(frozen=True, kw_only=True)
class Weird(Phenomenon):
    pass


@dataclass(frozen=True, kw_only=True)
class Weather(Phenomenon):
    pass
