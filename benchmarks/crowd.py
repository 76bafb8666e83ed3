"""Tables of six that behave as browsers do: the page's own socket, compressed, and its moves."""

import asyncio
import itertools
import json
import random
import re
import time
from collections import Counter
from contextlib import suppress

from pydantic_core import from_json

KEY = "benchmark"
# What the GM starts, in turn, whenever nobody is awaited.
OPENERS = {
    "7sea2": ("risk", "brute-fight"),
    "7sea1": ("encounter", "fight"),
    "cutlass": ("mission", "outmatched"),
    "zenith": ("encounter", "fight", "call-for-test"),
}
keys = itertools.count()


class Table:
    moves_path = "t/{}/move"

    def __init__(self, http, url, game):
        self.http, self.url, self.game = http, url, game
        self.openers = itertools.cycle(OPENERS.get(game, ()))
        self.seen, self.scenes, self.prompted, self.sizes = {}, {}, {}, []
        self.news, self.listeners, self.moves = asyncio.Event(), [], Counter()

    async def post(self, path, token, **body):
        headers = {"Authorization": f"Bearer {token}", "Prefer": "return=minimal"}
        async with self.http.post(self.url + path, json=body, headers=headers) as reply:
            text = await reply.text()
            return reply.status, text

    async def lay(self, players=5):
        """Seat the players, each with a character, and open every page."""
        made = json.loads((await self.post("api/tables", KEY, game=self.game, name="Load"))[1])
        self.id, self.tokens = made["id"], [made["token"]]
        for number in range(players):
            seats = f"api/tables/{self.id}/seats"
            _, seat = await self.post(seats, "", invite=made["invite"], name=f"Player {number}")
            self.tokens.append(json.loads(seat)["token"])
        await self.cast()
        await self.listen()
        return self

    async def cast(self):
        for token in self.tokens[1:]:
            await self.post(f"t/{self.id}/move", token, offer="pick")

    def leave(self):
        for listener in self.listeners:
            listener.cancel()

    async def listen(self):
        for token in self.tokens:
            socket = await self.connect(token)
            self.hear(token, await socket.receive_str())
            self.listeners.append(asyncio.create_task(self.follow(token, socket)))

    async def connect(self, token):
        cookie = {"Cookie": f"quarterdeck-seat-{self.id}={token}"}
        url = f"{self.url}t/{self.id}/live"
        return await self.http.ws_connect(url, headers=cookie, compress=15, max_msg_size=0)

    async def follow(self, token, socket):
        # A ping may come just as the benchmark hangs up, too late to answer.
        with suppress(ConnectionResetError):
            async with socket:
                async for message in socket:
                    self.hear(token, message.data)

    def hear(self, token, text):
        update = json.loads(text)
        if update["revision"] > self.seen.get(token, -1):
            self.sizes.append(len(text))
            self.latest = text
        self.seen[token] = update["revision"]
        if lines := update.get("regions", {}).get("scene"):
            self.read_scene(token, lines)
        self.prompted[token] = update.get("prompted", self.prompted.get(token))
        self.news.set()

    def read_scene(self, token, diff):
        """A chunk is a number, or a list of lines. In the last release, it was a single line."""
        had = self.scenes.get(token, [])
        kept = {had[chunk] for chunk in diff if isinstance(chunk, int)}
        gone = "\n".join(chunk for chunk in had if chunk not in kept).split("\n")

        def in_full(chunk):
            if isinstance(chunk, list):
                return "\n".join([gone[line] if isinstance(line, int) else line for line in chunk])
            return had[chunk] if isinstance(chunk, int) else chunk

        self.scenes[token] = list(map(in_full, diff))

    def prompt_of(self, token):
        return re.search('data-offer="(.+?)"', "".join(self.scenes[token]))[1]

    def choices(self):
        """A prompt's defaults if there is one, or else a new scene, or else loose dice."""
        yield from ((token, self.prompt_of(token)) for token in self.tokens if self.prompted[token])
        for _ in OPENERS[self.game]:
            yield self.tokens[0], f"{next(self.openers)}.scene.gm"
        yield self.tokens[1], "roll"

    async def chat(self):
        """Any seat may speak, in case the first has reached its rate limit."""
        seats = random.sample(self.tokens, len(self.tokens))
        return await self.move([(each, "say") for each in seats], text="Who goes there?")

    async def move(self, choices=None, **args):
        """Seconds from the tap until the last seat has its update."""
        before = max(self.seen.values())
        for token, offer in choices or self.choices():
            start, body = time.perf_counter(), {"offer": offer, "key": str(next(keys))}
            status, _ = await self.post(self.moves_path.format(self.id), token, args=args, **body)
            if status in (200, 204):
                break
        else:
            raise RuntimeError("No move was taken.")
        while min(self.seen.values()) <= before:
            self.news.clear()
            await self.news.wait()
        self.moves["loose" if offer == "roll" else "game"] += 1
        return time.perf_counter() - start

    async def play(self, every, seconds):
        """Moves are due on a fixed beat, so that a slow server gets no less to do."""
        start, waits = time.perf_counter() + random.uniform(0, every), []
        for beat in range(round(seconds / every)):
            await asyncio.sleep(start + beat * every - time.perf_counter())
            waits.append(await self.move())
            if time.perf_counter() > start + seconds + every:
                break
        return waits


class FullTable(Table):
    """A second edition table of 200 Heroes. Each of its Risks is for those whom players hold."""

    async def cast(self):
        await self.post(f"t/{self.id}/move", self.tokens[1], offer="pick", args={"hero": "ennio"})
        file = await self.fetch("get", f"t/{self.id}/sheet/ennio/file", self.tokens[1])
        for token in [*self.tokens[2:], *[self.tokens[0]] * (201 - len(self.tokens))]:
            await self.fetch("post", f"t/{self.id}/characters?file=a.yaml&keep=true", token, file)
            await asyncio.sleep(0.1)
        view = json.loads(await self.fetch("get", f"api/tables/{self.id}", self.tokens[0]))
        self.party = [id for seat in view["seats"][1:] for id in seat["characters"]]

    async def fetch(self, method, path, token, data=None):
        headers = {"Authorization": f"Bearer {token}"}
        async with self.http.request(method, self.url + path, data=data, headers=headers) as reply:
            assert reply.status == 200, await reply.text()
            return await reply.read()

    async def move(self):
        if any(self.prompted.values()):
            return await super().move()
        return await super().move([(self.tokens[0], "risk.scene.gm")], cast=self.party)


class ApiTable(Table):
    """Six programs, each of which keeps its whole view up to date.

    They ask for changes alone. The last release doesn't know of that, and sends whole views.
    """

    moves_path, wants_changes = "api/tables/{}/moves", True

    async def connect(self, token):
        url = f"{self.url}api/tables/{self.id}/live"
        socket = await self.http.ws_connect(url, compress=15, max_msg_size=0)
        await socket.send_json({"token": token, "changes": self.wants_changes})
        return socket

    def hear(self, token, text):
        news = from_json(text)
        view = self.scenes[token] = patched(self.scenes[token], news) if text[0] == "[" else news
        own = (each for each in view["offers"] if each["place"] == "prompt" and not each["proxy"])
        self.seen[token], self.prompted[token] = view["revision"], next(own, {}).get("id")
        self.news.set()

    def prompt_of(self, token):
        return self.prompted[token]


class WholeViewTable(ApiTable):
    wants_changes = False


def patched(view, patch):
    """A general library would take too much of the two cores that the server is using."""
    root = {"": view}
    for step in patch:
        *path, last = (e.replace("~1", "/").replace("~0", "~") for e in step["path"].split("/"))
        parent = root
        for key in path:
            parent = parent[int(key) if isinstance(parent, list) else key]
        if isinstance(parent, list):
            last = len(parent) if last == "-" else int(last)
        if step["op"] == "remove":
            del parent[last]
        elif step["op"] == "add" and isinstance(parent, list):
            parent.insert(last, step["value"])
        else:
            parent[last] = step["value"]
    return root[""]


class EchoTable(Table):
    async def lay(self):
        self.id, self.tokens = str(next(keys)), list("abcdef")
        await self.listen()
        return self

    def read_scene(self, token, lines):
        """Its one message refers to lines that were never sent."""

    def choices(self):
        yield "a", "echo"
