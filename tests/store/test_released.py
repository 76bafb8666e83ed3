"""What earlier releases stored, each game in the middle of a procedure. See freeze.py."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from quarterdeck.discord.seating import Seating
from quarterdeck.engine.runtime.menu import prompts
from quarterdeck.host.host import Host
from quarterdeck.host.public_address import PublicAddress
from quarterdeck.store.database import FILE
from tests.cli.test_commands import run
from tests.pictures import opened
from tests.random_play import RandomPlayer
from tests.store.files import exported, imported
from tests.store.freeze import ANA_ON_DISCORD, RELEASED

every_release = pytest.mark.parametrize("release", sorted(RELEASED.iterdir()), ids=lambda p: p.name)


def unpacked(file):
    return gzip.decompress(file.read_bytes())


def holds(now, then):
    """Fields may have been added since, but nothing is lost or changed, save a state's version."""
    if isinstance(then, dict):
        if "world" in then and now["version"] > then["version"]:
            then = then | {"version": now["version"]}
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def check_whole_and_playable(host, table, export):
    then, now = json.loads(unpacked(export)), exported(host, table.id)
    assert all(pack in now["packs"] for pack in then.pop("packs"))
    for file in (then, now):
        file.setdefault("notes", []).sort(key=lambda note: note["id"])
    assert holds(now, then)
    prompt = prompts(table.view("gm"))[0]
    table.move("gm", prompt.id, {})
    RandomPlayer(table.runner, 1).play(20)
    table.move("gm", "undo", {"moves": len(table.view("gm").undoable)})


@pytest.mark.parametrize(
    "export", sorted(RELEASED.glob("*/*.json.gz")), ids=lambda p: f"{p.parent.name}/{p.name}"
)
def test_an_export_opens_whole(export, tmp_path):
    with closing(Host(tmp_path, "key", clock=lambda: 0.0, serving=False)) as host:
        check_whole_and_playable(host, imported(host, unpacked(export)), export)


@every_release
def test_a_database_opens_whole_with_its_links(release, database, tmp_path):
    (file := tmp_path / FILE).write_bytes(unpacked(release / f"{FILE}.gz"))
    if database:
        run("restore", file, "--data", tmp_path, "--database", database).check_returncode()
    with closing(Host(tmp_path, "key", database=database, serving=False)) as host:
        for game, known in json.loads((release / "tables.json").read_text()).items():
            table = host.table(known["id"])
            assert host.auth.admit(table, known["seat-1"], "seat").seat == "seat-1"
            assert host.auth.shared_secret(table, known["gm"], "invite") == known["invite"]
            check_whole_and_playable(host, table, release / f"{game}.json.gz")


def test_a_database_is_copied_once_before_it_is_migrated(tmp_path):
    (tmp_path / FILE).write_bytes(unpacked(RELEASED / "0001" / f"{FILE}.gz"))
    for _ in range(2):
        Host(tmp_path, "key", serving=False).close()
    (copy,) = (tmp_path / "backups").iterdir()
    with closing(sqlite3.connect(copy)) as db:
        kept = "SELECT version_num, (SELECT count(*) FROM tables) FROM alembic_version"
        assert db.execute(kept).fetchall() == [("0001", 4)]
    assert "Restored 4 tables" in run("restore", copy, "--data", tmp_path / "new").stdout


def test_a_seat_in_discord_and_a_used_key_outlive_the_upgrade(tmp_path):
    release = RELEASED / "2da29b2"
    (tmp_path / FILE).write_bytes(unpacked(release / f"{FILE}.gz"))
    with closing(Host(tmp_path, "key", clock=lambda: 0.0, serving=False)) as host:
        actions = Seating(host, PublicAddress()).actions(ANA_ON_DISCORD)
        devices = host.auth.devices.of(actions.table, "seat-1")
        assert actions.seat == "seat-1" and sorted(each.name for each in devices) == ["", "Discord"]
        assert actions.table.runner.journal.has_key("seat-1", "once")


@pytest.mark.parametrize(
    "export", sorted(RELEASED.glob("*/pictures.zip")), ids=lambda p: p.parent.name
)
def test_pictures_open_from_a_database_and_from_an_export(export, tmp_path):
    (tmp_path / FILE).write_bytes(unpacked(export.parent / f"{FILE}.gz"))
    with closing(Host(tmp_path, "key", serving=False)) as host:
        stored = next(each.id for each in host.store.listings() if each.name == "Pictures")
        for table in (host.table(stored), imported(host, export.read_bytes())):
            view = table.view("screen")
            (picture,), (look,) = view.pictures.values(), view.state.scenery.looks.values()
            assert view.state.scenery.stage.backdrop == look.portrait == picture.id
            assert (picture.title, picture.markers[0].name) == ("Chart", "Reef")
            assert opened(table.runner.picture_file("screen", picture.id)).size == (120, 60)


@pytest.mark.parametrize(
    "export", sorted(RELEASED.glob("*/campaign.json")), ids=lambda p: p.parent.name
)
def test_prep_opens_from_a_database_and_from_an_export(export, database, tmp_path):
    (file := tmp_path / FILE).write_bytes(unpacked(export.parent / f"{FILE}.gz"))
    if database:
        run("restore", file, "--data", tmp_path, "--database", database).check_returncode()
    with closing(Host(tmp_path, "key", database=database, serving=False)) as host:
        stored = next(each.id for each in host.store.listings() if each.name == "Campaign")
        del (then := json.loads(export.read_bytes()))["packs"]
        for table in (host.table(stored), imported(host, export.read_bytes())):
            assert holds(exported(host, table.id), then)
            assert len(table.runner.page_versions("gm", "memo-3")) == 1
            table.move("gm", "pick", {})
            table.move("gm", "start-action.card-2.ready-4", {})
            (zyta,) = table.view("gm").world.villains.values()
            assert (zyta.name, zyta.wounds) == ("Zyta", 3)
            table.move("gm", "remove-card.card-2", {})
            assert exported(host, table.id)["cards"] == []
