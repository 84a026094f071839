import pytest
from playwright.sync_api import expect

import puzzlebox
from tests.browser.checks import check_screen, colour_of, is_near, stored, until


def daily_answer(date):
    return puzzlebox.new("wordling", daily=date).solve()[-1]


def test_a_game_is_won_by_quick_taps_that_zoom_nothing_and_by_a_keyboard(new_player):
    player = new_player(device_scale_factor=0.5, reduced_motion="no-preference")
    player.open("/wordling/?answer=frog")
    player.guess("cake")
    player.press("hint")
    expect(player.page.locator(".lesson")).to_be_visible()
    # The button still has the focus.
    player.type("zoos")
    for key in ["a"] * 4 + ["backspace"] * 4:
        player.touch(player.key(key))
    player.guess("frog")
    assert (player.status, player.board[:4]) == ("won", ["cake", "zoos", "frog", "...."])
    assert player.page.evaluate("visualViewport.scale") == 1
    [record] = stored(player, "records")
    assert (puzzlebox.replay(record).score, record["hints"]) == (player.score, 1)


@pytest.mark.pixels
def test_marks_show_in_their_colours(player):
    player.open("/wordling/?answer=crown")
    player.type("cairn")
    for cell, colour in {"0,0": "#ff3366", "0,1": "#a9a9a9", "0,3": "#ffd700", "1,0": "#333333"}.items():
        assert is_near(colour_of(player, cell), colour, within=10), cell
    player.press("settings")
    player.page.get_by_role("switch", name="Plain boards").click()
    player.reload()
    assert is_near(colour_of(player, "0,0"), "#ff9d00", within=10)


def test_two_thumbs_may_overlap(player):
    player.open("/wordling/?answer=crown")
    session = player.context.new_cdp_session(player.page)
    thumbs = [dict(zip("xy", player.centre(player.key(key)), strict=True), id=n) for n, key in enumerate("al")]
    for kind, points in (("touchStart", thumbs[:1]), ("touchStart", thumbs), ("touchEnd", [])):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    player.ready()
    assert player.board[0] == "al..."


def test_only_the_length_in_play_is_downloaded(new_player):
    player, lists = new_player((390, 700)), []
    player.page.on(
        "request", lambda request: ".words" in request.url and lists.append(request.url.split(".words")[1][0])
    )
    player.open("/wordling/?length=6")
    assert lists == ["6"]
    player.press("puzzles")
    player.press("ways")
    player.page.get_by_role("group", name="Length of unlimited play").get_by_text("4").click()
    player.press("free")
    assert (lists, player.board[0]) == (["6", "4"], "....")


@pytest.mark.parametrize("size", [(320, 460), (844, 390)])
def test_every_screen_fits_and_the_keys_leave_no_gaps(new_player, size):
    player = new_player(size)
    player.open("/wordling/?answer=planet")
    for neighbours, least_width in (("qw", 30), ("ab", 44)):
        check_screen(player)
        first, second = (player.key(key).bounding_box() for key in neighbours)
        lowest_tile = player.cell("5,0").bounding_box()
        assert first["height"] > 43.9
        assert first["width"] >= least_width
        assert first["x"] + first["width"] == pytest.approx(second["x"], abs=0.1)
        last = player.cell("5,5").bounding_box()
        assert lowest_tile["y"] + lowest_tile["height"] < first["y"] or last["x"] + last["width"] < first["x"]
        assert size[0] < size[1] or last["width"] > 50
        player.press("settings")
        player.page.get_by_role("switch", name="Large keys").click()
        player.press("close")
    player.type("planet")
    check_screen(player)
    for dialogs in (["puzzles", "stats"], ["help"], ["puzzles", "archive"], ["puzzles", "make"]):
        for dialog in dialogs:
            player.press(dialog)
            check_screen(player)
        if "make" in dialogs:
            player.page.fill("[name=words]", "Week 3:\n1. Zoëy\n2. hamster, horse")
            expect(player.page.locator("[name=word]")).to_have_count(3)
            check_screen(player)
        for left in reversed(range(len(dialogs))):
            player.page.keyboard.press("Escape")
            expect(player.page.locator("dialog")).to_have_count(left)
            player.ready()


def test_a_dailys_result_has_room_for_its_meaning_and_buttons(player):
    player.open("/wordling/")
    player.type(daily_answer(stored(player, "saves")[0]["record"]["options"]["daily"]))
    expect(player.page.locator("dfn")).to_have_text(player.board[0])
    for width, height in ((320, 568), (568, 320), (844, 390)):
        player.page.set_viewport_size({"width": width, "height": height})
        until(player, f"document.querySelector('canvas').width === Math.floor({width} * devicePixelRatio)")
        check_screen(player)
