"""One attempt at a daily: nothing that arrives after a stored finish does better for its player."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import puzzlebox
from puzzlebox.server.store import games
from tests.server.people import MONDAY, TODAY, again, guessed, played, score, won
from tests.server.test_clubs import table


@pytest.fixture
def rivals(join):
    """Ada has won today's word, and Bob has lost it."""
    ada, bob = join("Ada"), join("Bob")
    club = ada.found(bob)
    ada.send(guessed(3) | {"ended_at": 2000})
    bob.send(guessed(7) | {"ended_at": 3000})
    return ada, bob, club


def stopped_early():
    record = played("cube-crash", lambda game: game.position.finishing_move() or game.hint(), daily=MONDAY)
    return record | {"interim_of": "one", "played_on": MONDAY}


def test_a_loser_stays_a_loser_whatever_they_send(rivals):
    ada, bob, club = rivals
    watched = bob.get(f"{club}/days/{TODAY}/wordling/{ada.id}")
    assert {"id", "interim_of", "ended_at"} & set(watched) == set()
    tricks = [watched, ada.games()[0]["record"], guessed(1), guessed(1) | {"ended_at": 1}]
    tricks += [guessed(tries) | {"interim_of": "x", "ended_at": n} for n, tries in enumerate((7, 7, 1), 1)]
    tricks += [guessed(1) | {"id": "x"}]
    assert [bob.send(record)["ranked"] for record in tricks] == [False] * 8
    assert table(ada, club) == [("Ada", 1, 5), ("Bob", 2, 1)]
    assert ada.get(f"leaderboards/wordling/daily-{TODAY}")["spread"] == [0, 0, 1, 0, 0, 0, 1]


def test_linking_to_a_player_who_won_later_does_no_better(rivals, join):
    (ada, bob, club), other = rivals, join()
    other.send(guessed(1) | {"ended_at": 1})
    other.link(bob.code()).raise_for_status()
    assert table(ada, club) == [("Ada", 1, 5), ("Bob", 2, 1)]


@pytest.mark.parametrize("loser_joins", [True, False])
def test_a_link_erases_no_loss_whose_id_the_other_player_has_used(rivals, join, loser_joins):
    (ada, bob, club), other = rivals, join()
    other.send(guessed(1) | {"id": bob.games()[0]["id"]})
    (bob.link(other.code()) if loser_joins else other.link(bob.code())).raise_for_status()
    assert table(ada, club) == [("Ada", 1, 5), ("Bob", 2, 1)]
    assert len({game["record"]["id"] for game in bob.games()}) == 2


def test_a_game_with_no_interim_results_ends_at_its_first_finish(join):
    bob = join("Bob")
    club = bob.found()
    bob.send(guessed(7) | {"interim_of": "x"})
    assert bob.send(guessed(1) | {"id": "x"})["code"] == "unranked.repeat"
    assert (table(bob, club), bob.get(f"{club}/days/{TODAY}")["may_watch"]) == ([("Bob", 1, 1)], ["wordling"])


def test_an_earlier_loss_from_a_device_that_was_offline_takes_a_win_s_place_for_good(rivals):
    ada, _, club = rivals
    ada.send(guessed(7) | {"ended_at": 1000})
    assert [game["code"] for game in ada.games()] == ["unranked.repeat", "unranked.lost"]
    ada.send(guessed(3) | {"ended_at": 500})
    assert table(ada, club) == [("Ada", 1, 1), ("Bob", 1, 1)]


def test_cube_crash_goes_on_from_an_interim_result_and_ends_at_its_finish(join, between_weeks):
    ada, interim, whole = join("Ada"), stopped_early(), won(daily=MONDAY) | {"id": "one"}
    assert score(interim) < score(whole)
    assert [ada.send(record)["ranked"] for record in (interim, whole, again(interim))] == [True, True, False]
    assert ada.board(f"cube-crash/daily-{MONDAY}") == [("Ada", score(whole))]


def test_only_a_true_continuation_goes_on(join, between_weeks):
    interim, whole = stopped_early(), won(daily=MONDAY) | {"id": "one"}
    other_start = next(
        record
        for first in puzzlebox.new("cube-crash", daily=MONDAY).moves()
        if first != whole["moves"][0]
        and (
            record := played("cube-crash", lambda game, first=first: game.hint() if game.made else first, daily=MONDAY)
        )
        and puzzlebox.replay(record).status == "won"
    ) | {"id": "one", "played_on": MONDAY}
    cases = {
        "another attempt": ([interim, again(whole)], False),
        "other moves": ([interim, other_start], False),
        "other moves, after undoing them all": ([interim, other_start | {"undos": len(interim["moves"]) - 1}], True),
        "a hint forgotten": ([interim | {"hints": 1}, whole], False),
        "after a finish that let them watch others": ([interim, again(whole) | {"practice": True}, whole], False),
        "from a game that could not go on": ([again(whole) | {"interim_of": "one"}, whole], False),
    }
    for number, (name, (records, ranked)) in enumerate(cases.items()):
        person = join()
        own = [{**r, **{key: f"{r[key]}{number}" for key in ("id", "interim_of") if key in r}} for r in records]
        assert [person.send(record)["ranked"] for record in own][-1] == ranked, name


def test_an_attempt_has_only_so_many_interim_results_and_can_still_be_finished(join, between_weeks, monkeypatch):
    monkeypatch.setattr(games, "MOST_INTERIMS", 2)
    ada, interim = join(), stopped_early()
    answers = [ada.ask("POST", "games", again(interim)).json()["code"] for _ in range(3)]
    assert answers == [None, None, "record.interims"]
    assert ada.send(won(daily=MONDAY) | {"id": "one"})["ranked"]


def test_one_record_earns_one_rank_however_many_players_send_it_at_once(join):
    people, record = [join() for _ in range(5)], won()
    with ThreadPoolExecutor(5) as pool:
        codes = pool.map(lambda person: person.send(record)["code"], people)
    assert sorted(codes, key=bool) == [None] + ["unranked.copy"] * 4


def test_two_programs_that_number_their_games_alike_both_rank(join):
    assert [join().send(won(level=level) | {"id": "1"})["ranked"] for level in (1, 2)] == [True, True]
