"""What every campaign with mechanics promises: lessons, balance, and a daily that follows the week."""

import datetime

import pytest

import puzzlebox
from puzzlebox.games import rules_for
from scripts.balance.players import deal, deals, play_many, players_of, win_rate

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
    rules, (at_random, simple, _) = rules_for(game), players_of(game)
    # Cube Crash's simple player makes slips, and has no luck to make up for them.
    games, least = (200, 0.7) if game == "cube-crash" else (20, 0.9)
    for level in (1, 3, *rules.lessons.values()):
        assert win_rate(deals(game, level, games), simple) >= least, level
    for level in filter(rules.chapter_ended_by, rules.tour_of(1)):
        assert win_rate(deals(game, level, 200), at_random) <= 0.1, level


def test_a_casual_player_gets_through_cube_crashs_first_chapter_but_seldom_with_three_stars():
    _, casual, planner = players_of("cube-crash")
    for level in range(1, 13):
        starts = deals("cube-crash", level, 300)
        stars = [end.stars() for end, _ in play_many(starts, casual)]
        assert sum(map(bool, stars)) / 300 >= (0.7 if level <= 4 else 0.2 if level < 12 else 0), level
        assert level == 1 or stars.count(3) / 300 <= 0.15, level
        assert win_rate(starts[:5], planner) >= 0.6, level


def test_number_pairs_resists_random_play_after_a_chapters_lessons():
    at_random, _, planner = players_of("number-pairs")
    chapters = [range(5, 11), range(12, 21), range(22, 31), range(31, 41)]
    for levels in chapters:
        assert win_rate([start for level in levels for start in deals("number-pairs", level, 30)], at_random) < 0.5
    # The planner is slow, so its few games are pooled. The balance page has each level's.
    starts = [start for levels in chapters for level in levels for start in deals("number-pairs", level, 4)]
    assert win_rate(starts, planner) >= 0.7


@pytest.mark.parametrize("game", GAMES)
def test_the_daily_takes_the_mechanics_in_turn_and_saturday_is_harder_than_monday(game):
    rules = rules_for(game)
    assert [puzzlebox.new(game, daily=date(day)).record()["options"]["rules"] for day in (-1, 0)] == [1, 2]
    assert {name for day in range(7) for name in rules.mechanics({"daily": date(day)})} == set(rules.lessons)
    weeks = [[deal(game, daily=date(day + 7 * week)) for week in range(8)] for day in (0, 5)]
    games = [play_many(starts, players_of(game)[1]) for starts in weeks]
    # The moves that it takes for each win.
    monday, saturday = (sum(n for _, n in own) / max(1, sum(end.status == "won" for end, _ in own)) for own in games)
    assert saturday > 1.5 * monday
