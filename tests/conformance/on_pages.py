"""Checks that a walk's pages can be drawn, stay fresh, and hold no markup or secret of others."""

import json

from quarterdeck.engine.core.offers import offer_of
from quarterdeck.engine.core.records import SceneCard
from quarterdeck.engine.core.seats import SCREEN
from quarterdeck.engine.core.serialization import dump
from quarterdeck.engine.runtime.api_models import offers_for, record_view, table_view
from quarterdeck.engine.runtime.menu import moves_for
from quarterdeck.views.drafts import draft_of
from quarterdeck.views.regions import (
    regions_of,
    render_dialog,
    render_log,
    render_panel,
    render_part,
)
from quarterdeck.views.screen import Screen


class OnPages:
    def __init__(self, runner, odds_service):
        self.runner, self.odds_service = runner, odds_service
        # Hard odds would otherwise arrive between the two drawings of a page.
        odds_service.ask = lambda expr: type(odds_service).ask(odds_service, "1d6")
        self.lasting = Screen("t", runner.tracked, odds_service)
        self.lines_read = dict.fromkeys([*runner.snapshot.seats, SCREEN], 0)

    def before(self, turn, move, args):
        screen = Screen("t", move.view, self.odds_service)
        check_that_typed_text_is_escaped(render_part("form", screen, draft=draft_of(move, args)))

    def after(self, turn):
        """Follows one seat for three moves. It then has many moves to catch up with."""
        seat = [*self.lines_read][turn // 3 % len(self.lines_read)]
        fresh = Screen("t", self.runner.view(seat), self.odds_service)
        self.check_that_a_patched_page_is_the_same_as_a_fresh_one(fresh)
        if seat != SCREEN and turn % 3 == 2:
            self.check_that_remembered_offers_are_the_same_as_fresh_ones(seat)
        if seat != SCREEN and turn % 5 == 0:
            check_that_typed_text_is_escaped(*sheets_and_panels(fresh))
            self.check_that_no_prep_reaches_a_player(fresh.view)

    def check_that_a_patched_page_is_the_same_as_a_fresh_one(self, fresh):
        runner, seat = self.runner, fresh.view.seat
        entries = runner.log(seat, after=self.lines_read[seat])
        self.lines_read[seat] = runner.snapshot.logged
        with runner.tracked.showing(fresh.view):
            regions, log = regions_of(self.lasting), render_log(self.lasting, entries)
        assert (regions, log) == (regions_of(fresh), render_log(fresh, entries))
        check_that_typed_text_is_escaped(log, *regions.values())

    def check_that_remembered_offers_are_the_same_as_fresh_ones(self, seat):
        view = self.runner.view(seat)
        view.most_options = 5
        afresh = [offer_of(move) for move in moves_for(view) if not move.withheld()]
        assert offers_for(self.runner, seat) == afresh
        assert [each.as_data() for each in afresh] == [json.loads(each.json) for each in afresh]

    def check_that_no_prep_reaches_a_player(self, view):
        sent = [record_view(view, id) for id in view.campaign.records]
        known = json.dumps([*map(dump, [table_view(self.runner, view.seat), *sent])])
        assert view.is_gm or not any(e and json.dumps(e) in known for e in secrets_in(self.runner))


def check_that_typed_text_is_escaped(*pages):
    assert not any("<i>" in page for page in pages)


def sheets_and_panels(screen):
    view = screen.view
    yield render_dialog("menu", screen)
    yield from (render_part("sheet", screen, id=id) for id in view.world.characters())
    yield from (render_panel("record", screen, record=e) for e in view.campaign.records.values())
    for name in ("journal", "cards", "cast") if view.is_gm else ("journal",):
        yield render_panel(name, screen)


def secrets_in(runner):
    """Yield what only the GM may ever have: secrets, secret notes and the ids of cards."""
    campaign = runner.snapshot.campaign
    for each in (*campaign.cards.values(), *campaign.cast.values()):
        yield each.body
        if isinstance(each, SceneCard):
            yield each.id
