"""Consequences and Opportunities that are settled when a Sequence's Raises fall far enough."""

from tests.games.seventh_sea_2.party import Crew


def test_a_consequence_befalls_those_who_have_not_overcome_it_in_time(core):
    terms = {"consequences": "The keg explodes", "consequences_limit_1": 3}
    core.opens({"ennio": 3, "aleksy": 2}, move="dramatic", **terms)
    core.play("ennio", "beat", use="overcome:ennio:0")
    assert core.log()[-1] == "Time runs out for “The keg explodes”. It befalls Aleksy."
    assert not [use for use in core.beats(core.awaited[0]) if use.startswith("overcome")]
    for _ in range(2):
        core.play(core.awaited[0], "stand-down")
    events = {each.name: each.events for each in core.world.outcome.results}
    assert events == {"Ennio": (), "Aleksy": ("suffers “The keg explodes”",)}


def test_an_opportunity_is_gone_below_its_limit_and_stays_gone(core):
    core.opens({"ennio": 3}, opportunities="The key", opportunities_limit_1=2)
    core.play("ennio", "beat", use="detail")
    assert "seize:0" in core.beats("ennio")
    core.play("ennio", "beat", use="detail")
    assert "seize:0" not in core.beats("ennio")
    core.play("ennio", "stand-down")
    core.rolls("ennio", 2)
    assert "seize:0" not in core.beats("ennio")


def test_a_timed_consequence_happens_once_and_the_other_stakes_come_each_round(core):
    terms = {"consequences": "The keg explodes\nSmoke", "consequences_limit_1": 2}
    core.opens({"ennio": 2}, wounds=1, wounds_limit=2, **terms)
    core.play("ennio", "stand-down")
    assert core.hand("ennio").stakes == (
        "It takes 2 Raises to avoid 1 Wound (until 2 Raises) and “Smoke”."
    )


def test_wounds_with_a_limit_land_then_and_only_once(core):
    core.opens({"ennio": 4}, move="dramatic", wounds=3, wounds_limit=4)
    core.play("ennio", "beat", use="avoid", raises=1)
    assert (core.harm("ennio"), "avoid" in core.beats("ennio")) == ((0, 2), False)
    core.play("ennio", "stand-down")
    assert core.harm("ennio") == (0, 2)


def test_the_quickstart_has_no_time_limits():
    assert not Crew().field("gm", "action", "wounds_limit", wounds=2)
