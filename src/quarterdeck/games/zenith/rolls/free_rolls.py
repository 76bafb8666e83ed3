"""Tests made from the sheet or called by the GM, and taking over a friend's latest Wound."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from quarterdeck.sdk import (
    SCENE,
    Args,
    Field,
    Many,
    Move,
    OnActor,
    Preview,
    Text,
    Toggle,
    Topic,
    listed,
    named,
    tell,
)
from ..combat.menaces import add_wound, dies_of_a_wound, is_deathblow
from ..effects.cost_of_acting import cost_of_acting, tolls_on
from ..effects.effect_runner import gated_task, run_effects
from ..words import N_, _
from ..world import Play, World
from .skill_tests import SkillTest, SkillTestMove
from .skills import ANY_SKILL, called_skill_field, calling_cr_field, cr_field, skill_field


def begin_test(play: Play, check: SkillTest) -> None:
    """Start a test inside an EffectRunner, which then handles its consequences and tolls."""
    run_effects(play, None, [gated_task(check)], _("{name}'s test", name=play.name_of(check.who)))


def call_for_test(play: Play, id: str, args: Args, *, action: bool) -> None:
    """Start the test that the GM has set with `called_skill_field` and `cr_field`."""
    skills = () if args["skill"] == ANY_SKILL else (args["skill"],)
    aim = args.text("aim").removeprefix("to ").removeprefix("To ").rstrip(".")
    what = aim and _("to {aim}", aim=aim)
    check = SkillTest(who=id, what=what, skills=skills, cr=args.number("cr"), action=action)
    begin_test(play, check)


def _action_field(world: World, who: Sequence[str]) -> Toggle:
    """Return the "It is an action" toggle. It starts off in a fight, where turns pay the toll."""
    usual = not any(world.is_fighting(id) or world.party[id].inert for id in who)
    matters = any(tolls_on(world, id) for id in who)
    hint = _("Poison, choking and weather take their toll on every action.")
    return Toggle("action", _("It is an action"), usual, hint=hint, rare=not matters)


class RollFromSheet(SkillTestMove, OnActor[World]):
    name = "sheet-roll"
    tip = N_(
        "Ask the GM for the Challenge Rating, and tick a Quality or your Background "
        "if it fits. One or two short still works, at a price."
    )
    title = N_("Make a test")

    def withheld(self) -> str:
        testing = any(each.who == self.actor for each in self.view.running(SkillTest))
        return self.adventurer.inert or (_("There is a test to finish first.") if testing else "")

    def own_fields(self, args: Args) -> Iterator[Field]:
        yield skill_field(self.view, self.adventurer)
        yield cr_field()
        if tolls_on(self.world, self.actor):
            yield _action_field(self.world, [self.actor])

    def terms(self, args: Args) -> tuple[str, int]:
        return args["skill"], args.number("cr")

    def stakes(self, args: Args) -> str:
        return cost_of_acting(self.world, self.actor) if args.toggle("action") else ""

    def apply(self, play: Play, args: Args) -> None:
        action = args.get("action", not play.world.is_fighting(self.actor))
        begin_test(play, replace(self.check(args), action=action))


class CallForTest(Move[World]):
    name = "call-for-test"
    tip = N_(
        "Pick who rolls and what, and then tap the Challenge Rating. If anyone falls "
        "short of it, you are asked what it costs them."
    )
    piece = SCENE
    title = N_("Call for a test")

    def able(self) -> list[str]:
        return [each.id for each in self.world.living if not each.down]

    def withheld(self) -> str:
        return "" if self.able() else _("Nobody is here to make one.")

    def fields(self, args: Args) -> Iterator[Field]:
        world, able = self.world, self.able()
        awake = [id for id in able if not world.party[id].inert]
        yield Many("who", _("Who"), named(self.view, able), awake or able, least=1)
        yield called_skill_field(self.view)
        yield Text("aim", _("They try to"), limit=60, hint=_("climb the coral stair"))
        yield _action_field(world, args["who"])
        yield calling_cr_field()

    def preview(self, args: Args) -> Preview:
        actors = args["who"] if args["action"] else ()
        inert = (self.world.party[id].inert for id in actors)
        return Preview(against=next(filter(None, inert), ""))

    def apply(self, play: Play, args: Args) -> None:
        play.log(_("The GM asks {names} for a test.", names=listed(map(play.name_of, args["who"]))))
        for id in args["who"]:
            call_for_test(play, id, args, action=args["action"])


class TakeTheirWound(Move[World]):
    name = "take-wound"
    topic = Topic.PLAY
    warns = True
    piece = SCENE

    def label(self) -> str:
        return _("Take {name}'s Wound instead", name=self.view.name_of(self.world.just_wounded))

    def preview(self, args: Args) -> Preview:
        taker = self.world.party[self.actor]
        warning = ""
        if dies_of_a_wound(taker, self.world.options):
            warning = _("It would kill {name}.", name=taker.name)
        elif is_deathblow(taker, self.world.options):
            warning = _("It would knock {name} out.", name=taker.name)
        return Preview(_("Take the Wound"), warning)

    def apply(self, play: Play, args: Args) -> None:
        friend = play.world.party[play.world.just_wounded]
        play.amend_character(friend.id, wounds=max(0, friend.wounds - 1))
        tell(
            play,
            _(
                "{who} takes the Wound for {friend}.",
                who=play.name_of(self.actor),
                friend=friend.name,
            ),
        )
        add_wound(play, self.actor)
        play.amend(just_wounded="")
