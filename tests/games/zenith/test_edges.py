"""Where two rules meet."""

from tests.games.zenith.band import Band


def test_a_latecomer_joins_a_fight_and_a_half_made_adventurer_is_left_out():
    band = Band("thief", "dancer")
    band.play("dancer", "retire")
    band.play("dancer", "pick", how="own")
    band.fight("blue-coral-crab")
    *_, newcomer = band.world.party
    assert newcomer not in band.world.fight.places
    for _ in range(7):
        band.play("dancer", "build")
    band.play("dancer", "join-fight")
    assert band.world.fight.range(newcomer, band["thief"].id) == 1


def test_nobody_out_of_play_can_pay_to_try_again():
    band = Band("thief")
    band.play("thief", "retire")
    assert band.world.cannot_pay_stress(band["thief"].id) == "Thief is out of play."


def test_new_armor_doesnt_inherit_the_wear_of_the_old():
    band = Band("magic-user")
    band.buy("magic-user", "Armor", "leather-jacket")
    band.inflict("magic-user", "damage", amount=2)
    assert band["magic-user"].armor == 0
    jacket = band.key("magic-user", "Leather Jacket")
    band.play("magic-user", "part-with", item=jacket)
    band.buy("magic-user", "Armor", "leather-jacket")
    assert band["magic-user"].armor == 1


def test_poisoned_sleep_is_no_rest_but_a_long_rest_cures_another_impairment():
    band = Band("thief", "dancer")
    band.inflict("thief", "impair", impairment="Sleeping poison")
    band.inflict("dancer", "impair", impairment="Blinded")
    band.play("gm", "call-rest", on=".long")
    assert "sleep" not in band.moves_for("thief")
    band.play("dancer", "sleep")
    assert not band["dancer"].impairments


def test_a_session_closed_early_still_gives_experience_and_dates_its_scars():
    band = Band("thief")
    band.set("thief", wounds=2)
    band.inflict("thief", "wound")
    band.play("gm", "call-rest", on=".end")
    band.play("gm", "end")
    assert (band["thief"].xp, band["thief"].scars) == (1, ("Scar from session 1",))
    assert band.world.session == 2


def test_a_time_loop_turns_back_harm_and_keeps_experience():
    band = Band("thief")
    band.play("gm", "put-in-play", kind="weird", entry="time-loop")
    band.end_session()
    band.set("thief", wounds=2)
    band.inflict("thief", "wound")
    assert (band["thief"].wounds, band["thief"].knocked_out, band["thief"].xp) == (0, False, 1)
