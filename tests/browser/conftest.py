import pytest
from playwright.sync_api import expect, sync_playwright

from scripts import chromium
from scripts.driver import PATIENCE_MS, Player

expect.set_options(timeout=PATIENCE_MS)

# Shaders still compile and scenes are still built, but no triangle is filled.
NO_PIXELS = """
for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
  WebGL2RenderingContext.prototype[name] = () => {};
window.noPixels = true;
"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, "--disable-gpu-compositing")


@pytest.fixture
def new_player(browser, site, request):
    """Make fresh profiles.

    Drawing is slow without a graphics card. So by default they are small and calm, and their canvas
    stays blank unless the test is marked `pixels`.
    """
    players = []

    def make(size=(320, 568), site=site, **context):
        players.append(
            Player(browser, site, size, **({"reduced_motion": "reduce", "device_scale_factor": 0.4} | context))
        )
        if not request.node.get_closest_marker("pixels"):
            players[-1].context.add_init_script(NO_PIXELS)
        return players[-1]

    yield make
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def lively(new_player):
    """A player who sees every animation."""
    return new_player(reduced_motion="no-preference")
