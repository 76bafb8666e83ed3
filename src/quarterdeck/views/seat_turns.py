"""What is going on, as one seat's page shows it: procedures, prompts, and who is awaited."""

from collections.abc import Mapping
from typing import Any

from quarterdeck.engine.core.offers import is_proxy
from quarterdeck.engine.core.procedure import Procedure, procedure_at
from quarterdeck.engine.core.seats import GM
from quarterdeck.engine.improvising.corrections import Correction
from quarterdeck.engine.improvising.ideas import (
    AgreeToPrice,
    BesidePrompt,
    Idea,
    RuleOnIdea,
    SomethingElse,
)
from quarterdeck.engine.mechanics.roll import EnterFaces, EnterTotal
from quarterdeck.engine.table_moves.gm_moves import Skip
from quarterdeck.engine.tracking.turns import (
    ACTING,
    AWAITED_IN,
    OUTLINES,
    PROMPTS,
    ROOT_OF,
    Outline,
    turns_of,
)
from quarterdeck.frozen import cached_property
from .seat_moves import ON_PROCEDURES, OWN_PROMPTS, AnyMove, SeatMoves, recalled

_FEW = 3
# Dice to enter and ideas are asked first, because they finish something that was just begun.
_URGENT = EnterFaces | EnterTotal, RuleOnIdea | AgreeToPrice
_SHOWN_APART = Skip, Correction, SomethingElse


class SeatTurns(SeatMoves):
    """A `root` is the id of an outermost procedure, or "" for whatever is in no procedure."""

    @property
    def procedures(self) -> list[Procedure[Any]]:
        """The outermost running procedures, starting with the one that is prompting this seat."""
        return [procedure_at(self.view, id) for id in self.running()]

    @recalled
    def running(self, *kinds: str) -> list[str]:
        """Returns the ids of the `procedures`, or of those that are of these kinds."""
        return [each.id for each in self._outlines if not kinds or each.kind in kinds]

    @property
    @recalled
    def is_in_action(self) -> bool:
        """Whether something other than an aside is being decided."""
        return any(not each.aside for each in self._outlines)

    @property
    def is_busy(self) -> bool:
        """Whether something is being decided, which matters more than the stage."""
        return self.is_in_action or self.is_prompted

    @property
    @recalled
    def is_onlooker(self) -> bool:
        """Whether this is a player whose characters are all left out of what is going on."""
        engaged = {id for each in self._outlines for id in each.cast}
        return bool(engaged and self.mine) and not self.view.is_gm and engaged.isdisjoint(self.mine)

    @recalled
    def looks_back_on(self, *characters: str) -> bool:
        """Whether this player has nothing to do, and plays one of these characters."""
        is_at_rest = self.is_onlooker and not self.is_prompted
        return is_at_rest and any(id in characters for id in self.mine)

    @property
    @recalled
    def my_prompts(self) -> list[AnyMove]:
        mine = self._listed(OWN_PROMPTS)
        if len(mine) < 2:
            return mine
        return sorted(mine, key=lambda move: [not isinstance(move, each) for each in _URGENT])

    @property
    @recalled
    def is_prompted(self) -> bool:
        return bool(self.my_prompts)

    @recalled
    def prompts_in(self, root: str) -> list[AnyMove]:
        return self.within(self.my_prompts, root)

    @property
    def awaited(self) -> list[AnyMove]:
        """The prompts that the table is waiting for, from any seat."""
        waiting = self._turns.get(PROMPTS, ())
        return [move for move in waiting if self._offering == "all" or is_proxy(move)]

    def is_acting(self, character: str) -> bool:
        """Whether the table is waiting for this character."""
        return (ACTING, character) in self._turns

    def waiting_on(self, root: str) -> list[AnyMove]:
        """Returns the prompts in a procedure that are for other seats."""
        return [move for move in self.within(self.awaited, root) if is_proxy(move)]

    @recalled
    def who_is_awaited(self, root: str) -> tuple[tuple[str, ...], bool]:
        """Returns the names of those it is `waiting_on`, and whether the autopilot has them all."""
        seat = self.view.seat
        others = [each for each in self._turns.get((AWAITED_IN, root), ()) if each.seat != seat]
        names = tuple({each.name: None for each in others})
        return names, all(each.is_on_autopilot for each in others)

    def within(self, moves: list[AnyMove], root: str) -> list[AnyMove]:
        """Returns the moves that are in a procedure, or in any that it has started."""
        return [move for move in moves if self._root(move.piece) == root]

    def alternatives(self, prompt: AnyMove) -> list[AnyMove]:
        """Returns the other moves that a prompt's actor could make in the same procedure."""
        root = self._root(prompt.piece)
        if not root or prompt.actor == GM:
            return []
        own = (m for m in self._beside(root) if m.actor == prompt.actor)
        return self.allowed(
            m for m in own if not isinstance(m, BesidePrompt) or m.prompt.id == prompt.id
        )

    def folded_alternatives(self, prompt: AnyMove) -> tuple[list[AnyMove], list[AnyMove]]:
        """Splits a prompt's alternatives into those shown at once and those folded away."""
        others, usual = self.alternatives(prompt), prompt.usual_alternatives
        if not usual or len(others) <= _FEW:
            return others, []
        usual = (*usual, SomethingElse.name)
        return [m for m in others if m.name in usual], [m for m in others if m.name not in usual]

    @recalled
    def loose_moves(self, root: str) -> list[AnyMove]:
        """Returns this seat's own moves in a procedure, except those shown beside a prompt."""
        moves = [
            move
            for move in self._beside(root)
            if not (isinstance(move, _SHOWN_APART) or is_proxy(move))
        ]
        first = self.my_prompts[:1] if moves else []
        beside = {id(other) for each in first for other in self.alternatives(each)}
        return self.allowed(move for move in moves if id(move) not in beside)

    @recalled
    def corrections(self, root: str) -> list[AnyMove]:
        return self.allowed(move for move in self._beside(root) if isinstance(move, Correction))

    def skip(self, prompt: AnyMove) -> AnyMove | None:
        return self._skips.get(f"skip.{prompt.id}")

    @property
    @recalled
    def _skips(self) -> dict[str, AnyMove]:
        return {move.id: move for move in self.named("skip")}

    @property
    @recalled
    def _outlines(self) -> list[Outline]:
        outlines = self._turns.get(OUTLINES, ())
        if len(outlines) < 2:
            return [*outlines]
        first = self._root(self.my_prompts[0].piece) if self.my_prompts else ""
        # A player's own idea comes before even that, while it is with the GM.
        ideas = (each for each in self.view.running(Idea) if each.stage == "proposed")
        mine = {each.id for each in ideas if self.view.may_act_for(each.actor)}
        return sorted(
            outlines, key=lambda each: (each.id not in mine, each.id != first, each.aside)
        )

    @recalled
    def _beside(self, root: str) -> list[AnyMove]:
        """Returns the moves on a procedure's pieces, with those on each piece together."""
        found: dict[str, list[AnyMove]] = {}
        for move in self._listed(ON_PROCEDURES):
            found.setdefault(move.piece, []).append(move)
        inside = [moves for piece, moves in found.items() if self._root(piece) == root]
        return [move for moves in inside for move in moves] if root else []

    def _root(self, id: str) -> str:
        root: str = self._turns.get((ROOT_OF, id), "")
        return root

    @cached_property
    def _turns(self) -> Mapping[object, Any]:
        return {} if self._offering == "fallback" else self.view.index(turns_of, self.view)
