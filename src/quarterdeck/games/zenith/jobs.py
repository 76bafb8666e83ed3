"""What an adventure for this game can have ready: a fight, a test, effects and things to find."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import pydantic

from quarterdeck.dice.rolling import roll_with
from quarterdeck.engine.adventure import Adventure, Setup
from quarterdeck.engine.building import anything_running
from quarterdeck.engine.fields import Args
from quarterdeck.engine.moves import SCENE, Move
from quarterdeck.engine.narration import tell
from quarterdeck.engine.seats import GM
from quarterdeck.engine.story import Story
from quarterdeck.engine.teller import spokesman
from quarterdeck.files.problems import suggestion
from quarterdeck.games.zenith.bestiary import meet, remove
from quarterdeck.games.zenith.checks import Check
from quarterdeck.games.zenith.combat import Combat
from quarterdeck.games.zenith.consequences import Task
from quarterdeck.games.zenith.effects import SKILLS, Count, Effect, Skill
from quarterdeck.games.zenith.fallout import befall
from quarterdeck.games.zenith.gear import Item, Treasure, inventory
from quarterdeck.games.zenith.opponents import Monster
from quarterdeck.games.zenith.world import (
    CLOSE,
    RESPECTABLE,
    Archipelago,
    Fight,
    Sight,
    Turn,
    alter,
    give,
)
from quarterdeck.words import quoted


@dataclass(frozen=True, kw_only=True)
class Situation(Setup):
    """A test, its effects and its finds go to whoever leads, unless they are for `everyone`."""

    test: tuple[Skill, ...] = ()
    # To finish "tests Circus …".
    what: str = ""
    cr: Count = 10
    effects: tuple[Effect, ...] = ()
    everyone: bool = False
    gives: tuple[Item, ...] = ()
    number: Annotated[str, pydantic.Field(pattern=r"^(1|[12]d6)$")] = "1"
    treasure: bool = False
    # In silver, or all that they have.
    costs: Count = 0

    def __post_init__(self) -> None:
        if unknown := [skill for skill in self.test if skill not in SKILLS]:
            raise ValueError(f"{quoted(unknown[0])} is no Skill{suggestion(unknown[0], SKILLS)}")

    def begin(self, play: Turn, opponents: Sequence[Monster], chooser: str) -> bool:
        # Earlier opponents leave, unless something that is under way may still need them.
        for id in play.world.opponents if opponents and not anything_running(play) else ():
            remove(play, id)
        everyone = [each.id for each in play.world.living]
        able = [id for id in everyone if not play.world.party[id].inert]
        first = [id for id in everyone if id == leader(play)]
        for id in first:
            treasures = list(play.content.all(Treasure).values()) * self.treasure
            finds = self.gives * roll_with(play.chance(), self.number).total
            finds += (play.one_of(treasures),) if treasures else ()
            for item in finds:
                give(play, id, item)
            if finds:
                tell(play, play.name_of(id), "gets", f"{inventory(finds)}.")
        targets = everyone if self.everyone else first
        for payer in map(play.world.party.__getitem__, targets):
            if paid := min(self.costs, payer.silver):
                alter(play, payer.id, silver=payer.silver - paid)
                tell(play, payer.name, "pays", f"{paid} SP.")
        befall(play, None, [Task(effect, id) for id in targets for effect in self.effects])
        if (self.test or opponents) and not able:
            return False
        if self.test:
            play.start(Check(who=first[0], what=self.what, skills=self.test, cr=self.cr))
        if opponents:
            _fight(play, opponents, everyone)
        return True


def _fight(play: Turn, monsters: Sequence[Monster], party: list[str]) -> None:
    """If there is a fight already, they join it."""
    if not play.world.fight:
        play.amend(recent=())
    for monster in monsters:
        meet(play, monster)
    if not play.world.fight:
        places = dict.fromkeys(party, CLOSE) | dict.fromkeys(play.world.opponents, RESPECTABLE)
        play.amend(fight=Fight(places=places))
        play.start(Combat())


@dataclass(frozen=True, kw_only=True)
class Job(Adventure):
    setups: tuple[Situation, ...] = ()
    opponents: tuple[Monster, ...] = ()
    # Whether a day in it calls for a meal.
    hunger: bool = True


def under_way(view: Sight) -> list[Story[Archipelago]]:
    return [story for story in view.running(Story) if not (story.shelved or story.ending)]


def nobody_hungers(view: Sight) -> bool:
    books = (story.book(view) for story in under_way(view))
    return any(isinstance(book, Job) and not book.hunger for book in books)


def leader(view: Sight) -> str:
    """Whoever took the lead, if they can act, and else someone whom a person plays."""
    return "" if (id := spokesman(view)) == GM else id


class TakeTheLead(Move[Archipelago]):
    name = "take-lead"

    @property
    def piece(self) -> str:
        return next((check.id for check in self.waiting()), SCENE)

    def is_open(self) -> bool:
        view = self.view
        idle = view.world.fight or view.world.party[self.actor].inert
        return bool(under_way(view)) and not idle and leader(view) != self.actor

    def waiting(self) -> list[Check]:
        """The adventure's own tests, which alone have no parent, while they are still unrolled."""
        return [each for each in self.view.running(Check) if not (each.parent or each.throw)]

    def label(self) -> str:
        if checks := self.waiting():
            return f"Make the test in {self.view.name_of(checks[0].who)}'s place"
        return f"Take the lead from {self.view.name_of(leader(self.view))}"

    def apply(self, play: Turn, args: Args) -> None:
        for check in self.waiting():
            play.put(replace(check, who=self.actor))
        play.amend(lead=self.actor)
        tell(play, play.name_of(self.actor), "takes the lead, and is first to any test or find.")
