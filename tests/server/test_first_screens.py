"""The answers that a page is given before its own rules have arrived."""

import pytest

import puzzlebox
from puzzlebox.server.pages import FOLDER
from tests.bridge_client import TODAY, BridgeClient

pytestmark = pytest.mark.parametrize("address", ["sqlite"], indirect=True)


def first_screen(client, game, **given):
    rules = next(FOLDER.glob(f"assets/{game}.rules-*.json")).name
    return client.get(f"/api/v1/first-screens/{game}", params={"rules": rules, "today": TODAY} | given)


@pytest.mark.parametrize("game", puzzlebox.GAMES)
def test_they_are_the_page_s_own_and_name_the_data_that_it_needs(client, game):
    for query in ({"daily": TODAY, "beat": "5"}, {"seed": "a b", "level": "1" if game == "wordling" else "33"}):
        found = first_screen(client, game, query="&".join(map("=".join, query.items()))).json()
        bridge = BridgeClient(game)
        own = bridge.open(**query)
        own["record"]["id"] = "first"
        assert (found["opened"]["snapshot"], found["report"]) == (own, bridge.report([]))
        assert list(FOLDER.glob(f"assets/{game}.{found['pack']}-*.json"))


def test_each_newcomer_gets_a_deal_of_their_own(client):
    seeds = {
        first_screen(client, "number-pairs", query="level=2").json()["opened"]["snapshot"]["record"]["options"]["seed"]
        for _ in range(2)
    }
    assert len(seeds) == 2


def test_what_is_not_plain_is_left_to_the_page(client):
    assert first_screen(client, "cube-crash", query="level=1", rules="cube-crash.rules-older.json").json() == {}
    for query in ("level=999", f"daily={TODAY}&relaxed=1"):
        assert list(first_screen(client, "bug-match", query=query).json()) == ["report"]
    for bad in ({"today": "soon"}, {"rules": "../index.html"}, {"query": "x" * 8001}):
        assert first_screen(client, "cube-crash", **bad).status_code == 422
