"""A Villain fires once and leaves. Nobody defends against it: each Raise is a Wound."""

from dataclasses import dataclass

from quarterdeck.engine.procedure import Procedure
from quarterdeck.engine.roll import Roll
from quarterdeck.engine.seats import GM
from quarterdeck.games.seventh_sea_2.world import Theah, Turn
from quarterdeck.games.seventh_sea_2.wounds import wound
from quarterdeck.words import counted


@dataclass(frozen=True, kw_only=True)
class PartingShot(Procedure[Theah]):
    kind = "shot"

    hero: str
    dice: int

    def fire(self, play: Turn) -> None:
        label = f"Roll {counted(self.dice, 'die', 'dice')} at {play.name_of(self.hero)}"
        roll = Roll[Theah](roller=GM, expr=f"raises({self.dice})", label=label)
        play.start(roll, play.start(self))

    def resume(self, play: Turn, child: Procedure[Theah]) -> None:
        if isinstance(child, Roll) and self.hero in play.world.heroes:
            text = f"A shot at {play.name_of(self.hero)}, with {counted(self.dice, 'die', 'dice')}:"
            play.log(text, upshot=f"{counted(child.total, 'Raise')}.", kind="roll")
            wound(play, self.hero, child.total)
        play.finish(self)
