"""The GM asks how a prepared fight would go, and takes a suggestion."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.browser.taps import tap
from tests.browser.test_accessibility import serious


def world_of(table):
    return table.view()["state"]["world"]


def ask(gm):
    with gm.expect_popup() as opened:
        gm.get_by_role("link", name="How would it go?").first.click()
    expect(opened.value.locator("#so-far h2")).to_contain_text("to win", timeout=60_000)
    return opened.value


def stop_at(page, level):
    """Stop the search once it has a suggestion for this level. Return its button and its number."""
    button = page.locator(f"[data-level={level}] button")
    button.wait_for(timeout=90_000)
    tap(page, "Stop")
    expect(page.locator("#so-far")).to_contain_text("stopped")
    page.wait_for_timeout(550)
    return button, int(re.search("[0-9]+", button.inner_text())[0])


def test_a_double_tap_on_a_suggestion_begins_one_fight_with_that_number(room):
    table = room.table()
    room.hero(table, "Ana", "ennio")
    gm = room.sit(table, LAPTOP)
    tap(gm, "Brute fight")
    page = ask(gm)
    expect(page.locator(".falls li")).to_contain_text(["Ennio"])
    button, strength = stop_at(page, "easy")
    room.shot(page, "forecast-suggestions")
    assert not serious(page)
    button.dblclick()
    page.wait_for_selector("body[data-revision]")
    assert [each["size"] for each in world_of(table)["squads"].values()] == [strength]
    expect(gm.locator("#dialog")).to_be_hidden()


def test_a_suggestion_is_saved_to_a_ready_action_and_an_older_page_keeps_its_own_figures(room):
    table = room.table(game="7sea1")
    room.hero(table, "Ana", "maud")
    table.play("write-card", title="The quay")
    table.play("play-card")
    card = table.view()["state"]["scenery"]["stage"]["card"]
    assert table.send(f"prepare-action.{card}", {"starts": "fight"}).is_success
    gm = room.sit(table)
    older, page = ask(gm), ask(gm)
    expect(older.get_by_role("alert")).to_contain_text("a newer one was asked for")
    page.get_by_label("Threat").check()
    page.reload()
    expect(page.get_by_label("Threat")).to_be_checked()
    button, threat = stop_at(page, "easy")
    button.dblclick()
    expect(page.get_by_role("status")).to_contain_text(f"Threat is now {threat},")
    room.shot(page, "forecast-saved")
    tap(page, "Stop")
    assert not world_of(table)["brutes"]
    table.play("start-action")
    assert [each["threat"] for each in world_of(table)["brutes"].values()] == [threat]
