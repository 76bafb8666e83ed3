"""A Feint and a Bash meet every source of Wounds in a Round, and a Riposte is an attack."""

import pytest

from tests.games.seventh_sea_2.duelists.fights import Fight


@pytest.fixture
def fight():
    return Fight()


def feinted(fight, **terms):
    """Ennio has a Feint's 1 Wound coming, and its opening on him."""
    fight.against_zyta(2, 5, **terms)
    fight.makes(fight.zyta, "feint")
    fight.answers("ennio")


def bashed(fight):
    """Zyta's next Wounds are cut by Ennio's Weaponry of 3."""
    fight.against_zyta(5, 2, trained=False)
    fight.makes("ennio", "bash")


def stance(fight, id):
    return next(each for each in fight.running if each.kind == "action").stance(id)


def test_the_gms_harm_sets_off_a_feint_once(fight):
    feinted(fight)
    assert "adds 1 Wound" in fight.preview("gm", "wound", on="ennio", wounds=2)["summary"]
    fight.play("gm", "wound", on="ennio", wounds=2)
    fight.play("gm", "wound", on="ennio", wounds=1)
    assert (fight.harm("ennio"), fight.coming("ennio")) == ((0, 2 + 1 + 1), 1)


def test_a_correction_is_no_injury(fight):
    fight.play("gm", "wound", on="ennio", wounds=1)
    feinted(fight)
    fight.corrects("takes 1 Wound", amount=2)
    fight.play("gm", "correct-wounds", ennio=3)
    assert (fight.harm("ennio"), fight.coming("ennio")) == ((0, 2), 3)
    assert stance(fight, "ennio").opened == 1


@pytest.mark.parametrize(
    ("does", "harm"), [("wound", (0, 1 + 1 + 1)), ("maul", (1, 1 + 1)), ("victorious", (1, 1 + 1))]
)
def test_a_button_sets_off_a_feint(fight, does, harm):
    fight.play("gm", "wound", on="ennio", wounds=1)
    beast = fight.villain("Beast", 6)
    fight.learns(beast, does)
    zyta = fight.villain("Zyta", 8, duelist=True)
    fight.play("gm", "action", cast=["ennio", zyta])
    fight.rolls("ennio", 2)
    fight.rolls(zyta, 5)
    fight.makes(zyta, "feint")
    fight.answers("ennio")
    fight.play("gm", "change", cast=["ennio", zyta, beast])
    fight.play(beast, "ability", target="ennio")
    assert (fight.harm("ennio"), stance(fight, "ennio").opened) == (harm, 0)


def test_a_powers_price_sets_off_a_feint(fight):
    fight.play("ennio", "add-power", name="Bleed", costs=["wounds"], wounds=2)
    feinted(fight)
    fight.play("ennio", "power")
    assert fight.harm("ennio") == (0, 2 + 1)


def test_a_powers_dramatic_wound_sets_off_a_feint_and_leaves_a_bash(fight):
    fight.against_zyta(5, 2, trained=False)
    fight.makes("ennio", "bash")
    fight.makes("ennio", "feint")
    fight.play("ennio", "add-power", name="Rend", effect="dramatic-wounds")
    fight.play("ennio", "power", target=fight.zyta)
    assert (fight.harm(fight.zyta), fight.coming(fight.zyta)) == ((1, 1), 1 + 1)
    fight.learns(fight.zyta, "maul")
    fight.play(fight.zyta, "ability", target="ennio")
    assert (fight.harm("ennio"), stance(fight, fight.zyta).weakened) == ((1, 0), 3)


@pytest.mark.parametrize("ending", ["limit", "spent"])
def test_a_consequences_wounds_set_off_a_feint(fight, ending):
    feinted(fight, wounds=2, **({"wounds_limit": 1} if ending == "limit" else {}))
    fight.play(fight.zyta, "stand-down")
    fight.play("ennio", "stand-down")
    assert fight.harm("ennio") == (0, 1 + 2 + 1)


def test_a_feints_own_wound_does_not_set_it_off(fight):
    feinted(fight)
    fight.play(fight.zyta, "stand-down")
    fight.play("ennio", "stand-down")
    assert fight.harm("ennio") == (0, 1)


def test_the_gms_harm_is_cut_only_if_the_bashed_one_deals_it(fight):
    bashed(fight)
    fight.play("gm", "wound", on="ennio", wounds=1)
    fight.play("gm", "wound", on="ennio", wounds=4, by=fight.zyta)
    assert (fight.harm("ennio"), stance(fight, fight.zyta).weakened) == ((0, 1 + 4 - 3), 0)


def test_a_bash_cuts_a_qualitys_wound(fight):
    bashed(fight)
    fight.learns(fight.zyta, "wound")
    fight.play(fight.zyta, "ability", target="ennio")
    assert (fight.harm("ennio"), stance(fight, fight.zyta).weakened) == ((0, 0), 0)


def test_a_bash_leaves_hits_alone(fight):
    fight.play("gm", "add-ship", name="Petrel")
    (petrel,) = fight.world.ships
    fight.against_zyta(3, 2, petrel, trained=False)
    fight.makes("ennio", "bash", target=fight.zyta)
    fight.play(fight.zyta, "beat", use=f"hit:{petrel}", raises=1)
    assert (fight.coming(petrel), stance(fight, fight.zyta).weakened) == (1, 3)


@pytest.mark.parametrize("holds", [False, True])
@pytest.mark.parametrize(("answer", "dice"), [("riposte", 2), ("parry", 0)])
def test_a_villains_riposte_gains_dice_against_a_badly_hurt_hero(fight, holds, answer, dice):
    fight.play("ennio", "edit", dramatic_wounds=2)
    zyta = fight.villain("Zyta", 8, duelist=True)
    fight.play("gm", "action", cast=["ennio", zyta])
    fight.rolls("ennio", 2 if holds else 4)
    fight.play(zyta, "approach", against="nobody", dice=[10, 10, 10, 1, 1, 1, 1, 1])
    if holds:
        fight.play(zyta, "stand-down")
    fight.makes("ennio", "slash")
    fight.answers(zyta, answer, dice=[10] * dice)
    assert fight.hand(zyta).dice == 8 + dice
    if dice:
        assert (fight.hand(zyta).left, fight.coming("ennio")) == (3 - 1 + 2, 4)
        assert fight.awaited == ["ennio"]


@pytest.mark.parametrize(("answer", "cost"), [("riposte", 2), ("parry", 1)])
def test_a_riposte_from_another_approach_is_improvising(fight, answer, cost):
    zyta = fight.villain("Zyta", 8, duelist=True)
    fight.play("gm", "action", cast=["ennio", zyta])
    fight.rolls("ennio", 3, skill="Athletics")
    fight.rolls(zyta, 5)
    fight.makes(zyta, "slash")
    fight.answers("ennio", answer)
    assert fight.hand("ennio").left == 3 - cost


def test_a_last_raise_that_was_held_back_can_parry_but_not_improvise(fight):
    fight.play("gm", "action", cast=["ennio", fight.squad(4)])
    fight.rolls("ennio", 1, skill="Athletics")
    fight.play("ennio", "stand-down")
    assert "extra costs" in fight.rule_on("ennio", "parry", "maneuver", "riposte")
    assert not fight.rule_on("ennio", "parry", "maneuver", "parry")
    assert fight.preview("ennio", "hint")["summary"]
