import random

import pytest

import puzzlebox
from puzzlebox import IllegalMove
from puzzlebox.games.halloween_connect.level import Level
from puzzlebox.games.halloween_connect.position import Terms, TilePosition
from puzzlebox.games.halloween_connect.solver import TileSolver

LEVELS = puzzlebox.levels("halloween-connect")[:40]


def drawn(*rows, winds=""):
    """A position in which a capital is in a coffin, and "_" is a slot that is empty."""
    shape = ["".join(piece if piece in ".#" else "o" for piece in row) for row in rows]
    pieces = {(r, c): piece for r, row in enumerate(rows) for c, piece in enumerate(row) if piece.isalpha()}
    terms = Terms(Level("Test", shape=shape, winds=winds), "test", False, [])
    return TilePosition(
        terms, {s: p.lower() for s, p in pieces.items()}, [s for s in pieces if pieces[s].isupper()], []
    )


def board_after(position, move):
    return position.apply(move, None)[0].view()["board"]


def new(**options):
    return puzzlebox.new("halloween-connect", **options)


def test_a_gravestone_blocks_a_path_and_stays():
    assert drawn("bcb", "a.a", "dcd").apply("1,0-1,2", None)[1][0]["path"] == [[1, 0], [1, 2]]
    with pytest.raises(IllegalMove, match="no path"):
        drawn("bcb", "a#a", "dcd").apply("1,0-1,2", None)
    after = drawn("a#a").apply("0,0-0,2", None)[0]
    assert (after.status, after.view()["board"]) == ("won", [".#."])


@pytest.mark.parametrize(
    ("wind", "after"),
    [
        ("down", ["b..c", "cddb", "eeff"]),
        ("up", ["bddc", "cefb", "e..f"]),
        ("left", ["bddc", "cb..", "eeff"]),
        ("right", ["bddc", "..cb", "eeff"]),
        ("inwards", ["bddc", ".cb.", "eeff"]),
        ("outwards", ["bddc", "c..b", "eeff"]),
    ],
)
def test_tiles_slide_with_the_wind(wind, after):
    assert board_after(drawn("bddc", "caab", "eeff", winds=wind), "1,1-1,2") == after


def test_a_gravestone_or_a_gap_stops_a_sliding_tile_and_the_vane_turns_with_each_pair():
    position = drawn("bb", "#.", "cc", "aa", winds="down left")
    after = position.apply("3,0-3,1", None)[0]
    assert (after.view()["board"], position.view()["wind"], after.view()["wind"]) == (
        ["bb", "#.", "..", "cc"],
        "down",
        "left",
    )


def test_a_coffin_hides_its_tile_until_a_neighbour_clears():
    position = drawn("aaBC", "b..c")
    assert (position.view()["board"], position.moves()) == (["aa??", "b..c"], ["0,0-0,1", "shuffle"])
    with pytest.raises(IllegalMove, match="coffin opens"):
        position.apply("0,2-1,0", None)
    after, events = position.apply("0,0-0,1", None)
    assert (events[1], after.view()["board"][0]) == ({"type": "opened", "pieces": [["0,2", "b"]]}, "..b?")


def test_a_refusal_does_not_tell_what_a_coffin_holds():
    texts = set()
    for other in ("1,0", "1,3"):
        with pytest.raises(IllegalMove) as refusal:
            drawn("aaBC", "b..c").apply(f"0,2-{other}", None)
        texts.add(str(refusal.value))
    assert len(texts) == 1


def test_the_solver_finds_the_order_that_the_wind_allows():
    position = drawn("abca", "cddb", "eeff", winds="down")
    solver = TileSolver(position, [])
    list(solver.steps())
    for move in solver.line:
        position = position.apply(move, None)[0]
    assert (solver.outlook, position.status, "shuffle" in solver.line) == ("win", "won", False)


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level["level"])
def test_every_deal_has_its_mechanics_and_hints_earn_three_stars(level):
    for seed in range(3):
        game = new(level=level["level"], seed=seed)
        view = game.view()
        found = {
            "gravestone": "#" in "".join(view["board"]),
            "wind": view["wind"],
            "coffin": "?" in "".join(view["board"]),
        }
        assert (level["mechanics"], len(view["board"][0]) <= 8) == ([name for name in found if found[name]], True)
        while game.status == "playing":
            game.play(game.hint(), at=1500 * (game.made + 1))
        assert (game.stars, "shuffle" in game.record()["moves"]) == (3, False)


@pytest.mark.parametrize("level", [5, 9, 10, 19, 20, 28, 30, 34, 38, 39, 40])
def test_a_shuffle_leaves_a_win_however_the_game_has_gone(level):
    rng = random.Random(level)
    for seed in range(12):
        game = new(level=level, seed=seed, relaxed=True)
        last = rng.choice([1, 1, 2, 3, 10])
        while game.view()["pairs_left"] > last and not game.view()["stuck"]:
            game.play(rng.choice([move for move in game.moves() if move != "shuffle"]))
        faces = sorted(game.position.tiles.values())
        game.play("shuffle")
        assert sorted(game.position.tiles.values()) == faces
        line = game.solve(0)
        for move in line:
            game.play(move)
        assert (game.status, "shuffle" in line) == ("won", False)
