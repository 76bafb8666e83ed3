"""An ally, an idea, a correction, a table's own Skill and a journey, on phones."""

from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.browser.taps import heading, ready, tap
from tests.games.zenith.party import made


def test_improvising_on_a_journey(room):
    table = room.table(game="zenith")
    rook = made(table, "Rook", "thief")
    table.play("add-skill", name="Sailing", trait="Veils")
    table.play("travel", to="the Reef", how="By raft")
    table.play("generate", what="monster")
    table.play("encounter", monster="boars", number=1, allied=True)
    table.play("encounter", monster="butter-construct")
    table.play("fight")
    phone, gm = room.sit(rook), room.sit(table)
    heading(phone, "On the way to the Reef")
    expect(phone.locator("h2.caption", has_text="Allies")).to_be_attached()
    expect(gm.get_by_role("button", name="Bring on the monster")).to_be_visible()
    tap(phone, "Something else…")
    phone.get_by_label("What do you do?").fill("Butters the deck")
    room.shot(phone, "zenith-idea")
    tap(phone, "Put it to the GM")
    tap(gm, "Accept it")
    expect(gm.get_by_role("button", name="Attack Butter Construct")).to_be_visible()
    ready(gm.get_by_text("Correct…")).click()
    tap(gm, "Correct the turn order")
    expect(gm.get_by_text("Acting next")).to_be_visible()
    room.shot(gm, "zenith-turn-order")
    phone.locator(".piece", has_text="Rook").first.dispatch_event("click")
    expect(phone.locator("#dialog .attributes")).to_contain_text("Sailing")


def test_setting_out_correcting_a_finished_test_and_arriving(room):
    table = room.table(game="zenith")
    rook = made(table, "Rook", "thief")
    table.play("preferences", consequence="never")
    gm = room.sit(table)
    tap(gm, "Travel")
    gm.get_by_label("Where to").fill("the Reef")
    gm.get_by_label("How they go").fill("By raft, at night")
    room.shot(gm, "zenith-travel")
    tap(gm, "Set out")
    heading(gm, "On the way to the Reef")
    rook.play("preferences", habit="total")
    rook.play("sheet-roll", skill="Breach")
    rook.play("faces", faces=[1, 2])
    expect(gm.get_by_text("7 against CR 10").first).to_be_visible()
    room.shot(gm, "zenith-journey")
    gm.locator(".piece", has_text="Rook").first.dispatch_event("click")
    tap(gm, "Correct Rook's latest test")
    gm.get_by_label("Forgotten bonus").and_(gm.locator("input")).fill("3")
    room.shot(gm, "zenith-latest-test")
    tap(gm, "Save")
    expect(gm.get_by_text("10 against CR 10").first).to_be_attached()
    laptop = room.sit(table, LAPTOP)
    tap(laptop, "Arrive")
    room.shot(laptop, "zenith-arrive")
    laptop.locator("form", has_text="Days on the way").get_by_role("button", name="Arrive").click()
    expect(laptop.get_by_text("The party reaches the Reef, after 1 day.").first).to_be_visible()
