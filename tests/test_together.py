"""The rules' side of races and challenges."""

import pytest

import puzzlebox
from puzzlebox.games import rules_for
from tests.bridge_client import TODAY, BridgeClient


def race_query(game):
    return {name: str(value) for name, value in rules_for(game).race.items()} | {"seed": "a", "race": "club.1"}


@pytest.mark.parametrize("game", puzzlebox.GAMES)
def test_a_race_goes_from_nothing_to_a_hundred_with_no_hint_and_no_lesson(game):
    bridge, query = BridgeClient(game), race_query(game)
    snapshot = bridge.open(**query)
    assert (snapshot["percent_done"], snapshot["unmet"], snapshot["timed"], bridge.hint()) == (0, [], False, None)
    twin = puzzlebox.replay(snapshot["record"])
    while snapshot["view"]["status"] == "playing":
        assert 0 <= snapshot["percent_done"] < 100
        twin.play(move := twin.hint())
        snapshot = bridge.play(move)
    assert (snapshot["view"]["status"], snapshot["percent_done"], snapshot["record"]["hints"]) == ("won", 100, 0)
    assert snapshot["context"] == {"practice": snapshot["context"]["practice"], "race": "club.1"}
    # A finish that has yet to be sent is still there on the next visit.
    assert bridge.open(saved=snapshot["record"], **query)["record"] == snapshot["record"]


def test_a_race_has_a_save_of_its_own():
    bridge, query = BridgeClient("cube-crash"), race_query("cube-crash")
    others = [{"race": "club.2"}, {"race": "club.1", "seed": "b"}]
    slots = {bridge.slot(**query | other) for other in others} | {bridge.slot(level="4", seed="a", practice="1")}
    assert len(slots | {bridge.slot(**query)}) == 4
    assert bridge.send("locate", query=query)["ignored"] == []


@pytest.mark.parametrize(
    ("given", "shown"),
    [("Zo\u00eb", "Zo\u00eb"), (" ", None), ("\u202eAda\n\u2069", "Ada"), ("x" * 5000, "x" * 60)],
)
def test_a_challenger_s_name_is_plain_and_short(given, shown):
    assert BridgeClient("cube-crash").open(level="1", beat="10", beat_name=given)["challenger"] == shown


@pytest.mark.parametrize(
    ("game", "query", "rematch"),
    [
        ("cube-crash", {"level": "2"}, {"level": 2}),
        ("cube-crash", {"board": "aaa"}, {"level": 4}),
        ("number-pairs", {"daily": TODAY}, {"level": rules_for("number-pairs").level_behind({"daily": TODAY})}),
        ("wordling", {"answer": "tale"}, {"length": 4}),
    ],
)
def test_a_rematch_is_a_fresh_deal_of_the_same_kind(game, query, rematch):
    assert BridgeClient(game).win(beat="1", **query)["finish"]["rematch"] == rematch | {"seed": None, "rematch": True}
