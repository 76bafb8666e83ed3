"""The journal, which stores a table's log, its states for undo, and its idempotency keys."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Protocol

from ..core.content import Pack
from ..core.log import LogEntry, RollRecord
from ..core.records import PAGE_VERSIONS, Page, Record
from ..core.scenery import Picture
from ..core.snapshot import Snapshot
from ..core.state import State


@dataclass(frozen=True)
class Change:
    """Everything that one move changed. `key` is the mover's idempotency key, if they gave one."""

    snapshot: Snapshot[Any]
    entries: tuple[LogEntry, ...] = ()
    seat: str = ""
    key: str | None = None
    rolls: tuple[RollRecord, ...] = ()
    # The records, packs and pictures are given only if they changed.
    records: Mapping[str, Record | None] = field(default_factory=dict)
    packs: tuple[Pack, ...] | None = None
    pictures: Mapping[str, Picture | None] = field(default_factory=dict)
    picture_files: Mapping[str, bytes] = field(default_factory=dict)
    # True if the move was an undo, so that the states after its last checkpoint are gone.
    rewinds: bool = False

    @property
    def has_new_state(self) -> bool:
        return self.snapshot.checkpoints[-1].revision == self.snapshot.revision


class Journal(Protocol):
    def write(self, change: Change) -> None:
        """Store the whole change, or raise an error and store none of it."""

    def has_key(self, seat: str, key: str) -> bool: ...

    def state_at(self, checkpoint: int) -> State[Any]: ...

    def rolls(self) -> list[RollRecord]: ...

    def picture_file(self, hash: str) -> bytes: ...

    def page_versions(self, id: str) -> list[Page]:
        """Return a page's stored earlier versions, newest first, without the current one."""

    def has_page_at_hand(self, seat: str) -> bool:
        """Return whether the newest page of a seat's log can be read without a query."""

    def entries(self, seat: str, before: int, limit: int, after: int = 0) -> list[LogEntry]:
        """Return the seat's last `limit` entries between `after` and `before`, oldest first."""


class MemoryJournal:
    def __init__(self) -> None:
        self._entries: list[LogEntry] = []
        self._rolls: list[RollRecord] = []
        self._states: dict[int, State[Any]] = {}
        self._keys: set[tuple[str, str]] = set()
        self._pages: dict[str, list[Page]] = {}
        self._picture_files: dict[str, bytes] = {}

    def write(self, change: Change) -> None:
        self._entries += change.entries
        self._rolls += change.rolls
        self._picture_files |= change.picture_files
        if change.key is not None:
            self._keys.add((change.seat, change.key))
        for id, page in change.records.items():
            kept = self._pages.pop(id, [])
            if isinstance(page, Page):
                earlier = [each for each in kept if each.version < page.version]
                self._pages[id] = [page, *earlier[:PAGE_VERSIONS]]
        checkpoints = change.snapshot.checkpoints
        if change.has_new_state:
            self._states[change.snapshot.revision] = change.snapshot.state
        if len(self._states) > 2 * len(checkpoints):
            self._states = {each.revision: self._states[each.revision] for each in checkpoints}

    def has_key(self, seat: str, key: str) -> bool:
        return (seat, key) in self._keys

    def state_at(self, checkpoint: int) -> State[Any]:
        return self._states[checkpoint]

    def rolls(self) -> list[RollRecord]:
        return list(self._rolls)

    def picture_file(self, hash: str) -> bytes:
        return self._picture_files[hash]

    def page_versions(self, id: str) -> list[Page]:
        return self._pages.get(id, [])[1:]

    def has_page_at_hand(self, seat: str) -> bool:
        return True

    def entries(self, seat: str, before: int, limit: int, after: int = 0) -> list[LogEntry]:
        older = (entry for entry in reversed(self._entries) if after < entry.number < before)
        readable = (entry for entry in older if entry.audience.includes(seat))
        return list(islice(readable, limit))[::-1]
