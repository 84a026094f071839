"""What every solver promises. Effort is counted in steps here; `benchmarks.solvers` has the seconds."""

import copy
import itertools
import pickle
import random

import pytest

import puzzlebox
from benchmarks.awkward import AWKWARD
from puzzlebox.engine.attempt import MAX_MOVES
from puzzlebox.engine.solver import LINE
from tests.bridge_client import TODAY, BridgeClient
from tests.solving import advice

every_game = pytest.mark.parametrize("name", puzzlebox.GAMES)


def off_the_known_line(name):
    game = puzzlebox.new(name, daily=TODAY)
    for _ in range(2):
        game.play(random.Random(2).choice(game.moves()))
    return game


@every_game
def test_hints_and_searches_change_no_position(name):
    game = off_the_known_line(name)
    before = pickle.dumps(game.history())
    game.hint(), game.solve(0), game.review(0.05)
    assert pickle.dumps(game.history()) == before


@every_game
def test_a_hint_is_the_same_however_its_thinking_is_broken_up(name):
    game, bridge = off_the_known_line(name), BridgeClient(name)
    bridge.open(daily=TODAY, saved=game.record() | {"played_on": TODAY})
    bridge.send("think")
    bridge.send("judge")
    assert bridge.send("hint")["hint"] == advice(game)


@every_game
def test_a_move_made_while_the_solver_thinks_gets_a_hint_of_its_own(name):
    game, bridge = off_the_known_line(name), BridgeClient(name)
    bridge.open(daily=TODAY, saved=game.record() | {"played_on": TODAY})
    bridge.send("think")
    bridge.play(move := game.moves()[0])
    game.play(move)
    assert bridge.hint() == advice(game)


def test_a_followed_hint_is_not_searched_for_again():
    game = off_the_known_line("number-pairs")
    assert advice(game)["outlook"] == "win"
    game.play(game.hint())
    assert list(game.solver().think()) == []


@pytest.mark.parametrize(("name", "options"), AWKWARD.values(), ids=AWKWARD)
def test_an_awkward_board_gets_a_legal_line_in_a_bounded_number_of_steps(name, options):
    game = puzzlebox.new(name, **options)
    solver = game.solver()
    assert LINE in itertools.islice(solver.steps(), 2500)
    assert solver.line
    for move in solver.line:
        game.play(move)


def test_a_review_with_no_time_gives_what_it_has():
    name, options = AWKWARD["Cube Crash, classic, 20 x 20"]
    game = puzzlebox.new(name, **options)
    for move in game.solve(0):
        game.play(move)
    review = game.review(seconds=0)
    assert (review["percent"] < 100, len(review["notes"])) == (True, game.made)


def test_a_game_ends_when_it_has_no_room_for_another_move():
    game = puzzlebox.new("bug-match", board=["aaba.cdf"])
    while game.made < MAX_MOVES - 1:
        game.play(game.moves()[0])
    assert len(game.solve(0)) == 1
    assert game.play(game.hint())[-1] == {"type": "lost"}
    assert (game.status, game.view()["status"], game.moves(), game.hint(), game.solve()) == (
        "lost",
        "lost",
        [],
        None,
        [],
    )
    game.undo()
    assert game.status == "playing"


@every_game
def test_a_game_can_be_copied_and_pickled(name):
    game = off_the_known_line(name)
    game.hint()
    for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        twin.play(twin.hint())
        assert twin.made == game.made + 1
