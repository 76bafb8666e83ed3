"""Adventures for this game, whose setups begin a sea encounter with given ships and weather."""

from collections.abc import Sequence
from dataclasses import dataclass

from quarterdeck.sdk import Adventure, Setup, listed
from .ships.encounter import at_sea, begin_encounter, cannot_begin_encounter, our_fleet
from .ships.ship_traits import Design
from .ships.weather_gauge import WEATHER
from .words import _
from .world import Play, Position


@dataclass(frozen=True, kw_only=True)
class AdventureSetup(Setup):
    weather: str = "ordinary"

    def __post_init__(self) -> None:
        if self.weather not in WEATHER:
            raise ValueError(_("the weather is {values}", values=listed(WEATHER, "or")))

    def withheld(self, view: Position, opponents: Sequence[Design]) -> str:
        return cannot_begin_encounter(view)

    def begin(self, play: Play, opponents: Sequence[Design], chooser: str) -> bool:
        """Begin the encounter. An enemy ship that is still at sea returns with her damage."""
        if cannot_begin_encounter(play):
            return False
        at_large = {ship.id for ship in at_sea(play) if ship.side != "ours"}
        met = [design.id for design in opponents if design.id in at_large]
        new_sails = [design for design in opponents if design.id not in at_large]
        begin_encounter(play, [*our_fleet(play), *met], new_sails, self.weather)
        return True


@dataclass(frozen=True, kw_only=True)
class FirstEditionAdventure(Adventure):
    setups: tuple[AdventureSetup, ...] = ()
    opponents: tuple[Design, ...] = ()
