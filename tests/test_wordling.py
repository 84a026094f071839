import datetime
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlebox
from puzzlebox import IllegalMove, InvalidGame
from puzzlebox.engine.dates import day_number
from puzzlebox.engine.puzzle import Puzzle
from puzzlebox.games.wordling import RULES
from puzzlebox.games.wordling.clues import ignored_clue, keys, mark
from puzzlebox.games.wordling.deal import answer_for
from puzzlebox.games.wordling.lexicon import lexicon
from tests.bridge_client import TODAY, BridgeClient
from tests.solving import advice

every_length = pytest.mark.parametrize("length", [4, 5, 6])
words = st.text("abc", min_size=5, max_size=5)


def after(*guesses, **options):
    game = puzzlebox.new("wordling", **options)
    for guess in guesses:
        game.play(guess)
    return game


@pytest.mark.parametrize(
    ("answer", "guess", "marks"),
    [
        ("those", "geese", "aaacc"),
        ("abbey", "babes", "ppcca"),
        ("crane", "eerie", "aapac"),
        ("abide", "speed", "aapap"),
    ],
)
def test_exact_places_are_marked_first_then_copies_from_the_left(answer, guess, marks):
    assert after(guess, answer=answer).view()["marks"] == [marks]


@given(words, words)
def test_a_letter_is_never_marked_more_often_than_the_answer_has_it(guess, answer):
    marks = mark(guess, answer)
    assert [given == "c" for given in marks] == [a == b for a, b in zip(guess, answer, strict=True)]
    for letter in "abc":
        own = "".join(given for other, given in zip(guess, marks, strict=True) if other == letter)
        assert len(own) - own.count("a") == min(guess.count(letter), answer.count(letter))
        assert "ap" not in own.replace("c", "")


@given(st.lists(words, min_size=2, max_size=5), words)
def test_a_key_never_goes_down(guesses, answer):
    clues = tuple((guess, mark(guess, answer)) for guess in guesses)
    before, now = keys(clues[:-1]), keys(clues)
    assert all("apc".index(now[letter]) >= "apc".index(grade) for letter, grade in before.items())


@given(words, words, st.lists(words, min_size=20, max_size=20))
def test_strict_mode_allows_exactly_the_words_that_could_be_the_answer(guess, answer, tries):
    clues = ((guess, mark(guess, answer)),)
    for word in [answer, *tries]:
        assert (ignored_clue(word, clues, "strict") is None) == (mark(guess, word) == clues[0][1])
    assert ignored_clue(answer, clues, "hard") is None


def test_a_win_scores_seven_less_the_guesses():
    game = after("crane", "CROWN", answer="crown")
    assert (game.status, game.score, game.view()["board"]) == ("won", 5, ["crane", "crown"])


def test_the_answer_is_hidden_until_the_sixth_miss():
    game = after(*["crane"] * 5, seed="x")
    answer = answer_for(game.options)
    assert answer not in str([game.view(), game.record()])
    game.play("crane")
    assert (game.status, game.score, game.view()["answer"]) == ("lost", 0, answer)


@pytest.mark.parametrize(
    ("mode", "guess", "cause"),
    [
        ("normal", "cat", "too short"),
        ("normal", "cranes", "too long"),
        ("normal", "cccce", "CCCCE is not a word"),
        ("normal", "caf3s", "only the letters A to Z"),
        ("hard", "candy", "hard mode: the guess must contain two Cs"),
        ("hard", "occur", "the 1st letter must be C"),
        ("strict", "comic", "the word has no M"),
        ("strict", "cacao", "the 3rd letter cannot be C"),
    ],
)
def test_a_refused_guess_says_why_and_costs_no_try(mode, guess, cause):
    game = after("cecum", answer="cynic", mode=mode)
    with pytest.raises(IllegalMove, match=cause):
        game.play(guess)
    assert game.view()["board"] == ["cecum"]
    assert guess not in game.moves()


def test_hard_mode_may_reuse_an_absent_letter():
    assert after("cecum", "comic", answer="cynic", mode="hard").view()["marks"][1] == "caacc"


def test_there_is_no_undo():
    with pytest.raises(IllegalMove, match="no undo"):
        after("crane", answer="crown").undo()


def test_a_board_is_guesses_already_made():
    game = after("crown", answer="crown", board="RAISE/north")
    assert (game.view()["marks"], game.score) == (["paaaa", "pppaa", "ccccc"], 4)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"length": 7}, "from 4 to 6"),
        ({"mode": "easy"}, "normal, hard or strict"),
        ({"vocabulary": "rare"}, "common, wider or all"),
        ({"answer": "zzzzz"}, "not a word"),
        ({"answer": "cat"}, "4 to 6 letters"),
        ({"answer": "crane", "length": 4}, "length is 4"),
        ({"answer": "crane", "board": ["crane", "north"]}, "after the word has been found"),
        ({"daily": TODAY, "vocabulary": "all"}, "cannot go with daily"),
        ({"daily": TODAY, "answer": "crane"}, "cannot go with daily"),
    ],
)
def test_a_bad_option_names_its_cause(options, cause):
    with pytest.raises(InvalidGame, match=cause):
        puzzlebox.new("wordling", **options)


def test_a_record_without_its_seed_is_refused():
    with pytest.raises(InvalidGame, match="no seed"):
        puzzlebox.replay({"format": 1, "game": "wordling", "options": {}, "moves": []})


@every_length
def test_no_daily_comes_back_within_a_year(length):
    days = [datetime.date(2026, 12, 1) + datetime.timedelta(days) for days in range(400)]
    answers = {answer_for(Puzzle(RULES, {"daily": str(day), "length": length}).options) for day in days}
    assert len(answers) == len(days)


@given(st.dates())
def test_day_numbers_follow_the_calendar(date):
    assert day_number(date.isoformat()) == date.toordinal()


@every_length
def test_every_answer_is_a_polite_guess_and_none_is_blocked(length):
    lists = lexicon(length, 1)
    blocklist = (Path(__file__).parents[1] / "scripts/wordling_blocklist.txt").read_text()
    common, wider, pool = (set(lists.answers(vocabulary)) for vocabulary in ("common", "wider", "all"))
    assert common < wider < pool <= set(lists.guesses(polite=True))
    assert not pool & set(re.sub("#.*", "", blocklist).split())
    assert all(lists.accepts(word) for word in lists.guesses()[::50])
    assert len(lists.guesses()) >= {4: 5636, 5: 12897, 6: 22881}[length]


@every_length
@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_hints_are_legal_polite_and_win(length, mode):
    pool = set(lexicon(length, 1).answers("all"))
    for seed in range(5):
        game = after(seed=seed, length=length, mode=mode)
        while game.status == "playing":
            game.play(game.hint())
        assert game.status == "won"
        assert set(game.view()["board"]) <= pool


def test_a_hint_knows_only_the_clues_and_counts_what_they_leave():
    one, other = (advice(after("crane", answer=answer)) for answer in ("moist", "built"))
    assert one == other
    assert one["left"] == sum(not set(word) & set("crane") for word in lexicon(5, 1).answers("all"))


def test_a_rude_answer_is_accepted_but_never_suggested():
    game = after(answer="bitch")
    while game.status == "playing" and (hint := game.hint()):
        game.play(hint)
    assert "bitch" not in game.view()["board"]
    assert after("bitch", answer="bitch").status == "won"


def finish(bridge, misses, **query):
    """Play a game that is won after so many misses, or lost after six."""
    snapshot = bridge.open(**query)
    answer = answer_for(snapshot["record"]["options"])
    plurals = [word for word in lexicon(len(answer), 1).guesses()[-90:] if word[0] + word[-1] == "zs"]
    for guess in [*plurals[:misses], answer][:6]:
        snapshot = bridge.play(guess)
    return snapshot["record"]


def test_daily_streaks_follow_the_calendar_and_the_archive_mends_none():
    bridge, records = BridgeClient("wordling"), []
    for bridge.today, misses in [("2026-12-30", 1), ("2026-12-31", 3), ("2027-01-01", 3), ("2027-01-03", 0)]:
        records.append(finish(bridge, misses, daily=bridge.today))
    records.append(finish(bridge, 0, daily="2027-01-02"))
    report = bridge.report(records[::-1])["lengths"]
    assert report["5"]["daily"] == {
        "played": 4,
        "win_rate": 100,
        "streak": 1,
        "best_streak": 3,
        "spread": [1, 1, 0, 2, 0, 0, 0],
    }
    assert ("2027-01-02" in report["5"]["days"], "2027-01-02" in report["5"]["archive"]) == (False, True)
    assert report["4"]["daily"]["played"] == 0
    for bridge.today, streak in [("2027-01-04", 1), ("2027-01-05", 0)]:
        assert bridge.report(records)["lengths"]["5"]["daily"]["streak"] == streak


def test_a_loss_ends_an_unlimited_streak():
    bridge = BridgeClient("wordling")
    figures = bridge.report([finish(bridge, misses, length=4) for misses in (1, 1, 6)])["lengths"]["4"]["unlimited"]
    assert (figures["played"], figures["win_rate"], figures["streak"], figures["best_streak"]) == (3, 67, 0, 2)


@pytest.mark.parametrize(
    ("misses", "suggested"),
    [
        ([2] * 5, {"vocabulary": "all", "harder": True}),
        ([5] * 5, None),
        ([6, 1, 6], {"vocabulary": "common", "harder": False}),
    ],
)
def test_recent_results_suggest_the_next_vocabulary(misses, suggested):
    bridge = BridgeClient("wordling")
    records = [finish(bridge, count, vocabulary="wider") for count in misses]
    assert bridge.report(records)["lengths"]["5"]["suggested"] == suggested


def test_unlimited_play_repeats_no_recent_answer():
    bridge, tally, answers = BridgeClient("wordling"), None, set()
    for _ in range(150):
        record = finish(bridge, 0, length=4)
        answers.add(record["moves"][0])
        tally = bridge.send("progress", tally=tally, records=[record], today=TODAY)["tally"]
    assert len(answers) == 150


def test_a_dailys_mode_can_change_until_the_first_guess():
    bridge = BridgeClient("wordling")
    assert len({bridge.slot(**{"daily": TODAY, "mode": mode}) for mode in ("normal", "hard")}) == 1
    untouched = bridge.open(daily=TODAY)["record"]
    hard = bridge.open(daily=TODAY, mode="hard", saved=untouched)
    assert (hard["view"]["mode"], hard["record"]["practice"]) == ("hard", False)
    begun = bridge.play("zones")["record"]
    assert bridge.open(daily=TODAY, mode="normal", saved=begun)["view"]["mode"] == "hard"
