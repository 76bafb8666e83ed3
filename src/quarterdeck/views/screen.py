"""A seat's view and moves, ready for drawing. Templates call it `screen`."""

from concurrent.futures import Future
from functools import lru_cache
from operator import call
from typing import Any, Literal

from markupsafe import Markup

from quarterdeck.dice.odds import Odds
from quarterdeck.engine.characters.character_files import may_export
from quarterdeck.engine.core.moves import Preview
from quarterdeck.engine.core.procedure import procedure_at
from quarterdeck.engine.core.view import View
from quarterdeck.engine.mechanics.chances import Chances, chances_of, named_chances
from quarterdeck.engine.tracking.tracked_view import TrackedView
from quarterdeck.errors import QuarterdeckError
from quarterdeck.host.odds_service import OddsService
from quarterdeck.language import current_language
from .campaign import ScreenCampaign
from .drafts import draft_of
from .menu import Menu
from .parts import Draw, Parts
from .rendering import render, template_of
from .scenery import ScreenScenery
from .seat_moves import Offering, recalled
from .seat_turns import SeatTurns


@lru_cache(maxsize=200)
def _chances(answer: Future[Odds], goal: int | None, _language: str) -> Chances:
    return chances_of(answer.result(), goal)


class Screen(SeatTurns):
    """On a plain view, a screen is for one drawing. On a tracked view, it lasts with its table."""

    def __init__(
        self, id: str, view: View[Any], odds_service: OddsService, offering: Offering = "all"
    ) -> None:
        super().__init__(view, offering)
        self.id = id
        self.odds_service = odds_service
        self.scenery = ScreenScenery(id, view)
        self.campaign = ScreenCampaign(f"t/{id}", view, self.scenery)
        self.parts = Parts(view.memory) if isinstance(view, TrackedView) else None
        self.draw: Draw = self.parts.draw if self.parts else call

    draft = staticmethod(draft_of)

    def read_only(self) -> "Screen":
        """Returns a screen of the same view that offers no moves."""
        return Screen(self.id, self.view, self.odds_service, "none")

    def menu(self) -> Menu:
        return Menu(self)

    def render(self, template: str, /, **context: Any) -> str:
        return render(template, self.view.game, screen=self, view=self.view, **context)

    def part(self, template: str, /, **context: Any) -> Markup:
        """Draws a template as a part of the page. It sees `screen`, `view` and the `context`."""
        return Markup(self.draw(self.render, template, **context))

    def piece(self, id: str) -> Markup:
        """Draws a character's piece as a part."""
        return self.part("game/piece.html", id=id)

    def procedure(self, id: str) -> Markup:
        """Draws a running procedure as a part."""
        return Markup(self.draw(self._render_procedure, id))

    @recalled
    def of(self, character: str, attribute: str) -> Any:
        """Returns one attribute of a character, for a part that needn't follow the others."""
        return getattr(self.view.world.characters()[character], attribute)

    def may_export(self, character: str) -> bool:
        return self.view.recall(may_export, self.view, character)

    def chances(self, preview: Preview) -> Chances | Literal["pending"] | None:
        """Returns a preview's odds without waiting. "pending" tells the page to ask again."""
        if named := named_chances(preview):
            return named
        try:
            answer = self.odds_service.ask(preview.roll)
            if answer.done():
                return _chances(answer, preview.goal, current_language())
        except QuarterdeckError:
            self.view.never_remember()
            return None
        self.view.never_remember()
        return "pending"

    def _render_procedure(self, id: str) -> str:
        procedure = procedure_at(self.view, id)
        return self.render(template_of(self.view.game, procedure), procedure=procedure)
