"""How the rules judge a finished game. What depends on saves and tabs is in web/tests/pages/what-counts.test.js."""

import pytest

import puzzlebox
from tests.bridge_client import TODAY, BridgeClient, day


def dawdle(bridge, **query):
    """Play as badly as is simple. Not every puzzle can be lost so."""
    snapshot = bridge.open(**query)
    while snapshot["view"]["status"] == "playing":
        position, moves = bridge.game.position, [move for move in bridge.moves() if move != "finish"]
        if "lit_slots" in snapshot["view"]:
            moves.sort(key=lambda move: -position.apply(move, None)[0].view()["lit_slots"])
        snapshot = bridge.play("timeout", 10**6) if position.is_timed() else bridge.play(moves[-1])
    return snapshot


def outcome(game, link):
    found = BridgeClient(game).win(**link)["finish"]["outcome"]
    return found["lead"], found["by"]


@pytest.mark.parametrize("game", [game for game in puzzlebox.GAMES if game != "wordling"])
@pytest.mark.parametrize("query", [{"level": 5}, {"level": 1, "practice": ""}, {"level": 3, "seed": "x", "beat": 1}])
def test_next_never_opens_a_locked_level_or_more_practice(game, query):
    bridge = BridgeClient(game)
    won = bridge.win(**query)
    assert won["context"]["practice"]
    bridge.report([won["record"]])
    following = bridge.open(**won["finish"]["next"])
    assert (following["record"]["options"]["level"], following["context"]) == (1, {})


@pytest.mark.parametrize("game", puzzlebox.GAMES)
@pytest.mark.parametrize(("days_later", "reason"), [(1, None), (2, "late")])
@pytest.mark.parametrize("reopened", [False, True])
def test_a_begun_daily_counts_until_the_end_of_the_next_day(game, days_later, reason, reopened):
    bridge = BridgeClient(game)
    bridge.open(daily=TODAY)
    first, *rest = puzzlebox.new(game, daily=TODAY).solve(0)
    snapshot = bridge.play(first)
    assert snapshot["context"]["counts_until"] == day(1)
    bridge.today = day(days_later)
    if reopened:
        bridge.open(daily=TODAY, saved=snapshot["record"])
    for move in rest:
        snapshot = bridge.play(move)
    assert snapshot["context"].get("practice") == reason
    assert bridge.report([snapshot["record"]])["days"] == ({} if reason else {TODAY: True})
    bridge.today = day(9)
    assert bridge.open(daily=TODAY, saved=snapshot["record"])["context"].get("practice") == reason


def test_more_points_in_more_moves_is_no_new_best():
    bridge = BridgeClient("bug-match")
    brisk = bridge.win(level=1)
    best = brisk["finish"]["result"]
    bridge.report([brisk["record"]])
    slow = dawdle(bridge, level=1)
    result = slow["finish"]["result"]
    assert (result["won"], result["score"] > best["score"], slow["finish"]["new_best"]) == (True, True, False)
    assert bridge.report([brisk["record"], slow["record"]])["levels"][0]["best"] == best
    bridge.report([slow["record"]])
    assert bridge.win(level=1)["finish"]["new_best"]


@pytest.mark.parametrize(("game", "level"), [("bug-match", 4), ("cube-crash", 12), ("halloween-connect", 1)])
def test_any_win_beats_a_shared_loss(game, level):
    link = dawdle(BridgeClient(game), level=level)["finish"]["link"]
    assert link["beat_won"] is False
    assert outcome(game, link | {"beat": 999_999}) == (1, "win")


def test_a_released_link_with_no_moves_was_a_loss():
    assert outcome("bug-match", {"level": 4, "beat": 4410}) == (1, "win")


@pytest.mark.parametrize(("more", "lead"), [(-10, 1), (0, 0), (10, -1)])
def test_a_tie_on_moves_is_settled_by_points_and_says_so(more, lead):
    link = BridgeClient("bug-match").win(level=1)["finish"]["link"]
    assert outcome("bug-match", link | {"beat": link["beat"] + more}) == (lead, "score")


def test_a_number_pairs_level_goes_by_adds_unless_its_link_has_moves():
    link = BridgeClient("number-pairs").win(level=1)["finish"]["link"]
    assert outcome("number-pairs", link | {"beat_adds": 1, "beat": 9999}) == (1, "cost")
    assert outcome("number-pairs", {"level": 1, "seed": "x", "beat": 1, "beat_moves": 8}) == (-1, "cost")


def test_in_number_pairs_only_a_daily_has_a_leaderboard():
    bridge = BridgeClient("number-pairs")
    assert bridge.win(level=1)["finish"]["leaderboard"] is None
    assert bridge.win(daily=TODAY)["finish"]["leaderboard"] == f"daily-{TODAY}"
