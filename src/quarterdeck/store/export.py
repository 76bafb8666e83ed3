"""A table as one JSON file: every secret and the whole log, but no token."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Annotated, Any

from pydantic import Field

from quarterdeck.engine.game import Game, Json, find_game
from quarterdeck.engine.log import Entry, Fortune
from quarterdeck.engine.menu import why_stuck
from quarterdeck.engine.packs import MOST_PACKS, Content, check_pack
from quarterdeck.engine.position import View
from quarterdeck.engine.runner import SEAT_NAME, TABLE_NAME
from quarterdeck.engine.saving import dump, dump_state, load, load_state
from quarterdeck.engine.seats import AUTOPILOT, GM, MOST_SEATS, Seat
from quarterdeck.engine.snapshot import (
    MOST_NOTES,
    NOTE_LIMIT,
    UNDO_DEPTH,
    Checkpoint,
    Note,
    Snapshot,
)
from quarterdeck.engine.state import MOST_CHARACTERS, State
from quarterdeck.engine.table_moves import CHAT_LIMIT
from quarterdeck.errors import BadInput
from quarterdeck.store.shelf import WholeTable

FORMAT = 1
MOST_BYTES = 100 * 2**20
_MOST_REVISIONS = 2**30


@dataclass(frozen=True)
class ExportFile:
    format: int
    game: str
    name: str
    revision: Annotated[int, Field(ge=0, le=_MOST_REVISIONS)]
    scene_time: Annotated[float, Field(allow_inf_nan=False)]
    seats: Annotated[list[Seat], Field(max_length=MOST_SEATS)]
    holders: dict[str, str]
    state: Json
    log: list[Entry]
    # One for each of `earlier_states`, then one for `state`.
    checkpoints: Annotated[list[Checkpoint], Field(max_length=UNDO_DEPTH + 1)]
    earlier_states: list[Json]
    packs: list[Json]
    notes: list[Note] = field(default_factory=list)
    rolls: list[Fortune] = field(default_factory=list)


def write_export(whole: WholeTable) -> Json:
    table = whole.table
    *earlier, state = (dump_state(whole.game, each) for each in whole.states)
    file = ExportFile(
        format=FORMAT,
        game=whole.game.id,
        name=table.name,
        revision=table.revision,
        scene_time=table.scene_time,
        seats=list(table.seats.values()),
        holders=dict(table.holders),
        state=state,
        log=list(whole.log),
        checkpoints=list(table.checkpoints),
        earlier_states=earlier,
        packs=[json.loads(pack.source) for pack in whole.packs],
        notes=list(table.notes.values()),
        rolls=list(whole.fortunes),
    )
    data: Json = dump(file)
    return data


def read_export(raw: bytes, games: Mapping[str, Game[Any]], now: float) -> WholeTable:
    file = load(ExportFile, _parsed(raw), "This file")
    _check_books(file)
    game = find_game(file.game, games)
    packs = tuple(check_pack(game, pack, "A pack in this file") for pack in file.packs)
    states = tuple(load_state(game, each) for each in (*file.earlier_states, file.state))
    table = Snapshot(
        name=TABLE_NAME.check(file.name),
        state=states[-1],
        seats={seat.id: seat for seat in file.seats},
        holders=file.holders,
        checkpoints=tuple(file.checkpoints),
        revision=file.revision,
        logged=len(file.log),
        now=now,
        scene_time=file.scene_time,
        notes={note.id: note for note in file.notes},
    )
    content = Content(packs)
    _check_limits(file, states, content)
    if cause := why_stuck(View(game, content, table, GM, now)):
        raise BadInput(f"This file is damaged, and its game can't go on: {cause}.")
    return WholeTable(game, packs, table, states, tuple(file.log), tuple(file.rolls))


def _parsed(raw: bytes) -> Json:
    try:
        data = json.loads(raw)
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError) as problem:
        raise BadInput(f"This isn't a table's export, which is JSON: {problem}.") from None
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise BadInput("This isn't a table's export: it names no format.")
    if version > FORMAT:
        raise BadInput(f"This file has format {version}, from a newer Quarterdeck. Update first.")
    return dict(data)


def _check_books(file: ExportFile) -> None:
    seats = [seat.id for seat in file.seats]
    for seat in file.seats:
        SEAT_NAME.check(seat.name)
    revisions = [-1, *(each.revision for each in file.checkpoints), file.revision + 1]
    problems = {
        "its seats don't add up": GM not in seats
        or len(set(seats)) < len(seats)
        or not all(re.fullmatch(f"{GM}|{AUTOPILOT}|seat-[0-9]+", id) for id in seats),
        "a character is held by a missing seat": not set(file.holders.values()) <= set(seats),
        "its log has a gap": any(e.number != n for n, e in enumerate(file.log, start=1)),
        "its rolls are out of order": any(
            not 0 <= earlier <= later <= file.revision
            for earlier, later in pairwise([0, *(each.revision for each in file.rolls)])
        ),
        "its undo history is out of step": len(file.checkpoints) != len(file.earlier_states) + 1
        or any(earlier >= later for earlier, later in pairwise(revisions)),
    }
    for problem, found in problems.items():
        if found:
            raise BadInput(f"This file is damaged: {problem}.")


def _check_limits(file: ExportFile, states: Iterable[State[Any]], content: Content) -> None:
    """A file gets no more than a table that is played."""
    # A line of chat also names who speaks, and to whom.
    chat = (len(entry.text) - 1_000 for entry in file.log if entry.kind == "chat")
    for what, limit, counts in (
        ("characters and ships", MOST_CHARACTERS, (len(s.world.characters()) for s in states)),
        ("packs of its own", MOST_PACKS, [len(content.own)]),
        ("notes from one seat", MOST_NOTES, Counter(note.author for note in file.notes).values()),
        ("characters in a note", NOTE_LIMIT, (len(note.text) for note in file.notes)),
        ("characters in a line of chat", CHAT_LIMIT, chat),
    ):
        if max(counts, default=0) > limit:
            raise BadInput(f"This file is past a table's limit of {limit:,} {what}.")
