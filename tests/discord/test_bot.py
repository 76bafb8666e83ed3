"""The real discord.py client and a real server, against the stand-in."""

import os
import re
import sqlite3
import sys
import threading
from contextlib import closing

import pytest

from quarterdeck.store.database import FILE
from tests import forking
from tests.discord.channel import LAUNCH, Channel, controls, is_private, read, start_bot
from tests.discord.stand_in import OWNER, StandIn
from tests.pictures import opened, picture_file
from tests.server import KEY, Caller, eventually

NASTY = "@everyone <@1> **b** ||s|| [a](https://x.y) `c`"


@pytest.fixture
def discord():
    with closing(StandIn()) as discord:
        yield discord
        assert not discord.faults


@pytest.fixture
def bot(discord, tmp_path):
    server = start_bot(discord, tmp_path, "--url", "https://example.org/games")
    yield server
    server.kill()


@pytest.fixture
def channel(bot, discord):
    return Channel(discord)


def main_button(card):
    return next(each["label"] for each in controls(card) if each.get("style") == 1)


def bound(bot, channel):
    """A table's GM, as a caller of the API and in Discord, and Ana, who plays Azucena there."""
    api, gm = Caller(bot.url, KEY).create(), channel.person("Gil", manager=True)
    assert is_private(gm.command("table bind", link=f"{bot.url}/enter#{api.token}"))
    ana = channel.person("Ana")
    ana.press(ana.press(channel.showing("Friday crew"), "Take a seat"), "Azucena")
    return api, gm, ana


def test_dice_odds_and_content_need_no_table(bot, channel):
    assert re.search(r"oauth2/authorize\?client_id=100&scope=bot\+applications", bot.said)
    ana = channel.person("Ana")
    rolled = ana.command("roll", dice="2d1+3")
    assert (read(rolled), is_private(rolled)) == ("Ana rolls 2d1+3 [1 1] = 5", False)
    assert is_private(ana.command("roll", dice="d6", secret=True))
    assert is_private(ana.command("roll", dice="2d"))
    assert read(ana.command("raises", faces="10 7 5 5 2 2")).startswith("3 Raises")
    assert "58% for 7 or more" in read(ana.command("odds", dice="2d6", at_least=7))
    assert "zenith/monsters" in ana.complete("lookup", what="monst")
    assert list(ana.complete("lookup", what="zenith/monsters", name="obs")) == ["Observer"]
    assert "Stamina: 26" in read(ana.command("lookup", what="zenith/monsters", name="Observer"))
    luc = channel.person("Luc", locale="fr")
    found = read(luc.command("lookup", what="zenith/monsters", name="Observer"))
    assert "Attaques\N{NO-BREAK SPACE}:" in found and "Stamina" not in found
    roll = next(each for each in channel.discord.commands if each["name"] == "roll")
    assert roll["options"][2]["description_localizations"]["es-419"].startswith("Solo el DJ")
    assert roll["description_localizations"].keys() == {"es-ES", "es-419", "fr", "pt-BR"}
    assert not roll.get("name_localizations")
    assert "zenith/npc" in ana.complete("generate", what="")
    assert "Quirk" in read(ana.command("generate", what="zenith/npc"))
    assert "no game “never-offered”" in read(ana.command("generate", what="never-offered"))
    assert "This channel has no table" in read(ana.command("act"))
    ana.command("roll", dice="1000d10000")
    eventually(lambda: read(ana.latest["shown"][-1])[-9:].partition("= ")[2])


def test_a_risk_with_one_player_in_discord_and_one_on_the_api(bot, channel):
    api, gm, ana = bound(bot, channel)
    ben = api.seat("Ben")
    ben.play("pick", hero="ennio")
    form = gm.choose(gm.command("act"), "Risk")
    gm.press(gm.choose(form, "Wounds it costs: 1"), main_button(form))
    status = channel.showing("Waiting for Azucena (Ana) and Ennio (Ben)")
    assert "Raise" in read(ana.press(status, "Act"))
    assert ana.complete("act", what="finesse athl") == {"finesse Athletics 2": "finesse athletics"}
    ana.command("act", what="finesse athletics")
    channel.showing("Finesse 4, Athletics 2")
    ben.play("approach", skill="Athletics", trait="Brawn", dice=[10, 10, 10, 5, 5, 2])
    while awaited := api.view()["awaited"]:
        prompts = [each for each in ben.view()["offers"] if each["place"] == "prompt"]
        if prompts:
            ben.send(prompts[0]["id"])
        else:
            person = gm if awaited[0] == "gm" else ana
            card = person.command("act")
            person.press(card, main_button(card))
    channel.showing("Ennio makes it")
    eventually(lambda: not any("Waiting for" in read(each) for each in channel.public))
    posted = "\n".join(map(read, channel.public))
    assert all(posted.count(line["text"]) == 1 for line in ben.view()["log"])
    assert "Finesse 4 · Wits 3" in read(ana.command("sheet"))


def options(card):
    return [[option["label"] for option in e["options"]] for e in controls(card) if "options" in e]


def test_the_gm_prepares_plays_and_ends_a_night_through_a_short_menu(bot, channel):
    api, gm, ana = bound(bot, channel)
    menu = gm.command("act")
    at_hand, topics = options(menu)
    assert len(at_hand) <= 15 and {"Start something", "Characters", "Prepare"} <= {*topics}
    form = gm.choose(gm.choose(menu, "Prepare"), "Write a scene card")
    form = gm.type(gm.type(form, "Title", "The quay"), "New people", "Inés")
    card = gm.press(gm.type(form, "Secrets", "[[Inés]] is a spy."), "Save")
    form = gm.type(gm.choose(card, "Add a ready action"), "Its button", "Slip away")
    form = gm.choose(gm.press(form, "Save"), "Add a handout")
    card = gm.press(gm.type(form, "Text", "Your brother lives."), "Add it")
    form = gm.choose(card, "on the stage")
    gm.press(form, main_button(form))
    menu = gm.command("act")
    assert "Inés is a spy." in read(menu) and options(menu)[0][0] == "Slip away"
    assert "spy" not in read(ana.command("act"))
    assert list(ana.complete("journal", name="")) == ["Inés"]
    assert "Nothing in your journal" in read(ana.command("journal", name="brother"))
    form = gm.choose(gm.choose(gm.choose(menu, "The quay"), "A letter"), "to everyone")
    gm.press(form, main_button(form))
    assert "Your brother lives." in read(ana.command("journal", name="letter"))
    for _ in range(3):
        api.play("wound", on="azucena")
    assert len(options(gm.choose(gm.command("act"), "Correct a line"))[0]) == 3
    assert "The quay" in read(gm.command("act", what="end the game session"))
    assert "spy" not in str(channel.public)


def test_real_dice_and_undo(bot, channel):
    _, gm, ana = bound(bot, channel)
    form = ana.choose(ana.choose(ana.command("act", what="roll for"), "Ride"), "Brawn")
    keypad = ana.type(ana.press(form, "I rolled my own dice"), "Your dice", "10 6 4 2")
    assert "2 Raises" in read(ana.press(keypad, "Use these dice"))
    assert "only if it is yours" in read(ana.command("undo"))
    asked = gm.command("undo")
    gm.press(gm.command("act", what="give azucena a hero point"), "Give")
    asked = gm.press(asked, "Take back")
    assert "The table has changed" in read(asked)
    gm.press(asked, "Take back")
    channel.showing("takes back: Azucena gains a Hero Point")


def test_secrets_stay_private_and_text_stays_text(bot, channel):
    api, gm, ana = bound(bot, channel)
    rolled = ana.command("roll", dice="1d1+76 # hush", secret=True)
    assert is_private(rolled) and "hush" in read(rolled)
    assert "hush" in read(gm.choose(gm.command("act", what="set a risk"), "costs: 1"))
    assert "hush" not in read(gm.command("act"))
    api.play("add-villain", name="Zyta", hidden=True)
    assert "Zyta" not in str(ana.complete("sheet", name="")) + read(ana.command("act"))
    ana.command("say", text=f"{NASTY}\n# big\n> quote" + "🦜" * 1_900)
    raw = channel.showing(NASTY)["content"]
    assert not re.search(r"@everyone|(?<!\\)[<|`\[]|\*\*b|https:/|^[#>]", raw, re.MULTILINE)
    eventually(lambda: "".join(map(read, channel.public)).count("🦜") == 1_900)
    assert not re.search("hush|Zyta", str(channel.public))
    link = ana.command("link")
    token = re.search(r"<https://example.org/games/enter#(.+)>", link["content"])[1]
    assert is_private(link) and Caller(bot.url, token, api.table).view()["seat"] != "gm"


def test_a_press_by_the_wrong_person_twice_or_too_late_says_why_even_after_a_restart(bot, channel):
    api, gm, ana = bound(bot, channel)
    api.play("risk")
    status = channel.showing("Waiting for Azucena")
    first, second = ana.press(status, "Act"), ana.choose(ana.press(status, "Act"), "Ride")
    bot.kill()
    channel.discord.socket = None
    bot.start()
    eventually(lambda: channel.discord.socket)
    assert "someone else's" in read(gm.press(first, "Roll"))
    assert "no seat" in read(channel.person("Eve").press(status, "Act"))
    assert "Ride 1" in read(ana.press(second, "Roll"))
    revision = api.view()["revision"]
    assert "made already" in read(ana.press(second, "Roll"))
    assert "moved on" in read(ana.press(first, "Roll"))
    assert api.view()["revision"] == revision
    api.play("end")
    channel.showing("The GM ends")
    assert sum(read(each).count("Ana plays") for each in channel.public) == 1
    channel.discord.messages[status["id"]] = status
    assert "That is over now" in read(ana.press(status, "Act"))


def test_slow_work_is_deferred_in_time_and_stays_private(bot, channel, tmp_path):
    _, gm, ana = bound(bot, channel)
    ana.command("roll", dice="1d1 # hush", secret=True)
    with closing(sqlite3.connect(tmp_path / FILE, check_same_thread=False)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        threading.Timer(3.2, lock.rollback).start()
        rolled = gm.command("roll", dice="1d6")
    assert (gm.latest["response"], is_private(rolled), "hush" in read(rolled)) == (5, True, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no --workers.")
def test_a_server_with_workers_has_one_bot_which_posts_their_moves(discord, tmp_path):
    bot, channel = start_bot(discord, tmp_path, "--workers", "2"), Channel(discord)
    try:
        gateway = discord.socket
        api, _, _ = bound(bot, channel)
        for words in ("Ahoy", "Avast"):
            api.play("say", text=words)
            channel.showing(words)
        assert sum(read(each).count("Ahoy") for each in channel.public) == 1
        assert discord.socket is gateway
    finally:
        bot.kill()


def test_turning_public_bot_off_or_on_needs_no_restart(discord, tmp_path):
    discord.public_bot = True
    bot = start_bot(discord, tmp_path)
    try:
        eve = (channel := Channel(discord)).person("Eve")
        assert "Install Link to None" in read(eve.command("table new", game="zenith"))
        discord.public_bot = False
        eve.command("table new", game="zenith", name="Odd jobs")
        channel.showing("Odd jobs: Brave Zenith")
        discord.public_bot = True
        stranger = Channel(discord).person("Mallory")
        assert "Only this bot's owner" in read(stranger.command("table new", game="zenith"))
    finally:
        bot.kill()


def test_who_may_make_bind_and_unbind_a_table(discord, tmp_path):
    discord.public_bot = True
    bot, channel = start_bot(discord, tmp_path), Channel(discord)
    try:
        owner, eve = channel.person("Olga", id=OWNER), channel.person("Eve")
        assert "Only this bot's owner" in read(eve.command("table new", game="zenith"))
        player = Caller(bot.url, KEY).create().seat("Eve")
        assert "a player's link" in read(eve.command("table bind", link=player.token))
        owner.command("table new", game="zenith", name="Odd jobs")
        channel.showing("Odd jobs: Brave Zenith")
        assert "another table" in read(eve.command("join", link=player.token))
        eve.command("join")
        assert "Who can join" in read(eve.command("link"))
        assert "Only the GM" in read(eve.command("table unbind"))
        eve.press(eve.command("act"), "Make my own")
        channel.showing("Waiting for")
        assert "no table now" in read(owner.command("table unbind"))
        eventually(lambda: "Waiting for" not in str(channel.public))
    finally:
        bot.kill()


WITHOUT_THE_EXTRA = "import sys, quarterdeck.cli as c; sys.modules['discord'] = None; c.main()"


@pytest.mark.parametrize(
    ("command", "token", "advice"),
    [
        (LAUNCH, "", "Put your bot's token in QUARTERDECK_DISCORD_TOKEN"),
        (LAUNCH, "wrong", "Discord refused that token"),
        ((sys.executable, "-c", WITHOUT_THE_EXTRA), "any", 'pip install ".[discord]"'),
    ],
)
def test_starting_without_what_it_needs_says_what_to_do(discord, tmp_path, command, token, advice):
    environment = {**os.environ, "STAND_IN": str(discord.port), "QUARTERDECK_DISCORD_TOKEN": token}
    arguments = [*command, "discord", "--port", "0", "--data", tmp_path, "--no-browser"]
    done = forking.run(arguments, timeout=60, env=environment)
    assert (done.returncode, advice in done.stderr, "Traceback" in done.stderr) == (2, True, False)


def test_whispers_and_blind_rolls_stay_out_of_the_channel(bot, channel):
    api, gm, ana = bound(bot, channel)
    assert list(ana.complete("whisper", text="x", to="")) == ["the GM"]
    sent = ana.command("whisper", to="the GM", text="marzipan")
    assert is_private(sent) and "Ana whispers to the GM: marzipan" in read(sent)
    assert "no command “/s”" in read(ana.command("say", text="/s nougat"))
    ana.command("say", text="/w gm toffee")
    assert "777" not in read(ana.command("roll", dice="1d1+776", blind=True))
    heard = read(gm.command("say", text="/w Azucena fudge"))
    assert all(words in heard for words in ("marzipan", "toffee", "777"))
    assert "fudge" in read(ana.command("act"))
    api.play("say", text="/me waves")
    channel.showing("* GM waves")
    assert not re.search("marzipan|nougat|toffee|fudge|776", " ".join(map(read, channel.public)))


def test_discord_is_a_device_and_a_removed_player_cannot_join_again_unasked(bot, channel):
    api, _, ana = bound(bot, channel)
    page = f"/t/{api.table}"
    assert "Discord, as Ana" in api.http.get(f"{page}/keys").text
    api.http.post(f"{page}/remove-seat", json={"seat": "seat-1"}).raise_for_status()
    for command in ("act", "join"):
        assert "The GM has removed you" in read(ana.command(command))
    barred = re.search(r"id&#34;: &#34;(\w+)", api.http.get(f"{page}/keys").text)[1]
    api.http.post(f"{page}/let-back", json={"id": barred}).raise_for_status()
    ana.command("join")
    assert [seat["name"] for seat in api.view()["seats"]] == ["GM", "Ana"]


def test_a_picture_reaches_the_channel_or_one_player_as_an_attachment(bot, discord, channel):
    api, _, ana = bound(bot, channel)

    def attached(messages):
        files = (file for each in messages for file in discord.files.get(each["id"], ()))
        return [(opened(each["data"]).size, each.get("description")) for each in files]

    letter, chart = api.upload(picture_file((80, 40))), api.upload(picture_file((90, 30)))
    seat = next(each["seat"] for each in api.view()["seats"] if each["name"] == "Ana")
    api.play("show-picture", picture=letter, to="some", seats=[seat])
    api.play("show-picture", picture=chart, description="The coast")
    assert eventually(lambda: attached(channel.public)) == [((90, 30), "The coast")]
    ana.command("act")
    assert eventually(lambda: attached(ana.latest["shown"])) == [((80, 40), None)]
    assert all(map(is_private, ana.latest["shown"])) and len(attached(channel.public)) == 1


def test_a_table_speaks_its_own_language_and_a_channel_without_one_the_users(bot, channel):
    gm = channel.person("Gil", manager=True, id=OWNER, locale="fr")
    ana = channel.person("Ana", locale="es-419")
    assert "Este canal no tiene mesa." in read(ana.command("act"))
    assert "Vous êtes le MJ." in read(gm.command("table new", game="7sea2"))
    welcome = channel.showing("Soirée jeu")
    assert [each["label"] for each in controls(welcome)] == ["Prendre place", "Agir"]
    assert "pas de place à cette table." in read(ana.command("act"))
    menu = gm.command("act")
    assert "Rien ne vous attend." in read(menu)
    assert "Préparer" in options(menu)[1]
    assert list(gm.complete("act", what="LANGUE")) == ["Changer la langue de la table…"]
    form = gm.choose(gm.command("act", what="langue"), "Português")
    done = gm.press(form, main_button(form))
    assert "Português (Brasil)" in read(done)
    assert "Você não tem lugar nesta mesa." in read(ana.command("act"))


def test_a_new_table_can_have_another_language_than_its_gm(bot, channel):
    gm = channel.person("Gil", manager=True, id=OWNER)
    assert "“xx”" in read(gm.command("table new", game="7sea2", language="xx"))
    assert "Eres el DJ." in read(gm.command("table new", game="7sea2", language="es"))
