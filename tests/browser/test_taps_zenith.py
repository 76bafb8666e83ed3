"""How many taps Brave Zenith's ten commonest actions take, on phones and on the GM's laptop."""

from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP
from tests.browser.taps import choose, heading, in_taps, tap
from tests.games.zenith.party import made


def done(page, news):
    expect(page.locator(".recent")).to_contain_text(news)
    expect(page.locator("#dialog[open]")).to_have_count(0)


def test_tests_healing_and_a_rest(room):
    table = room.table(game="zenith")
    okra = made(table, "Okra", "mixologist")
    okra.play("sheet-roll", skill="Empathy", dice=[1, 3])
    gm, phone = room.sit(table, LAPTOP), room.sit(okra)
    with in_taps(1, gm):
        tap(gm, "1 Stress")
        done(gm, "takes 1 Stress")
    table.play("preferences", consequence="never")

    tap(gm, "Call for a test")
    gm.get_by_label("They try to").fill("swim")
    gm.keyboard.press("Enter")  # It takes the usual CR, and not the first.
    expect(phone.locator(".prompt")).to_contain_text("against 10")
    table.play("undo")
    expect(phone.locator(".prompt")).to_have_count(0)

    with in_taps(3, gm):  # Call for a Skill, at a CR.
        tap(gm, "Call for a test")
        choose(gm, "Empathy")
        tap(gm, "CR 12")
        heading(phone, "Test Empathy")
        expect(phone.locator(".prompt")).to_contain_text("against 12")
    with in_taps(1, phone):
        tap(phone, "Roll 2d6")
        expect(phone.locator(".prompt")).to_have_count(0)
    with in_taps(3, phone):
        tap(phone, "Make a test")
        choose(phone, "Merchant")
        tap(phone, "Roll 2d6+3")
        done(phone, "tests Merchant")

    okra.play("edit", stamina=1)
    with in_taps(2, phone):
        tap(phone, "Heal", exact=True)
        tap(phone, "Heal Okra")
        done(phone, "pours")
    okra.play("edit", stamina=1)
    table.play("call-rest", on=".short")
    with in_taps(1, phone):
        tap(phone, "Recover Stamina")
        done(phone, "recovers")


def test_a_fight(room):
    table = room.table(game="zenith")
    thief, mage = made(table, "Rook", "thief"), made(table, "Fennel", "magic-user")
    # So that no roll sends the spell wonky.
    mage.play("skills", Shivers=12)
    table.play("preferences", consequence="never")
    table.play("encounter", monster="butter-construct")
    gm, rook, fennel = room.sit(table, LAPTOP), room.sit(thief), room.sit(mage)
    with in_taps(2, gm):
        tap(gm, "Fight", exact=True)
        tap(gm, "Begin")
        heading(gm, "Round 1")
    with in_taps(2, fennel):
        tap(fennel, "Cast a spell")
        tap(fennel, "Roll 2d6")
        done(fennel, "damage")
    with in_taps(1, rook):
        tap(rook, "Attack Butter Construct")
        done(rook, "attacks Butter Construct")
    thief.play("test", dice=[5, 6])
    with in_taps(1, gm):
        tap(gm, "Attack Rook")
        heading(gm, "Round 2")

    table.play("end")
    for offer in table.view()["offers"]:
        if offer["move"] == "dismiss" and "Butter" in offer["label"]:
            assert table.send(offer["id"], {}).is_success
    with in_taps(2, gm):  # Begin a fight at an empty table.
        tap(gm, "Fight", exact=True)
        tap(gm.locator("#dialog"), "Butter Construct")
        heading(gm, "Round 1")
