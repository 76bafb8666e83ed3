"""Foundry's items, as entries of a table's own pack."""

import json

import pytest

from quarterdeck import Table
from quarterdeck.engine.content.importing import add_entries, begin_import
from quarterdeck.engine.content.pack_files import shipped_content
from quarterdeck.engine.content.prep_entries import PageEntry
from quarterdeck.files.batches import File, batch_of
from quarterdeck.files.yaml import write_yaml
from quarterdeck.games.seventh_sea_2 import GAME
from quarterdeck.games.seventh_sea_2.characters.sheet import Sheet, ready_advantages
from quarterdeck.games.seventh_sea_2.gm.ready_foes import ReadyFoe
from quarterdeck.games.seventh_sea_2.magic.power import Power
from quarterdeck.games.seventh_sea_2.ships.ready_ships import ReadyShip
from tests.games.seventh_sea_2.characters.foundry.exports import (
    COMPENDIUM,
    KNACK,
    MAIRI,
    actor,
    item,
    track,
    written,
    zipped,
)

SHIPPED = shipped_content(GAME)
NAMES = {"Gull's Eye", "Lamplighter", "Heron", "Steady", "Nosy", "Slimy"}
LINES = "\n".join(json.dumps(each | {"_id": str(n)}) for n, each in enumerate(COMPENDIUM))
FORMS = {
    "files": {f"{n}.json": written(each) for n, each in enumerate(COMPENDIUM)},
    "yaml": {f"{n}.yml": write_yaml(each) for n, each in enumerate(COMPENDIUM)},
    "array": {"all.json": written(COMPENDIUM)},
    "wrapped": {"all.json": written({"package": "ours", "type": "Item", "items": COMPENDIUM})},
    "db": {"edges.db": LINES},
    "older": {"edges.db": LINES.replace('"system"', '"data"')},
    "zip": {"all.zip": zipped({f"a/b/{n}.json": each for n, each in enumerate(COMPENDIUM)})},
}


def add(files, content=SHIPPED):
    raws = {name: each.encode() if isinstance(each, str) else each for name, each in files.items()}
    read = begin_import(batch_of(File(*each) for each in raws.items()))
    return add_entries(GAME, content, read, read.exports), read


def added(content):
    ready = ready_advantages(content)
    return {each.name: each for id, each in ready.items() if id not in ready_advantages(SHIPPED)}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_compendium_gives_the_same_entries(form):
    content, read = add(FORMS[form])
    knack = added(content)["Gull's Eye"]
    assert (added(content).keys(), read.problems) == (NAMES, [])
    assert (knack.price, knack.cost, added(content)["Heron"].kind) == (3, 1, "style")
    assert "Pocket Door" in [each.name for each in content.all(Power).values()]
    assert [each.title for each in content.all(PageEntry).values()] == ["The Wick"]
    assert added(content) == added(add(FORMS["array"])[0])


def test_importing_again_updates_and_names_in_any_alphabet_stay_apart():
    names = ["Морские ноги", "Острый глаз", "剣", "Żeglarz", "GM"]
    content, _ = add({"a.json": written([item("advantage", name, "Old") for name in names])})
    again, read = add({"b.json": written([item("advantage", n, "New") for n in names])}, content)
    assert {each.id for each in added(again).values()} == {e.id for e in added(content).values()}
    assert ([each.text for each in added(again).values()], read.updated) == (["New"] * 5, 5)


def test_a_curly_apostrophe_makes_no_second_entry():
    content, _ = add({"a.json": written(KNACK)})
    again, _ = add({"a.json": written(KNACK | {"name": "Gull’s Eye"})}, content)
    assert [*added(again)] == ["Gull’s Eye"]


def test_one_of_ours_keeps_its_workings_and_namesakes_that_differ_both_come():
    twins = [item("virtue", "Bold", text) for text in ("One", "Two", "One")]
    content, read = add({"a.json": written([item("advantage", "Large", "Ours"), *twins])})
    ready = ready_advantages(content)
    assert (ready["large"].text, ready["large"].effects) == (
        "Ours",
        ready_advantages(SHIPPED)["large"].effects,
    )
    assert [each.text for each in ready.values() if each.name == "Bold"] == ["One", "Two"]
    assert dict(read.lists())["Came only as text"] == ["Virtues: Bold, Bold."]


def test_a_db_follows_its_later_lines_and_names_a_damaged_one():
    later = [{"_id": "1", "$$deleted": True}, KNACK | {"_id": "0", "name": "Tern's Eye"}]
    content, read = add({"edges.db": "\n".join([LINES, *map(json.dumps, later), '{"name": "Cut'])})
    assert added(content).keys() == NAMES - {"Gull's Eye", "Lamplighter"} | {"Tern's Eye"}
    assert [*map(str, read.problems)] == ["edges.db, line 11: this line is damaged."]


def test_bad_files_and_litter_are_named_and_stop_nothing():
    files = {
        "m/good.json": KNACK,
        "m/cut.json": written(KNACK)[:60],
        "m/long.json": item("advantage", "Endless", "x" * 20_001),
        "m/module.json": {"id": "ours", "title": "Ours"},
        "m/README.md": "Ours\nHello",
        "m/packs/edges/000005.ldb": b"\0",
        "m/packs/edges/CURRENT": "MANIFEST-000002",
        "__MACOSX/m/._good.json": b"\0",
    }
    content, read = add({"m.zip": zipped(files)})
    assert [*added(content)] == ["Gull's Eye"]
    problems = {each.file: each.text for each in read.problems}
    assert problems.keys() == {"m/cut.json", "m/long.json", "m/packs/edges"}
    assert "fvtt package unpack" in problems["m/packs/edges"]
    assert "“Endless”, text can have at most 20,000" in problems["m/long.json"]
    passed = {each.file for each in read.batch.passed_by}
    assert passed == {"m/module.json", "m/README.md", "__MACOSX/m/._good.json"}


def test_an_items_secret_is_only_in_the_gms_journal(tmp_path):
    secret = item("advantage", "Ring", '<p>Gold.</p><section class="secret">Cursed.</section>')
    (tmp_path / "ring.json").write_text(written(secret))
    runner = Table("7sea2", packs=[tmp_path / "ring.json"])._runner
    (page,) = runner.view("gm").campaign.pages.values()
    assert (added(runner.content)["Ring"].text, page.text, page.secret) == (
        "Gold.",
        "Ring: Cursed.",
        True,
    )


def test_the_library_takes_a_folder_whose_actors_become_ready_made(tmp_path):
    (tmp_path / "actors").mkdir()
    for each in (MAIRI, actor("villain", "Count"), actor("brute", "Thugs"), actor("ship", "Wren")):
        (tmp_path / "actors" / f"{each['type']}.json").write_text(written(each), "utf-8")
    table = Table("7sea2", options={"edition": "core"}, packs=[tmp_path])
    content = table._runner.content
    (sheet,) = (each for each in content.all(Sheet).values() if each.name == "Màiri Dubh")
    assert {"Count", "Thugs"} <= {each.name for each in content.all(ReadyFoe).values()}
    # Her Story is a secret, so it is in the GM's journal, and no other player sees it.
    table.move(table.join("Ana"), "pick", {"hero": sheet.id})
    others = json.dumps(table.view(table.join("Ben")))
    (page,) = (e for e in table._runner.view("gm").campaign.pages.values() if e.title == sheet.name)
    assert page.secret
    for words in ("Story: The Lost Lamp", "Buy it back.", "It was her mother's."):
        assert words in page.text
        assert words not in others


def test_a_ship_becomes_one_of_the_packs_ships():
    past = item("shipbackground", "Refloated", "<p>Twice.</p>")
    wren = actor("ship", "Wren", past, cargo="<p>Wool</p>", wounds=track(6, 20), wealth=4)
    content, read = add({"wren.json": written(wren)})
    (ship,) = content.all(ReadyShip).values()
    assert (ship.cargo, ship.wealth, ship.critical_hits, ship.hits) == (("Wool",), 4, 1, 1)
    assert (ship.sections[0].text, read.added, read.problems) == ("Twice.", "Ships (1)", [])


def test_an_items_active_effect_is_in_its_text_however_often_it_comes():
    oak = written(item("advantage", "Oak") | {"effects": [{"name": "Tough"}]})
    content, read = add({"a.json": oak}, add({"a.json": oak})[0])
    assert added(content)["Oak"].text == "Active Effect: Tough"
    assert "Left behind" not in dict(read.lists())


def test_a_style_costs_nothing_beyond_the_advantage_that_teaches_it():
    content, _ = add(FORMS["array"])
    assert added(content)["Heron"].price == 0
