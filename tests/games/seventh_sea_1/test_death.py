"""Waking, death, murder, the Vendetta and the Murder Die."""

import pytest

from tests.games.seventh_sea_1.crew import Crew


def fell(crew, id, wounds, check):
    """Fail a wound check by enough for this many Dramatic Wounds."""
    crew.play("gm", "wound", on=id, wounds=5 + 20 * wounds - 10)
    if id in crew.world.heroes:
        crew.play(id, "call")
    crew.rolls(check, 5)


def test_a_drama_die_gets_you_up_until_the_next_scratch():
    crew = Crew("maud", "solveig")
    crew.fight("orsolo", [1, 2, 3], [4, 5], [8, 9, 10])
    fell(crew, "maud", 4, "2k2")
    crew.play("maud", "answer", answer="yes")
    assert (crew["maud"].condition, crew["maud"].drama) == ("Crippled", 2)
    assert crew.awaited == ["solveig"]
    crew.play("gm", "wound", on="maud", wounds=1)
    assert crew["maud"].condition == "Knocked Out"


@pytest.mark.parametrize(("choice", "dead", "dice"), [("live", False, 1), ("die", True, 3)])
def test_at_three_times_resolve_two_drama_dice_refuse_death(choice, dead, dice):
    crew = Crew("maud")
    fell(crew, "maud", 6, "2k2")
    crew.play("gm", "judge", choice="kill")
    crew.play("maud", "refuse-death", choice=choice)
    assert (crew["maud"].dead, crew["maud"].drama) == (dead, dice)


def test_nobody_dies_with_the_house_rule_off():
    crew = Crew("maud", death=False, waking=False)
    fell(crew, "maud", 6, "2k2")
    assert (crew.awaited, crew["maud"].condition) == ([], "Knocked Out")


def run_through(crew):
    crew.fight("orsolo", [1, 2, 3], [8, 9, 10])
    crew.play("maud", "attack")
    crew.rolls("6k3", 25)
    crew.play("orsolo", "take-hit")
    crew.rolls("4k2", 105)
    crew.rolls("2k2", 5)


def test_sparing_a_villain_earns_a_drama_die():
    crew = Crew("maud")
    run_through(crew)
    crew.play("maud", "judge", choice="spare")
    assert (crew["maud"].drama, crew["orsolo"].dead) == (4, False)


def test_the_gm_needs_two_dice_to_save_a_villain():
    poor, rich = Crew("maud"), Crew("maud")
    rich.play("gm", "gm-dice", gm_drama=2)
    for crew in (poor, rich):
        run_through(crew)
        crew.play("maud", "judge", choice="kill")
    rich.play("orsolo", "refuse-death", choice="live")
    assert (poor["orsolo"].dead, rich["orsolo"].dead, rich.world.gm_drama) == (True, False, 0)


def test_murder_in_a_fight_takes_an_action_and_a_drama_die():
    crew = Crew("maud", "solveig")
    crew.fight("orsolo", [7, 8, 9], [9, 10], [1, 2, 3])
    assert "murder" not in crew.moves_for("orsolo")
    crew.play("maud", "edit", dramatic_wounds=4)
    crew.play("orsolo", "murder")
    assert (crew["maud"].dead, crew.world.gm_drama) == (True, 1)
    assert crew.running("fight").dice["orsolo"] == (2, 3)
    assert crew.offer("Maud", "pick")["place"] == "prompt"
    assert "attack" not in crew.moves_for("orsolo")
    crew.play("solveig", "swear", choice="yes")
    assert crew.awaited == ["orsolo"]


@pytest.fixture
def avengers():
    crew = Crew("maud", "dietrich", "perrine", "solveig")
    crew.foe("orsolo")
    crew.play("maud", "edit", dramatic_wounds=4)
    crew.play("orsolo", "murder")
    for hero, choice in (("dietrich", "yes"), ("perrine", "yes"), ("solveig", "no")):
        crew.play(hero, "swear", choice=choice)
    crew.play("dietrich", "take-die")
    return crew


def test_the_murder_die_is_a_kept_die_that_never_explodes(avengers):
    assert avengers["perrine"].sheet.backgrounds[-1].rank == 1
    assert avengers.odds("dietrich", "sheet-roll", murder_die=True)[0] == "3k3+1d10"
    assert avengers.field("perrine", "sheet-roll", "murder_die") is None
    assert "take-die" not in avengers.moves_for("solveig")
    assert "holds it" in avengers.withheld("perrine", "take-die")


def test_who_gives_up_the_murder_die_cannot_have_it_back_that_adventure(avengers):
    avengers.play("dietrich", "give-die", to="perrine")
    assert "No other Hero" in avengers.withheld("perrine", "give-die")
    avengers.play("gm", "end-adventure")
    avengers.play("perrine", "give-die", to="dietrich")
    assert avengers.world.murder_die.holder == "dietrich"


def test_the_murder_die_can_be_taken_from_the_fallen_as_if_given(avengers):
    avengers.play("dietrich", "edit", helpless=True)
    avengers.play("perrine", "take-die")
    assert avengers.world.murder_die.barred == ("dietrich",)


def test_the_murder_die_goes_when_the_vendetta_is_resolved(avengers):
    avengers.play("gm", "resolve-vendetta")
    assert avengers.world.murder_die is None
    assert not any(each.sworn for each in avengers["dietrich"].sheet.backgrounds)


def test_mercy_is_rewarded_only_once():
    crew = Crew("maud")
    crew.foe("mate")
    crew.fight("orsolo", [1, 2, 3], [9, 10], [8, 9, 10])
    crew.play("orsolo", "edit", dramatic_wounds=6)
    crew.play("maud", "attack", target="orsolo")
    crew.rolls("6k3", 25)
    crew.rolls("4k2", 15)
    crew.rolls("2k2n", 5)
    crew.play("maud", "judge", choice="spare")
    assert crew["maud"].drama == 3


@pytest.mark.parametrize(("dice", "final"), [(1, True), (2, False)])
def test_the_gm_is_told_when_a_death_could_not_be_refused(dice, final):
    crew = Crew("maud")
    crew.play("maud", "edit", drama=dice)
    fell(crew, "maud", 6, "2k2")
    _, kill = crew.field("gm", "judge", "choice")["options"]
    assert kill["hint"].startswith("Final") is final


@pytest.mark.parametrize("victim", ["maud", "orsolo"])
def test_a_murder_by_a_hero_earns_nobody_a_vendetta(victim):
    crew = Crew("maud", "solveig")
    crew.foe("orsolo")
    crew.play(victim, "edit", dramatic_wounds=4)
    crew.play("solveig", "murder")
    assert (crew[victim].dead, crew["solveig"].drama, crew.awaited) == (True, 3, [])


def test_the_first_to_swear_can_take_the_murder_die_at_once():
    crew = Crew("maud", "solveig")
    crew.play("gm", "vendetta")
    crew.play("maud", "swear", choice="take")
    assert crew.world.murder_die.holder == "maud"
    assert list(crew.chips("solveig", "swear", "choice")) == ["no", "yes"]


@pytest.mark.parametrize(("healed", "woken"), [(1, True), (2, False)])
def test_whoever_got_up_stays_up_when_partly_healed(healed, woken):
    crew = Crew("maud")
    fell(crew, "maud", 5, "2k2")
    crew.play("maud", "answer", answer="yes")
    crew.play("gm", "heal", on="maud", dramatic=healed)
    assert (crew["maud"].condition, crew["maud"].woken) == ("Crippled", woken)


@pytest.mark.parametrize(("resolved", "damage"), [(False, "6k2+1d10"), (True, "6k2")])
def test_the_murder_die_goes_on_the_damage_only_if_it_is_still_held(avengers, resolved, damage):
    avengers.fight("none", [1, 2], [8, 9, 10], who=["dietrich", "orsolo"])
    avengers.play("dietrich", "attack", blow="axe", murder_die=True)
    avengers.rolls("5k3+1d10", 20)
    if resolved:
        avengers.play("gm", "resolve-vendetta")
    avengers.play("orsolo", "take-hit")
    assert [each.expr for each in avengers.due] == [damage]


def test_the_dead_do_not_go_ashore():
    crew = Crew("maud", "solveig")
    assert "shore-leave" in crew.moves_for("maud")
    crew.play("maud", "edit", dramatic_wounds=4)
    crew.play("solveig", "murder")
    assert "shore-leave" not in crew.moves_for("maud")
