"""What a seat's page needs in order to draw the journal, the cast and the GM's cards."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby
from typing import Any

from markupsafe import Markup

from quarterdeck.engine.campaign import cards, offstage, search
from quarterdeck.engine.campaign.moves import cast_at_hand
from quarterdeck.engine.campaign.pages import readers_in_words
from quarterdeck.engine.core.records import CastMember, Page, Record, SceneCard
from quarterdeck.engine.core.scenery import PLACES
from quarterdeck.engine.core.view import View
from quarterdeck.engine.stage import backdrops, looks
from quarterdeck.engine.tracking.turns import OUTLINES, turns_of
from quarterdeck.words import _, pgettext, plain
from .markdown import as_html
from .scenery import ScreenScenery


class ScreenCampaign:
    """Templates know this as `screen.campaign`. Each `partial` is given the seat's view."""

    def __init__(self, page: str, view: View[Any], scenery: ScreenScenery) -> None:
        self._page, self._view, self._scenery = page, view, scenery
        self.card_on_stage = partial(view.recall, cards.card_on_stage, view)
        self.next_cards = partial(view.recall, cards.next_cards, view)
        self.cast_of = partial(cards.cast_of, view)
        self.handouts_of = partial(cards.handouts_of, view)
        self.cast_at_hand = partial(view.recall, cast_at_hand, view)
        self.is_on_stage = partial(offstage.is_on_stage, view)
        self.face = partial(looks.face_of_member, view)
        self.linking_to = partial(search.linking_to, view)
        self.readers = partial(readers_in_words, view)

    def next_action(self, card: SceneCard) -> str:
        """Returns the id of a card's first ready action that hasn't been started, if any."""
        started = self._view.state.backstage.started
        return next((each.id for each in card.actions if each.id not in started), "")

    def html(self, record: Record) -> Markup:
        return as_html(self._view, record, self._page, partial(self._scenery.url, size=960))

    def backdrop(self, card: SceneCard) -> str:
        is_there = card.backdrop in PLACES or card.backdrop in self._view.pictures
        backdrop = card.backdrop if is_there else self._view.game.theme.backdrop
        return backdrops.backdrop_art(backdrop, card.time)

    def traits(self, member: CastMember) -> list[str]:
        """List, for the GM, how a member stands: where they are, their disguise, their numbers."""
        view = self._view
        known_as, casting = looks.shown_name(view, member), view.game.casting
        numbers = [casting.summary(view, each) for each in offstage.characters_of(view, member)]
        facts = {
            _("On stage"): offstage.is_on_stage(view, member),
            pgettext("a member of the cast", "Hidden"): member.hidden
            and not offstage.is_on_stage(view, member),
            pgettext("a member of the cast", "Friendly"): member.friendly,
            _("Known as {name}", name=known_as): known_as != member.name,
        }
        counted = (f"{numbers.count(e)} × {e}" if numbers.count(e) > 1 else e for e in numbers)
        return [*(fact for fact, holds in facts.items() if holds), *dict.fromkeys(counted)]

    @property
    def edition(self) -> int:
        """A number that changes when anything that the journal or the prep shows may have."""
        return self._view.recall(self._edition)

    def _edition(self) -> int:
        view = self._view
        shared = view.campaign.edition, view.pictures.edition
        if not view.is_gm:
            return hash(shared)
        scenery, backstage = view.state.scenery, view.state.backstage
        running = tuple(view.index(turns_of, view).get(OUTLINES, ()))
        in_play = scenery.stage.cast, len(backstage.played), len(backstage.unmasked), running
        return hash((shared, in_play, tuple(pack.hash for pack in view.content.own)))

    @staticmethod
    def by_folder(pages: Iterable[Page]) -> list[tuple[str, list[Page]]]:
        """Group pages by folder, in alphabetical order. Within one, the oldest page is first."""
        in_order = sorted(pages, key=lambda page: plain(page.folder))
        groups = (list(each) for __, each in groupby(in_order, lambda page: plain(page.folder)))
        return [(group[0].folder, group) for group in groups]
