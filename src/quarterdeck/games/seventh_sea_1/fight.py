"""Personal combat, and what an action can be spent on."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from quarterdeck.engine.fields import Args, Field, Many, Text
from quarterdeck.engine.moves import Move, Preview, Step
from quarterdeck.engine.narration import tell
from quarterdeck.engine.procedure import Procedure
from quarterdeck.engine.seats import GM
from quarterdeck.games.seventh_sea_1.attack import Aim, Attack, can_shoot
from quarterdeck.games.seventh_sea_1.colours import StrikeColours
from quarterdeck.games.seventh_sea_1.defence import end_action
from quarterdeck.games.seventh_sea_1.fear import FEAR, frighten
from quarterdeck.games.seventh_sea_1.murder import Murder, victims
from quarterdeck.games.seventh_sea_1.people import Brutes, Person
from quarterdeck.games.seventh_sea_1.phases import AIM, CutIn, InPhase, Phases
from quarterdeck.games.seventh_sea_1.wings import come_on, roll_call
from quarterdeck.games.seventh_sea_1.world import Seas, Sight, Turn, alter, ships_are_engaged
from quarterdeck.words import listed


@dataclass(frozen=True, kw_only=True)
class Fight(Phases):
    kind = "fight"

    # The two ships of a boarding. The one whose side loses strikes her colours.
    decks: tuple[str, ...] = ()

    def is_ashore(self, view: Sight) -> bool:
        """Nobody in it is wanted on a ship."""
        people = filter(None, map(view.world.people.get, self.cast))
        return not (self.decks or any(person.aboard for person in people))

    def is_within_reach(self, view: Sight, person: Person) -> bool:
        if self.decks:
            return person.aboard and person.ship in self.decks
        return not is_at_sea(view, person)

    def panache(self, view: Sight, id: str) -> int:
        fighter = view.world.fighter(id)
        if fighter.down:
            return 0
        return fighter.threat if isinstance(fighter, Brutes) else fighter.sheet.traits["Panache"]

    def still_fighting(self, view: Sight) -> list[Person | Brutes]:
        """A side whose ship has struck her colours lays down its arms."""
        ships = map(view.world.ships.__getitem__, self.decks)
        yielded = {ship.side for ship in ships if ship.struck}
        fighters = map(view.world.fighter, self.cast)
        return [each for each in fighters if not each.down and each.side not in yielded]

    def conclude(self, play: Turn) -> bool:
        standing = self.still_fighting(play)
        if len({each.side for each in standing}) > 1:
            return False
        victors = listed(each.name for each in standing) or "nobody"
        tell(play, "", "The fight is over.", f"Left standing: {victors}.")
        for ship in map(play.world.ships.__getitem__, self.decks if standing else ()):
            if ship.side != standing[0].side:
                alter(play, ship.id, struck=True)
                tell(play, ship.name, "", "is taken.")
        play.finish(self)
        return True

    def end_round(self, play: Turn) -> None:
        for id in self.cast:
            play.expire(AIM, id)

    def moves(self, view: Sight) -> Iterator[Move[Seas]]:
        busy = fighting(view)
        for id, hero in view.world.heroes.items():
            if id not in busy and not hero.down and self.is_within_reach(view, hero):
                yield JoinFight(view, id, self)
        if self.parent:
            yield CutGrapples(view, GM, self)
        if not view.is_idle(self) or not (up := self.up(view)):
            return
        yield Attack(view, up, self, up)
        yield Hold(view, up, self, up)
        if person := view.world.people.get(up):
            if view.world.options.aiming and can_shoot(view, person):
                yield Aim(view, up, self, up)
            if person.prone:
                yield StandUp(view, up, self, up)
            if victims(view, up):
                yield MurderInFight(view, up, self, up)
        yield OtherAction(view, up, self, up)
        for id in self.dice:
            out_of_turn = self.is_holding(id) or (self.cost(id) and not self.ready(id))
            if id != up and not self.cutting_in and out_of_turn:
                yield CutIn(view, id, self, id)
        yield Muster(view, GM, self)
        for ship in map(view.world.ships.__getitem__, self.decks):
            yield StrikeColours(view, ship.at("bosun"), self, ship)

    def skip(self, play: Turn, actor: str) -> None:
        self.hold(play, actor)

    def wind_up(self, play: Turn) -> None:
        _stand_down(play, self.cast)


def fighting(view: Sight) -> set[str]:
    """A party that has split can be in several fights, but nobody is in two."""
    return {id for fight in view.running(Fight) for id in fight.cast}


def is_at_sea(view: Sight, fighter: Person | Brutes) -> bool:
    """On board, while ships are at each other."""
    return isinstance(fighter, Person) and fighter.aboard and ships_are_engaged(view)


def _stand_down(play: Turn, ids: Collection[str]) -> None:
    play.revoke(lambda each: each.holder in ids and each.source in (AIM, FEAR))
    for person in filter(None, map(play.world.people.get, ids)):
        lasting = tuple(injury for injury in person.injuries if injury.permanent)
        alter(play, person.id, injuries=lasting, prone=False, fired=(), parry_dice=())


def begin_fight(
    play: Turn,
    cast: Iterable[str],
    decks: tuple[str, ...] = (),
    parent: Procedure[Seas] | None = None,
) -> None:
    fight = play.start(Fight(cast=tuple(cast), decks=decks), parent)
    face_the_worst(play, fight, fight.cast)


def join_fight(play: Turn, fight: Fight, id: str) -> None:
    tell(play, play.name_of(id), "joins the fight, and acts from the next round.")
    face_the_worst(play, play.put(replace(fight, cast=(*fight.cast, id))), [id])


def face_the_worst(play: Turn, fight: Fight, newcomers: Collection[str]) -> None:
    """Everyone rolls against the most fearsome enemy whom they have only now laid eyes on."""
    people = [each for each in map(play.world.people.get, fight.cast) if each and not each.down]
    ratings: dict[str, dict[str, int]] = {}
    for person in people:
        enemies = (each for each in people if each.side != person.side and each.sheet.fear)
        unmet = (each for each in enemies if person.id in newcomers or each.id in newcomers)
        if worst := max(unmet, key=lambda each: each.sheet.fear, default=None):
            ratings.setdefault(worst.name, {})[person.id] = worst.sheet.fear
    for source, facing in ratings.items():
        frighten(play, source, facing, fight)


class Hold(InPhase):
    name = "hold"

    def label(self) -> str:
        return "Never mind" if self.procedure.cutting_in else "Hold the action"

    def apply(self, play: Turn, args: Args) -> None:
        self.procedure.hold(play, self.who)


class _Deed(InPhase):
    def spend(self, play: Turn) -> None:
        play.put(self.procedure.paid_by(self.actor))
        end_action(play, self.actor)


class StandUp(_Deed):
    name = "stand"

    def label(self) -> str:
        return "Stand up"

    def apply(self, play: Turn, args: Args) -> None:
        self.spend(play)
        alter(play, self.actor, prone=False)
        tell(play, play.name_of(self.actor), "stands up.")


class MurderInFight(_Deed, Murder):
    def apply(self, play: Turn, args: Args) -> None:
        self.spend(play)
        super().apply(play, args)


class OtherAction(_Deed):
    name = "other-action"

    def label(self) -> str:
        return "Do something else"

    def hint(self) -> str:
        return "It spends the action. Roll from your sheet if the GM asks."

    def fields(self, args: Args) -> Iterator[Field]:
        yield Text("what", "What", hint="Swings across on a halyard")

    def preview(self, args: Args) -> Preview:
        return Preview("Spend the action")

    def apply(self, play: Turn, args: Args) -> None:
        self.spend(play)
        what = args.text("what")
        tell(play, play.name_of(self.actor), f"acts: {what}" if what else "spends an action.")


class JoinFight(Step[Seas, Fight]):
    name = "join-fight"

    def label(self) -> str:
        return "Join the fight"

    def apply(self, play: Turn, args: Args) -> None:
        join_fight(play, self.procedure, self.actor)


class CutGrapples(Step[Seas, Fight]):
    name = "cut-grapples"

    def label(self) -> str:
        return "Break off the boarding"

    def apply(self, play: Turn, args: Args) -> None:
        tell(play, "", "The boarders fall back, and the battle goes on.")
        play.finish(self.procedure)


class Muster(Step[Seas, Fight]):
    name = "muster"

    def label(self) -> str:
        return "Who is fighting"

    def hint(self) -> str:
        return "Newcomers roll their action dice next round."

    def fields(self, args: Args) -> Iterator[Field]:
        world, cast = self.view.world, self.procedure.cast
        elsewhere = fighting(self.view) - set(cast)
        free = [id for id in (*world.people, *world.brutes) if id not in elsewhere]
        inside = [id for id in free if id in cast]
        yield Many("who", "In the fight", roll_call(self.view, free), inside)

    def preview(self, args: Args) -> Preview:
        return Preview("Save")

    def apply(self, play: Turn, args: Args) -> None:
        fight, cast = self.procedure, args.many("who")
        come_on(play, cast)
        for id in set(fight.cast) - set(cast):
            fight = fight.without_dice(id)
            _stand_down(play, [id])
        fight = play.put(replace(fight, cast=cast, turns=fight.turns + 1))
        face_the_worst(play, fight, set(cast) - set(self.procedure.cast))
        play.log(f"Now fighting: {listed(map(play.name_of, cast)) or 'nobody'}.")
