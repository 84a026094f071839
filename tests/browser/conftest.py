import itertools
import json

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts import chromium
from scripts.driver import NO_PIXELS, PATIENCE_MS, Player
from tests.browser.checks import HASTY, NO_AUDIO, STEADY
from tests.steady.sitecustomize import SHIFT, current_test

expect.set_options(timeout=PATIENCE_MS)

# A page here lives too briefly to repay optimising the interpreter, and nobody listens to it.
THRIFTY = ("--js-flags=--liftoff-only", "--disable-audio-output")
# Sound is still scheduled, but none is computed unless a test listens in.
NO_SPEAKER = """{
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target, ...rest) {
    return target instanceof AudioDestinationNode ? target : connect.call(this, target, ...rest);
  };
}"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, chromium.PLAIN_COMPOSITING, *THRIFTY)


@pytest.fixture
def new_player(browser, site, request):
    """Make fresh profiles.

    Drawing is slow without a graphics card. So by default they are small, calm and hasty, and their
    canvas stays blank unless the test is marked `pixels`. Calm ones have no audio unless the test listens in.
    """
    players, tabs = [], itertools.count()

    def seed(page):
        page.add_init_script(f"{{ {STEADY} seedTokens({json.dumps(f'{next(tabs)} {current_test()}')}) }}")

    def make(size=(320, 568), site=site, hasty=True, **context):
        context = {"reduced_motion": "reduce", "device_scale_factor": 0.4} | context
        players.append(player := Player(browser, site, size, **context))
        seed(player.page)
        player.context.on("page", seed)
        player.context.add_init_script(f"{{ {STEADY} shiftDate({SHIFT}) }}")
        player.context.add_init_script(NO_AUDIO if context["reduced_motion"] == "reduce" else NO_SPEAKER)
        if hasty:
            player.context.add_init_script(HASTY)
        if not request.node.get_closest_marker("pixels"):
            player.context.add_init_script(NO_PIXELS)
        return player

    yield make
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors if not error.startswith(player.expected)] == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def lively(new_player):
    """A player who sees every animation."""
    return new_player(hasty=False, reduced_motion="no-preference")
