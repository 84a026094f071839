import pytest
from PIL import ImageChops
from playwright.sync_api import expect

import puzzlebox
from tests.browser.checks import check_screen, picture, until

# Counts draws.
METER = """
window.draws = 0;
const clear = WebGL2RenderingContext.prototype.clear;
WebGL2RenderingContext.prototype.clear = function (mask) { draws++; clear.call(this, mask); };
window.drawsOver = async (frames) => {
  const before = draws;
  while (frames--) await new Promise(requestAnimationFrame);
  return draws - before;
};
"""
# Collects the pens of the 2D canvases.
PENS = """
window.pens = [];
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
  const context = getContext.call(this, kind, ...rest);
  if (kind === '2d') pens.push(context);
  return context;
};
"""
# Says how far apart frames come, and counts the shaders that are compiled.
SLOW = """
const request = requestAnimationFrame, link = WebGL2RenderingContext.prototype.linkProgram;
window.requestAnimationFrame = (callback) => request(() => callback(draws * FRAME_MS));
WebGL2RenderingContext.prototype.linkProgram = function (program) { window.shaders++; link.call(this, program); };
"""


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


def lose_graphics(player):
    """As when the graphics chip is reset: the WebGL context goes, and every 2D canvas is wiped."""
    player.page.evaluate(
        """() => {
          for (const pen of pens) pen.reset();
          window.switcher = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
          switcher.loseContext();
        }"""
    )
    expect(player.page.get_by_role("alert")).to_contain_text("reset its graphics")


@pytest.mark.parametrize(
    "link",
    ["cube-crash/?level=5", "halloween-connect/?board=abba", "number-pairs/?board=1928", "wordling/?answer=crane"],
)
@pytest.mark.pixels
def test_the_same_board_is_drawn_after_the_graphics_are_lost(player, link):
    player.page.add_init_script(METER + PENS)
    player.open("/" + link)
    before = picture(player)
    lose_graphics(player)
    check_screen(player)
    player.page.evaluate("draws = 0; switcher.restoreContext()")
    until(player, "draws > 0 && !document.querySelector('[role=alert]')")
    assert max(high for _, high in ImageChops.difference(before, picture(player)).getextrema()) < 16


def test_a_context_that_is_lost_from_the_start_says_so_and_the_game_opens_when_it_returns(player):
    player.page.add_init_script(
        """const getContext = HTMLCanvasElement.prototype.getContext;
        HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
          const context = getContext.call(this, kind, ...rest);
          if (kind === 'webgl2' && !window.switcher) {
            (window.switcher = context.getExtension('WEBGL_lose_context')).loseContext();
          }
          return context;
        };"""
    )
    player.open("/cube-crash/?level=1")
    expect(player.page.get_by_role("alert")).to_contain_text("No 3D graphics")
    player.page.evaluate("switcher.restoreContext()")
    expect(player.page.locator("body")).to_have_attribute("data-status", "playing")
    player.ready()
    player.tap("0,0")
    assert player.score == 160


def test_the_page_keeps_out_of_the_notch_and_taps_still_land_once_it_is_turned(player):
    session = player.context.new_cdp_session(player.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})
    player.open("/cube-crash/?level=1")
    hint = player.button("hint").bounding_box()
    assert player.button("back").bounding_box()["y"] >= 47
    assert hint["y"] + hint["height"] <= 568 - 34

    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 0, "bottom": 0}})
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


def test_words_over_the_board_stay_on_the_screen_at_either_side(player):
    player.open("/cube-crash/?board=abbbbbbc")
    for cell, margin in (("0,0", lambda box: box["x"]), ("0,7", lambda box: 320 - box["x"] - box["width"])):
        player.tap(cell)
        assert margin(player.page.locator(".reason").bounding_box()) == pytest.approx(4, abs=0.5)
