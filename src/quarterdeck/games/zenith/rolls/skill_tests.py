"""Skill tests: choosing extra dice, rolling, and paying Stress to try again."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from quarterdeck.sdk import (
    GM,
    Args,
    Choice,
    Field,
    Many,
    Move,
    Option,
    Preview,
    Procedure,
    Prompt,
    Question,
    Roll,
    ShownDie,
    Step,
    Toggle,
    as_id,
    joined,
    listed,
    named,
    tell,
    term,
    without,
)
from ..characters.character import Adventurer
from ..characters.pack_entries import Stat
from ..combat.menaces import add_stress
from ..effects.cost_of_acting import cost_of_acting
from ..effects.effect import Impairment
from ..words import N_, _, ngettext
from ..world import AdventurerMove, Play, Position, World
from .corrections import CorrectTest
from .latest_test import LatestTest
from .outcomes import Result, Throw
from .rulings import cr_rulings, cr_stats, use_up_rulings
from .skills import bonus_for, cr_field, skill_field

RETRY = "retry"
_NONE = "none"
_HINDERED = 2


@dataclass(frozen=True, kw_only=True)
class SkillTest(Procedure[World]):
    """One adventurer's test. Once it has finished, its parent reads `result` and `faces`."""

    kind = "check"
    title = N_("test")

    who: str
    # The words that follow the Skill in the log, as in "tests Circus to climb the wall".
    what: str = ""
    # The Skills that the test asks for. If this is empty, any Skill will do.
    skills: tuple[str, ...] = ()
    cr: int = 10
    throw: Throw | None = None
    faces: tuple[int, ...] = ()
    result: Result = Result.FAILURE
    tries: int = 0
    # Whether the test is an action in itself, so that the tolls for acting follow it.
    action: bool = False
    # Whether an adventure set the test, so that whoever takes the lead may make it.
    for_anyone: bool = False
    # The ids of the characters whose CR the test is against.
    against: tuple[str, ...] = ()
    # While a corrected test is being counted again, the faces that were already rolled.
    kept: tuple[int, ...] | None = None
    # If play had moved on before the test was corrected, the result that it had then.
    settled: Result | None = None

    def reopened(self, throw: Throw) -> Self:
        return replace(self, throw=throw, kept=self.faces)

    def remember(self, play: Play, **rest: Any) -> None:
        """Keep this as the tester's latest test, if it fell short. `rest` is for `LatestTest`."""
        latest = dict(without(play.world.latest_tests, self.who))
        if self.throw and self.faces and self.result < Result.SUCCESS and not play.quiet:
            latest[self.who] = LatestTest(
                what=self.what, throw=self.throw, faces=self.faces, result=self.result, **rest
            )
        play.amend(latest_tests=latest)

    @property
    def terms(self) -> str:
        """A line that gives the test's Skill and CR, shown to those who are watching."""
        skills = (self.throw.skill,) if self.throw else self.skills
        skill, cr = listed(map(term, skills), "or") or _("Any Skill"), (self.throw or self).cr
        if self.what:
            return _("{skill} {purpose}, against CR {cr}.", skill=skill, purpose=self.what, cr=cr)
        return _("{skill}, against CR {cr}.", skill=skill, cr=cr)

    @property
    def passed(self) -> bool:
        return self.result >= Result.PARTIAL

    @property
    def bearers(self) -> list[str]:
        """The ids of who bears the outcome: the tester, or on a failure whoever rolled lowest."""
        if self.passed or not self.faces:
            return [self.who]
        helpers = self.throw.helpers if self.throw else ()
        owners = [self.who] * (len(self.faces) - len(helpers)) + list(helpers)
        pairs = zip(owners, self.faces, strict=False)
        return list(dict.fromkeys(owner for owner, face in pairs if face == min(self.faces)))

    def moves(self, view: Position) -> Iterator[Move[World]]:
        if self.throw is None:
            yield TakeTest(view, self.who, self)
            yield ChangeCr(view, GM, self)
        elif self.kept is None:
            yield CorrectOpenTest(view, GM, self, self.who, self.throw)

    def advance(self, play: Play) -> None:
        if not play.is_idle(self):
            return
        if self.throw and self.kept is not None:
            self._roll_the_rest(play, self.throw, self.kept)
        elif self.throw:
            self._roll(play, self.throw)
        elif play.world.party[self.who].down:
            play.finish(self)

    def _roll(self, play: Play, throw: Throw) -> None:
        """Start the roll. The dice are recounted, as a retry can leave the tester Stressed Out."""
        throw = adjusted_throw(play.world, self.who, throw)
        play.expire("test", self.who)
        if not self.tries:
            use_up_rulings(play, self.who, Stat.TEST)
            for id in throw.against:
                use_up_rulings(play, id, *cr_stats(play.world, id))
        play.put(replace(self, throw=throw))._roll_the_rest(play, throw, ())

    def _roll_the_rest(self, play: Play, throw: Throw, kept: tuple[int, ...]) -> None:
        if dice := throw.dice - len(kept):
            expr, label = (
                f"{dice}d6",
                _("Roll {dice}d6 for {skill}", dice=dice, skill=term(throw.skill)),
            )
            play.start(Roll[World](roller=self.who, expr=expr, label=label, die_by_die=True), self)
        else:
            self._land(play, throw, kept)

    def resume(self, play: Play, child: Procedure[World]) -> None:
        if isinstance(child, Roll) and self.throw:
            # The helpers' dice stay last, which is how `bearers` tells whose each die is.
            kept = self.kept or ()
            own = max(0, len(kept) - len(self.throw.helpers))
            self._land(play, self.throw, (*kept[:own], *child.faces, *kept[own:]))
        elif (
            isinstance(child, Question) and child.yes and not play.world.cannot_pay_stress(self.who)
        ):
            add_stress(play, self.who, N_("{who} takes 1 Stress to try again."))
        else:
            play.finish(self)

    def _land(self, play: Play, throw: Throw, faces: tuple[int, ...]) -> None:
        twist = throw.twist(faces)
        result, total = throw.result(sum(faces), twist), sum(faces) + throw.bonus.total
        upshot = {1: N_("Jackpot! {result}."), -1: N_("Sharp Corners! {result}.")}.get(twist)
        working = _("[{faces}] and {bonus}.", faces=" ".join(map(str, faces)), bonus=throw.bonus)
        told = N_("{who} tests {skill}: {total} against CR {cr}.")
        if self.what:
            told = N_("{who} tests {skill} {purpose}: {total} against CR {cr}.")
        who, skill = play.name_of(self.who), term(throw.skill)
        tell(
            play,
            _(told, who=who, skill=skill, purpose=self.what, total=total, cr=throw.cr),
            _(upshot, result=result.in_full) if upshot else f"{result.in_full}.",
            dice=[ShownDie(face, sides=6) for face in faces],
            working=f"{working} {throw.cr_explained}".strip(),
        )
        check = replace(self, tries=self.tries + 1, kept=None)
        if not (throw.limit_broken and self.tries and result <= self.result):
            check = replace(check, faces=faces, result=result)
        play.put(check)
        if not throw.limit_broken:
            check._offer_retry(play)
        elif check.tries > 1 or result == Result.TRIUMPH:
            play.finish(check)

    def _offer_retry(self, play: Play) -> None:
        world = play.world
        is_over = self.result >= Result.SUCCESS or self.settled is not None
        if is_over or world.cannot_pay_stress(self.who):
            play.finish(self)
            return
        adventurer = world.party[self.who]
        last = adventurer.stress + 1 >= adventurer.limits(world.options)[1]
        text = _(
            "{result}, on {faces}. Take 1 Stress to try again?",
            result=self.result.in_full,
            faces=listed(map(str, self.faces)),
        )
        if last:
            text = joined((text, _("You would be Stressed Out, and roll fewer dice.")))
        play.start(Question[World](actor=self.who, topic=RETRY, text=text), self)


class CorrectOpenTest(CorrectTest[SkillTest]):
    """The correction while the tester is entering their dice, or deciding whether to try again."""

    def reopen(self, play: Play, throw: Throw) -> None:
        check = self.procedure
        is_rolling = bool(play.children(check, Roll))
        for child in play.children(check, Procedure):
            play.cancel(child)
        play.put(replace(check, throw=throw, kept=() if is_rolling else check.faces))


def _rolls_one_die(world: World, adventurer: Adventurer) -> bool:
    return adventurer.stressed_out(world.options) and not world.options.stress_keeps_extras


def adjusted_throw(world: World, who: str, throw: Throw) -> Throw:
    adventurer, options = world.party[who], world.options
    stressed, bare = adventurer.stressed_out(options), _rolls_one_die(world, adventurer)
    return replace(
        throw,
        base=1 if stressed else 2,
        extras=() if bare else throw.extras,
        helpers=() if bare else throw.helpers,
        doubles=options.doubles,
        limit_broken=bool(adventurer.marked(Stat.LIMIT_BROKEN)),
    )


def _stressed_out(world: World) -> str:
    if world.options.stress_keeps_extras:
        return _("Stressed Out: one die in place of two.")
    return _("Stressed Out: one die in all, whatever would help.")


class SkillTestMove(AdventurerMove):
    """Base class for moves that make a test. Their `own_fields` settle the Skill and the CR."""

    def own_fields(self, args: Args) -> Iterable[Field]:
        return ()

    @abstractmethod
    def terms(self, args: Args) -> tuple[str, int] | None:
        """Return the Skill and the CR, or None if these answers need no test."""

    def against(self, args: Args) -> tuple[str, ...]:
        """Return the ids of the characters whose CR the test is against."""
        return ()

    def stakes(self, args: Args) -> str:
        return ""

    def fields(self, args: Args) -> Iterator[Field]:
        yield from self.own_fields(args)
        if self.terms(args) is None:
            return
        world, adventurer = self.world, self.adventurer
        qualities = tuple(Option(id, term(name)) for id, name in self._qualities().items())
        background = (
            [Option("background:", term(adventurer.background))] if adventurer.background else []
        )
        if qualities or background:
            label, extras = _("One more die for each that helps"), (*qualities, *background)
            yield Many("extras", label, extras, rare=_rolls_one_die(world, adventurer))
        if helpers := self._helpers():
            lent = helpers if world.is_fighting(self.actor) else []
            yield Many("helpers", _("Helped by"), named(self.view, helpers), lent, rare=not lent)
        if adventurer.suffers(Impairment.BLINDED):
            yield Toggle("sight", _("It needs sight"), True, hint=_("Blinded: CR +2"))
        if world.options.negative_qualities and qualities:
            hint = _("It raises the CR by {number}.", number=_HINDERED)
            against = (Option(_NONE, _("None")), *(each for each in qualities if each.id != _NONE))
            yield Choice("hindrance", _("A Quality against you"), against, hint=hint, rare=True)

    def _qualities(self) -> dict[str, str]:
        return {as_id(each.name): each.name for each in self.adventurer.qualities}

    def _helpers(self) -> list[str]:
        """Return the friends who can lend a die. In a fight, they must have used Help first."""
        world = self.world
        offered = [
            each.when[0] for each in self.view.modifiers_on(self.actor) if each.stat == Stat.HELPED
        ]
        freely = not world.is_fighting(self.actor)
        return [f.id for f in world.friends_of(self.actor) if freely or f.id in offered]

    def throw(self, args: Args) -> Throw | None:
        if (terms := self.terms(args)) is None:
            return None
        skill, cr = terms
        cr += _HINDERED if args.toggle("sight") else 0
        cr += _HINDERED if args.get("hindrance", _NONE) != _NONE else 0
        extras = (
            self.adventurer.background if id == "background:" else self._qualities()[id]
            for id in args.many("extras")
        )
        adventurer, against = self.adventurer, self.against(args)
        bonus = bonus_for(self.view, adventurer, skill).modified(adventurer.marks, Stat.TEST, ())
        throw = Throw(
            skill=skill,
            bonus=bonus,
            cr=cr,
            extras=tuple(extras),
            helpers=args.many("helpers"),
            against=against,
            cr_rulings=cr_rulings(self.world, against),
        )
        return adjusted_throw(self.world, self.actor, throw)

    def preview(self, args: Args) -> Preview:
        if (throw := self.throw(args)) is None:
            return Preview(summary=self.stakes(args))
        most = self.world.options.qualities_a_test
        qualities = sum(name != "background:" for name in args.many("extras"))
        too_many = ngettext(
            "At most {n} Quality can help.", "At most {n} Qualities can help.", most
        )
        stressed = _stressed_out(self.world) if throw.base == 1 else ""
        return Preview(
            _("Roll {dice} against {cr}", dice=throw.expr, cr=throw.cr),
            "\n".join(filter(None, (stressed, throw.cr_explained, self.stakes(args)))),
            against=too_many if qualities > most else "",
            roll=f"{throw.dice}d6",
            pool=throw.bonus,
            goal=throw.cr - throw.bonus.total,
            outcomes=throw.outcomes(),
        )

    def check(self, args: Args, what: str = "") -> SkillTest:
        return SkillTest(who=self.actor, what=what, throw=self.throw(args))


class TakeTest(Prompt[World, SkillTest], SkillTestMove):
    name = "test"
    tip = N_(
        "Tick a Quality or your Background if it fits what you are doing. One or two "
        "short of the CR still works, at a price."
    )

    def label(self) -> str:
        check = self.procedure
        skill = listed(map(term, check.skills), "or")
        if skill and check.what:
            return _("Test {skill} {purpose}", skill=skill, purpose=check.what)
        if check.what:
            return _("Test a Skill {purpose}", purpose=check.what)
        return _("Test {skill}", skill=skill) if skill else _("Test a Skill")

    def own_fields(self, args: Args) -> Iterator[Field]:
        """Yield the Skill field. Skills not asked for go under More, for a player to argue for."""
        asked = skill_field(self.view, self.adventurer, self.procedure.skills)
        ids = {each.id for each in asked.options}
        others = (o for o in skill_field(self.view, self.adventurer).options if o.id not in ids)
        yield replace(asked, options=(*asked.options, *(replace(o, rare=True) for o in others)))

    def terms(self, args: Args) -> tuple[str, int]:
        return args.text("skill"), self.procedure.cr

    def against(self, args: Args) -> tuple[str, ...]:
        return self.procedure.against

    def stakes(self, args: Args) -> str:
        return cost_of_acting(self.world, self.actor) if self.procedure.action else ""

    def apply(self, play: Play, args: Args) -> None:
        play.put(replace(self.procedure, throw=self.throw(args)))


class ChangeCr(Step[World, SkillTest]):
    name = "change-cr"
    title = N_("Change the CR")

    def fields(self, args: Args) -> Iterator[Field]:
        yield replace(cr_field(self.procedure.cr), decisive=True)

    def apply(self, play: Play, args: Args) -> None:
        check = play.put(replace(self.procedure, cr=args.number("cr")))
        play.log(
            _("The GM sets {name}'s test at CR {cr}.", name=play.name_of(check.who), cr=check.cr)
        )
