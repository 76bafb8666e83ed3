"""What an adventure for this game can have ready: a strange sail, and the weather."""

from collections.abc import Sequence
from dataclasses import dataclass

from quarterdeck.engine.adventure import Adventure, Setup
from quarterdeck.games.seventh_sea_1.encounter import Encounter
from quarterdeck.games.seventh_sea_1.fleet import launch, under_way
from quarterdeck.games.seventh_sea_1.gauge import WEATHER
from quarterdeck.games.seventh_sea_1.ratings import Design
from quarterdeck.games.seventh_sea_1.world import Turn
from quarterdeck.words import listed


@dataclass(frozen=True, kw_only=True)
class Sighting(Setup):
    weather: str = "ordinary"

    def __post_init__(self) -> None:
        if self.weather not in WEATHER:
            raise ValueError(f"the weather is {listed(WEATHER, 'or')}")

    def begin(self, play: Turn, opponents: Sequence[Design], chooser: str) -> bool:
        ours = [
            id for id, each in play.world.ships.items() if each.side == "ours" and not each.down
        ]
        if not ours or under_way(play):
            return False
        ships = (*ours, *(launch(play, design, "theirs") for design in opponents))
        play.amend(recent=())
        play.start(Encounter(ships=ships, weather=self.weather))
        return True


@dataclass(frozen=True, kw_only=True)
class Voyage(Adventure):
    setups: tuple[Sighting, ...] = ()
    opponents: tuple[Design, ...] = ()
