"""What keeps SQLite's commits safe from other processes and from power cuts."""

import subprocess
import sys
from contextlib import closing

from sqlalchemy import event

from quarterdeck.store.database import Database

TRY_THE_LOCK = "import filelock, sys; filelock.FileLock(sys.argv[1], timeout=0).acquire()"


def test_commits_reach_the_disk_itself_even_on_macos(tmp_path):
    with closing(Database(tmp_path / "db")) as database, database.reading() as db:
        shown = [
            db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("synchronous", "fullfsync")
        ]
    assert shown == [2, 1]


def test_no_other_process_can_write_until_a_commit_and_its_checkpoint_are_over(tmp_path):
    def is_free():
        command = [sys.executable, "-c", TRY_THE_LOCK, tmp_path / "db.lock"]
        return subprocess.run(command, capture_output=True).returncode == 0

    with closing(Database(tmp_path / "db")) as database:
        at_commit = []
        event.listen(database.engine, "checkin", lambda *_: at_commit.append(is_free()))
        with database.writing() as db:
            db.exec_driver_sql("CREATE TABLE t (a)")
        assert (at_commit, is_free()) == ([False], True)
