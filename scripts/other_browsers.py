"""WebKit and Firefox for the tests, driven by Selenium. Run as a program, it installs what is missing."""

from __future__ import annotations

import contextlib
import ctypes.util
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from scripts import debian

NAMES = ("webkit", "firefox")
# WebKit's window can be no narrower than the largest phones.
_WEBKIT_WINDOW = {"width": 450, "height": 880}
_FIREFOX_VIEWPORT = {"width": 390, "height": 760}

# Both draw WebGL only on a screen, so they get a virtual one, with Mesa in place of a graphics card.
_SCREEN_PACKAGES = ("xvfb", "libgl1-mesa-dri", "libegl1", "libgles2")
# Without a graphics card, smoothing edges is slow, and so is painting the page by way of OpenGL.
_IN_SOFTWARE = {
    "GDK_BACKEND": "x11",
    "LIBGL_ALWAYS_SOFTWARE": "1",
    "DRI_NO_MSAA": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}
_PACKAGES = {"webkit": ("webkit2gtk-driver", "libfaketime"), "firefox": ("firefox-esr",)}
# Debian has no geckodriver, so conda-forge's goes into the virtual environment.
_GECKO_HOME = Path(sys.prefix) / "geckodriver"
_FIREFOX_PREFERENCES = {
    "webgl.force-enabled": True,
    # The audio clock runs although there is no loudspeaker.
    "media.cubeb.force_mock_context": True,
    "dom.w3c_touch_events.enabled": 1,
    # No name but the machine's own is looked up, so the browser's background services reach nothing.
    "network.dns.disabled": True,
}


def find_faketime() -> str | None:
    return next(map(str, Path("/usr/lib").glob("*/faketime/libfaketime.so.1")), None)


def _programs(name: str) -> dict[str, str | None]:
    """Where each program that a browser needs is, if it is anywhere."""
    if name == "webkit":
        browser = next(map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")), None)
        driver = shutil.which("WebKitWebDriver")
    else:
        browser = shutil.which("firefox-esr") or shutil.which("firefox")
        driver = shutil.which("geckodriver") or shutil.which("geckodriver", path=_GECKO_HOME / "bin")
    return {
        "browser": browser,
        "driver": driver,
        "Xvfb": shutil.which("Xvfb"),
        "Mesa": ctypes.util.find_library("GLESv2"),
        **({"libfaketime": find_faketime()} if name == "webkit" else {}),
    }


def lack(name: str) -> str | None:
    """Why a browser cannot be tested here, if it cannot."""
    missing = [part for part, path in _programs(name).items() if not path]
    return f"{name} is not tested: this machine lacks its {', '.join(missing)}." if missing else None


@contextlib.contextmanager
def _screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


@contextlib.contextmanager
def running(name: str, **variables: str) -> Iterator[WebDriver]:
    """Start a browser with an empty profile, and these variables in its environment."""
    if reason := lack(name):
        raise RuntimeError(reason)
    browser, driver = (str(_programs(name)[part]) for part in ("browser", "driver"))
    with _screen() as display:
        env = os.environ | {"DISPLAY": display, **_IN_SOFTWARE, **variables}
        with (_webkit if name == "webkit" else _firefox)(browser, driver, env) as session:
            yield session


def _webkit(browser: str, driver: str, env: dict[str, str]) -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = browser
    options.add_argument("--automation")
    session = webdriver.WebKitGTK(options=options, service=webdriver.WebKitGTKService(driver, env=env))
    session.set_window_size(_WEBKIT_WINDOW["width"], _WEBKIT_WINDOW["height"])
    return session


def _firefox(browser: str, driver: str, env: dict[str, str]) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    for preference, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(preference, value)
    options.enable_bidi = True
    session = webdriver.Firefox(options=options, service=webdriver.FirefoxService(driver, env=env))
    session.browsing_context.set_viewport(session.current_window_handle, _FIREFOX_VIEWPORT)
    return session


def install() -> None:
    wanted = [package for name in NAMES if lack(name) for package in _PACKAGES[name]]
    if wanted:
        debian.try_to_install(*wanted, *_SCREEN_PACKAGES)
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    firefox = _programs("firefox")
    if conda and firefox["browser"] and not firefox["driver"]:
        subprocess.run([conda, "create", "-qy", "-p", _GECKO_HOME, "-c", "conda-forge", "geckodriver"], check=False)
    for reason in filter(None, map(lack, NAMES)):
        print(reason)


if __name__ == "__main__":
    install()
