import itertools
import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlebox
from puzzlebox import IllegalMove, InvalidGame
from puzzlebox.games.halloween_connect import RULES
from puzzlebox.games.halloween_connect.level import Level
from puzzlebox.games.halloween_connect.paths import Paths
from tests.bridge_client import BridgeClient

LEVELS = [Level(**RULES.numbered(1).level(level)) for level in range(1, 11)]


def new(**options):
    return puzzlebox.new("halloween-connect", rules=1, **options)


def clear(game, times):
    return [game.play(move, at) for move, at in zip(game.solve(0), times, strict=False)]


def test_a_path_may_run_round_the_outside():
    assert new(board=["abba", "cddc"]).play("0,3-0,0")[0]["path"] == [[0, 0], [-1, 0], [-1, 3], [0, 3]]


def test_fewer_turns_beat_a_shorter_path_and_then_the_shortest_wins():
    assert new(board=["..a", "b.b", "a.."]).play("0,2-2,0")[0]["path"] == [[0, 2], [0, 1], [2, 1], [2, 0]]
    assert new(board=["a..", "bb.", "..a"]).play("0,0-2,2")[0]["path"] == [[0, 0], [0, 2], [2, 2]]


@pytest.mark.parametrize(
    ("move", "cause"),
    [("0,0-1,1", "no path"), ("0,0-0,1", "different faces"), ("0,0-0,2", "no tile at 0,2"), ("timeout", "no clock")],
)
def test_a_refused_move_says_why(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        new(board=["ab.", "ba."]).play(move)


@pytest.mark.parametrize(("board", "cause"), [(["aab"], 'odd number of "b"'), ([".."], "no tiles")])
def test_a_board_that_cannot_be_cleared_is_refused(board, cause):
    with pytest.raises(InvalidGame, match=cause):
        new(board=board)


def walk(tiles, height, width, start, end):
    """The (turns, length) of the best path, by trying every way cell by cell."""
    found = []

    def go(spot, heading, turns, length):
        spot = (spot[0] + heading[0], spot[1] + heading[1])
        if spot == end:
            found.append((turns, length))
        elif spot not in tiles and -1 <= spot[0] <= height and -1 <= spot[1] <= width:
            go(spot, heading, turns, length + 1)
            for side in (1, -1) if turns < 2 else ():
                go(spot, (side * heading[1], side * heading[0]), turns + 1, length + 1)

    for heading in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        go(start, heading, 0, 1)
    return min(found, default=None)


@given(st.lists(st.text("xx.", min_size=5, max_size=5), min_size=1, max_size=5))
def test_paths_agree_with_a_brute_force_search(rows):
    tiles = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "x"]
    paths = Paths(len(rows), 5, tiles)
    for one, other in itertools.combinations(tiles, 2):
        path = paths.path(one, other)
        legs = list(itertools.pairwise(path or []))
        length = sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in legs)
        assert (path and (len(legs) - 1, length)) == walk(tiles, len(rows), 5, one, other)
        assert paths.connects(one, other) == paths.connects(other, one) == bool(path)


@pytest.mark.parametrize("level", range(1, 11))
def test_hints_clear_a_hundred_deals_of_each_level_with_no_shuffle(level):
    for seed in range(100):
        game = new(level=level, seed=seed)
        assert len(set("".join(game.view()["board"]))) == LEVELS[level - 1].faces
        while game.status == "playing":
            game.play(game.hint())
        assert game.status == "won"
        assert "shuffle" not in game.record()["moves"]


def test_levels_grow_and_their_time_falls():
    assert [(level.width, level.height, level.limit) for level in LEVELS[::9]] == [(4, 4, 300_000), (8, 10, 165_000)]
    assert all(a.limit > b.limit and a.faces < b.faces for a, b in itertools.pairwise(LEVELS))


def test_the_last_level_hands_out_few_touching_pairs():
    def touching(board):
        return sum(a == b for line in [*board, *zip(*board, strict=True)] for a, b in itertools.pairwise(line))

    assert statistics.mean(touching(new(level=10, seed=seed).view()["board"]) for seed in range(40)) < 3.5


def test_a_dead_board_has_a_free_shuffle():
    game = new(board=["ab", "ba"])
    assert (game.moves(), game.hint(), game.view()["stuck"]) == (["shuffle"], "shuffle", True)
    assert game.play("shuffle") == [{"type": "shuffled", "free": True}]
    assert (game.view()["shuffles_left"], len(game.solve())) == (3, 2)


def test_a_shuffle_keeps_the_cells_and_faces_is_solvable_and_comes_three_times():
    game = new(level=8, seed="x")
    for _ in range(3):
        game.play(game.moves()[0])
        before = "".join(game.view()["board"])
        game.play("shuffle")
        after = "".join(game.view()["board"])
        assert after != before
        assert (sorted(after), [cell == "." for cell in after]) == (sorted(before), [cell == "." for cell in before])
    with pytest.raises(IllegalMove, match="shuffles are used"):
        game.play("shuffle")
    clear(game, itertools.repeat(None))
    assert (game.status, game.record()["moves"].count("shuffle")) == ("won", 3)


def test_a_hint_avoids_the_pair_that_would_lock_the_board():
    trap = new(board=["aab", "aba"])
    trap.play("0,0-1,0")
    assert trap.view()["stuck"]
    assert "shuffle" not in new(board=["aab", "aba"]).solve()


def test_quick_pairs_build_a_combo_and_time_left_is_a_bonus():
    game = new(seed="x")
    events = clear(game, [1000, 5000, 6000, 7000, 8000, 9000, 13_001, 20_500])
    assert [each[0]["points"] for each in events] == [100, 200, 300, 400, 500, 500, 100, 100]
    assert (game.score, game.view()["stars"]) == (2200 + 2790, 3)
    assert puzzlebox.replay(game.record()).score == game.score


def test_a_game_without_times_has_no_combo_or_bonus():
    game = new(seed="x")
    clear(game, itertools.repeat(None))
    assert (game.score, game.view()["stars"]) == (800, 1)


def test_the_clock_ends_the_game_and_not_before_its_time():
    game = new(seed="x")
    with pytest.raises(IllegalMove, match="still time"):
        game.play("timeout", at=299_999)
    with pytest.raises(IllegalMove, match="ran out"):
        game.play(game.moves()[0], at=300_000)
    game.play("timeout", at=300_000)
    assert game.status == "lost"


def test_only_a_relaxed_game_has_undo_and_no_limit():
    timed, relaxed = new(seed="x"), new(seed="x", relaxed=True)
    timed.play(timed.moves()[0], at=1)
    with pytest.raises(IllegalMove, match="no undo"):
        timed.undo()
    relaxed.play(relaxed.moves()[0], at=10**7)
    relaxed.undo()
    assert relaxed.view()["pairs_left"] == 8


def test_each_attempt_is_a_new_deal_and_a_win_unlocks():
    bridge = BridgeClient("halloween-connect")
    assert bridge.open(level=1)["view"]["board"] != bridge.send("restart")["view"]["board"]
    won = bridge.win(level=1)
    assert (won["finish"]["next"], bridge.report([won["record"]])["current"]) == ({"level": 2}, 2)


def test_the_daily_cannot_be_studied_and_then_raced():
    bridge = BridgeClient("halloween-connect")
    bridge.open(daily=bridge.today)
    assert bridge.send("restart", sure=False)["question"]["step"] == "restart"
    assert bridge.send("restart")["record"]["practice"]
    untimed = bridge.open(daily=bridge.today, relaxed=True)["record"]
    assert bridge.open(daily=bridge.today, saved=untimed)["view"]["limit"] is None


@pytest.mark.parametrize("seed", "abcde")
def test_a_newcomer_is_shown_the_path_that_the_first_pair_takes(seed):
    game = new(level=1, seed=seed)
    shown = game.view()
    assert game.play(shown["pair"])[0]["path"] == shown["pair_path"]
    assert (game.view()["pair"], game.view()["pair_path"]) == (None, None)
