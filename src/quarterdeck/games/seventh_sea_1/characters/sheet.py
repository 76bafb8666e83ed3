"""The character sheet and its parts: Traits, Knacks, schools, Backgrounds and weapons."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

import pydantic

from quarterdeck.sdk import KnownIds, Mistakes, PackEntry, listed, missing_ids, usually
from ..words import _

TRAITS = ("Brawn", "Finesse", "Wits", "Resolve", "Panache")
HIGHEST_TRAIT, HIGHEST_KNACK = 7, 5

DODGES = ("Footwork", "Balance", "Climbing", "Leaping", "Sprinting", "Swimming", "Swinging")
SEAMANSHIP = ("Leadership", "Incitation", "Gunnery", "Pilot", "Carpentry", "Rigging")
TRICKS = ("Beat", "Corps-a-corps", "Double Parry", "Feint", "Inflict Injury", "Kick")
BARE_HANDS = ("Attack (Pugilism)", "Attack (Dirty Fighting)")
FIRST_AID, SURGERY = "First Aid", "Surgery"

Mastery = Literal["Apprentice", "Journeyman", "Master"]
MASTERIES: tuple[Mastery, ...] = ("Apprentice", "Journeyman", "Master")
Membership = Literal["Sea Dogs", "Brotherhood of the Coast"]
SEA_DOGS: Membership = "Sea Dogs"
BROTHERHOOD: Membership = "Brotherhood of the Coast"
Role = Literal["hero", "villain", "henchman"]
Post = Literal["captain", "bosun", "gunner", "helm", "carpenter", "tops"]

Count = Annotated[int, pydantic.Field(ge=0)]
TraitRank = Annotated[int, pydantic.Field(ge=1, le=HIGHEST_TRAIT)]
Rank = Annotated[int, pydantic.Field(ge=1, le=HIGHEST_KNACK + 1)]
_ARMS = ("Fencing", "Knife", "Heavy Weapon", "Firearms", "Bow", "Polearm", "Improvised Weapon")
_AT_ARMS = (f"{use} ({arm})" for use in ("Attack", "Parry", "Throw") for arm in _ARMS)
Knack = Annotated[
    str, usually((*DODGES, *SEAMANSHIP, *TRICKS, *_AT_ARMS, *BARE_HANDS, FIRST_AID, SURGERY))
]


def usual_trait(knack: str) -> str:
    """Return the Trait that a form suggests for a Knack. The player can pick any other."""
    if knack in ("Climbing", "Swimming"):
        return "Brawn"
    if knack == "Incitation":
        return "Panache"
    nimble = knack in (*DODGES, *TRICKS, "Rigging") or knack.startswith(("Attack", "Throw"))
    return "Finesse" if nimble and knack != "Double Parry" else "Wits"


@dataclass(frozen=True, kw_only=True)
class Weapon(PackEntry):
    id: str
    name: str
    # Its damage dice: 2 rolled and 2 kept is 2k2, before Brawn.
    rolled: Count
    kept: Rank
    # The Knacks that attack and parry with it.
    attack: Knack
    parry: Knack = ""
    kind: Literal["melee", "thrown", "bow", "firearm"] = "melee"


@dataclass(frozen=True)
class School(PackEntry):
    name: str
    mastery: Mastery = "Apprentice"
    # True if the school is unsanctioned or teaches Dirty Fighting, which allows Inflict Injury.
    dirty: bool = False


@dataclass(frozen=True)
class Background(PackEntry):
    """A Background on a sheet. `sworn` marks a Vendetta that was taken after a murder in play."""

    name: str
    rank: Rank = 1
    fear: bool = False
    sworn: bool = False
    # The name of the Villain whom a Vendetta is against.
    villain: str = ""


@dataclass(frozen=True, kw_only=True)
class Sheet(PackEntry):
    id: str
    name: str
    concept: str = ""
    nation: str = ""
    role: Role = "hero"
    traits: Mapping[Annotated[str, usually(TRAITS)], TraitRank]
    # Each Knack with its rank, such as Attack (Fencing) and 3.
    knacks: Mapping[Knack, Rank] = field(default_factory=dict)
    school: School | None = None
    backgrounds: tuple[Background, ...] = ()
    memberships: tuple[Membership, ...] = ()
    # How many of each weapon are carried, by the weapon's id.
    weapons: Mapping[str, Rank] = field(default_factory=dict)
    reputation: int = 0
    xp: Count = 0
    fear: Count = 0
    # A ready-made Hero's ship, and the post that they take aboard her if it is free.
    ship: str = ""
    post: Post | None = None

    def __post_init__(self) -> None:
        if set(self.traits) != set(TRAITS):
            raise ValueError(_("the Traits are {traits}", traits=listed(TRAITS)))

    def broken_links(self, known: KnownIds) -> Mistakes:
        yield from missing_ids("weapons", self.weapons, known, "weapons")
        yield from missing_ids("ship", [self.ship], known, "ships")
        if self.role != "hero" and type(self) is Sheet:
            yield ("role",), _("a {role} belongs under foes", role=self.role)

    def rank(self, knack: str) -> int:
        return self.knacks.get(knack, 0)

    def best_of(self, knacks: Iterable[str]) -> str:
        return max(knacks, key=self.rank)


@dataclass(frozen=True, kw_only=True)
class Foe(Sheet):
    """The sheet of a ready-made Villain or Henchman in a pack."""

    role: Role = "villain"
