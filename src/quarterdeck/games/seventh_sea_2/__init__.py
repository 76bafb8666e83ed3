"""7th Sea, second edition."""

from collections.abc import Iterator

from quarterdeck.engine.game import Game
from quarterdeck.engine.moves import Move
from quarterdeck.games.seventh_sea_2.cast import cast_moves
from quarterdeck.games.seventh_sea_2.options import Options
from quarterdeck.games.seventh_sea_2.risk import Risk, risk_moves
from quarterdeck.games.seventh_sea_2.scenes import scene_moves
from quarterdeck.games.seventh_sea_2.sheet import Sheet
from quarterdeck.games.seventh_sea_2.throw import Throw, sheet_rolls
from quarterdeck.games.seventh_sea_2.world import Sight, Theah


def moves(view: Sight) -> Iterator[Move[Theah]]:
    for source in (risk_moves, sheet_rolls, cast_moves, scene_moves):
        yield from source(view)


GAME = Game(
    id="7sea2",
    name="7th Sea, second edition",
    blurb="Roll a pool of d10s, make sets of ten, and spend them on daring.",
    package=__name__,
    world=Theah,
    options=Options,
    moves=moves,
    procedures=(Risk, Throw),
    kinds={"heroes": Sheet},
    usual_rolls=("raises(6)", "1d10", "2d10", "1d6"),
)
