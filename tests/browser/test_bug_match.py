import pytest
from playwright.sync_api import expect

import puzzlebox
from tests.browser.checks import check_both_ways, check_screen, colour_of, eventually, stored

BOARD = ["cdec", "aaba", "Decd"]
ADDRESS = "/bug-match/?board=" + "/".join(BOARD)


@pytest.mark.pixels
def test_a_level_is_won_by_swipes_and_taps(new_player):
    player = new_player(reduced_motion="no-preference")
    # In software, idle movement would take both cores. So it is calm whenever it is really drawn.
    player.page.emulate_media(reduced_motion="reduce")
    player.open("/bug-match/?level=1")
    assert colour_of(player, "0,2", 0.2, 0.88)[0] < 130
    player.page.evaluate("noPixels = true")
    player.page.emulate_media(reduced_motion="no-preference")
    game = puzzlebox.new("bug-match", level=1)
    for n, move in enumerate(game.solve(0)):
        (player.tap if n % 2 else player.swipe)(*reversed(move.split("-")))
        game.play(move)
        assert (player.board, player.score) == (game.view()["board"], game.score)
    assert player.status == "won"
    player.page.evaluate("matchMedia('(prefers-reduced-motion)').addEventListener('change', () => (noPixels = false))")
    player.page.emulate_media(reduced_motion="reduce")
    eventually(player, lambda: colour_of(player, "0,2", 0.2, 0.95)[0] > 170)
    player.press("next")
    expect(player.page.locator("h1")).to_have_text("Bug Match Level 2")


def test_selecting_by_mouse_and_keyboard_and_dragging(new_player):
    player = new_player(has_touch=False)
    player.open(ADDRESS)
    mouse, keys = player.page.mouse, player.page.keyboard
    for cell, selected in (("0,0", ["0,0"]), ("2,2", ["2,2"]), ("2,2", [])):
        mouse.click(*player.centre(cell))
        player.ready()
        assert [e.get_attribute("data-cell") for e in player.page.locator("[aria-selected]").all()] == selected
    for key in ("ArrowDown", "ArrowDown", "End", "Enter", "ArrowLeft", "Enter"):
        keys.press(key)
    player.ready()
    assert "ladybird match of 3" in player.spoken
    by_keys = player.board
    player.press("undo")
    expect(player.cell("2,0")).to_have_accessible_name("caged grasshopper, dark, row 3, column 1")
    mouse.move(*player.centre("1,2"))
    mouse.down()
    mouse.move(*player.centre("1,3"), steps=4)
    mouse.up()
    player.ready()
    assert player.board == by_keys


@pytest.mark.pixels
def test_a_swap_wiggles_after_eight_idle_seconds_and_is_no_hint(player):
    player.page.add_init_script(
        """const later = setTimeout;
        window.setTimeout = (run, ms) => (ms === 8000 ? void (window.idle = run) : later(run, ms));"""
    )
    player.open(ADDRESS)
    box = player.cell("1,2").bounding_box()
    still = player.page.screenshot(clip=box)
    player.page.evaluate("idle(), new Promise(requestAnimationFrame)")
    assert player.page.screenshot(clip=box) != still
    assert stored(player, "saves")[0]["record"]["hints"] == 0


def test_every_screen_fits_and_passes_axe(player):
    for path in ("/bug-match/", "/bug-match/?level=60"):
        player.open(path)
        check_both_ways(player)
    for action in ("hint", "help"):
        player.press(action)
        check_both_ways(player)


def test_the_offer_of_a_lesson_and_the_offer_to_play_on_fit_and_pass_axe(player):
    player.page.clock.set_fixed_time("2027-01-01T12:00:00")
    player.open("/bug-match/?daily=2027-01-01")
    expect(player.page.get_by_role("note")).to_be_visible()
    check_screen(player)
    player.press("lesson")
    expect(player.page.locator(".swipe-arrow")).to_be_visible()
    player.open("/bug-match/?level=10")
    game = puzzlebox.new("bug-match", level=10)
    while game.status == "playing":
        player.send(*game.moves()[0].split("-"))
        game.play(game.moves()[0])
    expect(player.button("play-on")).to_be_visible()
    check_screen(player)
