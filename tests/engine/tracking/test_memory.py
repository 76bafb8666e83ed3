"""The memory gives what a fresh call would, and makes no call that it needn't."""

import random
from functools import cached_property
from inspect import getmembers_static
from operator import itemgetter

import pytest

from quarterdeck.engine.core.game import installed_games
from quarterdeck.engine.core.moves import Move
from quarterdeck.engine.tracking.memory import ABSENT, KEYS, PRESENCE, VALUE, Memory

CREW, CAPTAIN = itemgetter("crew"), itemgetter("captain")


class Ship:
    """Calls that read a source such as {"captain": "ana", "crew": {"ana": 3}}."""

    def __init__(self):
        self.memory, self.made, self.moment = Memory(), [], 0

    def ask(self, call, asker="gm", *, captain="ana", **crew):
        self.made.clear()
        self.memory.turn_to(asker, {"captain": captain, "crew": crew}, self.moment)
        return self.memory.recall(call)

    def wounds(self, name):
        self.made.append(name)
        if (wounds := self.memory.read((CREW, VALUE, name))) is ABSENT:
            raise KeyError(name)
        return wounds

    def is_hurt(self):
        self.made.append("is_hurt")
        return self.memory.recall(self.wounds, self.memory.read(CAPTAIN)) > 0

    def line(self):
        self.made.append("line")
        try:
            return "hurt" if self.memory.recall(self.is_hurt) else "well"
        except KeyError:
            return "overboard"

    def sick_list(self):
        self.made.append("sick_list")
        names = self.memory.read((CREW, KEYS, None))
        return {name: True for name in names if self.memory.recall(self.wounds, name)}

    def is_ben_sick(self):
        self.made.append("is_ben_sick")
        return self.memory.read((self.memory.call(self.sick_list), PRESENCE, "ben"))


def test_a_change_goes_no_further_than_the_first_result_that_stays_the_same():
    ship = Ship()
    assert (ship.ask(ship.line, ana=1, ben=0), ship.made) == ("hurt", ["line", "is_hurt", "ana"])
    assert (ship.ask(ship.line, ana=1, ben=5), ship.made) == ("hurt", [])
    assert (ship.ask(ship.line, ana=2, ben=5), ship.made) == ("hurt", ["ana", "is_hurt"])
    assert (ship.ask(ship.line, ana=0, ben=5), ship.made) == ("well", ["ana", "is_hurt", "line"])


def test_a_reader_of_one_key_of_an_index_is_left_alone_when_others_change():
    ship = Ship()
    assert ship.ask(ship.is_ben_sick, ana=0, ben=0) is False
    assert (ship.ask(ship.is_ben_sick, ana=1, ben=0), ship.made) == (False, ["ana", "sick_list"])
    assert ship.ask(ship.is_ben_sick, ana=1, ben=2) is True
    assert ship.ask(ship.is_ben_sick, ana=1) is False


def test_a_result_that_flips_back_is_not_worked_out_again():
    ship = Ship()
    for ship.moment, wounds in enumerate((0, 1)):
        ship.ask(ship.line, ana=wounds)
    ship.moment += 1
    assert (ship.ask(ship.line, ana=0), ship.made) == ("well", [])


def test_an_asker_borrows_only_what_its_own_source_would_give():
    ship = Ship()
    ship.ask(ship.line, "gm", ana=1, ben=0)
    assert (ship.ask(ship.line, "alike", ana=1), ship.made) == ("hurt", [])
    assert ship.ask(ship.line, "unlike", ana=0, ben=0) == "well"
    assert ship.ask(ship.line, "unaware", ben=0) == "overboard"


@pytest.mark.parametrize("seed", range(3))
def test_every_answer_is_right_through_many_changes_errors_and_forgettings(seed):
    ship, pick = Ship(), random.Random(seed)
    for _ in range(1_500):
        ship.moment += pick.random() < 0.5
        crew = {name: pick.randrange(3) for name in pick.sample(["ana", "ben", "cat"], 2)}
        captain, asker = pick.choice(["ana", "ben"]), pick.choices("abc", [30, 30, 1])[0]
        expected = "overboard" if captain not in crew else "hurt" if crew[captain] else "well"
        assert ship.ask(ship.line, asker, captain=captain, **crew) == expected
        assert ship.memory.recall(ship.is_ben_sick) == bool(crew.get("ben"))
        assert ship.memory.gather(ship.memory.recall, ship.line) == expected
        # Calls that are never needed again make the memory forget.
        assert ship.memory.recall(str, ship.moment) == str(ship.moment)
    assert len(ship.memory._calls) < 300


def test_askers_who_take_turns_keep_their_answers_however_much_each_asks():
    memory, made = Memory(), []
    for _ in range(3):
        for asker in "abcdef":
            memory.turn_to(asker, {}, 0)
            for number in range(500):
                memory.recall(made.append, (asker, number))
    assert len(made) == 6 * 500


def test_no_move_keeps_what_it_has_read_in_a_cached_property():
    """A move can outlast a revision, so it uses `derived`."""
    installed_games()
    kinds, keeping = [Move], []
    for kind in kinds:
        kinds += kind.__subclasses__()
        keeping += getmembers_static(kind, lambda each: isinstance(each, cached_property))
    assert len(kinds) > 100
    assert keeping == []
