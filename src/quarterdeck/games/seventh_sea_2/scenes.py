"""Where one scene ends and the next begins."""

from collections.abc import Iterator
from dataclasses import replace

from quarterdeck.engine.fields import Args
from quarterdeck.engine.moves import SCENE, Move
from quarterdeck.engine.seats import GM
from quarterdeck.games.seventh_sea_2.throw import Throw
from quarterdeck.games.seventh_sea_2.world import Sight, Theah, Turn, amend_hero


def scene_moves(view: Sight) -> Iterator[Move[Theah]]:
    yield NextScene(view, GM)


class NextScene(Move[Theah]):
    name = "next-scene"

    @property
    def piece(self) -> str:
        return SCENE

    @property
    def turn(self) -> str:
        return str(self.view.world.scene)

    def label(self) -> str:
        return "Next scene"

    def withheld(self) -> str:
        busy = any(throw.parent for throw in self.view.running(Throw))
        return "Finish or end what is under way first." if busy else ""

    def apply(self, play: Turn, args: Args) -> None:
        for throw in play.running(Throw):
            play.cancel(throw)
        for id in play.world.heroes:
            amend_hero(play, id, skills_used=(), wounds=0)
        play.expire("scene")
        play.change(replace(play.world, scene=play.world.scene + 1, outcome=None))
        play.log(f"Scene {play.world.scene} begins. Wounds short of a Dramatic Wound are healed.")
