"""The GM's Stories, whose end rewards every Hero."""

import json


def test_each_player_chooses_their_own_reward(core):
    core.play("gm", "gm-story", title="The siege", steps="Get in\nGet out", secret=False)
    assert core.field("gm", "next-session", "steps")["options"][0]["label"] == "The siege: Get in"
    core.play("gm", "next-session", steps=[core.world.gm_stories[0].id])
    assert "story-reward" not in core.moves_for("ennio")
    core.play("gm", "gm-story-step")
    core.play("ennio", "story-reward", gain="skill", which="Warfare", rank=2)
    core.play("aleksy", "story-reward", gain="reputation", known_as="Dogged")
    assert core.hero("ennio").sheet.skills["Warfare"] == 2
    assert core.hero("aleksy").sheet.reputation["Dogged"] == 1
    assert [("story-reward" in core.moves_for(id)) for id in ("ennio", "roberto")] == [False, True]
    assert "gm-story-step" not in core.moves_for("gm")


def test_a_secret_story_gives_away_only_its_length(core):
    core.play("gm", "gm-story", title="The Cardinal's plot", steps="The Cardinal lies\nHe falls")
    for _ in range(2):
        core.play("gm", "gm-story-step")
        assert "Cardinal" not in json.dumps([core.view("ennio"), core.log("ennio")])
    assert "This Story has 2 steps." in core.preview("ennio", "story-reward")["summary"]
