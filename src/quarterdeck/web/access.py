"""Who is asking. Programs send a bearer token; a browser keeps each secret in a cookie."""

from dataclasses import dataclass
from typing import Annotated
from urllib.parse import quote, unquote, urlsplit

from fastapi import Depends, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from quarterdeck.engine.seats import GM, SCREEN
from quarterdeck.errors import Forbidden, Unidentified
from quarterdeck.host.host import Host
from quarterdeck.host.live_table import LiveTable
from quarterdeck.store.passes import Role

HOST_COOKIE = "quarterdeck-host"
_A_YEAR = 365 * 24 * 3600


@dataclass(frozen=True)
class Sitter:
    host: Host
    table: LiveTable
    seat: str
    token: str


def the_host(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host


def cookie_name(role: Role, table_id: str) -> str:
    return f"quarterdeck-{role}-{table_id}"


def remember(connection: HTTPConnection, response: Response, name: str, secret: str) -> None:
    secure = connection.url.scheme == "https"
    response.set_cookie(name, quote(secret, safe=""), _A_YEAR, secure=secure, httponly=True)


def remembered(connection: HTTPConnection, name: str) -> str:
    """A cookie's secret. Browsers attach cookies for other sites' pages too, so check for that."""
    secret, origin = connection.cookies.get(name, ""), connection.headers.get("origin")
    ours = connection.headers.get("host"), connection.headers.get("x-forwarded-host")
    if secret and origin and urlsplit(origin).netloc not in ours:
        raise Forbidden("That request came from another site's page.")
    return unquote(secret)


def sit(connection: HTTPConnection, table_id: str, token: str = "", role: Role = "seat") -> Sitter:
    host = the_host(connection)
    token = token or remembered(connection, cookie_name(role, table_id))
    if not token or host.passes.find(token) is None:
        host.table(table_id)  # A table that isn't there is the better thing to be told.
    found = host.admit(table_id, token, role)
    return Sitter(host, host.table(table_id), SCREEN if role == "screen" else found.seat, token)


def is_host(connection: HTTPConnection, key: str = "") -> bool:
    return the_host(connection).is_host(key or remembered(connection, HOST_COOKIE))


_scheme = HTTPBearer(auto_error=False, description="A seat's token, or the host key.")


async def _bearer(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_scheme)]) -> str:
    return given.credentials if given else ""


Bearer = Annotated[str, Depends(_bearer)]
TheHost = Annotated[Host, Depends(the_host)]


def _seated(connection: HTTPConnection, id: str, token: Bearer) -> Sitter:
    return sit(connection, id, token)


Seated = Annotated[Sitter, Depends(_seated)]


async def _the_gm(sitter: Seated) -> Sitter:
    if sitter.seat != GM:
        raise Forbidden("Only the GM can do that.")
    return sitter


def _table_maker(connection: HTTPConnection, host: TheHost, key: Bearer) -> Host:
    if not (host.open_to_all or is_host(connection, key)):
        raise Unidentified("Making a table needs the host key, from the link that serve prints.")
    return host


TheGm = Annotated[Sitter, Depends(_the_gm)]
TableMaker = Annotated[Host, Depends(_table_maker)]
