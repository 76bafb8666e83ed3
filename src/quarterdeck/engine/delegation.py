"""Handing the autopilot the opposition, the GM's own prompts or a player's character."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from quarterdeck.engine.casting import named, without
from quarterdeck.engine.fields import Args, Field, Many, Option
from quarterdeck.engine.moves import SCENE, Move, Place, Preview
from quarterdeck.engine.play import Play
from quarterdeck.engine.seats import AUTOPILOT, GM, Duty, Seat
from quarterdeck.engine.state import W
from quarterdeck.words import listed

_DUTIES: Mapping[Duty, Option] = {
    "opposition": Option(
        "opposition", "The opposition", "Every character, ship and post that is the GM's."
    ),
    "prompts": Option("prompts", "My routine prompts", "It answers them in the usual way."),
    "story": Option("story", "The adventure", "It puts each choice to the players."),
}


class Delegate(Move[W]):
    name = "autopilot"
    piece = SCENE

    def label(self) -> str:
        return "Autopilot…"

    def hint(self) -> str:
        return "It sees only what the seat that it plays for can. Untick anything to take it back."

    def heroes(self) -> list[str]:
        return [id for id, each in self.view.world.characters().items() if each.playable]

    def fields(self, args: Args) -> Iterator[Field]:
        view = self.view
        duties: list[str] = [each for each in _DUTIES if each in view.seats[GM].delegated]
        yield Many("duties", "For me, it runs", tuple(_DUTIES.values()), duties)
        if heroes := self.heroes():
            flown = [id for id in heroes if view.holders.get(id) == AUTOPILOT]
            yield Many("heroes", "For absent players, it plays", named(view, heroes), flown)

    def preview(self, args: Args) -> Preview:
        return Preview("Save")

    def apply(self, play: Play[W], args: Args) -> None:
        play.amend_seat(delegated=args.many("duties"))
        seat = play.seats.get(AUTOPILOT) or Seat(AUTOPILOT, "Autopilot")
        minding = dict(seat.minding)
        for id in self.heroes():
            if id in args.many("heroes") and play.holders.get(id) != AUTOPILOT:
                minding[id] = play.seat_of(id)
                play.hand(id, AUTOPILOT)
            elif id not in args.many("heroes") and play.holders.get(id) == AUTOPILOT:
                play.hand(id, minding.pop(id, GM))
        _reseat(play, replace(seat, minding=minding))
        duties = (
            _DUTIES[each].label.lower().replace("my ", "the GM's ")
            for each in play.seats[GM].delegated
        )
        runs = listed((*duties, *map(play.name_of, args.many("heroes")))) or "nothing"
        play.log(f"The autopilot now has {runs}.", kind="table")


class TakeBack(Move[W]):
    name = "take-back"
    place = Place.PROMPT

    def names(self) -> str:
        return listed(map(self.view.name_of, self.view.minded_for(self.view.seat)))

    def label(self) -> str:
        return f"The autopilot is playing {self.names()}"

    def preview(self, args: Args) -> Preview:
        return Preview("I'm back")

    def apply(self, play: Play[W], args: Args) -> None:
        for id in self.view.minded_for(play.seat):
            play.hand(id, play.seat)
        _reseat(play, play.seats[AUTOPILOT])
        play.log(f"takes {self.names()} back.", who=play.seats[play.seat].name, kind="table")


def _reseat(play: Play[W], autopilot: Seat) -> None:
    """It has a seat only while it holds somebody."""
    needed = AUTOPILOT in play.holders.values()
    play.seats = without(play.seats, AUTOPILOT) | ({AUTOPILOT: autopilot} if needed else {})
