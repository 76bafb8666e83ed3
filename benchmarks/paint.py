"""From a tap on a phone's prompt until the page has painted the result, on a slowed processor.

The page is one of six at its table. The other five are sockets, which answer their own prompts.
A page with one button and no game is measured first, to show what the browser itself takes.
"""

import asyncio
import statistics
import sys
import tempfile

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer
from crowd import OPENERS, Table
from playwright.async_api import async_playwright
from servers import ROOT, one_process

sys.path.append(str(ROOT))
from tests.browser.chromium import find_chromium

SLOWED_BY, TAPS, MOVES, TARGET = 4, 20, 200, 150
PHONE = {"viewport": {"width": 360, "height": 760}, "is_mobile": True, "has_touch": True}
# Without a graphics card, Chromium would imitate one on the same two cores.
NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]
BUTTON = ".prompt :is(.main, [data-decides]):enabled:visible"
# A message that is posted from an animation frame arrives once that frame has been painted.
WATCH = """() => {
  const before = document.body.dataset.revision;
  let tapped;
  addEventListener("pointerup", (event) => (tapped = event.timeStamp), { capture: true });
  window.painted = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (document.body.dataset.revision === before) return;
      watcher.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - tapped);
      requestAnimationFrame(() => port2.postMessage(0));
    });
    watcher.observe(document.body, { attributeFilter: ["data-revision"] });
  });
}"""
BARE = """<!doctype html><meta name="viewport" content="width=device-width">
<body><p class="prompt"><button class="main">0</button><script>
const button = document.querySelector("button");
button.onclick = async () => {
  await fetch("/", { method: "POST" });
  document.body.dataset.revision = ++button.textContent;
};
</script>"""


async def timed_tap(page):
    # The page would take a quicker tap for the second half of a double tap.
    await asyncio.sleep(0.6)
    await page.evaluate(WATCH)
    await page.locator(BUTTON).first.tap()
    return await page.evaluate("painted")


async def waits_at_a_bare_page(browser):
    async def answer(request):
        return web.Response(text=BARE, content_type="text/html")

    app = web.Application()
    app.router.add_route("*", "/", answer)
    async with TestServer(app) as server, await browser.new_context(**PHONE) as context:
        page = await slowed_page(context, str(server.make_url("/")))
        return [await timed_tap(page) for _ in range(TAPS)]


async def waits_at(browser, table):
    """Return the milliseconds that the first player's taps took, in one table's first moves."""
    token, waits = table.tokens[1], []
    page = await open_page(browser, table, token)
    for _ in range(MOVES):
        if len(waits) == TAPS:
            break
        if not table.prompted[token]:
            await table.move()
            # This keeps each seat within its limit on pace.
            await asyncio.sleep(0.03)
            continue
        revision = max(table.seen.values())
        await page.locator(f'body[data-revision="{revision}"]').wait_for()
        waits.append(await timed_tap(page))
        while min(table.seen.values()) <= revision:
            await asyncio.sleep(0.01)
    await page.context.close()
    return waits


async def open_page(browser, table, token):
    context = await browser.new_context(**PHONE)
    cookie = {"name": f"quarterdeck-seat-{table.id}", "value": token, "url": table.url}
    await context.add_cookies([cookie])
    return await slowed_page(context, f"{table.url}t/{table.id}")


async def slowed_page(context, url):
    page = await context.new_page()
    await page.goto(url)
    tools = await context.new_cdp_session(page)
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED_BY})
    return page


def report(name, waits):
    """Print the median and the p95, and return the p95."""
    median, p95 = statistics.median(waits), statistics.quantiles(waits, n=20)[-1]
    print(f"Tap to paint, {name}: median {median:.0f} ms, p95 {p95:.0f} ms", flush=True)
    return p95


async def main():
    worst = 0
    with tempfile.TemporaryDirectory() as folder, one_process(folder) as (url, _):
        async with async_playwright() as playwright, aiohttp.ClientSession() as http:
            browser = await playwright.chromium.launch(
                executable_path=find_chromium(playwright), args=NO_GPU
            )
            report("a bare page", await waits_at_a_bare_page(browser))
            for game in sys.argv[1:] or OPENERS:
                waits = []
                # A character who has fallen is asked nothing more, so that may take another table.
                while len(waits) < TAPS:
                    table = await Table(http, url, game).lay()
                    waits += await waits_at(browser, table)
                    table.leave()
                worst = max(worst, report(game, waits))
    sys.exit(worst > TARGET)


if __name__ == "__main__":
    asyncio.run(main())
