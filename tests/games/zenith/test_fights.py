"""Initiative, range, attacks, Impairments, spells, and what each monster can do."""

import pytest

from quarterdeck.engine.lookup import look_up
from quarterdeck.games.zenith.repertoire import TWO_WORDS
from tests.games.zenith.band import Band


@pytest.mark.parametrize(("goblins", "party_first"), [(1, True), (2, False), (3, False)])
def test_the_bigger_side_goes_first_and_opponents_on_a_tie(goblins, party_first):
    band = Band("thief", "hunter")
    band.fight("porcini-goblins", goblins)
    assert (band.awaited == list(band.ids.values())) is party_first


def test_a_step_comes_with_an_attack_and_running_covers_two():
    band = Band("thief", "hunter")
    foe = band.fight("mermaids", range=2)
    assert "attack" not in band.moves_for("thief")
    band.play("thief", "run")
    band.play("hunter", "run", way="away")
    assert [band.world.range(id, foe) for id in band.ids.values()] == [0, 3]
    assert list(band.chips(foe, "attack", "target")) == [band.ids["thief"]]


@pytest.mark.parametrize(
    ("edge", "faces", "damage"),
    [("plain", [4], 4), ("effective", [2, 5], 5), ("ineffective", [2, 5], 2)],
)
def test_effective_and_ineffective(edge, faces, damage):
    band = Band("thief", "hunter")
    foe = band.fight("boars")
    band.play("thief", "attack", edge=edge)
    band.rolls(f"{len(faces)}d6", faces)
    assert band[foe].stamina == 16 - damage


def test_a_gun_needs_ammunition_and_is_ineffective_from_afar():
    band = Band("hunter", "thief")
    band.buy("hunter", "Weapons", "pinball-gun")
    band.fight("boars", range=1)
    assert "ammunition" in band.chips("hunter", "attack", "weapon")["Pinball Gun"]
    band.play("gm", "end")
    band.buy("hunter", "Gear", "pinballs")
    band.play("gm", "fight", range="2")
    # The worse of two dice is a 1 on 11 throws of 36.
    assert band.chances("hunter", "attack", step="stay")["1"] == pytest.approx(11 / 36)
    assert band.chances("hunter", "attack", step="closer")["1"] == pytest.approx(1 / 6)


@pytest.mark.parametrize(("edge", "damage"), [("plain", 6), ("effective", 12)])
def test_a_planks_doubles_stun_and_the_helpless_take_6_or_12(edge, damage):
    band = Band("hunter", "thief")
    band.buy("hunter", "Weapons", "plank")
    foe = band.fight("boars")
    band.play("hunter", "attack", weapon="Plank")
    band.rolls("2d6", [2, 2])
    band.play("thief", "attack", edge=edge)
    assert (band[foe].stamina, band.world.fight.round) == (14 - damage, 2)


def test_one_more_and_a_knock_out_and_a_kill():
    band = Band("freelancer")
    first, second = band.fight("mermaids", 2)
    band.our_turn()
    band.play("freelancer", "attack", target=first)
    band.rolls("1d6", [6])
    assert (band[first].knocked_out, band[first].dead) == (True, False)
    band.play("freelancer", "attack", target=first)
    assert (band[first].dead, band.awaited) == (True, [second])


def test_a_two_handed_sword_takes_two_slots_and_hits_three():
    band = Band("hunter")
    band.buy("hunter", "Weapons", "two-handed-sword")
    assert band["hunter"].free_slots(band.world.options) == 1
    foes = band.fight("boars", 4)
    band.our_turn()
    band.play("hunter", "attack", weapon="Two Handed Sword")
    band.rolls("1d6", [5])
    assert [band[id].stamina for id in foes] == [11, 11, 11, 16]


def test_a_shield_takes_a_hit_and_a_dancer_dodges():
    band = Band("dancer", "freelancer", asked=True)
    foes = band.fight("mermaids", 2)
    for foe, shield in zip(foes, ("yes", "no"), strict=True):
        band.play(foe, "attack", target=band.ids["dancer"])
        band.rolls("1d6", [5])
        band.says("freelancer", shield)
    band.says("dancer", "yes")
    assert (band["freelancer"].stamina, band["dancer"].stamina, band["dancer"].stress) == (5, 4, 1)


def test_stress_buys_an_action_out_of_turn():
    band = Band("thief")
    foe = band.fight("boars")
    band.play("thief", "out-of-turn")
    band.play("thief", "attack")
    band.rolls("1d6", [3])
    assert (band["thief"].stress, band.awaited) == (1, [foe])


def test_a_grapple_is_against_the_opponents_cr_and_has_to_be_kept():
    band = Band("freelancer", "thief")
    foe = band.fight("qu")
    band.play("thief", "help", friend=band.ids["freelancer"])
    band.play("freelancer", "stunt", kind="Grapple")
    band.rolls("3d6", [1, 2, 4])
    assert (band[foe].impairments, band.moves_for(foe)[:2]) == (("Grappled",), ["struggle", "pass"])
    band.play(foe, "struggle")
    band.play("freelancer", "test")
    band.rolls("2d6", [1, 3])
    assert band[foe].impairments == ()


def test_hot_tabasco_blinds_until_it_is_healed():
    band = Band("mixologist", "thief")
    band.inflict("thief", "impair", impairment="Blinded")
    assert band.preview("thief", "sheet-roll")["button"].endswith("against 12")
    band.fight("boars")
    assert "ineffective" in band.preview("thief", "attack", edge="effective")["summary"]
    band.play("mixologist", "heal", patient=band.ids["thief"], remedy="Blinded")
    assert (band["thief"].impairments, band["mixologist"].doses) == ((), 3)


def test_the_three_poisons_on_adventurers():
    band = Band("thief", "dancer", "mixologist")
    for who, poison in (("thief", "Deadly"), ("dancer", "Sleeping"), ("mixologist", "Emetic")):
        band.inflict(who, "impair", impairment=f"{poison} poison")
    band.fight("boars")
    assert band.awaited == [band.ids["thief"]]
    band.play("thief", "rouse")
    assert (band["thief"].wounds, band["dancer"].stressed_out(band.world.options)) == (1, True)


def test_where_an_adventurer_would_suffer_an_opponent_loses_2_cr():
    band = Band("thief")
    foe = band.fight("boars")
    band.inflict(foe, "impair", impairment="Blinded")
    band.inflict(foe, "impair", impairment="Deadly poison")
    band.play(foe, "pass")
    assert band[foe].cr == 14 - 2 - 2


def test_a_hunter_is_immune_to_their_own_poison_and_can_lick_it_on():
    band = Band("hunter", "thief")
    band.inflict("hunter", "impair", impairment="Emetic poison")
    band.play("hunter", "lick")
    foe = band.fight("boars")
    band.play("hunter", "attack")
    band.rolls("1d6", [1])
    assert (band["hunter"].impairments, band[foe].impairments) == ((), ("Emetic poison",))


def strikes(monster, faces, **answers):
    band = Band("hunter")
    foe = band.fight(monster)
    band.play(foe, "attack", **answers)
    if faces:
        band.rolls(f"{len(faces)}d6", faces)
    return band, foe


def fails_to_resist(band, skill, cr):
    preview = band.preview("hunter", "test")
    assert (skill in band.offer("hunter", "test")["label"], preview["button"][-2:]) == (
        True,
        str(cr),
    )
    band.play("hunter", "test")
    band.rolls("2d6", [1, 2])


def test_the_bestiary():
    printed = {
        "Mermaids": (6, 10, "1d6+2"),
        "Observer": (26, 14, "1"),
        "Guará": (8, 12, "1d6"),
        "Boars": (16, 14, "1d6+2"),
        "Capymera": (47, 16, "1"),
        "Rubber Dragon": (16, 14, "1"),
        "The Qu": (12, 12, "1d6"),
        "Blue Coral Crab": (30, 14, "1"),
        "Butter Construct": (20, 12, "1"),
        "Porcini Goblins": (6, 10, "2d6+6"),
        "Cinnamon Skeletons": (8, 10, "1d6+2"),
    }
    monsters = look_up("zenith/monsters")
    assert {m["name"]: (m["stamina"], m["cr"], m["number"]) for m in monsters} == printed
    assert {len(m["drops"]) for m in monsters} == {6}


def test_one_tap_puts_an_encounter_on_the_table():
    band = Band("thief")
    assert band.offer("gm", "random-encounter")["fields"] == []
    band.play("gm", "random-encounter")
    band.play("gm", "reveal-encounter")
    assert all(each.mood in each.monster.moods for each in band.world.opponents.values())
    assert 8 <= len(band.meet("porcini-goblins", 0)) <= 18


def test_the_observers_laser_shell_and_spikes():
    band, foe = strikes("observer", [1, 2])
    fails_to_resist(band, "Shivers", 14)
    assert len(band["hunter"].qualities) == 1
    band.play("hunter", "attack")
    band.rolls("1d6", [6])
    assert band[foe].stamina == 26
    band.meet("mermaids")
    band.play(foe, "edit", stamina=0)
    band.our_turn()
    band.play("hunter", "attack", target=foe, edge="effective")
    assert (band[foe].dead, band["hunter"].wounds) == (True, 2)


@pytest.mark.parametrize(("face", "stolen"), [(1, 1), (3, 0), (6, 1)])
def test_a_guara_steals_on_a_1_or_6_and_searching_it_gets_that_back(face, stolen):
    band, foe = strikes("guara", [face])
    assert len(band["hunter"].backpack) == 3 - stolen
    band.play(foe, "edit", stamina=0)
    band.play("hunter", "search")
    assert len(band["hunter"].backpack) == 3 + 1


def test_a_boars_maul_explodes_on_a_6():
    band, _ = strikes("boars", [6])
    assert (band["hunter"].stamina, band["hunter"].wounds) == (0, 2)


def test_the_capymera_bites_and_then_grabs():
    band, foe = strikes("capymera", [1, 1])
    band.play(foe, "attack")
    fails_to_resist(band, "Circus", 16)
    assert band.offer("hunter", "break-free")["place"] == "prompt"


def test_the_rubber_dragons_venom_and_hide():
    band, foe = strikes("rubber-dragon", [], weapon="Venom")
    fails_to_resist(band, "Stomach", 14)
    assert (band["hunter"].impairments, len(band["hunter"].equipment)) == (("Deadly poison",), 2)
    for venom, stamina in ((False, 16), (True, 12)):
        band.our_turn()
        band.play("hunter", "attack", venom=venom)
        band.rolls("1d6", [4])
        assert band[foe].stamina == stamina


def test_a_qu_sticks_swallows_and_digests():
    band, foe = strikes("qu", [1])
    band.play("hunter", "pass")
    band.play(foe, "attack")
    band.play("hunter", "pass")
    assert (band["hunter"].suffers("Swallowed"), band["hunter"].wounds) == (True, 1)


def test_the_crab_has_claws_or_a_hammer():
    assert strikes("blue-coral-crab", [2, 3])[0]["hunter"].stamina == 1
    band, _ = strikes("blue-coral-crab", [], weapon="Claws")
    fails_to_resist(band, "Circus", 14)
    assert band["hunter"].impairments == ("Grappled",)


def test_the_floor_by_a_butter_construct_is_slippery():
    band, _ = strikes("butter-construct", [1])
    band.play("hunter", "pass")
    fails_to_resist(band, "Circus", 12)
    assert band["hunter"].impairments == ("Off balance",)


def test_a_fallen_skeleton_suffocates_and_0_stamina_knocks_out():
    band = Band("hunter")
    first, _ = band.fight("cinnamon-skeletons", 2)
    band.inflict(first, "damage", amount=8)
    fails_to_resist(band, "Stomach", 10)
    band.our_turn()
    band.play("hunter", "pass")
    band.rolls("1d6", 6)
    assert (band["hunter"].knocked_out, band["hunter"].wounds) == (True, 0)


def mage(**numbers):
    """Shivers 2 and Heart 5, with 20 Stamina, on their turn against a Boar."""
    band = Band("magic-user", "thief")
    band.play("magic-user", "skills", Heart=5)
    band.set("magic-user", base_stamina=20)
    band.set("magic-user", **{"stamina": 20} | numbers)
    return band, band.fight("boars")


@pytest.mark.parametrize(
    ("use", "faces", "dice", "spent", "stress"),
    [
        ("Moderate", [1, 2], "1d6", 1, 0),
        ("Powerful", [2, 3], "2d6", 1, 0),
        ("Reckless", [3, 4], "3d6", 1, 1),
        ("Reckless", [2, 3], "3d6", 1 + 2, 1),
        ("Reckless", [1, 3], "", 1 + 3, 2),
    ],
)
def test_the_three_powers_and_their_costs(use, faces, dice, spent, stress):
    band, foe = mage()
    band.play("magic-user", "cast", use=use)
    band.rolls("2d6", faces)
    if dice:
        band.rolls(dice, 5)
    else:
        band.play("magic-user", "wonky", name="Pocket Blunder", keep=True)
    caster = band["magic-user"]
    assert (caster.stamina, caster.stress) == (20 - spent, stress)
    assert (band[foe].stamina, len(caster.spells)) == ((11, 1) if dice else (16, 2))


@pytest.mark.parametrize(
    ("stamina", "foreign", "stress"), [(1, False, 1), (0, False, 1), (0, True, 2)]
)
def test_the_stress_of_casting(stamina, foreign, stress):
    band, _ = mage(stamina=stamina)
    band.play("magic-user", "cast", foreign=foreign)
    band.rolls("2d6", [4, 5])
    assert (band["magic-user"].stress, band["magic-user"].wounds) == (stress, 0)


def test_crush_cows_is_easier_on_one_cow_and_harder_on_several():
    band, _ = mage()
    cows = band.meet("boars")
    ratings = [
        band.preview("magic-user", "cast", use="Hinder", **answers)["button"][-2:]
        for answers in ({}, {"shift": -2}, {"others": cows})
    ]
    assert ratings == ["14", "12", "16"]


def test_out_of_danger_grow_vines_always_works():
    band = Band("magic-user")
    assert band.preview("magic-user", "spells", new="Vines")["against"] == TWO_WORDS
    band.play("magic-user", "spells", new="Grow Vines", new_school="Plant")
    band.play("magic-user", "cast", spell="Grow Vines")
    assert (band.due, band["magic-user"].stamina, band["magic-user"].stress) == ([], 3, 1)


def test_a_taught_caster_pays_stress_and_never_their_last_stamina():
    band = Band("thief")
    band.play("thief", "spells", taught=True, new="Rude Wind")
    band.set("thief", stamina=2)
    band.play("thief", "cast")
    assert (band["thief"].stress, "last Stamina" in band.withheld("thief", "cast")) == (1, True)


def test_a_magic_user_cancels_an_opponents_spell():
    band = Band("magic-user")
    foe = band.fight("observer")
    band.play(foe, "hex")
    band.says("magic-user", "yes")
    assert (band["magic-user"].stress, band.moves_for("magic-user")[0]) == (1, "attack")


@pytest.mark.parametrize(("steps_up", "asked"), [(False, True), (True, False)])
def test_a_shield_covers_only_a_friend_who_is_close_by(steps_up, asked):
    band = Band("freelancer", "thief")
    band.play("freelancer", "preferences", shield="ask")
    goblin = band.fight("porcini-goblins", range=1)
    if steps_up:
        band.play("thief", "attack")
        band.rolls("1d6", [1])
    else:
        band.play("thief", "pass")
    band.play("freelancer", "pass")
    band.play(goblin, "attack", target=band["thief"].id)
    band.rolls("1d6", [4])
    assert ("answer" in band.moves_for("freelancer")) == asked


@pytest.mark.parametrize(
    ("plank_die", "edge", "faces", "stunned"),
    [
        (True, "plain", [2, 3], False),
        (False, "plain", [2], False),
        (False, "effective", [2, 3], False),
        (False, "effective", [2, 2], True),
    ],
)
def test_a_plank_stuns_only_when_two_dice_match(plank_die, edge, faces, stunned):
    band = Band("hunter", "thief", plank_die=plank_die)
    band.buy("hunter", "Weapons", "plank")
    foe = band.fight("boars")
    band.play("hunter", "attack", weapon="Plank", edge=edge)
    band.rolls(f"{len(faces)}d6", faces)
    assert band[foe].suffers("Stunned") is stunned


@pytest.mark.parametrize(("way", "in_range"), [("stay", True), ("away", False)])
def test_an_opponents_spell_reaches_anyone_who_is_not_out_of_combat(way, in_range):
    band = Band("thief", "hunter")
    foe = band.fight("observer", range=2)
    band.play("thief", "pass", step="closer")
    band.play("hunter", "pass", step=way)
    assert (band.ids["hunter"] in band.chips(foe, "hex", "target")) is in_range


def test_a_hunters_poison_needs_a_lick_for_each_attack():
    band = Band("hunter", "thief")
    band.play("hunter", "lick")
    first, second = band.fight("boars"), *band.meet("boars")
    band.play("hunter", "attack", target=first)
    band.rolls("1d6", [1])
    band.play("thief", "pass")
    band.our_turn()
    band.play("hunter", "attack", target=second)
    band.rolls("1d6", [1])
    assert (band[second].stamina, band[second].impairments) == (15, ())


def test_the_only_steps_offered_are_those_that_change_the_range():
    band = Band("thief", "hunter")
    band.fight("boars")
    assert list(band.chips("thief", "pass", "step")) == ["stay", "away"]


def test_one_more_is_settled_before_any_other_action():
    band = Band("freelancer", "thief")
    band.set("freelancer", stamina=1)
    band.fight("boars")
    band.play("freelancer", "attack")
    band.rolls("1d6", [6])
    band.play("freelancer", "out-of-turn")
    assert "heal" not in band.moves_for("freelancer")
    band.play("freelancer", "enough")
    assert "heal" in band.moves_for("freelancer")


def test_claws_close_on_nobody_once_the_crab_is_down():
    band, crab = strikes("blue-coral-crab", [], weapon="Claws")
    band.meet("boars")
    band.inflict(crab, "damage", amount=30)
    band.play("hunter", "test")
    band.rolls("2d6", [1, 2])
    assert (band[crab].down, band["hunter"].impairments) == (True, ())


def test_the_gm_sees_a_random_encounter_first():
    band = Band("thief")
    before = band.table.view("screen")
    for move in ("random-encounter", "drop-encounter", "random-encounter"):
        band.play("gm", move)
        assert band.table.view("screen") | {"revision": 0} == before | {"revision": 0}
    lurking = band.world.lurking
    band.play("gm", "reveal-encounter")
    met = [(each.monster, each.mood) for each in band.world.opponents.values()]
    assert met == [(lurking.monster, lurking.mood)] * lurking.number
    assert lurking.name in band.table.view("screen")["log"][-1]["text"]
