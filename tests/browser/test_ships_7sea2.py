"""The published game at sea: a player fits out the party's ship on a phone, and fights her."""

from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.browser.taps import choose, heading, tap


def test_a_player_works_the_ship_and_wins_a_fight_at_sea(room):
    table = room.table(edition="core")
    ana = room.hero(table, "Ana", "roberto")
    laptop, phone = room.sit(table, LAPTOP), room.sit(ana)
    tap(laptop, "Add a ship")
    laptop.locator("#dialog").get_by_label("Name", exact=True).fill("Petrel")
    room.shot(laptop, "ship-add")
    tap(laptop, "Bring on")
    expect(phone.locator("#log")).to_contain_text("Petrel enters the scene")

    petrel = phone.locator(".piece", has_text="Ship, crew 10")
    petrel.click()
    tap(phone, "Load Cargo into Petrel")
    phone.get_by_label("What it is").fill("Casks of brandy")
    tap(phone, "Load it")
    expect(phone.locator("#log")).to_contain_text("loads “Casks of brandy” into Petrel")
    heading(phone, "Cargo: 1 of 2")
    tap(phone, "Divide Petrel's crew into Squads")
    tap(phone, "Muster them")
    expect(phone.locator("#log")).to_contain_text("musters Petrel's crew")
    expect(phone.locator("#dialog")).to_contain_text("Petrel's crew 2")
    room.shot(phone, "ship-sheet")

    table.play("add-ship", name="Shark")
    shark = laptop.locator(".piece", has_text="Shark").get_attribute("data-key")
    table.play("hit", on=shark, hits=17)
    table.play("action")
    ana.play("approach", skill="Sailing", dice=[10, 10, 10, 5, 5, 5, 5])
    phone = room.sit(ana)
    heading(phone, "Your turn")
    expect(laptop.locator(".fleet")).to_contain_text("5 Hits coming")
    room.shot(laptop, "ship-fight-gm")
    room.shot(phone, "ship-fight")
    tap(phone, "Spend 1 Raise")
    expect(laptop.locator(".fleet")).to_contain_text("4 Hits coming")
    choose(phone, "Deal Hits to Shark")
    tap(phone, "Spend 4 Raises")
    heading(laptop, "the Heroes win")
    expect(laptop.locator(".piece", has_text="Shark")).to_contain_text("Crippled")
    laptop.locator(".piece", has_text="Ship, crew 10. 4 Hits").click()
    heading(laptop, "Treasury")
    room.shot(laptop, "ship-won")
