"""Streaks, statistics and results to beat."""

import datetime
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlebox
from puzzlebox.engine.dates import day_after
from tests.bridge_client import BridgeClient
from tests.server.people import played, won


@given(st.dates(max_value=datetime.date(9999, 12, 30)))
def test_the_day_after(date):
    assert day_after(date.isoformat()) == (date + datetime.timedelta(1)).isoformat()


def streaks(bridge, records, today):
    bridge.today = today
    habit = bridge.report(records)["habit"]
    return habit["streak"], habit["best_streak"]


@pytest.mark.parametrize("game", puzzlebox.GAMES)
def test_three_days_running_a_missed_day_and_the_archive(game):
    bridge = BridgeClient(game)
    records = [won(game, daily=date) for date in ("2026-12-31", "2026-12-30", "2027-01-01")]
    assert [streaks(bridge, records, f"2027-01-0{day}") for day in (1, 2, 3)] == [(3, 3), (3, 3), (0, 3)]
    records += [won(game, daily="2027-01-03"), won(game, daily="2027-01-02") | {"practice": True}]
    assert streaks(bridge, records, "2027-01-03") == (1, 3)


def test_a_win_at_any_game_carries_the_whole_streak_on():
    days = [{"2027-01-01": True, "2027-01-03": False}, {"2027-01-02": True, "2027-01-01": True}, {}]
    habit = BridgeClient("wordling").send("habit", days=days, months=[], today="2027-01-03")
    assert (habit["streak"], habit["best_streak"], habit["until"]) == (2, 2, "2027-01-03")


def habit_of(days, today=None):
    """`days` has "w" for a win and "." for a day missed, from 1 January. Today is the day after them."""
    dates = [str(datetime.date(2027, 1, 1) + datetime.timedelta(n)) for n in range(len(days) + 1)]
    wins = {date: True for date, mark in zip(dates, days, strict=False) if mark == "w"}
    return BridgeClient("wordling").send("habit", days=[wins], months=[], today=today or dates[-1])


@pytest.mark.parametrize(
    ("days", "streak", "held", "rested"),
    [
        ("w" * 6 + ".", 0, 0, []),
        ("w" * 7, 7, 1, []),
        ("w" * 7 + ".w", 8, 0, ["01-08"]),
        ("w" * 7 + "..w", 1, 0, []),
        ("w" * 7 + ".w.w", 1, 0, ["01-08"]),
        ("w" * 28, 28, 2, []),
        ("w" * 28 + "..w", 29, 0, ["01-29", "01-30"]),
        ("w" * 28 + "...w", 1, 0, []),
        ("w" * 10 + "." + "w" * 4, 14, 0, ["01-11"]),
        ("w" * 10 + "." + "w" * 7, 17, 1, ["01-11"]),
    ],
)
def test_seven_days_in_a_row_earn_a_rest_day_and_a_missed_day_spends_one(days, streak, held, rested):
    habit = habit_of(days)
    assert (habit["streak"], len(habit["rest_days"]), [date[5:] for date in habit["rested"]]) == (streak, held, rested)


def test_a_rest_day_holds_the_streak_before_the_player_is_back():
    assert [habit_of("w" * 7, f"2027-01-{day:02}")["streak"] for day in (8, 9, 10)] == [7, 7, 0]
    assert habit_of("w" * 7, "2027-01-09")["rested"] == ["2027-01-08"]


def test_a_milestone_is_celebrated_on_its_day_and_its_medal_outlasts_the_streak():
    assert [habit_of("w" * days)["celebrated"] for days in (6, 7, 8, 30)] == [None, "2027-01-07", None, "2027-01-30"]
    assert habit_of("w" * 100 + "....w")["milestones"] == [7, 30, 100]
    assert habit_of("w" * 365)["milestones"] == [7, 30, 100, 365]


def test_twenty_days_of_any_games_earn_a_months_trophy():
    def months(game, days):
        records = [won(game, daily="2026-12-01") | {"played_on": f"2027-01-{day:02}"} for day in days]
        return BridgeClient(game).report(records)["months"]

    def to_go(*months):
        return [
            month["to_go"]
            for month in BridgeClient("wordling").send("habit", days=[], months=months, today="")["calendar"]
        ]

    words = months("wordling", range(1, 13))
    assert to_go(words, months("cube-crash", range(12, 20))) == [1]
    assert to_go(words, months("cube-crash", range(24, 32))) == [0]


def test_statistics_count_every_game_but_practice():
    lost = played(
        "cube-crash",
        lambda game: min(game.view()["groups"], key=lambda group: group["points"])["cells"][0],
        daily="2027-01-02",
    )
    report = BridgeClient("cube-crash").report([won(), lost, won(daily="2027-01-01") | {"practice": True}])
    assert (report["played"], report["win_rate"]) == (2, 50)
    assert (report["days"], report["archive"]) == ({"2027-01-02": False}, {"2027-01-01": True})
    assert report["recent"] == [{"date": "2027-01-02", "score": puzzlebox.replay(lost).score}]


def test_linked_devices_agree_on_an_unlimited_streak_whatever_the_order():
    results = [won("wordling"), won("wordling"), played("wordling", lambda game: "xylyl"), won("wordling")]
    records = [record | {"id": f"{n:08}"} for n, record in enumerate(results)]
    figures = [
        BridgeClient("wordling").report(order)["lengths"]["5"]["unlimited"] for order in (records, records[::-1])
    ]
    assert figures[0] == figures[1]
    assert (figures[0]["streak"], figures[0]["best_streak"]) == (1, 2)


@pytest.mark.parametrize(
    ("runs", "seed"), [([3, 200, 0, 0, 70, 1, 150], 1), ([400], 2), ([31, 32, 0, 63, 64, 0], 3), ([2, 1] * 70, 4)]
)
def test_a_long_history_of_words_adds_up_the_same_in_any_order(runs, seed):
    win, loss = won("wordling", seed="a"), played("wordling", lambda game: "xylyl", seed="a", vocabulary="wider")
    results = [result for run in runs for result in [loss] + [win] * run][1:]
    records = [record | {"id": f"{n:08}", "practice": False} for n, record in enumerate(results)]
    reports = []
    for order in (
        records,
        records[::-1],
        records[::2] + records[1::2],
        random.Random(seed).sample(records, len(records)),
    ):
        bridge, folded = BridgeClient("wordling"), {"tally": None}
        for start in range(0, len(order), 10):
            folded = bridge.send(
                "progress", tally=folded["tally"], records=order[start : start + 10], today=bridge.today
            )
        reports.append(folded["report"])
    figures = reports[0]["lengths"]["5"]["unlimited"]
    assert (figures["played"], figures["streak"], figures["best_streak"]) == (len(records), runs[-1], max(runs))
    assert reports == reports[:1] * 4


@pytest.mark.parametrize("game", [game for game in puzzlebox.GAMES if game != "wordling"])
def test_free_play_goes_on_to_another_board(game):
    assert BridgeClient(game).win(level=1, seed="x")["finish"]["next"] == {"level": 1, "seed": None}


@pytest.mark.parametrize(
    ("game", "challenge", "lead"),
    [
        ("cube-crash", {"beat": "4599"}, 1),
        ("cube-crash", {"beat": "4600"}, 0),
        ("cube-crash", {"beat": "4601"}, -1),
        ("bug-match", {"beat": "9999", "beat_moves": "6"}, 1),
        ("bug-match", {"beat": "1", "beat_moves": "4"}, -1),
        ("bug-match", {"beat": "1", "beat_moves": "5"}, 1),
    ],
)
def test_a_result_to_beat_is_judged_as_the_leaderboard_would(game, challenge, lead):
    bridge = BridgeClient(game)
    assert bridge.open(level=1, **challenge)["challenge"]["score"] == int(challenge["beat"])
    end = bridge.win(level=1, **challenge)
    assert (end["finish"]["outcome"]["lead"], end["record"]["practice"]) == (lead, False)


def test_a_practice_address_has_a_slot_of_its_own():
    bridge = BridgeClient("cube-crash")
    assert bridge.slot(**{"level": "1", "practice": ""}) == "cube-crash?level=1&rules=1&practice=True"
    assert bridge.open(level=1, practice="")["record"]["practice"]
    assert bridge.send("restart")["record"]["practice"]
