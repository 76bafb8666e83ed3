"""What a game tells the autopilot and the forecasts: how to play well, and who has won."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic

from quarterdeck.engine.fields import Args, Choice, Field, Option
from quarterdeck.engine.moves import Move, Place, Preview
from quarterdeck.engine.offers import checked, fill, preview_of
from quarterdeck.engine.play import Play
from quarterdeck.engine.position import Position
from quarterdeck.engine.procedure import Procedure
from quarterdeck.engine.question import Answer
from quarterdeck.engine.roll import EnterFaces, EnterTotal
from quarterdeck.engine.state import W


@dataclass(frozen=True)
class Advice:
    """What to do about a prompt. The `move` may be one of its alternatives."""

    move: Move[Any]
    args: Mapping[str, Any] = field(default_factory=dict)
    reason: str = ""


@dataclass(frozen=True, kw_only=True)
class Conduct(Generic[W]):
    # By the type of prompt. Any other is answered with its defaults.
    tactics: Mapping[type, Callable[[Any], Advice]] = field(default_factory=dict)
    # The prompts that a player can ask for a hint on.
    hinted: tuple[type, ...] = ()
    # The topics of the Questions that are best answered yes.
    agreeable: tuple[str, ...] = ()
    # Did the players win this procedure, which has just finished? None, if it decides nothing.
    verdict: Callable[[Position[W], Procedure[W]], bool | None] = lambda view, procedure: None
    # Of these characters, who is asked next in an adventure? The first is played by a person.
    lead: Callable[[Position[W], list[str]], str] = lambda view, cast: cast[0]

    # The kinds of procedure that can be forecast, and the moves that begin them.
    fights: tuple[str, ...] = ()
    openers: tuple[str, ...] = ()
    round_of: Callable[[Position[W]], int] = lambda view: 0
    # All the harm that the players' side is carrying, and what it is counted in.
    harm: Callable[[Position[W]], int] = lambda view: 0
    harm_in: str = "harm"
    # Other answers to an opener that are worth a forecast of their own, by label.
    variants: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)


def advice_on(prompt: Move[Any]) -> Advice:
    conduct = prompt.view.game.conduct
    for kind, tactic in conduct.tactics.items():
        if isinstance(prompt, kind):
            return tactic(prompt)
    if isinstance(prompt, EnterTotal):
        # Given no faces, this rolls the app's dice.
        return Advice(EnterFaces(prompt.view, prompt.actor, prompt.procedure))
    if isinstance(prompt, Answer) and prompt.procedure.topic in conduct.agreeable:
        return Advice(prompt, {"answer": "yes"})
    return Advice(prompt)


def hints(view: Position[W], procedure_moves: Iterable[Move[W]]) -> Iterator[Move[W]]:
    for move in procedure_moves:
        own = isinstance(move, view.game.conduct.hinted) and view.seat_of(move.actor) == view.seat
        if own and move.place is Place.PROMPT:
            yield Hint(view, move.actor, move)


@dataclass
class Hint(Move[W]):
    """Its preview is the advice, and making it takes that advice."""

    name = "hint"

    prompt: Move[W]

    @property
    def id(self) -> str:
        return f"hint.{self.prompt.id}"

    @property
    def piece(self) -> str:
        return self.prompt.piece

    def label(self) -> str:
        return "Ask for a hint"

    def fields(self, args: Args) -> Iterator[Field]:
        yield Choice("advice", "Advice", (Option("take", "Take it"),))

    def preview(self, args: Args) -> Preview:
        advice = advice_on(self.prompt)
        form = fill(advice.move, advice.args)
        last, button = form.fields[-1:], preview_of(advice.move, form).button
        for choice in (each for each in last if isinstance(each, Choice) and each.decisive):
            button = next(
                each.label for each in choice.options if each.id == form.args[choice.name]
            )
        return Preview(button, advice.reason)

    def apply(self, play: Play[W], args: Args) -> None:
        advice = advice_on(self.prompt)
        advice.move.apply(play, checked(advice.move, fill(advice.move, advice.args).args))
