"""Applying a queue of effects in order, and pausing for each roll or choice that one needs."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import singledispatch
from typing import Self

from quarterdeck.sdk import (
    GM,
    Args,
    Decision,
    Field,
    Move,
    Option,
    Procedure,
    Prompt,
    Roll,
    ShownDie,
    Step,
    Text,
    keep_device,
    listed,
    sentence,
    tell,
    term,
)
from ..cards.events import GAMBIT
from ..characters.character import RESOURCES
from ..options import Options
from ..rolls.previews import answer_in_words, is_futile
from ..words import N_, _, english
from ..world import Play, Position, World, active_ids, can_act, is_present, marks
from .clauses import AnyEffect, Branch, Choose, For
from .consequences import recording
from .cues import Cue, Task
from .effect import HALF_D8, Demote, Effect, FlipOn, Gain, Lose, Mark, Rename, Stat, Story, in_words
from .marks_and_notes import lift

_LONGEST_NOTE = 300
_OPTIONS_SHOWN = 10


FollowUp = Iterable[AnyEffect] | Procedure[World] | None


@singledispatch
def perform(effect: Effect, play: Play, cue: Cue) -> FollowUp:
    """Apply one effect. Return any effects to run next, or a procedure to wait for."""
    raise NotImplementedError(effect)


@dataclass(frozen=True, kw_only=True)
class EffectRunner(Procedure[World]):
    kind = "unfolding"
    title = N_("card's effects")

    tasks: tuple[Task, ...]
    done: int = 0
    # The characters who have spent their immunity on the current card.
    spared: tuple[str, ...] = ()
    # Whether each character passed the further test that the current card called for.
    passes: Mapping[str, bool] = field(default_factory=dict)
    # The characters whom the current card has sent to another table, with or without a test.
    sent: tuple[str, ...] = ()

    def replace_task(self, play: Play, effects: Iterable[AnyEffect] = ()) -> Self:
        """Finish the effect at the front of the queue, and put `effects` in its place."""
        return self._put_first(play, (Task(effect, self.tasks[0].cue) for effect in effects))

    def _put_first(self, play: Play, first: Iterable[Task]) -> Self:
        tasks = (*first, *self.tasks[1:])
        same_card = tasks and tasks[0].cue.source == self.tasks[0].cue.source
        runner = self if same_card else replace(self, spared=(), passes={}, sent=())
        return play.put(replace(runner, tasks=tasks, done=self.done + 1))

    def count_test(self, play: Play, cue: Cue, *, passed: bool) -> None:
        """Add a test's result to the tally, if it comes from the card that is being played out."""
        if self.tasks and self.tasks[0].cue.source == cue.source:
            play.put(replace(self, passes={**self.passes, cue.who: passed}))

    def moves(self, view: Position) -> Iterator[Move[World]]:
        if not self.tasks or not view.is_idle(self):
            return
        effect, who = self.tasks[0].effect, self.tasks[0].cue.who
        if isinstance(effect, Choose):
            yield ChooseOne(view, GM if effect.referee else who, self, effect)
        elif isinstance(effect, Story):
            yield AskGmForNote(view, GM, self, effect)
        elif isinstance(effect, Rename):
            others = (id for id in active_ids(view) if view.seat_of(id) != view.seat_of(who))
            yield RenameCharacter(view, next(others, GM), self)

    def advance(self, play: Play) -> None:
        if not play.is_idle(self):
            return
        if not self.tasks:
            play.finish(self)
            return
        with recording(play, self.tasks[0].cue.test):
            self._apply_next(play)

    def _apply_next(self, play: Play) -> None:
        effect, cue = self.tasks[0].effect, self.tasks[0].cue
        if self._is_spared(play, effect, cue):
            return
        if getattr(effect, "amount", None) == HALF_D8:
            label = _("Roll a d8, to be halved: {effect}", effect=effect)
            die = Roll[World](roller=cue.who, expr="1d8", label=label, high_is_lucky=False)
            play.start(die, self)
        elif isinstance(effect, For):
            cues = (replace(cue, who=id) for id in _targets(play, effect.who, cue))
            self._put_first(play, (Task(each, cue) for cue in cues for each in effect.then))
        elif not _needs_answer(effect):
            follow_up = perform(effect, play, cue)
            if isinstance(follow_up, Procedure):
                play.start(follow_up, self.replace_task(play))
            elif isinstance(effect, FlipOn) and follow_up:
                replace(self, sent=(*self.sent, cue.who)).replace_task(play, follow_up)
            else:
                self.replace_task(play, follow_up or ())

    def _is_spared(self, play: Play, effect: Effect, cue: Cue) -> bool:
        """Skip the effect and return True if a Ten's immunity blocks the harm of its card."""
        if cue.table != GAMBIT or not effect.harmful:
            return False
        if cue.who in self.spared:
            self.replace_task(play)
        elif marks(play, cue.who, Stat.IMMUNE) and not _costs_nothing(play, effect, cue.who):
            lift(play, cue.who, Stat.IMMUNE)
            tell(
                play,
                _(
                    "{who} is immune, and {cause} does no harm.",
                    who=play.name_of(cue.who),
                    cause=cue.cause,
                ),
            )
            replace(self, spared=(*self.spared, cue.who)).replace_task(play)
        else:
            return False
        return True

    def resume(self, play: Play, child: Procedure[World]) -> None:
        if not isinstance(child, Roll):
            return
        effect, half = self.tasks[0].effect, half_of(child.total, play.world.options)
        dice = [ShownDie(child.total, sides=8)]
        line = _("{who} rolls half a d8: **{half}.**", who=play.name_of(child.roller), half=half)
        tell(play, line, dice=dice)
        if isinstance(effect, Demote | Gain | Lose | Mark):
            self.replace_task(play, [replace(effect, amount=half)] if half else [])

    def wind_up(self, play: Play) -> None:
        for task in self.tasks:
            name = play.name_of(task.cue.who)
            play.log(
                _(
                    "For {name}, this is left undone: {effects}",
                    name=name,
                    effects=sentence(in_words([task.effect])),
                )
            )


def half_of(d8: int, options: Options) -> int:
    return (d8 + 1) // 2 if options.round_up else d8 // 2


def _costs_nothing(view: Position, effect: Effect, who: str) -> bool:
    if not (isinstance(effect, Lose) and effect.what == "resource"):
        return False
    return set(view.world.party[who].resources).isdisjoint(effect.among or RESOURCES)


def _needs_answer(effect: Effect) -> bool:
    return isinstance(effect, Choose | Rename) or (isinstance(effect, Story) and effect.ask)


def _targets(play: Play, who: str, cue: Cue) -> list[str]:
    world = play.world
    present = [id for id, each in world.party.items() if not each.enemy and is_present(play, id)]
    if who == "everyone":
        return present
    if who == "random":
        return [play.one_of(present)] if present else []
    if who == "next":
        order = world.battle.after(cue.who) if world.battle else present
        return [id for id in order if id in present and can_act(play, id)][:1]
    id = (cue.friend or cue.who) if who == "friend" else who
    return [id] if id in world.party else []


def run_effects(play: Play, parent: Procedure[World] | None, tasks: Iterable[Task]) -> None:
    play.start(EffectRunner(tasks=tuple(tasks)), parent)


class EffectStep(Step[World, EffectRunner]):
    """Base class for a move about the effect that is next to be carried out."""

    @property
    def turn(self) -> str:
        return str(self.procedure.done)

    @property
    def cue(self) -> Cue:
        return self.procedure.tasks[0].cue


class _EffectPrompt(EffectStep, Prompt[World, EffectRunner]):
    def hint(self) -> str:
        cue, name = self.cue, self.view.name_of(self.cue.who)
        cause = (
            _("This comes from {cause}.", cause=cue.cause)
            if self.actor == cue.who
            else _("This comes from {cause}, for {name}.", cause=cue.cause, name=name)
        )
        card = self.world.face_up(cue.card)
        reading = _("The card reads: “{text}”", text=term(card.text)) if card else ""
        return f"{cause} {reading}".strip()


@dataclass
class ChooseOne(_EffectPrompt, Decision[World, EffectRunner]):
    name = "choose"

    choice: Choose

    def label(self) -> str:
        return term(self.choice.question)

    def hint(self) -> str:
        tally = self._tally() if self.choice.referee else ""
        return f"{tally} {term(self.choice.hint) or super().hint()}".strip()

    def _tally(self) -> str:
        """Say who has passed and who has failed the tests that this card has called for."""
        passes, name = self.procedure.passes, self.view.name_of
        passed = listed(name(id) for id in passes if passes[id])
        failed = listed(name(id) for id in passes if not passes[id])
        lines = (
            passed and _("{names} passed.", names=passed),
            failed and _("{names} failed.", names=failed),
        )
        return " ".join(filter(None, lines))

    def _is_suggested(self, branch: Branch) -> bool:
        passes = self.procedure.passes
        passed, untested = sum(passes.values()), set(self.procedure.sent).difference(passes)
        return branch.suits(passed, len(passes) - passed, len(untested))

    def options(self) -> Iterator[Option]:
        futile = [b for b in self.branches.values() if is_futile(self.view, self.cue, b)]
        if len(futile) == len(self.branches):
            futile = []
        many = len(self.branches) > _OPTIONS_SHOWN + 2
        for number, (label, branch) in enumerate(self.branches.items()):
            what = answer_in_words(self.view, self.cue, branch, terse=self.choice.terse)
            if self._is_suggested(branch):
                what = " ".join((_("The tests point to this."), what)).strip()
            barred = _("You are too cautious to lower the Threat.") if branch in futile else ""
            rare = branch.rare or (many and number >= _OPTIONS_SHOWN)
            yield Option(label, term(label), what, withheld=barred, rare=rare)

    @property
    def branches(self) -> dict[str, Branch]:
        ordered = sorted(self.choice.branches, key=lambda branch: not self._is_suggested(branch))
        return {english(branch.label): branch for branch in ordered}

    def decide(self, play: Play, choice: str) -> None:
        if self.choice.referee:
            # Only the GM has seen the question, so the log repeats it.
            tell(
                play,
                _(
                    "{question} The GM says: **{choice}.**",
                    question=self.label(),
                    choice=term(choice),
                ),
            )
        else:
            play.log(
                _("{who} chooses: {choice}.", who=play.name_of(self.actor), choice=term(choice))
            )
        self.procedure.replace_task(play, self.branches[choice].then)


@dataclass
class AskGmForNote(_EffectPrompt):
    name = "rule"
    button = N_("Carry on")

    story: Story

    def label(self) -> str:
        return term(self.story.text)

    def fields(self, args: Args) -> Iterator[Field]:
        yield Text("text", _("Your answer, if you want it kept on the sheet"), limit=_LONGEST_NOTE)

    def apply(self, play: Play, args: Args) -> None:
        play.log(_("The GM says what happens."))
        self.procedure.replace_task(play, [Story(text=args["text"])] if args["text"] else [])


class RenameCharacter(_EffectPrompt):
    name = "rename"
    button = N_("Take this name")

    def label(self) -> str:
        return _("Agree on a silly name for {name}", name=self.view.name_of(self.cue.who))

    def fields(self, args: Args) -> Iterator[Field]:
        first = self.view.name_of(self.cue.who).split()[0][:40]
        yield Text("name", _("The new name"), _("One-Boot {name}", name=first), 60, required=True)

    def apply(self, play: Play, args: Args) -> None:
        who = play.name_of(self.cue.who)
        tell(play, _("{who} is known from now on as **{name}.**", who=who, name=args["name"]))
        with recording(play, self.cue.test):
            play.amend_character(self.cue.who, name=args["name"])
        keep_device(play, self.cue.who)
        self.procedure.replace_task(play)
