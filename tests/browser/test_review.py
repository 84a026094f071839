"""Each real board under the keyboard, and in a review."""

import pytest
from playwright.sync_api import expect

import puzzlebox
from puzzlebox.bots.bench import replay_path
from puzzlebox.games import coach_for
from tests.browser.checks import check_screen

KEYS = {"L": "ArrowLeft", "R": "ArrowRight", "U": "ArrowUp", "D": "ArrowDown", "E": "Enter"}


def shows(player, record, made):
    game = puzzlebox.replay(record | {"moves": record["moves"][:made], "at": record["at"][:made]})
    return [row for row in player.board if row.strip(".")] == [row for row in game.view()["board"] if row.strip(".")]


def careless(name, most, **options):
    """A game of each position's last move, made ever more slowly."""
    game = puzzlebox.new(name, **options)
    for made in range(most):
        game.play(game.moves()[-1], 2000 * made**2)
    return game


def review(player, game):
    """Follow a replay link on the page that is open, to its end, its first turning point, and play from there."""
    record, coach = game.record(), coach_for(game, own=False)
    while coach.step():
        pass
    player.page.evaluate("(hash) => { location.hash = hash }", replay_path(record).partition("#")[2])
    player.press("step")
    assert shows(player, record, 1)
    player.page.get_by_role("slider").press("End")
    player.ready()
    assert shows(player, record, len(record["moves"]))
    expect(player.page.locator(".summary p")).to_have_text(" ".join(map(str, coach.summary)))
    player.press("turning-point")
    turning = coach.so_far()["turning_points"][0]
    expect(player.page.locator(".comment")).to_contain_text(" ".join(map(str, coach.notes[turning][0])))
    check_screen(player)
    player.press("try")
    if player.button("resume").count():
        player.press("resume")
    assert shows(player, record, turning)


@pytest.mark.parametrize(
    ("name", "board", "keys", "reviewed"),
    [
        ("cube-crash", "baaa", "RE", {"most": 2, "level": 2}),
        ("bug-match", "aaba", "RRERE", {"most": 3, "level": 2, "seed": "a"}),
        ("halloween-connect", "ab/ab", "EDERUEDE", {"most": 4, "level": 3, "seed": "a"}),
        ("number-pairs", "1289", "RERERELLLE", {"most": 2, "level": 1, "seed": "a"}),
    ],
)
def test_the_keyboard_alone_plays_with_each_move_spoken_and_the_board_then_shows_a_review(
    player, name, board, keys, reviewed
):
    player.open(f"/{name}/?board={board}")
    opening = player.spoken
    player.page.keyboard.press("ArrowUp")
    for key in "LLL" + keys:
        player.page.keyboard.press(KEYS[key])
        player.ready()
    assert (player.score > 0, player.spoken != opening) == (True, True)
    if name != "bug-match":
        expect(player.page.locator(".result .primary")).to_be_focused()
    review(player, careless(name, **reviewed))


def test_wordling_s_board_shows_a_review(player):
    player.open("/wordling/?seed=a&length=4")
    review(player, careless("wordling", 2, seed="a", length=4))
