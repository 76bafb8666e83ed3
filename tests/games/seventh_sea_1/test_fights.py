"""Personal combat, with Feint, Double Parry, Aiming, Inflict Injury and Savate."""

import pytest

from quarterdeck.errors import Stale
from tests.games.seventh_sea_1.crew import Crew

LATE = [8, 9, 10]


def duel(hero="maud", own=(1, 2, 3), theirs=LATE, **options):
    """Against Captain Orsolo, whose passive defence is 20 by Parry, or 15 against a shot."""
    crew = Crew(hero, **options)
    crew.fight("orsolo", list(own), list(theirs))
    return crew


def test_a_hit_its_damage_and_a_failed_wound_check():
    crew = duel()
    assert crew.odds("maud", "attack", raises="2") == ("6k3", 30)
    crew.play("maud", "attack", raises="2")
    crew.rolls("6k3", 30)
    crew.play("orsolo", "take-hit")
    crew.rolls("6k2", 27)  # A sword's 2k2, Brawn 2 and two Raises.
    assert crew.log()[-2].endswith("Sword 2, Brawn 2, Raises 2. 27.")
    crew.rolls("2k2", 7)
    assert (crew["orsolo"].flesh_wounds, crew["orsolo"].dramatic_wounds) == (0, 2)
    assert crew["orsolo"].condition == "Crippled"


def test_flesh_wounds_mount_up_while_the_checks_are_made():
    crew = Crew("solveig")
    for wounds in (10, 12):
        crew.play("gm", "wound", on="solveig", wounds=wounds)
        crew.play("solveig", "call")
        crew.rolls("4k4", 22)
    assert (crew["solveig"].flesh_wounds, crew["solveig"].dramatic_wounds) == (22, 0)


def test_a_pistol_adds_no_brawn_wounds_by_tens_and_fires_once():
    crew = duel()
    assert crew.odds("maud", "attack", blow="pistol") == ("4k3", 15)
    crew.play("maud", "attack", blow="pistol")
    crew.rolls("4k3", 15)
    crew.play("orsolo", "take-hit")
    crew.rolls("4k3", 27)
    crew.rolls("2k2", 7)
    assert crew["orsolo"].dramatic_wounds == 3
    assert "pistol" not in crew.chips("maud", "attack", "blow")


def test_a_tie_in_a_phase_goes_to_the_higher_total_of_dice():
    assert duel(own=(2, 3, 4), theirs=(2, 3, 5)).awaited == ["orsolo"]
    assert duel(own=(2, 3, 6), theirs=(2, 3, 5)).awaited == ["maud"]


def test_a_held_action_can_be_used_later_and_is_called_in_at_phase_ten():
    crew = duel(own=(1, 1, 1), theirs=(4, 4, 4))
    crew.play("maud", "hold")
    assert crew.awaited == ["orsolo"]
    crew.play("maud", "cut-in")
    crew.play("maud", "other-action")
    assert crew.running("fight").dice["maud"] == (1, 1)
    for _ in range(3):
        crew.play("orsolo", "other-action")
    assert (crew.running("fight").phase, crew.awaited) == (10, ["maud"])
    crew.play("maud", "hold")
    assert crew.running("fight").round == 2


@pytest.mark.parametrize(("meets", "tn"), [(True, 26), (False, 27)])
def test_an_interrupting_defence_costs_two_later_dice(meets, tn):
    crew = duel(defence_meets=meets)
    crew.play("maud", "attack")
    crew.rolls("6k3", 26)
    assert crew.odds("orsolo", "defend") == ("6k3", tn)
    crew.play("orsolo", "defend")
    crew.rolls("6k3", tn)
    assert (crew.running("fight").dice["orsolo"], crew["orsolo"].flesh_wounds) == ((10,), 0)


def test_the_feint_of_player_a():
    crew = duel()
    crew.play("orsolo", "edit", footing="Footwork")
    assert crew.odds("maud", "attack", blow="feint", raises="2") == ("5k3", 25)
    crew.play("maud", "attack", blow="feint", raises="2")
    crew.rolls("5k3", 26)
    assert crew.odds("orsolo", "defend")[1] == 36


@pytest.mark.parametrize(("actions", "kept"), [(2, True), (3, False)])
def test_three_ranks_of_double_parry_hold_a_die_for_three_actions(actions, kept):
    crew = duel(own=(1, 2, 3), theirs=(1, 9, 10))
    crew.ranks("maud", Double_Parry=3)
    crew.play("maud", "edit", drama=0)
    crew.play("orsolo", "attack")
    crew.rolls("6k3", 20)
    crew.play("maud", "defend", knack="Double Parry")
    crew.rolls("6k3", 20)
    for _ in range(2):
        crew.play("maud", "other-action")
    for _ in range(2):
        crew.play("orsolo", "other-action")
    crew.action_dice([1, 2, 3], LATE)
    for _ in range(actions - 2):
        crew.play("maud", "other-action")
    assert bool(crew.field("maud", "attack", "drama")) is kept


def test_aim_aim_aim_shoot():
    crew = Crew("dietrich")
    crew.play("dietrich", "traits", Panache=4)
    crew.fight("orsolo", [1, 2, 3, 4], LATE)
    for _ in range(3):
        crew.play("dietrich", "aim")
    assert crew.odds("dietrich", "attack", blow="pistol")[0] == "9k3"
    assert crew.odds("dietrich", "attack", blow="axe")[0] == "5k3"


def test_aim_shoot_aim_shoot():
    crew = Crew("dietrich")
    crew.play("dietrich", "traits", Panache=4)
    crew.fight("orsolo", [1, 2, 3, 4], LATE)
    for _ in range(2):
        crew.play("dietrich", "aim")
        crew.play("dietrich", "attack", blow="pistol")
        crew.rolls("7k3", 3)


def test_aim_is_lost_to_another_action_a_dramatic_wound_or_the_rounds_end():
    crew = duel()
    crew.play("maud", "aim")
    crew.play("maud", "other-action")
    assert crew.odds("maud", "attack", blow="pistol")[0] == "4k3"
    crew.play("maud", "aim")
    for _ in range(3):
        crew.play("orsolo", "other-action")
    crew.action_dice([1, 2, 3], LATE)
    assert crew.odds("maud", "attack", blow="pistol")[0] == "4k3"
    crew.play("maud", "aim")
    crew.play("gm", "wound", on="maud", wounds=10)
    crew.play("maud", "call")
    crew.rolls("2k2", 9)
    assert crew.odds("maud", "attack", blow="pistol")[0] == "4k3"


@pytest.mark.parametrize(
    ("part", "rank", "raises"),
    [
        *(("arm", 1, 2), ("arm", 2, 4), ("arm", 3, 6), ("leg", 1, 2), ("chest", 1, 2)),
        *(("hand", 1, 3), ("foot", 1, 3), ("face", 1, 4)),
    ],
)
def test_the_villain_calls_a_shot_to_inflict_injury(part, rank, raises):
    crew = duel(own=LATE, theirs=(1, 2, 3))
    shot = {"blow": "injure", "part": part, "weakness": rank}
    assert crew.odds("orsolo", "attack", **shot) == ("5k3", 15 + 5 * raises)


def test_a_rank_5_injury_deals_no_wounds_and_leaves_rank_1_for_good():
    crew = duel(own=LATE, theirs=(1, 2, 3))
    crew.play("orsolo", "attack", blow="injure", weakness=5)
    crew.rolls("5k3", 65)
    crew.play("maud", "take-hit")
    assert (crew["maud"].flesh_wounds, crew.odds("orsolo", "attack")[0]) == (0, "11k3")
    crew.play("gm", "end")
    crew.fight("none", LATE, [1, 2, 3], who=["maud", "orsolo"])
    assert crew.odds("orsolo", "attack")[0] == "7k3"


def test_a_kick_needs_two_raises_but_not_from_a_savateur():
    assert duel("perrine").odds("perrine", "attack", blow="kick") == ("7k3", 20)
    assert duel("perrine", savate=False).odds("perrine", "attack", blow="kick") == ("7k3", 30)


def test_a_journeyman_kicks_at_minus_ten_after_a_corps_a_corps():
    crew = duel("perrine")
    crew.play("perrine", "attack", blow="corps-a-corps")
    crew.rolls("5k3", 20)
    crew.play("orsolo", "take-hit")
    crew.rolls("3k1", 5)
    crew.rolls("2k2", 12)
    assert crew["orsolo"].prone
    crew.play("perrine", "kick-again")
    crew.rolls("7k3-10", 15)
    crew.play("orsolo", "take-hit")
    crew.rolls("3k2", 8)
    assert crew.running("fight").dice["perrine"] == (2, 3)


def test_a_masters_chasse_goes_on_through_an_active_defence_until_it_misses():
    crew = duel("perrine")
    crew.play("perrine", "school", mastery="Master")
    crew.play("perrine", "attack", blow="chasse")
    crew.rolls("7k3-5", 22)
    crew.play("orsolo", "defend")
    crew.rolls("6k3", 30)
    crew.play("perrine", "kick-again")
    crew.rolls("7k3-10", 20)
    crew.rolls("3k2", 9)
    crew.rolls("2k2", 12)
    crew.play("perrine", "kick-again")
    crew.rolls("7k3-15", 19)
    assert (crew["orsolo"].flesh_wounds, crew.running("fight").phase) == (9, 2)


def test_a_beat_takes_raises_equal_to_brawn_and_allows_no_defence():
    crew = duel("perrine")
    assert crew.odds("perrine", "attack", blow="beat") == ("4k3", 30)
    crew.play("perrine", "attack", blow="beat")
    crew.rolls("4k3", 30)
    crew.rolls("3k2", 9)


def test_knowing_a_school_adds_dice_to_attack_and_defend():
    crew = Crew("perrine")
    crew.fight("varennes", [3, 9, 10], [1, 2, 4, 5])
    assert crew.odds("varennes", "attack", blow="sword")[0] == "10k4"
    crew.play("varennes", "other-action")
    crew.play("varennes", "other-action")
    crew.play("perrine", "attack")
    crew.rolls("7k3", 25)
    assert crew.odds("varennes", "defend")[0] == "8k3"


def test_brutes_fall_one_to_a_hit_and_one_to_a_raise():
    crew = Crew("maud")
    crew.fight("brutes", [1, 9, 10], [2, 3], standing=6, threat=2, arms="3")
    (squad,) = crew.world.brutes
    assert crew.odds("maud", "attack", raises="2") == ("6k3", 25)
    crew.play("maud", "attack", raises="2")
    crew.rolls("6k3", 25)
    crew.play(squad, "attack")
    crew.rolls("3k2", 15)
    crew.play("maud", "take-hit")
    assert (crew[squad].standing, crew["maud"].flesh_wounds) == (3, 9)


def test_a_henchman_drops_at_resolve_and_that_ends_the_fight():
    crew = Crew("maud")
    crew.fight("mate", [1, 2, 3], [9, 10])
    crew.play("gm", "wound", on="mate", wounds=30)
    crew.rolls("3k3", 10)
    assert (crew["mate"].condition, crew.running("fight")) == ("Knocked Out", None)


def test_a_fearsome_foe_is_faced_before_the_first_round():
    crew = Crew("maud")
    crew.play("gm", "fight", foe="drowned-bosun")
    assert crew.odds("maud", "call") == ("2k2", 30)


def test_a_latecomer_joins_the_fight_and_faces_the_fear_too():
    crew = Crew("maud", "solveig")
    crew.play("gm", "fight", who=["maud"], foe="drowned-bosun")
    crew.play("maud", "call")
    crew.rolls("2k2", 30)
    crew.action_dice([1, 2, 3], [9, 10])
    crew.play("solveig", "join-fight")
    assert (crew.awaited, crew.odds("solveig", "call")) == (["solveig"], ("3k3", 30))


def test_nobody_aims_an_empty_pistol():
    crew = duel()
    crew.play("maud", "attack", blow="pistol")
    crew.rolls("4k3", 3)
    assert "aim" not in crew.moves_for("maud")


def test_house_rules_that_are_off_are_not_offered():
    crew = duel(feint=False, aiming=False, explosions=False, ship_battles=False)
    assert "feint" not in crew.chips("maud", "attack", "blow")
    assert "aim" not in crew.moves_for("maud")
    assert not {"explosion", "encounter", "add-ship"} & set(crew.moves_for("gm"))


def test_einhardts_background_counts_against_a_foe_met_in_a_fight():
    crew = Crew("dietrich", "maud")
    crew.foe("mate")
    crew.play("mate", "identity", fear=2)
    crew.play("gm", "fight")
    crew.play("dietrich", "admit-fear")
    assert (crew.odds("maud", "call")[1], crew.odds("dietrich", "call")[1]) == (20, 30)
    assert "admit-fear" not in crew.moves_for("dietrich") + crew.moves_for("maud")
    crew.play("dietrich", "call")
    crew.rolls("3k3", 7)
    assert crew.odds("dietrich", "sheet-roll", knack="Gunnery", trait="Finesse")[0] == "3k3"


@pytest.mark.parametrize(("gets_up", "pool"), [("yes", "5k3"), ("no", "6k3")])
def test_fear_lasts_until_the_creature_stays_down(gets_up, pool):
    crew = Crew("dietrich")
    crew.foe("mate")
    crew.play("gm", "fight", foe="drowned-bosun")
    crew.play("dietrich", "call")
    crew.rolls("3k3", 27)
    crew.action_dice([1, 2], [9, 10], [9, 10])
    crew.play("drowned-bosun", "edit", dramatic_wounds=5)
    crew.play("gm", "wound", on="drowned-bosun", wounds=10)
    crew.rolls("4k4n", 9)
    crew.play("drowned-bosun", "answer", answer=gets_up)
    assert crew.odds("dietrich", "sheet-roll", knack="Gunnery", trait="Finesse")[0] == pool


def test_raises_for_kissing_the_barmaid_add_no_damage():
    crew = duel()
    assert crew.odds("maud", "attack", flourish=2, raises="1") == ("6k3", 35)
    crew.play("maud", "attack", flourish=2, raises="1")
    crew.rolls("6k3", 35)
    assert crew.log()[-1].endswith("35 makes TN 35.")
    crew.play("orsolo", "take-hit")
    crew.rolls("5k2", 12)


def test_a_free_raise_can_go_on_an_attack_or_a_defence_but_not_a_wound_check():
    crew = duel(own=LATE, theirs=(1, 2, 3))
    crew.play("orsolo", "attack", free_raises=1)
    crew.rolls("6k3+5", 20)
    crew.play("maud", "defend", free_raises=2)
    crew.rolls("5k3+10", 19)
    crew.rolls("4k2", 9)
    assert crew.field("maud", "call", "free_raises") is None


def test_a_pistol_can_be_marked_as_loaded_again():
    crew = duel()
    crew.play("maud", "attack", blow="pistol")
    crew.rolls("4k3", 3)
    crew.play("maud", "edit", loaded=True)
    assert "pistol" in crew.chips("maud", "attack", "blow")


@pytest.mark.parametrize(("firearm", "step"), [(False, 20), (True, 10)])
def test_a_wound_check_says_what_a_miss_would_cost(firearm, step):
    crew = Crew("maud")
    crew.play("gm", "wound", firearm=firearm)
    assert f"another for each {step} short" in crew.preview("maud", "call")["summary"]


def test_inflict_injury_is_not_offered_with_the_house_rule_off():
    assert "injure" in duel("perrine").chips("perrine", "attack", "blow")
    assert "injure" not in duel("perrine", inflict_injury=False).chips("perrine", "attack", "blow")


def test_an_apprentice_has_no_kick_after_a_corps_a_corps():
    crew = duel("perrine")
    crew.play("perrine", "school", mastery="Apprentice")
    crew.play("perrine", "attack", blow="corps-a-corps")
    crew.rolls("5k3", 20)
    crew.play("orsolo", "take-hit")
    crew.rolls("3k1", 5)
    crew.rolls("2k2", 12)
    assert (crew["orsolo"].prone, crew.running("fight").phase) == (True, 2)
    assert "kick-again" not in crew.moves_for("perrine")


def test_only_whoever_the_gm_adds_to_a_fight_faces_its_fear():
    crew = Crew("maud", "solveig")
    crew.play("gm", "fight", who=["maud"], foe="drowned-bosun")
    crew.play("maud", "call")
    crew.rolls("2k2", 30)
    crew.action_dice([1, 2, 3], [9, 10])
    crew.play("gm", "muster", who=["maud", "solveig", "drowned-bosun"])
    assert (crew.awaited, crew.odds("solveig", "call")) == (["solveig"], ("3k3", 30))


def test_aiming_takes_the_weapons_knack():
    crew = duel()
    assert "aim" in crew.moves_for("maud")
    crew.play("maud", "knacks", **{"rank:Attack (Firearms)": 0})
    assert "pistol" in crew.chips("maud", "attack", "blow")
    assert "aim" not in crew.moves_for("maud")


def test_drama_dice_spent_to_hit_cannot_go_on_the_damage_too():
    crew = duel()
    assert crew.field("maud", "attack", "damage_drama")["high"] == 3
    crew.play("maud", "attack", drama=2, damage_drama=3)
    crew.rolls("6k3+2k2", 20)
    crew.play("orsolo", "take-hit")
    crew.rolls("4k2+1k1", 9)
    assert crew["maud"].drama == 0


def test_a_late_second_tap_does_not_renew_an_interrupt_that_was_taken_back():
    crew = duel(own=LATE, theirs=(1, 2, 3))
    tap = crew.offer("maud", "cut-in")["id"]
    crew.play("maud", "cut-in")
    crew.play("maud", "hold")
    with pytest.raises(Stale):
        crew.table.move(crew.seat("maud"), tap, {})
    assert crew.awaited == ["orsolo"]


def with_a_double_parry_die():
    """Maud has one action left for it, and no Drama Dice of her own."""
    crew = duel(own=(1, 2, 3), theirs=(1, 9, 10))
    crew.ranks("maud", Double_Parry=1)
    crew.play("maud", "edit", drama=0)
    crew.play("orsolo", "attack")
    crew.rolls("6k3", 20)
    crew.play("maud", "defend", knack="Double Parry")
    crew.rolls("4k3", 20)
    return crew


@pytest.mark.parametrize(("drama", "expr"), [(1, "3k3+1k1"), (0, "3k3")])
def test_a_double_parry_die_lasts_for_the_roll_of_something_else(drama, expr):
    crew = with_a_double_parry_die()
    crew.play("maud", "other-action")
    assert crew.field("maud", "attack", "drama") is None
    crew.play("maud", "sheet-roll", drama=drama)
    crew.rolls(expr, 9)
    assert (crew["maud"].parry_dice, crew.world.gm_drama) == ((), 1)
    assert (crew.log()[-1] == "Maud Trelawny loses an unused Double Parry die.") is not drama


def test_a_double_parry_die_that_no_roll_used_goes_with_the_next_action():
    crew = with_a_double_parry_die()
    for _ in range(2):
        crew.play("maud", "other-action")
    assert crew.field("maud", "sheet-roll", "drama") is None


def test_a_double_parry_die_can_go_on_the_same_attacks_damage():
    crew = with_a_double_parry_die()
    crew.play("maud", "attack", damage_drama=1)
    crew.rolls("6k3", 20)
    crew.play("orsolo", "take-hit")
    assert [each.expr for each in crew.due] == ["4k2+1k1"]


@pytest.mark.parametrize(("defence", "wounds"), [(25, 0), (24, 18)])
def test_one_defence_and_one_wound_check_meet_all_of_a_squads_hits(defence, wounds):
    crew = Crew("maud")
    crew.fight("brutes", [8, 9, 10], [1, 10])
    crew.play(*crew.world.brutes, "attack", raises="2")
    crew.rolls("6k2", 25)
    crew.play("maud", "defend")
    crew.rolls("5k3", defence)
    checks = [each.tn for each in crew.state.procedures.values() if each.kind == "attempt"]
    assert (crew["maud"].flesh_wounds, sum(checks), len(checks)) == (wounds, wounds, bool(wounds))


def test_foes_spread_out_and_then_keep_to_their_opponents():
    crew = Crew("maud", "dietrich", "solveig")
    crew.foe("mate")
    crew.foe("orsolo")
    crew.fight("none", [1, 9, 10], [9, 10], [9, 10], [2, 5], [3, 4, 6])
    crew.play("maud", "attack", target="orsolo")
    crew.rolls("6k3", 3)
    crew.play("mate", "attack", target="solveig")
    crew.rolls("5k2", 2)
    for foe, target in (("orsolo", "maud"), ("orsolo", "maud"), ("mate", "solveig")):
        assert crew.default(foe, "attack", "target") == target
        crew.play(foe, "other-action")


def test_an_injury_that_knocks_out_the_woken_says_so():
    crew = duel(own=LATE, theirs=(1, 2, 3))
    crew.play("gm", "pick", hero="solveig")
    crew.play("solveig", "join-fight")
    crew.play("maud", "edit", dramatic_wounds=4)
    crew.play("maud", "wake")
    crew.play("orsolo", "attack", target="maud", blow="injure")
    crew.rolls("5k3", 30)
    assert crew.card == "Maud Trelawny is Knocked Out again."
