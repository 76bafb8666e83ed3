"""Each seat at a table gets a view, and makes moves by choosing among the offers in that view.

For live updates, open a WebSocket to `/api/tables/{id}/live` and send `{"token": ...}`. The seat's
view arrives at once, and again after each move. The inside of `state` and each game's move
arguments are provisional; the rest is stable.
"""

import asyncio
from contextlib import ExitStack, nullcontext, suppress
from tempfile import TemporaryFile
from typing import Annotated, Any

from fastapi import APIRouter, Header, HTTPException, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict, Field, StrictInt

from quarterdeck.engine.core.log import PAGE
from quarterdeck.engine.core.seats import Habit
from quarterdeck.engine.runtime.api_models import (
    Line,
    OfferPreview,
    TableView,
    line_of,
    offer_preview,
    view_as_json,
)
from quarterdeck.errors import BadInput
from quarterdeck.host.auth import NewSeat
from quarterdeck.host.host import NewTable
from quarterdeck.language import ENGLISH, LANGUAGES
from quarterdeck.store.export import ExportFile
from quarterdeck.store.export_archive import LARGEST_TABLE_FILE, is_zip
from quarterdeck.words import _
from ..caller import Bearer, Caller, Seated, TableMaker, TheGm, TheHost, is_host, speak_as
from ..downloads import download_file
from ..live.feeds import view_for
from ..public_limits import queues_of


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Refusal(BaseModel):
    detail: str


class TableRequest(Body):
    game: str
    name: str
    options: dict[str, Any] | None = None
    adventure: str | None = None
    language: str = Field(ENGLISH, description=f"One of {', '.join(LANGUAGES)}.")


class SeatRequest(Body):
    invite: str
    name: str


class PreviewRequest(Body):
    offer: str
    args: dict[str, Any] = {}


class MoveRequest(PreviewRequest):
    key: str | None = Field(
        None,
        pattern=r"^[^\x00-\x1f]{1,200}$",
        description="A move with a used key isn't made again.",
    )
    faces: list[StrictInt] | None = Field(None, description="Real dice, for the move's rolls.")
    dice: Habit | None = Field(None, description="How this seat rolls, from now on.")
    seen: dict[str, Any] | None = Field(
        None,
        description="An edit's defaults as they were shown. If one has changed, it is refused.",
    )

    def make(self, caller: Caller) -> None:
        how = {"key": self.key, "faces": self.faces, "habit": self.dice, "seen": self.seen}
        caller.table.move(caller.seat, self.offer, self.args, **how)


router = APIRouter(
    responses={"4XX": {"model": Refusal, "description": "Refused; nothing changed."}}
)


@router.get("/healthz")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@router.post("/api/tables")
def create_table(host: TableMaker, body: TableRequest) -> NewTable:
    """Makes a table. This needs the host key. The token in the reply is the GM's."""
    return host.create_table(
        body.game, body.name, body.options or {}, body.adventure, body.language
    )


_STRANGERS_MEGABYTES = 10
_FILE = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.post("/api/tables/import", openapi_extra={"requestBody": _FILE})
async def import_table(host: TableMaker, request: Request, key: Bearer) -> NewTable:
    """Makes a table from an export. This needs the host key. Players then reclaim their seats."""
    trusted = is_host(request, key)
    with TemporaryFile() as file:
        async for chunk in request.stream():
            file.write(chunk)
            if not trusted and file.tell() > _STRANGERS_MEGABYTES * 2**20:
                refusal = _(
                    "Only the server's host can import a table of over {number} MB.",
                    number=_STRANGERS_MEGABYTES,
                )
                raise HTTPException(413, refusal)
        async with nullcontext() if trusted else queues_of(request).imports.turn():
            limit_unpacked = LARGEST_TABLE_FILE if trusted else _STRANGERS_MEGABYTES * 2**20
            return await run_in_threadpool(host.import_table, file, limit_unpacked)


@router.post("/api/tables/{id}/seats")
def join_table(id: str, host: TheHost, body: SeatRequest) -> NewSeat:
    speak_as(table := host.table(id))
    return host.auth.join(table, body.invite, body.name)


@router.get("/api/tables/{id}", response_model=TableView)
def view_table(caller: Seated) -> Response:
    return Response(view_as_json(view_for(caller)), media_type="application/json")


@router.post("/api/tables/{id}/moves", response_model=TableView)
def make_move(caller: Seated, body: MoveRequest, prefer: Annotated[str, Header()] = "") -> Response:
    """Makes a move. Any field that `args` leaves out takes the offer's default.

    With the header `Prefer: return=minimal`, the reply is empty, and its status is 204.
    """
    body.make(caller)
    return Response(status_code=204) if "return=minimal" in prefer else view_table(caller)


@router.post("/api/tables/{id}/preview")
async def preview_move(host: TheHost, caller: Seated, body: PreviewRequest) -> OfferPreview:
    """Previews a move. This changes nothing, and never rolls dice."""
    caller.table.limits.previews.admit(caller.seat)
    view = caller.table.view(caller.seat)
    preview = await run_in_threadpool(offer_preview, view, body.offer, body.args)
    if preview.roll:
        with suppress(BadInput):
            answer = await run_in_threadpool(host.table_odds.ask, preview.roll)
            preview = preview.with_odds(await asyncio.shield(asyncio.wrap_future(answer)))
    return preview


@router.get("/api/tables/{id}/log")
def read_log(
    caller: Seated,
    before: Annotated[int | None, Query(ge=0, description="An entry's number.")] = None,
    limit: Annotated[int, Query(ge=1, le=10 * PAGE)] = PAGE,
) -> list[Line]:
    """Returns a page of log entries, oldest first."""
    return [line_of(entry) for entry in caller.table.runner.log(caller.seat, before, limit)]


@router.get("/api/tables/{id}/export", response_model=ExportFile)
def export_table(gm: TheGm) -> Response:
    """Exports the whole table, with its secrets but no tokens. Only the GM can do this.

    The reply is a JSON file, or a zip of that file and the pictures if the table has any.
    """
    gm.table.limits.files.admit(gm.seat)
    with ExitStack() as unless_sent:
        file = unless_sent.enter_context(TemporaryFile())
        gm.host.export_table(gm.table.id, file)
        unless_sent.pop_all()
    kind = "zip" if is_zip(file) else "json"
    return download_file(file, f"quarterdeck-{gm.table.id}.{kind}", f"application/{kind}")
