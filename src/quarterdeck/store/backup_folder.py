"""The `backups` folder: what is in it, whether another is due, and which can go."""

import re
import shutil
import sqlite3
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from quarterdeck.errors import NotFound

AUTOMATIC = "automatic"
# An automatic copy that had to leave a damaged table out. These never push out a whole one.
INCOMPLETE = "automatic-incomplete"
# Enough to tell whether a table has changed.
MARKS = "SELECT id, revision, access, updated FROM tables ORDER BY id"

_STAMP = "%Y-%m-%d-%H%M%S-%f"
_OUR_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{6}-\d{6})-(.+)\.sqlite3")
# The newest copy is kept from each of so many hours, days, weeks and months that have one.
_KEPT: Sequence[tuple[int, Callable[[datetime], Hashable]]] = (
    (8, lambda made: made),
    (7, lambda made: made.date()),
    (5, lambda made: made.isocalendar()[:2]),
    (12, lambda made: (made.year, made.month)),
)
MOST_AUTOMATIC = sum(count for count, _ in _KEPT)


@dataclass(frozen=True)
class Backup:
    file: Path
    made: datetime
    # The end of its name, which says why it was made. It is empty if a person named the file.
    why: str
    size: int

    def query(self, sql: str) -> list[tuple[Any, ...]] | None:
        """None, if the file can't be read, or is from a release that lacks what is asked for."""
        try:
            with closing(sqlite3.connect(f"{self.file.as_uri()}?mode=ro", uri=True)) as db:
                return db.execute(sql).fetchall()
        except sqlite3.Error:
            return None


class BackupFolder:
    def __init__(self, data_folder: Path) -> None:
        self.path = data_folder.absolute() / "backups"

    def new_file(self, why: str, now: float) -> Path:
        self.path.mkdir(mode=0o700, exist_ok=True)
        return self.path / f"{datetime.fromtimestamp(now):{_STAMP}}-{why}.sqlite3"

    def all(self) -> list[Backup]:
        """Newest first."""
        files = (each for each in self.path.glob("*") if each.is_file())
        return sorted(map(_described, files), key=lambda each: each.made, reverse=True)

    def named(self, name: str) -> Backup:
        if found := next((each for each in self.all() if each.file.name == name), None):
            return found
        raise NotFound("There is no such backup. An old automatic one may have been thinned out.")

    def thin(self, now: float) -> None:
        """Only automatic copies go, and whatever a crash left of one that was being made."""
        backups = self.all()
        for why in (AUTOMATIC, INCOMPLETE):
            ours = [each for each in backups if each.why == why]
            kept = set()
            for count, period in _KEPT:
                newest = {period(each.made): each for each in reversed(ours)}
                kept |= set(list(newest.values())[-count:])
            for each in set(ours) - kept:
                each.file.unlink()
        for left in self.path.glob("partial-*/"):
            if now - left.stat().st_mtime > 24 * 3600:
                shutil.rmtree(left)


def _described(file: Path) -> Backup:
    stat = file.stat()
    if ours := _OUR_NAME.fullmatch(file.name):
        return Backup(file, datetime.strptime(ours[1], _STAMP), ours[2], stat.st_size)
    return Backup(file, datetime.fromtimestamp(stat.st_mtime), "", stat.st_size)
