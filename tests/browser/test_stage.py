"""The stage, faces, pictures and the log, as a GM, two players and a television meet them."""

import base64
import re

import pytest
from playwright.sync_api import expect

from quarterdeck.engine.core.game import installed_games
from tests.browser.conftest import LAPTOP, PHONE
from tests.browser.taps import tap
from tests.browser.test_accessibility import serious
from tests.pictures import picture_file

TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
TEXT = "The last galleon of the day is warping out, and a priest has stopped to admire the view."


def television(room, gm):
    secret = gm.http.get(f"/t/{gm.table}/screen-link").text.split("enter#")[1].split('"')[0]
    page = room.open(f"/enter#{secret}", TELEVISION)
    page.wait_for_selector("body[data-revision]")
    return page


def expect_drawn(image):
    expect(image).to_be_visible()
    expect(image).not_to_have_js_property("naturalWidth", 0)


def choose_file(scope, data, name="IMG_0001.png"):
    file = {"name": name, "mimeType": "image/png", "buffer": data}
    scope.locator("[data-takes-picture] input").first.set_input_files(file)


def send_file_by(page, event, data):
    """Drop a file on the page, or paste it."""
    page.evaluate(
        """([kind, text]) => {
          const files = new DataTransfer();
          files.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], "a.png"));
          const how = { bubbles: true, dataTransfer: files, clipboardData: files };
          const Sent = kind === "drop" ? DragEvent : ClipboardEvent;
          document.body.dispatchEvent(new Sent(kind, how));
        }""",
        [event, base64.b64encode(data).decode()],
    )


@pytest.mark.parametrize("game", installed_games())
def test_two_taps_set_the_stage_on_every_screen(room, game):
    gm = room.table(game=game)
    ana = gm.seat("Ana")
    ana.play("pick")
    laptop, phone, screen = room.sit(gm, LAPTOP), room.sit(ana), television(room, gm)
    tap(laptop, "Set the stage")
    tap(laptop, "The tavern")
    gm.play("edit-stage", text=TEXT, extras="Mother Inés")
    for name, page in (("laptop", laptop), ("phone", phone), ("television", screen)):
        stage = page.get_by_role("region", name="The stage")
        expect(stage).to_contain_text(re.compile("The tavern.*Mother Inés.*galleon", re.DOTALL))
        expect_drawn(stage.locator(".backdrop"))
        expect_drawn(stage.locator(".face").first)
        room.shot(page, f"stage-{game}-{name}")
    backdrop = screen.locator(".backdrop").bounding_box()
    assert (backdrop["width"], backdrop["height"]) == (1920, 1080)
    expect(laptop.locator("#log").get_by_role("heading", name="The tavern")).to_be_visible()
    assert not serious(screen)


def test_each_game_has_its_own_colours_in_light_and_in_dark(room):
    colours = set()
    for game in installed_games():
        page = room.sit(room.table(game=game))
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            colours.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(colours) == 8


@pytest.mark.parametrize("height", [560, 760, 960])
def test_the_banner_takes_only_the_room_that_a_prompt_leaves(room, height):
    gm = room.table()
    phone = room.sit(
        room.hero(gm, "Ana", "ennio"), PHONE | {"viewport": {"width": 360, "height": height}}
    )
    gm.play("stage", text=TEXT)
    gm.play("risk")
    expect(phone.locator(".prompt .main")).to_be_in_viewport(ratio=1)
    prompt, tabs = (phone.locator(each).bounding_box() for each in (".prompt", "#tabs"))
    if height == 960:
        assert 48 <= phone.locator(".view").bounding_box()["height"] <= 112
        assert prompt["y"] + prompt["height"] <= tabs["y"] and phone.evaluate("scrollY") == 0
    else:
        expect(phone.locator("#stage")).to_be_hidden()
        expect_drawn(phone.locator("#bar .behind"))


def test_a_player_changes_their_device_and_then_sets_a_portrait(room):
    gm = room.table()
    laptop, phone = room.sit(gm, LAPTOP), room.sit(room.hero(gm, "Ana", "ennio"))
    face = laptop.locator(".piece .face")
    tap(phone, "Sheet")
    tap(phone, "Change Ennio's portrait or emblem")
    phone.get_by_role("radio", name="Anchor").check()
    expect(phone.locator(".previewed img")).to_have_attribute("src", re.compile("anchor"))
    assert not serious(phone)
    tap(phone, "Save")
    expect(face).to_have_attribute("src", re.compile("device/arms/anchor"))
    tap(phone, "Change Ennio's portrait or emblem")
    choose_file(phone, b"not a picture")
    expect(phone.locator("#dialog")).to_contain_text("That isn't a picture in JPEG")
    choose_file(phone, picture_file())
    expect(face).to_have_attribute("src", re.compile("pictures/picture"))
    expect_drawn(face)
    expect(phone.locator("#dialog")).to_be_hidden()


def test_a_dropped_handout_opens_for_one_player_and_stays_in_their_journal(room):
    gm = room.table()
    ana, ben = (room.sit(room.hero(gm, *who)) for who in (("Ana", "ennio"), ("Ben", "azucena")))
    laptop, screen = room.sit(gm, LAPTOP), television(room, gm)
    send_file_by(laptop, "drop", picture_file((900, 1200)))
    expect(laptop.locator("#viewer")).to_contain_text("Only you have it.")
    tap(laptop, "Show it…")
    laptop.get_by_role("radio", name="Only some").check()
    laptop.get_by_role("checkbox", name="Ana").check()
    laptop.get_by_label("Title").fill("The letter")
    laptop.get_by_label("Description").fill("Come to the crypt at two.")
    tap(laptop, "Show it to Ana")
    letter = ana.get_by_role("img", name="Come to the crypt at two.")
    expect_drawn(letter)
    room.shot(ana, "handout")
    assert not serious(ana)

    width, touch = letter.bounding_box()["width"], ana.context.new_cdp_session(ana)
    for kind, apart in (
        ("touchStart", 30),
        ("touchMove", 45),
        ("touchMove", 60),
        ("touchMove", 90),
    ):
        points = [{"x": 180 + side * apart, "y": 300, "id": side + 1} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    ana.wait_for_function(f"() => document.querySelector('.canvas').offsetWidth > {2.9 * width}")

    tap(ana, "Close the picture")
    ana.reload()
    ana.wait_for_selector("body[data-revision]")
    tap(ana, "Journal")
    expect(ana.locator("#viewer")).to_be_hidden()
    tap(ana.locator("#journal"), "The letter")
    expect_drawn(letter)
    for other in (ben, screen):
        assert "The letter" not in other.content() and other.locator("#viewer").is_hidden()


def test_a_pasted_map_is_pointed_at_and_marked(room):
    gm = room.table()
    phone, laptop = room.sit(room.hero(gm, "Ana", "ennio")), room.sit(gm, LAPTOP)
    screen = television(room, gm)
    send_file_by(laptop, "paste", picture_file((1600, 1000)))
    tap(laptop, "Show it…")
    laptop.get_by_role("switch", name="It is a map").check()
    tap(laptop, "Show it to everyone")
    expect_drawn(screen.locator("#viewer img"))
    expect_drawn(phone.locator("#viewer img"))
    size = phone.locator(".canvas").bounding_box()
    phone.locator(".canvas").tap(position={"x": size["width"] / 4, "y": size["height"] / 2})
    expect(screen.locator(".pointer")).to_have_attribute("x", re.compile(r"^2[45]\."))
    expect(screen.locator(".pointer")).to_contain_text("Ana")
    tap(laptop, "Place a marker")
    laptop.locator(".canvas").click()
    laptop.get_by_label("Name", exact=True).fill("The well")
    tap(laptop, "Place it")
    expect(phone.locator(".marker")).to_contain_text("The well")
    room.shot(laptop, "map")
    assert not serious(laptop)
    tap(laptop, "Put it away")
    expect(screen.locator("#viewer")).to_be_hidden()


def test_a_picture_becomes_the_backdrop_in_one_step(room):
    gm = room.table()
    phone, laptop = room.sit(room.hero(gm, "Ana", "ennio")), room.sit(gm, LAPTOP)
    tap(laptop, "Set the stage")
    choose_file(laptop, picture_file((2560, 1440)))
    backdrop = phone.locator(".backdrop")
    expect(backdrop).to_have_js_property(
        "currentSrc", f"{room.origin}{gm.path}/pictures/picture-3?size=480"
    )
    expect_drawn(backdrop)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_log_tells_the_story_and_a_blow_is_felt_unless_motion_is_reduced(room, motion):
    gm = room.table()
    room.hero(gm, "Ana", "ennio")
    for name in ("Ben", "Cy", "Di"):
        gm.seat(name)
    laptop = room.sit(gm, LAPTOP)
    laptop.emulate_media(reduced_motion=motion)
    log = laptop.locator("#log")
    expect(log.get_by_text("Cy")).to_be_hidden()
    tap(laptop, "3 lines of bookkeeping")
    expect(log.get_by_text("Cy")).to_be_visible()
    laptop.get_by_label("As", exact=True).select_option("Ennio")
    laptop.get_by_label("Say something").fill("Hold!")
    tap(laptop, "Send")
    expect(log.locator(".speech")).to_have_text("Ennio: “Hold!”")
    expect_drawn(log.locator(".speech .face"))
    gm.play("wound", on="ennio", wounds=20)
    expect_drawn(log.locator(".moment .face"))
    assert laptop.locator("body").get_attribute("data-felt") == (
        None if motion == "reduce" else "blow"
    )


def test_back_a_prompt_or_putting_it_away_closes_a_picture(room):
    gm = room.table()
    phone = room.sit(room.hero(gm, "Ana", "ennio"))
    gm.http.post(f"{gm.path}/pictures", content=picture_file())
    for close in (phone.go_back, lambda: gm.play("put-picture-away"), lambda: gm.play("risk")):
        gm.play("show-picture")
        expect_drawn(phone.locator("#viewer img"))
        close()
        expect(phone.locator("#viewer")).to_be_hidden()
    expect(phone.locator(".prompt .main")).to_be_in_viewport()


def test_a_phone_shows_what_a_character_says_without_opening_the_log(room):
    gm = room.table()
    phone = room.sit(room.hero(gm, "Ana", "ennio"))
    gm.play("say", text="/as Inés You are late.")
    expect(phone.locator("#toast")).to_contain_text("Inés: “You are late.”")
