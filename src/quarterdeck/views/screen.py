"""A seat's view and moves, sorted by where its page shows them. Templates call it `screen`."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, wraps
from operator import call
from types import MethodType
from typing import Any, Literal, NamedTuple, TypeVar, cast

from markupsafe import Markup

from quarterdeck.engine.characters.character_files import may_export
from quarterdeck.engine.core.fields import Args
from quarterdeck.engine.core.moves import Move, Place, Preview
from quarterdeck.engine.core.offers import fill, is_proxy
from quarterdeck.engine.core.procedure import Procedure, procedure_at
from quarterdeck.engine.core.seats import GM, SCREEN
from quarterdeck.engine.core.view import View
from quarterdeck.engine.improvising.corrections import Correction
from quarterdeck.engine.improvising.ideas import (
    AgreeToPrice,
    BesidePrompt,
    Idea,
    RuleOnIdea,
    SomethingElse,
)
from quarterdeck.engine.mechanics.chances import Chances, chances_of, named_chances
from quarterdeck.engine.mechanics.roll import EnterFaces, EnterTotal
from quarterdeck.engine.runtime.menu import (
    SECTIONS,
    Section,
    fallback_moves,
    moves_about,
    own_moves,
    prompts,
)
from quarterdeck.engine.tracking.memory import tier
from quarterdeck.errors import QuarterdeckError
from quarterdeck.host.odds_service import OddsService
from .campaign import ScreenCampaign
from .drafts import draft_of
from .parts import Draw, Parts
from .rendering import render, template_of
from .scenery import ScreenScenery

AnyMove = Move[Any]
Offering = Literal["all", "fallback", "none"]
F = TypeVar("F", bound=Callable[..., Any])
_FEW = 3
# Dice to enter and ideas are asked first, because they finish something that was just begun.
_URGENT = EnterFaces | EnterTotal, RuleOnIdea | AgreeToPrice


class _Sorted(NamedTuple):
    """One section of a seat's moves, sorted for looking them up."""

    moves: list[AnyMove]
    on_piece: Mapping[str, list[AnyMove]]
    by_name: Mapping[str, list[AnyMove]]
    prompts: list[AnyMove]


def _recalled(method: F) -> F:
    """Remembers a method's result. A part that uses it is redrawn only if the result changes."""
    if not hasattr(method, "tier"):
        tier(2)(method)
    return cast(F, wraps(method)(lambda self, *args: self._recall(method, self, *args)))


class Screen:
    """On a plain view, a screen is for one drawing. On a tracked view, it lasts with its table."""

    def __init__(
        self, id: str, view: View[Any], odds_service: OddsService, offering: Offering = "all"
    ) -> None:
        """A "fallback" screen has only the table's own moves, for when the game's rules fail."""
        self.id = id
        self.view = view
        self.odds_service = odds_service
        self.scenery = ScreenScenery(id, view)
        self.campaign = ScreenCampaign(f"t/{id}", view, self.scenery)
        self._offering = offering
        self._sections = {"all": SECTIONS, "fallback": (fallback_moves,), "none": ()}[offering]
        self._recall: Callable[..., Any] = view.recall if view.remembers else cache(call)
        self.parts = Parts(view.recall)
        self.draw: Draw = self.parts.draw if view.remembers else call

    draft = staticmethod(draft_of)

    def read_only(self) -> "Screen":
        """Returns a screen of the same view that offers no moves."""
        return Screen(self.id, self.view, self.odds_service, "none")

    def part(self, template: str, /, **context: Any) -> Markup:
        """Draws a template as a part of the page. It sees `screen`, `view` and the `context`."""
        return Markup(self.draw(self.render, template, **context))

    def procedure(self, id: str) -> Markup:
        """Draws a running procedure as a part of the page."""
        return Markup(self.draw(self._render_procedure, id))

    def _render_procedure(self, id: str) -> str:
        procedure = procedure_at(self.view, id)
        return self.render(template_of(self.view.game, procedure), procedure=procedure)

    def render(self, template: str, /, **context: Any) -> str:
        return render(template, self.view.game, screen=self, view=self.view, **context)

    @property
    @_recalled
    def shared(self) -> bool:
        return self.view.seat == SCREEN

    @property
    @_recalled
    @tier(0)
    def mine(self) -> list[str]:
        return self.view.held_by(self.view.seat)

    @property
    def can_move(self) -> bool:
        return bool(self._sections) and not self.shared

    @property
    @_recalled
    def moves(self) -> list[AnyMove]:
        return [move for each in self._all_sorted() for move in each.moves]

    @property
    @_recalled
    @tier(1)
    def awaited(self) -> list[AnyMove]:
        """The prompts that the table is waiting for, from any seat."""
        waiting = [] if self._offering == "fallback" else prompts(self.view)
        return [move for move in waiting if self._offering == "all" or is_proxy(move)]

    @property
    @_recalled
    @tier(1)
    def my_prompts(self) -> list[AnyMove]:
        mine = (move for each in self._all_sorted() for move in each.prompts)
        return sorted(mine, key=lambda move: [not isinstance(move, each) for each in _URGENT])

    @property
    @_recalled
    def is_prompted(self) -> bool:
        return bool(self.my_prompts)

    def may_export(self, character: str) -> bool:
        return may_export(self.view, character)

    def chances(self, preview: Preview) -> Chances | Literal["pending"] | None:
        """Returns a preview's odds without waiting. "pending" tells the page to ask again."""
        if named := named_chances(preview):
            return named
        try:
            answer = self.odds_service.ask(preview.roll)
            if answer.done():
                return chances_of(answer.result(), preview.goal)
        except QuarterdeckError:
            self.view.forget_soon()
            return None
        self.view.forget_soon()
        return "pending"

    @_recalled
    def on(self, piece: str) -> list[AnyMove]:
        """Returns the moves on a piece. Those that the GM would make for a player come last."""
        if piece.partition(":")[0] in self.view.state.procedures:
            sections = [each.on_piece for each in self._all_sorted()]
        else:
            sections = self._off_the_board()
        return sorted([move for each in sections for move in each.get(piece, ())], key=is_proxy)

    @_recalled
    def named(self, *names: str) -> list[AnyMove]:
        """Returns the moves with these names, in the order of the names."""
        sections = self._all_sorted()
        return [move for name in names for e in sections for move in e.by_name.get(name, ())]

    @_recalled
    def own_moves_on(self, piece: str) -> list[AnyMove]:
        """Returns the allowed moves on a piece that this seat's own characters would make."""
        return self.allowed([move for move in self.on(piece) if move.actor in self.mine])

    @_recalled
    def has_own_moves_on(self, piece: str) -> bool:
        return bool(self.own_moves_on(piece))

    @_recalled
    def handy(self, piece: str, *names: str) -> list[AnyMove]:
        """Returns the moves on a piece that have one of these names, and are allowed."""
        return self.allowed([move for move in self.on(piece) if move.name in names])

    def about(self, id: str) -> dict[str, AnyMove]:
        """Returns the moves on one record or picture, by name, and a card's by action too."""
        moves = list(moves_about(self.view, id)) if self.can_move else []
        by_turn = {f"{move.name}.{move.turn}": move for move in moves if move.turn}
        return by_turn | {move.name: move for move in reversed(moves)}

    def allowed(self, moves: list[AnyMove]) -> list[AnyMove]:
        return [move for move in moves if not self._rule_against(move)]

    @_recalled
    def move(self, name: str, piece: str = "") -> AnyMove | None:
        return next((move for move in self.named(name) if move.piece == piece), None)

    def label(self, move: AnyMove) -> str:
        """Returns a move's label, with its character's name in front if that could be in doubt."""
        whose, label = self.view.name_of(move.actor), move.label()
        doubt = move.actor in self.view.world.characters() and self.mine != [move.actor]
        return f"{whose} · {label}" if doubt and whose not in label else label

    @property
    def menu(self) -> dict[str, list[AnyMove]]:
        """The allowed moves by heading: general ones under "", and then each character's."""
        characters = self.view.world.characters()
        groups: dict[str, list[AnyMove]] = {"": []}
        groups |= {each.name: [] for each in characters.values()}
        for move in self.allowed(self.moves):
            about = characters.get(move.piece.partition(":")[0]) or characters.get(move.actor)
            groups[about.name if about else ""].append(move)
        return groups

    def tap(
        self, move: AnyMove, label: str, look: str, args: Mapping[str, Any] | None, terse: bool
    ) -> tuple[object, ...]:
        """Returns the arguments for the `tap` macro in parts/offers.html, which draws a button."""
        id, usual_label, rule, asks = self._recall(MethodType(_button, move), self)
        spoken, answers = terse and move.label(), args and tuple(args.items())
        return id, label or usual_label, look, rule, asks, spoken, answers

    @property
    @_recalled
    @tier(1)
    def procedures(self) -> list[Procedure[Any]]:
        """The outermost running procedures, starting with the one that is prompting this seat."""
        roots = [each for each in self.view.running(Procedure) if not each.parent]
        first = self._root(self.my_prompts[0].piece) if self.my_prompts else ""
        # A player's own idea comes before even that, while it is with the GM.
        ideas = (each for each in self.view.running(Idea) if each.stage == "proposed")
        mine = {each.id for each in ideas if self.view.may_act_for(each.actor)}
        return sorted(roots, key=lambda each: (each.id not in mine, each.id != first, each.aside))

    @_recalled
    def running(self, *kinds: str) -> list[str]:
        """Returns the ids of the `procedures`, or of those that are of these kinds."""
        return [each.id for each in self.procedures if not kinds or each.kind in kinds]

    @property
    @_recalled
    def is_in_action(self) -> bool:
        """Whether something other than an aside is being decided."""
        return any(not each.aside for each in self.procedures)

    @property
    def is_busy(self) -> bool:
        """Whether something is being decided, which matters more than the stage."""
        return self.is_prompted or self.is_in_action

    @property
    @_recalled
    def is_onlooker(self) -> bool:
        """Whether this is a player whose characters are all left out of what is going on."""
        engaged = {id for each in self.procedures for id in getattr(each, "cast", ())}
        return bool(engaged and self.mine) and not self.view.is_gm and engaged.isdisjoint(self.mine)

    @_recalled
    def looks_back_on(self, *characters: str) -> bool:
        """Whether this player has nothing to do, and plays one of these characters."""
        is_at_rest = self.is_onlooker and not self.is_prompted
        return is_at_rest and any(id in characters for id in self.mine)

    def within(self, moves: list[AnyMove], root: str) -> list[AnyMove]:
        """Returns the moves in the procedure `root` or its children. "" means in no procedure."""
        roots = self._roots
        return [move for move in moves if roots.get(move.piece, "") == root]

    @_recalled
    def prompts_in(self, root: str) -> list[AnyMove]:
        return self.within(self.my_prompts, root)

    @_recalled
    def waiting_on(self, root: str) -> list[AnyMove]:
        mine = {move.id for move in self.my_prompts}
        return [move for move in self.within(self.awaited, root) if move.id not in mine]

    @_recalled
    def names_awaited(self, root: str) -> list[str]:
        return list(dict.fromkeys(self.view.name_of(move.actor) for move in self.waiting_on(root)))

    @_recalled
    def awaits_autopilot(self, root: str) -> bool:
        return all(self.view.is_on_autopilot(move.actor) for move in self.waiting_on(root))

    def alternatives(self, prompt: AnyMove) -> list[AnyMove]:
        """Returns the other moves that a prompt's actor could make in the same procedure."""
        root = self._root(prompt.piece)
        if not root or prompt.actor == GM:
            return []
        own = (m for m in self._beside(root) if m.actor == prompt.actor)
        return self.allowed(
            [m for m in own if not isinstance(m, BesidePrompt) or m.prompt.id == prompt.id]
        )

    def folded_alternatives(self, prompt: AnyMove) -> tuple[list[AnyMove], list[AnyMove]]:
        """Splits a prompt's alternatives into those shown at once and those folded away."""
        others, usual = self.alternatives(prompt), prompt.usual_alternatives
        if not usual or len(others) <= _FEW:
            return others, []
        usual = (*usual, SomethingElse.name)
        return [m for m in others if m.name in usual], [m for m in others if m.name not in usual]

    def _beside(self, root: str) -> list[AnyMove]:
        """Returns the moves on a procedure's pieces, with those on each piece together."""
        found: dict[str, list[AnyMove]] = {}
        inside = [id for id, each in self._roots.items() if each == root]
        for each in self._all_sorted():
            for id in filter(each.on_piece.__contains__, inside):
                found.setdefault(id, []).extend(each.on_piece[id])
        return [move for moves in found.values() for move in moves]

    @_recalled
    def loose_moves(self, root: str) -> list[AnyMove]:
        """Returns this seat's own moves in a procedure, except those shown beside a prompt."""
        beside = {other.id for each in self.my_prompts[:1] for other in self.alternatives(each)}
        return [
            move
            for move in self._beside(root)
            if not is_proxy(move)
            if not isinstance(move, Correction | SomethingElse)
            if move.id not in beside and move.name != "skip" and not self._rule_against(move)
        ]

    @_recalled
    def corrections(self, root: str) -> list[AnyMove]:
        return self.allowed([move for move in self._beside(root) if isinstance(move, Correction)])

    def skip(self, prompt: AnyMove) -> AnyMove | None:
        return self._skips.get(f"skip.{prompt.id}")

    @property
    @_recalled
    def _skips(self) -> dict[str, AnyMove]:
        return {move.id: move for move in self.named("skip")}

    @_recalled
    def is_awaited(self, character: str) -> bool:
        return character in self._acting

    @property
    @_recalled
    @tier(1)
    def _acting(self) -> set[str]:
        waiting = [] if self._offering == "fallback" else prompts(self.view)
        return {self.view.world.character_at(move.actor) for move in waiting}

    @_recalled
    @tier(1)
    def _all_sorted(self) -> list[_Sorted]:
        return [self._sorted(section) for section in self._sections]

    @_recalled
    @tier(1)
    def _off_the_board(self) -> list[Mapping[str, list[AnyMove]]]:
        """The moves on pieces that aren't procedures, which change far less often than the rest."""
        return [self._off_the_board_in(section) for section in self._sections]

    @_recalled
    @tier(1)
    def _off_the_board_in(self, section: Section) -> Mapping[str, list[AnyMove]]:
        running, on_piece = self.view.state.procedures, self._sorted(section).on_piece
        heads = {piece: piece.partition(":")[0] for piece in on_piece}
        return {piece: on_piece[piece] for piece, head in heads.items() if head not in running}

    @_recalled
    @tier(1)
    def _sorted(self, section: Section) -> _Sorted:
        moves = list(self.view.moves_from(own_moves, section))
        on_piece, by_name, asked = defaultdict(list), defaultdict(list), []
        for move in moves:
            by_name[move.name].append(move)
            if (place := move.place) is Place.PIECE:
                on_piece[move.piece].append(move)
            elif place is Place.PROMPT and not is_proxy(move):
                asked.append(move)
        return _Sorted(moves, on_piece, by_name, asked)

    def _rule_against(self, move: AnyMove) -> str:
        rule: str = self._recall(move.withheld)
        return rule

    def _root(self, id: str) -> str:
        return self._roots.get(id, "")

    @property
    @_recalled
    @tier(1)
    def _roots(self) -> dict[str, str]:
        """Maps each running procedure's id to the id of the outermost procedure that holds it."""
        running, roots = self.view.state.procedures, {}
        for id in running:
            outer = running[id]
            while outer.parent in running:
                outer = running[outer.parent]
            roots[id] = outer.id
        return roots


def _button(move: AnyMove, screen: Screen) -> tuple[str, str, str, bool]:
    """Returns a move's id and label, the rule against it, and whether a tap opens its form."""
    if rule := screen._rule_against(move):
        return move.id, screen.label(move), rule, False
    # The GM always sees a player's prompt before answering it, even if it has no fields.
    standing_in = move.place is Place.PROMPT and is_proxy(move)
    asks = standing_in or any(move.fields(Args())) or _warns(move)
    return move.id, screen.label(move), "", asks


def _warns(move: AnyMove) -> bool:
    return move.warns and bool(move.preview(fill(move, {}).args).summary)
