import json

from quarterdeck.engine.content.pack_paths import contents_with
from tests.cli.test_commands import refusal, report, run
from tests.games.seventh_sea_2.characters.foundry.exports import COMPENDIUM, zipped
from tests.server import KEY, Caller, Server


def test_a_new_pack_checks_and_is_never_written_over(tmp_path):
    file = tmp_path / "mine.yaml"
    run("pack", "new", "zenith", file)
    assert "mine.yaml is sound: monsters (1)" in run("pack", "check", file, fresh=True).stdout
    assert report("lookup", "zenith/monsters", "kettle", "--pack", file)[0]["cr"] == 9
    assert report("generate", "zenith/horizon", "--pack", file)["text"].startswith("You see ")
    assert "exists already" in refusal("pack", "new", "zenith", file)
    file.write_text(file.read_text().replace("cr: 9\n", "cr: nine\n").replace("dishes", "dishs"))
    assert refusal("pack", "check", file, tmp_path / "lost.csv").endswith("4 problems.\n")


def test_the_schema_is_json():
    assert "ships" in json.loads(run("pack", "schema", "7sea1").stdout)["properties"]


def test_a_table_travels_between_data_folders_with_its_packs(tmp_path):
    here, there, file = tmp_path / "here", tmp_path / "there", tmp_path / "table.json"
    (sea := tmp_path / "sea.csv").write_text("1-3;Fog\n4-6;Sail\n")
    (port := tmp_path / "port.txt").write_text("Tavern\nGaol\n")
    server = Server(here, "--pack", str(sea))
    id = Caller(server.url, KEY).create("cutlass").table
    server.kill()
    assert report("tables", "--data", here) == [
        {"id": id, "game": "cutlass", "name": "Friday crew"}
    ]
    run("pack", "add", id, port, "--data", here)
    run("export", id, file, "--data", here)
    made = report("import", file, "--data", there, fresh=True)
    packs = json.loads(run("export", made["id"], "--data", there).stdout)["packs"]
    assert [pack["added_as"] for pack in packs[-2:]] == ["sea.csv", "port.txt"]
    file.write_text(json.dumps(json.loads(file.read_text()) | {"format": 99}))
    assert "newer Quarterdeck" in refusal("import", file, "--data", there)


def test_foundrys_items_are_checked_and_used_from_a_zip(tmp_path):
    (file := tmp_path / "ours.zip").write_bytes(zipped({"a/all.json": COMPENDIUM, "a/map.png": ""}))
    told = run("pack", "check", file).stdout
    assert "ours.zip gives Advantages (1), Backgrounds (1)" in told and "a/map.png" in told
    assert report("lookup", "7sea2/styles", "heron", "--pack", file)[0]["name"] == "Heron"
    assert "Heron" in str(contents_with([file])["7sea2"].own[0].source)
    file.write_bytes(zipped({"all.json": COMPENDIUM, "cut.json": '{"name": '}))
    done = run("pack", "check", file)
    assert (done.returncode, "cut.json" in done.stderr, "Heron" in done.stdout) == (2, True, True)
    assert report("lookup", "7sea2/styles", "heron", "--pack", file)
