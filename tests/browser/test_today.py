"""The hub, statistics and the archive."""

from playwright.sync_api import expect

import puzzlebox
from tests.browser.checks import FILE, check_screen
from tests.server.people import TODAY, won


def test_the_hub_fetches_the_interpreter_and_nothing_of_clubs_while_a_newcomer_chooses(player):
    fetched = []
    player.page.on("request", lambda request: fetched.append(request.url))
    with player.page.expect_response("**/*.wasm"), player.page.expect_response("**/table-*.js"):
        player.open("/")
    player.button("account").wait_for()
    assert (player.page.workers, [url for url in fetched if "club" in url or "outlets" in url]) == ([], [])


def test_a_day_s_round_from_the_archive_to_its_summary_and_a_full_hub(new_player):
    player = new_player(timezone_id="UTC")
    player.open("/")
    chapter = [won(level=min(day, 12)) | {"played_on": f"2026-12-{day:02}"} for day in range(1, 21)]
    player.page.evaluate(FILE, [*chapter, *(won(game, daily=TODAY) for game in puzzlebox.GAMES[:-1])])
    player.open("/bug-match/")
    player.press_in_more("stats")
    check_screen(player)
    player.press("close")
    player.press("archive")
    check_screen(player)
    player.page.get_by_role("button", name="2 December", exact=True).click()
    player.ready()
    earlier = puzzlebox.new("bug-match", daily="2026-12-02")
    assert player.board == earlier.view()["board"]
    player.send(*earlier.moves()[0].split("-"))

    player.open("/")
    expect(player.page.locator("[data-result=won]")).to_have_count(4)
    player.page.locator("[data-daily=wordling]").click()
    player.page.wait_for_url("**/wordling/*")
    player.ready()
    player.type(puzzlebox.new("wordling", daily=TODAY).position.answer)
    player.button("next").click()
    expect(player.page.locator(".summary dd")).to_have_count(5)
    check_screen(player)
    player.press("close")
    expect(player.page.locator("[data-result=won]")).to_have_count(5)
    expect(player.page.locator(".toy-box .earned")).to_have_text(["Toy train", "December 2026"])
    expect(player.page.locator("[data-continue]")).to_be_visible()
    check_screen(player)
