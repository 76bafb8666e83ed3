"""Recaps, notes and luck."""

from math import sqrt

import pytest
from markdown_it import MarkdownIt

from quarterdeck import odds
from quarterdeck.engine.campaign.recap import as_markdown, game_sessions, latest_played
from quarterdeck.engine.reports.luck import luck_by_seat
from tests.party import Party


def sessions(party, who):
    return game_sessions([*party.runner.whole_log(party.seat(who))][::-1])


def test_a_recap_leaves_out_what_was_taken_back_and_what_the_seat_may_not_see():
    party = Party("7sea2", "ana")
    party.play("gm", "pick", hero="ennio")
    party.play("gm", "pick", hero="azucena")
    party.play("gm", "undo")
    party.play("gm", "add-villain", name="Zyta", hidden=True)
    anas, gms = (as_markdown("T", sessions(party, w)[0].story(chat=True)) for w in ("ana", "gm"))
    assert "Ennio" in anas and "Zyta" not in anas and "*Secret:* The GM adds Zyta" in gms
    assert "Azucena" not in gms


def test_the_usual_recap_is_of_the_latest_session_in_which_something_happened():
    party = Party("7sea2", "ana")
    party.play("ana", "pick", hero="ennio")
    party.play("ana", "roll")
    party.play("gm", "next-session")
    assert [each.number for each in sessions(party, "ana")] == [1, 2]
    assert latest_played(sessions(party, "ana")).number == 1
    party.play("ana", "roll")
    assert latest_played(sessions(party, "ana")).number == 2


def test_a_game_session_ends_after_a_night_or_when_the_game_says_so():
    party = Party("7sea2")
    for hour in (0, 5, 11):
        party.table.move("gm", "say", {"text": f"hour {hour}"}, now=hour * 3600)
    party.play("gm", "next-session")
    assert [[entry.text for entry in each.entries] for each in sessions(party, "gm")] == [
        ["GM: hour 0", "GM: hour 5"],
        ["GM: hour 11"],
        ["Game session 2 begins."],
    ]


@pytest.mark.parametrize(
    "text", ["<b>x</b> [a](b) ![c](d)", "*a* `b` _c_ &amp; \\", "a\n# b\n1. c"]
)
def test_markdown_keeps_players_text_as_text(text):
    party = Party("zenith")
    party.play("gm", "say", text=text)
    page = as_markdown("T", sessions(party, "gm")[0].story(chat=True))
    *_, line = (token for token in MarkdownIt().parse(page) if token.type == "inline")
    assert line.children[-1].content == " " + " ".join(text.split())


def test_notes_are_shared_or_the_gms_alone_and_undo_leaves_them():
    party = Party("cutlass", "ana", "ben")
    party.play("gm", "pick")
    party.play("gm", "write-note", title="Plot", text="The mate did it")
    party.play("ana", "write-note", title="Debts", text="Ten crowns")
    party.play("gm", "undo")
    assert [note["title"] for note in party.view("gm")["notes"]] == ["Plot", "Debts"]
    assert "Plot" not in str(party.view("ben")) and "Ten crowns" in str(party.view("ben"))
    assert "edit-note" not in party.moves_for("ben")
    party.play("gm", "edit-note", secret=False)
    party.play("ana", "edit-note", remove=True)
    assert [note["text"] for note in party.view("ben")["notes"]] == ["The mate did it"]
    assert party.log("ana")[-1].endswith("which said: Ten crowns")


def test_luck_ranks_each_roll_among_all_that_its_dice_could_show():
    party = Party("zenith", "ana")
    party.play("ana", "roll", expr="1d6", dice=[6])
    party.play("ana", "roll", expr="2d6", dice=[3, 4])
    party.play("gm", "roll", expr="1d6", dice=[1])
    luck = luck_by_seat(party.runner.journal.rolls(), {e: odds(e) for e in ("1d6", "2d6")})
    assert luck[party.seat("ana")].ranks == pytest.approx((11 / 12, 1 / 2))
    # A d6 ranks 1/12, 3/12 … 11/12, whose variance is 35/432.
    assert (luck["gm"].mean, luck["gm"].variance) == pytest.approx((1 / 12, 35 / 432))
    assert (luck["gm"].verdict, luck["gm"].fifths) == ("within chance", [1, 0, 0, 0, 0])


def test_a_run_of_sixes_is_called_lucky():
    party = Party("zenith")
    for _ in range(4):
        party.play("gm", "roll", expr="1d6", dice=[6])
    (luck,) = luck_by_seat(party.runner.journal.rolls(), {"1d6": odds("1d6")}).values()
    assert (luck.verdict, luck.margin) == ("lucky", pytest.approx(1.96 * sqrt(35 / 432 / 4)))


def test_a_games_own_rolls_count_for_whoever_made_them():
    party = Party("7sea2", "ana")
    party.play("ana", "pick", hero="azucena")
    party.play("ana", "sheet-roll", skill="Ride", trait="Brawn", dice=[10, 6, 4, 2])
    (roll,) = party.runner.journal.rolls()
    assert (roll.seat, roll.expr, roll.total) == (party.seat("ana"), "raises(4)", 2)


def test_a_game_session_that_was_opened_last_week_waits_for_its_night():
    party, week = Party("cutlass"), 7 * 24 * 3600
    for night in (1, 2):
        party.table.move("gm", "roll", {}, now=night * week)
        party.table.move("gm", party.offer("gm", "end-session")["id"], {}, now=night * week)
        party.table.move("gm", "say", {"text": "Good night."}, now=night * week)
    first, second, __ = sessions(party, "gm")
    assert party.log().count("Game session 3 begins.") == 1
    assert second.date != first.date
