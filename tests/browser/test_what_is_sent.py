"""A form sends what it shows, keeps what was filled in, and acts once for a double tap."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, PHONE
from tests.browser.taps import choose, heading, piece, ready, tap
from tests.browser.test_bring_your_own import from_menu


def risk(room):
    gm = room.table()
    ana = room.hero(gm, "Ana", "ennio")
    room.hero(gm, "Ben", "azucena")
    return gm, ana


def a_choice(room):
    gm, ana = risk(room)
    gm.play("risk")
    page = room.sit(ana, LAPTOP)
    choose(page, "Wits 2")
    return gm, page, ".prompt", "trait", "Wits", lambda: page.get_by_label("Wits 2").is_checked()


def several(room):
    gm, _ = risk(room)
    page = room.sit(gm, LAPTOP)
    tap(page, "Set a Risk")
    box = page.locator("#panel").get_by_label("Azucena")
    box.uncheck()
    return gm, page, "#panel", "cast", ["ennio"], lambda: not box.is_checked()


def a_number(room):
    gm, _ = risk(room)
    page = room.sit(gm, LAPTOP)
    ready(piece(page, "ennio")).click()
    tap(page, "Edit Ennio's points and Wounds")
    (box := page.get_by_label("Wounds", exact=True)).fill("5")
    return gm, page, "#panel", "wounds", 5, lambda: box.input_value() == "5"


def a_toggle(room):
    gm, ana = risk(room)
    page = room.sit(ana, LAPTOP)
    page.locator("#tray summary").click()
    (box := page.locator("#tray").get_by_label("Secret")).check()
    return gm, page, "#tray", "secret", True, box.is_checked


def some_text(room):
    gm, ana = risk(room)
    page, typed = room.sit(ana, LAPTOP), "Clues:\n  the ring"
    from_menu(page, "Write a page")
    (box := page.locator("#panel textarea")).fill(typed)
    return gm, page, "#panel", "text", typed, lambda: box.input_value() == typed


def an_allocation(room):
    gm, ana = risk(room)
    gm.play("risk", cast=["ennio"], wounds=2)
    ana.play("approach", skill="Deception", trait="Wits", dice=[10] * 4)
    page = room.sit(ana, LAPTOP)
    (field,) = (f for o in ana.view()["offers"] for f in o["fields"] if f["kind"] == "allocation")
    slot = next(id for id, amount in field["default"].items() if amount == 2)
    (box := page.locator(f".prompt input[name='{slot}']")).fill("1")
    sent = {each["id"]: field["default"].get(each["id"], 0) for each in field["slots"]} | {slot: 1}
    return gm, page, ".prompt", field["name"], sent, lambda: box.input_value() == "1"


def faces(room):
    gm, ana = risk(room)
    gm.play("risk")
    ana.send(ana.offer("approach"), {"skill": "Deception", "trait": "Wits"}, dice="faces")
    page = room.sit(ana, LAPTOP)
    (box := page.locator(".prompt [name=faces]")).fill("10 9 8 7")
    sent = [10, 9, 8, 7]
    return gm, page, ".prompt", "faces", sent, lambda: box.input_value() == "10 9 8 7"


@pytest.mark.parametrize(
    "fill_in", [a_choice, several, a_number, a_toggle, some_text, an_allocation, faces]
)
def test_each_kind_of_field_outlasts_back_a_reload_and_anothers_move_and_is_sent(room, fill_in):
    gm, page, where, name, value, is_shown = fill_in(room)
    main = page.locator(f"{where} .offer > .main")

    def anothers_move():
        revision = gm.play("reward", on="azucena")["revision"]
        page.wait_for_selector(f"body[data-revision='{revision}']")

    def away_and_back():
        page.goto(f"{room.origin}/odds?e=")
        page.go_back()

    for interruption in (anothers_move, page.reload, away_and_back, anothers_move):
        interruption()
        page.wait_for_selector("body[data-revision]")
        expect(main).to_be_enabled()
        assert is_shown(), interruption
    with page.expect_response("**/move") as reply:
        main.click()
    assert reply.value.ok and reply.value.request.post_data_json["args"][name] == value


def test_a_number_out_of_range_is_refused_and_never_sent_as_another(room):
    gm, page, *_ = a_number(room)
    page.get_by_label("Wounds", exact=True).fill("9999")
    expect(page.locator("#panel .problem")).to_contain_text("not “9999”")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Wounds", exact=True)).to_have_value("9999")
    assert gm.view()["state"]["world"]["heroes"]["ennio"]["wounds"] == 0


def test_a_form_that_changes_under_a_tap_is_not_sent(room):
    gm = room.table(game="7sea1")
    page, held = room.sit(room.hero(gm, "Ana", "maud"), LAPTOP), []
    from_menu(page, "Backgrounds")
    page.route("**/form", lambda route: held.append(route))
    with page.expect_request("**/form"):
        page.get_by_label("A new Background").fill("Fear of snakes")
    revision = gm.view()["revision"]
    page.locator("#panel .main").click(force=True)
    held[0].continue_()
    expect(page.get_by_role("alert")).to_contain_text("nothing was sent")
    expect(page.get_by_label("It is a fear")).to_be_checked()
    assert gm.view()["revision"] == revision


def test_a_rank_in_the_builder_outlasts_its_back_button_and_a_reload(room):
    ana = room.table(game="7sea1").seat("Ana")
    ana.play("pick", hero="own")
    for _ in range(2):
        ana.play("build")
    phone = room.sit(ana)
    tap(phone, "Footwork: more")
    tap(phone, "Back to Traits")
    tap(phone, "Next: Knacks")
    expect(phone.get_by_label("Footwork", exact=True)).to_have_value("1")
    phone.reload()
    expect(phone.get_by_label("Footwork", exact=True)).to_have_value("1")
    tap(phone, "Next: Arms")
    heading(phone, "Arms")
    assert '"Footwork":1' in ana.http.get(ana.path).text


def double_tap(page, button, apart):
    ready(button).scroll_into_view_if_needed()
    page.wait_for_timeout(600)
    box = button.bounding_box()
    press = page.touchscreen.tap if page.viewport_size == PHONE["viewport"] else page.mouse.click
    for _ in range(2):
        press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.clock.run_for(apart)
        page.wait_for_timeout(200)


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_double_tap_acts_once_and_a_second_roll_still_works(room, device):
    gm, ana = risk(room)
    ana.play("story", steps="One\nTwo\nThree")
    page = room.sit(ana, device)
    # The page's own clock is held, so that a slow machine can't stretch the gap between two taps.
    page.clock.install(time=0)
    page.clock.pause_at(60)

    def moves_made_by_double_tap(button, apart=200):
        before = gm.view()["revision"]
        page.clock.run_for(1_000)
        double_tap(page, button, apart)
        ana.play("preferences")
        return gm.view()["revision"] - before - 1

    if device is PHONE:
        tap(page, "Sheet", exact=True)
    for name in ("Step done", "+1 point"):
        assert moves_made_by_double_tap(page.get_by_role("button", name=name).first) == 1
    page.locator("#tabs [data-tab=dice]" if device is PHONE else "#tray summary").click()
    assert moves_made_by_double_tap(page.locator("#tray .main")) == 1
    assert moves_made_by_double_tap(page.locator("#tray .main"), apart=700) == 2


def test_the_second_half_of_a_double_tap_does_not_answer_the_next_prompt(room):
    ana = room.table(game="7sea1").seat("Ana")
    ana.play("pick", hero="own")
    phone = room.sit(ana)
    phone.clock.install(time=0)
    phone.clock.pause_at(60)
    box = phone.locator(".prompt .main").bounding_box()
    at = box["x"] + 50, box["y"] + box["height"] / 2
    phone.touchscreen.tap(*at)
    heading(phone, "Traits")
    phone.clock.run_for(200)
    revision = ana.view()["revision"]
    # Wherever the layout has put it, the next prompt's button is now under the finger.
    phone.locator(".prompt").evaluate("(card) => card.style.contain = 'none'")
    phone.locator(".prompt .main").evaluate(
        "(button, style) => button.style.cssText = style",
        f"position: fixed; left: {at[0] - 9}px; top: {at[1] - 9}px",
    )
    phone.clock.run_for(50)
    phone.touchscreen.tap(*at)
    phone.wait_for_timeout(300)
    assert ana.view()["revision"] == revision
    phone.clock.run_for(500)
    phone.touchscreen.tap(*at)
    heading(phone, "Knacks")


def test_a_stale_note_shows_both_texts_and_keeps_earlier_versions(room):
    gm, ana = risk(room)
    ana.play("write-note", title="Clues", text="The ring")
    page = room.sit(gm)
    tap(page, "Journal")
    page.get_by_role("link", name="Clues").click()
    tap(page.locator("#journal"), "Edit")
    page.locator("#panel textarea").fill("The ring\nIt is fake")
    ana.play("edit-note", text="The ring\nThe cook")
    expect(page.locator(".clash .theirs")).to_have_text("The ring\nThe cook")
    expect(page.locator("#panel textarea")).to_have_value("The ring\nIt is fake")
    expect(page.locator("#panel .main")).to_be_disabled()
    page.reload()
    room.shot(page, "note-clash")
    tap(page, "Keep both")
    tap(page, "Save")
    expect(page.locator("#dialog")).not_to_be_visible()
    assert gm.view()["notes"][0]["text"] == "The ring\nThe cook\nIt is fake"
    tap(page, "Earlier versions")
    expect(page.locator("#journal section")).to_have_count(2)
    room.shot(page, "note-versions")
    page.get_by_role("button", name="Restore…").last.click()
    expect(page.locator("#panel textarea")).to_have_value("The ring")


def test_a_stale_save_is_stopped_even_if_the_page_has_not_heard_yet(room):
    gm, ana = risk(room)
    ana.play("write-note", title="Clues", text="The ring")
    page = room.sit(gm, LAPTOP)
    from_menu(page, "Edit the page")
    page.locator("#panel textarea").fill("Mine")

    def overtaken(route):
        ana.play("edit-note", text="Hers")
        route.continue_()

    page.route("**/move", overtaken, times=1)
    tap(page, "Save")
    expect(page.locator(".clash .theirs")).to_have_text("Hers")
    tap(page, "Keep mine")
    tap(page, "Save")
    expect(page.locator("#dialog")).not_to_be_visible()
    assert gm.view()["notes"][0]["text"] == "Mine"


def test_a_double_tap_flips_a_switch_once_and_closes_a_dialog_without_going_through(room):
    gm, ana = risk(room)
    phone = room.sit(ana)
    phone.clock.install(time=0)
    phone.clock.pause_at(60)
    tap(phone, "Dice", exact=True)
    for part in ("input", "span"):
        phone.clock.run_for(1_000)
        double_tap(phone, phone.locator(f"#tray [data-field=secret] {part}").first, 200)
        expect(phone.locator("#tray [name=secret]")).to_be_checked(checked=part == "input")
    phone.clock.run_for(1_000)
    from_menu(phone, "Roll any dice")
    expect(phone.locator("#panel .main")).to_be_visible()
    phone.clock.run_for(1_000)
    double_tap(phone, phone.locator("#bar [data-panel=menu]"), 200)
    expect(phone.locator("#dialog")).not_to_be_visible()
    assert gm.view()["log"][-1]["kind"] != "roll"


def test_a_note_that_is_shared_while_secret_words_are_typed_into_it_is_a_clash(room):
    gm = room.table()
    gm.play("write-note", text="Suspects")
    page = room.sit(gm, LAPTOP)
    from_menu(page, "Edit the page")
    page.locator("#panel textarea").fill("The cook did it")
    gm.play("edit-note", secret=False)
    expect(page.locator(".clash")).to_contain_text("Only I see it")
    expect(page.locator("#panel [name=secret]")).to_be_checked()


def test_text_outlasts_a_reload_when_it_is_unsent_pasted_or_its_form_has_gone(room):
    gm = room.table()
    ana = gm.seat("Ana")
    ana.play("write-note")
    page, laptop = room.sit(ana, LAPTOP), room.sit(gm, LAPTOP)
    page.route("**/move", lambda route: route.abort())
    page.get_by_label("Say something").fill("/w gm A long confession")
    page.keyboard.press("Enter")
    from_menu(page, "Edit the page")
    page.locator("#panel textarea").fill("A long theory")
    gm.play("edit-note", remove=True)
    page.reload()
    expect(page.locator("#panel textarea")).to_have_value("A long theory")
    expect(page.get_by_label("Say something")).to_have_value("/w gm A long confession")

    from_menu(laptop, "Packs and tables")
    laptop.get_by_text("Paste a random table").click()
    laptop.get_by_label("One result").fill("Fog")
    laptop.reload()
    from_menu(laptop, "Packs and tables")
    expect(laptop.get_by_label("One result")).to_have_value("Fog")


def test_a_move_whose_form_is_empty_is_made_once_over_a_bad_connection(room):
    gm = room.table()
    page, held = room.sit(room.hero(gm, "Ana", "aleksy"), LAPTOP), []
    before = gm.view()["state"]["world"]["heroes"]["aleksy"]["hero_points"]
    page.route("**/move", lambda route: held.append(route))
    page.route("**/form", lambda route: route.abort(), times=1)
    button = page.locator('#sheets [data-open="ability.aleksy:trusting"]')
    with page.expect_request("**/move"):
        button.click()
    # The first request was dropped, so a second has passed, and this is no double tap.
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    button.click()
    held[0].continue_()
    expect(page.locator("#bar .counter").last).to_contain_text(f"{before + 1} Hero Points")
    assert not [url for url in asked if url.endswith(("/form", "/move"))]
    expect(page.locator("#dialog")).not_to_be_visible()
