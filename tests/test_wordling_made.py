import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlebox
from puzzlebox import InvalidGame
from puzzlebox.games.wordling.lexicon import LENGTHS, lexicon
from puzzlebox.games.wordling.position import WordPosition
from puzzlebox.games.wordling.secret import hide, reveal
from puzzlebox.games.wordling.solver import WordSolver


def new(**options):
    return puzzlebox.new("wordling", **options)


@given(st.lists(st.text("abcxyz", min_size=3, max_size=12), min_size=1, max_size=5))
def test_a_secret_gives_its_words_back_and_one_that_is_cut_short_is_refused(words):
    assert reveal(hide(words)) == words
    with pytest.raises(InvalidGame, match="cut short"):
        new(secret=hide(words)[:-1])


def test_a_shared_link_keeps_its_words():
    assert reveal("kynogsrutzgwds") == ["zoey", "horse"]


def test_the_words_of_a_puzzle_are_guesses_in_it_alone():
    game = new(secret=hide(["qorth", "zoey", "xanix"]), turn=3, clue="Friends")
    assert game.view()["made"] == {"turn": 3, "turns": 3, "clue": "Friends"}
    assert {"qorth", "xanix"} <= set(game.moves())
    for guess in ("qorth", "xanix"):
        game.play(guess)
    assert puzzlebox.replay(game.record()).status == "won"
    assert len(game.review()["notes"]) == 2
    with pytest.raises(puzzlebox.IllegalMove, match="not a word"):
        new(answer="crown").play("qorth")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"clue": "x"}, "only with secret"),
        ({"secret": hide(["zoey"]), "turn": 2}, "turn must be 1"),
        ({"secret": hide(["zoey"]), "answer": "tale"}, "answer cannot go"),
        ({"secret": hide(["zoey"]), "clue": "x" * 101}, "clue must be text of 1 to 100"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(InvalidGame, match=cause):
        new(**options)


@pytest.mark.parametrize("word", ["covid", "wifi", "sudoku", "muslim", "asian", "monday", "hangry"])
def test_everyday_words_are_guesses(word):
    assert lexicon(len(word), 1).accepts(word)


@pytest.mark.parametrize("mode", ["hard", "strict"])
def test_hints_find_every_common_word_of_the_largest_families(mode):
    words = lexicon(4, 1)
    for answer in [word for word in words.answers("common") if word[1:] in ("est", "ill", "ear", "ake", "all")]:
        solver = WordSolver(WordPosition(words, "common", mode, answer))
        list(solver.steps())
        assert solver.line[-1] == answer


def test_hints_get_past_the_est_words_in_hard_mode():
    game = new(daily="2026-12-19", length=4, mode="hard")
    while game.status == "playing":
        game.play(game.hint())
    assert (game.status, game.view()["answer"]) == ("won", "zest")


def test_every_answer_has_a_meaning_and_it_is_the_one_that_people_know():
    files = (Path(__file__).parent.parent / "web/src/games/wordling/screens/meanings").glob("*.json")
    known = {word: meaning for file in files for word, meaning in json.loads(file.read_text()).items() if meaning}
    for word, part in {
        "whale": "mammal",
        "tiger": "feline",
        "clown": "laugh",
        "canal": "water",
        "nebula": "gas",
    }.items():
        assert part in known[word]
    assert set(known) == {word for length in LENGTHS for word in lexicon(length, 1).answers("all")}
