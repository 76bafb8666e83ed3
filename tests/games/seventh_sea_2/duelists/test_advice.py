from tests.games.seventh_sea_2.duelists.fights import Fight


def hint(fight):
    preview = fight.preview("ennio", "hint")
    return preview["button"], preview["summary"].partition("leave you ")[2].partition(" over")[0]


def test_a_last_raise_goes_on_a_lunge_and_the_one_before_on_a_slash():
    # Weaponry 3: a Slash deals 3, and a Lunge 3 and its Raise.
    assert hint(Fight().against_zyta(1, 0)) == ("Lunge: 1 Raise", "4 Wounds ahead")
    assert hint(Fight().against_zyta(2, 0)) == ("Slash: 1 Raise", "7 Wounds ahead")


def test_a_slash_is_answered_with_a_riposte():
    fight = Fight().against_zyta(1, 1)
    fight.makes(fight.zyta, "slash")
    # It stops 3 of her 4, and deals 3. Keeping the Raise for a Lunge would deal 4 and take 4.
    assert hint(fight) == ("Riposte", "2 Wounds ahead")
    fight.play("ennio", "hint")
    assert (fight.harm("ennio"), fight.harm(fight.zyta)) == ((0, 1), (0, 3))


def test_a_raise_is_not_wasted_on_parrying_one_wound():
    fight = Fight().against_zyta(2, 2)
    fight.makes(fight.zyta, "slash")
    fight.answers("ennio", "riposte")
    fight.answers(fight.zyta)
    fight.makes(fight.zyta, "feint")
    # A Parry would save 1 and use up an opening that she has no Raise for. A Lunge deals 4.
    assert hint(fight)[0] == "No answer"


def test_a_hint_counts_a_styles_own_maneuver():
    fight = Fight()
    fight.teaches("Crash", ["deals"], deals=["Weaponry", "Brawn"])
    assert hint(fight.against_zyta(1, 0)) == ("Crash: 1 Raise", "5 Wounds ahead")


def test_a_hint_that_is_no_maneuver_says_what_to_spend_on():
    fight = Fight()
    fight.against_zyta(3, 1, consequences="The mast falls")
    assert "Overcome: The mast falls" in fight.preview("ennio", "hint")["summary"]
