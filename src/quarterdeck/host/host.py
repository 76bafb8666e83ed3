"""The tables of one server, and the secrets that open them."""

import base64
import hmac
import secrets
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from quarterdeck.autopilot.solo import SOLO, find_adventure, set_up
from quarterdeck.dice.sources import Source, SystemDice
from quarterdeck.engine.game import Game, find_game, installed_games
from quarterdeck.engine.pack_files import shipped_content
from quarterdeck.engine.packs import Content
from quarterdeck.engine.runner import new_table
from quarterdeck.engine.seats import AUTOPILOT, GM
from quarterdeck.engine.story_moves import BeginAdventure
from quarterdeck.errors import BadInput, Forbidden, NotFound, Stale, Unidentified
from quarterdeck.host.forecasts import Forecaster
from quarterdeck.host.live_table import LiveTable
from quarterdeck.host.odds_desk import OddsDesk
from quarterdeck.store.database import Database
from quarterdeck.store.export import read_export
from quarterdeck.store.passes import Pass, Passes, Role, hashed
from quarterdeck.store.shelf import Shelf, WholeTable


@dataclass(frozen=True)
class NewTable:
    id: str
    token: str
    invite: str


@dataclass(frozen=True)
class NewSeat:
    seat: str
    token: str


class Host:
    def __init__(
        self,
        folder: Path,
        key: str,
        *,
        open_to_all: bool = False,
        games: Mapping[str, Game[Any]] | None = None,
        dice: Source | None = None,
        clock: Callable[[], float] = time.time,
        contents: Mapping[str, Content] | None = None,
        serving: bool = True,
    ) -> None:
        """`contents` is what a new table of each game starts with, if not just what ships."""
        self.contents = contents or {}
        self.serving = serving
        self.key = key
        self.open_to_all = open_to_all
        self.games = games or installed_games()
        self.dice = dice or SystemDice()
        self.clock = clock
        self.database = Database(folder)
        self.shelf = Shelf(self.database, self.games)
        self.passes = Passes(self.database)
        # Two desks, so that strangers on the Odds page never keep a table waiting.
        self.table_odds, self.public_odds = OddsDesk(), OddsDesk()
        self.forecaster = Forecaster()
        self._tables: dict[str, LiveTable] = {}
        self._opening = threading.Lock()

    def close(self) -> None:
        for table in self._tables.values():
            table.close()
        self.table_odds.close()
        self.public_odds.close()
        self.forecaster.close()
        self.database.close()

    # Tables

    def table(self, id: str) -> LiveTable:
        if id not in self._tables:
            with self._opening:
                if id not in self._tables:
                    self._tables[id] = LiveTable(
                        self.shelf, id, self.dice, self.clock, serving=self.serving
                    )
        return self._tables[id]

    def create_table(
        self, game_id: str, name: str, options: Mapping[str, Any], adventure: str | None = None
    ) -> NewTable:
        game = self._game(game_id)
        content, table = self.content_for(game), new_table(game, name, options, self.clock())
        story = None if adventure is None else find_adventure(game, content, adventure)
        made = self._shelve(WholeTable(game, content.packs, table, (table.state,)))
        if story:
            live = self.table(made.id)
            live.move(GM, BeginAdventure(live.view(GM), GM).id, {"adventure": story.id})
        return made

    def create_solo_table(self, game_id: str, adventure: str | None = None) -> tuple[str, str]:
        """The table's id, and the player's seat."""
        game = self._game(game_id)
        story = find_adventure(game, self.content_for(game), adventure)
        id = self.create_table(game_id, (SOLO + story.name)[:80], {}).id
        runner = self.shelf.open(id, self.dice, self.clock())
        return id, set_up(runner, story, "Player", self.clock())

    def content_for(self, game: Game[Any]) -> Content:
        return self.contents.get(game.id) or shipped_content(game)

    def _game(self, id: str) -> Game[Any]:
        try:
            return find_game(id, self.games)
        except NotFound as unknown:
            raise BadInput(str(unknown)) from None

    def import_table(self, raw: bytes) -> NewTable:
        try:
            return self._shelve(read_export(raw, self.games, self.clock()))
        except NotFound as unknown:
            raise BadInput(str(unknown)) from None

    def _shelve(self, whole: WholeTable) -> NewTable:
        id, token = secrets.token_hex(5), _new_secret()
        invite = _derived(token, "invite")
        passes = Pass(hashed(token), id, "seat", GM), Pass(hashed(invite), id, "invite")
        self.shelf.add(id, whole, passes)
        return NewTable(id, token, invite)

    # Who is asking

    def is_host(self, key: str) -> bool:
        return hmac.compare_digest(hashed(key), hashed(self.key))

    def admit(self, table_id: str, secret: str, role: Role) -> Pass:
        what = "token" if role == "seat" else "invite" if role == "invite" else "link"
        if not secret:
            raise Unidentified(f"This needs the table's {what}, and none came with it.")
        found = self.passes.find(secret)
        if found is None or found.role != role:
            raise Unidentified(f"That {what} isn't known here. Ask the GM for a new link.")
        if found.table_id != table_id:
            raise Forbidden(f"That {what} belongs to another table.")
        return found

    # Seats

    def join(self, table_id: str, invite: str, name: str) -> NewSeat:
        self.admit(table_id, invite, "invite")
        seat = self.table(table_id).join(name)
        return NewSeat(seat, self.new_token(table_id, seat))

    def new_token(self, table_id: str, seat: str, role: Role = "seat") -> str:
        token = _new_secret()
        self.passes.put(Pass(hashed(token), table_id, role, seat))
        return token

    def shared_secret(self, table_id: str, gm_token: str, role: Literal["invite", "screen"]) -> str:
        """Worked out from the GM's token, so that it can be shown again yet is never stored."""
        secret = _derived(gm_token, role)
        if self.passes.find(secret) is None:
            self.passes.put(Pass(hashed(secret), table_id, role))
        return secret

    def claim(self, table_id: str, seat: str) -> str:
        """A token for a seat that someone says is theirs. It works once the GM agrees."""
        table = self.table(table_id)
        if seat in (GM, AUTOPILOT) or seat not in table.runner.table.seats:
            raise NotFound("There is no such player at this table.")
        table.move_pace.admit("claims")
        for earlier in self.passes.claims(table_id):
            if earlier.seat == seat:
                self.passes.remove(earlier)
        token = self.new_token(table_id, seat, "claim")
        table.tell_watchers()
        return token

    def settle_claim(self, table_id: str, code: str, *, grant: bool) -> None:
        claim = next((c for c in self.passes.claims(table_id) if claim_code(c) == code), None)
        if claim is None:
            raise Stale("Nobody is waiting with that code any more.")
        if grant:
            self.passes.put(replace(claim, role="seat"))
        else:
            self.passes.remove(claim)
        self.table(table_id).tell_watchers()


def claim_code(claim: Pass) -> str:
    """Shown to both the claimant and the GM, who can then tell whose phone is asking."""
    return claim.hash[:6].upper()


def _new_secret() -> str:
    return secrets.token_urlsafe(16)


def _derived(token: str, purpose: str) -> str:
    digest = hmac.digest(token.encode(), purpose.encode(), "sha256")[:16]
    return base64.urlsafe_b64encode(digest).decode().rstrip("=")
