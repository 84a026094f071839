"""Finds Chromium for the tests and benchmarks. Run as a program, it installs one if there is none."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Browser, Playwright

from scripts import debian

# The headless shell comes first: it opens a page in half the time, having no windows or toolbars to build.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# The page's layers are put together without the emulated graphics card. It is slow, and closing a
# page that it put together can stall the next for a second.
PLAIN_COMPOSITING = "--disable-gpu-compositing"
_FLAGS = [
    # WebGL in software, so that no graphics card is needed.
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    # home.test is this machine as a phone on a home network sees it: over plain HTTP, and not trusted.
    "--host-resolver-rules=MAP home.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def find() -> str | None:
    """The browser named by CHROMIUM, or one on the PATH. None leaves it to Playwright's own."""
    return os.getenv("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find(), args=[*_FLAGS, *flags])


def install() -> None:
    debian.try_to_install("chromium-headless-shell")
    if not find():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not find():
    install()
