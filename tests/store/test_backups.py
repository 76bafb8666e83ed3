import threading
from contextlib import closing

from sqlalchemy import text

from quarterdeck.store.upkeep import open_database
from tests.cli.test_commands import refusal, report, run
from tests.server import KEY, Caller, Server


def test_a_backup_made_during_play_restores_whole_with_its_links(serve, database, tmp_path):
    gm = Caller(serve("--database", database).url, KEY).create()
    ana, file, stop = gm.seat("Ana"), tmp_path / "kept.sqlite3", threading.Event()
    ana.play("pick", hero="ennio")
    gm.play("risk")

    def chatter():
        while not stop.wait(0.04):
            ana.send("say")

    (talker := threading.Thread(target=chatter)).start()
    made = report("backup", file, "--data", tmp_path, "--database", database)
    stop.set()
    talker.join()
    assert made["tables"] == 1 and "exists already" in refusal(
        "backup", file, "--data", tmp_path, "--database", database
    )
    assert "Restored 1 table" in run("restore", file, "--data", tmp_path / "new").stdout
    restored = Server(tmp_path / "new")
    try:
        again = Caller(restored.url, ana.token, gm.table)
        view = again.view()
        assert view["revision"] > 3 and view["log"][-1]["revision"] == view["revision"]
        assert view["state"] == ana.view()["state"]
        again.play("approach")
    finally:
        restored.kill()


def test_one_damaged_table_is_put_back_and_the_rest_keep_their_moves(serve, database, tmp_path):
    server, place = serve("--database", database), ("--data", tmp_path, "--database", database)
    sound, damaged = (Caller(server.url, KEY).create() for _ in range(2))
    damaged.play("pick")
    file = report("backup", *place)["file"]
    sound.play("say")
    server.kill()
    with closing(open_database(tmp_path, database)) as other, other.writing() as db:
        db.execute(text("DELETE FROM states WHERE table_id = :id"), {"id": damaged.table})
    assert "left alone without --replace" in run("restore", file, *place).stdout
    done = run("restore", file, "--table", damaged.table, "--replace", *place)
    assert "before-restore" in done.stdout
    server.start()
    assert [each.view()["revision"] for each in (sound, damaged)] == [1, 1]


def test_what_is_no_backup_or_no_database_is_refused(tmp_path):
    (junk := tmp_path / "junk").write_text("no database at all, but long enough to have a header")
    assert "can't be restored" in refusal("restore", junk, "--data", tmp_path)
    assert "no database in" in refusal("backup", "--data", tmp_path / "empty")
    assert "--database takes" in refusal("tables", "--data", tmp_path, "--database", "mysql://x")


def test_a_wrong_address_is_named_without_its_password(postgres, tmp_path):
    address = postgres.address("nowhere").replace("tests@", "tests:hunter2@")
    said = refusal("tables", "--data", tmp_path, "--database", address)
    assert "does not exist" in said and "hunter2" not in said
