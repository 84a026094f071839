import os

import pytest

from scripts import other_browsers
from scripts.servers import serving
from tests.browser.checks import STEADY
from tests.other_browsers.visitor import Visitor
from tests.steady.sitecustomize import SHIFT

# WebKit's driver can run no script ahead of a page's own, so its date is changed from outside. This hangs Firefox.
FAKETIME = {
    "LD_PRELOAD": other_browsers.find_faketime(),
    "FAKETIME": f"{SHIFT:+}",
    "FAKETIME_DONT_FAKE_MONOTONIC": "1",
    "NO_FAKE_STAT": "1",
}


@pytest.fixture(scope="module", params=other_browsers.NAMES)
def named_driver(request):
    if reason := other_browsers.lack(request.param):
        (pytest.fail if os.getenv("CI") else pytest.skip)(reason)
    with other_browsers.running(request.param, **(FAKETIME if request.param == "webkit" else {})) as driver:
        if request.param == "firefox":
            driver.script.pin(f"() => {{ {STEADY} shiftDate({SHIFT}) }}")
        yield request.param, driver


@pytest.fixture(scope="module")
def site(named_driver):
    with serving() as address:
        yield address


@pytest.fixture
def visitor(named_driver, site):
    """The profile lasts from one test to the next, so a test that needs empty storage starts a site of its own."""
    visitor = Visitor(*named_driver, site)
    yield visitor
    errors = visitor.take_errors()
    visitor.driver.get("about:blank")
    assert not errors
