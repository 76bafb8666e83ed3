import pytest

from tests.games.seventh_sea_2.conftest import HEROES, Crew
from tests.party import Party


class Evening(Crew):
    """Long Live the Prince!, from any scene and with any party."""

    def __init__(self, scene, *flags, heroes=HEROES, **options):
        Party.__init__(self, "7sea2", *(f"{hero}'s player" for hero in heroes), **options)
        for hero in heroes:
            self.play(f"{hero}'s player", "pick", hero=hero)
        self.play("gm", "adventure", adventure="long-live-the-prince")
        self.jump(scene, *flags)

    def jump(self, scene, *flags):
        self.play("gm", "jump", scene=scene, flags=list(flags))

    def take(self, label):
        (offer,) = (each for each in self.offers("gm") if each["label"].startswith(label))
        self.table.move("gm", offer["id"])

    @property
    def strengths(self):
        return [squad.strength for squad in self.world.squads.values()]


# The book has 24 Brutes for five Heroes, which is 4.8 each.
@pytest.mark.parametrize(
    ("heroes", "squads"), [(5, [8, 8, 8]), (4, [6, 6, 6]), (3, [7, 7]), (2, [5, 5]), (1, [5])]
)
def test_the_courtyards_brutes_are_scaled_to_the_party(heroes, squads):
    evening = Evening("melee", heroes=HEROES[:heroes])
    evening.take("Fight through")
    assert evening.strengths == squads
    assert any("in place of 3 of 8" in line for line in evening.log()) == (heroes < 5)
    assert not any("in place of" in line for line in evening.log("aleksy"))


def test_book_the_four_whom_azucena_leaves_still_face_three_squads_of_eight():
    evening = Evening("melee", "chased")
    evening.take("Fight through")
    assert evening.strengths == [6, 8, 8, 8]


def test_two_fights_at_once_can_be_told_apart():
    evening = Evening("melee", "chased")
    evening.take("Fight through")
    labels = [each["label"] for each in evening.offers("gm")]
    assert {"End the Fight with Assassins", "Danger Point: a Raise needs 15 (Azucena)"} < {*labels}
    assert len(labels) == len({*labels})


def test_book_heroes_who_escape_the_courtyard_set_sail():
    evening = Evening("melee")
    evening.take("Fight through")
    evening.take("End the Fight")
    assert "Months at sea" in " ".join(evening.log())


def test_the_players_take_turns_to_ask_about_a_patron():
    evening = Evening("rege", heroes=("ennio", "domenica"))
    for hero in ("ennio", "domenica", "ennio"):
        evening.take("Ask around")
        assert evening.awaited == [hero]
        evening.rolls(hero, 2)
        evening.play(hero, "spend")


def test_the_published_game_calls_for_its_own_skill():
    evening = Evening("rege", heroes=("ennio",), edition="core")
    evening.take("Ask around")
    assert evening.offer("ennio", "approach")["defaults"]["skill"] == "Convince"


def test_without_ennio_the_best_blade_meets_zyta():
    evening = Evening("challenge", heroes=("roberto", "aleksy"))
    evening.take("Fight until she")
    assert "aleksy" in evening.awaited
    assert "roberto" not in evening.awaited


def test_book_estera_helps_with_the_guests_and_not_with_the_duel():
    evening = Evening("masquerade", "estera")
    evening.play("gm", "wound", on="ennio", wounds=2)
    evening.take("Keep Estera")
    assert evening.harm("ennio") == (0, 2)
    evening.play("ennio", "sheet-roll", skill="Tempt")
    assert evening.hand("ennio").rerolls == ("Estera",)
    evening.jump("challenge", "estera")
    evening.take("Fight until she")
    evening.rolls("ennio", 3)
    assert evening.hand("ennio").rerolls == ("Weapon (Sword) 3",)


def test_book_filips_shot_is_six_dice_and_a_wound_a_raise_even_with_the_gms_own_dice():
    evening = Evening("courtyard")
    evening.play("gm", "preferences", habit="faces")
    evening.jump("melee", "chased")
    evening.play("gm", "faces", faces=[10, 7, 5, 5, 2, 2])
    assert evening.harm("azucena") == (0, 3)
    assert evening.awaited == ["azucena"]


def test_book_every_player_gets_a_rescue_on_the_voyage_whoever_their_hero_is():
    evening = Evening("voyage", heroes=("ennio",))
    evening.seats["Ana"] = evening.table.join("Ana")
    evening.play("Ana", "pick", hero="own")
    for step in ("build-name", "build-traits", "build-skills", "build-finish"):
        evening.play("Ana", step)
    evening.take("Ennio to the rescue")
    evening.rolls("ennio", 3)
    evening.play("ennio", "spend")
    evening.take("Another Hero")
    assert evening.offer("Ana", "approach")["label"] == "Save a friend"


def test_the_dead_take_no_part_in_the_courtyard_and_meet_no_share_of_its_brutes():
    evening = Evening("melee", heroes=HEROES[:3])
    evening.villain("Cutthroat", 2)
    evening.play("aleksy", "edit", dramatic_wounds=4)
    evening.play("gm", "murder")
    for friend in ("domenica", "ennio"):
        evening.play(friend, "intervene", answer="no")
    evening.play("gm", "strike")
    evening.take("Fight through")
    assert (evening.awaited, evening.strengths) == (["domenica", "ennio"], [5, 5])
