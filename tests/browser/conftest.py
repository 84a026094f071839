import pytest
from playwright.sync_api import expect, sync_playwright

from scripts import chromium
from scripts.driver import PATIENCE_MS, Player

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def new_player(browser, site):
    """Make fresh profiles. Drawing is slow without a graphics card, so by default they are small and calm."""
    players = []

    def make(size=(320, 568), site=site, **context):
        players.append(
            Player(browser, site, size, **({"reduced_motion": "reduce", "device_scale_factor": 0.4} | context))
        )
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
