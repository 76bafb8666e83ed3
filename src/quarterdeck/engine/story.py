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
    told: tuple[str, ...] = ()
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
        if not (scene and self.plot) or self.plot.pending or self.shelved:
            return {}
        return {
            str(number): fork
            for number, fork in enumerate(scene.choices)
            if all(holds(each, flags) for each in fork.when)
            if not (fork.once and f"{scene.id}/{number}" in self.plot.used)
        }

    def moves(self, view: Position[W]) -> Iterator[Move[W]]:
        if self.asked and not self.shelved:
            yield Choose(view, spokesman(view, self.asked.who), self)

    def advance(self, play: Play[W]) -> None:
        if not (self.plot and self.plot.pending):
            return
        teller = Teller(play, self.id)
        for ended in [each for each in play.finished if each.id in self.plot.begun]:
            play.finished.remove(ended)
            if (won := play.game.conduct.verdict(play, ended)) is not None:
                teller.amend_plot(verdict="won" if won else "lost")
            elif not teller.plot.verdict:
                # It may have led to something else that will decide, as a boarding does.
                sequels = (p.id for p in play.running(Procedure) if not (p.parent or p.aside))
                teller.amend_plot(begun=tuple(sequels))
        if not any(id in play.state.procedures for id in teller.plot.begun):
            teller.conclude()

    def resume(self, play: Play[W], child: Procedure[W]) -> None:
        beat = self.plot and self.plot.pending
        if isinstance(child, Roll) and beat and beat.roll:
            under = beat.roll.under
            under = tally(under, self.flags(play)) if isinstance(under, str) else under
            play.log(
                "rolls a d6:", who=play.name_of(child.roller), upshot=f"{child.total}.", kind="roll"
            )
            teller = Teller(play, self.id)
            teller.amend_plot(verdict="won" if child.total < under else "lost")
            teller.conclude()

    def time_up(self, play: Play[W], clock: Clock) -> None:
        teller = Teller(play, self.id)
        if clock.label == THE_COUNT:
            teller.take(self.options[-1].id)
        elif due := next((c for c in self.book(play).countdowns if c.name == clock.label), None):
            teller.go_to(due.to)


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
        Teller(play, self.piece).take(choice)
