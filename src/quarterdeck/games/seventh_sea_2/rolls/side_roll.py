"""A side roll: a small Risk for someone who is already busy in a Risk, a fight or a duel."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from quarterdeck.sdk import Args, Move, Preview, Procedure, Prompt, joined
from ..combat.injuries import injure
from ..combat.wounds import end_round
from ..words import _, counted
from ..world import Play, Position, World, events_in_words, harm_in_words, suffering, taking
from .approach import Approach
from .changing_a_roll import reactions
from .hand import Hand, engagement_of
from .stakes import MAKES_IT, NO_RAISES, Stakes
from .throw import Throw


@dataclass(frozen=True, kw_only=True)
class SideRoll(Throw):
    """Its Raises go only on its own stakes, so the roller gains none for the scene."""

    kind = "side-roll"
    on_the_side = True

    terms: Stakes
    settled: bool = False

    def moves(self, view: Position) -> Iterator[Move[World]]:
        if self.stage == "choosing":
            yield Approach(view, self.roller, self)
        elif self.ready:
            yield Settle(view, self.roller, self)
        yield from reactions(view, self)

    def advance(self, play: Play) -> None:
        if self.roller in play.world.characters():
            super().advance(play)
        else:
            play.cancel(self)

    def skip(self, play: Play, actor: str) -> None:
        if self.ready:
            Procedure.skip(self, play, actor)
        else:
            super().skip(play, actor)

    def wind_up(self, play: Play) -> None:
        if self.roller not in play.world.characters():
            return
        if not self.settled:
            play.log(_("{name}'s side roll is dropped.", name=play.name_of(self.roller)))
        if not engagement_of(play, self.roller):
            end_round(play, [self.roller])

    def result(self) -> tuple[list[str], int]:
        """Return the events and Wounds. Raises buy the Intent, then Wounds, then the rest."""
        spare = max(0, self.left - 1)
        suffered = self.terms.consequences[max(0, spare - self.terms.wounds) :]
        events = [str(MAKES_IT if self.left else NO_RAISES), *map(suffering, suffered)]
        return events, max(0, self.terms.wounds - spare)


def call_for_side_roll(play: Play, roller: str, terms: Stakes) -> None:
    price = terms.price_in_words
    call = _("The GM calls for a side roll from {name}.", name=play.name_of(roller))
    play.log(f"{call} {price}".strip())
    play.start(
        SideRoll(
            roller=roller,
            terms=terms,
            question=terms.intent or _("How do you go about it?"),
            stakes=joined((_("1 Raise makes it."), price)),
            goal=1 + terms.price,
            trait=terms.trait,
            skill=terms.skill,
        ),
        engagement_of(play, roller),
    )


class Settle(Prompt[World, SideRoll]):
    name = "settle"

    @property
    def hand(self) -> Hand:
        return self.procedure

    def label(self) -> str:
        return _("{raises} on the side roll", raises=counted(self.procedure.left, "Raise"))

    def preview(self, args: Args) -> Preview:
        events, wounds = self.procedure.result()
        events.append(taking(harm_in_words(wounds)))
        return Preview(_("Settle it"), events_in_words(self.view.name_of(self.actor), events))

    def apply(self, play: Play, args: Args) -> None:
        events, wounds = self.procedure.result()
        play.log(events_in_words(play.name_of(self.actor), events))
        injure(play, self.actor, wounds)
        play.finish(replace(self.procedure, settled=True))
