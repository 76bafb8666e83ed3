"""7th Sea, second edition: the Quickstart, and the published game where it differs."""

from collections.abc import Iterator

from quarterdeck.engine.game import Game
from quarterdeck.engine.moves import Move
from quarterdeck.games.seventh_sea_2.abilities import ability_moves
from quarterdeck.games.seventh_sea_2.action_scene import GUARDING, ActionScene
from quarterdeck.games.seventh_sea_2.advantages import Advantage, Style
from quarterdeck.games.seventh_sea_2.antagonists import Antagonist, ready_foes
from quarterdeck.games.seventh_sea_2.builder import Build
from quarterdeck.games.seventh_sea_2.cast import cast_moves
from quarterdeck.games.seventh_sea_2.counters import counter_moves
from quarterdeck.games.seventh_sea_2.danger import danger_moves
from quarterdeck.games.seventh_sea_2.duel import Duel, duel_moves
from quarterdeck.games.seventh_sea_2.editing import editing_moves
from quarterdeck.games.seventh_sea_2.foes import foe_moves
from quarterdeck.games.seventh_sea_2.murder import Murder, murder_moves
from quarterdeck.games.seventh_sea_2.opening import action_moves
from quarterdeck.games.seventh_sea_2.options import Options
from quarterdeck.games.seventh_sea_2.own_advantages import advantage_moves
from quarterdeck.games.seventh_sea_2.parting_shot import PartingShot
from quarterdeck.games.seventh_sea_2.passages import GANGWAY
from quarterdeck.games.seventh_sea_2.reloading import reload_moves
from quarterdeck.games.seventh_sea_2.risk import Risk, risk_moves
from quarterdeck.games.seventh_sea_2.scenes import scene_moves
from quarterdeck.games.seventh_sea_2.schemes import scheme_moves
from quarterdeck.games.seventh_sea_2.sheet import Sheet
from quarterdeck.games.seventh_sea_2.sheet_roll import sheet_rolls
from quarterdeck.games.seventh_sea_2.sorte import Ritual, sorte_moves
from quarterdeck.games.seventh_sea_2.stories import story_moves
from quarterdeck.games.seventh_sea_2.tactics import CONDUCT
from quarterdeck.games.seventh_sea_2.tales import Tale
from quarterdeck.games.seventh_sea_2.throw import BUYING, Throw
from quarterdeck.games.seventh_sea_2.world import Sight, Theah
from quarterdeck.games.seventh_sea_2.wounds import wound_moves

# In the order that the menu lists them.
_SOURCES = (
    *(risk_moves, action_moves, duel_moves, scene_moves, danger_moves),
    *(sheet_rolls, sorte_moves, ability_moves, reload_moves),
    *(wound_moves, foe_moves, ready_foes, murder_moves),
    *(cast_moves, story_moves, scheme_moves, counter_moves, editing_moves, advantage_moves),
)


def moves(view: Sight) -> Iterator[Move[Theah]]:
    return (move for source in _SOURCES for move in source(view))


GAME = Game(
    id="7sea2",
    name="7th Sea, second edition",
    blurb="Roll a pool of d10s, make sets of ten, and spend them on daring.",
    shelved_as="7th Sea",
    package=__name__,
    world=Theah,
    options=Options,
    moves=moves,
    procedures=(ActionScene, Build, Duel, Murder, PartingShot, Risk, Ritual, Throw),
    kinds={
        "heroes": Sheet,
        "advantages": Advantage,
        "styles": Style,
        "foes": Antagonist,
        "adventures": Tale,
    },
    conduct=CONDUCT,
    gangway=GANGWAY,
    gm_questions={BUYING: "Buy the Heroes' dice", GUARDING: "Let Guards take a Villain's blow"},
    usual_rolls=("raises(6)", "1d10", "2d10", "1d6"),
)
