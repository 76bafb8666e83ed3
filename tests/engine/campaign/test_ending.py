"""Ending a game session: the awards, the recap, and "Previously"."""

import re

import pytest

from quarterdeck.autopilot.pilot import make_next_move
from quarterdeck.engine.campaign.recap import short_story
from quarterdeck.engine.core.log import LogEntry
from tests.engine.campaign.prep import VILLAINS, Prep

ENDS = {
    "7sea2": ("next-session", ""),
    "7sea1": ("end-session", ""),
    "zenith": ("call-rest", ".end"),
    "cutlass": ("end-session", ""),
}


def end(party, **args):
    move, on = ENDS[party.runner.game.id]
    party.play("gm", move, on=on, **args)


@pytest.fixture(params=ENDS)
def party(request):
    party = Prep(request.param, "ana")
    party.pick("ana")
    text = "Tom begs you to find his daughter. It is raining."
    party.do(
        party.card("The Eel", party.person("Inés", line="She has a lamp."), text=text), "play-card"
    )
    party.play("gm", "say", text="/w ana The secret.")
    party.play("ana", "roll", expr="2d6")
    party.do(party.card("A wrong turning"), "play-card")
    party.play("gm", "undo")
    party.do(party.card("The vault"), "play-card")
    return party


def test_the_draft_tells_only_the_public_story_and_opens_the_next_session(party):
    end(party)
    story = "The Eel. Tom begs you to find his daughter. The party met Inés.\n\nThe vault."
    stage = party.view("ana")["state"]["scenery"]["stage"]
    assert (stage["title"], stage["text"]) == ("Previously", story)
    (page,) = party.view("ana")["notes"]
    assert (page["title"], page["folder"], page["text"]) == (
        "Game session 1",
        "Game sessions",
        story,
    )


def test_ending_again_after_an_undo_rewrites_the_same_page(party):
    end(party, recap="First try.")
    party.play("gm", "undo")
    assert party.state.scenery.stage.title == "The vault"
    end(party, recap="We fled.", previously=False)
    assert party.state.scenery.stage.title == "The vault"
    assert [(e["text"], e["version"]) for e in party.view("ana")["notes"]] == [("We fled.", 1)]


def test_the_next_session_begins_after_the_awards_and_its_first_roll_ends_the_recap(party):
    end(party)
    while party.state.procedures:
        party.play("ana", "close-session")
    assert party.log()[-1] == "Game session 2 begins."
    party.play("ana", "roll", expr="2d6")
    assert party.state.scenery.stage.title == "Previously"
    calls = {"7sea2": "risk", "7sea1": "call-for-roll"}
    party.play("gm", calls.get(party.runner.game.id, "call-for-test"))
    assert (party.state.scenery.stage.title, party.state.scenery.stage.text) == ("The vault", "")


def test_a_recap_counts_foes_who_are_alike_and_fits_a_description_into_its_sentence():
    party = Prep("zenith", "ana")
    party.pick("ana")
    party.do(party.person("The Eel"), "enter-stage")
    party.do(party.person("A hooded priest", kind="own", number=3), "enter-stage")
    party.do(party.person("Agent 9", kind="own"), "enter-stage")
    party.play("gm", "fight")
    for id in party.world.opponents:
        party.play("gm", "edit", on=id, stamina=0)
    end(party)
    text = party.state.scenery.stage.text
    assert text.startswith("The party met The Eel, a hooded priest and Agent 9. ")
    assert text.endswith(" against a hooded priest ×3 and Agent 9.")


def test_each_game_gives_its_own_awards():
    second = Prep("7sea2", "ana")
    second.play("ana", "pick", hero="ennio")
    end(second, extra=["ennio"])
    assert second.world.heroes["ennio"].hero_points == 2

    first = Prep("7sea1", "ana")
    first.pick("ana")
    (hero,) = first.world.heroes.values()
    end(first)
    assert first.world.heroes[hero.id] == hero
    end(first, adventure=True, xp=4)
    # Two unspent Drama Dice are worth one more point.
    assert first.world.heroes[hero.id].sheet.xp == hero.sheet.xp + 4 + hero.drama // 2

    cutlass = Prep("cutlass", "ana")
    cutlass.pick("ana")
    (character,) = cutlass.world.party.values()
    end(cutlass, promoted=[character.id])
    assert cutlass.world.party[character.id].standing == character.standing + 1


@pytest.mark.parametrize("game", VILLAINS)
def test_a_fight_is_told_in_a_sentence_and_hidden_numbers_stay_out_of_the_log(game):
    (numbers, fight), party = VILLAINS[game], Prep(game, "ana")
    party.pick("gm")
    party.do(party.person("Zyta", **numbers), "enter-stage")
    party.play("gm", fight)
    party.play(
        "gm",
        "autopilot",
        duties=["opposition", "prompts"],
        heroes=[e["id"] for e in party.field("gm", "autopilot", "heroes")["options"]],
    )
    while party.state.procedures:
        assert make_next_move(party.runner)
    lines = [each.text for each in party.runner.whole_log(party.seat("ana")) if each.who == "Zyta"]
    assert lines and not any(re.search(r"(Strength|Stamina|Finesse|Brawn) \d", e) for e in lines)
    end(party)
    told = r"The party met Zyta\. The party (won|lost) the [A-Za-z ]+ against Zyta\."
    assert re.fullmatch(told, party.state.scenery.stage.text)


def test_a_long_night_drops_its_descriptions_and_then_its_first_scenes():
    entries = []
    for n in range(10, 30):
        entries.append(LogEntry(0, n, 0, "play", f"Scene {n}", upshot=f"Scene {n}", begins="scene"))
        entries.append(LogEntry(0, n, 0, "play", "A long description of the place."))
        entries.append(LogEntry(0, n, 0, "roll", "Ennio rolls 4 dice.", story="We won."))
    assert short_story(entries, 400).split("\n\n") == [f"Scene {n}. We won." for n in range(10, 30)]
    assert short_story(entries, 36) == "Scene 28. We won.\n\nScene 29. We won."
