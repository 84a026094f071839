"""A board takes the room that a screen has for it."""

import pytest

import puzzlebox
from tests.browser.checks import resize

EXTENT = """() => {
  const boxes = [...document.querySelectorAll('[data-cell]')].map((cell) => cell.getBoundingClientRect());
  const span = (from, to) => Math.max(...boxes.map((box) => box[to])) - Math.min(...boxes.map((box) => box[from]));
  return [span('left', 'right'), span('top', 'bottom')];
}"""


@pytest.mark.parametrize("game", puzzlebox.GAMES)
def test_on_a_tablet_the_board_has_four_fifths_of_the_shorter_side(new_player, game):
    player = new_player((1180, 820))
    player.open(f"/{game}/?seed=a" + "&level=6" * (game != "wordling"))
    for size in ((1180, 820), (1440, 900), (820, 1180)):
        resize(player, size)
        assert max(player.page.evaluate(EXTENT)) >= 0.8 * min(size), size


def test_a_wide_board_stands_upright_on_a_phone_and_plays_the_same(new_player):
    player = new_player((390, 844))
    player.open("/halloween-connect/?board=abcdeffe/abcdgghh")
    across, down = player.page.evaluate(EXTENT)
    assert down > 3 * across
    player.tap("0,1", "1,1")
    assert player.board == ["a.cdeffe", "a.cdgghh"]
    player.cell("0,0").focus()
    player.page.keyboard.press("ArrowRight")
    assert player.page.evaluate("document.activeElement.dataset.cell") == "1,0"
    resize(player, (844, 390))
    across, down = player.page.evaluate(EXTENT)
    assert across > 3 * down
