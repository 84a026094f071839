import copy
import datetime
import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlebox
from puzzlebox.engine.proof import any_move
from puzzlebox.games.cube_crash.proof import biggest, two_ahead
from scripts.balance.players import win_rate
from tests.solving import advice
from tests.test_cube_crash import any_cube, coordinates, follow_hints, naive_crash, naive_group, new

LEVELS = puzzlebox.levels("cube-crash")


def own(*rows, **options):
    return new(board=list(rows), rules=2, **options)


def kinds_in(game):
    pieces = set("".join(game.view()["board"]))
    return [name for name, own in (("ice", "ABCDE"), ("battery", "z"), ("rocket", "hv")) if pieces & set(own)]


def test_a_frozen_cube_joins_no_group_until_a_crash_beside_it():
    game = own("bBb", "aaa", "cdc")
    assert game.moves() == ["1,0", "finish"]
    assert game.play("1,0")[1] == {"type": "thawed", "cubes": ["0,1"]}
    assert (game.view()["board"], game.moves()) == (["...", "bbb", "cdc"], ["1,0", "finish"])


def test_ice_further_off_falls_and_stays_frozen():
    game = own("B..", "c..", "aaa")
    game.play("2,0")
    assert game.view()["board"] == ["...", "B..", "c.."]


@pytest.mark.parametrize(("cell", "why"), [("0,0", "frozen"), ("0,1", "battery"), ("0,2", "rocket")])
def test_a_tap_on_another_piece_is_refused_with_its_rule(cell, why):
    with pytest.raises(puzzlebox.IllegalMove, match=why) as refusal:
        own("Azh", "bbb").play(cell)
    assert refusal.value.cells == [cell]


def test_the_target_is_not_enough_while_a_battery_is_up():
    game = own("z..", "aaa", "bbb", target=90)
    game.play("1,0")
    assert (game.view()["secured"], game.view()["batteries"], game.moves()) == (False, 1, ["2,0"])
    with pytest.raises(puzzlebox.IllegalMove, match="every battery"):
        game.play("finish")
    assert {"type": "charged", "cells": ["1,0"]} in game.play("2,0")
    assert (game.status, game.score) == ("won", 180)


def test_a_stranded_battery_loses_whatever_the_score():
    game = own("z..", "aaa", "bcd", target=10)
    assert advice(game)["outlook"] == "none"
    game.play("1,0")
    assert (game.status, game.stars) == ("lost", 0)
    review = game.review()
    assert "could not be brought down" in review["notes"][0]["text"]
    assert review["summary"] == "Points count only once every battery is down."


def test_a_rocket_clears_its_line_for_no_points_and_joins_groups():
    game = own("bb.bb", "aaahC", "bbdbb", "cdcdc")
    events = game.play("1,0")
    assert events[1] == {"type": "fired", "rocket": "1,3", "across": True, "cells": ["1,3", "1,4"]}
    assert (game.score, game.view()["board"]) == (90, [".....", "bb.bb", "bbdbb", "cdcdc"])


def test_rockets_fire_each_other_and_pass_over_batteries():
    game = own(".....b", "aaahzv", "bcdcdc")
    assert [event["rocket"] for event in game.play("1,0") if event["type"] == "fired"] == ["1,3", "1,5"]
    assert game.view()["board"] == ["......", "....z.", "bcdcd."]


def test_the_solver_gives_up_points_for_a_battery():
    game = own("z...", "bbab", "bbab", "abab", target=1)
    best = max(end.score for end in every_end(game) if end.status == "won")
    assert best < max(end.score for end in every_end(game))
    for move in game.solve(5):
        game.play(move)
    assert (game.status, game.score) == ("won", best)


def every_end(game):
    if game.status != "playing":
        yield game
    for move in game.moves():
        twin = copy.deepcopy(game)
        twin.play(move)
        yield from every_end(twin)


def naive_tap(board, group):
    """The cells that thaw, that rockets clear and that hold a battery which lands, and the board afterwards."""
    pieces = {(r, c): piece for r, row in enumerate(board) for c, piece in enumerate(row) if piece != "."}
    beside = {(r + dr, c + dc) for r, c in group for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))} & set(pieces)
    cleared = {cell for cell in beside if pieces[cell] in "hv"}
    for _ in range(sum(piece in "hv" for piece in pieces.values())):
        lines = [(axis, cell[axis]) for cell in cleared for axis in (0, 1) if pieces[cell] == "hv"[axis]]
        cleared |= {c for c in set(pieces) - set(group) if pieces[c] != "z" and any(c[a] == n for a, n in lines)}
    thawed = {cell for cell in beside - cleared if pieces[cell].isupper()}
    solid = [cell for cell in set(pieces) - cleared - set(group) if pieces[cell] != "z"]
    landed = {(r, c) for r, c in pieces if pieces[r, c] == "z" and not any(y > r and x == c for y, x in solid)}
    rows = ["".join(p.lower() if (r, c) in thawed else p for c, p in enumerate(row)) for r, row in enumerate(board)]
    return [thawed, cleared, landed], naive_crash(rows, set(group) | cleared | landed)


boards = st.integers(3, 7).flatmap(
    lambda width: st.lists(st.text("ab", min_size=width, max_size=width), min_size=3, max_size=7)
)


@given(boards, st.randoms(use_true_random=False))
def test_the_rules_and_the_preview_agree_with_a_cell_by_cell_version(drawn, rng):
    game = own(*("".join(rng.choice(piece * 12 + "ABzhv.") for piece in row) for row in drawn), target=10**6)
    while game.status == "playing":
        board, shown = game.view()["board"], rng.choice(game.view()["groups"])
        group = naive_group(board, *coordinates(shown["cells"][0]))
        effects, after = naive_tap(board, group)
        previewed = [set(map(coordinates, shown.get(key, []))) for key in ("cells", "thaws", "clears", "charges")]
        assert previewed == [group, *effects]
        game.play(shown["cells"][0])
        assert game.view()["board"] == after


def test_a_level_is_under_the_rules_that_last_changed_it():
    puzzles = [{"level": 12}, {"level": 12, "seed": "x"}, {"level": 1}, {"daily": "2026-12-27"}]
    assert [new(**options).record()["options"]["rules"] for options in puzzles] == [3, 3, 1, 1]
    assert [new(**o).record()["options"]["rules"] for o in ({"level": 13}, {"daily": "2026-12-28"})] == [2, 2]
    with pytest.raises(puzzlebox.InvalidGame, match='none of "abcde'):
        new(board=["aaz"], rules=1)
    assert new(board=["aAhv"]).view()["board"] == ["aAhv"]


@pytest.mark.parametrize("level", LEVELS[12:48], ids=lambda level: level["level"])
def test_a_level_has_its_chapters_mechanic_and_is_fair(level):
    game = new(level=level["level"])
    assert level["mechanics"] == kinds_in(game)
    assert level["mechanics"][-1] == ["ice", "battery", "rocket"][level["chapter"] - 2]
    assert win_rate([game.position] * 5, two_ahead) >= 0.6
    if level["level"] % 12 in (1, 2, 3):
        assert win_rate([game.position] * 30, biggest) >= 0.9
    if level["level"] % 12 == 0:
        assert max(win_rate([game.position] * 200, player) for player in (any_move, any_cube)) <= 0.1


@pytest.mark.parametrize(("level", "event"), [(13, "thawed"), (25, "charged"), (37, "fired")])
def test_a_lesson_leads_to_what_it_teaches(level, event):
    game, events = new(level=level), []
    while game.view()["guide"]:
        events += game.play(game.view()["guide"])
    assert event in [event["type"] for event in events]


def test_the_dailies_take_the_mechanics_in_turn_and_can_all_earn_three_stars():
    days = [str(datetime.date(2026, 12, 28) + datetime.timedelta(day)) for day in range(56)]
    games = [new(daily=day) for day in days]
    newest = [(kinds_in(game) or ["none"])[-1] for game in games]
    assert all(len(set(newest[day : day + 4])) == 4 for day in range(52))
    mondays, saturdays = ([game.position for game in games[day::7]] * 10 for day in (0, 5))
    assert win_rate(mondays, any_move) > 0.8 > 0.3 > win_rate(saturdays, any_move)
    assert [follow_hints(game).stars for game in games] == [3] * 56


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
@pytest.mark.parametrize("name", puzzlebox.GAMES)
def test_a_game_can_be_copied_and_pickled(name, twin_of):
    game = puzzlebox.new(name, daily="2027-01-02")
    game.play(game.hint())
    before, twin = game.view(), twin_of(game)
    move = twin.hint()
    events = twin.play(move)
    assert game.view() == before
    assert game.play(move) == events


def test_the_classic_solver_saves_a_colour_and_gains_from_more_steps():
    rng = random.Random(5)
    solver = new(board=["".join(rng.choices("abcde", k=15)) for _ in range(15)], classic=True).solver()
    scores = [solver.score for _, _ in zip(range(6000), solver.steps(), strict=False)]
    assert scores[-1] > max(1800, scores[600])
