"""Taking harm, and the moves that a Death Spiral offers."""

from collections.abc import Iterable, Iterator

from quarterdeck.engine.casting import OnPiece
from quarterdeck.engine.fields import Args, Field, Number
from quarterdeck.engine.modifiers import total
from quarterdeck.engine.moves import Move, Preview
from quarterdeck.engine.seats import GM
from quarterdeck.games.seventh_sea_2.advantages import Lingering
from quarterdeck.games.seventh_sea_2.death_spiral import SEEING_RED
from quarterdeck.games.seventh_sea_2.world import Sight, Theah, Turn, amend_character
from quarterdeck.words import counted, listed

MOST_WOUNDS = 20


def wound(play: Turn, id: str, wounds: int, dramatic: int = 0) -> None:
    """For a Brute Squad, each Wound is one Brute down."""
    only = () if play.world.is_hidden(id) else None
    if squad := play.world.squads.get(id):
        if fallen := min(wounds + dramatic, squad.strength):
            left = squad.strength - fallen
            amend_character(play, id, strength=left)
            upshot = f"{left} left." if left else "Routed!"
            play.log(f"lose {fallen}.", who=squad.name, upshot=upshot, only=only)
        return
    before = play.world.spiral(id)
    if before.full or not (wounds or dramatic):
        return
    after = before.wounded(wounds, dramatic)
    amend_character(play, id, wounds=after.wounds, dramatic_wounds=after.dramatic)
    upshot = ""
    if play.world.is_down(id):
        upshot = f"{play.world.condition(id)}!"
    elif after.dramatic > max(before.dramatic, dramatic):
        upshot = f"That makes {counted(after.dramatic, 'Dramatic Wound')}."
    elif after.seeing_red and not before.seeing_red:
        upshot = "Seeing Red."
    harm = [counted(*each) for each in ((wounds, "Wound"), (dramatic, "Dramatic Wound")) if each[0]]
    play.log(f"takes {listed(harm)}.", who=play.name_of(id), upshot=upshot, only=only)


def end_round(play: Turn, cast: Iterable[str]) -> None:
    """The price of being Uncanny falls due."""
    for id in cast:
        if total(play.modifiers_on(id), Lingering.COLLAPSE):
            amend_character(play, id, wounds=0, dramatic_wounds=play.world.spiral(id).tiers)
            play.log("pays for being Uncanny.", who=play.name_of(id), upshot="Helpless!")
        play.expire("round", id)


def wound_moves(view: Sight) -> Iterator[Move[Theah]]:
    if not view.world.core:
        yield from (EarlyDramaticWound(view, id) for id in view.world.heroes)
    if view.is_gm:
        for id in view.world.characters():
            yield DealWounds(view, GM, id)
            if id not in view.world.squads and view.world.roller(id).dramatic_wounds:
                yield Heal(view, GM, id)


class EarlyDramaticWound(Move[Theah]):
    name = "dramatic-wound"

    @property
    def piece(self) -> str:
        return self.actor

    def label(self) -> str:
        return "Take the Dramatic Wound now"

    def withheld(self) -> str:
        if self.view.world.spiral(self.actor).seeing_red:
            return ""
        return f"Only while Seeing Red, from {SEEING_RED} Wounds in a tier."

    def apply(self, play: Turn, args: Args) -> None:
        amend_character(play, self.actor, wounds=0)
        wound(play, self.actor, 0, dramatic=1)


class OnCharacter(OnPiece[Theah]):
    @property
    def only(self) -> tuple[()] | None:
        """Who may read of it."""
        return () if self.view.world.is_hidden(self.target) else None


class DealWounds(OnCharacter):
    name = "wound"

    def label(self) -> str:
        return f"Wound {self.whom}"

    def withheld(self) -> str:
        return f"{self.whom} is already down." if self.view.world.is_down(self.target) else ""

    def fields(self, args: Args) -> Iterator[Field]:
        yield Number("wounds", "Wounds", 1, MOST_WOUNDS)

    def preview(self, args: Args) -> Preview:
        return Preview(f"Deal {counted(args.number('wounds'), 'Wound')}")

    def apply(self, play: Turn, args: Args) -> None:
        wound(play, self.target, args.number("wounds"))


class Heal(OnCharacter):
    name = "heal"

    def label(self) -> str:
        return f"Heal one of {self.whom}'s Dramatic Wounds"

    def apply(self, play: Turn, args: Args) -> None:
        left = play.world.roller(self.target).dramatic_wounds - 1
        amend_character(play, self.target, dramatic_wounds=left)
        play.log("recovers from a Dramatic Wound.", who=self.whom, only=self.only)
