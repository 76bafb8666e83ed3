"""Today's speed beside the last release's, from one run. It needs Linux, and 15 minutes.

Both versions get the same requests. Where they can, they take turns, so that a machine whose speed
changes from minute to minute treats them alike.
"""

import asyncio
import gc
import itertools
import json
import os
import random
import resource
import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import aiohttp
from crowd import OPENERS, ApiTable, FullTable, Table, WholeViewTable
from load import play_all
from servers import environment_of, one_process, processor_seconds

PYTHONS = {"the release": os.environ["RELEASE_PYTHON"], "today": sys.executable}
RAMP = (20, 30, 40, 50, 60, 80, 100, 120, 140, 170, 200, 240, 280, 340, 400)
missed = []


def report(what, before, after, unit, target, *, more_is_better=False):
    gain = after / max(before, 1) if more_is_better else before / after
    figures = f"{before:8.1f} → {after:6.1f} {unit:6}"
    print(f"{what:46}{figures}{gain:5.1f}× (at least {target})", flush=True)
    missed.extend([what] if gain < target else [])


@asynccontextmanager
async def serving(*versions):
    """Yield a client, and the address and process id of a new server for each version."""
    async with AsyncExitStack() as stack:
        servers = []
        for version in versions:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            url, pids = stack.enter_context(one_process(folder, interpreter=PYTHONS[version]))
            servers.append((url, pids[0]))
        client = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        yield await stack.enter_async_context(client), servers


async def processor_ms(servers, tables, act, times):
    """Return each server's processor time for one `act`, after a quarter as many to warm it up."""
    before = []
    for turn in range(-times // 4, times):
        if turn == 0:
            before = [processor_seconds(pid) for _, pid in servers]
        for own in tables:
            await act(own[turn % len(own)])
    after = [processor_seconds(pid) for _, pid in servers]
    return [1000 * (end - start) / times for start, end in zip(before, after, strict=True)]


async def six_pages():
    async with serving(*PYTHONS) as (http, servers):
        for game in OPENERS:
            # Several tables even out the dice, and keep each seat within its limit on pace.
            tables = [[await Table(http, url, game).lay() for _ in range(4)] for url, _ in servers]
            moves = await processor_ms(servers, tables, Table.move, 320)
            report(f"A move, six pages open, {game}", *moves, "ms", 2)
            lines = await processor_ms(servers, tables, Table.chat, 160)
            report(f"A chat line, {game}", *lines, "ms", 3)
            for table in itertools.chain(*tables):
                table.leave()


async def limits():
    async with serving(*PYTHONS) as (http, servers):
        lay = (FullTable(http, url, "7sea2").lay(15) for url, _ in servers)
        tables = [[table] for table in await asyncio.gather(*lay)]
        moves = await processor_ms(servers, tables, FullTable.move, 60)
        report("A move at 16 seats and 200 characters", *moves, "ms", 5)
        for table in itertools.chain(*tables):
            table.leave()


async def most_tables(version, kind):
    """Return the last step of the ramp at which 95% of moves reach every seat within 150 ms."""
    held, games, tables = 0, itertools.cycle(OPENERS), []
    async with serving(version) as (http, [(url, _)]):
        for count in RAMP:
            while len(tables) < count:
                tables.append(table := await kind(http, url, next(games)).lay())
                # Or every table would be at the same step of its first scene.
                for _ in range(random.randrange(6)):
                    await table.move()
            # One bad stretch may be the machine's doing, so a step gets a second try.
            waits = [await play_all(tables, 9)]
            waits += [await play_all(tables, 9)] if waits[0] > 150 else []
            print(f"  {version}, {count} tables: {min(waits):.0f} ms", flush=True)
            if min(waits) > 150:
                break
            held = count
    return held


async def tables():
    for kind, sockets in ((Table, "the pages'"), (ApiTable, "the API's")):
        before, after = [await most_tables(version, kind) for version in PYTHONS]
        what = f"Tables within 150 ms, by {sockets} sockets"
        report(what, before, after, "tables", 2, more_is_better=True)
        missed.extend([what] if after < 100 else [])
    whole = await most_tables("today", WholeViewTable)
    print(f"Today, for programs that ask for whole views: {whole} tables", flush=True)


def probe(version, *arguments):
    command = [PYTHONS[version], Path(__file__).with_name("probe.py"), *arguments]
    environment = environment_of(PYTHONS[version])
    return json.loads(subprocess.check_output(command, env=environment))


async def offers():
    for game in OPENERS:
        first, again = zip(*(probe(version, "offers", game) for version in PYTHONS), strict=True)
        report(f"Table.offers() after a move, {game}", *first, "ms", 3)
        report(f"Table.offers() asked again, {game}", *again, "ms", 3)


async def forecast():
    """Time the 1,000 duels that a page asks for, from cold, in batches that take turns."""
    script, seconds = Path(__file__).with_name("probe.py"), dict.fromkeys(PYTHONS, 0.0)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    players = {
        version: subprocess.Popen([python, script, "duel"], env=environment_of(python), **pipes)
        for version, python in PYTHONS.items()
    }
    for first in range(0, 1_000, 25):
        for version, player in players.items():
            print(first, file=player.stdin, flush=True)
            seconds[version] += float(player.stdout.readline())
    for player in players.values():
        player.communicate()
    # The seconds for 1,000 duels are the milliseconds for one.
    report("A duel's forecast, on one core", *seconds.values(), "ms", 3)


async def main(parts):
    random.seed(1)
    # A pause of the load generator's own would be counted as the server's.
    gc.disable()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    known = {each.__name__: each for each in (six_pages, limits, offers, forecast, tables)}
    for name in parts or known:
        await known[name]()
    sys.exit(bool(missed))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
