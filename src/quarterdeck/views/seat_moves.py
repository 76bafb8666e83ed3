"""A seat's moves, sorted so that a page can look them up by piece or by name."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, wraps
from operator import call
from typing import Any, Literal, TypeVar, cast

from quarterdeck.engine.core.moves import SCENE, Move, Place, Step
from quarterdeck.engine.core.offers import is_proxy
from quarterdeck.engine.core.position import pinned
from quarterdeck.engine.core.seats import SCREEN
from quarterdeck.engine.core.view import View
from quarterdeck.engine.improvising.ideas import BesidePrompt
from quarterdeck.engine.mechanics.hints import Hint
from quarterdeck.engine.runtime.menu import (
    SECTIONS,
    Section,
    fallback_moves,
    moves_about,
    own_moves,
)
from quarterdeck.frozen import cached_property
from .drafts import Draft

AnyMove = Move[Any]
Offering = Literal["all", "fallback", "none"]
F = TypeVar("F", bound=Callable[..., Any])

# The keys of an index of moves. The first two are paired with a piece, and with a move's name.
_ON, _NAMED, ON_PROCEDURES, OWN_PROMPTS = "on", "named", "on procedures", "own prompts"
# These moves are made anew whenever their procedure changes, so nothing is remembered of them.
_PASSING = Step, BesidePrompt, Hint


def recalled(method: F) -> F:
    """Remembers a method's result. A part that uses it is redrawn only if the result changes."""
    return cast(F, wraps(method)(lambda self, *args: self._recall(method, self, *args)))


class SeatMoves:
    def __init__(self, view: View[Any], offering: Offering) -> None:
        """A "fallback" has only the table's own moves, for when the game's rules fail."""
        self.view = view
        self._offering = offering
        self._sections = {"all": SECTIONS, "fallback": (fallback_moves,), "none": ()}[offering]
        self._recall: Callable[..., Any] = view.recall if view.remembers else cache(call)

    @property
    @recalled
    def shared(self) -> bool:
        return self.view.seat == SCREEN

    @property
    @recalled
    def mine(self) -> list[str]:
        return self.view.held_by(self.view.seat)

    @property
    @recalled
    def has_character(self) -> bool:
        return bool(self.mine)

    @property
    def can_move(self) -> bool:
        return bool(self._sections) and not self.shared

    @property
    def moves(self) -> list[AnyMove]:
        return [
            move for each in self._sections for move in self._recall(own_moves, self.view, each)
        ]

    @recalled
    def on(self, piece: str) -> list[AnyMove]:
        """Returns the moves on a piece. Those that the GM would make for a player come last."""
        return sorted(self._listed((_ON, piece)), key=is_proxy)

    def starters(self) -> list[AnyMove]:
        """Returns the moves for the middle of the table, but none that are for a player to make."""
        return [move for move in self.on(SCENE) if not is_proxy(move)]

    @recalled
    def named(self, name: str) -> list[AnyMove]:
        return self._listed((_NAMED, name))

    @recalled
    def move(self, name: str, piece: str = "") -> AnyMove | None:
        """Returns the move with this name on a piece, or in the menu."""
        return next((move for move in self.named(name) if move.piece == piece), None)

    @recalled
    def handy(self, piece: str, *names: str) -> list[AnyMove]:
        """Returns the moves on a piece that have one of these names, and are allowed."""
        return self.allowed([move for move in self.on(piece) if move.name in names])

    @recalled
    def own_moves_on(self, piece: str) -> list[AnyMove]:
        """Returns the allowed moves on a piece that this seat's own characters would make."""
        mine = self.mine
        moves = self._listed((_ON, piece)) if mine else []
        return self.allowed(move for move in moves if move.actor in mine)

    @recalled
    def has_own_moves_on(self, piece: str) -> bool:
        return bool(self.own_moves_on(piece))

    def about(self, id: str) -> dict[str, AnyMove]:
        """Returns the moves on one record or picture, by name, and a card's by action too."""
        moves = list(moves_about(self.view, id)) if self.can_move else []
        by_turn = {f"{move.name}.{move.turn}": move for move in moves if move.turn}
        return by_turn | {move.name: move for move in reversed(moves)}

    def rule_against(self, move: AnyMove) -> str:
        rule: str = move.withheld() if isinstance(move, _PASSING) else self._recall(move.withheld)
        return rule

    def allowed(self, moves: Iterable[AnyMove]) -> list[AnyMove]:
        return [move for move in moves if not self.rule_against(move)]

    def label(self, move: AnyMove) -> str:
        """Returns a move's label, with its character's name in front if that could be in doubt."""
        whose, label = self.view.name_of(move.actor), str(move.label())
        doubt = move.actor in self.view.world.characters() and self.mine != [move.actor]
        return f"{whose} · {label}" if doubt and whose not in label else label

    @staticmethod
    def has_nothing_to_ask(draft: Draft) -> bool:
        """Whether a tap makes this move at once, without showing its form."""
        warns = draft.move.warns and (draft.preview.summary or draft.move.hint())
        return not (draft.fields or warns or _is_standing_in(draft.move))

    def describe(self, move: AnyMove) -> tuple[str, str, str, bool]:
        """Returns a move's id and label, the rule against it, and whether a tap opens its form."""
        if isinstance(move, _PASSING):
            return _described(move, self)
        described: tuple[str, str, str, bool] = self._recall(pinned(_described, move), self)
        return described

    def _listed(self, key: object) -> list[AnyMove]:
        return [move for index in self._indexes for move in index.get(key, ())]

    @cached_property
    def _indexes(self) -> list[Mapping[object, list[AnyMove]]]:
        """A step holds its procedure, and so is new after most moves. The rest may be many."""
        view, sections = self.view, self._sections
        groups = [(own_moves, each) for each in sections[:1]]
        groups += [(pick, each) for each in sections[1:] for pick in (_steps, _all_but_steps)]
        return [view.index(_index, view, self._recall, *group) for group in groups]


def _steps(view: View[Any], section: Section) -> list[AnyMove]:
    return [move for move in view.recall(own_moves, view, section) if isinstance(move, Step)]


def _all_but_steps(view: View[Any], section: Section) -> list[AnyMove]:
    return [move for move in view.recall(own_moves, view, section) if not isinstance(move, Step)]


def _index(
    view: View[Any], recall: Callable[..., Any], pick: Callable[..., Any], section: Section
) -> dict[object, list[AnyMove]]:
    found: dict[object, list[AnyMove]] = defaultdict(list)
    running, are_procedures = view.state.procedures, dict[str, bool]()
    for move in recall(pick, view, section):
        place, piece = move.place, move.piece
        if (is_on_procedure := are_procedures.get(piece)) is None:
            is_on_procedure = are_procedures[piece] = piece.partition(":")[0] in running
        if place is Place.PIECE:
            found[_ON, piece].append(move)
            if is_on_procedure:
                found[ON_PROCEDURES].append(move)
        elif place is Place.PROMPT and not is_proxy(move):
            found[OWN_PROMPTS].append(move)
        if place is Place.PIECE or not is_on_procedure:
            found[_NAMED, move.name].append(move)
    return found


def _described(move: AnyMove, seat: SeatMoves) -> tuple[str, str, str, bool]:
    """Whether a form has anything in it is slow to find out, so that waits until it is fetched."""
    may_ask = move.warns or type(move).fields is not Move.fields or _is_standing_in(move)
    return move.id, seat.label(move), seat.rule_against(move), may_ask


def _is_standing_in(move: AnyMove) -> bool:
    """The GM always sees a player's prompt before answering it, even if it has no fields."""
    return move.place is Place.PROMPT and is_proxy(move)


def button_drawn_by(tap: Callable[..., str]) -> Callable[..., str]:
    """Returns the `button` of parts/offers.html. A page draws too many for that to be a macro."""

    def button(
        seat: SeatMoves,
        move: AnyMove | None,
        label: str = "",
        look: str = "",
        args: Mapping[str, Any] | None = None,
        terse: bool = False,
    ) -> str:
        if not move:
            return ""
        id, usual_label, rule, asks = seat.describe(move)
        spoken, answers = terse and move.label(), args and tuple(args.items())
        return tap(id, label or usual_label, look, rule, asks, spoken, answers)

    return button
