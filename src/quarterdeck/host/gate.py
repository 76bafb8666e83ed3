"""Who may come to a table: its secrets, and the GM's say over them."""

import base64
import hmac
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal

from quarterdeck.engine.seats import AUTOPILOT, GM
from quarterdeck.errors import Forbidden, NotFound, Refused, Stale, Unidentified
from quarterdeck.host.live_table import LiveTable
from quarterdeck.host.moorings import Moorings
from quarterdeck.store.passes import Pass, Passes, Role, hashed

_NAMES = {"seat": "token", "invite": "invite", "screen": "link", "claim": "link"}


@dataclass(frozen=True)
class NewSeat:
    seat: str
    token: str


class Gate:
    def __init__(self, moorings: Moorings) -> None:
        self.moorings = moorings
        self.passes = Passes(moorings.shelf.database)

    def admit(self, table: LiveTable, secret: str, role: Role) -> Pass:
        table.expect_open()
        if not secret:
            raise Unidentified(f"This needs the table's {_NAMES[role]}, and none came with it.")
        found = table.passes.get(hashed(secret)) or self.passes.find(secret)
        if found and found.role == role and found.table_id != table.id:
            raise Forbidden(f"That {_NAMES[role]} belongs to another table.")
        if not found or found.role != role or found.seat not in ("", *table.runner.table.seats):
            raise Unidentified(f"That {_NAMES[role]} isn't known here. Ask the GM for a new link.")
        return found

    # Coming in

    def join(self, table: LiveTable, invite: str, name: str) -> NewSeat:
        self.admit(table, invite, "invite")
        seat = self.seat(table, name)
        return NewSeat(seat, self.new_token(table, seat))

    def seat(self, table: LiveTable, name: str) -> str:
        _expect_unlocked(table)
        return table.join(name)

    def new_token(self, table: LiveTable, seat: str) -> str:
        token = new_secret()
        self._change(table, [Pass(hashed(token), table.id, "seat", seat)])
        return token

    def shared_secret(
        self, table: LiveTable, gm_token: str, role: Literal["invite", "screen"]
    ) -> str:
        """Worked out from the GM's token, so that it can be shown again yet is never stored."""
        renewals = _renewals(table)
        secret = derived(gm_token, role, renewals)
        if hashed(secret) not in table.passes:
            self._change(table, [new := Pass(hashed(secret), table.id, role)])
            if _renewals(table) != renewals:
                # It was renewed meanwhile, and this is the old one.
                self._change(table, (), [new])
                return self.shared_secret(table, gm_token, role)
        return secret

    def claim(self, table: LiveTable, seat: str) -> str:
        """A token for a seat that someone says is theirs. It works once the GM agrees."""
        _expect_unlocked(table)
        if seat in (GM, AUTOPILOT) or seat not in table.runner.table.seats:
            raise NotFound("There is no such player at this table.")
        table.move_pace.admit("claims")
        token, earlier = new_secret(), [each for each in claims_at(table) if each.seat == seat]
        self._change(table, [Pass(hashed(token), table.id, "claim", seat)], earlier)
        return token

    def settle_claim(self, table: LiveTable, code: str, *, grant: bool) -> None:
        claim = next((each for each in claims_at(table) if claim_code(each) == code), None)
        if claim is None:
            raise Stale("Nobody is waiting with that code any more.")
        self._change(table, [replace(claim, role="seat")] * grant, [claim])

    # Keeping out

    def remove_seat(self, table: LiveTable, seat: str) -> None:
        table.change(lambda runner: runner.unseat(seat, table.clock()))
        self._revoke(table, lambda each: each.seat == seat)

    def renew_invite(self, table: LiveTable) -> None:
        """The shared screen's link goes with it. Those who have seats keep them."""
        self._revoke(table, lambda each: each.role != "seat", invites=_renewals(table) + 1)

    def lock(self, table: LiveTable, *, locked: bool) -> None:
        self._change(table, locked=locked)

    def sign_out(self, table: LiveTable, seat: str, *, but_for: str) -> None:
        self._revoke(table, lambda each: each.seat == seat and each.hash != hashed(but_for))

    def delete(self, table_id: str) -> None:
        self.passes.change(table_id, deleted=self.moorings.clock())
        with suppress(NotFound):
            self.moorings.table(table_id)

    def bring_back(self, table_id: str) -> None:
        self.passes.change(table_id, deleted=None)

    def _revoke(self, table: LiveTable, which: Callable[[Pass], bool], **standing: Any) -> None:
        self._change(table, (), [*filter(which, self.passes.of(table.id).values())], **standing)

    def _change(
        self, table: LiveTable, new: Iterable[Pass] = (), gone: Iterable[Pass] = (), **standing: Any
    ) -> None:
        self.passes.change(table.id, new, [*gone], **standing)
        self.moorings.table(table.id)


def claims_at(table: LiveTable) -> list[Pass]:
    seats = table.runner.table.seats
    return [each for each in table.passes.values() if each.role == "claim" and each.seat in seats]


def claim_code(claim: Pass) -> str:
    """Shown to both the claimant and the GM, who can then tell whose phone is asking."""
    return claim.hash[:6].upper()


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def derived(token: str, purpose: str, renewals: int = 0) -> str:
    digest = hmac.digest(token.encode(), f"{purpose}{renewals or ''}".encode(), "sha256")[:16]
    return base64.urlsafe_b64encode(digest).decode().rstrip("=")


def _renewals(table: LiveTable) -> int:
    return table.standing.invites if table.standing else 0


def _expect_unlocked(table: LiveTable) -> None:
    if table.standing and table.standing.locked:
        raise Refused("The GM has locked this table. Ask them to open it.")
