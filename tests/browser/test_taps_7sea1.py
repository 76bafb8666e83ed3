"""The taps that 7th Sea first edition's ten commonest actions take.

Where play depends on a result, the dice are real ones, and are entered through the API.
"""

from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.browser.taps import choose, heading, in_taps, tap
from tests.server import eventually


def rolled(caller, faces):
    def due():
        return [e["id"] for e in caller.view()["offers"] if e["move"] == "faces" and not e["proxy"]]

    assert caller.send(eventually(due)[0], {"faces": faces}).is_success


def test_the_ten_commonest_actions(room):
    table = room.table(game="7sea1")
    ana = room.hero(table, "Ana", "maud")
    ana.play("preferences", drama="never")
    gm, maud = room.sit(table, LAPTOP), room.sit(ana)
    latest = maud.locator("#scene .recent li").first

    with in_taps(3, maud):  # Roll a Knack, unasked.
        tap(maud, "Roll for Maud")
        choose(maud, "Footwork")
        tap(maud, "Roll: 5k3")
        expect(latest).to_contain_text("rolls 5k3 for Footwork")

    for caller in (table, ana):
        caller.play("preferences", habit="faces")
    ana.play("preferences", drama="ask")
    with in_taps(3, gm):  # Call for a Knack, at a TN.
        tap(gm, "Call for a roll")
        choose(gm, "Leadership")
        tap(gm, "TN 20")
        heading(maud, "Roll for Leadership")
    with in_taps(1, maud):  # Make the roll that was called for.
        tap(maud, "Roll: 6k3")
        rolled(ana, [6, 6, 6, 1, 1, 1])
    with in_taps(1, maud):  # Add a Drama Die after a miss.
        tap(maud, "Spend one of your own")
        rolled(ana, [2])
        expect(latest).to_contain_text("20 makes TN 20")

    with in_taps(2, gm):  # Start a fight with a ready foe.
        tap(gm, "Fight", exact=True)
        tap(gm.locator("#dialog"), "The mate")
        rolled(ana, [1, 8, 9])
    rolled(table, [2, 10])
    with in_taps(2, maud):  # Attack, with a Raise.
        heading(maud, "Phase 1: your action")
        choose(maud, "1 · ")
        tap(maud, "Attack The mate")
        rolled(ana, [1] * 6)
    ana.play("drama", choice="stand")
    table.play("attack")
    rolled(table, [9, 9, 1, 1, 1])
    with in_taps(1, maud):  # Defend.
        tap(maud, "Defend: 5k3")
        rolled(ana, [9, 9, 9, 1, 1])
        expect(latest).to_contain_text("turns the attack aside")
    table.play("end")

    with in_taps(2, gm):  # Sight a sail.
        tap(gm, "Sail ho!")
        tap(gm, "Begin")
        heading(maud, "Engage, or run?")
    for caller, ship in ((ana, "kittiwake"), (table, "gazza")):
        caller.play("intend", on=f"{ship}:bosun")
    for caller, ship, faces in ((ana, "kittiwake", [9] * 6), (table, "gazza", [5] * 5)):
        caller.play("call", on=f"{ship}:tops")
        rolled(caller, faces)
    rolled(ana, [1, 2, 3, 4])
    rolled(table, [8, 9, 10])
    with in_taps(1, maud):  # Give an order.
        tap(maud, "Broadside")
        heading(maud, "Master Gunner (the crew): Broadside")
    with in_taps(2, maud):  # Carry it out, with a Raise.
        choose(maud, "1 · ")
        tap(maud, "Roll: 6k4")
        rolled(ana, [5] * 6)
        expect(latest).to_contain_text("20 makes TN 20")
