"""One character against another: both take the same test, and the better pass wins."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from quarterdeck.sdk import (
    Args,
    Choice,
    Field,
    Move,
    OnActor,
    Preview,
    Procedure,
    Prompt,
    joined,
    named,
    tell,
)
from ..effects.cues import Cue, Task
from ..effects.effect import Threat, Wound
from ..effects.effect_runner import run_effects
from ..words import N_, _
from ..world import Play, Position, World, able, active_ids, can_act, forget_rolls
from .free_rolls import degree_fields, event_from
from .skill_tests import SkillTest, usual_footing

_TERMS = N_("Both take the test, and whoever passes by more wins.")
_STAKES = N_("If the enemy wins, the Threat rises by 1. If they lose, they take a vicious wound.")


def winner_of(margins: Mapping[str, int]) -> str:
    """Return who passed by the most. Nobody wins if both fail, or if they pass by the same."""
    best = max(margins.values(), default=-1)
    leaders = [id for id, margin in margins.items() if margin == best]
    return leaders[0] if best >= 0 and len(leaders) == 1 else ""


@dataclass(frozen=True, kw_only=True)
class OpposedTest(Procedure[World]):
    """As an enemy's turn in a battle, it starts with no `defender` and is fought for the Threat."""

    kind = "opposed"
    title = N_("opposed test")

    challenger: str
    defender: str = ""
    for_threat: bool = False
    # How far each total was above its Difficulty. A failure's margin is below 0.
    margins: Mapping[str, int] = field(default_factory=dict)
    over: bool = False

    def moves(self, view: Position) -> Iterator[Move[World]]:
        if not self.defender and view.is_idle(self) and able(view):
            yield GoFor(view, self.challenger, self)

    def begin(self, play: Play, args: Args) -> None:
        pair = self.challenger, args.text("against")
        opposed = play.put(replace(self, defender=pair[1]))
        # An idea may have been tested here first, and its roll is no part of the contest.
        forget_rolls(play, lambda rolled: rolled.parent == self.id)
        tell(
            play, _("{who} opposes {name}.", who=play.name_of(pair[0]), name=play.name_of(pair[1]))
        )
        event = event_from(
            play, args, text=joined((_TERMS, _STAKES)) if self.for_threat else str(_TERMS)
        )
        for who, other in (pair, pair[::-1]):
            cue = Cue(who, _("A contest with {name}", name=play.name_of(other)))
            play.start(SkillTest(event=event, cue=cue, footing=usual_footing(play, who)), opposed)

    def resume(self, play: Play, child: Procedure[World]) -> None:
        if isinstance(child, SkillTest) and self.defender and child.stage == "over":
            play.put(replace(self, margins={**self.margins, child.cue.who: child.margin}))

    def advance(self, play: Play) -> None:
        battle = play.world.battle
        if not play.is_idle(self):
            return
        if self.defender and not self.over:
            self._judge(play)
        elif (
            self.over
            or not battle
            or battle.outcome
            or not (can_act(play, self.challenger) and able(play))
        ):
            play.finish(self)

    def _judge(self, play: Play) -> None:
        opposed, winner = play.put(replace(self, over=True)), winner_of(self.margins)
        forget_rolls(play, lambda rolled: rolled.parent == self.id)
        if not winner:
            names = play.name_of(self.challenger), play.name_of(self.defender)
            tell(
                play,
                _("Neither {name} nor {other} gets the upper hand.", name=names[0], other=names[1]),
            )
            return
        loser = self.defender if winner == self.challenger else self.challenger
        tell(
            play,
            _(
                "{who} gets the better of {name}.",
                who=play.name_of(winner),
                name=play.name_of(loser),
            ),
        )
        enemies = [id for id in (winner, loser) if play.world.party[id].enemy]
        # If one of them has changed sides meanwhile, there is nothing left to fight over.
        if self.for_threat and len(enemies) == 1:
            effect = Threat(rises=True) if enemies == [winner] else Wound()
            run_effects(play, opposed, [Task(effect, Cue(enemies[0], N_("The contest")))])


def _contest_fields(view: Position, actor: str, others: list[str], args: Args) -> Iterator[Field]:
    yield Choice("against", _("Against"), named(view, others))
    for each in degree_fields(view, "Ordinary", [actor, args["against"]]):
        yield replace(each, rare=each.name == "degree")


class GoFor(Prompt[World, OpposedTest]):
    name = "go-for"
    title = N_("You fight for the enemy. Whom do you go for?")

    def fields(self, args: Args) -> Iterator[Field]:
        return _contest_fields(self.view, self.actor, able(self.view), args)

    def preview(self, args: Args) -> Preview:
        return Preview(
            _("Go for {name}", name=self.view.name_of(args["against"])), f"{_TERMS}\n{_STAKES}"
        )

    def apply(self, play: Play, args: Args) -> None:
        self.procedure.begin(play, args)


class Oppose(OnActor[World]):
    name = "oppose"
    title = N_("Oppose someone")

    def others(self) -> list[str]:
        return [id for id in active_ids(self.view) if id != self.actor]

    def withheld(self) -> str:
        if any(each.cue.who == self.actor for each in self.view.running(SkillTest)):
            return _("{name} has a test to finish first.", name=self.view.name_of(self.actor))
        return "" if self.others() else _("There is nobody else to oppose.")

    def fields(self, args: Args) -> Iterator[Field]:
        return _contest_fields(self.view, self.actor, self.others(), args)

    def preview(self, args: Args) -> Preview:
        return Preview(_("Oppose {name}", name=self.view.name_of(args["against"])), str(_TERMS))

    def apply(self, play: Play, args: Args) -> None:
        play.start(OpposedTest(challenger=self.actor)).begin(play, args)
