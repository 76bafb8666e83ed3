"""A battle between ships: the wind, then rounds of ten phases in which each Bosun gives orders."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from quarterdeck.engine.casting import named
from quarterdeck.engine.fields import Args, Choice, Field, Option
from quarterdeck.engine.moves import Move, Place
from quarterdeck.engine.narration import tell
from quarterdeck.engine.procedure import Procedure
from quarterdeck.engine.question import Question
from quarterdeck.games.seventh_sea_1.attempt import post_title
from quarterdeck.games.seventh_sea_1.colours import StrikeColours
from quarterdeck.games.seventh_sea_1.contest import Contest, hold_contest
from quarterdeck.games.seventh_sea_1.gauge import set_range, share_the_wind, wind_roll
from quarterdeck.games.seventh_sea_1.gunnery import ReturnFire
from quarterdeck.games.seventh_sea_1.hull import settle_lower
from quarterdeck.games.seventh_sea_1.orders import ACTIONS, Order, give_order
from quarterdeck.games.seventh_sea_1.phases import CutIn, InPhase, Phases
from quarterdeck.games.seventh_sea_1.roll_and_keep import as_things_stand, chance
from quarterdeck.games.seventh_sea_1.sea_actions import SeaAction
from quarterdeck.games.seventh_sea_1.seamanship import Board
from quarterdeck.games.seventh_sea_1.ships import Ship, Station
from quarterdeck.games.seventh_sea_1.world import Seas, Sight, Turn, alter
from quarterdeck.words import listed, percent

RETURN_FIRE = "return-fire"
_HOLD = "hold"


@dataclass(frozen=True, kw_only=True)
class Battle(Phases):
    """Finishes with the order that ended it, if one did."""

    kind = "battle"

    last_order: Order | None = None

    def afloat(self, view: Sight) -> list[Ship]:
        return [ship for ship in map(view.world.ships.__getitem__, self.cast) if not ship.down]

    def enemies(self, view: Sight, id: str) -> list[Ship]:
        return [ship for ship in self.afloat(view) if ship.side != view.world.ships[id].side]

    def panache(self, view: Sight, id: str) -> int:
        """A dismasted ship can still fight her guns, once a round."""
        ship = view.world.ships[id]
        return 0 if ship.down or ship.adrift else max(1, ship.trait("Panache"))

    def roller(self, id: str) -> str:
        return f"{id}:tops"

    def precedence(self, view: Sight, id: str, rivals: Collection[str]) -> tuple[int, ...]:
        to_windward = sum(id in view.world.ships[other].station.gauge_over for other in rivals)
        return -to_windward, *super().precedence(view, id, rivals)

    def end_round(self, play: Turn) -> None:
        for id in self.cast:
            settle_lower(play, id)

    def conclude(self, play: Turn) -> bool:
        afloat = self.afloat(play)
        sides = {ship.side for ship in afloat}
        if len(sides) > 1 and not all(ship.adrift for ship in afloat):
            return False
        victors = listed(ship.name for ship in afloat) if len(sides) == 1 else "nobody"
        tell(play, "", "The battle is over.", f"The day goes to {victors}.")
        play.finish(self)
        return True

    def moves(self, view: Sight) -> Iterator[Move[Seas]]:
        if not view.is_idle(self) or not (up := self.up(view)):
            return
        yield GiveOrder(view, view.world.ships[up].at("bosun"), self, up)
        for ship in self.afloat(view):
            if ship.id != up and not self.cutting_in and self.ready(ship.id):
                yield CutIn(view, ship.at("bosun"), self, ship.id)
            yield StrikeColours(view, ship.at("bosun"), self, ship)

    def skip(self, play: Turn, actor: str) -> None:
        self.hold(play, self.up(play))

    def resume(self, play: Turn, child: Procedure[Seas]) -> None:
        super().resume(play, child)
        if isinstance(child, Contest):
            share_the_wind(play, child.results)
        elif isinstance(child, Order) and child.sequel:
            self._leave(play, child)
        elif isinstance(child, Order) and self._can_answer(play, child.enemy, child.ship):
            ship = play.world.ships[child.enemy]
            text = f"{ship.name} is raked. Return fire, for {self.cost(ship.id)}?"
            play.start(Question[Seas](actor=ship.at("bosun"), topic=RETURN_FIRE, text=text), self)
        elif isinstance(child, Question) and child.yes:
            raked = child.actor.partition(":")[0]
            raker = play.world.ships[raked].station.raked_by
            if self._can_answer(play, raked, raker):
                give_order(play, self, ReturnFire.id, raked, raker)

    def _can_answer(self, view: Sight, id: str, raker: str) -> bool:
        ships = view.world.ships
        able = raker in ships and self.cost(id) and self.panache(view, id)
        return bool(able) and not ReturnFire(view.world, ships[id], ships[raker]).withheld()

    def _leave(self, play: Turn, order: Order) -> None:
        """A ship that breaks away gets clear, if those she leaves have each other to fight."""
        rest = replace(self.without_dice(order.ship), cast=_but(self.cast, order.ship))
        if order.sequel == "boarded" or len({ship.side for ship in rest.afloat(play)}) < 2:
            play.finish(replace(self, last_order=order))
            return
        play.put(rest)
        alter(play, order.ship, station=Station())
        for id in rest.cast:
            set_range(play, id, order.ship, close=False)
        tell(play, play.name_of(order.ship), "gets clear while the others fight on.")

    def wind_up(self, play: Turn) -> None:
        for id in self.cast:
            alter(play, id, station=Station())


def _but(ids: tuple[str, ...], id: str) -> tuple[str, ...]:
    return tuple(each for each in ids if each != id)


def join_battle(play: Turn, parent: Procedure[Seas], ships: Iterable[str], weather: str) -> None:
    battle = play.start(Battle(cast=tuple(ships)), parent)
    sailing = (ship for ship in battle.afloat(play) if not ship.cannot_sail())
    hold_contest(play, battle, *(wind_roll(play.world, ship, weather) for ship in sailing))


class GiveOrder(InPhase):
    name = "order"
    place = Place.PROMPT

    def label(self) -> str:
        return f"{post_title(self.view.world, self.actor)}Your orders, phase {self.procedure.phase}"

    def fields(self, args: Args) -> Iterator[Field]:
        view, battle = self.view, self.procedure
        ship = view.world.ships[self.who]
        enemies = battle.enemies(view, ship.id) if isinstance(battle, Battle) else []
        against = named(view, (each.id for each in enemies))
        yield Choice("enemy", "Against", against, ship.station.raked_by)
        enemy = view.world.ships[args.text("enemy")]
        orders = (self._option(action(view.world, ship, enemy)) for action in ACTIONS.values())
        hold = Option(_HOLD, "Never mind" if battle.cutting_in else "Hold", "Keep it for later")
        yield Choice("action", "Order", (*orders, hold), decisive=True)

    def _option(self, work: SeaAction) -> Option:
        if rule := work.withheld():
            return Option(work.id, work.name, withheld=rule, rare=True)
        terms = as_things_stand(self.view, work.terms())
        likely = percent(chance(terms.expr(), terms.target(0)))
        odds = "contested" if isinstance(work, Board) and work.resistance() else likely
        return Option(work.id, f"{work.name} · {odds}", work.gist)

    def apply(self, play: Turn, args: Args) -> None:
        if args.text("action") == _HOLD:
            self.procedure.hold(play, self.who)
        else:
            give_order(play, self.procedure, args.text("action"), self.who, args.text("enemy"))
