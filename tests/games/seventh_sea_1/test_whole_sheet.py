"""The autopilot fights with every weapon and Knack on a sheet, and lists what it can't use."""

import pytest

from quarterdeck.games.seventh_sea_1.characters.sheet import TRICKS, Foe
from tests.autopilot.watching import left_out, played_out, volunteered
from tests.games.seventh_sea_1.party import Crew

HEROES = ("maud", "dietrich", "perrine", "inigo", "solveig")
BLOWS = {"feint": "Feint", "beat": "Beat", "corps-a-corps": "Corps-a-corps", "kick": "Kick"}


def test_everything_on_a_ready_sheet_is_used_or_listed():
    crew = Crew(*HEROES)
    for foe in crew.runner.content.all(Foe):
        crew.foe(foe)
    made = [each for seed in range(3) for each in played_out(crew, seed, ("fight.scene.gm", {}))]
    blows = {args["blow"] for move, args in made if move.name == "attack"}
    knacks = {args["knack"] for move, args in made if move.name == "defend"}
    knacks |= {BLOWS.get(each) for each in blows}
    for id, person in crew.world.people.items():
        sheet, listed = person.sheet, left_out(crew, id)
        # Each of these does better with another blow than with Inflict Injury.
        assert {each for each in sheet.knacks if each in TRICKS} - {"Inflict Injury"} <= knacks
        # A knife beside a sword is for the Double Parry.
        assert set(sheet.weapons) - {"knife"} <= blows
        school = [sheet.school.name] if sheet.school and sheet.school.name != "Savate" else []
        assert listed == [*(each.name for each in sheet.backgrounds), *school]


def test_an_injury_is_inflicted_when_friends_gain_more_from_it_than_a_blow_would_do():
    crew = Crew("perrine", "maud", "inigo", "solveig")
    crew.ranks("perrine", Inflict_Injury=5, Kick=0, **{"Corps-a-corps": 0})
    crew.fight("mate", [1, 9, 9], [9, 9, 9], [9, 9], [9, 9], [10, 10])
    assert crew.advice("perrine", "attack")[1]["blow"] == "injure"


def test_a_musket_is_fired_before_an_axe_is_swung():
    # Dietrich has the better Knack with it, and it deals 5k3 to the axe's 6k2.
    crew = Crew("dietrich")
    crew.fight("mate", [1, 2], [9, 10])
    assert crew.advice("dietrich", "attack")[1]["blow"] == "musket"


@pytest.mark.parametrize(("total", "move"), [(15, "defend"), (40, "take-hit")])
def test_it_spends_no_actions_on_a_hopeless_defence(total, move):
    # Maud's 5k3 averages 24.
    crew = Crew("maud")
    crew.fight("mate", [8, 9, 10], [1, 2])
    crew.play("mate", "attack")
    crew.rolls(crew.due[0].expr, total)
    assert crew.advice("maud", "defend")[0] == move


@pytest.mark.parametrize(
    ("rank", "wounds", "treats"), [(2, 8, True), (2, 50, False), (0, 8, False)]
)
def test_between_fights_a_trained_healer_gives_first_aid_that_should_work(rank, wounds, treats):
    crew = Crew("maud", "inigo")
    crew.ranks("maud", First_Aid=rank)
    crew.play("inigo", "edit", flesh_wounds=wounds)
    crew.play("gm", "call-for-roll")
    advice = volunteered(crew, "maud")
    assert (advice and advice.args) == (
        {"patient": "inigo", "knack": "First Aid"} if treats else None
    )
