"""Striking the colours, which whoever has command can do at any time."""

from collections.abc import Iterator
from dataclasses import dataclass

from quarterdeck.engine.fields import Args, Field, Text
from quarterdeck.engine.moves import Preview, Step
from quarterdeck.engine.narration import tell
from quarterdeck.engine.procedure import Procedure
from quarterdeck.games.seventh_sea_1.ships import Ship
from quarterdeck.games.seventh_sea_1.world import Seas, Turn, alter


@dataclass
class StrikeColours(Step[Seas, Procedure[Seas]]):
    name = "strike-colours"

    ship: Ship

    def label(self) -> str:
        return f"Strike {self.ship.name}'s colours"

    def fields(self, args: Args) -> Iterator[Field]:
        yield Text("terms", "Any terms that you ask", hint="Quarter for the crew")

    def preview(self, args: Args) -> Preview:
        return Preview("Surrender")

    def apply(self, play: Turn, args: Args) -> None:
        alter(play, self.ship.id, struck=True)
        terms = args.text("terms") and f"asks “{args.text('terms')}”, and"
        tell(play, self.ship.name, terms, "strikes her colours.")
