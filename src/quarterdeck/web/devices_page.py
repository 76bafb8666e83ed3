"""A seat's devices: listing them, adding one by a link, and signing one out."""

import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from quarterdeck.engine.seats import GM
from quarterdeck.errors import Forbidden
from quarterdeck.store.passes import hashed
from quarterdeck.web.access import Bearer, Seated, cookie_name, remember
from quarterdeck.web.api import Body
from quarterdeck.web.links import link_for
from quarterdeck.web.regions import render_part, screen_of

# What a User-Agent says, and what people call it. Most also name others, so the order counts.
_BROWSERS = {"Edg": "Edge", "OPR": "Opera", "SamsungBrowser": "Samsung Internet"}
_BROWSERS |= {"Firefox|FxiOS": "Firefox", "Chrome|CriOS": "Chrome", "Safari": "Safari"}
_SYSTEMS = {"iPhone": "an iPhone", "iPad": "an iPad", "Android": "Android", "CrOS": "a Chromebook"}
_SYSTEMS |= {"Windows": "Windows", "Macintosh": "a Mac or an iPad", "Linux": "Linux"}

router = APIRouter()


class Device(Body):
    seat: str
    device: str


def device_name(request: Request) -> str:
    agent = request.headers.get("user-agent", "")
    browser, system = (
        next((name for sign, name in names.items() if re.search(sign, agent)), "")
        for names in (_BROWSERS, _SYSTEMS)
    )
    return f"{browser or 'A browser'} on {system}" if system else browser or "A browser"


@router.get("/t/{id}/devices", response_class=HTMLResponse)
def my_devices(sitter: Seated) -> str:
    devices = sitter.host.gate.devices.of(sitter.table, sitter.seat)
    return render_part("devices", screen_of(sitter), devices=devices, this=hashed(sitter.token))


@router.get("/t/{id}/seat-link", response_class=HTMLResponse)
def seat_link(request: Request, sitter: Seated) -> str:
    sitter.table.file_pace.admit(sitter.seat)
    secret = sitter.host.gate.devices.new_link(sitter.table, sitter.seat)
    return render_part("seat_link", screen_of(sitter), link=link_for(request, secret))


@router.post("/t/{id}/sign-out")
def sign_out(sitter: Seated, body: Device) -> None:
    if sitter.seat not in (GM, body.seat):
        raise Forbidden("Only the GM can sign out another player's device.")
    sitter.host.gate.devices.end(sitter.table, body.seat, body.device)


@router.post("/t/{id}/sign-out-elsewhere")
def sign_out_elsewhere(request: Request, response: Response, sitter: Seated, key: Bearer) -> None:
    devices, table, token = sitter.host.gate.devices, sitter.table, sitter.token
    if not (key or table.passes[hashed(token)].name):
        # A token with no name is from before each device had its own, so others may hold it too.
        token = devices.new_token(table, sitter.seat, device_name(request))
        remember(request, response, cookie_name("seat", table.id), token)
    devices.sign_out(table, sitter.seat, lambda each: each.hash != hashed(token))
