import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlebox
from puzzlebox.engine.proof import any_move
from puzzlebox.games.cube_crash import RULES
from puzzlebox.games.cube_crash.level import Level
from puzzlebox.games.cube_crash.proof import biggest
from scripts.balance.players import play_many, win_rate
from tests.solving import advice

LEVELS = [Level(**RULES.level(level)) for level in range(1, RULES.levels + 1)]


def new(**options):
    return puzzlebox.new("cube-crash", **options)


def follow_hints(game):
    while game.status == "playing":
        game.play(game.hint())
    return game


def any_cube(position, rng):
    """Tap a cube at random, which favours the big groups."""
    weighted = [cells for count, _, cells in position.groups for _ in range(count)]
    return position.terms.grid.move_for(rng.choice(weighted))


def test_a_group_scores_ten_times_its_size_squared():
    game = new(board=["aab", "aab", "ccb"])
    assert game.play("1,1")[0] == {
        "type": "crashed",
        "cells": ["1,0", "0,0", "1,1", "0,1"],
        "piece": "a",
        "points": 160,
    }
    assert game.score == 160


def test_cubes_fall_into_the_gap():
    game = new(board=["bcb", "aaa", "bdb"])
    events = game.play("1,0")
    assert game.view()["board"] == ["...", "bcb", "bdb"]
    assert events[1] == {"type": "fell", "paths": [["0,0", "1,0"], ["0,1", "1,1"], ["0,2", "1,2"]]}


def test_only_an_empty_column_closes():
    game = new(board=["aaab", "cbcd"])
    game.play("0,0")
    assert game.view()["board"] == ["...b", "cbcd"]
    game = new(board=["bac", "bad", "cae"])
    game.play("0,1")
    assert game.view()["board"] == ["bc.", "bd.", "ce."]


def test_cubes_drawn_in_mid_air_fall_before_the_first_move():
    assert new(board=["a.b", "...", "a.."]).view()["board"] == ["...", "a..", "ab."]


def test_a_pair_is_refused_and_blamed():
    game = new(board=["aab", "bba", "ccc"])
    with pytest.raises(puzzlebox.IllegalMove, match="3 or more") as refusal:
        game.play("0,0")
    assert refusal.value.cells == ["0,0", "0,1"]


def test_diagonal_cubes_are_not_a_group():
    assert new(board=["ab", "ba", "ab"], target=10).status == "lost"


def test_the_end_is_judged_after_gravity():
    game = new(board=["b..", "aaa", "bbc"], target=180)
    game.play("1,0")
    assert (game.status, game.moves()) == ("playing", ["2,0"])
    game.play("2,0")
    assert game.status == "won"


def test_one_point_short_loses():
    game = new(board=["aaa"], target=91)
    assert game.play("0,0")[-1] == {"type": "lost"}


def test_the_target_secures_the_level_without_ending_it():
    game = new(board=["aaa", "bbb"], target=90)
    assert "finish" not in game.moves()
    with pytest.raises(puzzlebox.IllegalMove, match="target of 90"):
        game.play("finish")
    assert {"type": "secured"} in game.play("0,0")
    assert (game.status, game.moves()) == ("playing", ["1,0", "finish"])
    game.play("finish")
    assert (game.status, game.score, game.moves()) == ("won", 90, [])


def test_the_last_move_of_the_limit_ends_the_level():
    game = new(level=12)
    for left in range(14, 0, -1):
        assert game.view()["moves_left"] == left
        game.play(game.moves()[0])
    assert game.status == "lost"
    assert game.position.groups


def test_classic_takes_pairs_and_pays_for_an_empty_board():
    game = new(board=["aabbb", "ccccc"], classic=True)
    game.play("0,0")
    assert game.score == 0
    game.play("1,0")
    assert game.score == 9
    assert {"type": "bonus", "points": 1000} in game.play("1,0")
    assert (game.score, game.status) == (1010, "won")


def naive_group(board, row, column):
    group, edge = set(), [(row, column)]
    while edge:
        r, c = edge.pop()
        if (r, c) not in group and 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == board[row][column]:
            group.add((r, c))
            edge += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return frozenset(group)


def naive_crash(board, group):
    height, width = len(board), len(board[0])
    columns = ["".join(board[r][c] for r in range(height) if (r, c) not in group) for c in range(width)]
    columns = [column.replace(".", "") for column in columns]
    columns = [column.rjust(height, ".") for column in columns if column] + ["." * height] * width
    return ["".join(column[r] for column in columns[:width]) for r in range(height)]


def coordinates(cell):
    return tuple(map(int, cell.split(",")))


boards = st.integers(1, 8).flatmap(
    lambda width: st.lists(st.text("aabbce.", min_size=width, max_size=width), min_size=1, max_size=8)
)


@given(boards, st.booleans(), st.randoms(use_true_random=False))
def test_the_rules_agree_with_a_cell_by_cell_version(drawn, classic, rng):
    game = new(board=drawn, classic=classic, target=10**6)
    board = naive_crash(drawn, set())
    while True:
        assert game.view()["board"] == board
        cubes = {(r, c): piece for r, row in enumerate(board) for c, piece in enumerate(row) if piece != "."}
        groups = {group for cell in cubes if len(group := naive_group(board, *cell)) >= (2 if classic else 3)}
        assert sorted(sorted(naive_group(board, *coordinates(m))) for m in game.moves()) == sorted(map(sorted, groups))
        if not groups:
            break
        group = rng.choice(sorted(map(sorted, groups)))
        before = game.score
        events = game.play("{},{}".format(*rng.choice(group)))
        board = naive_crash(board, group)
        bonus = 1000 if len(group) == len(cubes) else 0
        assert game.score - before == ((len(group) - 2) ** 2 + bonus if classic else 10 * len(group) ** 2)

        # The events alone are enough for a scene to reach the same board.
        for event in events:
            for cell in event.get("cells", []):
                del cubes[coordinates(cell)]
            cubes.update({coordinates(to): cubes.pop(coordinates(origin)) for origin, to in event.get("paths", [])})
        assert cubes == {(r, c): piece for r, row in enumerate(board) for c, piece in enumerate(row) if piece != "."}
    assert game.status == "lost"


@pytest.mark.parametrize("level", range(1, 49))
def test_hints_earn_three_stars_on_every_level(level):
    game = follow_hints(new(level=level))
    assert (game.status, game.view()["stars"]) == ("won", 3)
    assert game.record()["moves"] == LEVELS[level - 1].line


def test_levels_grow_from_three_colours_to_five():
    colours = [len(set("".join(level.rows)) - {"."}) for level in LEVELS[:12]]
    assert colours == sorted(colours)
    assert (colours[0], colours[-1]) == (3, 5)
    assert all(len(level.rows) <= 12 and len(level.rows[0]) <= 10 for level in LEVELS)


@pytest.mark.parametrize("player", [any_move, any_cube])
def test_luck_wins_the_first_level_but_not_the_last(player):
    assert win_rate([new(level=1).position] * 200, player) >= 0.7
    assert win_rate([new(level=12).position] * 300, player) <= 0.1


@pytest.mark.parametrize("level", range(9, 13))
def test_always_taking_the_biggest_group_never_earns_three_stars_on_the_late_levels(level):
    assert max(end.stars() for end, _ in play_many([new(level=level).position] * 300, biggest)) < 3


@pytest.mark.parametrize("level", range(1, 49))
def test_every_fresh_deal_is_full_and_can_earn_three_stars(level):
    for seed in range(15):
        game = new(level=level, seed=str(seed))
        assert "." not in "".join(game.view()["board"])
        assert "finish" not in game.moves()
        assert follow_hints(game).view()["stars"] == 3


def test_a_month_of_dailies_are_different_and_winnable():
    games = [new(daily=f"2027-01-{day:02}") for day in range(1, 32)]
    assert len({tuple(game.view()["board"]) for game in games}) == 31
    assert all(follow_hints(game).status == "won" for game in games)


def test_the_solver_waits_to_join_two_groups():
    game = new(board=["aaa", "bbb", "aaa"])
    assert game.solve(5) == ["1,0", "2,0"]


def test_a_hint_finds_its_own_way_after_a_wrong_turn():
    game = new(level=9)
    game.play(next(move for move in game.moves() if move != LEVELS[8].line[0]))
    assert follow_hints(game).status == "won"


def test_a_hint_says_when_the_target_is_out_of_reach():
    game = new(board=["aaa", "bbb", "aaa"], target=451)
    assert advice(game) == {"move": "1,0", "outlook": "none"}
