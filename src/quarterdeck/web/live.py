"""WebSockets. Each connection renders at its own pace, so a slow one holds nobody up."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool

from quarterdeck.engine.envelope import table_view
from quarterdeck.engine.saving import dump
from quarterdeck.errors import BadInput, QuarterdeckError
from quarterdeck.web.access import Sitter, sit
from quarterdeck.web.refusals import status_of
from quarterdeck.web.regions import PageFeed

# In seconds. A page that hears nothing for much longer than the pulse knows it is cut off.
_PULSE = 10
_TIME_TO_GREET = 10

Feed = Callable[[], dict[str, Any] | None]

router = APIRouter()


@router.websocket("/api/tables/{id}/live")
async def live_views(socket: WebSocket, id: str) -> None:
    async def greet() -> tuple[Sitter, Feed]:
        sitter = await run_in_threadpool(sit, socket, id, await _token(socket))
        return sitter, _ViewFeed(sitter)

    await _serve(socket, greet, pulse=None)


@router.websocket("/t/{id}/live")
async def live_page(socket: WebSocket, id: str, screen: bool = False) -> None:
    async def greet() -> tuple[Sitter, Feed]:
        sitter = await run_in_threadpool(sit, socket, id, "", "screen" if screen else "seat")
        return sitter, PageFeed(sitter)

    await _serve(socket, greet, pulse=_PULSE)


class _ViewFeed:
    def __init__(self, sitter: Sitter) -> None:
        self.sitter = sitter
        self.sent = -1

    def __call__(self) -> dict[str, Any] | None:
        runner = self.sitter.table.runner
        if runner.table.revision == self.sent:
            return None
        view = table_view(runner, self.sitter.seat)
        self.sent = view.revision
        return dict(dump(view))


async def _token(socket: WebSocket) -> str:
    with suppress(TimeoutError, ValueError, TypeError, KeyError, RecursionError):
        message = await asyncio.wait_for(socket.receive(), _TIME_TO_GREET)
        token = json.loads(message.get("text") or message["bytes"])["token"]
        if isinstance(token, str):
            return token
    raise BadInput('Begin by sending {"token": "your seat\'s token"}.')


async def _serve(
    socket: WebSocket, greet: Callable[[], Awaitable[tuple[Sitter, Feed]]], pulse: int | None
) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            await _pump(socket, *await greet(), pulse)
        except QuarterdeckError as refusal:
            await socket.send_json({"detail": str(refusal)})
            await socket.close(4000 + status_of(refusal))


async def _pump(socket: WebSocket, sitter: Sitter, feed: Feed, pulse: int | None) -> None:
    loop, news = asyncio.get_running_loop(), asyncio.Event()
    hung_up = asyncio.create_task(_until_closed(socket))
    hung_up.add_done_callback(lambda _: news.set())
    try:
        with sitter.table.watched(sitter.seat, lambda: loop.call_soon_threadsafe(news.set)):
            while not hung_up.done():
                news.clear()
                if (message := await run_in_threadpool(feed)) is not None:
                    await socket.send_json(message)
                with suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), pulse)
    finally:
        hung_up.cancel()


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
