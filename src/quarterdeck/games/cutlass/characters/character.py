"""The character and ship sheets, and the lists of Traits, Skills, Swaggering and resources."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, get_args

import pydantic

from quarterdeck.sdk import PackEntry, clauses, listed, term, usually
from ..words import N_, _, counted, english, listed_terms

Trait = Literal["Dashing", "Cunning", "Stout", "Lordly"]
Resource = Literal["Sea", "Land", "Riches", "Power", "Goodwill"]
TRAITS: tuple[Trait, ...] = get_args(Trait)
RESOURCES: tuple[Resource, ...] = get_args(Resource)
# These declare the Traits and the resources for `term`.
_TRAIT_NAMES = (N_("Dashing"), N_("Cunning"), N_("Stout"), N_("Lordly"))
_RESOURCE_NAMES = (N_("Sea"), N_("Land"), N_("Riches"), N_("Power"), N_("Goodwill"))

PILOT = english(N_("Captain-Ship's Pilot"))
_SKILLS = (
    N_("Accountant-Bookkeeper"),
    N_("Apothecary"),
    N_("Architect-Shipwright"),
    N_("Armorer"),
    N_("Brawler"),
    N_("Briber"),
    PILOT,
    N_("Cards-Dice"),
    N_("Crossbowman"),
    N_("Equestrian"),
    N_("Fencer"),
    N_("Forger"),
    N_("Gentry-Husbandman"),
    N_("Goldsmith"),
    N_("Gunner-Gunsmith"),
    N_("Hunter"),
    N_("Inquisitionist"),
    N_("Interpreter"),
    N_("Juggler-Acrobat"),
    N_("Literacy"),
    N_("Longbowman"),
    N_("Man-at-Arms"),
    N_("Merchant"),
    N_("Navigator"),
    N_("Physician"),
    N_("Pickpocket"),
    N_("Pistoleer"),
    N_("Prospector-Sapper"),
    N_("Pugilist"),
    N_("Rabblerouser"),
    N_("Sailor"),
    N_("Slaver"),
    N_("Solicitor"),
    N_("Spy"),
    N_("Tinker"),
    N_("Tradesman"),
)
_SWAGGERING = (
    N_("Attract Fire"),
    N_("Automatic Reload"),
    N_("Better Valor"),
    N_("Charismatic Style"),
    N_("Chiasmic Actions"),
    N_("Daring Pistol Fire"),
    N_("Disarming Blows"),
    N_("Effective Spurning"),
    N_("Feigns"),
    N_("Flamboyant Moves"),
    N_("Gesticulate Garment"),
    N_("Heroic Swordplay"),
    N_("Hilt Punch"),
    N_("Irregular Swordstrokes"),
    N_("Oriental Pummeling"),
    N_("Repartee"),
    N_("Seize Swordarm"),
    N_("Tenacious Pistol Fire"),
    N_("Uncontested Dagger Thrust"),
    N_("Wrestling Holds"),
)
# The Traits that a ship can gain in battle. Players can add others on the ship's sheet.
_SHIP_TRAITS = (
    N_("Weatherly"),
    N_("Copper bottom"),
    N_("Long nines"),
    N_("Loyal crew"),
    N_("Shallow draught"),
    N_("False colours"),
    N_("Oak ribs"),
    N_("Sharp lookout"),
    N_("Spare canvas"),
    N_("Dry powder"),
    N_("Lucky figurehead"),
    N_("Good cook"),
)
SKILLS = tuple(map(english, _SKILLS))
SWAGGERING = tuple(map(english, _SWAGGERING))
SHIP_TRAITS = tuple(map(english, _SHIP_TRAITS))

# For each Social Standing, the resources of which one is gained on rising to it or lost on leaving.
LADDER: Mapping[int, tuple[Resource, ...]] = {
    3: ("Sea",),
    4: ("Land",),
    5: ("Sea", "Land"),
    6: ("Riches",),
    7: ("Sea", "Riches", "Power"),
    8: ("Power", "Goodwill"),
    9: ("Sea", "Land", "Power", "Goodwill"),
    10: ("Land", "Riches", "Power", "Goodwill"),
    11: ("Sea", "Land", "Riches", "Goodwill"),
    12: ("Sea", "Land", "Riches", "Power"),
    13: ("Sea", "Riches", "Power", "Goodwill"),
    14: RESOURCES,
}
TITLES = {
    9: english(N_("Warden")),
    10: english(N_("Magistrate")),
    11: english(N_("Ecclesiastic Lord")),
    12: english(N_("Lord High Mayor")),
    13: english(N_("Ambassador to a Foreign Land")),
}
FLOOR, HIGHEST_STANDING, HIGHEST_LEVEL = 2, 30, 30
SHIP = "ship"

Count = Annotated[int, pydantic.Field(ge=0)]


@dataclass(frozen=True, kw_only=True)
class Character(PackEntry):
    id: str
    name: str
    concept: str = ""
    level: Count = 1
    standing: Annotated[int, pydantic.Field(ge=FLOOR)] = 3
    traits: tuple[Trait, ...] = ()
    skills: tuple[Annotated[str, usually(SKILLS)], ...] = ()
    swaggering: tuple[Annotated[str, usually(SWAGGERING)], ...] = ()
    # There is one entry for each part, so a resource can appear twice.
    resources: tuple[Resource, ...] = ()
    appointments: tuple[str, ...] = ()
    make_rolls: Count = 0
    wounds: Count = 0
    dead: bool = False
    # The GM plays them. They take turns in a battle, but have no part in a mission's stakes.
    npc: bool = False
    # They fight against the party. Only one whom the GM plays stays an enemy after a battle.
    enemy: bool = False
    # The name that stood in until a player chose one, if they were built at the table.
    placeholder: str = ""

    @property
    def playable(self) -> bool:
        return not self.npc

    @property
    def offices(self) -> tuple[str, ...]:
        """The character's Appointments: those awarded, and the one for a Standing of 9 or more."""
        title = TITLES.get(min(self.standing, max(TITLES)))
        return tuple(dict.fromkeys((*self.appointments, *filter(None, [title]))))

    @property
    def standing_hint(self) -> str:
        """Two sentences that say what a step up in Standing would gain and a fall would cost."""
        if gains := listed_terms(LADDER.get(self.standing + 1, ()), "or"):
            rise = _("A step up brings {resources}.", resources=gains)
        else:
            rise = _("A step up brings any resource.")
        if self.standing > max(LADDER):
            fall = _("A fall costs none, but handling the State's wealth invites accusation.")
        elif costs := listed_terms(LADDER.get(self.standing, ()), "or"):
            fall = _("A fall costs {resources}.", resources=costs)
        else:
            fall = _("A fall costs a vicious wound.")
        return f"{rise} {fall}"

    @property
    def offices_in_words(self) -> str:
        return listed_terms(self.offices)

    def changes_since(self, old: "Character") -> str:
        """Describe how the character differs from `old`, for the end card."""
        changes = []
        if self.level != old.level:
            changes.append(_("level {level}", level=self.level))
        if self.standing != old.standing:
            changes.append(_("Standing {old} → {new}", old=old.standing, new=self.standing))
        changes += _gains_and_losses(old.holdings, self.holdings)
        if self.dead:
            changes.append(_("dead"))
        elif old.wounds and self.wounds > old.wounds:
            changes.append(_("vicious wounds {old} → {new}", old=old.wounds, new=self.wounds))
        elif self.wounds:
            changes.append(_("carries {wounds}", wounds=counted(self.wounds, "vicious wound")))
        return clauses(changes) or _("no change")

    @property
    def holdings(self) -> tuple[str, ...]:
        return (*self.resources, *self.offices, *self.traits, *self.skills, *self.swaggering)


def _gains_and_losses(had: Iterable[str], has: Iterable[str]) -> list[str]:
    old, new = Counter(had), Counter(has)
    changes = ((N_("gains {things}"), new - old), (N_("loses {things}"), old - new))
    return [_(change, things=tallied(things.elements())) for change, things in changes if things]


def tallied(names: Iterable[str]) -> str:
    """List the names with a count for any that repeat, as in "3 Land and Goodwill"."""
    return listed(
        _("{number} {resource}", number=n, resource=term(name)) if n > 1 else term(name)
        for name, n in Counter(names).items()
    )


@dataclass(frozen=True, kw_only=True)
class Ship(PackEntry):
    playable: ClassVar[bool] = False

    id: str = SHIP
    name: str = N_("The ship")
    traits: tuple[str, ...] = ()
    lost_traits: tuple[str, ...] = ()
    # The number of skilled pilots in the crew, not counting the characters.
    pilots: Count = 0

    @property
    def traits_in_words(self) -> str:
        return listed_terms(self.traits)

    def changes_since(self, old: "Ship") -> str:
        """Describe the Traits gained and lost since `old`. The text is empty if there are none."""
        return clauses(_gains_and_losses(old.traits, self.traits))


@dataclass(frozen=True)
class Stake:
    """One of a character's resources that is at risk on a mission."""

    who: str
    resource: Resource
    # A stake that a card forced can't be taken back.
    forced: bool = False
