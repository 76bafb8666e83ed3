"""The one screen that ends a game session, with the party's awards and a recap."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from quarterdeck.words import N_, _
from ..core.fields import Args, Field, Text, Toggle
from ..core.moves import SCENE, Move, Preview, Topic, derived
from ..core.play import Play
from ..core.procedure import Procedure
from ..core.records import Page
from ..core.scenery import LONGEST_TEXT, Stage
from ..core.seats import GM
from ..core.state import W
from ..stage.backdrops import change_stage, current_stage
from .pages import write_page
from .recap import GameSession, game_sessions, short_story

_FOLDER = N_("Game sessions")


class EndSession(Move[W]):
    """Base class for the move that ends a game session. A game adds its awards to it."""

    name = "end-session"
    topic = Topic.END
    piece = SCENE
    title = N_("End the game session")
    # Set this if the awards wait for the players. The game then calls `begin_game_session` itself.
    awards_take_time: ClassVar[bool] = False

    def award_fields(self, args: Args) -> Iterable[Field]:
        return ()

    def award_preview(self, args: Args) -> str:
        return ""

    def award(self, play: Play[W], args: Args) -> None:
        """Give the party what it has earned, and renew whatever lasts one game session."""

    def number(self) -> int:
        """Return the number of the game session that is ending."""
        return max(1, len(self.sessions))

    @derived
    def sessions(self) -> list[GameSession]:
        return game_sessions([*self.view.read_public_log()][::-1])

    def draft(self) -> str:
        return short_story(self.sessions[-1].entries, LONGEST_TEXT) if self.sessions else ""

    def slow_answers(self) -> Mapping[str, Callable[[], Any]]:
        return {"recap": self.draft}

    def fields(self, args: Args) -> Iterator[Field]:
        yield from self.award_fields(args)
        hint = _("Leave it empty for a draft that is made from the log")
        yield Text("recap", _("The story so far"), limit=LONGEST_TEXT, multiline=True, hint=hint)
        yield Toggle("previously", _("Open the next game session with it"), True)

    def preview(self, args: Args) -> Preview:
        kept = _("Everyone gets the story as a page of their journal.")
        return Preview(_("End it"), f"{self.award_preview(args)}\n{kept}".strip())

    def apply(self, play: Play[W], args: Args) -> None:
        number, recap = self.number(), args["recap"] or self.draft()
        self.award(play, args)
        for procedure in play.running(Procedure):
            if procedure.is_over:
                play.finish(procedure)
        if not self.awards_take_time:
            begin_game_session(play, number + 1)
        if recap:
            _keep_recap(play, number, recap)
        if recap and args["previously"]:
            old = current_stage(play)
            stage = Stage(_("Previously"), old.backdrop, old.time, recap, old.absent, cast=old.cast)
            title = old.title if old.next_title is None else old.next_title
            change_stage(play, replace(stage, next_title=title))


def begin_game_session(play: Play[Any], number: int) -> None:
    play.log(_("Game session {number} begins.", number=number))
    play.mark(begins="session")


def put_recap_away(play: Play[Any]) -> None:
    """Take "Previously" off the stage if the GM's move has started something."""
    stage, before = play.state.scenery.stage, play.before.state
    if stage.next_title is None or stage != before.scenery.stage or not play.is_gm:
        return
    begun = (each for each in play.running(Procedure) if each.id not in before.procedures)
    if any(not (each.aside or each.parent) for each in begun):
        play.amend_scenery(stage=replace(stage, title=stage.next_title, text="", next_title=None))


def _keep_recap(play: Play[Any], number: int, recap: str) -> None:
    """A game session that is ended again, after an undo, gets a new version of the same page."""
    source = f"recap of game session {number}"
    old = next((each for each in play.campaign.pages.values() if each.source == source), None)
    id, title = old.id if old else play.new_id("memo"), _("Game session {number}", number=number)
    write_page(
        play, Page(id=id, author=GM, title=title, text=recap, folder=str(_FOLDER), source=source)
    )
