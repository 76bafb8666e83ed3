"""Finds a Chromium for the browser tests, or installs one. `scripts/test` runs this first."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell draws the same pages, without building a browser's window around each one.
SHELL = "chromium-headless-shell"
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium(playwright):
    candidates = [os.environ.get("QUARTERDECK_CHROMIUM"), *map(shutil.which, NAMES)]
    candidates.append(playwright.chromium.executable_path)
    return next((path for path in candidates if path and Path(path).exists()), None)


def apt_install(*packages):
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], env=quiet)
    apt = ["apt-get", "install", "-y", "-qq", *packages]
    return subprocess.run(apt, env=quiet, stdout=subprocess.DEVNULL).returncode == 0


def install():
    if not any(apt_install(package, "fonts-liberation") for package in (SHELL, "chromium")):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            install()
        elif os.environ.get("CI") and not shutil.which(SHELL):
            apt_install(SHELL)
        if not find_chromium(playwright):
            sys.exit("The tests need Chromium. Install it, or name it in QUARTERDECK_CHROMIUM.")
