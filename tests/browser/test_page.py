"""What every game's page needs of a browser: its downloads, WebGL, vibration and sound."""

import pytest
from playwright.sync_api import expect

import puzzlebox
from tests.browser.checks import EAVESDROP, eventually, set_hidden, stored, until

LEVEL_1 = puzzlebox.new("cube-crash", level=1).solve(0)


def fail_to_download(player, file, act):
    """Only this file fails, and the page offers to try again."""
    player.expected = ("Failed to load resource", "TypeError: Failed to fetch", "Error: The worker has stopped")
    player.context.route(f"**/assets/{file}", lambda route: route.abort())
    with player.context.expect_event("requestfailed"):
        act()
    expect(player.page.get_by_role("alert")).to_be_visible()
    expect(try_again(player)).to_be_visible()
    player.context.unroute_all()


def try_again(player):
    return player.page.get_by_role("button", name="Try again")


def test_no_webgl_gets_a_clear_message(player):
    player.page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    player.open("/cube-crash/?level=1")
    expect(player.page.get_by_role("alert")).to_contain_text("needs WebGL")


def test_each_failed_download_offers_a_retry_and_a_result_outlasts_a_review_that_fails(player):
    fail_to_download(player, "menus-*.js", lambda: player.page.goto(player.site + "/cube-crash/?board=aaa"))
    expect(player.page.locator(".splash svg")).to_be_visible()
    for file in ("stage-*.js", "worker-*.js", "*.rules-*.json", "*.wasm"):
        fail_to_download(player, file, try_again(player).click)
    try_again(player).click()
    expect(player.page.locator("body")).to_have_attribute("data-status", "playing")
    player.ready()
    player.send("0,0")
    for file in ("review-*.js", "*.coach-*.json"):
        fail_to_download(player, file, player.button("review").click)
        try_again(player).click()
        player.page.wait_for_selector(".review, .result")
        assert len(stored(player, "records")) == 1
    player.errors.clear()


@pytest.mark.parametrize(
    ("lack", "reason"), [("CompressionStream", "too old. Please update it"), ("WebAssembly", "needs WebAssembly")]
)
def test_a_browser_that_cannot_run_the_games_is_told_why(player, lack, reason):
    player.page.add_init_script(f"delete window.{lack}")
    for page in ("/", "/wordling/"):
        player.open(page)
        expect(player.page.get_by_role("alert")).to_contain_text(reason)
        assert (player.page.workers, player.page.locator(".hub, .page").count()) == ([], 0)


def test_a_browser_too_old_to_read_the_scripts_is_not_told_to_check_its_connection(player):
    player.page.add_init_script("delete window.CompressionStream")
    player.context.route("**/assets/boot-*.js", lambda route: route.fulfill(body="?!", content_type="text/javascript"))
    player.open("/cube-crash/")
    expect(player.page.get_by_role("alert")).to_contain_text("Safari 16.4")
    player.errors.clear()


def test_a_move_vibrates_until_that_is_turned_off_which_is_remembered(player):
    player.page.add_init_script("window.buzzes = []; navigator.vibrate = (ms) => buzzes.push(ms)")
    player.open("/cube-crash/?level=1")
    player.tap(LEVEL_1[0])
    assert player.page.evaluate("buzzes") == [50]
    player.press("settings")
    player.page.get_by_role("switch", name="Vibration").click()
    player.reload()
    player.tap(LEVEL_1[1])
    assert player.page.evaluate("buzzes") == []


def test_sound_returns_after_an_interruption_and_after_its_clock_has_stood_still(player):
    player.page.add_init_script(EAVESDROP)
    player.open("/cube-crash/?level=1")
    heading = player.page.locator("h1")
    player.touch(heading)
    until(player, "peak() > 0.02")
    player.page.evaluate("ear.context.suspend()")
    player.touch(heading)
    until(player, "ear.context.state === 'running'")
    set_hidden(player, True)
    until(player, "ear.context.state === 'suspended'")
    set_hidden(player, False)
    until(player, "ear.context.state === 'running'")

    player.page.evaluate("""() => {
      window.frozen = ear.context;
      const stopped = frozen.currentTime, suspend = frozen.suspend.bind(frozen);
      Object.defineProperty(frozen, 'currentTime', { get: () => stopped });
      frozen.suspend = () => ((window.nudged = true), suspend());
      delete window.ear;
    }""")
    until(player, "window.nudged")
    eventually(player, lambda: player.touch(heading) or player.page.evaluate("peak() > 0.02"))
    assert player.page.evaluate("[frozen.state, ear.context.state]") == ["closed", "running"]
    player.press("sound")
    until(player, "ear.context.state === 'suspended'")
