"""Things going wrong, with no progress lost."""

import pytest
from playwright.sync_api import expect

import puzzlebox
from scripts.soak import Monkey
from tests.browser.checks import stored

LEVEL_1 = puzzlebox.new("cube-crash", level=1).solve(0)


@pytest.mark.parametrize("game", puzzlebox.GAMES)
@pytest.mark.pixels
def test_a_monkey_leaves_the_game_whole(lively, game):
    Monkey(lively, game, seed=1).run(25)
    lively.errors[:] = lively.faults


@pytest.mark.pixels
def test_the_monkey_notices_a_canvas_that_has_fallen_behind(player):
    monkey = Monkey(player, "cube-crash", seed=1)
    monkey.start()
    player.page.evaluate("void (WebGL2RenderingContext.prototype.bufferSubData = () => {})")
    for _ in range(3):
        monkey.let_go()
    with pytest.raises(AssertionError, match=r"\{'\d+,\d+': \d+"):
        monkey.check()


def test_a_worker_that_crashes_or_dies_in_silence_is_replaced_and_the_move_is_played(player):
    player.open("/cube-crash/?level=1&beat=1")
    for move, death in zip(LEVEL_1, ["setTimeout(() => { throw new Error('crash') })", "close()"], strict=False):
        player.send(move)
        with player.page.workers[0].expect_event("close"):
            player.page.workers[0].evaluate(f"void {death}")
    for move in LEVEL_1[2:]:
        player.send(move)
    assert (player.status, player.score, len(stored(player, "records"))) == ("won", 4600, 1)
    expect(player.page.locator(".result")).to_contain_text("You beat 1")
    player.errors[:] = [error for error in player.errors if "crash" not in error]
