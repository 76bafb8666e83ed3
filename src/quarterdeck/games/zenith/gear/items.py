"""Pack entries for weapons, armour, treasures and everything else that is carried or bought."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

import pydantic

from quarterdeck.sdk import PackEntry, clauses, joined, listed, term
from ..effects.effect import Count, Effect
from ..words import N_, _, in_english

# A sentient item is saved as "Rope (sentient, gloomy)", in every language.
SENTIENT = " (sentient, "


def _label(name: str) -> str:
    ordinary, is_sentient, manner = name.partition(SENTIENT)
    if is_sentient and manner.endswith(")"):
        return _("{item} (sentient, {manner})", item=term(ordinary), manner=term(manner[:-1]))
    return term(name)


@dataclass(frozen=True, kw_only=True)
class Weapon(PackEntry):
    """A way of attacking, whether an adventurer's or a monster's."""

    name: str = ""
    # How many d6 of damage it deals.
    dice: Annotated[int, pydantic.Field(ge=0, le=6)] = 1
    ranged: bool = False
    # How many it can strike at once.
    targets: Annotated[int, pydantic.Field(ge=1)] = 1
    # Effects on whoever it hits.
    riders: tuple[Effect, ...] = ()
    # Effects on the wielder. Any healing among them happens only if the blow hurts its target.
    backlash: tuple[Effect, ...] = ()
    stuns: bool = False
    needs_ammo: bool = False
    # Whether the weapon can be used only on someone whom the attacker holds.
    needs_hold: bool = False
    magic: bool = False
    pierces: bool = False
    doubled: bool = False
    # Whether the weapon strikes its wielder instead, one time in six.
    backfires: bool = False

    @property
    def label(self) -> str:
        return _label(self.name)

    @property
    def feeds(self) -> tuple[Effect, ...]:
        return tuple(each for each in self.backlash if each.do in ("heal", "recover"))

    def __str__(self) -> str:
        dice = _("{dice}d6 ranged", dice=self.dice) if self.ranged else f"{self.dice}d6"
        damage = dice if self.dice else ""
        return clauses((damage, *self.riders))


Shelf = Literal["Weapons", "Armor", "Gear", "Services", "Transport", "Property"]
SHELVES: tuple[Shelf, ...] = get_args(Shelf)
# Packs keep these names in English, and `term` finds their translations.
SHOWN_SHELVES = (
    N_("Weapons"),
    N_("Armor"),
    N_("Gear"),
    N_("Services"),
    N_("Transport"),
    N_("Property"),
)
Use = Literal[
    "shield", "helmet", "ammo", "ration", "potion", "staff", "makeup", "meal", "doctor", "vessel"
]


@dataclass(frozen=True, kw_only=True)
class Item(PackEntry):
    """An item. With a `shelf` it is for sale; without one, `price` is what a buyer would pay."""

    id: str
    name: str
    text: str = ""
    shelf: Shelf | None = None
    price: Count = 0
    slots: Count = 1
    armor: Count = 0
    weapon: Weapon | None = None
    use: Use | None = None
    # The effects of using the item, who gets them, and how many uses it has (0 is unlimited).
    effects: tuple[Effect, ...] = ()
    affects: Literal["user", "one", "all near"] = "user"
    doses: Count = 0
    # If the item is a ready-made meal, the id of its dish. It feeds the party without rations.
    dish: str = ""
    # Whether the item can be carried only by someone who has a `vessel`.
    needs_vessel: bool = False
    # Once an adventurer owns the item: this copy's unique key, and whether it is equipped.
    key: str = ""
    worn: bool = False
    # While the item is sentient, the name that it had before it woke.
    ordinary_name: str = ""
    # How many days after today a sentient item stays awake, thanks to extra ectoplasm.
    spare_days: Count = 0

    @property
    def label(self) -> str:
        """The item's name in the table's language."""
        return _label(self.name)


@dataclass(frozen=True, kw_only=True)
class Treasure(Item):
    pass


PLAIN = "thing"


def plain_item(name: str, price: int = 0) -> Item:
    return Item(id=PLAIN, name=name, price=price)


def inventory(items: Iterable[Item]) -> str:
    alike = Counter(item.label for item in items)
    return listed(joined((name, n), " × ") if n > 1 else name for name, n in alike.items())


FISTS = Weapon(name=in_english(N_("Bare hands")))
