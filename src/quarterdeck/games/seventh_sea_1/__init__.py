"""7th Sea, first edition, with one group's house rules for ships, fear, Savate and death."""

from collections.abc import Iterator

from quarterdeck.engine.game import Game
from quarterdeck.engine.moves import Move
from quarterdeck.games.seventh_sea_1.attempt import LATE_DRAMA, Attempt
from quarterdeck.games.seventh_sea_1.battle import RETURN_FIRE, Battle
from quarterdeck.games.seventh_sea_1.cast import cast_moves
from quarterdeck.games.seventh_sea_1.chase import Chase
from quarterdeck.games.seventh_sea_1.contest import Contest
from quarterdeck.games.seventh_sea_1.death import DeathsDoor
from quarterdeck.games.seventh_sea_1.editing import editing_moves
from quarterdeck.games.seventh_sea_1.encounter import Encounter, encounter_moves
from quarterdeck.games.seventh_sea_1.experience import experience_moves
from quarterdeck.games.seventh_sea_1.explosions import Explosion, explosion_moves
from quarterdeck.games.seventh_sea_1.fear import Dread, fear_moves
from quarterdeck.games.seventh_sea_1.fight import Fight
from quarterdeck.games.seventh_sea_1.fleet import fleet_moves
from quarterdeck.games.seventh_sea_1.foes import fight_moves
from quarterdeck.games.seventh_sea_1.free_rolls import free_roll_moves
from quarterdeck.games.seventh_sea_1.hull import Pounding
from quarterdeck.games.seventh_sea_1.murder import murder_moves
from quarterdeck.games.seventh_sea_1.newcomers import NewHero
from quarterdeck.games.seventh_sea_1.options import Options
from quarterdeck.games.seventh_sea_1.orders import Order
from quarterdeck.games.seventh_sea_1.passages import GANGWAY
from quarterdeck.games.seventh_sea_1.ratings import Design
from quarterdeck.games.seventh_sea_1.sheet import Foe, Sheet, Weapon
from quarterdeck.games.seventh_sea_1.shipyard import Shipyard, shipyard_moves
from quarterdeck.games.seventh_sea_1.strike import DEFEND, Strike
from quarterdeck.games.seventh_sea_1.tactics import CONDUCT
from quarterdeck.games.seventh_sea_1.vendetta import Vow, vendetta_moves
from quarterdeck.games.seventh_sea_1.voyages import Voyage
from quarterdeck.games.seventh_sea_1.world import Seas, Sight
from quarterdeck.games.seventh_sea_1.wounds import WAKE, Harm, wound_moves

# In the order that the menu lists them.
_SOURCES = (
    *(encounter_moves, fight_moves, free_roll_moves, fear_moves, explosion_moves),
    *(wound_moves, murder_moves, vendetta_moves, experience_moves),
    *(fleet_moves, cast_moves, editing_moves, shipyard_moves),
)


def moves(view: Sight) -> Iterator[Move[Seas]]:
    return (move for source in _SOURCES for move in source(view))


GAME = Game(
    id="7sea1",
    name="7th Sea, first edition",
    blurb="Roll and Keep, with sea chases and ship battles in which each player holds a post.",
    package=__name__,
    world=Seas,
    options=Options,
    moves=moves,
    procedures=(
        *(Attempt, Contest, Dread, Explosion, Harm, DeathsDoor, Vow, Fight, Strike, NewHero),
        *(Encounter, Chase, Battle, Order, Pounding, Shipyard),
    ),
    kinds={"heroes": Sheet, "foes": Foe, "ships": Design, "weapons": Weapon, "adventures": Voyage},
    conduct=CONDUCT,
    gangway=GANGWAY,
    questions={
        LATE_DRAMA: "Add a Drama Die to a roll that falls short",
        DEFEND: "Defend actively",
        WAKE: "Spend a Drama Die to get up",
        RETURN_FIRE: "Return fire when raked",
    },
    usual_rolls=("5k3", "7k3", "3k2", "1d10"),
)
