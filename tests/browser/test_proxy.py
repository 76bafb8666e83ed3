"""Behind Debian's nginx, set up as docs/hosting.md says."""

import re
import socket
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import NAME
from tests.browser.taps import tap
from tests.server import KEY, eventually
from tests.services import free_port, needed

HOSTING = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
LOCATION = HOSTING.split("```nginx")[1].split("```")[0]
SETUPS = {
    "as documented": LOCATION,
    "stripping the path and the host": re.sub(
        ".* Host .*", "", LOCATION.replace(":8000", ":8000/")
    ),
    "blocking WebSockets": re.sub(".*upgrade.*", "", LOCATION),
}
CONFIG = """
daemon off; master_process off; pid pid; error_log stderr;
events {}
http {
    access_log access.log;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    server { listen 127.0.0.1:PORT ssl; ssl_certificate cert; ssl_certificate_key key; LOCATION }
}
"""


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(params=SETUPS)
def proxied(request, room, tmp_path):
    nginx, port = needed("nginx"), free_port()
    room.origin = f"https://{NAME}:{port}/games"
    room.server.kill()
    room.server.arguments += ["--url", room.origin]
    room.server.start()
    certify = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -keyout key -out cert"
    subprocess.run(
        [needed("openssl"), *certify.split()], cwd=tmp_path, check=True, capture_output=True
    )
    location = SETUPS[request.param].replace("8000", str(room.server.port))
    (tmp_path / "nginx.conf").write_text(
        CONFIG.replace("PORT", str(port)).replace("LOCATION", location)
    )
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
        eventually(lambda: is_listening(port))
        yield request.param
        proxy.kill()


def test_a_table_is_made_joined_and_played_through_the_proxy(room, proxied, tmp_path):
    gm = room.laptop(f"/enter#{KEY}", ignore_https_errors=True)
    tap(gm, "Create the table")
    tap(gm, "Show the invite")
    invite = gm.get_by_label("The link", exact=True).input_value()
    assert invite.startswith(f"{room.origin}/enter#")
    tap(gm, "Close")
    ana = room.open(invite, ignore_https_errors=True)
    ana.get_by_label("Your name").fill("Ana")
    tap(ana, "Take a seat")
    tap(ana, "Ennio")
    expect(gm.locator("#people")).to_contain_text(re.compile(r"as Ennio\s+· online"))
    tap(gm, "Set a Risk")
    tap(gm, "Open the Risk")
    tap(ana, re.compile(r"Roll \d+ dice"))
    expect(gm.locator("#log")).to_contain_text("Ennio rolls")
    expect(ana.locator("#offline")).to_be_hidden()
    cookies = ana.context.cookies()
    assert {(each["secure"], each["httpOnly"], each["path"]) for each in cookies} == {
        (True, True, "/games")
    }
    logged = (tmp_path / "access.log").read_text()
    assert ("/poll" in logged) == (proxied == "blocking WebSockets")
    assert " 404 " not in logged.replace('/live?screen=false HTTP/1.1" 404', "")
    assert not any(secret in logged for secret in (KEY, *(each["value"] for each in cookies)))
