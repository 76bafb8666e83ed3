"""The autopilot uses what is on a sheet by its typed effect, and lists whatever it can't use."""

from dataclasses import replace

import pytest

from quarterdeck.autopilot.pilot import make_next_move
from quarterdeck.engine.mechanics.hints import advice_on
from quarterdeck.engine.runtime.menu import prompts
from quarterdeck.games.seventh_sea_2.characters.advantages import Action, Advantage
from quarterdeck.games.seventh_sea_2.gm.ready_foes import foes_in_packs
from quarterdeck.games.seventh_sea_2.magic.power import Does, Power
from tests.autopilot.watching import left_out, played_out, volunteered
from tests.games.seventh_sea_2.party import HEROES, Crew


def give(crew, who, **entries):
    """Replace a Hero's or a Villain's Advantages or powers with some homebrew."""
    world, snapshot = crew.world, crew.runner.snapshot
    if hero := world.heroes.get(who):
        hero = replace(hero, sheet=replace(hero.sheet, **entries))
        world = replace(world, heroes={**world.heroes, who: hero})
    else:
        villain = replace(world.villains[who], **entries)
        world = replace(world, villains={**world.villains, who: villain})
    crew.runner.snapshot = replace(snapshot, state=replace(snapshot.state, world=world))


def advised(crew):
    return advice_on(prompts(crew.runner.view("gm"))[0]).args


@pytest.mark.parametrize("edition", ["quickstart", "core"])
def test_everything_on_a_ready_sheet_is_used_or_listed(edition):
    crew = Crew(edition=edition)
    for hero in HEROES:
        crew.play(hero, "edit", hero_points=1 if hero == "aleksy" else 4)
    # Ennio is about to fall, and Azucena will have to fight with a Skill that Roberto can teach.
    crew.play("gm", "wound", on="ennio", wounds=4)
    crew.play("ennio", "edit", dramatic_wounds=3)
    give(crew, "azucena", skills={"Sailing": 1})
    crew.villain("Zyta", 9)
    for _ in range(2):
        crew.squad(12)
    moves = [move for move, _ in played_out(crew, 1, ("action.scene.gm", {}))]
    used = {(move.actor, move.advantage.id) for move in moves if hasattr(move, "advantage")}
    assert {"sorte", "gift", "reroll"} <= {move.name for move in moves}
    for hero in HEROES:
        listed = left_out(crew, hero)
        for each in crew.hero(hero).sheet.edges:
            is_automatic = any(not effect.asks for effect in each.effects)
            is_used = (hero, each.id) in used
            assert (is_used or is_automatic) != (each.name in listed), each.name
            assert is_used or not each.action or each.name in listed, each.name
            for effect in (effect for effect in each.effects if effect.asks):
                assert {each.name, f"{each.name} ({effect.asks})"} & set(listed)


def test_the_shipped_foes_have_nothing_to_leave_out(crew):
    foes = foes_in_packs(crew.runner.view("gm"))
    assert foes
    for id in foes:
        crew.play("gm", "add-ready-foe", foe=id)
    for id in (*crew.world.villains, *crew.world.squads):
        assert not (left_out(crew, id) or crew.world.advantages_of(id))


def test_an_advantage_is_used_by_what_it_does_and_not_by_its_name(crew):
    zyta = crew.villain("Zyta", 5)
    crew.play("gm", "wound", on=zyta, wounds=1)
    named = Advantage(id="victorious", name="Victorious", action=Action.STORY, cost=1)
    give(crew, "aleksy", reputation={})
    give(crew, "ennio", advantages=(named,))
    give(crew, "aleksy", advantages=(replace(named, id="x", name="X", action=Action.VICTORIOUS),))
    crew.play("gm", "action", cast=["ennio", "aleksy", zyta])
    assert volunteered(crew, "ennio") is None
    assert volunteered(crew, "aleksy").args == {"target": zyta}
    assert (left_out(crew, "ennio"), left_out(crew, "aleksy")) == (["Victorious"], [])


@pytest.mark.parametrize(
    ("facts", "is_used", "is_listed"),
    [
        ({"effect": Does.WOUNDS, "amount": 3, "raises": 1}, True, False),
        ({"effect": Does.WOUNDS, "amount": 1, "raises": 2}, False, False),
        ({"effect": Does.WOUNDS, "amount": 3, "dramatic_wound": True}, False, False),
        ({"effect": Does.HEAL, "amount": 3, "points": 1}, True, False),
        ({"effect": Does.HEAL_DRAMATIC, "points": 1}, False, False),
        ({"effect": Does.MORE_DICE, "lasts": "scene"}, True, False),
        ({"effect": Does.WOUNDS}, False, True),
        ({"effect": Does.MORE_RAISES, "amount": 3, "raises": 1}, False, True),
        ({"points": 1}, False, True),
    ],
)
def test_a_power_is_used_when_it_does_more_than_it_costs(core, facts, is_used, is_listed):
    give(core, "aleksy", advantages=(), powers=(Power(id="x", name="X", **facts),), reputation={})
    core.play("gm", "wound", on="aleksy", wounds=3)
    zyta = core.villain("Zyta", 5, duelist=False)
    core.opens({"aleksy": 3}, zyta)
    core.rolls(zyta, 1)
    assert (bool(volunteered(core, "aleksy")), left_out(core, "aleksy")) == (
        is_used,
        ["X"] * is_listed,
    )


def test_a_monster_pays_danger_for_its_qualities_and_terrifies_only_once(core):
    beast = core.villain("Beast", 6, duelist=False)
    roar = Advantage(id="roar", name="Roar", kind="quality", action=Action.TERRIFY, cost=1)
    give(core, beast, advantages=(roar,))
    made = played_out(core, 1, ("action.scene.gm", {"cast": ["azucena", beast]}))
    roars = [args for move, args in made if getattr(move, "advantage", None) == roar]
    assert [list(args["targets"]) for args in roars] == [["azucena"]]


def test_a_virtue_with_no_cost_and_no_limit_is_left_for_a_person_to_ration():
    crew = Crew(virtue_once=False)
    crew.opens({"aleksy": 2, "roberto": 1}, crew.squad(6), move="brute-fight")
    assert volunteered(crew, "roberto") is None
    assert "Inspirational" in left_out(crew, "roberto")


def test_it_fells_brutes_from_the_largest_squad(crew):
    large, small = crew.squad(6), crew.squad(4)
    crew.opens({"aleksy": 4}, large, small, move="brute-fight")
    assert advised(crew) == {"raises": {f"wound:{large}": 3, f"wound:{small}": 1}}


def test_it_shields_a_friend_who_would_be_helpless(core):
    core.play("domenica", "edit", dramatic_wounds=3, wounds=4)
    zyta = core.villain("Zyta", 5, duelist=False)
    core.opens({"aleksy": 1, "domenica": 0}, zyta)
    core.rolls(zyta, 1)
    core.play(zyta, "beat", use="wound:domenica")
    assert advised(core) == {"use": "shield:domenica"}


def test_two_villains_face_different_heroes(crew):
    villains = [crew.villain(name, 5) for name in ("Zyta", "Filip")]
    crew.play("gm", "autopilot", duties=["opposition"])
    crew.play("gm", "action", cast=["aleksy", "ennio", *villains])
    while make_next_move(crew.runner):
        pass
    assert {crew.hand(id).against for id in villains} == {"aleksy", "ennio"}


@pytest.mark.parametrize(("kind", "listed"), [("Assassins", []), ("Thieves", ["Thieves"])])
def test_a_squads_ability_is_paid_for_unless_it_is_only_story(core, kind, listed):
    squad = core.squad(5, type=kind)
    core.opens({"aleksy": 2}, squad)
    assert (bool(volunteered(core, "gm")), left_out(core, squad)) == (not listed, listed)


@pytest.mark.parametrize(("raises", "answer"), [(1, {}), (3, {"answer": "yes"})])
def test_guards_take_only_a_heavy_blow(core, raises, answer):
    zyta, guards = core.villain("Zyta", 5, duelist=False), core.squad(5, type="Guards")
    core.opens({"aleksy": 4}, zyta, guards)
    core.rolls(zyta, 1)
    core.play("aleksy", "beat", use=f"wound:{zyta}", raises=raises)
    assert advised(core) == answer


def test_a_hint_gives_what_the_autopilot_would_volunteer(core):
    bolt = Power(id="bolt", name="Bolt", effect=Does.WOUNDS, amount=4, points=1, unstoppable=True)
    give(core, "ennio", powers=(bolt,))
    zyta = core.villain("Zyta", 8)
    core.opens({"ennio": 3}, zyta)
    core.rolls(zyta, 1)
    assert core.preview("ennio", "hint")["button"] == "Use Bolt"
    core.play("ennio", "hint")
    assert (core.harm(zyta), core.hero("ennio").hero_points) == ((0, 4), 0)
