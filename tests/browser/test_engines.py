"""One short evening in WebKit and in Firefox, on this computer and as a phone on its network."""

import os
import time
from pathlib import Path

import pytest
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchFrameException,
    StaleElementReferenceException,
)
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import engines
from tests.browser.conftest import NAME
from tests.pictures import picture_file
from tests.server import KEY, Caller

# These errors mean that the page was being redrawn or replaced, and that nothing was done.
NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchFrameException,
    StaleElementReferenceException,
)
FIND = """
const [selector, text] = arguments;
return document.readyState === "complete" && [...document.querySelectorAll(selector)].find(
  (each) => each.getClientRects().length && each.textContent.replace(/\\s+/g, " ").includes(text));
"""
# The colours in the middle of each half of an image, as the browser has decoded it.
COLOURS = """
const canvas = document.createElement("canvas").getContext("2d");
if (!arguments[0].complete || !arguments[0].naturalWidth) return null;
canvas.drawImage(arguments[0], 0, 0, 100, 100);
return [25, 75].map((x) => [...canvas.getImageData(x, 50, 1, 1).data].map((part) => part > 127));
"""
RED_AND_BLUE = [[True, False, False, True], [False, False, True, True]]
WATCH = """
window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
addEventListener("securitypolicyviolation", ({ blockedURI }) => errors.push(blockedURI));
"""


class Screen:
    """A player's window. Every step waits for what it needs."""

    def __init__(self, driver, name):
        self.driver, self.name, self.run = driver, name, driver.execute_script

    def until(self, look, what):
        return WebDriverWait(self.driver, 45, 0.05, NOT_YET).until(lambda _: look(), what)

    def open(self, url):
        """WebKit's first two lookups of a name can race in nss_wrapper, and then both fail."""

        def arrives():
            self.driver.get(url)
            return self.run("return location.protocol") == "http:"

        self.until(arrives, f"{url} can't be opened.")

    def holds(self, expression):
        self.until(lambda: self.run(f"return Boolean({expression})"), expression)

    def sees(self, selector, text=""):
        return self.until(lambda: self.run(FIND, selector, text), f"No {selector} says {text!r}.")

    def tap(self, selector, text=""):
        def click():
            element = self.sees(selector, text)
            self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
            element.click()
            return True

        self.until(click, f"{selector} can't be tapped.")
        # The page ignores a second tap on the same spot for half a second.
        time.sleep(0.55)
        self.holds("!document.querySelector('.tap-cover')")

    def type(self, selector, text):
        self.sees(selector).send_keys(text)
        self.until(lambda: self.run("return arguments[0].value", self.sees(selector)) == text, text)

    def shot(self, name):
        assert self.run("return document.documentElement.scrollWidth <= innerWidth")
        if folder := os.environ.get("QUARTERDECK_SHOTS"):
            self.driver.save_screenshot(Path(folder) / f"{self.name}-{name}.png")


@pytest.mark.parametrize("host", ["127.0.0.1", NAME])
@pytest.mark.parametrize("engine", [engines.webkit, engines.firefox])
def test_a_short_evening(engine, host, serve, tmp_path_factory):
    is_phone = host == NAME
    size = (360, 760) if is_phone else (1280, 800)
    with engine(tmp_path_factory.mktemp("browser"), NAME, size) as driver:
        server = serve()
        gm = Caller(server.url, KEY).create()
        ben = gm.seat("Ben")
        gm.play("stage", text="The last galleon of the day is warping out.")
        ana = Screen(driver, f"{engine.__name__}-{'phone' if is_phone else 'laptop'}")

        ana.open(f"http://{host}:{server.port}/enter#{gm.invite}")
        ana.type("[name=name]", "Ana")
        ana.holds("innerWidth < 500" if is_phone else "innerWidth > 1000")
        assert ana.run("return isSecureContext") is not is_phone
        ana.holds("getComputedStyle(document.documentElement, '::before').content === 'none'")
        ana.shot("join")
        ana.tap("button", "Take a seat")
        ana.sees("body[data-revision]")
        ana.run(WATCH)
        ana.tap(".prompt button", "Ennio")
        ana.sees(".brand", "Ennio")

        gm.play("risk")
        ana.sees(".prompt .main", "Roll")
        # Odds that arrive late would move the button.
        ana.holds("!document.querySelector('[data-pending]')")
        ana.shot("table")
        ana.tap(".prompt .main", "Roll")
        ana.holds("document.querySelector('#log .roll-line')?.textContent.includes('Ennio rolls')")
        ana.shot("rolled")

        ana.tap("#bar [data-panel=menu]")
        ana.sees("#dialog[open] .menu")
        ana.shot("dialog")
        ana.tap("#dialog [data-close]")
        ana.holds("!document.querySelector('dialog[open]')")

        if is_phone:
            ana.tap("#tabs button", "Log")
        ana.type("#chat [name=text]", "/w gm I take the ring")
        ana.sees("#readers", "Only you and")
        ana.tap("#chat button", "Send")
        ana.sees("#log .whisper", "I take the ring")
        ana.shot("log")
        assert "I take the ring" in str(gm.view()) and "I take the ring" not in str(ben.view())

        gm.upload(picture_file((1200, 600)))
        gm.play("show-picture")
        ana.until(lambda: ana.run(COLOURS, ana.sees("#viewer img")) == RED_AND_BLUE, "No picture.")
        ana.shot("picture")
        ana.tap("[data-close-viewer]")
        ana.holds("!document.querySelector('dialog[open]')")

        server.kill()
        ana.sees("#offline", "Reconnecting")
        server.start()
        gm.play("say", text="The tide has turned.")
        ana.sees("#log li", "The tide has turned.")
        ana.holds("document.getElementById('offline').hidden")

        ana.tap("[data-journal=journal]")
        ana.sees("#journal h2", "Journal")
        ana.shot("journal")
        # A reload would have lost this list, so the page also came back without one.
        assert ana.run("return window.errors") == []
