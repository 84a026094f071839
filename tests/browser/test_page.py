"""Saves, links, settings and sound: the parts that every game shares."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import puzzlebox
from tests.browser.checks import EAVESDROP, eventually, set_hidden, stored, until
from tests.repeats import games_led_by
from tests.server.people import won

LEVEL_1 = puzzlebox.new("cube-crash", level=1).solve(0)
FIXTURES = Path(__file__).parent.parent / "fixtures"

PLANT = """({ version, saves, records, progress, outbox, verdicts, sync, settings }) => new Promise((resolve) => {
  localStorage.setItem('puzzlebox.settings', JSON.stringify(settings));
  const opening = indexedDB.open('puzzlebox', version);
  opening.onupgradeneeded = () => {
    const db = opening.result;
    for (const [name, entries] of Object.entries({ saves, progress, outbox, verdicts, sync })) {
      const store = db.createObjectStore(name);
      if (name === 'saves') store.createIndex('touched', 'touched');
      for (const [key, value] of Object.entries(entries)) store.put(value, Number(key) || key);
    }
    const store = db.createObjectStore('records', { autoIncrement: true });
    store.createIndex('id', 'id', { unique: true });
    store.createIndex('game', 'game');
    for (const record of records) store.add(record);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


def plant(player, **changes):
    """Give the profile what the first release would have stored."""
    player.page.route(
        "**/blank", lambda route: route.fulfill(body='<link rel="icon" href="data:,">', content_type="text/html")
    )
    player.page.goto(player.site + "/blank")
    player.page.evaluate(PLANT, json.loads((FIXTURES / "browser-1.json").read_text()) | changes)


def test_what_the_first_release_stored_opens_whole(player):
    plant(player)
    player.open("/cube-crash/")
    expect(player.page.locator(".totals")).to_contain_text("3 / 144")
    player.press("play")
    assert (player.score, player.board[1]) == (490, "..bbb..")
    player.press("settings")
    expect(player.page.get_by_role("switch", name="Music")).not_to_be_checked()


def test_a_streak_that_an_upgrade_had_erased_comes_back_on_the_hub(player):
    days = [f"2026-12-{day}" for day in range(26, 31)]
    erased = {"streak": 0, "best_streak": 2, "until": "2026-12-28"}
    report = {"days": dict.fromkeys(days[:2], True), "months": {}, "habit": erased}
    progress = {
        "bug-match": {"upto": 5, "tally": {"version": 5, "rules": 2}, "report": report},
        "all": {"upto": 0, "tally": None, "report": erased | {"calendar": []}},
    }
    plant(player, records=[won("bug-match", daily=day, rules=1) for day in days], progress=progress, outbox={})
    player.open("/")
    expect(player.page.locator(".streak")).to_have_attribute("data-streak", "5")
    player.open(f"/bug-match/?daily={days[-1]}")
    assert (player.status, player.page.get_attribute("body", "data-standing")) == ("won", "counts")


def test_with_storage_blocked_it_plays_on_and_says_so(player):
    player.page.add_init_script(
        """for (const name of ['indexedDB', 'localStorage'])
          Object.defineProperty(window, name, { get() { throw new DOMException('blocked', 'SecurityError'); } });"""
    )
    player.open("/cube-crash/?level=1")
    expect(player.page.get_by_role("alert")).to_contain_text("Cannot save")
    player.press("sound")
    player.tap(*LEVEL_1)
    player.press("next")
    expect(player.page.locator("h1")).to_have_text("Cube Crash Level 2")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("level=99", "Level must be a whole number from 1 to 48"),
        ("daily=2026-13-01", "real date"),
        ("board=ab/<img src=x onerror=alert(1)>", "Row 2 of the board"),
        ("level=<b>%FF%00</b>", '"<b>\ufffd?</b>"'),
    ],
)
def test_a_bad_link_says_why_and_offers_a_way_on(player, query, cause):
    player.open("/cube-crash/?" + query)
    expect(player.page.get_by_role("alert")).to_contain_text(cause)
    player.page.get_by_role("button", name="Choose a puzzle").click()
    expect(player.button("play")).to_be_visible()


def test_a_link_with_extra_parameters_still_opens(player):
    player.open("/cube-crash/?level=2&fbclid=abc&levle=3")
    assert player.status == "playing"
    assert '"levle"' in player.spoken


def test_the_browsers_back_button_returns_to_the_map_and_the_game_is_kept(player):
    player.open("/cube-crash/")
    player.page.locator("[data-level='2']").click()
    assert "Win level 1" in player.spoken
    player.press("play")
    player.tap("0,0")
    player.page.go_back()
    player.press("play")
    assert player.score == 160


def test_restarting_todays_daily_asks_first(player):
    player.open("/cube-crash/")
    player.press("daily")
    player.tap(puzzlebox.replay(stored(player, "saves")[0]["record"]).moves()[0])
    player.press("restart")
    assert player.score > 0
    player.press("confirm")
    assert player.score == 0
    expect(player.page.locator("h1")).to_contain_text("Practice")


def test_no_webgl_gets_a_clear_message(player):
    player.page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    player.open("/cube-crash/?level=1")
    expect(player.page.get_by_role("alert")).to_contain_text("needs WebGL")


@pytest.mark.parametrize("file", ["*.wasm", "*.rules-*.json", "worker-*.js", "stage-*.js", "menus-*.js"])
def test_a_failed_download_offers_a_retry(player, file):
    player.expected = ("Failed to load resource", "TypeError: Failed to fetch")
    player.context.route(f"**/assets/{file}", lambda route: route.abort())
    player.page.goto(player.site + "/cube-crash/?level=1")
    player.page.get_by_role("alert").wait_for()
    player.context.unroute_all()
    player.page.get_by_role("button", name="Try again").click()
    expect(player.page.locator("body")).to_have_attribute("data-status", "playing")
    player.ready()
    player.errors.clear()


@pytest.mark.parametrize("page", ["/", "/wordling/"])
@pytest.mark.parametrize(
    ("lack", "reason"), [("CompressionStream", "too old. Please update it"), ("WebAssembly", "needs WebAssembly")]
)
def test_a_browser_that_cannot_run_the_games_is_told_why(player, page, lack, reason):
    player.page.add_init_script(f"delete window.{lack}")
    player.open(page)
    expect(player.page.get_by_role("alert")).to_contain_text(reason)
    assert (player.page.workers, player.page.locator(".hub, .page").count()) == ([], 0)


def test_a_browser_too_old_to_read_the_scripts_is_not_told_to_check_its_connection(player):
    player.page.add_init_script("delete window.CompressionStream")
    player.context.route("**/assets/boot-*.js", lambda route: route.fulfill(body="?!", content_type="text/javascript"))
    player.open("/cube-crash/")
    expect(player.page.get_by_role("alert")).to_contain_text("Safari 16.4")
    player.errors.clear()


def test_settings_follow_the_system_until_chosen_and_are_remembered(player):
    player.page.add_init_script("window.buzzes = []; navigator.vibrate = (ms) => buzzes.push(ms)")
    player.open("/cube-crash/?level=1")
    player.tap(LEVEL_1[0])
    assert player.page.evaluate("buzzes") == [50]
    player.press("settings")
    expect(player.page.get_by_role("switch", name="Reduced motion")).to_be_checked()
    player.page.get_by_role("switch", name="Vibration").click()
    player.reload()
    player.tap(LEVEL_1[1])
    assert player.page.evaluate("buzzes") == []


def test_it_plays_without_vibration_and_asks_no_other_host(player):
    player.page.add_init_script("delete Navigator.prototype.vibrate")
    addresses = []
    player.context.on("request", lambda request: addresses.append(request.url))
    player.open("/cube-crash/?level=1")
    player.tap("0,0")
    assert player.score == 160
    assert addresses
    assert all(address.startswith(player.site + "/") for address in addresses)


@pytest.mark.parametrize("game", games_led_by("cube-crash", "wordling"))
def test_sound_starts_on_the_first_tap_and_returns_after_an_interruption(player, game):
    player.page.add_init_script(EAVESDROP)
    player.open(f"/{game}/?level=1")
    assert not player.page.evaluate("'ear' in window")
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
    player.press("sound")
    until(player, "ear.context.state === 'suspended'")


def test_an_audio_clock_that_stands_still_is_replaced_at_the_next_tap(player):
    player.page.add_init_script(EAVESDROP)
    player.open("/cube-crash/?level=1")
    player.touch(player.page.locator("h1"))
    until(player, "peak() > 0.02")
    player.page.evaluate("""() => {
      window.frozen = ear.context;
      window.looks = 0;
      const stopped = frozen.currentTime, suspend = frozen.suspend.bind(frozen);
      Object.defineProperty(frozen, 'currentTime', { get: () => stopped });
      frozen.suspend = () => ((window.nudged = true), suspend());
      delete window.ear;
    }""")
    until(player, "window.nudged")
    eventually(player, lambda: player.touch(player.page.locator("h1")) or player.page.evaluate("peak() > 0.02"))
    assert player.page.evaluate("[frozen.state, ear.context.state]") == ["closed", "running"]


def test_with_music_and_effects_off_the_speaker_shows_off_and_turns_them_on(player):
    player.open("/cube-crash/")
    player.press("settings")
    switches = player.page.get_by_role("switch", name=re.compile("Music|effects")).all()
    for switch in switches:
        switch.click()
    player.press("close")
    expect(player.button("sound")).to_have_attribute("aria-pressed", "false")
    player.press("sound")
    expect(player.button("sound")).to_have_attribute("aria-pressed", "true")
    player.press("settings")
    assert [switch.is_checked() for switch in switches] == [True, True]


def test_a_restart_can_be_taken_back_until_the_next_move(player):
    player.open("/cube-crash/?level=1")
    player.tap(LEVEL_1[0])
    before = player.board, player.score
    player.press("restart")
    assert player.score == 0
    player.press("take-back")
    assert (player.board, player.score) == before
    player.press("restart")
    player.tap(LEVEL_1[0])
    expect(player.button("take-back")).to_have_count(0)


@pytest.mark.parametrize(
    ("link", "keys"),
    [
        ("cube-crash/?board=baaa", "RE"),
        ("bug-match/?board=aaba", "RRERE"),
        ("halloween-connect/?board=abba", "ERRRELELE"),
        ("number-pairs/?board=1289", "RERERELLLE"),
    ],
)
def test_the_keyboard_alone_plays_and_each_move_is_spoken(player, link, keys):
    player.open("/" + link)
    opening = player.spoken
    player.page.keyboard.press("ArrowUp")
    for key in "LLL" + keys:
        player.page.keyboard.press({"L": "ArrowLeft", "R": "ArrowRight", "E": "Enter"}[key])
        player.ready()
    assert (player.score > 0, player.spoken != opening) == (True, True)
    if player.status != "playing":
        expect(player.page.locator(".result .primary")).to_be_focused()
    else:
        assert link.startswith("bug-match")
