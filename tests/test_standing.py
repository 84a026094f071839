"""Whether a game counts, as a player meets it: practice, dailies and results."""

import pytest

import puzzlebox
from tests.page import TODAY, Device, Tab, day

CAMPAIGNS = [game for game in puzzlebox.GAMES if game != "wordling"]


def figures(tab):
    report = tab.report()
    return report["played"], report["win_rate"]


def unlocked(game, level):
    tab = Tab(game)
    for earlier in range(1, level):
        tab.open(level=earlier).win()
    return tab.open(level=level)


def answer(date=TODAY):
    return puzzlebox.new("wordling", daily=date).solve(0)[-1]


# Practice


def test_playing_on_as_practice_leads_back_to_the_level_that_is_still_to_win():
    tab = unlocked("bug-match", 4).lose()
    assert tab.status == "lost"
    tab.take_up(tab.shown["record"], restart_here=False, relaxed=True).win()
    assert (tab.status, tab.practice, tab.shown["finish"]["next"]) == ("won", "altered", {"level": 4})
    assert tab.next().practice is None


@pytest.mark.parametrize("game", CAMPAIGNS)
@pytest.mark.parametrize("query", [{"level": 5}, {"level": 1, "practice": ""}, {"level": 3, "seed": "x", "beat": 1}])
def test_next_never_opens_a_locked_level_or_more_practice(game, query):
    tab = Tab(game).open(**query).win()
    assert tab.practice
    assert (tab.next().shown["record"]["options"]["level"], tab.practice) == (1, None)


def test_next_keeps_to_no_clock_only_for_a_player_who_has_chosen_it():
    tab = Tab("halloween-connect")
    assert tab.open(level=1, relaxed="").win().shown["finish"]["next"] == {"level": 1}
    tab.page.way = {"relaxed": True}
    assert tab.open(level=1, relaxed="").win().shown["finish"]["next"] == {"level": 2, "relaxed": True}


@pytest.mark.parametrize("game", CAMPAIGNS)
def test_a_level_that_was_tried_while_locked_counts_once_it_is_unlocked(game):
    tab = Tab(game).open(level=2)
    tab.play(tab.page.moves()[0])
    assert (tab.open(level=2).practice, len(tab.moves)) == ("locked", 1)
    tab.open(level=1).win().next()
    assert (tab.practice, tab.moves) == (None, [])
    assert tab.win().report()["levels"][1]["stars"] == 3


def test_a_game_that_counts_goes_on_counting_on_a_device_that_lacks_the_win_before():
    tab = unlocked("cube-crash", 2)
    tab.play(tab.best_line()[0])
    other = Device()
    other.saves = tab.device.saves
    assert Tab("cube-crash", other).open(level=2).practice is None


@pytest.mark.parametrize("game", puzzlebox.GAMES)
def test_a_restart_within_try_from_here_returns_to_that_position(game):
    tab = Tab(game).open(daily=TODAY).win()
    record = tab.shown["record"]
    tab.take_up(record | {"moves": record["moves"][:1], "at": record["at"][:1]})
    start = tab.shown["view"]
    tab.play(record["moves"][1]).reload().restart()
    assert (tab.shown["view"], tab.moves, bool(tab.practice)) == (start, record["moves"][:1], True)


@pytest.mark.parametrize(
    ("game", "query", "reason"),
    [
        ("cube-crash", {"level": 2, "beat": 5}, "locked"),
        ("cube-crash", {"target": 10}, "altered"),
        ("cube-crash", {"seed": "x"}, "altered"),
        ("bug-match", {"relaxed": ""}, "altered"),
        ("halloween-connect", {"seed": "x"}, "practice"),
        ("number-pairs", {"adds": 5}, "altered"),
        ("number-pairs", {"daily": day(-1)}, "late"),
        ("bug-match", {"daily": day(1)}, "early"),
    ],
)
def test_practice_says_so_from_first_to_last_and_earns_nothing(game, query, reason):
    tab = Tab(game).open(**query)
    for move in tab.best_line():
        assert tab.practice == reason
        assert "star" not in [event["type"] for event in tab.page.play(move)["events"]]
        tab.look()
    tab.device.file(tab.shown["record"])
    report = tab.look().report()
    assert (tab.status, tab.practice, tab.shown["finish"]["new_best"]) == ("won", reason, False)
    assert (report["played"], report["stars"], report["days"]) == (0, 0, {})


def test_however_often_an_attempt_ends_it_is_one_game():
    tab = unlocked("bug-match", 4)
    assert figures(tab.lose()) == (4, 75)
    assert figures(tab.undo().lose()) == (4, 75)
    while tab.moves:
        tab.undo()
    assert figures(tab.win()) == (4, 100)
    assert figures(tab.undo().win()) == (4, 100)


# Dailies


def daily_spread(tab):
    return tab.report()["lengths"]["5"]["daily"]["spread"]


@pytest.mark.parametrize("shared_save", [False, True])
def test_the_first_finish_of_a_daily_stands_over_a_tab_that_has_not_heard_of_it(shared_save):
    first = Tab("wordling").open(daily=TODAY).play("xylyl")
    second = Tab("wordling", first.device if shared_save else None).open(daily=TODAY)
    first.lose()
    second.play(answer())
    second.device.sync(first.device)
    for tab in (first, second):
        assert daily_spread(tab) == [0, 0, 0, 0, 0, 0, 1]
        assert tab.open(daily=TODAY).status == "lost"


def test_a_win_that_came_second_says_so():
    first = Tab("wordling").open(daily=TODAY)
    second = Tab("wordling", first.device).open(daily=TODAY)
    first.lose()
    assert (second.play(answer()).status, second.practice) == ("won", "repeat")


def test_a_tab_that_has_heard_of_the_finish_shows_it():
    first = Tab("wordling").open(daily=TODAY).play("xylyl")
    second = Tab("wordling", first.device).open(daily=TODAY)
    first.lose()
    assert second.look().status == "lost"


def test_a_stale_guess_does_not_reopen_a_finished_daily():
    phone, laptop = Tab("wordling").open(daily=TODAY), Tab("wordling").open(daily=TODAY)
    phone.play(answer())
    laptop.play("xylyl")
    phone.device.sync(laptop.device)
    assert [tab.open(daily=TODAY).moves for tab in (phone, laptop)] == [[answer()]] * 2
    assert laptop.report()["closed"] == [laptop.slot]


def test_a_slow_clock_does_not_put_a_later_game_first():
    tab = Tab("wordling").open(daily=TODAY).lose()
    tab.device.records[0]["ended_at"] += 10**9
    later = Tab("wordling", tab.device).open(daily=TODAY, practice="").play(answer())
    assert daily_spread(later) == [0, 0, 0, 0, 0, 0, 1]


@pytest.mark.parametrize("game", puzzlebox.GAMES)
@pytest.mark.parametrize(("days_later", "reason"), [(1, None), (2, "late")])
@pytest.mark.parametrize("reopened", [False, True])
def test_a_begun_daily_counts_until_the_end_of_the_next_day(game, days_later, reason, reopened):
    tab = Tab(game).open(daily=TODAY)
    tab.play(tab.best_line()[0])
    assert tab.shown["context"]["counts_until"] == day(1)
    tab.page.today = day(days_later)
    if reopened:
        tab.open(daily=TODAY)
    assert (tab.win().practice, tab.report()["days"]) == (reason, {} if reason else {TODAY: True})
    tab.page.today = day(9)
    assert tab.open(daily=TODAY).practice == reason


@pytest.mark.parametrize("notice", [Tab.look, Tab.reload, lambda tab: tab.play("crane")])
def test_an_untouched_daily_gives_way_to_todays(notice):
    tab = Tab("wordling").open(daily=TODAY, length=5)
    tab.page.today = day(1)
    assert (notice(tab).shown["record"]["options"]["daily"], tab.practice, tab.moves) == (day(1), None, [])


def test_a_journey_west_does_not_make_a_daily_early():
    tab = Tab("wordling").open(daily=TODAY).play("xylyl")
    tab.page.today = day(-1)
    assert tab.play(answer()).practice is None


def test_restarting_a_daily_is_free_until_it_has_begun_and_then_uses_the_attempt():
    tab = Tab("bug-match").open(daily=TODAY).restart()
    assert (tab.question, tab.practice) == (None, None)
    assert (tab.play(tab.page.moves()[0]).restart().question, len(tab.moves)) == ("restart", 1)
    assert tab.restart(sure=True).open(daily=TODAY).shown["context"]["used_up"]
    report = tab.win().report()
    assert (report["used"], report["days"], tab.restart().question) == ([TODAY], {}, None)


def test_the_clock_is_not_given_up_unasked():
    tab = Tab("halloween-connect").open(daily=TODAY, relaxed="")
    assert (tab.question, tab.shown, tab.device.saves) == ("eased", None, {})
    assert tab.open(daily=TODAY).shown["view"]["limit"]
    assert tab.open(daily=TODAY, relaxed="").question == "eased"
    tab.open(daily=TODAY, relaxed="", sure=True)
    assert (tab.open(daily=TODAY).shown["view"]["limit"], tab.own_way) == (None, True)
    assert tab.win().report()["days"] == {TODAY: True}


def test_undo_after_a_lost_daily_asks_and_leaves_the_loss():
    tab = Tab("cube-crash")
    saturday = tab.page.today = day(4)
    tab.open(daily=saturday).lose()
    assert (tab.status, tab.undo().question, tab.status) == ("lost", "undo", "lost")
    while tab.moves:
        tab.undo(sure=True)
    assert (tab.win().practice, tab.report()["days"]) == ("repeat", {saturday: False})


def test_practice_at_an_unplayed_daily_asks_because_it_uses_the_attempt():
    friends = Tab("wordling").open(daily=TODAY).win().shown["record"]
    tab = Tab("wordling")
    assert tab.take_up(friends | {"moves": [], "at": None}).question == "practice"
    assert tab.open(daily=TODAY, practice="").question == "practice"
    assert tab.open(daily=TODAY, practice="", sure=True).win().open(daily=TODAY).practice == "repeat"


def test_practice_before_the_day_leaves_its_attempt():
    tab = Tab("wordling").open(daily=day(1)).win()
    tab.page.today = day(1)
    assert (tab.open(daily=day(1)).practice, tab.moves) == (None, [])


def test_the_mode_of_todays_word_is_the_players_choice():
    tab = Tab("wordling")
    tab.page.way = {"mode": "normal"}
    assert (tab.open(daily=TODAY, mode="hard").shown["view"]["mode"], tab.own_way) == ("normal", True)
    assert tab.open(answer="crane", mode="hard").shown["view"]["mode"] == "hard"
    tab.page.way = {"mode": "strict"}
    assert tab.open(daily=TODAY).shown["view"]["mode"] == "strict"
    assert "mode" not in tab.win().shown["finish"]["link"]
    tab.page.way = {"mode": "hard"}
    assert tab.next().shown["view"]["mode"] == "hard"


# Results


def test_more_points_in_more_moves_is_no_new_best():
    tab = Tab("bug-match").open(level=1).win()
    brisk = tab.shown["finish"]["result"]
    slow = tab.open(level=1).lose().shown["finish"]
    assert (slow["result"]["won"], slow["result"]["score"] > brisk["score"], slow["new_best"]) == (True, True, False)
    assert tab.report()["levels"][0]["best"] == brisk
    assert Tab("bug-match").open(level=1).lose().open(level=1).win().shown["finish"]["new_best"]


def outcome(game, link):
    found = Tab(game).open(**link).win().shown["finish"]["outcome"]
    return found["lead"], found["by"]


@pytest.mark.parametrize(("game", "level"), [("bug-match", 4), ("cube-crash", 12), ("halloween-connect", 1)])
def test_any_win_beats_a_shared_loss(game, level):
    link = Tab(game).open(level=level).lose().shown["finish"]["link"]
    assert link["beat_won"] is False
    assert outcome(game, link | {"beat": 999_999}) == (1, "win")


def test_a_released_link_with_no_moves_was_a_loss():
    assert outcome("bug-match", {"level": 4, "beat": 4410}) == (1, "win")


@pytest.mark.parametrize(("more", "lead"), [(-10, 1), (0, 0), (10, -1)])
def test_a_tie_on_moves_is_settled_by_points_and_says_so(more, lead):
    link = Tab("bug-match").open(level=1).win().shown["finish"]["link"]
    assert outcome("bug-match", link | {"beat": link["beat"] + more}) == (lead, "score")


def test_a_number_pairs_level_goes_by_adds_unless_its_link_has_moves():
    link = Tab("number-pairs").open(level=1).win().shown["finish"]["link"]
    assert outcome("number-pairs", link | {"beat_adds": 1, "beat": 9999}) == (1, "cost")
    assert outcome("number-pairs", {"level": 1, "seed": "x", "beat": 1, "beat_moves": 8}) == (-1, "cost")


def test_a_resumed_game_keeps_its_result_to_beat():
    tab = Tab("cube-crash").open(level=1, beat=4000)
    tab.play(tab.best_line()[0]).open(level=1)
    assert tab.restart().win().shown["finish"]["outcome"]["lead"] == 1
    assert tab.open(level=1).shown["challenge"] is None


def at_the_target(tab, **query):
    tab.open(**query)
    while "finish" not in tab.page.moves():
        tab.play(tab.best_line()[0])
    return tab


def test_walking_away_after_the_target_secures_it_and_keeps_the_board():
    tab = at_the_target(Tab("cube-crash"), level=1)
    view, report = tab.shown["view"], tab.leave()
    assert (report["stars"], report["levels"][1]["locked"], report["played"]) == (view["stars"], False, 1)
    assert (tab.open(level=1).shown["view"], tab.practice) == (view, None)
    assert (tab.win().report()["stars"], figures(tab)) == (3, (1, 100))


def test_a_secured_daily_keeps_the_streak_and_may_still_be_bettered():
    tab = Tab("cube-crash")
    date = tab.page.today = day(6)
    assert at_the_target(tab, daily=date).leave()["days"] == {date: True}
    tab.open(daily=date).win()
    assert (tab.practice, tab.report()["recent"][0]["score"]) == (None, tab.shown["view"]["score"])


def test_a_restart_secures_too_and_classic_has_nothing_to_secure():
    assert at_the_target(Tab("cube-crash"), level=1).restart().report()["stars"]
    tab = Tab("cube-crash").open(level=12, classic="", seed="x")
    tab.play(tab.page.moves()[0]).leave()
    assert (tab.device.records, len(tab.open(level=12, classic="", seed="x").moves)) == ([], 1)


OWN_PUZZLES = [
    ("cube-crash", {"board": "aaab/bbbc/cccd"}),
    ("bug-match", {"board": "aAba/BcDE/cDEA"}),
    ("halloween-connect", {"board": "aa/bb"}),
    ("number-pairs", {"board": "115528"}),
    ("number-pairs", {"classic": ""}),
]


@pytest.mark.parametrize(("game", "query"), OWN_PUZZLES)
def test_a_board_or_classic_game_takes_the_newest_rules_unless_it_was_begun_under_earlier_ones(game, query):
    assert Tab(game).open(**query).shown["record"]["options"]["rules"] == 2
    before = Tab(game).open(**query, rules="1")
    begun = before.play(before.page.moves()[0]).shown["record"]
    assert Tab(game, before.device).open(**query).shown["record"] == begun
    del begun["options"]["rules"]
    assert puzzlebox.replay(begun).rules.version == 1


def test_a_classic_win_still_counts_and_keeps_its_best_under_its_own_rules():
    tab = Tab("number-pairs").open(classic="", rules="1").win()
    result = tab.shown["finish"]["result"]
    assert (tab.report()["played"], tab.open(classic="", rules="1").shown["best"]) == (1, result)
    assert (tab.open(classic="").shown["best"], tab.win().status, tab.report()["played"]) == (None, "won", 2)
