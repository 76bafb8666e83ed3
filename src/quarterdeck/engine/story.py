"""An adventure in play. The players' copy has only what has been shown to them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self

from quarterdeck.engine.adventure import (
    Adventure,
    Ask,
    Fork,
    Handout,
    Scene,
    holds,
    tally,
)
from quarterdeck.engine.fields import Option
from quarterdeck.engine.moves import Decision, Move
from quarterdeck.engine.play import Play
from quarterdeck.engine.plot import Open, Plot, Room
from quarterdeck.engine.position import Position
from quarterdeck.engine.procedure import Procedure
from quarterdeck.engine.roll import Roll
from quarterdeck.engine.seats import GM
from quarterdeck.engine.state import Clock, W
from quarterdeck.engine.teller import THE_COUNT, Teller, spokesman

if TYPE_CHECKING:
    from quarterdeck.engine.game import Game
    from quarterdeck.engine.packs import Content


@dataclass(frozen=True, kw_only=True)
class Story(Procedure[W]):
    kind = "story"
    aside = True

    adventure: str
    name: str
    heading: str = ""
    # All that is shown now, and the part of it that describes the scene and so stays.
    told: tuple[str, ...] = ()
    described: tuple[str, ...] = ()
    handouts: tuple[Handout, ...] = ()
    rooms: tuple[Room, ...] = ()
    # A choice that has been put to a player.
    asked: Ask | None = None
    options: tuple[Open, ...] = ()
    steps: int = 0
    shelved: bool = False
    ending: str = ""
    plot: Plot | None = None

    @property
    def title(self) -> str:
        return "adventure"

    def in_public(self) -> Self:
        return replace(self, plot=None)

    def book(self, view: Position[W]) -> Adventure:
        adventure: Adventure = adventures_of(view.game, view.content)[self.adventure]
        return adventure

    def scene(self, view: Position[W]) -> Scene | None:
        return self.book(view).find("scenes", self.plot.scene) if self.plot else None

    def expect_content(self, view: Position[W]) -> None:
        if self.plot and not self.scene(view):
            raise KeyError(self.plot.scene)

    def flags(self, view: Position[W]) -> set[str]:
        cast = (f"has:{id}" for id in view.world.characters())
        return {*(self.plot.flags if self.plot else ()), *cast}

    def forks(self, view: Position[W]) -> dict[str, Fork]:
        """The choices that are open, by their number in the scene."""
        scene, flags = self.scene(view), self.flags(view)
        if not (scene and self.plot) or self.plot.pending or self.plot.overdue or self.shelved:
            return {}
        return {
            str(number): fork
            for number, fork in enumerate(scene.choices)
            if all(holds(each, flags) for each in fork.when)
            if not (fork.once and f"{scene.id}/{number}" in self.plot.used)
        }

    def withheld(self, view: Position[W], fork: Fork) -> str:
        """Why a choice that is open can't be taken just now, if it can't."""
        book = self.book(view)
        if not (setup := book.find("setups", fork.setup)):
            return ""
        if spokesman(view) == GM:
            return "That needs a player's character at the table."
        return str(setup.withheld(view, book.opponents_in(setup)))

    def under_way(self, view: Position[W]) -> list[Procedure[W]]:
        """What it began that is still running."""
        begun = (*self.plot.begun, *self.plot.alongside) if self.plot else ()
        return [view.state.procedures[id] for id in begun if id in view.state.procedures]

    def moves(self, view: Position[W]) -> Iterator[Move[W]]:
        if self.asked and not self.shelved:
            yield Choose(view, spokesman(view, self.asked.who), self)

    def advance(self, play: Play[W]) -> None:
        if not (self.plot and (self.plot.pending or self.plot.overdue)):
            return
        teller = Teller(play, self.id)
        for ended in [each for each in play.finished if each.id in self.plot.begun]:
            play.finished.remove(ended)
            if (won := play.game.conduct.verdict(play, ended)) is not None:
                teller.amend_plot(verdict="won" if won else "lost")
            elif not teller.plot.verdict:
                # It may have led to something else that will decide, as a boarding does.
                roots = (p.id for p in play.running(Procedure) if not (p.parent or p.aside))
                sequels = (id for id in roots if id not in play.before.state.procedures)
                teller.amend_plot(begun=tuple(dict.fromkeys((*teller.plot.begun, *sequels))))
        if not teller.story.under_way(play):
            teller.conclude()

    def resume(self, play: Play[W], child: Procedure[W]) -> None:
        beat = self.plot and self.plot.pending
        if isinstance(child, Roll) and beat and beat.roll:
            under = beat.roll.under
            under = tally(under, self.flags(play)) if isinstance(under, str) else under
            teller, won = Teller(play, self.id), child.total < under
            who, text = play.name_of(child.roller), f"rolls {child.total} on a d6."
            upshot = ""
            if isinstance(beat.roll.under, str):
                lower = "is lower than" if won else "is not lower than"
                upshot = f"That {lower} the score of {under}."
            play.log(text, who=who, upshot=upshot, kind="roll")
            teller.amend(told=(*teller.story.told, f"{who} {text} {upshot}".strip()))
            teller.amend_plot(verdict="won" if won else "lost")

    def time_up(self, play: Play[W], clock: Clock) -> None:
        teller = Teller(play, self.id)
        if clock.label == THE_COUNT:
            teller.take(self.options[-1].id)
        elif due := next((c for c in self.book(play).countdowns if c.name == clock.label), None):
            teller.amend_plot(overdue=due.to)
            if self.under_way(play):
                play.log("The story goes on once what is under way has ended.")


def adventures_of(game: "Game[Any]", content: "Content") -> Mapping[str, Any]:
    return content.all(game.kinds["adventures"]) if "adventures" in game.kinds else {}


class Choose(Decision[W, Story[W]]):
    name = "decide"

    @property
    def turn(self) -> str:
        return str(self.procedure.steps)

    def label(self) -> str:
        return self.procedure.asked.text if self.procedure.asked else ""

    def options(self) -> Iterator[Option]:
        return (Option(each.id, each.label) for each in self.procedure.options)

    def earlier_answers(self) -> Mapping[str, Any]:
        """What is suggested, and what a skip takes, is something not yet tried."""
        return {"choice": min(self.procedure.options, key=lambda o: (o.tried, o.returns)).id}

    def decide(self, play: Play[W], choice: str) -> None:
        Teller(play, self.piece).take(choice, chooser=self.actor if self.actor != GM else "")
