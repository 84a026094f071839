import pytest

import puzzlebox
from puzzlebox import IllegalMove
from puzzlebox.games.number_pairs.level import Level
from puzzlebox.games.number_pairs.position import NumberPosition
from puzzlebox.games.number_pairs.solver import NumberSolver

LEVELS = puzzlebox.levels("number-pairs")[:40]


def drawn(*rows):
    """A position in which "A" is a 1 with a fish, "b" a 2 under a blot, and so on."""
    cells = "".join(rows)
    return NumberPosition(Level("Test", shape=["f" * (cells != cells.lower())]), cells, [])


def new(**options):
    return puzzlebox.new("number-pairs", **options)


@pytest.mark.parametrize(
    ("board", "move", "points"),
    [
        (["1923"], "0,0-0,1", 10),
        (["1.923"], "0,0-0,2", 20),
        (["1.......9", "23"], "0,0-0,8", 50),
        (["1234567.8", ".2"], "0,8-1,1", 20),
        (["123", ".", "9"], "0,0-2,0", 20),
    ],
)
def test_a_pair_scores_for_the_cleared_cells_that_it_jumps(board, move, points):
    board = [row.ljust(9, "5") for row in board[:-1]] + board[-1:]
    assert [new(board=board, rules=rules).play(move)[0]["points"] for rules in (1, 2)] == [10, points]


def test_clearing_the_fish_wins_and_the_rest_may_stay():
    position = drawn("A9BH345")
    assert (position.view()["board"], position.view()["fish"]) == (["1928345"], ["0,0", "0,2", "0,3"])
    position, events = position.apply("0,0-0,1", None)
    assert (events[1], position.status) == ({"type": "fed", "cells": ["0,0"]}, "playing")
    assert position.apply("0,2-0,3", None)[0].status == "won"


def test_a_blot_hides_its_number_until_a_neighbour_clears():
    position = drawn("19bh34567", "c")
    assert (position.view()["board"], position.moves()) == (["19??34567", "?"], ["0,0-0,1", "add"])
    with pytest.raises(IllegalMove, match="blot lifts"):
        position.apply("0,2-0,3", None)
    after, events = position.apply("0,0-0,1", None)
    assert events[1] == {"type": "uncovered", "pieces": [["1,0", "3"], ["0,2", "2"]]}
    assert after.view()["board"] == ["..2?34567", "3"]


def test_add_copies_no_blot_clip_or_fish():
    after = drawn("Ab#3").apply("add", None)[0].view()
    assert (after["board"], after["fish"]) == (["1?#313"], ["0,0"])


def test_a_clip_blocks_the_line_of_sight_and_goes_with_its_row():
    position = drawn("312345678", "#19......", "7")
    with pytest.raises(IllegalMove, match="paper clip") as refusal:
        position.apply("0,0-2,0", None)
    assert refusal.value.cells == ["1,0"]
    after = position.apply("1,1-1,2", None)[0]
    assert (after.view()["board"], "0,0-1,0" in after.moves()) == (["312345678", "7"], True)


def test_a_page_of_nothing_but_blots_is_lost():
    assert drawn("#a#i").status == "lost"


def test_the_solver_goes_for_the_fish():
    solver = NumberSolver(drawn("55A28931"), [])
    list(solver.steps())
    assert (solver.line, solver.outlook) == (["0,3-0,4", "0,2-0,5"], "win")


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level["level"])
def test_every_deal_has_its_mechanics_and_hints_earn_three_stars_and_ink_the_doodle(level):
    for seed in range(8):
        game = new(level=level["level"], seed=seed)
        view = game.view()
        found = {"fish": view["fish"], "blot": "?" in "".join(view["board"]), "clip": "#" in "".join(view["board"])}
        assert level["mechanics"] == [name for name in found if found[name]]
        assert len("".join(view["board"])) >= (27 if level["level"] > 1 else 18)
        while game.status == "playing":
            inked = game.view()["inked"]
            removed = any(event["type"] == "rows_removed" for event in game.play(game.hint()))
            assert (game.view()["inked"] > inked) == (removed or game.status == "won")
        assert (game.stars, game.view()["inked"]) == (3, 100)


def test_the_view_says_what_the_stars_still_allow():
    game, reaches = new(level=14, seed=1, rules=2), []
    while "add" in game.moves():
        reaches.append(tuple(game.view()["reach"].values()))
        game.play("add")
    assert reaches == [(3, 1), (3, 0), (2, 0), (1, 1)]


def test_after_the_named_pages_the_last_notebook_comes_round_again():
    doodles = [new(level=level).view()["doodle"] for level in (291, 300, 301, 1_000_000)]
    assert doodles[2:] == doodles[:2]
    assert [new(level=level, rules=2).view()["doodle"] for level in (40, 41, 50, 51)] == [40, 31, 40, 31]
