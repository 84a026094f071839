"""Holds, swipes, double taps, the system's Back, and large text."""

import time

import pytest
from playwright.sync_api import Locator, expect

import puzzlebox
from puzzlebox.bots.bench import replay_path
from tests.browser.checks import stored, until
from tests.server.people import won


@pytest.fixture
def finger(new_player):
    """A player whose clock is not hurried, since these gestures are told apart by time."""
    return new_player(hasty=False)


def double_tap(player, target):
    """The second tap comes once the first has done its work, but bears a time a fifth of a second later."""
    point, began = player.centre(target), time.time()
    for delay in (0, 0.2):
        player.stroke(point, began=began + delay, seconds=0.05)
        player.ready()


def test_a_long_hold_only_shows_a_group_s_points_and_a_tap_then_crashes_it(finger):
    finger.open("/cube-crash/?level=1")
    finger.stroke(finger.centre("0,0"), began=time.time() - 0.6, seconds=0.6)
    finger.ready()
    assert finger.score == 0
    expect(finger.page.locator(".worth:visible")).to_have_text("+160")
    finger.stroke(finger.centre("0,0"), seconds=0.3)
    finger.ready()
    assert finger.score == 160


def test_a_swipe_wins_over_a_selected_neighbour(finger):
    finger.open("/bug-match/?level=1")
    finger.tap("1,2")
    finger.swipe("2,2", "2,3")
    assert stored(finger, "saves")[0]["record"]["moves"] == ["2,2-2,3"]


def test_a_double_tap_on_the_map_only_opens_the_level(finger):
    finger.open("/cube-crash/")
    level = finger.page.locator("[data-level='1']")
    point = finger.centre(level)
    double_tap(finger, level)
    assert (finger.status, finger.score) == ("playing", 0)
    finger.stroke(point, began=time.time() + 1)
    finger.ready()
    assert finger.score > 0


def test_a_double_tap_on_finish_presses_nothing_on_the_result(finger):
    finger.open("/cube-crash/?board=aaab/cccb&target=90")
    finger.send("0,0")
    finger.page.evaluate(
        "pressed = []; void (document.onclick = (e) => pressed.push(e.target.closest('button')?.innerText))"
    )
    double_tap(finger, finger.button("finish"))
    assert (finger.status, finger.page.evaluate("pressed")) == ("won", ["Finish"])


def test_a_double_tap_or_click_spends_one_add_but_undoes_two_moves_and_a_later_tap_is_meant(finger):
    def moves():
        finger.ready()
        return stored(finger, "saves")[0]["record"]["moves"]

    finger.open("/number-pairs/?board=19345")
    for twice in (lambda button: double_tap(finger, button), Locator.dblclick):
        finger.send("0,0", "0,1")
        twice(finger.button("add"))
        assert moves() == ["0,0-0,1", "add"]
        twice(finger.button("undo"))
        assert moves() == []
    finger.tap(finger.button("add"), finger.button("add"))
    assert moves() == ["add", "add"]


def test_a_finger_scrubs_a_review_from_anywhere_on_its_chart(finger):
    finger.open(replay_path(record := won(level=1)))
    # As on iOS, the range itself takes no notice of a touch.
    finger.page.evaluate("addEventListener('touchstart', (e) => e.preventDefault(), { capture: true, passive: false })")
    chart = finger.page.locator(".chart").bounding_box()
    finger.stroke(*[(chart["x"] + chart["width"] * part, chart["y"] + 10) for part in (0.5, 0.8, 1)])
    finger.ready()
    assert finger.score == puzzlebox.replay(record).score


def test_back_closes_a_dialog_and_escape_leaves_no_step_in_the_history(player):
    def back():
        player.page.evaluate("new Promise((resolve) => (addEventListener('popstate', resolve), history.back()))")

    player.open("/cube-crash/")
    player.press("play")
    for close in (back, lambda: player.page.keyboard.press("Escape")):
        player.press("help")
        close()
        expect(player.page.locator("dialog")).to_have_count(0)
        player.ready()
        assert player.status == "playing"
    back()
    expect(player.button("play")).to_be_visible()


@pytest.mark.parametrize("size", [(320, 568), (390, 844)])
def test_with_text_twice_as_large_the_hub_fits_and_each_card_holds_its_play_button(new_player, size):
    player = new_player(size)
    player.open("/")
    player.page.evaluate(
        """() => [...document.querySelectorAll('.hub *')]
          .map((element) => [element, parseFloat(getComputedStyle(element).fontSize)])
          .forEach(([element, size]) => (element.style.fontSize = `${2 * size}px`))"""
    )
    for card in player.page.locator(".game-card").all():
        outer, inner = card.bounding_box(), card.locator(".button").bounding_box()
        assert inner["y"] + inner["height"] < outer["y"] + outer["height"]
    assert player.page.evaluate("document.documentElement.scrollWidth") == size[0]


def test_wordling_s_offer_to_catch_up_can_be_read(player):
    player.open("/wordling/?answer=crane")
    player.type("slate")
    first, player.page = player.page, player.context.new_page()
    player.open("/wordling/?answer=crane")
    player.type("react")
    player.page = first
    first.evaluate("dispatchEvent(new Event('focus'))")
    until(player, "document.querySelector('[data-action=take-back]')")
    expect(player.button("take-back")).to_have_css("color", "rgb(255, 215, 0)")
