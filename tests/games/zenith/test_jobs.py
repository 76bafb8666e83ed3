"""Zandor's Manse and the Fat Bat Bath, against the book."""

from quarterdeck.engine.story import Story
from tests.games.zenith.band import Band


class OnAJob(Band):
    def __init__(self, adventure, scene, *vocations):
        super().__init__(*vocations)
        self.play("gm", "adventure", adventure=adventure)
        self.play("gm", "jump", scene=scene)

    @property
    def scene(self):
        return next(p.plot.scene for p in self.state.procedures.values() if isinstance(p, Story))

    def take(self, label):
        self.table.move("gm", next(o["id"] for o in self.offers("gm") if o["label"] == label))

    def sentient(self, who):
        return [item.key for item in self[who].items if "sentient" in item.name]

    def a_day_passes(self):
        self.play("gm", "end-scene", day=True)

    def fell(self, *foes):
        for foe in foes:
            self.inflict(foe, "damage", amount=99)

    def round_goes_by(self):
        round = self.world.fight.round
        while self.world.fight.round == round and not self.due:
            self.play(self.awaited[0], "pass")


def manse(scene, *vocations):
    return OnAJob("zandors-manse", scene, *vocations or ["thief"])


def burst_guest():
    band = manse("hall")
    band.play("thief", "add-item", like="vessel")
    band.take("Throw out the guest")
    (guest,) = band.world.opponents
    band.fell(guest)
    return band, guest


def test_sentience_lasts_a_day_and_nobody_hungers_in_the_lamp():
    band = manse("door")
    before = band["thief"].items
    band.take("Pick the lock")
    assert band.sentient("thief")
    band.a_day_passes()
    assert (band["thief"].items, band["thief"].stress) == (before, 0)


def test_each_glob_keeps_an_object_awake_one_more_day():
    band, _ = burst_guest()
    spyglass = band.key("thief", "Spyglass")
    for _ in range(2):
        band.play("thief", "use", thing=spyglass)
    band.a_day_passes()
    assert band.sentient("thief") == [spyglass]
    band.a_day_passes()
    assert not band.sentient("thief")


def test_a_guest_reforms_in_five_minutes():
    band, guest = burst_guest()
    band.table.tick(299)
    assert band[guest].down
    band.table.tick(300)
    assert (band[guest].down, band[guest].stamina) == (False, 1)


def test_a_guest_reforms_when_the_party_leaves_and_stays_in_its_room():
    band, _ = burst_guest()
    band.take("To the kitchen")
    assert not band.world.opponents and len(band.state.clocks) == 0
    band.take("To the hall")
    band.take("Throw out the guest")
    assert [each.stamina for each in band.world.opponents.values()] == [1]


def test_the_hair_demon_strangles_each_round_without_using_its_turn():
    band = manse("toilet", "hunter")
    band.take("Unblock the basin")
    (hair,) = band.world.opponents
    band.play(hair, "attack")
    band.rolls("1d6", [1])
    band.play("hunter", "pass")
    band.rolls("1d6", 3)
    assert (band["hunter"].stamina, band.awaited) == (6 - 1 - 3, [hair])


def test_the_block_of_brigadeiro_is_a_meal_for_all():
    band = manse("kitchen", "thief", "hunter")
    band.take("Open the refrigerator")
    band.play("hunter", "cook")
    for eater in (band["thief"], band["hunter"]):
        assert (eater.attribute("Heart"), eater.attribute("Steel")) == (3, 2)
    assert "rations" in band.withheld("hunter", "cook")


def test_whoever_takes_the_lead_makes_the_test_and_gets_what_comes_of_it():
    band = manse("wine", "thief", "hunter")
    band.take("Get the carafe out")
    band.play("hunter", "take-lead")
    band.play("hunter", "test")
    band.rolls("2d6", [5, 6])
    assert band.key("hunter", "Midas's hand") and band.key("hunter", "Carafe of Eternal Wine")


def test_the_table_can_argue_for_a_lower_cr_and_another_skill():
    band = manse("bath")
    band.take("Pull the plug")
    band.play("gm", "change-cr", cr="8")
    band.play("thief", "test", skill="Thresh")
    band.rolls("2d6", [2, 3])
    assert any("8 against CR 8" in line and "Success" in line for line in band.log())


def test_the_guard_and_the_cats_both_come_before_bed():
    band = OnAJob("fat-bat-bath", "gang", "thief")
    band.set("thief", silver=7)
    band.take("Throw them out")
    band.fell(*band.world.opponents)
    band.take("Pay him 10 SP each")
    assert (band.scene, band["thief"].silver) == ("cats", 0)
    band.take("Fight them")
    cats = band.world.opponents.values()
    assert 4 <= len(cats) <= 14 and {(each.stamina, each.cr) for each in cats} == {(4, 10)}


def test_a_pamonha_cat_gets_up_after_a_round_unless_it_is_burned():
    band = OnAJob("fat-bat-bath", "cats", "thief")
    band.take("Fight them")
    burnt, spared, *_ = band.world.opponents
    band.fell(burnt)
    band.our_turn()
    band.play("thief", "burn")
    band.fell(spared, spared)
    band.round_goes_by()
    assert band[spared].dead
    band.round_goes_by()
    assert (band[spared].down, band[spared].stamina, band[burnt].dead) == (False, 4, True)


def test_the_seventh_room_has_no_guest_to_throw_out():
    band, guests = manse("lamp"), []
    for room in ("hall", "kitchen", "closet", "toilet", "wine", "bath", "moths", "hall"):
        band.play("gm", "jump", scene=room)
        guests.append(any(o["label"] == "Throw out the guest" for o in band.offers("gm")))
    assert guests == [True] * 6 + [False, True]


def test_a_dancer_can_dodge_the_exploding_hive():
    band = manse("kitchen", "dancer")
    band.take("Set fire to it all")
    band.rolls("2d6", 7)
    band.says("dancer", "yes")
    assert (band["dancer"].stamina, band["dancer"].stress) == (4, 1)


def test_red_honey_is_no_help_at_six_menaces():
    band = manse("kitchen")
    band.take("Fight the bees")
    band.fell(*band.world.opponents)
    band.play("thief", "skills", Steel=4, Heart=3)
    for stress, barred in ((2, False), (3, True)):
        band.set("thief", wounds=3, stress=stress)
        assert bool(band.preview("thief", "use")["against"]) is barred


def test_a_guest_left_behind_stays_on_the_table_until_a_fight_is_over():
    band, guest = burst_guest()
    boar = band.fight("boars")
    band.play("gm", "jump", scene="kitchen")
    assert band[guest].down
    band.fell(boar)
    assert guest not in band.world.opponents
