"""A real `quarterdeck serve` process on loopback, and a thin client for its API."""

import os
import re
import sys
import time

import httpx

from tests import forking

KEY = "test-host-key"
QUARTERDECK = (sys.executable, "-m", "quarterdeck")


class Server:
    def __init__(
        self,
        folder,
        *flags,
        command=QUARTERDECK,
        verb="serve",
        stderr=None,
        fixed=True,
        **environment,
    ):
        """Unless it is `fixed`, its host can open it to this machine's real network."""
        flags = ("--host", "127.0.0.1", *flags) if fixed else flags
        self.stderr = stderr
        self.environment = {**os.environ, "QUARTERDECK_HOST_KEY": KEY, **environment}
        self.arguments = [*command, verb, "--data", str(folder), "--no-browser", *flags]
        self.port = 0
        self.start()

    def start(self):
        command = [*self.arguments, "--port", str(self.port)]
        self.process = forking.start(command, self.environment, self.stderr)
        self.said = ""
        while "/enter#" not in (link := next(self.process.stdout)):
            self.said += link
        self.port = int(re.search(r":(\d+)/", link)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        httpx.get(f"{self.url}/healthz", verify=False, timeout=30).raise_for_status()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Caller:
    """Somebody with a token, at a table or not."""

    def __init__(self, url, token="", table=""):
        self.url, self.token, self.table = url, token, table
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.http = httpx.Client(base_url=url, headers=headers, verify=False, timeout=30)
        self.path = f"/api/tables/{table}"
        self.cookie = {"Cookie": f"quarterdeck-seat-{table}={token}"}

    def create(self, game="7sea2", name="Friday crew", **options):
        reply = self.http.post("/api/tables", json={"game": game, "name": name, "options": options})
        return self.as_gm(reply.raise_for_status().json())

    def as_gm(self, made):
        gm = Caller(self.url, made["token"], made["id"])
        gm.invite = made["invite"]
        return gm

    def seat(self, name):
        reply = self.http.post(f"{self.path}/seats", json={"invite": self.invite, "name": name})
        return Caller(self.url, reply.raise_for_status().json()["token"], self.table)

    def view(self):
        return self.http.get(self.path).raise_for_status().json()

    def offer(self, move, on=""):
        """Waits for the offer, since it may follow from a browser's tap that hasn't landed yet."""

        def ids():
            return [o["id"] for o in self.view()["offers"] if o["move"] == move and on in o["id"]]

        return eventually(ids)[0]

    def send(self, offer, args=None, **extra):
        return self.http.post(
            f"{self.path}/moves", json={"offer": offer, "args": args or {}, **extra}
        )

    def upload(self, picture):
        return (
            self.http.post(f"{self.path}/pictures", content=picture).raise_for_status().json()["id"]
        )

    def picture(self, id, **query):
        return self.http.get(f"{self.path}/pictures/{id}", params=query)

    def play(self, move, /, *, on="", dice=None, **args):
        offer = self.offer(move, on)
        reply = self.send(offer, args, faces=dice)
        if reply.status_code == 429:
            time.sleep(int(reply.headers["Retry-After"]))
            reply = self.send(offer, args, faces=dice)
        assert reply.is_success, reply.text
        return reply.json()


def eventually(look, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found
