from collections import Counter

import pytest

from quarterdeck.dice.sources import TypedFaces
from quarterdeck.engine.content.random_tables import RandomTable
from quarterdeck.errors import BadInput
from tests.engine.content.test_packs import add
from tests.party import Party

SEA = [("1-3", "Fog, thick"), ("4-5", "Guará"), ("6", "No")]
CSV = 'Roll,Result\n1-3,"Fog, thick"\n4-5,Guará\n6,No\n'


def read(text, file="sea.csv", encoding="utf-8"):
    party = Party("cutlass")
    add(party, text if isinstance(text, bytes) else text.encode(encoding), file)
    return party.runner.content.own[0].entries[RandomTable]["sea"]


def rows(*arguments):
    return [(row.roll, row.text) for row in read(*arguments).results]


@pytest.mark.parametrize(
    "written",
    [
        [CSV],
        [CSV, "Sea.CSV", "utf-8-sig"],
        [CSV.replace("\n", "\r\n"), "sea.csv", "cp1252"],
        ["Roll\tResult\n1-3\tFog, thick\n4-5\tGuará\n6\tNo", "sea.txt", "utf-16"],
        ["sep=;\nROLL;RESULT\n1-3;Fog, thick\n;\n4-5;Guará\n\n6;No\n"],
        ["What we met, in 1668\n\n" + CSV],
        [CSV.removeprefix("Roll,Result\n")],
        ['Result,Roll\n"Fog, thick",1–3\nGuará,4 to 5\nNo,6.0\n'],
        ['From,To,Result\n1,3,"Fog, thick"\n4,5,Guará\n6,,No\n'],
        ["- 1\u20113: Fog, thick\n**4-5** Guará\n(6) No", "sea.txt"],
        ["1-3\nFog,\nthick\n4-5\nGuará\n6.No", "sea.txt"],
        ["1-3\tFog, thick\t6\tNo\n4-5\tGuará", "sea.txt"],
        ['Result,Weight\n"Fog, thick",3\nGuará,2\nNo,1\n'],
        ["At sea\n1-3 Fog, thick\n\n4-5: Guará\n6. No", "sea.txt"],
        ["| Roll | Met |\n|---|---|\n| 1-3 | Fog, thick |\n| 4-5 | Guará |\n| 6 | No |", "sea.md"],
    ],
)
def test_a_table_with_ranges_reads_the_same_however_it_was_saved(written):
    assert rows(*written) == SEA


@pytest.mark.parametrize(
    "written",
    [
        ["Fog, thick\nGuará\n\nNo\n", "sea.txt"],
        ["- Fog, thick\n- Guará\n- No\n", "sea.txt"],
        ["Sightings\n\nResult\nFog, thick\nGuará\nNo\n"],
    ],
)
def test_rows_without_ranges_are_numbered(written):
    assert rows(*written) == [("1", "Fog, thick"), ("2", "Guará"), ("3", "No")]


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("4-5", "5", "line 3: a gap: no row has 4 on a d6"),
        ("4-5", "2-5", "line 3: an overlap: an earlier row also has 2-3"),
        ("4-5", "5-4", "line 3: 5-4 runs backwards"),
        ("1-3", "03-Jan", "line 2: “03-Jan” is no roll: a spreadsheet has made a date"),
        ("1-3", "2-3", "no row has 1 on a d6. If it is rolled with 2d6"),
        (CSV, "Roll,Result\n3-Jan,Fog\n6-Apr,Rain", "line 3: “6-Apr” is no roll"),
        ("6,No", '6,"No', "line 4: a quotation mark opens here"),
        ("Roll", "At sea (d8)\nRoll", "no row has 7-8 on a d8"),
        ("Roll", "d8", "no row has 7-8 on a d8"),
        ("Roll", "2d6", "line 2: a 2d6 can't roll 1"),
        ("6,No", "6,", "line 4: this row has no result"),
        ("6,No", ",No", "line 4: the other rows have a roll"),
    ],
)
def test_gaps_and_overlaps_are_named(right, wrong, cause):
    with pytest.raises(BadInput, match=cause):
        read(CSV.replace(right, wrong))


@pytest.mark.parametrize(
    ("text", "ways"),
    [
        ("2d6,Met\n2-6,Low\n7,Seven\n8-12,High", {"Low": 15, "Seven": 6, "High": 15}),
        ("d66,Met\n11-26,Low\n31-66,High", {"Low": 12, "High": 24}),
    ],
)
def test_a_table_is_rolled_with_the_dice_at_its_head(text, ways):
    table = read(text)
    throws = (TypedFaces([first, second]) for first in range(1, 7) for second in range(1, 7))
    assert Counter(table.row_for(table.roll(dice)).text for dice in throws) == ways


@pytest.mark.parametrize(
    ("written", "texts"),
    [
        (["Sword\nDice\nRope", "sea.txt"], ["Sword", "Dice", "Rope"]),
        (["- 3 goblins\n- 2 wolves", "sea.txt"], ["3 goblins", "2 wolves"]),
        (["Sword,d8\nAxe,d6"], ["Sword, d8", "Axe, d6"]),
        (
            ["Encounter,Number\nRats,2\nBats,1"],
            ["Encounter: Rats; Number: 2", "Encounter: Bats; Number: 1"],
        ),
    ],
)
def test_results_are_not_taken_for_headings_or_rolls(written, texts):
    assert [text for _, text in rows(*written)] == texts


def test_a_pasted_list_replaces_nothing_by_accident():
    party = Party("zenith")
    for name in ("Place", "Loot +1", "Loot -1"):
        add(party, "One\nTwo", f"{name}.txt")
    assert list(party.field("gm", "consult", "table")["options"])[2]["label"] == "Loot -1"
    assert "One" not in party.runner.content.all(RandomTable)["place"].rows


def test_percentile_dice_end_at_double_zero():
    assert rows("d%,Met\n01-95,Calm\n96-00,Kraken") == [("1-95", "Calm"), ("96-100", "Kraken")]


def test_the_gm_rolls_on_a_table_in_the_open_or_in_secret():
    party = Party("7sea1", "ana")
    assert "consult" not in party.moves_for("gm")
    add(party, CSV, "sea.csv")
    party.play("gm", "consult", own=True, total=5)
    party.play("gm", "consult", own=True, total=6, secret=True)
    assert party.log("ana")[-1] == "The GM rolls 5 on Sea: Guará"
    assert party.log("gm")[-1] == "The GM rolls 6 on Sea: No"
