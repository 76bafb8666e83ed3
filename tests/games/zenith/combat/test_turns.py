"""Whose turn it is in a fight, who may join it, and what an attack's form tells the player."""

import pytest

from tests.games.zenith.party import Band


def test_whoever_is_busy_with_one_action_takes_no_other():
    band = Band("thief", "hunter")
    band.fight("boars")
    band.play("thief", "attack")
    band.play("thief", "out-of-turn")
    assert ("attack" in band.moves_for("thief"), "attack" in band.moves_for("hunter")) == (
        False,
        True,
    )
    band.rolls("1d6", [1])
    assert "attack" in band.moves_for("thief")


def test_each_action_has_a_new_offer_so_that_a_stale_tap_does_nothing():
    band, seen = Band("freelancer", "thief"), []
    band.fight("capymera")
    for move, face in (("attack", 6), ("attack", 6), ("enough", 0), ("attack", 1)):
        if "attack" not in band.moves_for("freelancer"):
            band.play("freelancer", "out-of-turn")
        seen.append(band.offer("freelancer", "attack")["id"])
        band.play("freelancer", move)
        if face:
            band.rolls("1d6", [face])
    assert len(set(seen)) == 4


def test_an_action_is_a_piece_of_the_fight_only_on_its_actors_turn():
    band = Band("mixologist", "hunter")
    band.play("gm", "fight", who=[band["hunter"].id, *band.meet("boars")])
    band.our_turn()
    pieces = [band.offer(who, "equip")["piece"] for who in band.ids]
    assert (pieces[0], pieces[1][:6]) == (band["mixologist"].id, "combat")


def test_a_new_round_is_numbered_and_says_who_goes_first():
    band = Band("thief")
    band.play(band.fight("boars"), "pass")
    band.play("thief", "pass")
    assert (band.world.fight.round, band.log()[-1]) == (2, "Round 2: the opponents go first.")


def test_the_gm_can_skip_one_turn():
    band = Band("thief", "hunter")
    band.fight("boars")
    band.play("gm", "skip", on=band["thief"].id)
    assert band.awaited == [band["hunter"].id]


def test_the_stunned_lose_one_turn_and_the_fight_ends_what_is_left_of_it():
    band = Band("thief", "hunter")
    boar = band.fight("boars")
    band.inflict(boar, "impair", impairment="Stunned")
    for who in band.ids:
        band.play(who, "pass")
    assert (band.world.fight.round, band[boar].impairments) == (2, ())
    for impairment in ("Grappled", "Blinded"):
        band.inflict("thief", "impair", impairment=impairment)
    band.play("gm", "end")
    assert band["thief"].impairments == ("Blinded",)


def test_one_more_is_lost_by_whoever_can_no_longer_attack():
    band = Band("freelancer", "thief")
    band.fight("boars")
    band.play("freelancer", "attack")
    band.rolls("1d6", [6])
    band.inflict("freelancer", "impair", impairment="Stunned")
    assert band.awaited == [band["thief"].id]


def test_a_fight_in_which_nobody_can_act_peters_out():
    band = Band("thief")
    boar = band.fight("boars")
    for who in (boar, "thief"):
        band.inflict(who, "impair", impairment="Sleeping poison")
    assert (band.world.fight, band.said("peters out")) == (None, True)


def test_only_those_who_have_no_turn_and_can_act_may_act_out_of_turn():
    band = Band("thief", "hunter", "mixologist")
    band.fight("boars")
    for who in ("thief", "mixologist"):
        band.play(who, "pass")
    band.inflict("mixologist", "impair", impairment="Emetic poison")
    assert ["out-of-turn" in band.moves_for(who) for who in band.ids] == [True, False, False]


def test_the_opponents_wait_for_whoever_acts_out_of_turn():
    band = Band("thief")
    band.fight("boars")
    band.play("thief", "out-of-turn")
    assert band.awaited == [band["thief"].id]


def test_latecomers_join_the_fight_one_range_behind_their_own_side():
    band = Band("thief", "hunter")
    first, late, fallen = band.meet("boars", 3)
    band.fell(fallen)
    band.play("gm", "fight", who=[band["thief"].id, first], range="1")
    assert "join-fight" not in band.moves_for(fallen)
    for who in ("hunter", late):
        band.play(who, "join-fight")
    assert [band.world.fight.places[band[w].id] for w in ("hunter", "thief", first, late)] == [
        -1,
        0,
        1,
        2,
    ]


def test_a_fight_needs_two_sides_and_one_adventurer_standing():
    band = Band("thief", "hunter")
    boars = band.meet("boars")
    assert band.preview("gm", "fight", who=boars)["against"] == "A fight takes two sides."
    band.knock_out("thief")
    assert "fight" in band.moves_for("gm")
    band.knock_out("hunter")
    assert band.withheld("gm", "fight") == "No adventurer is standing."


def test_a_fight_brings_on_its_own_foes_or_the_band_that_was_lurking():
    band = Band("thief")
    band.play("gm", "fight", monster="boars", number=2)
    assert [each.monster.id for each in band.world.opponents.values()] == ["boars"] * 2
    assert set(band.world.fight.places) == {band["thief"].id, *band.world.opponents}

    band = Band("thief")
    band.play("gm", "random-encounter")
    lurking = band.world.lurking
    band.play("gm", "fight")
    assert (band.world.lurking, len(band.world.fight.places)) == (None, 1 + lurking.number)


def test_letting_all_attack_is_for_two_or_more_and_lasts_one_turn():
    band = Band("thief", "hunter")
    band.knock_out("hunter")
    first, _ = band.fight("mermaids", 2)
    assert band.offer("gm", "all-attack")["fields"] == []
    band.play("gm", "all-attack")
    for _ in range(2):
        band.rolls("1d6", [1])
    band.play("thief", "pass")
    band.play(first, "pass")
    assert (band.due, "all-attack" in band.moves_for("gm")) == ([], False)


def test_an_opponent_wakes_a_friend_before_an_enemy():
    band = Band("thief", "hunter")
    first, second = band.fight("boars", 2)
    for who in ("thief", second):
        band.inflict(who, "impair", impairment="Sleeping poison")
    band.play(first, "rouse")
    assert (band[second].impairments, band[second].cr) == (("Groggy",), 12)


@pytest.mark.parametrize(("weapon", "most"), [("Two Handed Sword", 2), ("Broken Rifle", None)])
def test_an_attacks_fields_ask_for_more_targets_only_if_the_weapon_has_them(weapon, most):
    band = Band("hunter")
    band.buy("hunter", "Weapons", "two-handed-sword")
    band.fight("boars", 4)
    band.our_turn()
    assert (band.field("hunter", "attack", "others", weapon=weapon) or {}).get("most") == most


def test_a_sweep_is_rolled_while_any_of_its_targets_can_fight_back():
    band = Band("hunter")
    band.buy("hunter", "Weapons", "two-handed-sword")
    held, free = band.fight("boars", 2)
    band.our_turn()
    band.inflict(held, "impair", impairment="Grappled")
    band.play("hunter", "attack", weapon="Two Handed Sword")
    band.rolls("1d6", [2])
    assert (band[held].stamina, band[free].stamina) == (10, 14)


@pytest.mark.parametrize(
    ("monster", "impairment", "told"),
    [
        ("boars", "", "Boar has 16 Stamina: 16 damage is a knock-out."),
        ("boars", "Stunned", "Helpless: 6 damage."),
        ("observer", "", "Its shell turns all but effective blows."),
        ("rubber-dragon", "", "Only spells and its own venom get through its hide."),
    ],
)
def test_an_attacks_preview_says_what_it_can_do(monster, impairment, told):
    band = Band("hunter", "thief")
    foe = band.fight(monster)
    if impairment:
        band.inflict(foe, "impair", impairment=impairment)
    assert band.summary("hunter", "attack") == told


def test_the_chances_of_damage_for_an_effective_or_a_doubled_blow():
    band = Band("hunter", "thief")
    band.treasure("hunter", "ghost-glass")
    band.fight("boars")
    chances = band.chances("hunter", "attack", weapon="The ghost glass", edge="effective")
    # The better of two dice is n on 2n − 1 throws of 36.
    assert chances == pytest.approx({str(2 * n): (2 * n - 1) / 36 for n in range(1, 7)})


def test_being_off_balance_spoils_one_attack_and_the_table_sees_which_die_lands():
    band = Band("hunter", "thief")
    band.fight("boars")
    band.inflict("hunter", "impair", impairment="Off balance")
    band.play("hunter", "attack")
    band.rolls("2d6", [5, 2])
    attack = next(each for each in band.world.recent if each.dice)
    assert [(die.value, die.look) for die in attack.dice] == [(5, "dropped"), (2, "kept")]
    assert (attack.text.endswith("ineffective."), band["hunter"].impairments) == (True, ())


@pytest.mark.parametrize("fate", ["knocked out", "stunned", "gone"])
def test_a_qu_has_to_let_go_when_it_is_out_of_the_fight(fate):
    band = Band("hunter")
    qu, _ = band.fight("qu", 2)
    band.play(qu, "attack")
    band.rolls("1d6", [1])
    band.inflict("hunter", "impair", impairment="Blinded")
    band.inflict("hunter", "cure", impairment="Blinded")
    assert band["hunter"].held_by == qu
    if fate == "stunned":
        band.inflict(qu, "impair", impairment="Stunned")
    elif fate == "gone":
        band.play("gm", "dismiss", on=f".{qu}.")
    else:
        band.fell(qu)
    assert (band["hunter"].impairments, band["hunter"].held_by) == ((), "")


def test_new_opponents_enter_a_fight_one_range_beyond_the_foremost_adventurer():
    band = Band("thief", "hunter")
    band.fight("boars", range=2)
    band.play("thief", "pass", step="closer")
    band.play("hunter", "pass", step="away")
    (late,) = band.meet("mermaids")
    assert band.world.fight.places[late] == 2


def test_removing_an_opponent_takes_only_its_own_turn_away():
    band = Band("thief")
    first, second = band.fight("boars", 2)
    band.play("gm", "dismiss", on=f".{first}.")
    assert band.awaited == [second]


@pytest.mark.parametrize("move", ["reveal-encounter", "drop-encounter"])
def test_a_random_encounter_is_settled_once(move):
    band = Band("thief")
    band.play("gm", "random-encounter")
    band.play("gm", move)
    assert move not in band.moves_for("gm")


def test_the_moves_of_adventurers_who_are_held_or_busy_fighting():
    band = Band("thief", "hunter")
    band.inflict("thief", "impair", impairment="Grappled")
    assert ["break-free" in band.moves_for(who) for who in band.ids] == [True, False]
    first, _ = band.fight("boars", 2)
    band.fell(first)
    assert not {"search", "finish-off"} & set(band.moves_for("hunter"))
