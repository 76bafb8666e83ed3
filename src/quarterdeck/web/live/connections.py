"""Sends live updates by WebSocket or by polling. A slow connection never delays the others."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Protocol

from fastapi import APIRouter, Request, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from quarterdeck.errors import BadInput, QuarterdeckError
from quarterdeck.host.rate_limit import MOVES_A_SECOND, RateLimit
from ..caller import Caller, authenticate
from ..error_handlers import status_of
from .feeds import ChangesFeed, PageFeed, ViewFeed

# These times are in seconds. A page that misses its heartbeats knows that it is disconnected.
_HEARTBEAT = 10
_TOKEN_TIMEOUT, _SEND_TIMEOUT = 10, 30
# After an update takes this long to render, the next is rendered in a thread, off the event loop.
_SLOW_RENDER = 0.025


class Feed(Protocol):
    caller: Caller

    def needs_the_database(self) -> bool: ...

    def __call__(self) -> dict[str, Any] | bytes | None: ...


router = APIRouter()


@router.websocket("/api/tables/{id}/live")
async def live_views(socket: WebSocket, id: str) -> None:
    async def open_feed() -> Feed:
        token, wants_changes = await _greeting(socket)
        caller = await run_in_threadpool(authenticate, socket, id, token)
        return ChangesFeed(caller) if wants_changes else ViewFeed(caller)

    await _serve(socket, open_feed)


@router.websocket("/t/{id}/live")
async def live_page(socket: WebSocket, id: str, screen: bool = False) -> None:
    async def open_feed() -> Feed:
        return PageFeed(await _page_caller(socket, id, screen))

    await _serve(socket, open_feed)


@router.get("/t/{id}/poll")
async def poll(request: Request, id: str, screen: bool = False, have: str = "") -> dict[str, Any]:
    """Replies when the table changes, or at the heartbeat. `have` comes from the previous reply."""
    caller = await _page_caller(request, id, screen)
    caller.table.limits.previews.admit(caller.seat)
    caller.table.subscribers.seen([caller.seat])
    feed = PageFeed(caller, have)
    with _news_for(caller) as news:
        if feed.is_current():
            with suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), _HEARTBEAT)
    update = await run_in_threadpool(feed)
    return {**update, "have": feed.bookmark}


async def _page_caller(connection: HTTPConnection, id: str, screen: bool) -> Caller:
    return await run_in_threadpool(authenticate, connection, id, "", "screen" if screen else "seat")


@contextmanager
def _news_for(caller: Caller) -> Iterator[asyncio.Event]:
    loop, news = asyncio.get_running_loop(), asyncio.Event()
    with caller.table.subscribers.watching(
        caller.seat, lambda: loop.call_soon_threadsafe(news.set)
    ):
        yield news


async def _greeting(socket: WebSocket) -> tuple[str, bool]:
    """Returns a program's token, and whether it asks for changes in place of whole views."""
    token = wants_changes = None
    with suppress(TimeoutError, ValueError, TypeError, KeyError, RecursionError):
        message = await asyncio.wait_for(socket.receive(), _TOKEN_TIMEOUT)
        said = json.loads(message.get("text") or message["bytes"])
        token, wants_changes = said["token"], said.get("changes", False)
    if not isinstance(token, str):
        raise BadInput('Begin by sending {"token": "your seat\'s token"}.')
    if not isinstance(wants_changes, bool):
        raise BadInput('"changes" is true or false.')
    return token, wants_changes


async def _serve(socket: WebSocket, open_feed: Callable[[], Awaitable[Feed]]) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        try:
            await _send_updates(socket, await open_feed())
        except QuarterdeckError as refusal:
            await socket.send_json({"detail": str(refusal)})
            await socket.close(4000 + status_of(refusal))


async def _send_updates(socket: WebSocket, feed: Feed) -> None:
    cost = _SLOW_RENDER

    def draw() -> bytes | None:
        nonlocal cost
        start, message = time.thread_time(), feed()
        cost = time.thread_time() - start
        return to_json(message) if isinstance(message, dict) else message

    with _news_for(feed.caller) as news:
        hung_up = asyncio.create_task(_until_closed(socket))
        hung_up.add_done_callback(lambda _: news.set())
        pulse = asyncio.create_task(_pulse(news))
        try:
            while not hung_up.done():
                news.clear()
                # Quick updates stay on the event loop, as threads would only compete for the GIL.
                is_taken = feed.caller.table.runner.tracked.lock.locked()
                slow = cost >= _SLOW_RENDER or is_taken or feed.needs_the_database()
                if message := await run_in_threadpool(draw) if slow else draw():
                    async with asyncio.timeout(_SEND_TIMEOUT):
                        await socket.send_text(message.decode())
                await news.wait()
            hung_up.result()
        finally:
            hung_up.cancel()
            pulse.cancel()


async def _pulse(news: asyncio.Event) -> None:
    while True:
        await asyncio.sleep(_HEARTBEAT)
        news.set()


async def _until_closed(socket: WebSocket) -> None:
    rate_limit = RateLimit(MOVES_A_SECOND, "messages")
    while (await socket.receive())["type"] != "websocket.disconnect":
        rate_limit.admit("")
