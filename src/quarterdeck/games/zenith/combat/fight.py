"""Fights and their rounds. The bigger side goes first, and its members act in any order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from quarterdeck.sdk import (
    GM,
    SCENE,
    Args,
    Choice,
    Field,
    Many,
    Move,
    Number,
    Option,
    Place,
    Preview,
    Procedure,
    Step,
    fill,
    named,
    tell,
    unique_name,
)
from ..characters.character import Adventurer
from ..characters.pack_entries import Stat
from ..effects.consequences import SHIELD, WOUND, Task
from ..effects.effect import FIGHT_IMPAIRMENTS, HOLDS, Impairment
from ..effects.effect_runner import run_effects
from ..gm.foes import LURKING, OWN, add_chosen_band, band_fields, monster_options, reveal_lurkers
from ..magic.enemy_spells import CastEnemySpell
from ..words import N_, _
from ..world import (
    CLOSE,
    OUT,
    RANGES,
    RESPECTABLE,
    Character,
    Fight,
    Play,
    Position,
    World,
    amend_fight,
)
from .actions import count_action, drop_turns, is_busy
from .attack import Attack, weapons_of
from .corrections import CorrectRange, CorrectTurns
from .menaces import add_stress, cure
from .opponents import MOST_OPPONENTS, Opponent
from .ranges import Run
from .reforming import begin_reforming, reform_mid_fight
from .sides import reunite_the_party
from .stunts import BreakFree, Help, Pass, Rouse, Struggle, Stunt

_MOST_FOES = 12
_NOBODY = "none"


@dataclass(frozen=True, kw_only=True)
class FightRounds(Procedure[World]):
    kind = "combat"
    title = N_("fight")

    # Whether the GM has let the creatures' remaining attacks this turn use their defaults.
    unattended: bool = False
    # The enemies whom those attacks prefer, when in reach. If it is empty, any will do.
    quarry: tuple[str, ...] = ()
    won: bool = False

    def moves(self, view: Position) -> Iterator[Move[World]]:
        if not (fight := view.world.fight):
            return
        for id in dict.fromkeys((*fight.encore, *fight.acting)):
            if id in view.world.party and not is_busy(view, id):
                yield from _turn_of(view, id)
        for id in (each.id for each in view.world.living if each.id in fight.places):
            if id not in fight.acting and not view.world.party[id].inert:
                yield ActOutOfTurn(view, id, self)
        for id, figure in view.world.characters().items():
            unmade = isinstance(figure, Adventurer) and figure.unfinished
            if id not in fight.places and not (figure.down or unmade):
                yield JoinFight(view, id, self)
        if view.is_idle(self) and (foes := self.foes_up(view)):
            yield from _turn_of(view, foes[0])
            if len(foes) > 1:
                yield AllAttack(view, GM, self)
        yield from (CorrectTurns(view, GM, self, fight), CorrectRange(view, GM, self, fight))

    def foes_up(self, view: Position) -> list[str]:
        """Return the creatures who may act now. None may while an adventurer still has to."""
        fight, party = view.world.fight, view.world.party
        up = (*fight.encore, *fight.acting) if fight else ()
        return [] if any(id in party for id in up) else list(up)

    def advance(self, play: Play) -> None:
        world, fight = play.world, play.world.fight
        if fight is None or self._drop_lost_turn(play, fight) or not play.is_idle(self):
            return
        standing = [id for id in fight.places if not world.characters()[id].down]
        ours = [id for id in standing if world.is_ours(id)]
        if not ours or len(ours) == len(standing):
            tell(play, _("The fight is over."), _who_stands(world, ours))
            play.finish(replace(self, won=bool(ours)))
        elif fight.acting or fight.encore:
            if self.unattended and (foes := self.foes_up(play)):
                move = next(_turn_of(play, foes[0]))
                move.apply(play, fill(move, self._aim(move)).args)
        elif self.unattended:
            play.put(replace(self, unattended=False))
        elif fight.next_side:
            amend_fight(play, acting=fight.next_side, next_side=())
        elif any(not world.characters()[id].inert for id in standing):
            reform_mid_fight(play)
            self._new_round(play, fight)
        else:
            tell(play, _("Nobody can act, and the fight peters out."))
            play.finish(self)

    def _aim(self, move: Move[World]) -> dict[str, str]:
        if not isinstance(move, Attack):
            return {}
        everyone, weapon = move.world.characters(), weapons_of(move.figure)[move.usual_weapon()]
        wanted = (
            id for id in move.reachable(weapon) if id in self.quarry and not everyone[id].down
        )
        return {"target": target} if (target := move.least_attacked(wanted)) else {}

    def _drop_lost_turn(self, play: Play, fight: Fight) -> bool:
        """Drop the turn of one character who can't use it, and return whether there was one."""
        everyone = play.world.characters()
        for id in fight.encore:
            attack = Attack(play, id)
            if not is_busy(play, id) and (everyone[id].helpless or not attack.is_possible()):
                drop_turns(play, id, "encore")
                return True
        for id in fight.acting:
            if everyone[id].inert or everyone[id].suffers(Impairment.STUNNED):
                drop_turns(play, id, "acting")
                cure(play, id, Impairment.STUNNED)
                return True
        return False

    def _new_round(self, play: Play, fight: Fight) -> None:
        world = play.world
        standing = (each for id in fight.places if not (each := world.characters()[id]).down)
        turns = [each.id for each in standing for __ in range(_actions_a_round(each))]
        party = tuple(id for id in turns if world.is_ours(id))
        foes = tuple(id for id in turns if not world.is_ours(id))
        first, second = (party, foes) if len(set(party)) > len(set(foes)) else (foes, party)
        eaten = [each for each in world.at_large if each.suffers(Impairment.SWALLOWED)]
        amend_fight(play, round=fight.round + 1, acting=first, next_side=second, beset=())
        if first is party:
            play.log(_("Round {number}: the party goes first.", number=fight.round + 1))
        else:
            play.log(_("Round {number}: the opponents go first.", number=fight.round + 1))
        squeezed = [
            Task(effect, each.id, holder.id, holder.cr, asked=(SHIELD,))
            for each in world.at_large
            if (holder := world.opponents.get(each.held_by))
            for effect in holder.monster.squeeze
        ]
        run_effects(play, self, [*(Task(WOUND, each.id) for each in eaten), *squeezed])

    def skip(self, play: Play, actor: str) -> None:
        drop_turns(play, actor, "acting", "encore")
        count_action(play, actor)

    def wind_up(self, play: Play) -> None:
        """End the fight, cure the Impairments that last only for it, and start any re-forming."""
        # A test that is corrected after the fight has no stunt or spell left to land.
        tests = {id: replace(each, missed=()) for id, each in play.world.latest_tests.items()}
        play.amend(fight=None, latest_tests=tests)
        for id in play.world.characters():
            lasting = [effect.impairment for effect in play.world.exposure_effects(id)]
            cure(play, id, *(each for each in FIGHT_IMPAIRMENTS if each not in lasting))
        reunite_the_party(play)
        begin_reforming(play)


def _actions_a_round(figure: Character) -> int:
    if isinstance(figure, Adventurer):
        return 1 + figure.marked(Stat.LIMIT_BROKEN)
    return figure.monster.turns


def _who_stands(world: World, ours: list[str]) -> str:
    if any(id in world.party for id in ours):
        return _("The party stands.")
    return _("Only the party's allies stand.") if ours else _("The party is down.")


def _turn_of(view: Position, id: str) -> Iterator[Move[World]]:
    """Yield the moves for a character's turn, starting with the one that is the prompt."""
    figure, attack = view.world.characters()[id], Attack(view, id)
    ours = isinstance(figure, Adventurer)
    if attack.encore:
        yield attack
        yield DeclineOneMore(view, id)
    elif figure.suffers(*HOLDS):
        yield BreakFree(view, id) if ours else Struggle(view, id)
        yield Pass(view, id)
    else:
        yield from (attack, Run(view, id)) if attack.is_possible() else (Charge(view, id),)
        yield from (Stunt(view, id), Help(view, id)) if ours else (CastEnemySpell(view, id),)
        if not ours and (rouse := Rouse(view, id)).sleepers():
            yield rouse
        yield Pass(view, id)


class Charge(Run):
    """The Run move, shown as the turn's prompt when no attack is possible."""

    place = Place.PROMPT
    title = N_("Your turn: nobody is in reach")
    button = N_("Run")


class DeclineOneMore(Attack):
    name = "enough"
    tip = ""
    place = Place.PIECE

    def label(self) -> str:
        return _("That's enough")

    def fields(self, args: Args) -> Iterator[Field]:
        return iter(())

    def preview(self, args: Args) -> Preview:
        return Preview()

    def apply(self, play: Play, args: Args) -> None:
        drop_turns(play, self.actor, "encore")
        count_action(play, self.actor)
        play.log(_("{who} lowers their weapon.", who=play.name_of(self.actor)))


class ActOutOfTurn(Step[World, FightRounds]):
    name = "out-of-turn"
    title = N_("Act now, for 1 Stress")

    def withheld(self) -> str:
        stunned = self.world.party[self.actor].suffers(Impairment.STUNNED)
        return _("The stunned can't act.") if stunned else self.world.cannot_pay_stress(self.actor)

    def apply(self, play: Play, args: Args) -> None:
        add_stress(play, self.actor, N_("{who} takes 1 Stress to act out of turn."))
        if fight := play.world.fight:
            amend_fight(play, acting=(self.actor, *fight.acting))


class JoinFight(Step[World, FightRounds]):
    name = "join-fight"
    title = N_("Join the fight")

    def withheld(self) -> str:
        return rest_in_progress(self.view) if self.actor in self.world.party else ""

    def apply(self, play: Play, args: Args) -> None:
        """Place the newcomer behind their own side. They act from the next round."""
        if fight := play.world.fight:
            spots = fight.places.values()
            spot = min(spots) - 1 if play.world.is_ours(self.actor) else max(spots) + 1
            amend_fight(play, places={**fight.places, self.actor: spot})
        tell(play, _("{who} joins the fight.", who=play.name_of(self.actor)))


class AllAttack(Step[World, FightRounds]):
    name = "all-attack"

    def label(self) -> str:
        return _("Let all {count} attack", count=len(set(self.procedure.foes_up(self.view))))

    def fields(self, args: Args) -> Iterator[Field]:
        world = self.world
        attacker = self.procedure.foes_up(self.view)[0]
        enemies = (each for each in world.at_large if not world.same_side(each.id, attacker))
        standing = [each.id for each in enemies if world.is_fighting(each.id) and not each.down]
        if len(standing) > 1:
            hint = _("They spread out. One who can reach none of these attacks whoever it can.")
            party = named(self.view, standing)
            yield Many("targets", _("They go for"), party, standing, least=1, hint=hint)

    def apply(self, play: Play, args: Args) -> None:
        are_allies = play.world.is_ours(self.procedure.foes_up(play)[0])
        play.log(_("The allies all attack.") if are_allies else _("The opponents all attack."))
        play.put(replace(self.procedure, unattended=True, quarry=args.many("targets")))


class BeginFight(Move[World]):
    name = "fight"
    tip = N_(
        "The bigger side goes first, and its members act in any order. Players take "
        "their turns on their phones, and you play the opponents."
    )
    piece = SCENE
    title = N_("Fight")

    def creatures(self) -> list[str]:
        return [id for id, each in self.world.opponents.items() if not each.down]

    def has_room(self) -> bool:
        return len(self.world.opponents) < MOST_OPPONENTS

    def is_opposed(self) -> bool:
        return any(each.side == "theirs" and not each.down for each in self.world.at_large)

    def withheld(self) -> str:
        world = self.world
        if rule := cannot_start_fight(self.view):
            return rule
        standing = {each.side for each in world.at_large if not each.down}
        if "theirs" not in standing and not self.has_room():
            return _("There can be at most {number} opponents.", number=MOST_OPPONENTS)
        if "ours" not in standing and any(not each.down for each in world.living):
            return _("Nobody is on the party's side.")
        return (
            "" if any(not each.down for each in world.living) else _("No adventurer is standing.")
        )

    def fields(self, args: Args) -> Iterator[Field]:
        ranges = tuple(Option(str(n), name) for n, name in enumerate(RANGES[:OUT]))
        yield Choice("range", _("They begin at"), ranges, str(RESPECTABLE))
        everyone = [*(each.id for each in self.world.living), *self.creatures()]
        yield Many("who", _("Who is in it"), named(self.view, everyone), everyone, rare=True)
        if foes := self.foes(args):
            room = MOST_OPPONENTS - len(self.world.opponents)
            most = min(max(_MOST_FOES, len(foes)), len(foes) + max(0, room))
            hint = _("Leave 0 for everyone who is ticked. A larger number adds more like the last")
            yield Number("foes", _("How many opponents"), 0, most, hint=hint, rare=True)
        if self.has_room():
            yield from self.newcomer_fields(args)

    def newcomer_fields(self, args: Args) -> Iterator[Field]:
        """Ask for a band to bring on. It is the default only if there is nobody else to fight."""
        is_opposed, lurking = self.is_opposed(), self.world.lurking
        first = [Option(_NOBODY, _("Nobody else"))] if is_opposed else []
        first += [Option(LURKING, lurking.name)] if lurking else []
        label = _("And against") if is_opposed else _("Against")
        yield Choice("monster", label, (*first, *monster_options(self.view)), rare=is_opposed)
        if args["monster"] not in (_NOBODY, LURKING):
            yield from band_fields(args)

    def shortcuts(self) -> Choice | None:
        if self.is_opposed() or self.world.lurking:
            return None
        usual = (each for each in monster_options(self.view) if not each.rare and each.id != OWN)
        return Choice("monster", _("Or begin at once against"), tuple(usual))

    def foes(self, args: Args) -> list[Opponent]:
        creatures = filter(None, map(self.world.opponents.get, args.many("who")))
        return [each for each in creatures if each.side != "ours"]

    def preview(self, args: Args) -> Preview:
        sides = {self.world.is_ours(id) for id in args["who"]}
        if args.get("monster", _NOBODY) != _NOBODY:
            sides.add(False)
        return Preview(_("Begin"), against=_("A fight takes two sides.") if len(sides) < 2 else "")

    def apply(self, play: Play, args: Args) -> None:
        play.amend(recent=())
        foes = self.foes(args)
        wanted = args.number("foes") or len(foes)
        spared = {each.id for each in foes[wanted:]}
        who = [id for id in args["who"] if id not in spared]
        who += [_add_one_like(play, foes[-1]) for __ in range(wanted - len(foes))]
        present = set(play.world.opponents)
        if args.text("monster") == LURKING:
            reveal_lurkers(play)
        elif "number" in args:
            add_chosen_band(play, args)
        who += [id for id in play.world.opponents if id not in present]
        begin_fight(play, who, args.number("range"), with_allies=False)


def _add_one_like(play: Play, foe: Opponent) -> str:
    """Add an unhurt foe of the same kind, whose numbers are as secret, and return its id."""
    usual = play.content.translated(foe.monster, foe.monster.one or foe.monster.name)
    name = foe.name.rstrip("0123456789 ") or foe.name
    id, name = play.new_id("foe"), unique_name(play, usual if name == usual else name)
    play.put_character(
        Opponent(id=id, name=name, monster=foe.monster, stamina=foe.max_stamina, setup=foe.setup)
    )
    if play.has_hidden_numbers(foe.id):
        play.amend_scenery(veiled=(*play.state.scenery.veiled, id))
    play.log(_("{who} joins the others.", who=name))
    return id


def begin_fight(
    play: Play, who: Iterable[str], distance: int = RESPECTABLE, *, with_allies: bool = True
) -> None:
    world = play.world
    allies = (id for id, each in world.opponents.items() if world.is_ours(id) and not each.down)
    everyone = (*who, *allies) if with_allies else who
    places = {id: CLOSE if world.is_ours(id) else distance for id in everyone}
    play.amend(fight=Fight(places=places))
    play.start(FightRounds())


def cannot_start_fight(view: Position) -> str:
    return _("The fight has to end first.") if view.world.fight else rest_in_progress(view)


def rest_in_progress(view: Position) -> str:
    rests = (each for each in view.state.procedures.values() if each.kind == "rest")
    return next((_("The {rest} has to end first.", rest=each.title) for each in rests), "")
