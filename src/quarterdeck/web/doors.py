"""The ways in for a browser: the home page, links with secrets, joining, reclaiming a seat."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from quarterdeck.engine.options import settings_of
from quarterdeck.engine.seats import AUTOPILOT, GM
from quarterdeck.engine.story import adventures_of
from quarterdeck.errors import Unidentified
from quarterdeck.host.gate import claim_code
from quarterdeck.host.host import Host
from quarterdeck.store.passes import Pass, Role
from quarterdeck.web.access import (
    HOST_COOKIE,
    TableMaker,
    TheGm,
    TheHost,
    cookie_name,
    is_host,
    remember,
    remembered,
    sit,
)
from quarterdeck.web.api import Body
from quarterdeck.web.rendering import page

router = APIRouter()


@dataclass(frozen=True)
class Onward:
    """Where the browser goes next."""

    to: str


class Secret(Body):
    secret: str


class Joining(Body):
    name: str


class Trying(Body):
    adventure: str | None = None


class Claiming(Body):
    seat: str


class Verdict(Body):
    grant: bool


def _held(request: Request, host: Host, role: Role, table_id: str) -> Pass | None:
    secret = remembered(request, cookie_name(role, table_id))
    found = host.gate.passes.find(secret) if secret else None
    return found if found and found.table_id == table_id else None


@router.get("/")
def home(request: Request, host: TheHost) -> Response:
    hosting = is_host(request)
    seats = [(table, _held(request, host, "seat", table.id)) for table in host.shelf.listings()]
    return page(
        request,
        "home",
        tables=[(table, held) for table, held in seats if held or hosting],
        deleted=[
            table
            for table in host.shelf.listings(deleted=True)
            if hosting or getattr(_held(request, host, "seat", table.id), "seat", "") == GM
        ],
        games=host.games,
        settings={id: settings_of(game.options()) for id, game in host.games.items()},
        adventures={id: adventures_of(g, host.content_for(g)) for id, g in host.games.items()},
        hosting=hosting,
        may_create=hosting or host.open_to_all,
    )


@router.post("/try/{game}")
def try_alone(
    request: Request, response: Response, host: TableMaker, game: str, body: Trying
) -> Onward:
    id, seat = host.create_solo_table(game, body.adventure)
    remember(request, response, cookie_name("seat", id), host.gate.new_token(host.table(id), seat))
    return Onward(f"t/{id}")


@router.get("/enter")
def enter_page(request: Request) -> Response:
    return page(request, "enter")


@router.post("/enter")
def enter(request: Request, response: Response, host: TheHost, body: Secret) -> Onward:
    """Every kind of link ends here, and leaves its secret as a cookie."""
    if host.is_host(body.secret):
        remember(request, response, HOST_COOKIE, body.secret)
        return Onward(".")
    found = host.gate.passes.find(body.secret)
    if found is None or found.role == "claim":
        raise Unidentified("This link is incomplete, or isn't from this server. Ask for a new one.")
    remember(request, response, cookie_name(found.role, found.table_id), body.secret)
    return Onward(f"t/{found.table_id}" + ("/screen" if found.role == "screen" else ""))


@router.post("/t/{id}/as-gm")
def open_as_gm(request: Request, response: Response, host: TheHost, id: str) -> Onward:
    if not is_host(request):
        raise Unidentified("That needs the host key, from the link that serve prints.")
    token = host.gate.new_token(host.table(id), GM)
    remember(request, response, cookie_name("seat", id), token)
    return Onward(f"t/{id}")


@router.get("/t/{id}/join")
def join_page(request: Request, host: TheHost, id: str) -> Response:
    table = sit(request, id, role="invite").table
    if _held(request, host, "seat", id):
        return RedirectResponse(f"../{id}", 303)
    players = [seat for seat in table.runner.table.seats.values() if seat.id not in (GM, AUTOPILOT)]
    name, game = table.runner.table.name, table.runner.game
    return page(request, "join", id=id, table_name=name, game=game, players=players)


@router.post("/t/{id}/join")
def join(request: Request, response: Response, host: TheHost, id: str, body: Joining) -> Onward:
    seat = host.gate.join(host.table(id), sit(request, id, role="invite").token, body.name)
    remember(request, response, cookie_name("seat", id), seat.token)
    return Onward(f"t/{id}")


@router.post("/t/{id}/claim")
def claim(request: Request, response: Response, host: TheHost, id: str, body: Claiming) -> Onward:
    token = host.gate.claim(sit(request, id, role="invite").table, body.seat)
    remember(request, response, cookie_name("claim", id), token)
    return Onward(f"t/{id}/claim")


@router.get("/t/{id}/claim")
def claim_page(request: Request, host: TheHost, id: str) -> Response:
    """Reloads itself until the GM has answered."""
    held = _held(request, host, "claim", id)
    if held is None or held.role == "claim":
        return page(request, "claim", id=id, code=held and claim_code(held))
    onward = RedirectResponse(f"../{id}", 303)
    token = remembered(request, cookie_name("claim", id))
    remember(request, onward, cookie_name("seat", id), token)
    return onward


@router.post("/t/{id}/claims/{code}")
def settle_claim(host: TheHost, gm: TheGm, code: str, body: Verdict) -> None:
    host.gate.settle_claim(gm.table, code, grant=body.grant)
