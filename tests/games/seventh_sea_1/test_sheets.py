"""Building a Hero or a ship, schools, and what XP buys."""

import pytest

from quarterdeck.games.seventh_sea_1.ratings import brawn_from, finesse_from, panache_from
from tests.games.seventh_sea_1.crew import Crew


def test_a_new_savateur_is_built_and_signs_on():
    crew = Crew("maud")
    crew.play("Maud", "pick", hero="own")
    *_, id = crew.world.people
    crew.play(id, "build", name="Luc")
    crew.play(id, "build", Finesse=4)
    crew.play(id, "build", **{"rank:Pilot": 2})
    crew.play(id, "build", school="Savate", free="Kick")
    crew.play(id, "build", new="Fear of snakes", fear=True)
    luc = crew[id]
    assert (luc.drama, luc.sheet.traits["Brawn"], luc.ship) == (4, 1, "kittiwake")
    assert [*map(luc.sheet.rank, ("Kick", "Beat", "Attack (Pugilism)"))] == [2, 1, 1]
    assert crew["kittiwake"].posts["helm"] == id


@pytest.mark.parametrize(("before", "after"), [(3, 4), (5, 6)])
def test_a_journeyman_gains_a_rank_of_kick(before, after):
    crew = Crew("maud")
    crew.play("maud", "school", school="Savate")
    crew.ranks("maud", Kick=before)
    crew.play("maud", "school", mastery="Journeyman")
    crew.play("maud", "school", mastery="Master")
    assert crew["maud"].sheet.rank("Kick") == after


def test_the_sixth_rank_of_kick_costs_25_and_the_first_of_inflict_injury_5():
    crew = Crew("perrine", "maud")
    crew.ranks("perrine", Kick=5, Inflict_Injury=0)
    for hero in ("perrine", "maud"):
        crew.play(hero, "identity", xp=34)
    for knack, left in (("Kick", 9), ("Inflict Injury", 4), ("Inflict Injury", 0)):
        crew.play("perrine", "spend-xp", buy=knack)
        assert crew["perrine"].sheet.xp == left
    assert "unsanctioned" in crew.chips("maud", "spend-xp", "buy")["Inflict Injury"]


@pytest.mark.parametrize(
    ("guns", "brawn"), [(9, 1), (10, 2), (19, 2), (20, 3), (55, 6), (89, 9), (90, 10), (130, 10)]
)
def test_brawn_from_guns(guns, brawn):
    assert brawn_from(guns) == brawn


def test_finesse_from_sailors():
    bands = (20, 50, 90, 140, 210, 300, 450, 650, 900)
    assert [finesse_from(least) for least in bands] == [2, 3, 4, 5, 6, 7, 8, 9, 10]
    assert [finesse_from(least - 1) for least in bands] == [1, 2, 3, 4, 5, 6, 7, 8, 9]


def test_panache_from_knots():
    assert [panache_from(knots) for knots in range(2, 24, 2)] == [*range(1, 11), 10]


@pytest.mark.parametrize(("grade", "rating"), [("good", 12), ("poor", 8)])
def test_the_shipyard_takes_a_ship_past_ten(grade, rating):
    crew = Crew("maud")
    crew.play("gm", "add-ship", design="own")
    *_, id = crew.world.ships
    crew.play(id, "build", name="Leviathan", guns=100, sailors=900, knots=10, wits=2, resolve=9)
    crew.play(id, "build", gun_crews=grade, gunners=grade, morale=grade, seamen=grade)
    crew.play(id, "build", oars=True)
    assert list(crew[id].design.traits.values()) == [rating, rating, 2, 9, 5]


def test_a_post_with_no_hero_has_knack_2_and_is_rolled_by_whoever_commands():
    crew = Crew("maud", "dietrich")
    crew.sight()
    assert crew.odds("Maud", "call") == ("6k4", 15)
    assert "holds it" in crew.chips("dietrich", "post", "post")["bosun"]
    crew.play("gm", "end")
    crew.play("dietrich", "post", post="tops")
    assert crew["kittiwake"].posts == {"bosun": "maud", "tops": "dietrich"}


def test_a_newcomer_takes_a_dead_heros_post():
    crew = Crew("maud", "dietrich")
    crew.play("dietrich", "post", post="helm")
    crew.play("dietrich", "edit", dramatic_wounds=6)
    crew.play("maud", "murder")
    crew.play("Dietrich", "pick", hero="inigo")
    assert crew["kittiwake"].posts == {"bosun": "maud", "helm": "inigo"}


def test_a_damaged_trait_still_adds_up():
    crew = Crew("maud")
    crew.play("kittiwake", "damage", Finesse=2)
    working = crew["kittiwake"].reckoning("Finesse").itemised
    assert working == "3 for 80 sailors, 1 for training, −2 for critical hits"


def test_xp_is_offered_first_for_what_is_on_the_sheet():
    crew = Crew("solveig")
    crew.play("solveig", "identity", xp=4)
    options = crew.field("solveig", "spend-xp", "buy")["options"]
    assert [each["id"] for each in options if not each["rare"]] == ["Footwork", "Leaping"]


def test_a_trait_costs_five_times_its_new_rank():
    crew = Crew("maud")
    crew.play("maud", "identity", xp=16)
    crew.play("maud", "spend-xp", buy="Brawn")
    assert (crew["maud"].sheet.traits["Brawn"], crew["maud"].sheet.xp) == (3, 1)


def test_the_next_adventure_is_the_second_and_the_gm_has_a_die_for_each_hero():
    crew = Crew("maud", "solveig")
    crew.play("gm", "gm-dice", gm_drama=7)
    crew.play("gm", "end-adventure")
    assert (crew.world.adventure, crew.world.gm_drama) == (2, 2)


def test_a_poor_crew_never_takes_a_rating_below_one():
    crew = Crew("maud")
    crew.play("kittiwake", "hull", guns=4)
    crew.play("kittiwake", "crew", gun_crews="poor", gunners="poor")
    assert crew["kittiwake"].design.traits["Brawn"] == 1
