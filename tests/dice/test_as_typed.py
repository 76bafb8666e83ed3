"""Rolls as people type them, or paste them from other tools."""

import random
import re

import pytest

from quarterdeck import odds, roll
from quarterdeck.dice.parser import parse
from quarterdeck.errors import BadInput


@pytest.mark.parametrize(
    ("typed", "ours", "label"),
    [
        ("7k3 swing from the mast", "7k3", "swing from the mast"),
        ("4d6 kill the rat", "4d6", "kill the rat"),
        ("2d6 damage", "2d6", "damage"),
        ("7k3 nimble escape", "7k3", "nimble escape"),
        ("7k3 storm the keep!", "7k3", "storm the keep!"),
        ("2d20 kl for stealth", "2d20kl", "for stealth"),
        ("3d6 gp", "3d6", "gp"),
        ("2d6 xp for all", "2d6", "xp for all"),
        ("2d6 d'attaque", "2d6", "d'attaque"),
        ("2d6+1 two-handed, from behind", "2d6+1", "two-handed, from behind"),
        ("1d20+5 [fire]", "1d20+5", "fire"),
        ("1d8[slashing] + 2d6[fire] + 3", "1d8+2d6+3", "slashing, fire"),
        ("Attack: 1d20+5", "1d20+5", "Attack"),
        ("7k3!", "7k3", ""),
        ("7k3!!+5", "7k3+5", ""),
        ("2d6e6 + 1d4e4", "2d6!+1d4!", ""),
        ("10d20 e", "10d20!", ""),
        ("3W6+2", "3d6+2", ""),
        ("W20", "d20", ""),
        ("7g3", "7k3", ""),
        ("8d10 raises", "raises(8)", ""),
        ("8d10 Raises to climb", "raises(8)", "to climb"),
        ("/r 2d6", "2d6", ""),
        ("/roll 2d6 # luck", "2d6", "luck"),
        ("!r 2d6", "2d6", ""),
        ("[[2d6]]", "2d6", ""),
        ("[[/r 2d6+1]]{Gold}", "2d6+1", "Gold"),
        ("`2d6`", "2d6", ""),
        ("(2+1)d6", "3d6", ""),
        ("4d6k(1+2)", "4d6k3", ""),
        ("4d6kh(1+2)+1", "4d6k3+1", ""),
        ("(3+4)k(3)", "7k3", ""),
        ("1+((1+1)*2)d(3+3)", "1+4d6", ""),
        ("d066", "1d066", ""),
        ("Roll 1d20+3 for stealth", "1d20+3", "for stealth"),
        ("1d20+5 (stealth)", "1d20+5", "stealth"),
        ("[[1d4+1]]*2 to hit", "(1d4+1)*2", "to hit"),
        ("/r [[2d6]]", "2d6", ""),
        ("**2d6**", "2d6", ""),
        ("2d6.", "2d6", ""),
        ("\uff12\uff44\uff16\u200b+3", "2d6+3", ""),
    ],
)
def test_it_is_read_as_our_notation_with_its_label(typed, ours, label):
    read = parse(typed)
    assert (read.node, read.label) == (parse(ours).node, label)
    assert parse(read.text).node == read.node


@pytest.mark.parametrize(
    ("typed", "spelling"),
    [
        ("2d6 plus 3", "2d6+3"),
        ("2d6 minus 1", "2d6-1"),
        ("2d6 fire + 3", "2d6+ 3"),
        ("2d6 fire + 1d4 cold", "2d6+ 1d4"),
        ("2d6 and 1d8", "2d6+1d8"),
        ("2d6 doubled", "2d6*2"),
        ("4d6 drop lowest", "4d6dl"),
        ("4d6 keep 3", "4d6kh3"),
        ("3d6 exploding", "3d6!"),
        ("1d20+5 advantage", "2d20kh+5"),
        ("d20 with disadvantage", "2d20kl"),
        ("5d10cs>=7", "5d10>=7"),
        ("5d10 t7", "5d10>=7"),
        ("8 raises", "raises(8)"),
        ("8d6 raises", "raises(8)"),
        ("7k3 at guard 2", "7k3 # at guard 2"),
        ("2d6 plus three", "2d6+3"),
        ("2d6 damage plus Brawn", "2d6+3"),
        ("1d20 + STR", "2d6+3"),
        ("1d20 - Wounds", "2d6+3"),
        ("6k3 vs 20+5", "2d6+3"),
        ("2d6[3]", "2d6+3"),
        ("(1d4)d6", "2d6+3"),
        ("2(3)d6", "2d6+3"),
        ("2d6*1,5", "2d6+3"),
        ("/gmroll 2d6", "2d6+3"),
        ("d66", "(d6*10+d6)"),
        ("2d20 take the best", "2d20kh"),
        ("4d6 discard lowest", "4d6dl"),
        ("1d20 with adv", "2d20kh"),
        ("3d6 damage exploding", "3d6 # damage exploding"),
        ("7k3 no explosions", "7k3n"),
        ("8d10 for raises", "raises(8)"),
        ("1d20 mit Vorteil", "2d6+3"),
        ("2d6 [1d4 fire]", "2d6+3"),
        ("1d20 [+5 str]", "2d6+3"),
        ("Advantage: 1d20", "2d6+3"),
        ("2d20+5 k1", "2d20k1+5"),
        ("2d20+5 d1", "2d20dl1+5"),
        ("2d66*2", "((d6*10+d6)+(d6*10+d6))*2"),
        ("7 keep 3", "7k3"),
        ("1d66+1", "1d066+1"),
    ],
)
def test_what_might_be_part_of_the_sum_is_refused_with_our_spelling(typed, spelling):
    with pytest.raises(BadInput, match=re.escape(spelling)):
        parse(typed)


@pytest.mark.parametrize(
    "typed", ["2k1n vs 7", "2k1n tn7", "2k1n TN 7", "2k1n vs. TN 7", "2k1n (TN 7)", "2k1n, TN:7"]
)
def test_a_goal_keeps_the_total_and_says_whether_it_is_reached(typed):
    made, missed = roll(typed, faces=[7, 2]), roll(typed, faces=[6, 2])
    assert (made.total, made.reaches, made.upshot) == (7, True, "7 (reaches 7)")
    assert (missed.total, missed.reaches, missed.upshot) == (6, False, "6 (falls short of 7)")


@pytest.mark.parametrize("typed", ["d20 climb vs 15", "d20 against 15 climb", "d20 dc15 # climb"])
def test_a_goal_and_a_label_come_in_either_order(typed):
    assert (parse(typed).goal, parse(typed).label) == (15, "climb")


def test_a_list_is_separate_rolls():
    rolled = roll("2d6, 1d8", faces=[3, 4, 5])
    assert (rolled.totals, rolled.reaches) == ((7, 5), None)
    attack = roll("1d20+5 vs 12 to hit; raises(2, target=15) damage", faces=[7, 10, 5])
    assert (attack.upshot, attack.label) == ("12 (reaches 12), 1 (13 in all)", "to hit, damage")
    assert odds("2d6, 1d8").mean == pytest.approx(7 + 4.5)


def test_no_number_in_the_text_is_ever_lost_to_a_label():
    words = ["2d6", "7k3", "3", "+", "-", "plus", "fire", "the", "k", "d", "x", "e", "(", ")", ","]
    chance, taken = random.Random(1), 0
    for _ in range(3000):
        typed = " ".join(["2d6", *chance.choices(words, k=chance.randint(1, 4))])
        try:
            read = parse(typed)
        except BadInput:
            continue
        taken += bool(read.label)
        assert re.findall(r"[0-9+-]|plus", read.text) == re.findall(r"[0-9+-]|plus", typed)
    assert taken > 100
