"""The coaches."""

import random
import re

import pytest

import puzzlebox
from puzzlebox.engine.rng import Random
from puzzlebox.games import coach_for
from puzzlebox.games.bug_match.coach import Blind
from puzzlebox.games.wordling.clues import mark
from puzzlebox.games.wordling.lexicon import lexicon
from tests.bridge_client import BridgeClient


def played(name, *moves, times=None, **options):
    game = puzzlebox.new(name, **options)
    for move, at in zip(moves, times or [None] * len(moves), strict=True):
        game.play(move, at)
    return game


def careless(name, seed, most=40):
    game, rng = puzzlebox.new(name, daily="2027-01-01"), random.Random(seed)
    while game.status == "playing" and len(game.history()) <= most:
        game.play(rng.choice(game.moves()), 2100 * len(game.history()))
    return game


def better(review, index):
    return review["notes"][index]["better"]["move"]


@pytest.mark.parametrize("most", [0, 3, 40])
@pytest.mark.parametrize("name", puzzlebox.GAMES)
def test_every_move_gets_a_note_and_every_better_move_is_legal(name, most):
    game = careless(name, most, most)
    record = game.record()
    review = game.review()
    assert (review["percent"], game.record()) == (100, record)
    assert (len(review["values"]), None in review["values"]) == (len(record["moves"]) + 1, False)
    assert all(note["text"] for note in review["notes"])
    for index, note in enumerate(review["notes"]):
        if note["better"]:
            puzzlebox.replay(record | {"moves": record["moves"][:index], "at": None}).play(note["better"]["move"])
    assert all(review["notes"][index]["better"] for index in review["turning_points"])


def test_cube_crash_counts_the_points_left_on_the_table():
    review = played("cube-crash", "0,2", "1,0", "2,0", board=["aaa", "bbb", "aaa"]).review()
    assert (review["values"], review["turning_points"], better(review, 0)) == ([450, 270, 270, 270], [0], "1,0")
    assert review["summary"] == "180 points short of the best possible."


def test_cube_crash_charges_for_finishing_early():
    review = played("cube-crash", "1,1", "finish", board=["aaa", "bbb", "aaa"]).review()
    assert (review["values"], review["turning_points"]) == ([450, 450, 90], [1])


@pytest.mark.parametrize("seed", range(3))
def test_cube_crash_claims_only_what_it_has_found_and_its_losses_add_up(seed):
    game = careless("cube-crash", seed)
    review = game.review()
    assert review["values"] == sorted(review["values"], reverse=True)
    assert review["values"][-1] == game.score
    assert review["summary"].endswith(f"{review['values'][0] - game.score:,} points short of the best found.")


def test_bug_match_judges_a_swap_without_the_unseen_refills():
    def foreseen(position):
        cascades = [Blind(position, swap) for swap in position.swaps()]
        for cascade in cascades:
            cascade.settle()
        return [(cascade.lit, cascade.bugs) for cascade in cascades]

    for position in careless("bug-match", 1).history()[:12]:
        sure = foreseen(position)
        position.rng = Random("other refills")
        assert foreseen(position) == sure


def test_bug_match_shows_the_swap_that_lights_more():
    review = played("bug-match", "2,2-2,3", board=["aabaa", "cdaec", "eeded"]).review()
    assert better(review, 0) == "0,2-1,2"
    assert "Your swap lit 3 slots" in review["notes"][0]["text"]
    assert "A better one lights 5" in review["notes"][0]["text"]


@pytest.mark.parametrize("level", [1, 2, 16, 31, 46])
def test_bug_match_does_not_blame_the_move_that_it_taught(level):
    game = puzzlebox.new("bug-match", level=level)
    game.play(game.view()["guide"])
    review = game.review()
    assert (review["turning_points"], review["notes"][0]["better"]) == ([], None)


def test_bug_match_follows_the_acorns_where_no_slot_is_dark():
    game = puzzlebox.new("bug-match", level=46)
    game.play(game.view()["guide"])
    review = game.review()
    assert (review["measure"], review["values"][0]) == ("Rows that acorns fell", 0)
    assert review["values"][1] > 0


def test_halloween_connect_marks_the_longest_searches():
    moves = puzzlebox.new("halloween-connect", level=1, seed="x").solve()
    times = [1000, 9000, 10_000, 13_000, 14_000, 34_500, 35_000, 40_000]
    review = played("halloween-connect", *moves, times=times, level=1, seed="x").review()
    assert (review["values"], review["turning_points"]) == ([1, 8, 1, 3, 1, 21, 1, 5, 0], [1, 5, 7])
    assert review["summary"] == "The longest search took 20.5 s. No pair led to a dead end."


def test_halloween_connect_finds_the_pair_that_forced_a_shuffle():
    game = played("halloween-connect", "0,0-0,1", "shuffle", board=["aa..", "..ab", "..ba"])
    review = game.review()
    assert review["turning_points"] == [0]
    assert "forced a shuffle" in review["notes"][0]["text"]
    assert "shuffle" not in played("halloween-connect", better(review, 0), board=["aa..", "..ab", "..ba"]).solve()


def test_a_shuffle_of_choice_blames_no_pair():
    first = puzzlebox.new("halloween-connect", level=1, seed="x").hint()
    assert played("halloween-connect", first, "shuffle", level=1, seed="x").review()["turning_points"] == []


def test_number_pairs_finds_the_move_that_threw_the_win_away():
    board = ["121132..3"]
    game = played("number-pairs", "0,2-0,3", board=board, adds=0)
    assert game.review()["summary"] == "From the start, no win exists."

    game = puzzlebox.new("number-pairs", daily="2026-12-01")
    for move in [*game.solve(0)[:2], "add", "add", "add"]:
        game.play(move)
    while game.status == "playing":
        game.play(game.moves()[-1])
    review = game.review()
    assert game.status == "lost"
    turning = review["turning_points"][0]
    again = played("number-pairs", *game.record()["moves"][:turning], better(review, turning), daily="2026-12-01")
    for move in again.solve(0):
        again.play(move)
    assert again.status == "won"
    assert f"After move {turning + 1}, no win within par" in review["summary"]


def test_wordling_tells_skill_from_luck():
    lucky, skilful = played("wordling", "fuzzy", answer="fuzzy"), played("wordling", "raise", answer="fuzzy")
    assert "Skill 7, luck 99" in lucky.review()["notes"][0]["text"]
    assert better(played("wordling", "fuzzy", answer="crown").review(), 0) == "raise"
    note = skilful.review()["notes"][0]
    luck = int(re.search(r"Skill 100, luck (\d+)", note["text"])[1])
    assert (luck < 20, note["better"]) == (True, None)


def test_wordling_counts_the_answers_left():
    review = played("wordling", "about", "frown", "crown", answer="crown").review()
    left = [lexicon(5, 1).answers("all")]
    for guess in ("about", "frown"):
        left.append([word for word in left[-1] if mark(guess, word) == mark(guess, "crown")])
    assert review["values"] == [*map(len, left), 0]


def test_a_review_leaves_the_table_alone_and_gives_away_no_running_word():
    bridge = BridgeClient("wordling")
    bridge.open(answer="crown")
    record = bridge.play("about")["record"]
    findings = bridge.review(record)
    moment = bridge.send("revisit", made=1)
    assert "crown" not in str([findings, moment["view"], moment["events"]]).lower()
    assert bridge.play("crown")["record"]["moves"] == ["about", "crown"]


def test_the_coach_of_a_lost_game_names_the_move_that_lost_it():
    review = played("cube-crash", "0,0", "1,0", "2,0", board=["aaa", "bbb", "aaa"], target=400).review()
    assert review["summary"].startswith("Move 1 put the target out of reach.")
    assert (review["turning_points"], better(review, 0)) == ([0], "1,0")


def test_the_coach_calls_finish_by_its_name():
    review = played("cube-crash", "1,1", "finish", board=["aaa", "bbb", "aaa"]).review()
    assert review["notes"][1]["text"].startswith("Finish gave up 360 points")


@pytest.mark.parametrize("name", puzzlebox.GAMES)
def test_the_coach_does_not_say_you_of_another_players_game(name):
    findings = BridgeClient(name).review(careless(name, 3, 8).record(), own=False)
    assert not re.search(r"\byour?\b", str(findings), re.IGNORECASE)


def test_number_pairs_clears_a_move_as_soon_as_it_finds_a_win_after_it():
    coach = coach_for(careless("number-pairs", 1, 12))
    while not (coach.notes[0] and coach.notes[0][0]):
        assert coach.step()
    assert coach.so_far()["percent"] < 50


@pytest.mark.parametrize("level", range(1, 61))
def test_a_swap_that_wins_is_never_bettered(level):
    game = puzzlebox.new("bug-match", level=level)
    for move in list(game.position.plan):
        game.play(move)
    # Studying only the last move keeps this quick.
    coach = coach_for(game)
    coach.positions, coach.moves = coach.positions[-2:], coach.moves[-1:]
    while coach.step():
        pass
    assert (game.status, coach.notes[0][1], str(coach.notes[0][0][-1])) == ("won", None, "That won the game.")


def test_a_guess_that_wins_is_never_bettered():
    review = played("wordling", "fuzzy", answer="fuzzy").review()
    assert (review["notes"][0]["better"], review["turning_points"]) == (None, [])
    assert "Best found" not in review["notes"][0]["text"]


@pytest.mark.parametrize(
    "game",
    [lambda: played("cube-crash", *["7,3", "5,4", "2,0", "3,4", "7,0", "4,0", "7,0", "7,0", "7,0"], level=2, rules=2)]
    + [lambda name=name: careless(name, 1, 12) for name in ("cube-crash", "number-pairs", "bug-match")],
)
def test_a_coach_who_is_still_studying_blames_no_move_that_it_will_clear(game):
    coach, blamed = coach_for(game()), set()
    while coach.step():
        blamed |= {(n, str(note[0][0])) for n, note in enumerate(coach.notes) if note and note[0]}
    final = {(n, str(note[0][0])) for n, note in enumerate(coach.notes)}
    assert {said for said in blamed - final if "still on" not in said[1]} == set()
