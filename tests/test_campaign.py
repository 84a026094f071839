"""What every campaign with mechanics promises: lessons, balance, and a daily that follows the week."""

import datetime

import pytest

import puzzlebox
from puzzlebox.games import rules_for
from scripts.balance.__main__ import players_of
from scripts.balance.players import deal, deals, play_many, win_rate

GAMES = [game for game in puzzlebox.GAMES if rules_for(game).lessons]
MONDAY = datetime.date(2026, 12, 28)


def date(days):
    return str(MONDAY + datetime.timedelta(days))


@pytest.mark.parametrize("game", GAMES)
def test_no_mechanic_comes_before_its_lesson_which_points_out_a_move(game):
    for mechanic, lesson in rules_for(game).lessons.items():
        assert lesson == next(level["level"] for level in puzzlebox.levels(game) if mechanic in level["mechanics"])
        assert puzzlebox.new(game, level=lesson).view()["guide"]


@pytest.mark.parametrize(
    ("level", "shown"),
    [
        (2, "fired"),
        (3, "fired"),
        (4, "fired"),
        (5, "combined"),
        (8, "uncaged"),
        (16, "scraped"),
        (31, "cut"),
        (46, "landed"),
    ],
)
def test_following_the_hand_shows_what_a_lesson_teaches(level, shown):
    game = puzzlebox.new("bug-match", level=level)
    while guide := game.view()["guide"]:
        events = game.play(guide)
    assert shown in [event["type"] for event in events]


@pytest.mark.parametrize("game", GAMES)
def test_lessons_are_hard_to_lose_and_finales_are_not_won_by_luck(game):
    rules, players = rules_for(game), players_of(game)
    for level in (1, *rules.lessons.values(), *[3] * (rules.of_level(3) is rules)):
        assert win_rate(deals(game, level, 20), players.simple) >= 0.9, level
    for level in filter(rules.chapter_ended_by, range(1, rules.levels + 1)):
        assert win_rate(deals(game, level, 100), players.random) <= 0.1, level


@pytest.mark.parametrize("game", GAMES)
def test_the_daily_takes_the_mechanics_in_turn_and_saturday_is_harder_than_monday(game):
    rules = rules_for(game)
    assert [puzzlebox.new(game, daily=date(day)).record()["options"]["rules"] for day in (-1, 0)] == [1, 2]
    assert {name for day in range(7) for name in rules.mechanics({"daily": date(day)})} == set(rules.lessons)
    weeks = [[deal(game, daily=date(day + 7 * week)) for week in range(8)] for day in (0, 5)]
    games = [play_many(starts, players_of(game).simple) for starts in weeks]
    # The moves that it takes for each win.
    monday, saturday = (sum(n for _, n in own) / max(1, sum(end.status == "won" for end, _ in own)) for own in games)
    assert saturday > 1.5 * monday
