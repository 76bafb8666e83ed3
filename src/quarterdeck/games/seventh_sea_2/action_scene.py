"""Action Scenes and Brute fights, Round after Round. The published game calls them Sequences."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from quarterdeck.engine.fields import Args, Field
from quarterdeck.engine.moves import Move, Preview, Step
from quarterdeck.engine.procedure import Procedure
from quarterdeck.engine.question import Question
from quarterdeck.engine.seats import GM
from quarterdeck.games.seventh_sea_2.approach import cannot_roll
from quarterdeck.games.seventh_sea_2.beats import beat_moves
from quarterdeck.games.seventh_sea_2.brutes import (
    BrutesAttack,
    all_strike,
    draw_attack,
    guards_at_hand,
    tricks,
    yet_to_strike,
)
from quarterdeck.games.seventh_sea_2.hand import Hand, unavailable
from quarterdeck.games.seventh_sea_2.handling import sit_out
from quarterdeck.games.seventh_sea_2.rounds import Round
from quarterdeck.games.seventh_sea_2.setting_up import (
    OwnStakes,
    against_stakes,
    brief,
    cast_field,
    read_rivals,
    read_stakes,
    rivals_field,
    stakes_fields,
)
from quarterdeck.games.seventh_sea_2.spending import Spend
from quarterdeck.games.seventh_sea_2.stakes import BreakTie
from quarterdeck.games.seventh_sea_2.throw import call_for_roll, enter
from quarterdeck.games.seventh_sea_2.world import Result, Sight, Theah, Turn, show_outcome
from quarterdeck.games.seventh_sea_2.wounds import end_round, wound
from quarterdeck.words import listed

GUARDING = "guard"


@dataclass(frozen=True, kw_only=True)
class ActionScene(Round):
    kind = "action"

    def moves(self, view: Sight) -> Iterator[Move[Theah]]:
        if view.children(self, Question):
            return
        if self.phase == "brutes":
            yield BrutesAttack(view, GM, self)
        elif self._all_spent(view):
            yield BreakTie(view, GM, self)
        elif self.in_beats(view):
            yield from beat_moves(view, self)
        else:
            for hand in self.turn_order(view):
                yield Spend(view, hand.roller, self, hand, up_next=True)
        yield from tricks(view, self)
        yield ChangeScene(view, GM, self)
        yield OwnStakes(view, GM, self)

    def advance(self, play: Turn) -> None:
        if play.children(self, Question):
            return
        if guards := guards_at_hand(play, self):
            text = f"Spend a Danger Point for {guards.name} to take that blow, less 1?"
            play.start(Question[Theah](actor=GM, topic=GUARDING, text=text), self)
        elif self.last_attack:
            play.put(replace(self, last_attack=None))
        elif villain := self._past_avoiding(play):
            wounds = self.wounds_for(play, villain)
            play.put(
                replace(self, landed={**self.landed, villain: self.landed.get(villain, 0) + wounds})
            )
            wound(play, villain, wounds)
        elif idle := self._nothing_left_to_do(play):
            for hand in idle:
                if hand.ready:
                    sit_out(play, hand)
                else:
                    play.cancel(hand)
        elif self.phase == "brutes":
            squads, heroes = yet_to_strike(play, self), self.heroes(play)
            if not (squads and heroes):
                play.put(replace(self, phase="defence"))
            elif len(heroes) == 1 and not any(not m.withheld() for m in tricks(play, self)):
                all_strike(play, self, {squad.id: heroes[0] for squad in squads})
        elif self._all_spent(play) and not self.undecided:
            results = _merged((*self.results, *self.reckon(play)))
            for hand in self.hands(play):
                play.cancel(hand)
            after = replace(
                self, results=results, spending={}, threats={}, landed={}, own_stakes={}
            )
            if self.phase == "acting":
                play.put(replace(after, phase="brutes"))
            else:
                after._close_round(play)

    def resume(self, play: Turn, child: Procedure[Theah]) -> None:
        if isinstance(child, Question):
            play.put(replace(draw_attack(play, self) if child.yes else self, last_attack=None))

    def _past_avoiding(self, view: Sight) -> str:
        """A Villain with Wounds coming who has no Raises, or just spent a Beat on other things."""
        for hand in self.hands(view):
            id = hand.roller
            let_pass = hand.ready and (not hand.left or id == self.careless)
            if id in view.world.villains and let_pass and self.wounds_for(view, id):
                return id
        return ""

    def wind_up(self, play: Turn) -> None:
        """If the GM cuts a Round short, the Wounds that were dealt in it still land."""
        for id in (*play.world.heroes, *play.world.villains):
            wound(play, id, self.wounds_for(play, id))
        super().wind_up(play)

    def _won(self, view: Sight) -> bool:
        foes = [id for id in self.cast if id not in view.world.heroes]
        return bool(foes) and all(map(view.world.is_down, foes))

    def _nothing_left_to_do(self, view: Sight) -> list[Hand]:
        """The rolls still open, once the last foe is down and nothing else hangs on them."""
        if not self._won(view) or (self.stakes.intent and not self.only_brutes(view)):
            return []
        hands = self.hands(view)
        pending = (
            self.wounds_for(view, h.roller) or self.consequences_for(view, h.roller) or h.thread
            for h in hands
        )
        return [] if any(pending) else [hand for hand in hands if hand.left or not hand.ready]

    def _all_spent(self, view: Sight) -> bool:
        return self.all_ready(view) and not self.turn_order(view)

    def _close_round(self, play: Turn) -> None:
        end_round(play, self.cast)
        title = f"{self.heading}, Round {self.number}"
        if self._won(play):
            title = f"{self.heading}: the Heroes win"
        elif all(cannot_roll(play, id) for id in self.heroes(play)):
            title = f"{self.heading}: no Hero can go on"
        elif self.dramatic:
            title = f"{self.heading}: the Raises are spent"
        else:
            show_outcome(play, title, self.results, self.cast)
            self.begin_round(play)
            return
        play.log(f"{title}.")
        show_outcome(play, title, self.results, self.cast)
        play.finish(self)

    def begin_round(self, play: Turn) -> None:
        scene = ActionScene(
            id=self.id,
            cast=self.cast,
            heading=self.heading,
            dramatic=self.dramatic,
            stakes=self.stakes,
            rivals=self.rivals,
            favoured=self.favoured,
            number=self.number + 1,
        )
        if self.number:
            play.log(f"Round {scene.number} begins{self.whose(play)}.")
        play.put(scene).gather(play)

    def gather(self, play: Turn) -> None:
        """Bring on whoever is hidden, and call for the rolls that this Round still lacks."""
        rolling = {hand.roller for hand in self.hands(play)}
        for id in self.cast:
            if play.world.is_hidden(id):
                enter(play, id)
            able = id not in play.world.squads and not unavailable(play, id, self.id)
            if able and self.phase == "acting" and id not in rolling:
                question = (
                    "What is your Approach?"
                    if self.dramatic
                    else f"Round {self.number}. What do you do?"
                )
                call_for_roll(play, self, id, occasion="round", question=question)
        brief(play, self)


def _merged(results: tuple[Result, ...]) -> tuple[Result, ...]:
    by_name: dict[str, Result] = {}
    for each in results:
        by_name[each.name] = by_name[each.name].then(each) if each.name in by_name else each
    return tuple(by_name.values())


def needs_a_hero(view: Sight, args: Args) -> str:
    with_hero = any(id in view.world.heroes for id in args.many("cast"))
    return against_stakes(args) if with_hero else "It needs at least one Hero."


class ChangeScene(Step[Theah, ActionScene]):
    name = "change"

    def label(self) -> str:
        return f"Change the stakes or the cast{self.procedure.whose(self.view)}"

    def withheld(self) -> str:
        view = self.view
        able = any(not unavailable(view, id, self.piece) for id in view.world.heroes)
        return "" if able else "No Hero is left to take part."

    def fields(self, args: Args) -> Iterator[Field]:
        view, scene = self.view, self.procedure
        able = [id for id in view.world.heroes if not unavailable(view, id, scene.id)]
        chosen = scene.cast if set(able) & set(scene.cast) else (*scene.cast, able[0])
        yield cast_field(view, "Who is in it", view.world.characters(), chosen, scene.id)
        yield from stakes_fields(view, scene.stakes)
        yield from rivals_field(view, args, scene.rivals)

    def preview(self, args: Args) -> Preview:
        return Preview("Change it", against=needs_a_hero(self.view, args))

    def apply(self, play: Turn, args: Args) -> None:
        cast, stakes = args.many("cast"), read_stakes(args)
        threats = {id: wounds for id, wounds in self.procedure.threats.items() if id in cast}
        scene = replace(
            self.procedure, cast=cast, stakes=stakes, rivals=read_rivals(args), threats=threats
        )
        for hand in scene.hands(play):
            if hand.roller not in cast:
                play.cancel(hand)
        end_round(play, [id for id in self.procedure.cast if id not in cast])
        cost = f" Each Round costs {stakes}." if stakes.price else ""
        play.log(f"The {scene.heading} is now {listed(map(play.name_of, cast))}.{cost}")
        play.put(scene).gather(play)
