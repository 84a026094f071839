"""Progress, practice and resuming, as a page meets them."""

import pytest

import puzzlebox
from tests.bridge_client import TODAY, BridgeClient


@pytest.fixture
def bridge():
    return BridgeClient("cube-crash")


def scrape_through(bridge, **query):
    """Win with one star."""
    bridge.open(**query)
    for move in puzzlebox.new("cube-crash", **query).solve(0)[:-1]:
        bridge.play(move)
    return bridge.play("finish")


def test_a_win_unlocks_the_next_level_only(bridge):
    report = bridge.report([bridge.win(level=1)["record"]])
    assert [level["locked"] for level in report["levels"][:3]] == [False, False, True]
    assert (report["current"], report["stars"], report["total"]) == (2, 3, 4600)


def earned(bridge, *records):
    return bridge.report(records) | {"played": None, "win_rate": None, "months": None}


def test_the_best_game_counts_whatever_the_order(bridge):
    poor, good = scrape_through(bridge, level=1)["record"], bridge.win(level=1)["record"]
    assert bridge.report([poor])["stars"] == 1
    assert earned(bridge, poor, good) == earned(bridge, good, poor, good) == earned(bridge, good)


def test_only_beating_an_earlier_win_is_a_new_best(bridge):
    poor = scrape_through(bridge, level=1)
    assert not poor["finish"]["new_best"]
    bridge.report([poor["record"]])
    assert bridge.win(level=1)["finish"]["new_best"]


def test_winning_the_first_tour_gives_its_totals_and_leads_on(bridge):
    records = []
    for level in range(1, 49):
        snapshot = bridge.win(level=level)
        records.append(snapshot["record"])
        report = bridge.report(records)
    assert (report["complete"], report["stars"], snapshot["finish"]["next"]) == (False, 144, {"level": 49})
    assert (len([*filter(None, report["totals"])]), sum(filter(None, report["totals"]))) == (4, report["total"])


@pytest.mark.parametrize("query", [{"level": 2}, {"seed": "x"}, {"target": 10}, {"classic": ""}, {"board": "aaa"}])
def test_a_locked_or_altered_level_earns_nothing(bridge, query):
    snapshot = bridge.win(**query)
    assert snapshot["view"]["status"] == "won"
    assert earned(bridge, snapshot["record"]) == earned(bridge)


def test_a_record_that_does_not_replay_spoils_no_other(bridge):
    record = bridge.win(level=1)["record"]
    assert bridge.report([record | {"moves": ["99,99"]}, {}, record]) == bridge.report([record])


def test_a_tally_from_another_release_is_refused(bridge):
    assert "error" in bridge.send("progress", tally={"version": 0}, records=[], today=TODAY)


def test_only_the_first_attempt_at_todays_daily_counts(bridge):
    first = bridge.win(daily=TODAY)
    assert not first["record"]["practice"]
    assert bridge.report([first["record"]])["days"] == {TODAY: True}
    assert bridge.open(daily=TODAY)["record"]["practice"]


def test_a_daily_that_was_only_looked_at_is_practice_when_taken_from_the_archive(bridge):
    saved = bridge.open(daily=TODAY)["record"]
    bridge.today = "2027-01-09"
    assert bridge.open(daily=TODAY, saved=saved)["record"]["practice"]


def test_tomorrows_daily_is_practice_apart_from_the_one_that_will_count(bridge):
    early = bridge.slot(**{"daily": "2027-01-06"})
    bridge.today = "2027-01-06"
    assert bridge.slot(**{"daily": "2027-01-06"}) + "&practice=True" == early


def test_a_finished_game_comes_back_on_a_reload_but_not_on_a_new_visit(bridge):
    record = bridge.win(level=1)["record"]
    assert bridge.open(level=1, saved=record, showing=record["id"])["view"]["status"] == "won"
    assert bridge.open(level=1, saved=record)["record"]["moves"] == []


def test_undoing_a_finished_game_makes_a_new_attempt(bridge):
    record = bridge.win(level=1)["record"]
    assert bridge.send("undo")["record"]["id"] != record["id"]


def test_every_spelling_of_a_puzzle_has_the_same_slot(bridge):
    queries = [{}, {"level": "1"}, {"rules": "1", "level": "01", "classic": "no", "extra": "x"}]
    places = [bridge.send("locate", query=query) for query in queries]
    assert {place["slots"][0] for place in places} == {"cube-crash?level=1&rules=1"}
    assert places[2]["ignored"] == ["extra"]
