"""`quarterdeck.Table`: a table in memory, with the same views and offers as the HTTP API."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from quarterdeck.dice.odds import odds
from quarterdeck.dice.sources import SeededDice, SystemDice
from quarterdeck.errors import BadInput
from quarterdeck.language import ENGLISH
from ..content.pack_paths import content_with
from ..core import seats
from ..core.game import Game, find_game
from ..core.serialization import Json, dump
from .api_models import (
    journal_index,
    line_of,
    offer_preview,
    offers_for,
    record_view,
    table_view,
    view_as_json,
)
from .journal import Change, MemoryJournal
from .runner import Runner, new_snapshot


class Table:
    """A table held in memory. It never reads the system clock: pass `now` to advance time."""

    GM = seats.GM

    def __init__(
        self,
        game: str | Game[Any],
        *,
        name: str = "Table",
        options: Mapping[str, Any] | None = None,
        seed: int | None = None,
        packs: Iterable[str | Path] = (),
        language: str = ENGLISH,
    ) -> None:
        rules = find_game(game) if isinstance(game, str) else game
        snapshot, journal = new_snapshot(rules, name, options or {}, 0.0, language), MemoryJournal()
        journal.write(Change(snapshot))
        dice = SystemDice() if seed is None else SeededDice(seed)
        self._runner = Runner(rules, content_with(rules, map(Path, packs)), snapshot, journal, dice)
        self._runner.unpack_records()

    @property
    def revision(self) -> int:
        return self._runner.snapshot.revision

    @property
    def seats(self) -> dict[str, str]:
        """The name of the person in each seat, by seat id."""
        return {id: seat.name for id, seat in self._runner.snapshot.seats.items()}

    def join(self, name: str) -> str:
        """Seat a player, and return the seat's id."""
        return self._runner.join(name)

    def view(self, seat: str) -> Json:
        """Return what this seat may know: `revision`, `state`, `offers` and the newest `log`."""
        view: Json = from_json(view_as_json(table_view(self._runner, seat)))
        return view

    def offers(self, seat: str) -> list[Json]:
        return [each.as_data() for each in offers_for(self._runner, seat)]

    def preview(self, seat: str, offer: str, args: Mapping[str, Any] | None = None) -> Json:
        """Return what the move would do with these answers, without changing or rolling."""
        with self._runner.speaking():
            preview = offer_preview(self._runner.view(seat), offer, args or {})
            if preview.roll:
                with suppress(BadInput):
                    preview = preview.with_odds(odds(preview.roll))
        return dict(dump(preview))

    def move(
        self,
        seat: str,
        offer: str,
        args: Mapping[str, Any] | None = None,
        *,
        faces: Iterable[int] | None = None,
        key: str | None = None,
        now: float = 0.0,
    ) -> None:
        """Make the move with this offer id. Fields that `args` leaves out take their defaults."""
        self._runner.move(seat, offer, args or {}, faces=faces, key=key, now=now)

    def journal(self, seat: str, words: str = "") -> list[Json]:
        """List the pages, cast and cards that this seat may read, or those with these words."""
        with self._runner.speaking():
            return [dump(each) for each in journal_index(self._runner.view(seat), words)]

    def record(self, seat: str, id: str) -> Json:
        """Return one page, cast member or card, with the `offers` that this seat has on it."""
        with self._runner.speaking():
            return dict(dump(record_view(self._runner.view(seat), id)))

    def tick(self, now: float) -> None:
        """Expire the deadlines that are due `now` seconds after the table was created."""
        self._runner.tick(now)

    def log(self, seat: str, *, before: int | None = None) -> list[Json]:
        """Return the newest page of the log, or the page that ends `before` an entry number."""
        return [dump(line_of(entry)) for entry in self._runner.log(seat, before)]
