"""What every request passes through: a size limit going in, and safe headers going out."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from quarterdeck.files import text
from quarterdeck.store import export

MOST_BYTES = 256 * 2**10

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'self'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        limit, in_words = _limit_for(scope["path"])
        too_large = HTTPException(413, f"That request is too large: the limit is {in_words}.")
        announced = Headers(scope=scope).get("content-length", "")
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            if re.fullmatch("[0-9]{1,20}", announced) and int(announced) > limit:
                raise too_large
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise too_large
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers["Cache-Control"] = "no-cache" if "etag" in headers else "no-store"
            await send(message)

        await self.app(scope, receive_within_limit, send_with_headers)


def _limit_for(path: str) -> tuple[int, str]:
    if path.endswith("/api/tables/import"):
        return export.MOST_BYTES, "100 MB"
    if path.endswith(("/packs", "/characters")):
        return text.MOST_BYTES, "5 MB"
    return MOST_BYTES, "256 KB"
