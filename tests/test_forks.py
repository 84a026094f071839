"""A fork shows what its game does, and knows nothing more."""

import copy
import pickle
import random

import pytest

import puzzlebox
from puzzlebox.games.wordling.clues import mark

HIDING = {
    "cube-crash": {"level": 1},
    "bug-match": {"level": 2},
    "halloween-connect": {"level": 21, "seed": "a", "relaxed": True},
    "number-pairs": {"level": 11, "seed": "a"},
    "wordling": {"seed": "a"},
}


def played_on(game):
    """All that comes to light in a game of first moves, with a shuffle where there is one."""
    seen = []
    while game.status == "playing" and len(seen) < 40:
        moves = game.moves()
        seen.append((game.play("shuffle" if len(seen) == 8 and "shuffle" in moves else moves[0]), game.view()["board"]))
    return seen


@pytest.mark.parametrize("name", HIDING)
def test_a_fork_has_the_same_view_and_moves_and_leaves_its_game_alone(name):
    game, rng = puzzlebox.new(name, **HIDING[name]), random.Random(1)
    for _ in range(8):
        before, fork = (game.view(), game.record()), game.fork(1)
        for own in (fork, fork.fork(2), pickle.loads(pickle.dumps(fork))):
            assert (own.view(), own.moves(), own.status, own.made) == (
                game.view(),
                game.moves(),
                game.status,
                game.made,
            )
        assert played_on(fork) == played_on(game.fork(1))
        assert (game.view(), game.record()) == before
        if game.status == "playing":
            game.play(rng.choice(game.moves()))


@pytest.mark.parametrize("name", list(HIDING)[1:])
def test_what_is_hidden_is_drawn_afresh_and_owes_nothing_to_the_real_game(name):
    game = puzzlebox.new(name, **HIDING[name])
    # A fork is another game with the same view, so its own forks must be the same as the first's.
    others = [game.fork(seed) for seed in range(6)]
    assert len({str(played_on(copy.deepcopy(other))) for other in others}) > 3
    assert all(played_on(other.fork("x")) == played_on(game.fork("x")) for other in others)


def test_a_forked_answer_fits_the_clues_and_is_not_in_the_options():
    game = puzzlebox.new("wordling", answer="crane", board=["slate"])
    forks = [game.fork(seed) for seed in range(30)]
    answers = {fork.position.answer for fork in forks}
    assert (len(answers) > 5, {mark("slate", answer) for answer in answers}) == (True, {mark("slate", "crane")})
    assert "answer" not in forks[0].options


def test_a_fork_cannot_be_undone_into_the_real_game_and_has_no_record_or_stored_line():
    game = puzzlebox.new("bug-match", level=3)
    game.play(game.hint())
    fork = game.fork(0)
    fork.play(fork.hint())
    fork.undo()
    assert (fork.view(), fork.position.plan, fork.can_undo) == (game.view(), [], False)
    with pytest.raises(puzzlebox.IllegalMove):
        fork.undo()
    with pytest.raises(ValueError, match="no record"):
        fork.record()
    with pytest.raises(ValueError, match="no design"):
        fork.design()


def test_a_fork_of_a_made_list_never_shows_its_words():
    fork = puzzlebox.new("wordling", **puzzlebox.word_list("boat\nqzxvy")["options"], turn=2).fork(0)
    assert (fork.view()["made"]["turn"], "qzxvy" in fork.moves()) == (2, False)
    fork.play("give-up")
    assert "qzxvy" not in str(fork.view())
