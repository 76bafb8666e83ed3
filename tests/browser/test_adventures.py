"""A solo game, a GM running an adventure, and a forecast."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.browser.taps import heading, tap
from tests.server import KEY


@pytest.mark.own_server
def test_a_visitor_plays_a_solo_game_to_its_end(room):
    page = room.open(f"/enter#{KEY}")
    page.get_by_role("button", name="Try it: Narrow Escape").scroll_into_view_if_needed()
    room.shot(page, "solo-home")
    tap(page, "Try it: Narrow Escape")
    heading(page, "Which way out?")
    room.shot(page, "solo-choice")
    tap(page, "The channel")
    end, move = page.get_by_text("· The end"), page.locator(".prompt .main, .prompt [data-decides]")
    for _ in range(600):
        if end.count():
            break
        page.wait_for_timeout(300)
        move.evaluate_all("buttons => buttons.find((each) => !each.ariaDisabled)?.click()")
    expect(page.locator(".tale h1")).to_have_text(re.compile("Open water|In irons"))
    room.shot(page, "solo-end")


def test_the_gm_runs_the_manse_and_a_player_sees_only_what_is_shown(room):
    table = room.table(game="zenith")
    ana = table.seat("Ana")
    ana.play("pick", how="random")
    gm, phone = room.sit(table, LAPTOP), room.sit(ana)
    for label in ("Run an adventure", "Zandor's Manse", "Start the clock", "Wake it kindly"):
        tap(gm, label)
    tap(gm, "To the kitchen")
    expect(phone.locator(".map")).to_contain_text("Kitchen")
    expect(phone.locator(".map")).not_to_contain_text("Closet")
    expect(gm.locator(".tale")).to_contain_text("The coral is brittle")
    expect(phone.locator("body")).not_to_contain_text("The coral is brittle")
    room.shot(gm, "manse-gm")
    room.shot(phone, "manse-phone")
    tap(gm, "To the hall")
    tap(gm, "Make friends with the cat")
    facts = ["A guest haunts the hall", "A guest haunts the kitchen", "Bubbus is a friend"]
    expect(gm.locator(".tale .badge")).to_have_text(facts)
    tap(gm, "To the kitchen")
    heading(gm, "Kitchen")
    tap(gm, "Let the players choose")
    tap(phone, "Fight the bees")
    expect(phone.locator(".bands")).to_contain_text("Bloodthirsty Bee 2")
    room.shot(gm, "manse-fight")
    table.play("jump", scene="guests")
    expect(gm.locator(".tale .main")).to_have_text("End the game session")


def test_the_gm_asks_how_a_duel_would_go_and_stops_the_forecast(room):
    table = room.table()
    player = room.hero(table, "Ana", "ennio")
    gm = room.sit(table, LAPTOP)
    tap(gm, "Duel")
    with gm.expect_popup() as opened:
        gm.get_by_role("link", name="How would it go?").click()
    page = opened.value
    expect(page.locator("#so-far h2")).to_contain_text("to win", timeout=60_000)
    expect(page.locator("#so-far")).to_contain_text("Wounds taken on average")
    room.shot(page, "forecast")
    tap(page, "Stop")
    expect(page.locator("#so-far")).to_contain_text("stopped")
    phone = room.sit(player)
    assert phone.goto(page.url).status == 403


def test_the_autopilot_fences_for_zyta_and_a_player_takes_a_hint(room):
    table = room.table()
    ana = room.hero(table, "Ana", "ennio")
    table.play("autopilot", duties=["opposition", "prompts"])
    table.play("adventure", adventure="long-live-the-prince")
    table.play("jump", scene="challenge")
    table.play("fork")
    phone = room.sit(ana)
    hint = phone.locator("[data-offer^=maneuver]").get_by_role("button", name="Ask for a hint")
    for _ in range(100):
        phone.wait_for_timeout(300)
        phone.locator(".prompt form:not([data-offer^=maneuver]) .main").evaluate_all(
            "buttons => buttons[0]?.click()"
        )
        if not hint.count():
            continue
        room.shot(phone, "prince-duel")
        tap(phone, "Ask for a hint")
        # On some dice, the first hint is to use an Advantage before choosing a Maneuver.
        if "Against the best replies" in phone.locator("#dialog form").inner_text():
            break
        phone.locator("#dialog .main").click()
        expect(phone.locator("#dialog")).not_to_be_visible()
        phone.wait_for_timeout(600)
    expect(phone.locator("#dialog")).to_contain_text("Against the best replies")
    room.shot(phone, "prince-hint")
    phone.locator("#dialog .main").click()
    expect(phone.locator("#log")).to_contain_text("Ennio spends")
