"""The layout of the screens that tell a game's standing."""

from playwright.sync_api import expect

import puzzlebox
from tests.browser.checks import check_screen
from tests.server.people import TODAY


def test_a_practice_result_beside_a_challenge_fits(player):
    player.open("/cube-crash/?level=1&practice&beat=99999&beat_won=false")
    for move in puzzlebox.new("cube-crash", level=1).solve(0):
        player.send(move)
    expect(player.page.locator(".result")).to_contain_text("You won where they lost")
    check_screen(player)


def test_no_clock_and_its_question_before_the_daily_fit(player):
    player.open("/halloween-connect/")
    player.press_in_more("relaxed")
    check_screen(player)
    player.press("relaxed")
    player.open(f"/halloween-connect/?daily={TODAY}&relaxed=1")
    expect(player.button("decline")).to_be_visible()
    check_screen(player)
