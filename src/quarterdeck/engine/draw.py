"""Drawing a card. It comes from those that remain, so there is no deck order to leak."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from quarterdeck.engine.fields import Args, Choice, Field, Option
from quarterdeck.engine.moves import Move, Preview, Prompt
from quarterdeck.engine.play import Play
from quarterdeck.engine.position import Position
from quarterdeck.engine.procedure import Procedure
from quarterdeck.engine.state import W

_APP = "app"


@dataclass(frozen=True, kw_only=True)
class Draw(Procedure[W]):
    """Finishes with `card`, the id of one of the `remaining`."""

    kind = "draw"

    drawer: str
    remaining: tuple[Option, ...]
    asked: bool = False
    card: str = ""

    def advance(self, play: Play[W]) -> None:
        if self.asked:
            return
        if play.habit_of(self.drawer) == _APP:
            self.turn_over(play, _APP)
        else:
            play.put(replace(self, asked=True))

    def moves(self, view: Position[W]) -> Iterable[Move[W]]:
        return [EnterCard(view, self.drawer, self)]

    def turn_over(self, play: Play[W], card: str) -> None:
        play.final = True
        if card == _APP:
            (index,) = play.chance().throw(1, range(len(self.remaining)))
            card = self.remaining[index].id
        play.finish(replace(self, card=card))


class EnterCard(Prompt[W, Draw[W]]):
    name = "card"

    def label(self) -> str:
        return "Which card did you draw?"

    def fields(self, args: Args) -> Iterator[Field]:
        yield Choice("card", "Card", (Option(_APP, "Draw for me"), *self.procedure.remaining))

    def preview(self, args: Args) -> Preview:
        return Preview("Turn it over")

    def apply(self, play: Play[W], args: Args) -> None:
        self.procedure.turn_over(play, args.text("card"))
