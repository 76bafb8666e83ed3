"""What is going on, as one seat's page shows it: procedures, prompts, and who is awaited."""

from typing import Any, NamedTuple

from quarterdeck.engine.core.offers import is_proxy
from quarterdeck.engine.core.procedure import Procedure, procedure_at
from quarterdeck.engine.core.seats import GM
from quarterdeck.engine.core.view import View
from quarterdeck.engine.improvising.corrections import Correction
from quarterdeck.engine.improvising.ideas import (
    AgreeToPrice,
    BesidePrompt,
    Idea,
    RuleOnIdea,
    SomethingElse,
)
from quarterdeck.engine.mechanics.roll import EnterFaces, EnterTotal
from quarterdeck.engine.runtime.menu import prompts
from quarterdeck.engine.tracking.memory import LISTS, RULES
from .seat_moves import AnyMove, SeatMoves, recalled

_FEW = 3
# Dice to enter and ideas are asked first, because they finish something that was just begun.
_URGENT = EnterFaces | EnterTotal, RuleOnIdea | AgreeToPrice


class Outline(NamedTuple):
    """The facts about an outermost procedure that seldom change while it runs."""

    id: str
    kind: str
    aside: bool
    cast: tuple[str, ...]


class SeatTurns(SeatMoves):
    """A `root` is the id of an outermost procedure, or "" for whatever is in no procedure."""

    @property
    def procedures(self) -> list[Procedure[Any]]:
        """The outermost running procedures, starting with the one that is prompting this seat."""
        return [procedure_at(self.view, id) for id in self.running()]

    @recalled()
    def running(self, *kinds: str) -> list[str]:
        """Returns the ids of the `procedures`, or of those that are of these kinds."""
        return [each.id for each in self._outlines if not kinds or each.kind in kinds]

    @property
    @recalled()
    def is_in_action(self) -> bool:
        """Whether something other than an aside is being decided."""
        return any(not each.aside for each in self._outlines)

    @property
    def is_busy(self) -> bool:
        """Whether something is being decided, which matters more than the stage."""
        return self.is_in_action or self.is_prompted

    @property
    @recalled()
    def is_onlooker(self) -> bool:
        """Whether this is a player whose characters are all left out of what is going on."""
        engaged = {id for each in self._outlines for id in each.cast}
        return bool(engaged and self.mine) and not self.view.is_gm and engaged.isdisjoint(self.mine)

    @recalled()
    def looks_back_on(self, *characters: str) -> bool:
        """Whether this player has nothing to do, and plays one of these characters."""
        is_at_rest = self.is_onlooker and not self.is_prompted
        return is_at_rest and any(id in characters for id in self.mine)

    @property
    @recalled(LISTS)
    def my_prompts(self) -> list[AnyMove]:
        mine = [move for each in self._all_sorted() for move in each.prompts]
        return sorted(mine, key=lambda move: [not isinstance(move, each) for each in _URGENT])

    @property
    @recalled()
    def is_prompted(self) -> bool:
        return bool(self.my_prompts)

    @recalled()
    def prompts_in(self, root: str) -> list[AnyMove]:
        return self.within(self.my_prompts, root)

    @property
    def awaited(self) -> list[AnyMove]:
        """The prompts that the table is waiting for, from any seat."""
        waiting = [] if self._offering == "fallback" else self._recall(prompts, self.view)
        return [move for move in waiting if self._offering == "all" or is_proxy(move)]

    @property
    @recalled(RULES)
    def acting(self) -> set[str]:
        """The characters whom the table is waiting for."""
        waiting = [] if self._offering == "fallback" else self._recall(prompts, self.view)
        return {self.view.world.character_at(move.actor) for move in waiting}

    def waiting_on(self, root: str) -> list[AnyMove]:
        """Returns the prompts in a procedure that are for other seats."""
        return [move for move in self.within(self.awaited, root) if is_proxy(move)]

    @recalled()
    def who_is_awaited(self, root: str) -> tuple[list[str], bool]:
        """Returns the names of those it is `waiting_on`, and whether the autopilot has them all."""
        view, actors = self.view, [move.actor for move in self.waiting_on(root)]
        return [*dict.fromkeys(map(view.name_of, actors))], all(map(view.is_on_autopilot, actors))

    def within(self, moves: list[AnyMove], root: str) -> list[AnyMove]:
        """Returns the moves that are in a procedure, or in any that it has started."""
        roots = self._recall(_roots, self.view) if moves else {}
        return [move for move in moves if roots.get(move.piece, "") == root]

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

    @recalled()
    def loose_moves(self, root: str) -> list[AnyMove]:
        """Returns this seat's own moves in a procedure, except those shown beside a prompt."""
        moves = [
            move
            for move in self._beside(root)
            if move.name != "skip" and not isinstance(move, Correction | SomethingElse)
            if not is_proxy(move)
        ]
        first = self.my_prompts[:1] if moves else []
        beside = {id(other) for each in first for other in self.alternatives(each)}
        return self.allowed(move for move in moves if id(move) not in beside)

    @recalled()
    def corrections(self, root: str) -> list[AnyMove]:
        return self.allowed(move for move in self._beside(root) if isinstance(move, Correction))

    def skip(self, prompt: AnyMove) -> AnyMove | None:
        return self._skips.get(f"skip.{prompt.id}")

    @property
    @recalled()
    def _skips(self) -> dict[str, AnyMove]:
        return {move.id: move for move in self.named("skip")}

    @property
    @recalled(LISTS)
    def _outlines(self) -> list[Outline]:
        outlines = self._recall(_outermost, self.view)
        if len(outlines) < 2:
            return [*outlines]
        first = self._root(self.my_prompts[0].piece) if self.my_prompts else ""
        # A player's own idea comes before even that, while it is with the GM.
        ideas = (each for each in self.view.running(Idea) if each.stage == "proposed")
        mine = {each.id for each in ideas if self.view.may_act_for(each.actor)}
        return sorted(
            outlines, key=lambda each: (each.id not in mine, each.id != first, each.aside)
        )

    def _beside(self, root: str) -> list[AnyMove]:
        """Returns the moves on a procedure's pieces, with those on each piece together."""
        found: dict[str, list[AnyMove]] = {}
        for each in self._all_sorted():
            for piece, moves in each.on_procedures.items():
                found.setdefault(piece, []).extend(moves)
        roots = self._recall(_roots, self.view) if found else {}
        return [
            move for piece, moves in found.items() if roots.get(piece) == root for move in moves
        ]

    def _root(self, id: str) -> str:
        root: str = self._recall(_roots, self.view).get(id, "")
        return root


def _outermost(view: View[Any]) -> list[Outline]:
    outermost = (each for each in view.running(Procedure) if not each.parent)
    return [Outline(e.id, e.kind, e.aside, tuple(getattr(e, "cast", ()))) for e in outermost]


def _roots(view: View[Any]) -> dict[str, str]:
    """Maps each running procedure's id to the id of the outermost procedure that holds it."""
    running, roots = {each.id: each for each in view.running(Procedure)}, {}
    for id, outer in running.items():
        while outer.parent in running:
            outer = running[outer.parent]
        roots[id] = outer.id
    return roots
