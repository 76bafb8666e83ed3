import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from quarterdeck.engine.core.game import find_game
from quarterdeck.engine.core.options import conditions_of
from tests.browser.conftest import LAPTOP
from tests.browser.taps import choose, from_menu, piece, ready, roll_own_dice, tap
from tests.server import KEY


def test_a_roll_from_the_sheet_is_a_counter_until_the_gm_hangs_stakes_on_it(room):
    gm = room.table()
    phone, laptop = room.sit(room.hero(gm, "Ana", "ennio")), room.sit(gm, LAPTOP)
    tap(phone, "Sheet", exact=True)
    room.shot(phone, "sheet")
    tap(phone, "Deception")
    choose(phone, "Wits 2")
    expect(phone.get_by_role("button", name="Roll 4 dice")).to_be_visible()
    roll_own_dice(phone, [10, 10, 7, 3])
    tap(phone, "Spend a Raise")
    expect(laptop.locator(".roll")).to_contain_text("2 left")
    room.shot(phone, "counter")
    tap(laptop, "Make it a Risk")
    tap(laptop, "Open the Risk")
    expect(phone.get_by_role("heading", name="Your turn: 2 Raises")).to_be_visible()

    room.hero(gm, "Ben", "azucena")
    tap(laptop, "Change the Risk")
    choose(laptop, "Azucena")
    tap(laptop, "Change it")
    expect(phone.get_by_role("heading", name="Waiting for Azucena")).to_be_visible()


def test_a_seat_that_gives_only_its_raises_is_asked_that_way_next_time(room):
    gm = room.table()
    phone = room.sit(room.hero(gm, "Ana", "ennio"))
    gm.play("risk")
    tap(phone, "I rolled my own dice")
    room.shot(phone, "keypad")
    tap(phone, "Enter only the Raises")
    tap(phone, "Your Raises: more")
    tap(phone, "That's my roll")
    tap(phone, "Spend 1 Raise")
    expect(piece(phone, "ennio")).to_contain_text("2 Wounds")
    gm.play("risk")
    tap(phone, re.compile(r"Roll \d+ dice"))
    expect(phone.get_by_label("Your Raises", exact=True)).to_be_visible()


def test_other_peoples_moves_leave_typing_focus_and_open_panels_alone(room):
    gm = room.table()
    ana, ben = room.hero(gm, "Ana", "ennio"), room.hero(gm, "Ben", "azucena")
    gm.play("risk")
    page = room.sit(ana, LAPTOP)
    page.locator(".prompt .chip-more summary").first.click()
    choose(page, "Wits 2", "Sailing 0")
    page.get_by_label("Say something").fill("Half a thou")
    ben.play("approach")
    expect(page.locator("#log")).to_contain_text("Azucena rolls")
    page.keyboard.type("ght")
    expect(page.get_by_label("Say something")).to_have_value("Half a thought")
    expect(page.get_by_label("Sailing 0")).to_be_checked()
    expect(page.locator(".prompt").get_by_text("Ride 0")).to_be_visible()

    laptop = room.sit(gm, LAPTOP)
    tap(laptop, "Change the Risk")
    laptop.get_by_label("What they want").fill("Jump the")
    ana.play("approach")
    expect(laptop.locator("#log")).to_contain_text("Ennio rolls")
    laptop.keyboard.type(" gap")
    tap(laptop, "Change it")
    expect(page.get_by_role("heading", name="Jump the gap", exact=True)).to_be_visible()


def test_chat_and_the_tray_and_a_shared_screen_that_sees_no_secret(room):
    gm = room.table()
    phone, laptop = room.sit(room.hero(gm, "<b>Ana</b>", "ennio")), room.sit(gm, LAPTOP)
    laptop.keyboard.press("/")
    laptop.get_by_label("Search the moves").fill("shared scr")
    expect(laptop.locator(".menu button:visible")).to_have_count(1)
    laptop.keyboard.press("Enter")
    screen = room.laptop(laptop.get_by_label("The link", exact=True).input_value())

    tap(phone, "Dice", exact=True)
    phone.get_by_label("Dice", exact=True).fill("2d6+3 # poison")
    choose(phone, "Secret", "I rolled my own dice")
    for face in (4, 6):
        tap(phone, str(face), exact=True)
    expect(phone.locator("#tray")).to_contain_text("= 13")
    tap(phone, "Use these dice")
    expect(laptop.locator("#log .secret")).to_contain_text("[4 6] = 13")
    room.shot(phone, "tray")

    tap(phone, "Log", exact=True)
    for line in ("/roll 1d1+1", "<img src=x onerror=alert(1)>"):
        phone.get_by_label("Say something").fill(line)
        phone.keyboard.press("Enter")
    expect(screen.locator("#log")).to_contain_text("<b>Ana</b> rolls 1d1+1 [1] = 2")
    expect(screen.locator("#log")).to_contain_text("<b>Ana</b>: <img src=x onerror=alert(1)>")
    gm.play("risk")
    expect(screen.get_by_role("heading", name="Waiting for Ennio")).to_be_visible()
    room.shot(screen, "screen")
    assert "poison" not in screen.content()
    expect(screen.locator("button:visible:enabled, input")).to_have_count(0)

    phone.get_by_label("Say something").fill("/roll 2d")
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("alert")).to_contain_text("something is missing")
    expect(phone.get_by_label("Say something")).to_have_value("/roll 2d")


def test_a_player_reclaims_a_seat_with_one_tap_from_the_gm_and_moves_it_by_link(room):
    gm = room.table()
    room.hero(gm, "Ana", "ennio")
    laptop, phone = room.sit(gm, LAPTOP), room.open(f"/enter#{gm.invite}", color_scheme="dark")
    expect(laptop.locator(".people")).to_contain_text("away")
    tap(phone, "I'm Ana")
    expect(laptop.locator("#scene")).to_contain_text(phone.locator(".code").inner_text())
    room.shot(laptop, "claim")
    tap(laptop, "Let Ana in")
    expect(phone.locator(".brand")).to_have_text("Ennio")
    expect(laptop.locator(".people")).not_to_contain_text("away")
    tap(phone, "Menu")
    expect(phone.locator(".menu")).to_be_visible()
    room.shot(phone, "menu-dark")
    phone.get_by_text("My seat", exact=True).click()
    tap(phone, "Move my seat")
    tablet = room.open(phone.get_by_label("The link", exact=True).input_value())
    expect(tablet.locator(".brand")).to_have_text("Ennio")
    tablet.locator(".brand").click()
    expect(tablet.get_by_role("link", name="Open Friday crew")).to_be_visible()


@pytest.mark.own_server
def test_the_gm_edits_a_number_then_exports_and_imports_the_table(room):
    gm = room.table()
    room.hero(gm, "Ana", "ennio")
    laptop = room.laptop(f"/enter#{KEY}")
    tap(laptop, "Open as GM")
    ready(piece(laptop, "ennio")).click()
    room.shot(laptop, "gm-sheet")
    tap(laptop, "Edit Ennio's points and Wounds")
    laptop.get_by_label("Wounds", exact=True).fill("5")
    tap(laptop, "Save")
    expect(laptop.locator("#log")).to_contain_text("The GM edits Ennio: Wounds 0 → 5.")
    with laptop.expect_download() as download:
        from_menu(laptop, "Export the table")
    laptop.goto(room.origin)
    laptop.get_by_label("Import an exported table").set_input_files(download.value.path())
    expect(piece(laptop, "ennio")).to_contain_text("Seeing Red")
    assert gm.table not in laptop.url


def test_a_long_log_loads_its_earlier_pages(room):
    gm = room.table()
    players = [gm.seat(name) for name in "ABC"]
    for number in range(60):
        players[number % 3].send("say", {"text": f"line {number}."}).raise_for_status()
    laptop = room.sit(gm, LAPTOP)
    expect(laptop.locator("#log li")).to_have_count(50)
    tap(laptop, "Earlier")
    expect(laptop.locator("#log li")).to_have_count(63)


def test_a_broken_link_says_so(room):
    expect(room.open("/enter#nonsense").get_by_role("alert")).to_contain_text("Ask for a new one")


def test_a_prompt_comes_into_view_on_a_phone_that_had_scrolled_away(room):
    table = room.table()
    ennio = room.sit(room.hero(table, "Ana", "ennio"), {"viewport": {"width": 360, "height": 300}})
    room.hero(table, "Ben", "azucena")
    ennio.evaluate("document.body.style.paddingBottom = '3000px'; scrollTo(0, 3000)")
    table.play("risk")
    expect(ennio.locator(".prompt")).to_be_in_viewport()


def test_unticking_everyone_on_the_way_to_ticking_one_does_not_tick_them_all_again(room):
    table = room.table(game="7sea1")
    for player, hero in (("Ana", "maud"), ("Ben", "inigo")):
        room.hero(table, player, hero)
    table.play("add-foe", foe="brutes")
    gm = room.sit(table, LAPTOP)
    tap(gm, "Explosion")
    caught = gm.locator("#panel [data-field=who]")
    for name in ("Maud", "Iñigo"):
        caught.get_by_label(name).uncheck()
    expect(gm.locator("#panel .problem")).to_contain_text("choose at least 1")
    caught.get_by_label("Brute Squad").check()
    tap(gm, "Set it off")
    expect(gm.locator("#log")).to_contain_text("3 Brutes down")
    assert table.view()["awaited"] == []


def test_a_phone_that_reloads_stays_on_its_tab(room):
    phone = room.sit(room.hero(room.table(), "Ana", "ennio"))
    tap(phone, "Sheet", exact=True)
    phone.reload()
    expect(phone.locator("#tabs [aria-current=true]")).to_have_text("Sheet")


@pytest.mark.own_server
def test_the_new_table_form_lists_only_the_chosen_editions_rulings(room):
    page = room.open(f"/enter#{KEY}")
    page.get_by_label("New table: 7th Sea, second edition").click()
    form = page.locator("[data-game='7sea2']")
    ready(form)
    form.get_by_text("Options", exact=True).click()
    only = conditions_of(find_game("7sea2").options)
    for edition in ("quickstart", "core", "quickstart"):
        form.locator(f"[name=edition][value={edition}]").check()
        for name, needs in only.items():
            shown = needs["edition"] == edition
            expect(form.locator(f"[data-field={name}]")).to_be_visible(visible=shown)
    assert {needs["edition"] for needs in only.values()} == {"quickstart", "core"}


def test_a_server_error_in_a_page_or_a_request_would_fail_any_of_these_tests(room):
    page = room.laptop("/odds")
    page.route("**/broken*", lambda route: route.fulfill(status=500, body="Broken"))
    with page.expect_console_message():
        page.evaluate("void fetch('/broken-request')")
    with page.expect_console_message():
        page.goto(f"{room.origin}/broken-page")
    assert [each.rpartition("/")[2] for each in room.errors] == ["broken-request", "broken-page"]
    room.errors.clear()


def test_back_closes_what_lies_over_the_scene_before_it_leaves_the_table(room):
    gm = room.table()
    phone = room.sit(room.hero(gm, "Ana", "ennio"))
    table, dialog, body = phone.url, phone.locator("#dialog"), phone.locator("body")
    tap(phone, "Sheet", exact=True)
    tap(phone, "Deception")
    expect(dialog).to_be_visible()
    phone.go_back()
    expect(dialog).to_be_hidden()
    expect(body).to_have_attribute("data-tab", "sheet")
    phone.go_back()
    expect(body).to_have_attribute("data-tab", "scene")

    # A dialog that was closed by hand costs no extra press.
    tap(phone, "Menu")
    expect(dialog).to_be_visible()
    phone.keyboard.press("Escape")
    assert phone.url == table
    phone.evaluate("history.back()")
    phone.wait_for_url("about:blank")


def test_tips_the_menus_arrow_keys_and_the_reconnect_banner(room):
    gm = room.table()
    ana = room.hero(gm, "Ana", "azucena")
    gm.play("risk", wounds=1)
    ana.play("approach", skill="Ride", trait="Brawn", dice=[10, 5, 5, 2])
    phone = room.sit(ana)
    tip = phone.locator(".prompt .tip")
    tap(tip, "Got it")
    expect(tip).to_be_hidden()
    phone.reload()
    ready(phone.locator(".prompt"))
    expect(tip).to_be_hidden()

    tap(phone, "Menu")
    phone.locator("#search").fill("tips again")
    for key, focused in (("Down", "[data-tips-again]"), ("Up", "#search")):
        phone.keyboard.press(f"Arrow{key}")
        expect(phone.locator(focused)).to_be_focused()
    phone.keyboard.press("Enter")
    phone.locator("#dialog [data-close]").first.click()
    expect(tip).to_be_visible()

    phone.context.set_offline(True)
    expect(phone.locator("#offline")).to_be_visible()
    parts = ("#offline", "#bar", ".prompt")
    boxes = [phone.locator(each).bounding_box() for each in parts]
    assert all(upper["y"] + upper["height"] <= lower["y"] + 1 for upper, lower in pairwise(boxes))
