"""The deck, and the cards and ships that packs give."""

import pytest

from quarterdeck.dice.sources import SeededDice
from quarterdeck.dice.tarot import draw
from quarterdeck.engine.game import find_game
from quarterdeck.engine.lookup import look_up
from quarterdeck.engine.pack_files import read_pack
from quarterdeck.engine.packs import Content
from quarterdeck.errors import BadInput
from tests.games.cutlass.company import Company


def test_the_deck_gives_each_card_once_and_half_of_them_inverted():
    dice, inverted = SeededDice(1), 0
    for _ in range(20):
        gone = []
        for _ in range(78):
            card, upside_down = draw(dice, gone)
            gone.append(card.id)
            inverted += upside_down
        assert len(set(gone)) == 78
    # Three standard deviations of 1,560 fair tosses.
    assert abs(inverted - 780) < 60


PACK = """
format: 1
game: cutlass
tables:
  - id: mop-up
    name: Mop-Up
    events:
      - {id: ace, name: Ringleader, difficulty: 9, success: [{do: threat}]}
"""


def test_a_packs_table_is_used_where_a_card_names_it():
    party = Company()
    runner = party.runner
    runner.content = Content(
        [*runner.content.packs, read_pack(runner.game, PACK.encode(), "ours.yaml")]
    )
    party.battle()
    party.flip("The Hanged Man")
    party.flip("Ace")
    party.test(True)
    assert party.world.battle.threat == 4


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [("id: ace", "id: eleven", "“eleven” is no card"), ("threat", "treat", "line 8.*“treat”")],
)
def test_a_mistake_in_a_packs_table_is_named(old, new, complaint):
    with pytest.raises(BadInput, match=complaint):
        read_pack(find_game("cutlass"), PACK.replace(old, new).encode(), "ours.yaml")


def test_lookup_has_every_card():
    assert (len(look_up("cutlass/gambit")), len(look_up("cutlass/outmatched"))) == (78, 50)
    (ten,), (fool,) = look_up("cutlass/outmatched", "Ten"), look_up("cutlass/gambit", "The Fool")
    assert (ten["difficulty"], ten["advantage"]) == (8, "Stout")
    assert (fool["difficulty"], fool["advantage"]) == (None, None)


def test_the_deck_is_reshuffled_only_once_its_last_card_is_turned():
    party = Company("isaude")
    party.mission()
    party.flip("Knave of Cups")
    party.test(True)
    for _ in range(76):
        party.play("gm", "story", real=False, own="Rain")
    assert len(party.world.gone) == 77
    party.play("gm", "story", real=False, own="More rain")
    assert party.world.gone == ()


def test_with_one_ship_in_the_packs_there_is_none_to_change_to():
    assert "change-ships" not in Company("isaude").moves_for("gm")
