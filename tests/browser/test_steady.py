"""The date and the deals that tests/steady gives to every test."""

import datetime
import time

import httpx

import puzzlebox
from puzzlebox.server.club_puzzles import for_race
from tests.browser.checks import stored
from tests.server.people import Person

NOON = datetime.datetime.fromisoformat("2026-12-30T12:00Z").timestamp()


def test_the_page_and_the_server_share_the_fixed_clock(player, site):
    player.open("/")
    with httpx.Client(base_url=site, trust_env=False, timeout=60) as client:
        ada = Person.join(client)
        club, before = ada.found(), time.time()
        clocks = [ada.get(f"{club}/race")["now"], player.page.evaluate("new Date().getTime()")]
    assert all(before - 0.1 < ms / 1000 < time.time() + 0.1 for ms in clocks)
    assert NOON < before < NOON + 3 * 3600
    assert (time.timezone, player.page.evaluate("new Date().getTimezoneOffset()")) == (0, 0)


def test_every_run_gets_the_same_deals(new_player):
    """They follow from the names of this file and this test."""

    def seed(player):
        player.open("/halloween-connect/?level=1")
        return stored(player, "saves")[0]["record"]["options"]["seed"]

    by_server, by_page = new_player(), new_player()
    by_page.page.route("**/first-screens/**", lambda route: route.fulfill(json={}))
    assert seed(by_server) == "41ef0f0096"
    assert seed(by_page) == "52Ev9phfGQ"
    assert puzzlebox.new("halloween-connect", level=1).options["seed"] == "W9j4Q5wbGGkmhgpM"
    assert for_race("wordling", None, "en")["seed"] == "f97d8f9388692f51"


def test_no_two_players_tabs_or_loads_draw_the_same_token(new_player, site):
    def draw(page):
        page.goto(site + "/healthz")
        return page.evaluate("crypto.getRandomValues(new Uint8Array(8)).join()")

    one, other = new_player(), new_player()
    pages = [one.page, one.page, one.context.new_page(), other.page]
    assert len(set(map(draw, pages))) == len(pages)
