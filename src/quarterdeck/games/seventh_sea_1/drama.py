"""Drama Dice: who has some to spend on a roll, and where they go."""

from typing import NamedTuple

from quarterdeck.engine.seats import GM
from quarterdeck.games.seventh_sea_1.options import Options
from quarterdeck.games.seventh_sea_1.people import MOST_DRAMA, Person
from quarterdeck.games.seventh_sea_1.roll_and_keep import ACTION, TIMBER, Terms
from quarterdeck.games.seventh_sea_1.sheet import SEA_DOGS, Sheet
from quarterdeck.games.seventh_sea_1.world import Seas, Turn, alter, alter_station

MOST_AT_ONCE = 10


class Purse(NamedTuple):
    """`whose` finishes "Spend …"."""

    id: str
    whose: str
    dice: int


def starting_dice(sheet: Sheet, options: Options) -> int:
    return (max if options.highest_trait else min)(sheet.traits.values())


def own_dice(world: Seas, person: Person) -> int:
    """A Villain draws on the GM's. A Henchman has none."""
    return {"hero": person.drama, "villain": world.gm_drama}.get(person.sheet.role, 0)


def gain(play: Turn, id: str, dice: int) -> None:
    """A negative number spends them, and they go to nobody."""
    person = play.world.people.get(id)
    if person and person.playable:
        alter(play, id, drama=min(MOST_DRAMA, person.drama + dice))
    else:
        play.amend(gm_drama=min(MOST_DRAMA, play.world.gm_drama + dice))


def purses(world: Seas, terms: Terms) -> list[Purse]:
    """Those that this roll can draw on, with the soonest to be lost first."""
    person, ship = world.person_at(terms.roller), world.ship_of(terms.roller)
    found = []
    if person and ACTION in terms.tags:
        found.append(Purse("parry", "the Double Parry die", len(person.parry_dice)))
    if ship:
        station = ship.station
        found.append(Purse("gauge", "a die from manoeuvring", sum(station.gauge_dice.values())))
        found.append(Purse("ship", "one of the ship's dice", station.drama))
        if person and SEA_DOGS in person.sheet.memberships and TIMBER not in terms.tags:
            found.append(Purse("sea-dogs", "a Sea Dog die", world.sea_dog_dice(ship)))
    if person:
        whose = "one of your own" if person.playable else "one of the GM's"
        found.append(Purse("own", whose, own_dice(world, person)))
    return [purse for purse in found if purse.dice]


def spendable(world: Seas, terms: Terms) -> int:
    return min(MOST_AT_ONCE, sum(purse.dice for purse in purses(world, terms)))


def spend_on_roll(play: Turn, terms: Terms, purse: str = "") -> None:
    """One die, from this purse or else the first."""
    purse = purse or purses(play.world, terms)[0].id
    person, ship = play.world.person_at(terms.roller), play.world.ship_of(terms.roller)
    if person and purse == "parry":
        alter(play, person.id, parry_dice=tuple(sorted(person.parry_dice)[1:]))
    elif person and purse == "own":
        gain(play, person.id, -1)
        if person.playable:
            gain(play, GM, 1)
    elif ship and purse == "gauge":
        enemy, dice = next(each for each in ship.station.gauge_dice.items() if each[1])
        alter_station(play, ship.id, gauge_dice={**ship.station.gauge_dice, enemy: dice - 1})
    elif ship and purse == "ship":
        alter_station(play, ship.id, drama=ship.station.drama - 1)
    elif ship:
        alter(play, ship.id, sea_dog_dice_spent=ship.sea_dog_dice_spent + 1)


def holds_murder_die(world: Seas, terms: Terms) -> bool:
    person, die = world.person_at(terms.roller), world.murder_die
    return bool(world.options.murder_die and person and die and die.holder == person.id)
