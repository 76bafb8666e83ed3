"""Villains and monsters with Advantages, Qualities, powers and sections, all of them invented."""

import json
from importlib.resources import files

import pytest

from quarterdeck.engine.campaign.offstage import fresh_characters
from quarterdeck.sdk import CastMember
from tests.games.seventh_sea_2.duelists.fights import Fight


class Lair(Fight):
    def beast(self, does, cost=1):
        id = self.villain("Beast", 6, monster=True)
        self.play(id, "add-advantage", kind="quality", name="Gristle", does=does, cost=cost)
        return id

    def seen(self):
        return json.dumps([self.view("ennio"), self.log("ennio")])


@pytest.fixture
def lair():
    return Lair()


def test_players_learn_of_an_entry_only_when_it_is_used_or_shown(lair):
    beast = lair.beast("story")
    lair.play(beast, "add-power", name="Howl", costs=["points", "counter"], counter="Rage", gains=1)
    lair.play(beast, "power-counters", counter_0=2)
    lair.play("gm", "villain-section", title="Weakness", text="Rowan wood")
    assert not any(word in lair.seen() for word in ("Gristle", "Howl", "Rage", "Weakness", "Rowan"))
    lair.play(beast, "ability")
    lair.play(beast, "power")
    public = lair.runner.view(lair.seat("ennio")).world.villains[beast]
    assert (public.entry_names, public.counters) == (["Gristle", "Howl"], {"Rage": 3})
    assert lair.world.danger == 5 - 2
    assert "Beast uses Gristle, for 1 Danger Point." in lair.log("ennio")
    assert "Rowan" not in lair.seen()
    lair.play("gm", "show-villain", shown=["section:Weakness"])
    assert "Rowan" in lair.seen()


def test_a_monster_regenerates(lair):
    beast = lair.beast("regenerate")
    assert "ability" not in lair.moves_for(beast)
    lair.play("gm", "wound", on=beast, wounds=10)
    lair.play(beast, "ability")
    assert lair.harm(beast) == (1, 0)


@pytest.mark.parametrize(("does", "harm"), [("wound", (0, 1)), ("maul", (1, 0))])
def test_a_monster_hurts_a_hero_for_a_danger_point(lair, does, harm):
    beast = lair.beast(does)
    lair.opens({"ennio": 2, beast: 1})
    lair.play(beast, "ability")
    assert (lair.harm("ennio"), lair.coming("ennio"), lair.world.danger) == (harm, 0, 4)


def test_a_monster_shrugs_off_a_slash(lair):
    beast = lair.beast("shrug-off")
    lair.opens({"ennio": 3, beast: 1})
    lair.makes("ennio", "slash")
    assert lair.coming(beast) == 3
    lair.play(beast, "ability")
    assert lair.coming(beast) == 0


def test_a_monster_terrifies_for_the_scene(lair):
    beast = lair.beast("terrify")
    lair.play(beast, "ability", targets=["ennio"])
    assert [(m.holder, m.amount, m.until) for m in lair.state.modifiers] == [("ennio", -1, "scene")]


def test_a_villain_locks_a_heros_points(lair):
    lair.play(lair.beast("willful"), "ability", target="ennio")
    assert "Willful" in lair.withheld("ennio", "ability")


def test_a_player_waits_for_a_villain_whose_style_is_secret_and_still_gets_a_hint(lair):
    zyta = lair.villain("Zyta", 8)
    lair.play(zyta, "add-advantage", kind="style", name="Heron")
    lair.opens({"ennio": 3, zyta: 2})
    assert lair.runner.view(lair.seat("ennio")).world.villains[zyta].duelist
    assert "Heron" not in lair.seen()
    assert "best replies from Zyta" in lair.preview("ennio", "hint")["summary"]
    lair.makes("ennio", "slash")
    assert lair.awaited == [zyta]


def test_a_packs_monster_and_power_come_whole():
    lair = Lair(packs=[str(files("quarterdeck.games.seventh_sea_2") / "starter.yaml")])
    lair.play("gm", "add-ready-foe", foe="drowned-keeper")
    (keeper,) = lair.world.villains.values()
    entries = ["Made of Brine", "Corpse Light", "Weakness"]
    assert (keeper.role, keeper.fear, keeper.entry_names) == ("Monster", 1, entries)
    view = lair.runner.view("gm")
    member = CastMember(id="ghost", name="Ghost", numbers={"kind": "ready-drowned-keeper"})
    (ghost,) = fresh_characters(view, member)
    assert (ghost.role, ghost.fear, ghost.entry_names) == ("Monster", 1, entries)
    lair.play("ennio", "add-power", source="ready:corpse-light")
    lair.play("ennio", "power")
    assert [(m.holder, m.amount) for m in lair.state.modifiers] == [(keeper.id, -1)]


def test_a_monster_that_is_kept_in_the_cast_keeps_its_entries_and_its_secrets(lair):
    beast = lair.beast("maul")
    keep = next(each for each in lair.offers("gm") if "in the cast" in each["label"])
    lair.play("gm", keep["move"], on=beast)
    (member,) = lair.runner.view("gm").campaign.cast.values()
    (again,) = fresh_characters(lair.runner.view("gm"), member)
    assert (again.role, again.entry_names) == ("Monster", ["Gristle"])
    assert "Gristle" not in lair.seen()


def test_a_villains_luck_rerolls_dice_once(lair):
    beast = lair.beast("luck")
    lair.play("gm", "action", cast=["ennio", beast])
    lair.play(beast, "approach", dice=[10, 1, 1, 1, 1, 1])
    assert "Gristle" not in lair.seen()
    ones = [each["id"] for each in lair.field(beast, "luck", "dice")["options"][:2]]
    lair.table.move("gm", lair.offer(beast, "luck")["id"], {"dice": ones})
    assert (lair.hand(beast).lucky, len(lair.hand(beast).faces), lair.world.danger) == (True, 6, 4)
    assert "luck" not in lair.moves_for(beast)
    assert "Gristle" in lair.seen()


def test_a_villains_joie_de_vivre_lifts_dice_up_to_half_strength(lair):
    beast = lair.beast("joie-de-vivre")
    lair.play("gm", "action", cast=["ennio", beast])
    lair.play(beast, "approach", dice=[1, 2, 3, 3, 4, 4])
    lair.play(beast, "joie-de-vivre")
    assert (lair.hand(beast).raises, lair.world.danger) == (4, 4)


def test_an_uncanny_villain_has_a_raise_a_die_and_then_falls(lair):
    beast = lair.beast("uncanny")
    assert "Beast is Defeated" in json.dumps(lair.field(beast, "ability", "sure"))
    lair.play(beast, "ability", sure="yes")
    lair.play("gm", "action", cast=["ennio", beast])
    lair.play(beast, "approach", dice=[1] * 6)
    assert lair.hand(beast).raises == 6
    lair.rolls("ennio", 0)
    lair.play(beast, "stand-down")
    assert (lair.world.condition(beast), lair.running) == ("Defeated", [])


def test_a_villain_lends_a_lesser_one_a_rank_of_weaponry_once(lair):
    beast, filip = lair.beast("teach"), lair.villain("Filip", 2, duelist=True)
    lair.villain("Untrained", 2, duelist=False)
    lair.play(beast, "ability", target=filip, skill="Weaponry")
    assert "ability" not in lair.moves_for(beast)
    lair.opens({"aleksy": 1, filip: 2})
    lair.makes(filip, "slash")
    assert lair.coming("aleksy") == 1 + 1


def test_an_ally_lends_a_hero_a_rank(lair):
    tutor = lair.villain("Tutor", 6, ally=True)
    lair.learns(tutor, "teach")
    before = lair.pool("ennio", skill="Ride", trait="Wits")["button"]
    lair.play(tutor, "ability", target="ennio", skill="Ride")
    after = lair.pool("ennio", skill="Ride", trait="Wits")["button"]
    assert int(after.split()[1]) == int(before.split()[1]) + 1


@pytest.mark.parametrize("does", ["luck", "joie-de-vivre"])
def test_a_button_on_the_dice_names_its_price_and_logs_it(lair, does):
    beast = lair.beast(does, cost=2)
    assert lair.field(beast, "edit-advantage", "cost")["label"] == "Danger Points to use it"
    assert "Costs 2 Danger Points." in lair.world.villains[beast].advantages[0].villains_rule
    lair.play("gm", "action", cast=["ennio", beast])
    lair.play(beast, "approach", dice=[10, 1, 1, 1, 1, 1])
    assert "Gristle (2 Danger Points)" in lair.offer(beast, does)["label"]
    lair.table.move("gm", lair.offer(beast, does)["id"], {})
    assert "Beast spends 2 Danger Points on Gristle." in lair.log("ennio")


def test_the_gm_can_give_back_a_heros_point_for_joie_de_vivre(lair):
    lair.learns("ennio", "joie-de-vivre")
    lair.play("gm", "action", cast=["ennio", lair.squad(3)])
    lair.play("ennio", "approach", skill="Weaponry", dice=[1] * 9)
    lair.play("ennio", "joie-de-vivre")
    assert lair.hero("ennio").hero_points == 0
    lair.corrects("spends 1 Hero Point", amount=0)
    assert lair.hero("ennio").hero_points == 1
