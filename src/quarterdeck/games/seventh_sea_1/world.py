"""The game's state: people, Brute Squads and ships. Only hidden foes are kept from the players."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Literal, Self

from quarterdeck import sdk
from quarterdeck.sdk import GM_NAME, Modifier, Narrated
from .characters.character import Brutes, Injury, Person
from .characters.sheet import BROTHERHOOD, Count
from .options import Options
from .ships.ship import POSTS, Ship
from .words import _

# A wound check and a hull check are both "harm". A free roll is no check.
CheckKind = Literal["", "harm", "fear"]


@dataclass(frozen=True)
class MurderDie:
    """The table's one Murder Die. Its former holders are `barred` until the adventure ends."""

    villain: str
    holder: str = ""
    barred: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class MadeRoll:
    """A free roll or a missed check that is over, kept so that the GM can add a forgotten die."""

    roller: str
    what: str
    rolled: int
    kept: int
    explodes: bool
    tn: int
    raises: int
    total: int
    kept_dice: tuple[int, ...]
    check: CheckKind = ""
    # For a Fear check, what was being faced, and its Fear Rating.
    source: str = ""
    rating: int = 0


@dataclass(frozen=True)
class Stance:
    """The fields of a `Person` that the end of a fight clears."""

    prone: bool
    sheathed: bool
    fired: tuple[str, ...]
    reloading: Count
    injuries: tuple[Injury, ...]


@dataclass(frozen=True, kw_only=True)
class EndedFight:
    """Where a fight stood when its last blow fell, so that it can go on if that is corrected."""

    cast: tuple[str, ...]
    decks: tuple[str, ...]
    round: int
    phase: int
    dice: Mapping[str, tuple[int, ...]]
    stances: Mapping[str, Stance] = field(default_factory=dict)
    # The quick rulings that ended with it.
    rulings: tuple[Modifier, ...] = ()


Character = Person | Brutes | Ship


@dataclass(frozen=True, kw_only=True)
class World(Narrated):
    rosters: ClassVar = {Person: "people", Brutes: "brutes", Ship: "ships"}

    options: Options
    people: Mapping[str, Person] = field(default_factory=dict)
    brutes: Mapping[str, Brutes] = field(default_factory=dict)
    ships: Mapping[str, Ship] = field(default_factory=dict)
    gm_drama: Count = 0
    murder_die: MurderDie | None = None
    adventure: int = 1
    # The latest free roll or missed check of each character, by the character's id.
    last_rolls: Mapping[str, MadeRoll] = field(default_factory=dict)
    ended_fight: EndedFight | None = None

    def seen_by(self, held: frozenset[str]) -> Self:
        return type(self)(
            options=self.options,
            recent=self.recent,
            people=self.present,
            brutes={id: each for id, each in self.brutes.items() if not each.hidden},
            ships=self.ships,
            gm_drama=self.gm_drama,
            murder_die=self.murder_die,
            adventure=self.adventure,
        )

    def without_loose_ends(self) -> Self:
        """Take people off any ship that is gone, and empty the posts of those not in her crew."""
        people = {
            id: each if each.ship in self.ships else replace(each, ship="")
            for id, each in self.people.items()
        }
        ships = {}
        for id, ship in self.ships.items():
            crew = {each.id for each in people.values() if each.ship == id}
            posts = {post: holder for post, holder in ship.posts.items() if holder in crew}
            ships[id] = replace(ship, posts=posts)
        return replace(self, people=people, ships=ships)

    def characters(self) -> Mapping[str, Character]:
        return self._everyone

    @cached_property
    def present(self) -> Mapping[str, Person]:
        """The people who are not hidden, by id."""
        return {id: each for id, each in self.people.items() if not each.hidden}

    def is_hidden(self, id: str) -> bool:
        figure = self._everyone.get(id)
        return isinstance(figure, Person | Brutes) and figure.hidden

    @cached_property
    def heroes(self) -> Mapping[str, Person]:
        return {id: each for id, each in self.people.items() if each.playable}

    def character_at(self, actor: str) -> str:
        """Return who plays an actor. An empty post goes to the first fit officer, or the ship."""
        if not (ship := self.ship_of(actor)):
            return actor
        officers = (self.person_at(each) for each in (actor, *map(ship.at, POSTS)))
        return next((each.id for each in officers if each), ship.id)

    def ship_of(self, actor: str) -> Ship | None:
        """Return the ship if the actor is a post (`SHIP:POST`), and otherwise None."""
        ship, __, post = actor.partition(":")
        return self.ships.get(ship) if post else None

    def person_at(self, actor: str) -> Person | None:
        """Return the person with this id, or at this post. The Captain stands in for the Bosun."""
        if not (ship := self.ship_of(actor)):
            return self.people.get(actor)
        officer = self.officer_at(ship, actor)
        if officer is None and actor == ship.at("bosun"):
            return self.officer_at(ship, ship.at("captain"))
        return officer

    def commander(self, ship: Ship) -> str:
        """Return the actor in command: the Captain, or the Bosun's post if there is no fit one."""
        return ship.at("captain" if self.officer_at(ship, ship.at("captain")) else "bosun")

    def officer_at(self, ship: Ship, actor: str) -> Person | None:
        """Return whoever holds a post, if they are aboard and not down."""
        holder = (id for post, id in ship.posts.items() if ship.at(post) == actor)
        officer = self.people.get(next(holder, ""))
        return officer if officer and officer.aboard and not officer.down else None

    def post_of(self, person: Person) -> str:
        posts = self.ships[person.ship].posts if person.ship else {}
        return next((str(POSTS[post].title) for post, id in posts.items() if id == person.id), "")

    def post_held_by(self, id: str) -> str:
        return self.post_of(self.people[id])

    def roller_name(self, actor: str) -> str:
        if person := self.person_at(actor):
            return person.name
        if ship := self.ship_of(actor):
            return _("{ship}'s crew", ship=ship.name)
        return self._everyone[actor].name if actor in self._everyone else GM_NAME

    def fighter(self, id: str) -> Person | Brutes:
        return self.people.get(id) or self.brutes[id]

    def fighters(self) -> list[Person | Brutes]:
        return [*self.people.values(), *self.brutes.values()]

    def crew_of(self, ship: str) -> list[Person]:
        return [each for each in self.people.values() if each.ship == ship and not each.dead]

    def with_crews(self, ids: Collection[str]) -> list[str]:
        """Return these ids, and those of the people who are aboard any ships among them."""
        return [*ids, *(id for id, each in self.people.items() if each.whereabouts in ids)]

    def has_articles(self, ship: Ship) -> bool:
        """Return whether anyone in a ship's crew belongs to the Brotherhood of the Coast."""
        crew = (each for each in self.crew_of(ship.id) if not each.hidden)
        return self.options.brotherhood and any(BROTHERHOOD in e.sheet.memberships for e in crew)

    def sea_dog_dice(self, ship: Ship) -> int:
        if not (self.options.sea_dogs and ship.design.marque) or ship.out_of_favour:
            return 0
        reputation = sum(each.sheet.reputation for each in self.crew_of(ship.id))
        return max(0, reputation // self.options.reputation_a_die - ship.sea_dog_dice_spent)


# The engine's generic types, specialised for this game's World.
Position = sdk.Position[World]
Play = sdk.Play[World]


class PersonMove(sdk.Move[World]):
    """Base class for moves whose actor is a Hero, a Villain or a Henchman."""

    @property
    def person(self) -> Person:
        return self.world.people[self.actor]


class ShipsInAction:
    """A procedure in which ships chase or fight each other."""

    def ships_in_action(self) -> tuple[str, ...]:
        raise NotImplementedError


def is_in_action(view: Position, ship: str) -> bool:
    actions = (each for each in view.state.procedures.values() if isinstance(each, ShipsInAction))
    return any(ship in each.ships_in_action() for each in actions)


def people_in_play(view: Position) -> dict[str, Person]:
    """Return the people who are neither hidden nor still being built."""
    return {id: view.world.people[id] for id in view.finished_among(view.world.present)}


def heroes_in_play(view: Position) -> dict[str, Person]:
    """Return the living Heroes whose sheets are finished."""
    return {
        id: each for id, each in people_in_play(view).items() if each.playable and not each.dead
    }


def ships_in_play(view: Position) -> dict[str, Ship]:
    """Return the ships that are not still being designed."""
    return {id: view.world.ships[id] for id in view.finished_among(view.world.ships)}


def ships_are_engaged(view: Position) -> bool:
    return bool(view.of_kind("encounter"))


def amend_sheet(play: Play, id: str, /, **changes: Any) -> None:
    play.amend_character(id, sheet=replace(play.world.people[id].sheet, **changes))


def amend_station(play: Play, id: str, /, **changes: Any) -> None:
    play.amend_character(id, station=replace(play.world.ships[id].station, **changes))
