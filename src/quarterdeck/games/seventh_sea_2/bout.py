"""Where a duel stands, and how one Beat gives way to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from quarterdeck.engine.modifiers import total
from quarterdeck.games.seventh_sea_2 import points
from quarterdeck.games.seventh_sea_2.advantages import Stat
from quarterdeck.games.seventh_sea_2.hand import Engagement, Hand
from quarterdeck.games.seventh_sea_2.maneuvers import Blow, Maneuver, Side, forbidden
from quarterdeck.games.seventh_sea_2.pool import Choices, edges_of
from quarterdeck.games.seventh_sea_2.world import Sight, Turn
from quarterdeck.games.seventh_sea_2.wounds import wound
from quarterdeck.words import counted


@dataclass(frozen=True, kw_only=True)
class Bout(Engagement):
    number: int = 0
    sides: Mapping[str, Side] = field(default_factory=dict)
    # Whose Beat it is, once speed is settled, and what they have to answer.
    up: str = ""
    incoming: Blow | None = None
    beat: int = 0
    passes: int = 0

    @property
    def contenders(self) -> tuple[str, ...]:
        return self.cast

    def other(self, id: str) -> str:
        return self.cast[id == self.cast[0]]

    def hand(self, view: Sight, id: str) -> Hand:
        return next(hand for hand in self.hands(view) if hand.roller == id)

    def bidders(self, view: Sight) -> list[str]:
        return [id for id in self.cast if points.spendable(view, id) and self.hand(view, id).raises]

    def rule_against(self, view: Sight, id: str, maneuver: Maneuver) -> str:
        incoming = self.incoming if id == self.up else None
        return forbidden(maneuver, self.sides[id], incoming, trained=is_trained(view, id))

    def end_beat(
        self, play: Turn, blow: Blow | None, landing: Blow | None, *, passed: bool
    ) -> None:
        """What was answered lands, and what was just done waits in its place."""
        sides = dict(self.sides)
        if blow is None:
            sides[self.up] = replace(sides[self.up], last="", loses_beat=False)
        if landing and landing.wounds:
            hurt = landing.wounds + sides[self.up].feinted
            sides[self.up] = replace(sides[self.up], feinted=landing.maneuver == "Feint")
            landing = replace(landing, wounds=hurt)
        elif landing and landing.maneuver == "Feint":
            sides[self.up] = replace(sides[self.up], feinted=True)
        self.land(play, landing)
        play.put(
            replace(
                self,
                sides=sides,
                up=self.other(self.up),
                incoming=blow,
                beat=self.beat + 1,
                passes=self.passes + 1 if passed else 0,
            )
        )

    def land(self, play: Turn, blow: Blow | None) -> None:
        if blow:
            striker = self.other(self.up)
            wound(play, self.up, blow.wounds)
            points.gain(play, striker, blow.points)
            if blow.points:
                gained = counted(blow.points, points.point_name(play, striker))
                play.log(f"gains {gained}.", who=play.name_of(striker))


def edge(view: Sight, hand: Hand, stat: Stat) -> int:
    if hand.roller not in view.world.heroes:
        return 0
    choices = Choices(hand.trait, hand.skill, hand.style)
    return total(edges_of(view, hand, choices), stat, choices.tags)


def is_trained(view: Sight, id: str) -> bool:
    if hero := view.world.heroes.get(id):
        return bool(hero.sheet.of_kind("style") or hero.sheet.always[Stat.TRAINING])
    return view.world.villains[id].duelist
