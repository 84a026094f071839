import pytest
from playwright.sync_api import expect

import puzzlebox
from tests.browser.checks import check_both_ways, check_screen, colour_of, is_near, stored


def test_a_newcomer_wins_by_taps_and_goes_on(lively):
    lively.open("/")
    lively.page.locator("[data-game=cube-crash]").click()
    lively.page.wait_for_url("**/cube-crash/?level=1")
    lively.ready()
    expect(lively.page.locator(".hand")).to_be_visible()
    game = puzzlebox.new("cube-crash", level=1)
    for move in game.solve(0):
        lively.tap(move)
        game.play(move)
        assert (lively.board, lively.score) == (game.view()["board"], game.score)
    assert lively.status == "won"
    [record] = stored(lively, "records")
    assert puzzlebox.replay(record).score == game.score
    assert record["at"] == sorted(record["at"])

    lively.press("next")
    assert lively.board == puzzlebox.new("cube-crash", level=2).view()["board"]
    expect(lively.page.locator("h1")).not_to_contain_text("Practice")
    lively.press("back")
    expect(lively.page.locator("[data-level='1']")).to_have_accessible_name(
        "Level 1, Building Blocks: 3 stars, best 4,600, with a crown"
    )
    lively.press("back")
    expect(lively.page.locator("[data-game=cube-crash]")).to_contain_text("3 stars")


def test_the_offer_to_finish_keeps_off_the_cubes_and_a_loss_fits_and_passes_axe(player):
    player.open("/cube-crash/?level=1")
    for move in puzzlebox.new("cube-crash", level=1).solve(0)[:-1]:
        player.send(move)
    lowest = player.cell("6,0").bounding_box()
    assert player.page.locator(".banner").bounding_box()["y"] >= lowest["y"] + lowest["height"]

    player.open("/cube-crash/?level=12")
    game = puzzlebox.new("cube-crash", level=12)
    while game.status == "playing":
        player.send(game.moves()[0])
        game.play(game.moves()[0])
    expect(player.page.get_by_role("dialog", name="Out of moves")).to_be_visible()
    assert player.score == game.score
    check_screen(player)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_two_taps_30_ms_apart_score_once(new_player, motion):
    player = new_player(hasty=False, reduced_motion=motion)
    player.open("/cube-crash/?board=bbb/aaa/cdc")
    x, y = player.centre("1,1")
    session = player.context.new_cdp_session(player.page)
    start = player.page.evaluate("performance.timeOrigin + performance.now()") / 1000
    for offset in (0, 0.03):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": start + offset})
    player.ready()
    assert (player.board, player.score) == (["...", "bbb", "cdc"], 90)
    player.tap("1,1")
    assert player.score == 180


@pytest.mark.pixels
def test_hovering_lights_the_group_and_shows_its_points(new_player):
    player = new_player((700, 420), has_touch=False)
    player.open("/cube-crash/?board=cce/ccb")
    assert is_near(colour_of(player, "1,1"), "#7a2ff0")
    assert is_near(colour_of(player, "1,2"), "#ff8a14")
    plain = colour_of(player, "1,1")
    player.page.mouse.move(*player.centre("0,0"))
    expect(player.page.locator(".worth")).to_have_text("+160")
    assert sum(colour_of(player, "1,1")) > sum(plain) + 20
    player.page.mouse.click(*player.centre("0,0"))
    player.ready()
    assert player.score == 160


def test_the_keyboard_alone_plays_a_game(new_player):
    player = new_player(has_touch=False)
    player.open("/cube-crash/?board=aaa/bbb/aaa&target=450")
    keys = player.page.keyboard
    keys.press("ArrowDown")
    keys.press("ArrowDown")
    expect(player.cell("1,0")).to_be_focused()
    expect(player.cell("1,0")).to_have_css("outline-style", "solid")
    expect(player.cell("1,0")).to_have_accessible_name("orange star, group of 3 for 90 points, row 2, column 1")
    keys.press("Enter")
    player.ready()
    assert player.spoken == "Crashed 3 orange cubes for 90 points. Score 90 of 450. 1 group to choose from."
    keys.press("Space")
    player.ready()
    assert player.status == "won"
    expect(player.page.locator(".result .primary")).to_be_focused()


def test_every_screen_fits_and_passes_axe(player):
    for path in ("/", "/cube-crash/", "/cube-crash/?level=12", "/cube-crash/?level=0", "/cube-crash/?board=aaa/bbb"):
        player.open(path)
        check_both_ways(player)
    for dialog in ("help", "settings"):
        player.press(dialog)
        check_both_ways(player)
        player.page.keyboard.press("Escape")
    for move in ("0,0", "1,0"):
        player.tap(move)
        check_both_ways(player)
