"""Casting spells: the three levels of power, their cost in Stamina and Stress, and going wonky."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from quarterdeck.sdk import (
    GM,
    Args,
    Choice,
    Field,
    Many,
    Move,
    Option,
    Procedure,
    Prompt,
    Text,
    Toggle,
    as_id,
    listed,
    named,
    tell,
    term,
)
from ..characters.character import Spell
from ..combat.actions import Action, spend_action
from ..combat.damage import magic_damage
from ..combat.menaces import add_stress
from ..combat.ranges import nearest_enemy, step_fields, take_step, within_a_step
from ..effects.consequences import Task, with_damage_rulings
from ..effects.effect import Effect, Impairment
from ..effects.effect_runner import judgement, run_effects
from ..rolls.corrections import CorrectTest
from ..rolls.latest_test import SpellCost
from ..rolls.outcomes import Result, Throw
from ..rolls.skill_tests import SkillTest, SkillTestMove
from ..rolls.skills import cr_field, cr_shift_field
from ..words import N_, _
from ..world import FAR, OUT, Play, Position, World

_RECKLESS = "Reckless"
POWERS = {"Moderate": (10, 1), "Powerful": (12, 2), _RECKLESS: (14, 3)}
# These ids are also shown, through `term`.
SHOWN_POWERS = (N_("Moderate"), N_("Powerful"), N_("Reckless"))
# The ids of the options for what else a spell can be used for.
_HINDER, _OTHER, _SAFE = "Hinder", "Something else", "No danger"
_EXTRA_TARGET_CR = 2


class _Strain(NamedTuple):
    """A reason why casting costs 1 Stress, as the preview lists it and as the log tells it."""

    cost: str
    told: str


_TAUGHT = _Strain(N_("1 Stress as a taught caster"), N_("{who} takes 1 Stress as a taught caster."))
_FOREIGN = _Strain(
    N_("1 Stress for casting outside their school"),
    N_("{who} takes 1 Stress for casting outside their school."),
)
_SPENT = _Strain(
    N_("1 Stress for casting with no Stamina"),
    N_("{who} takes 1 Stress for casting with no Stamina."),
)
_RASH = _Strain(
    N_("1 Stress for a Reckless spell"), N_("{who} takes 1 Stress for a Reckless spell.")
)
_LAST_STAMINA = _Strain(
    N_("1 Stress for spending the last of it"),
    N_("{who} takes 1 Stress for spending the last of it."),
)


def extra_stamina(result: Result, faces: Sequence[int]) -> int:
    """Return the Stamina that this result costs, beyond the 1 that every spell costs."""
    if result >= Result.SUCCESS:
        return 0
    return min(faces) if result == Result.PARTIAL else max(faces)


def _spend_stamina(play: Play, id: str, stamina: int) -> None:
    caster = play.world.party[id]
    if not (spent := min(stamina, caster.stamina)):
        return
    left = caster.stamina - spent
    play.amend_character(id, stamina=left)
    tell(
        play,
        _("{who} spends {spent} Stamina on the spell.", who=caster.name, spent=spent),
        _("Stamina {stamina}.", stamina=left),
    )
    if not left:
        add_stress(play, id, _LAST_STAMINA.told)


def refund(play: Play, cost: SpellCost) -> None:
    """Give back what a spell's result cost, before its test is counted again."""
    bearer = play.world.party[cost.bearer]
    stamina, stress = bearer.stamina + cost.stamina, max(0, bearer.stress - cost.stress)
    play.amend_character(bearer.id, stamina=stamina, stress=stress)
    told = N_("{who} gets back what the roll cost: **{stamina} Stamina and {stress} Stress.**")
    tell(play, _(told, who=bearer.name, stamina=cost.stamina, stress=cost.stress))


@dataclass(frozen=True)
class Miscast:
    """A spell's failed test, what it cost whoever bore it, and the effects that were lost."""

    check: SkillTest
    cost: SpellCost
    lost: tuple[Task, ...]


@dataclass(frozen=True, kw_only=True)
class Casting(Procedure[World]):
    kind = "casting"
    title = N_("spell")

    actor: str
    spell: Spell
    # The spell's effects if it works, and the tolls for acting, which apply either way.
    tasks: tuple[Task, ...] = ()
    toll: tuple[Task, ...] = ()
    wonky: bool = False
    over: bool = False
    miscast: Miscast | None = None

    def moves(self, view: Position) -> Iterator[Move[World]]:
        if self.wonky:
            yield GoWonky(view, self.actor, self)
            if (miscast := self.miscast) and miscast.check.throw:
                yield CorrectMiscast(view, GM, self, self.actor, miscast.check.throw, miscast)

    def resume(self, play: Play, child: Procedure[World]) -> None:
        if not isinstance(child, SkillTest):
            return
        # As in any test, a failure falls on a helper whose die was the lowest.
        bearer = self.actor if self.actor in child.bearers else child.bearers[0]
        before = play.world.party[bearer]
        _spend_stamina(play, bearer, extra_stamina(child.result, child.faces))
        if not child.passed:
            add_stress(play, bearer, N_("{who} takes 1 Stress as the spell goes wonky."))
        # The GM rules only on a Triumph or a Disaster, because other results have fixed costs.
        twist = [judgement(child)] if child.result in (Result.TRIUMPH, Result.DISASTER) else []
        effects = self.tasks if child.passed else ()
        after, wonky = play.world.party[bearer], not child.passed
        cost = SpellCost(bearer, before.stamina - after.stamina, after.stress - before.stress)
        miscast = Miscast(child, cost, self.tasks) if wonky else None
        missed = tuple(each.missed() for each in self.tasks if wonky)
        child.remember(play, spell=self.spell, cost=cost, missed=missed)
        play.put(replace(self, tasks=(*effects, *twist), wonky=wonky, miscast=miscast))

    def advance(self, play: Play) -> None:
        if not play.is_idle(self) or self.wonky:
            return
        if self.over:
            play.finish(self)
        else:
            run_effects(play, play.put(replace(self, over=True)), [*self.tasks, *self.toll])


@dataclass
class CorrectMiscast(CorrectTest[Casting]):
    """The correction while a spell is going wonky. It first refunds what the failure cost."""

    miscast: Miscast

    def reopen(self, play: Play, throw: Throw) -> None:
        miscast = self.miscast
        refund(play, miscast.cost)
        casting = play.put(replace(self.procedure, tasks=miscast.lost, wonky=False, miscast=None))
        play.start(miscast.check.reopened(throw), casting)


class GoWonky(Prompt[World, Casting]):
    name = "wonky"
    subtitle = N_("Twist its name: a typo, an opposite, an adjective. The GM says what that does.")
    button = N_("Let it loose")

    def label(self) -> str:
        return _("{spell} goes wonky", spell=term(self.procedure.spell.name))

    def fields(self, args: Args) -> Iterator[Field]:
        backwards = " ".join(reversed(term(self.procedure.spell.name).split()))
        yield Text("name", _("It comes out as"), backwards, 60, required=True)
        yield Toggle("keep", _("Add it to my spells"))

    def apply(self, play: Play, args: Args) -> None:
        caster, spell = play.world.party[self.actor], self.procedure.spell
        if args["keep"]:
            play.amend_character(
                caster.id, spells=(*caster.spells, replace(spell, name=args["name"]))
            )
        tell(
            play,
            _(
                "{name}'s {spell} comes out as **{twisted}.**",
                name=caster.name,
                spell=term(spell.name),
                twisted=args["name"],
            ),
        )
        play.put(replace(self.procedure, wonky=False))


class Cast(Action, SkillTestMove):
    name = "cast"
    tip = N_("A spell does whatever its two words could mean. Tell the GM what you are after.")
    title = N_("Cast a spell")

    def forbidden(self) -> str:
        caster = self.adventurer
        if not caster.spells:
            return _("Name a spell on your sheet first.")
        if caster.can("magic"):
            return ""
        if caster.stamina <= 1:
            return _("A taught caster can't spend their last Stamina.")
        return self.world.cannot_pay_stress(self.actor)

    def foes(self) -> list[str]:
        world = self.world
        return [
            e.id
            for e in world.enemies_of(self.actor)
            if within_a_step(world, self.actor, e.id, FAR)
        ]

    def targets(self, args: Args) -> tuple[str, ...]:
        return (args["target"], *args.many("others")) if "target" in args else ()

    def step_target(self, args: Args) -> str:
        """Return whom a step is measured from: the farthest target, or else the nearest foe."""
        world = self.world
        nearest = nearest_enemy(world, self.actor)
        return max(self.targets(args), key=lambda id: world.range(self.actor, id), default=nearest)

    def spell(self, args: Args) -> Spell:
        return next(each for each in self.adventurer.spells if as_id(each.name) == args["spell"])

    def own_fields(self, args: Args) -> Iterator[Field]:
        names = {as_id(each.name): term(each.name) for each in self.adventurer.spells}
        yield Choice("spell", _("Spell"), tuple(map(Option, names, names.values())))
        damage = [Option(name, f"{term(name)} {dice}d6") for name, (__, dice) in POWERS.items()]
        hostile = [*damage, Option(_HINDER, _("Hinder"))] if self.foes() else []
        safe = (
            []
            if self.fighting
            else [Option(_SAFE, _("No danger"), _("It needs no test, and always works."))]
        )
        yield Choice(
            "use", _("How you use it"), (*safe, *hostile, Option(_OTHER, _("Another effect")))
        )
        if args["use"] == _HINDER:
            yield Choice("impairment", _("It leaves the target"), hindrances())
        if args["use"] in (*POWERS, _HINDER):
            foes = named(self.view, self.foes())
            yield Choice("target", _("Target"), foes)
            if others := tuple(each for each in foes if each.id != args["target"]):
                hint = _("Each further target is CR +{number}.", number=_EXTRA_TARGET_CR)
                yield Many("others", _("Other targets"), others, hint=hint, rare=True)
            yield cr_shift_field()
        elif args["use"] == _OTHER:
            yield cr_field()
        reach = FAR if "target" in args else OUT
        yield from step_fields(self.world, self.actor, self.step_target(args), reach, reach)
        foreign = self.spell(args).school != self.adventurer.school
        yield Toggle(
            "foreign",
            _("Outside my school"),
            foreign,
            hint=_("1 Stress"),
            rare=not foreign,
            follows="spell",
        )

    def terms(self, args: Args) -> tuple[str, int] | None:
        use, targets = args["use"], self.targets(args)
        if use in (_SAFE, _OTHER):
            return None if use == _SAFE else ("Shivers", args.number("cr"))
        toughest = max(self.world.characters()[id].cr for id in targets)
        base = POWERS[use][0] if use in POWERS else toughest
        return "Shivers", base + _EXTRA_TARGET_CR * (len(targets) - 1) + args["shift"]

    def against(self, args: Args) -> tuple[str, ...]:
        """Only a hindering spell is against a CR of its targets', and that is the toughest's."""
        ranked = sorted(self.targets(args), key=lambda id: -self.world.characters()[id].cr)
        return tuple(ranked[:1]) if args["use"] == _HINDER else ()

    def effect(self, args: Args, target: str) -> Effect:
        if args["use"] == _HINDER:
            return Effect(do="impair", impairment=Impairment(args["impairment"]))
        return magic_damage(POWERS[args["use"]][1], self.world.characters()[target])

    def stresses(self, args: Args) -> list[_Strain]:
        caster = self.adventurer
        reasons = {
            _TAUGHT: not caster.can("magic"),
            _FOREIGN: args["foreign"],
            _SPENT: not caster.stamina,
            _RASH: args["use"] == _RECKLESS,
        }
        return [reason for reason, applies in reasons.items() if applies]

    def stakes(self, args: Args) -> str:
        stamina = self.adventurer.stamina
        reasons = [*self.stresses(args), _LAST_STAMINA] if stamina == 1 else self.stresses(args)
        costs = [_("1 Stamina")] if stamina else []
        costs += [each.cost for each in reasons]
        cost = _("{spell} costs {costs}.", spell=term(self.spell(args).name), costs=listed(costs))
        risk = _(
            "A partial success also costs your lowest die in Stamina. A failure "
            "costs the highest and 1 Stress, and goes wonky."
        )
        return cost if args.text("use") == _SAFE else f"{cost}\n{risk}"

    def apply(self, play: Play, args: Args) -> None:
        """Cast the spell. The test's dice are counted before the Stress of casting is added."""
        spell, use = self.spell(args), args["use"]
        tell(play, _("{who} casts **{spell}.**", who=self.adventurer.name, spell=term(spell.name)))
        take_step(play, self.actor, self.step_target(args), args.text("step"))
        tasks = (Task(self.effect(args, id), id, self.actor) for id in self.targets(args))
        casting = Casting(
            actor=self.actor,
            spell=spell,
            tasks=with_damage_rulings(play, self.actor, tasks),
            toll=tuple(spend_action(play, self.actor)),
        )
        casting = play.start(casting, self.parent)
        if use != _SAFE:
            play.start(self.check(args, _("for {spell}", spell=term(spell.name))), casting).advance(
                play
            )
        _spend_stamina(play, self.actor, 1)
        for reason in self.stresses(args):
            add_stress(play, self.actor, reason.told)


def hindrances() -> tuple[Option, ...]:
    usual = (each for each in Impairment if each not in (Impairment.SWALLOWED, Impairment.GROGGY))
    return tuple(Option(each.value, each.label, each.meaning) for each in usual)
