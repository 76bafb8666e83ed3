"""The GM's corrections to a battle, a test or a card's effects, while they are in flight."""

from collections.abc import Iterator
from dataclasses import replace

from quarterdeck.sdk import (
    GM,
    Args,
    Choice,
    Correction,
    Field,
    Many,
    Move,
    Number,
    Preview,
    Roll,
    listed,
    named,
    without,
)
from ..cards.events import GAMBIT
from ..combat.outmatched import Outmatched, join_battle
from ..combat.turns import restart_turn, unbegun_turn
from ..effects.cues import Cue
from ..effects.effect_runner import EffectRunner, EffectStep
from ..rolls.opposed_tests import OpposedTest
from ..rolls.skill_tests import HIGHEST_DIFFICULTY, SkillTest
from ..words import N_, _
from ..world import Play, Position, World, active_ids, amend_battle, can_act, not_aboard, player_ids
from .roll_corrections import roll_corrections

_HIGHEST = 40
_ENDINGS = {
    "escaped": N_("That ends the battle, and the ship escapes."),
    "captured": N_("That ends the battle, and the ship is taken."),
}


def corrections(view: Position) -> Iterator[Move[World]]:
    if not view.is_gm:
        return
    for battle in view.running(Outmatched):
        if battle.round and not battle.over:
            yield CorrectBattle(view, GM, battle)
            yield CorrectTurnOrder(view, GM, battle)
    for test in view.running(SkillTest):
        if test.stage in ("weighing", "rolling"):
            yield CorrectTest(view, GM, test)
    for runner in view.running(EffectRunner):
        if runner.tasks and (view.is_idle(runner) or view.children(runner, Roll)):
            yield CorrectTarget(view, GM, runner)
    yield from roll_corrections(view)


def _whom(view: Position, cue: Cue) -> Choice:
    ids = player_ids(view) if cue.table == GAMBIT else active_ids(view)
    return Choice("who", _("Falls on"), named(view, dict.fromkeys((cue.who, *ids))), cue.who)


class CorrectBattle(Correction[World, Outmatched]):
    name = "edit-battle"

    def label(self) -> str:
        return _("Correct the Threat or the Panic Clock")

    def subject(self) -> str:
        return _("the battle")

    def fields(self, args: Args) -> Iterator[Field]:
        labels = {"threat": _("Threat"), "clock": _("Panic Clock"), "defmod": _("DefMod")}
        for name, label in labels.items():
            now = getattr(self.world.battle, name)
            yield Number(name, label, 0, max(now, _HIGHEST), now)
        if others := not_aboard(self.view):
            yield Many("joining", _("Bring aboard"), named(self.view, others))

    def preview(self, args: Args) -> Preview:
        preview, battle = super().preview(args), self.world.battle
        outcome = battle and replace(battle, threat=args["threat"], clock=args["clock"]).outcome
        if not outcome:
            return preview
        return replace(preview, summary=f"{preview.summary}\n{_ENDINGS[outcome]}".strip())

    def write(self, play: Play, args: Args) -> None:
        amend_battle(play, **without(args, "joining"))
        join_battle(play, *args.many("joining"))


class CorrectTurnOrder(Correction[World, Outmatched]):
    name = "correct-order"

    def subject(self) -> str:
        return _("the order of turns")

    def fields(self, args: Args) -> Iterator[Field]:
        if not (battle := self.world.battle):
            return
        view, everyone = self.view, named(self.view, battle.party)
        if unbegun_turn(view):
            fit = (id for id in battle.party if id == battle.up or can_act(view, id))
            hint = _("Whoever gives way takes their turn later in the round")
            yield Choice("up", _("Whose turn it is"), named(view, fit), battle.up, hint=hint)
        waiting = [id for id in battle.party if id in battle.waiting]
        yield Many("waiting", _("Still to come in this round"), everyone, waiting)
        for place, each in enumerate(everyone, start=1):
            yield Number(
                f"place-{each.id}", _("{name}'s place", name=each.label), 1, len(everyone), place
            )

    def write(self, play: Play, args: Args) -> None:
        if not (battle := play.world.battle):
            return

        def rank(id: str) -> tuple[int, int]:
            """Whoever is moved to a place takes it, and the one who had it makes room."""
            place = args[f"place-{id}"]
            return place, place - battle.party.index(id)

        order, waiting = tuple(sorted(battle.party, key=rank)), set(args["waiting"])
        if (up := args.get("up", battle.up)) != battle.up:
            waiting = (waiting | {battle.up}) - {up}
            restart_turn(play, up)
        amend_battle(
            play,
            party=order,
            waiting=tuple(id for id in order if id in waiting),
            passed_over=tuple(id for id in battle.passed_over if id not in (*waiting, up)),
        )
        if order != battle.party:
            play.log(
                _("The order of turns is now {names}.", names=listed(map(play.name_of, order)))
            )


class CorrectTest(Correction[World, SkillTest]):
    name = "correct-test"

    def subject(self) -> str:
        cue = self.procedure.cue
        return _("{name}'s test for {cause}", name=self.view.name_of(cue.who), cause=cue.cause)

    @property
    def goal(self) -> int:
        test = self.procedure
        return test.goal if test.stage == "rolling" else test.goal_of(self.view, test.event)

    def fields(self, args: Args) -> Iterator[Field]:
        test, goal = self.procedure, self.goal
        is_opposed = isinstance(self.view.state.procedures.get(test.parent), OpposedTest)
        if test.stage == "weighing" and not is_opposed:
            yield _whom(self.view, test.cue)
        hint = _("The other ways to take it move by as much") if test.event.ways else ""
        low, high = min(0, goal), max(HIGHEST_DIFFICULTY, goal)
        yield Number("difficulty", _("Difficulty"), low, high, goal, hint=hint)

    def write(self, play: Play, args: Args) -> None:
        test, shift = self.procedure, args["difficulty"] - self.goal
        cue = replace(test.cue, who=args.get("who", test.cue.who))
        play.put(replace(test, cue=cue, shift=test.shift + shift, goal=args["difficulty"]))


class CorrectTarget(EffectStep, Correction[World, EffectRunner]):
    name = "correct-target"

    def subject(self) -> str:
        return _("what is still to come of {cause}", cause=self.cue.cause)

    def fields(self, args: Args) -> Iterator[Field]:
        yield _whom(self.view, self.cue)

    def write(self, play: Play, args: Args) -> None:
        runner, old = self.procedure, (self.cue.who, self.cue.source)
        tasks = tuple(
            replace(task, cue=replace(task.cue, who=args["who"]))
            if (task.cue.who, task.cue.source) == old
            else task
            for task in runner.tasks
        )
        for roll in play.children(runner, Roll):
            play.cancel(roll)
        play.put(replace(runner, tasks=tasks, done=runner.done + 1))
