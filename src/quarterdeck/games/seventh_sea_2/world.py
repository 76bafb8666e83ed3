"""Who is at the table, and how they stand."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from quarterdeck.engine.play import Play
from quarterdeck.engine.position import Position
from quarterdeck.engine.state import World
from quarterdeck.games.seventh_sea_2.death_spiral import SEEING_RED, DeathSpiral
from quarterdeck.games.seventh_sea_2.options import Options
from quarterdeck.games.seventh_sea_2.sheet import Sheet
from quarterdeck.words import counted, listed

MOST_POINTS = 99


@dataclass(frozen=True, kw_only=True)
class Hero:
    playable: ClassVar[bool] = True

    sheet: Sheet
    hero_points: int = 0
    wounds: int = 0
    dramatic_wounds: int = 0
    # In this scene, for Flair.
    skills_used: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return self.sheet.id

    @property
    def name(self) -> str:
        return self.sheet.short_name

    @property
    def spiral(self) -> DeathSpiral:
        room = SEEING_RED + self.sheet.traits["Resolve"]
        return DeathSpiral(room, self.wounds, self.dramatic_wounds)

    @property
    def condition(self) -> str:
        if self.spiral.helpless:
            return "Helpless"
        harm = [(self.dramatic_wounds, "Dramatic Wound"), (self.wounds, "Wound")]
        return listed(counted(*each) for each in harm if each[0]) or "Unhurt"


@dataclass(frozen=True)
class Outcome:
    """How the last Risk went, which stays on the table until something else begins."""

    title: str
    lines: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Theah(World):
    options: Options
    heroes: Mapping[str, Hero] = field(default_factory=dict)
    scene: int = 1
    outcome: Outcome | None = None

    def characters(self) -> Mapping[str, Hero]:
        return self.heroes

    def seen_by(self, held: frozenset[str]) -> Self:
        return type(self)(
            options=self.options, heroes=self.heroes, scene=self.scene, outcome=self.outcome
        )


Sight = Position[Theah]
Turn = Play[Theah]


def amend_hero(play: Turn, id: str, **changes: Any) -> Hero:
    hero = replace(play.world.heroes[id], **changes)
    play.change(replace(play.world, heroes={**play.world.heroes, id: hero}))
    return hero
