"""What an adventure for this game can have ready: a fight, a test, effects and things to find."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import pydantic

from quarterdeck.dice.rolling import roll_with
from quarterdeck.engine.adventure import Adventure, Setup
from quarterdeck.engine.building import anything_running
from quarterdeck.engine.narration import tell
from quarterdeck.engine.story import spokesman
from quarterdeck.files.problems import suggestion
from quarterdeck.games.zenith.bestiary import meet, remove
from quarterdeck.games.zenith.checks import Check
from quarterdeck.games.zenith.combat import Combat
from quarterdeck.games.zenith.consequences import Task
from quarterdeck.games.zenith.effects import SKILLS, Count, Effect, Skill
from quarterdeck.games.zenith.fallout import befall
from quarterdeck.games.zenith.gear import Item, Treasure
from quarterdeck.games.zenith.opponents import Monster
from quarterdeck.games.zenith.world import CLOSE, RESPECTABLE, Fight, Turn, any_of, give
from quarterdeck.words import listed, quoted


@dataclass(frozen=True, kw_only=True)
class Situation(Setup):
    """A test, its effects and its finds go to one adventurer, unless they are for `everyone`."""

    test: tuple[Skill, ...] = ()
    # To finish "tests Circus …".
    what: str = ""
    cr: Count = 10
    effects: tuple[Effect, ...] = ()
    everyone: bool = False
    gives: tuple[Item, ...] = ()
    number: Annotated[str, pydantic.Field(pattern=r"^(1|[12]d6)$")] = "1"
    treasure: bool = False

    def __post_init__(self) -> None:
        if unknown := [skill for skill in self.test if skill not in SKILLS]:
            raise ValueError(f"{quoted(unknown[0])} is no Skill{suggestion(unknown[0], SKILLS)}")

    def begin(self, play: Turn, opponents: Sequence[Monster]) -> bool:
        # Earlier opponents leave, unless something that is under way may still need them.
        for id in play.world.opponents if opponents and not anything_running(play) else ():
            remove(play, id)
        everyone = [each.id for each in play.world.living]
        able = [id for id in everyone if not play.world.party[id].inert]
        first = sorted(able or everyone, key=lambda id: id != spokesman(play))[:1]
        for id in first:
            treasures = list(play.content.all(Treasure).values()) * self.treasure
            finds = self.gives * roll_with(play.chance(), self.number).total
            finds += (any_of(play, treasures),) if treasures else ()
            for item in finds:
                give(play, id, item)
            if found := Counter(item.name for item in finds):
                names = (name + f" × {number}" * (number > 1) for name, number in found.items())
                tell(play, play.name_of(id), "gets", f"{listed(names)}.")
        targets = everyone if self.everyone else first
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
