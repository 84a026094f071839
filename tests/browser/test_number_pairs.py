import pytest
from playwright.sync_api import expect

import puzzlebox
from tests.browser.checks import check_both_ways, picture, stored, until

LONG = "/number-pairs/?board=" + "/".join(["123456789", "537192846"] * 100)


def scrolled(player):
    return player.page.locator(".window").evaluate("(e) => e.scrollTop")


def in_view(player, cell):
    box, window = player.cell(cell).bounding_box(), player.page.locator(".window").bounding_box()
    return window["y"] <= box["y"] and box["y"] + box["height"] <= window["y"] + window["height"] + 1


def drag(player, pixels):
    """Move a finger up the board, in one burst."""
    window = player.page.locator(".window").bounding_box()
    x, y = window["x"] + 100, window["y"] + window["height"] / 2 + pixels / 2
    session = player.context.new_cdp_session(player.page)
    for kind, points in [
        ("touchStart", [y]),
        ("touchMove", [y - pixels / 2]),
        ("touchMove", [y - pixels]),
        ("touchEnd", []),
    ]:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": at} for at in points]})
    player.ready()


def test_add_rows_scroll_and_taps_land_on_the_last_tile_and_on_the_first(new_player):
    player = new_player((780, 320))
    player.open("/number-pairs/?board=12345")
    game = puzzlebox.new("number-pairs", board="12345")
    for _ in range(4):
        player.press("add")
        game.play("add")
    assert scrolled(player) > 0
    assert in_view(player, "4,4") and in_view(player, "7,0")
    drag(player, -200)
    assert not in_view(player, "8,7")
    drag(player, 280)
    expect(player.page.locator("[aria-selected]")).to_have_count(0)
    player.tap("8,7")
    expect(player.cell("8,7")).to_have_attribute("aria-selected", "true")
    player.tap("8,7")
    for end in (-1, 0):
        move = [move for move in game.moves() if move != "add"][end]
        player.tap_scrolled(*move.split("-"))
        game.play(move)
        assert (player.board, player.score) == (game.view()["board"], game.score)


def test_a_first_level_is_won_with_its_animations(lively):
    lively.open("/number-pairs/?level=1")
    game = puzzlebox.replay(stored(lively, "saves")[0]["record"])
    for move in game.solve(0):
        lively.tap(*move.split("-"))
        game.play(move)
        assert (lively.board, lively.score) == (game.view()["board"], game.score)
    lively.press("next")
    expect(lively.page.get_by_role("heading", name="Level 2")).to_be_visible()


def test_a_long_board_scrolls_by_wheel_keys_and_hints_and_keeps_its_selection(new_player):
    # The headless browser divides a wheel's distance by the pixel ratio.
    player = new_player(has_touch=False, device_scale_factor=1)
    player.open(LONG)
    player.page.mouse.click(*player.centre("0,0"))
    player.page.mouse.wheel(0, 900)
    until(player, "document.querySelector('.window').scrollTop === 900")
    for key in ("ArrowDown", "PageDown"):
        player.page.keyboard.press(key)
    assert in_view(player, "199,0")
    expect(player.cell("0,0")).to_have_attribute("aria-selected", "true")
    player.press("add")
    assert "200 rows" in player.spoken
    player.press("hint")
    assert player.spoken.startswith("No win was found")
    assert in_view(player, player.page.locator("[data-cell][tabindex='0']").get_attribute("data-cell"))


def test_a_fling_coasts_on(lively):
    # The clock advances a little at each reading, so that the finger is quick however slow the machine.
    lively.page.add_init_script("let now = 0; performance.now = () => (now += 2);")
    lively.open(LONG)
    drag(lively, 200)
    until(lively, "document.querySelector('.window').scrollTop > 300")


def test_every_screen_fits_and_passes_axe(player):
    for path in ("/number-pairs/", "/number-pairs/?daily=2027-01-01"):
        player.open(path)
        check_both_ways(player)
    for action in ("hint", "help"):
        player.press(action)
        check_both_ways(player)


def test_the_scroll_position_survives_a_reload_and_undo_shows_what_it_restores(player):
    player.open("/number-pairs/?board=" + "/".join(["553456789"] + ["537192846"] * 40))
    player.tap("0,0", "0,1")
    player.tap_scrolled("30,0")
    position = scrolled(player)
    assert position > 0
    player.reload()
    assert scrolled(player) == position
    player.press("undo")
    assert (in_view(player, "0,0"), player.board[0]) == (True, "553456789")


@pytest.mark.pixels
def test_rows_that_are_cut_fade_out(player):
    def ink():
        """The darkest it gets in the seven pixels inside the top edge and the bottom one."""
        window, screen = player.page.locator(".window").bounding_box(), picture(player).convert("L")
        tops = (window["y"] + 1, window["y"] + window["height"] - 8)
        return min(screen.crop((window["x"], top, window["x"] + 280, top + 7)).getextrema()[0] for top in tops)

    player.open(LONG)
    first_row = player.cell("0,0").bounding_box()
    for offset in range(100, 100 + round(first_row["height"]), 12):
        player.page.locator(".window").evaluate(f"(e) => (e.scrollTop = {offset}, new Promise(requestAnimationFrame))")
        assert ink() > 140
