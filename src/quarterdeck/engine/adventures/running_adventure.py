"""The procedure that plays an adventure, and the prompt that asks a player to choose."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from quarterdeck.language import term
from quarterdeck.words import _, joined
from ..campaign.ending import EndSession
from ..core.fields import Option
from ..core.game import game_of
from ..core.moves import Decision, Move, Step
from ..core.play import Play
from ..core.position import Position
from ..core.procedure import Procedure
from ..core.seats import GM
from ..core.state import Clock, W
from ..mechanics.roll import Roll
from .adventure import tally
from .adventure_runner import ANSWER_CLOCK, AdventureRunner
from .progress import AdventureState, party_leader


@dataclass(frozen=True, kw_only=True)
class RunningAdventure(AdventureState[W]):
    """The procedure that plays an adventure. Find it with `view.running(RunningAdventure)`."""

    kind = "story"

    @property
    def is_over(self) -> bool:
        return bool(self.ending)

    def leader(self, view: Position[W]) -> str:
        """Return the name of whoever acts for the party, or "" if that goes without saying."""
        return "" if self.ending else view.recall(_leaders_name, view)

    def next_step(self, starters: Iterable[Move[W]]) -> Move[W] | None:
        """Return the move that ends the game session, once the adventure has reached an ending."""
        return next((e for e in starters if self.ending and isinstance(e, EndSession)), None)

    def moves(self, view: Position[W]) -> Iterator[Move[W]]:
        if self.asked and not self.shelved:
            yield Choose(view, party_leader(view, self.asked.who), self)

    def advance(self, play: Play[W]) -> None:
        if not (self.plot and (self.plot.pending or self.plot.overdue)):
            return
        runner = AdventureRunner(play, self.id)
        for ended in [each for each in play.finished if each.id in self.plot.begun]:
            play.finished.remove(ended)
            if (won := game_of(play).tactics.verdict(play, ended)) is not None:
                runner.amend_progress(verdict="won" if won else "lost")
            elif not runner.plot.verdict:
                # The procedure may have started another that decides, such as a boarding.
                roots = (p.id for p in play.running(Procedure) if not (p.parent or p.aside))
                sequels = (id for id in roots if id not in play.before.state.procedures)
                runner.amend_progress(begun=tuple(dict.fromkeys((*runner.plot.begun, *sequels))))
        if not runner.story.under_way(play):
            if self.plot.begun:
                runner.amend(told=self._without_lead_in(play))
            runner.conclude()

    def _without_lead_in(self, play: Play[W]) -> tuple[str, ...]:
        """Return the text on show, less the words that led into what has just ended."""
        earlier = play.before.state.procedures.get(self.id)
        old = earlier.told if isinstance(earlier, RunningAdventure) else ()
        is_roll = self.plot and self.plot.pending and self.plot.pending.roll
        return tuple(e for e in self.told if is_roll or e in self.described or e not in old)

    def resume(self, play: Play[W], child: Procedure[W]) -> None:
        beat = self.plot and self.plot.pending
        if isinstance(child, Roll) and beat and beat.roll:
            under = beat.roll.under
            under = tally(under, self.flags(play)) if isinstance(under, str) else under
            runner, won = AdventureRunner(play, self.id), child.total < under
            text = _(
                "{who} rolls {total} on a d6.", who=play.name_of(child.roller), total=child.total
            )
            upshot = ""
            if isinstance(beat.roll.under, str):
                upshot = (
                    _("That is lower than the score of {score}.", score=under)
                    if won
                    else _("That is not lower than the score of {score}.", score=under)
                )
            play.log(text, upshot=upshot, kind="roll")
            runner.amend(told=(*runner.story.told, joined((text, upshot))))
            runner.amend_progress(verdict="won" if won else "lost")

    def time_up(self, play: Play[W], clock: Clock) -> None:
        runner = AdventureRunner(play, self.id)
        if clock.key == ANSWER_CLOCK:
            runner.take(self.options[-1].id)
        elif due := next((c for c in self.book(play).countdowns if c.name == clock.key), None):
            runner.amend_progress(overdue=due.to)
            if self.under_way(play):
                play.log(_("The story goes on once what is under way has ended."))


class AdventureStep(Step[W, RunningAdventure[W]]):
    @property
    def turn(self) -> str:
        return str(self.procedure.steps)


class Choose(AdventureStep[W], Decision[W, RunningAdventure[W]]):
    name = "decide"

    def label(self) -> str:
        return term(self.procedure.asked.text) if self.procedure.asked else ""

    def options(self) -> Iterator[Option]:
        return (Option(each.id, term(each.label)) for each in self.procedure.options)

    def earlier_answers(self) -> Mapping[str, Any]:
        """Default to a choice that hasn't been tried. Skipping the player takes it too."""
        return {"choice": min(self.procedure.options, key=lambda o: (o.tried, o.returns)).id}

    def decide(self, play: Play[W], choice: str) -> None:
        AdventureRunner(play, self.piece).take(
            choice, chooser=self.actor if self.actor != GM else ""
        )


def _leaders_name(view: Position[Any]) -> str:
    party = view.finished_among(id for id, e in view.world.characters().items() if e.playable)
    return view.name_of(party_leader(view)) if party[1:] else ""
