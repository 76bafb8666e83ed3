"""Links to hand to other people."""

from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from fastapi import Request
from markupsafe import Markup


@dataclass(frozen=True)
class Reach:
    """Where else this server can be reached from."""

    loopback_only: bool = False
    lan_origin: str = ""
    # As a proxy or a tunnel serves it, with no slash at the end.
    public_url: str = ""

    @property
    def prefix(self) -> str:
        return urlsplit(self.public_url).path


@dataclass(frozen=True)
class Link:
    url: str
    # It names this computer as itself, so it leads nowhere on any other.
    local: bool

    @property
    def qr_code(self) -> Markup:
        code = segno.make(self.url, error="m", micro=False)
        return Markup(code.svg_inline(omitsize=True, dark="#000", light="#fff", svgclass="qr"))


def link_for(request: Request, secret: str) -> Link:
    """The secret goes after the #, which browsers keep out of logs and referrers."""
    reach: Reach = request.app.state.reach
    base, local = str(request.base_url), _is_loopback(request.url.hostname or "")
    if reach.public_url:
        base, local = f"{reach.public_url}/", False
    elif local and reach.lan_origin:
        base, local = f"{reach.lan_origin}/", False
    return Link(f"{base}enter#{secret}", local)


def _is_loopback(name: str) -> bool:
    with suppress(ValueError):
        return ip_address(name).is_loopback or ip_address(name).is_unspecified
    return name == "localhost" or name.endswith(".localhost")
