import pytest
from PIL import ImageStat
from playwright.sync_api import expect

import puzzlebox
from tests.browser.checks import check_both_ways, picture, stored


def test_a_level_is_won_by_taps_with_the_score_that_python_replays(lively):
    lively.open("/halloween-connect/?level=1")
    for move in puzzlebox.replay(stored(lively, "saves")[0]["record"]).solve():
        lively.tap(*move.split("-"))
    [record] = stored(lively, "records")
    assert (lively.status, lively.score) == ("won", puzzlebox.replay(record).score)
    assert lively.score > 800
    lively.press("next")
    expect(lively.page.locator("h1")).to_have_text("Halloween Connect Level 2")


@pytest.mark.pixels
def test_a_pause_hides_the_faces_and_leaves_the_board_where_it_is(player):
    def variety():
        """How far apart the tiles' mean colours are."""
        screen, boxes = picture(player), [cell.bounding_box() for cell in player.page.locator("[data-cell]").all()]
        crops = [
            screen.crop((b["x"] + 8, b["y"] + 8, b["x"] + b["width"] - 8, b["y"] + b["height"] - 8)) for b in boxes
        ]
        means = [ImageStat.Stat(crop).mean for crop in crops]
        return max(max(channel) - min(channel) for channel in zip(*means, strict=True))

    player.open("/halloween-connect/?level=1&seed=x&rules=1")
    before = player.cell("0,0").bounding_box()
    assert variety() > 50
    player.press("pause")
    assert player.cell("0,0").bounding_box() == before
    player.page.evaluate("document.querySelector('.paused').style.visibility = 'hidden'")
    assert variety() < 10


def test_every_screen_fits_and_passes_axe(player):
    for path in ("/halloween-connect/", "/halloween-connect/?level=10"):
        player.open(path)
        check_both_ways(player)
    for action in ("hint", "pause", "help"):
        player.press(action)
        check_both_ways(player)


def test_on_a_small_phone_s_side_no_button_lies_over_a_wide_board(new_player):
    player = new_player((568, 320))
    player.open("/halloween-connect/?board=" + "/".join(["aabbccddee"] * 4))
    covered = """[...document.querySelectorAll('[data-cell]')].filter((cell) => {
      const { left, right, bottom } = cell.getBoundingClientRect();
      return [left, right].some((x) => !document.elementFromPoint(x, bottom - 8).matches('canvas'));
    }).map((cell) => cell.dataset.cell)"""
    assert player.page.evaluate(covered) == []
