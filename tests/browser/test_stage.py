import pytest
from PIL import ImageChops

import puzzlebox
from tests.browser.checks import check_screen, picture, set_hidden, until

# Counts draws, and lets a test push the page's clock forward.
METER = """
window.draws = 0;
const clear = WebGL2RenderingContext.prototype.clear, now = performance.now.bind(performance);
WebGL2RenderingContext.prototype.clear = function (mask) { draws++; clear.call(this, mask); };
window.skipped = 0;
performance.now = () => now() + skipped;
window.drawsOver = async (frames) => {
  const before = draws;
  while (frames--) await new Promise(requestAnimationFrame);
  return draws - before;
};
"""
# Says how far apart frames come, and counts the shaders that are compiled.
SLOW = """
const request = requestAnimationFrame, link = WebGL2RenderingContext.prototype.linkProgram;
window.requestAnimationFrame = (callback) => request(() => callback(draws * FRAME_MS));
WebGL2RenderingContext.prototype.linkProgram = function (program) { window.shaders++; link.call(this, program); };
"""


@pytest.fixture
def metered(lively):
    lively.page.add_init_script(METER)
    lively.open("/cube-crash/?level=1")
    return lively


def draws_after_settling(player):
    player.page.evaluate("drawsOver(12)")
    return player.page.evaluate("drawsOver(40)")


def test_ambient_motion_stops_after_30_seconds_and_input_wakes_it(metered):
    assert draws_after_settling(metered) > 0
    metered.page.evaluate("skipped = 31000")
    assert draws_after_settling(metered) == 0
    metered.page.keyboard.press("Shift")
    assert draws_after_settling(metered) > 0


def test_a_hidden_page_draws_nothing_and_still_finishes_its_move(metered):
    metered.touch("0,0")
    set_hidden(metered, True)
    metered.ready()
    assert (metered.score, draws_after_settling(metered)) == (160, 0)
    set_hidden(metered, False)
    assert draws_after_settling(metered) > 0


@pytest.mark.parametrize("game", puzzlebox.GAMES)
def test_with_reduced_motion_nothing_moves_once_a_move_is_made(player, game):
    player.page.add_init_script(METER)
    player.open(f"/{game}/?level=1&seed=x")
    move = puzzlebox.new(game, level=1, seed="x").hint()
    player.type(move) if game == "wordling" else player.send(*move.split("-"))
    assert player.page.evaluate("drawsOver(1).then(() => drawsOver(30))") == 0
    moving = (
        "(a) => a.effect.getKeyframes().some((frame) => 'translate' in frame || 'scale' in frame || 'rotate' in frame)"
    )
    assert not player.page.evaluate(f"document.getAnimations().some({moving})")


@pytest.mark.parametrize(("frame_ms", "steps_down"), [(33, False), (100, True)])
def test_a_slow_device_gets_fewer_pixels_and_no_new_shader(new_player, frame_ms, steps_down):
    player = new_player((320, 320), device_scale_factor=2, reduced_motion="no-preference")
    player.page.add_init_script(METER + SLOW.replace("FRAME_MS", str(frame_ms)))
    player.open("/number-pairs/?board=1937")
    player.page.evaluate("shaders = 0; stopped = performance.now(); performance.now = () => stopped")
    player.touch("0,0")
    player.touch("0,1")
    until(player, "draws > 32")
    assert player.page.evaluate("[document.querySelector('canvas').width < 640, shaders]") == [steps_down, 0]


@pytest.mark.pixels
def test_the_same_board_is_drawn_after_a_lost_context(player):
    player.page.add_init_script(METER)
    player.open("/cube-crash/?level=5")
    before = picture(player)
    player.page.evaluate(
        """() => new Promise((resolve) => {
          const canvas = document.querySelector('canvas');
          window.switcher = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
          canvas.addEventListener('webglcontextlost', resolve);
          switcher.loseContext();
        })"""
    )
    assert ImageChops.difference(before, picture(player)).getbbox()
    player.page.evaluate("draws = 0; switcher.restoreContext()")
    until(player, "draws > 0")
    assert max(high for _, high in ImageChops.difference(before, picture(player)).getextrema()) < 16


def test_the_board_is_refitted_on_rotation_and_taps_still_land(player):
    player.open("/cube-crash/?level=1")
    player.page.set_viewport_size({"width": 568, "height": 320})
    until(player, "document.querySelector('canvas').width > document.querySelector('canvas').height")
    check_screen(player)
    player.tap("6,5")
    assert player.score == 360


def test_it_is_sharp_at_pixel_ratio_3_and_the_board_cannot_be_zoomed(new_player):
    player = new_player(device_scale_factor=3)
    player.open("/cube-crash/?board=aaa")
    canvas = "[canvas.width, canvas.height, getComputedStyle(canvas).touchAction]"
    assert player.page.locator("canvas").evaluate(f"(canvas) => {canvas}") == [960, 1704, "none"]


def test_the_page_keeps_out_of_the_notch(player):
    insets = {"top": 47, "bottom": 34}
    player.context.new_cdp_session(player.page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    player.open("/cube-crash/?level=1")
    hint = player.button("hint").bounding_box()
    assert player.button("back").bounding_box()["y"] >= 47
    assert hint["y"] + hint["height"] <= 568 - 34
