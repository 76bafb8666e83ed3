"""What Cutlass's ten commonest actions cost in taps."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.browser.taps import choose, heading, in_taps, piece, roll_own_dice, tap


def deal(player, suit, rank):
    player.play("flip", real=True, suit=suit, card=f"{rank}-of-{suit}".lower())


def test_the_ten_commonest_actions(room):
    table = room.table(game="cutlass")
    ana = table.seat("Ana")
    ana.play("pick", character="isaude")
    gm, phone = room.sit(table, LAPTOP), room.sit(ana)
    latest = gm.locator(".recent li").first

    with in_taps(2, gm):
        tap(gm, "New mission")
        tap(gm, "Deal the whole mission")
        heading(phone, "The Patron's Sea")
        for _ in range(5):
            ana.play("test")
        heading(phone, "Your card")
    table.play("shuffle")

    deal(ana, "Cups", "Knight")
    with in_taps(2, phone):
        choose(phone, "Spend a make-roll")
        tap(phone, "Succeed")
        expect(piece(gm, "isaude")).to_contain_text("Standing 5")
    with in_taps(1, phone):
        phone.locator("[data-decides][value=Land]").click()
        expect(latest).to_contain_text("gains Land")
    table.play("set-out")
    with in_taps(2, phone):
        tap(phone, "Stake a resource")
        phone.locator("[data-decides][value=Sea]").click()
        expect(latest).to_contain_text("stakes Sea")

    with in_taps(2, gm):
        tap(gm, "Call for a test")
        gm.locator("#panel .main").click()
        heading(phone, "Ordinary test")
    with in_taps(1, phone):
        tap(phone, "Roll 2d8")
        expect(latest).to_contain_text("rolls 2d8 for Ordinary test")
    with in_taps(3, phone):
        tap(phone, "Sheet", exact=True)
        tap(phone, "Navigator")
        tap(phone, "Roll 2d8+2")
        expect(latest).to_contain_text("rolls 2d8+2 for Navigator")

    with in_taps(2, gm):
        tap(gm, "Outmatched!")
        tap(gm, "Begin")
        heading(gm, "Outmatched: round 1")
    deal(ana, "Rods", "Seven")
    heading(phone, "Seven")
    with in_taps(4, phone):
        roll_own_dice(phone, [4, 3])
        expect(gm.locator(".recent")).to_contain_text("7 against 7: success")
    with in_taps(1, phone):
        tap(phone, "Turn it over")
        expect(gm.locator("#log").get_by_text(re.compile("Isaude Ferrant.* turns"))).to_have_count(
            3
        )
