"""Heroes, Villains and Brute Squads, as they stand."""

from dataclasses import dataclass
from typing import ClassVar

from quarterdeck.games.seventh_sea_2.sheet import Sheet

MOST_POINTS = 99
MOST_STRENGTH = 20


@dataclass(frozen=True)
class Story:
    id: str
    title: str
    steps: tuple[str, ...]
    reward: str
    done: int = 0


@dataclass(frozen=True, kw_only=True)
class Hero:
    playable: ClassVar[bool] = True

    sheet: Sheet
    hero_points: int = 0
    wounds: int = 0
    dramatic_wounds: int = 0
    dead: bool = False
    # The Raises that it will take to load their weapon again.
    reload: int = 0
    stories: tuple[Story, ...] = ()
    # This scene: the Skills that no longer earn Flair, and whether she blesses or curses.
    skills_used: tuple[str, ...] = ()
    weaving: str = ""
    # This game session: the ids of what can be used only once.
    used: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return self.sheet.id

    @property
    def name(self) -> str:
        return self.sheet.short_name


@dataclass(frozen=True, kw_only=True)
class Villain:
    playable: ClassVar[bool] = False

    id: str
    name: str
    strength: int
    influence: int = 0
    fear: int = 0
    duelist: bool = True
    # What stands in for a Trait in a duel, if not the usual.
    trait: int = 0
    wounds: int = 0
    dramatic_wounds: int = 0
    reload: int = 0
    hidden: bool = False

    @property
    def half_strength(self) -> int:
        return (self.strength + 1) // 2


@dataclass(frozen=True, kw_only=True)
class Squad:
    playable: ClassVar[bool] = False

    id: str
    name: str
    strength: int
    size: int
    # Guards, Assassins, Duelists, Pirates or Thieves, in the published game.
    type: str = ""
    hidden: bool = False


Character = Hero | Villain | Squad
