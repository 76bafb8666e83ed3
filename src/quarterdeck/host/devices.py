"""Each device that holds a seat has its own token, so any one of them can be signed out."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from quarterdeck.errors import NotFound, Unidentified
from quarterdeck.host.live_table import LiveTable
from quarterdeck.host.moorings import Moorings
from quarterdeck.store.passes import Pass, Passes, Role, hashed

# Past this many on one seat, the device that was used longest ago is signed out.
MOST_DEVICES = 30
# How long a link to a seat waits to be used, in seconds.
LINK_LIFE = 3600
_MOST_LINKS, _MOST_REMEMBERED = 5, 100
_DISCORD = "discord:"

PROGRAM = "A program or a link"


class Devices:
    def __init__(self, moorings: Moorings) -> None:
        self.moorings = moorings
        self.passes = Passes(moorings.shelf.database)
        # When each was last used, by hash, until it is saved.
        self._seen: dict[str, float] = {}

    def of(self, table: LiveTable, seat: str) -> list[Pass]:
        """The one used last comes first."""
        stored = self._matching(table, lambda each: (each.role, each.seat) == ("seat", seat))
        devices = (replace(each, seen=self._seen.get(each.hash, each.seen)) for each in stored)
        return sorted(devices, key=lambda each: (each.seen, each.added), reverse=True)

    def note_use(self, device: Pass) -> None:
        self._seen[device.hash] = self.moorings.clock()

    def save_uses(self) -> None:
        seen, self._seen = self._seen, {}
        if seen:
            self.passes.note_seen(seen)

    # Signing in

    def new_pass(self, table_id: str, role: Role, seat: str, name: str) -> tuple[str, Pass]:
        """A secret, and the pass to store for it."""
        secret, now = secrets.token_urlsafe(16), self.moorings.clock()
        return secret, Pass(hashed(secret), table_id, role, seat, name, now, now)

    def new_token(self, table: LiveTable, seat: str, name: str = PROGRAM) -> str:
        token, device = self.new_pass(table.id, "seat", seat, name)
        self.add(table, device)
        return token

    def add(self, table: LiveTable, device: Pass) -> None:
        crowded_out = self.of(table, device.seat)[MOST_DEVICES - 1 :]
        self.change(table, [device], crowded_out)

    def new_link(self, table: LiveTable, seat: str) -> str:
        """A secret that one more device can trade for a token of its own."""
        secret, link = self.new_pass(table.id, "link", seat, "")
        self.change(table, [link], self._links_to(table, seat)[_MOST_LINKS - 1 :])
        return secret

    def admit_by(self, table: LiveTable, shown: Pass, device: Pass) -> None:
        """Signs a device in, on the strength of a link, which is used up, or another's token."""
        if shown.role == "link":
            is_fresh = abs(self.moorings.clock() - shown.added) < LINK_LIFE
            if not (is_fresh and self.passes.spend(shown)):
                raise Unidentified("This link was good for an hour, and once. Ask for a new one.")
        self.note_use(shown)
        self.add(table, device)

    def in_discord(self, table: LiveTable, user: int, seat: str = "", name: str = "") -> Pass:
        """Discord vouches for its users, so this pass has no secret that could be shown."""
        now, hash = self.moorings.clock(), f"{_DISCORD}{table.id}:{user}"
        return Pass(hash, table.id, "seat", seat, f"Discord, as {name}", now, now)

    # Signing out

    def end(self, table: LiveTable, seat: str, id: str) -> None:
        if id not in [each.id for each in self.of(table, seat)]:
            raise NotFound("That device has been signed out already.")
        self.sign_out(table, seat, lambda each: each.id == id)

    def sign_out(
        self,
        table: LiveTable,
        seat: str,
        which: Callable[[Pass], bool],
        *,
        as_role: Role = "ended",
        new: Iterable[Pass] = (),
        **standing: Any,
    ) -> None:
        """The seat's unused links go too, since any of its devices may have made them."""
        ending = (*filter(which, self.of(table, seat)), *self._links_to(table, seat))
        ended = [replace(each, role=as_role, seen=self.moorings.clock()) for each in ending]
        old = self._matching(table, lambda e: e.role in ("ended", "removed") and not is_barred(e))
        forgotten = sorted(old, key=lambda each: each.seen)[:-_MOST_REMEMBERED]
        self.change(table, [*ended, *new], forgotten, **standing)

    def let_back(self, table: LiveTable, id: str) -> None:
        self.change(table, gone=self._matching(table, lambda e: is_barred(e) and e.id == id))

    def change(
        self, table: LiveTable, new: Iterable[Pass] = (), gone: Iterable[Pass] = (), **standing: Any
    ) -> None:
        self.passes.change(table.id, new, [*gone], **standing)
        self.moorings.table(table.id)

    def _links_to(self, table: LiveTable, seat: str) -> list[Pass]:
        links = self._matching(table, lambda each: (each.role, each.seat) == ("link", seat))
        return sorted(links, key=lambda each: each.added, reverse=True)

    def _matching(self, table: LiveTable, which: Callable[[Pass], bool]) -> list[Pass]:
        return list(filter(which, self.passes.of(table.id).values()))


def is_barred(found: Pass) -> bool:
    """A removed player can't /join in Discord, which needs no invite, until the GM allows it."""
    return found.role == "removed" and found.hash.startswith(_DISCORD)
