"""What the editor asks of the rules: drafts, proofs, and the links that carry them."""

import random
from urllib.parse import urlencode

import pytest

from tests.bridge_client import BridgeClient
from tests.test_designs import GAMES, SMALL, every_campaign

RNG = random.Random(0)
LARGEST = {
    "cube-crash": {"rows": ["".join(RNG.choices("abcde", k=20)) for _ in range(20)]},
    "bug-match": {"shape": ["o" * 10] * 10},
    "halloween-connect": {"shape": ["o" * 12] * 12},
    "number-pairs": {"shape": ["o" * 9] * 16},
}


def first_finding(client, design, own_lines=()):
    client.send("begin_proof", design=design, own_lines=list(own_lines))
    while client.send("prove"):
        pass
    return client.send("finding")


def made(game, link):
    return BridgeClient(game).open(**{name: str(link[name]) for name in link})["context"]["made"]


@every_campaign
def test_the_largest_board_s_link_is_proved_in_under_2000_characters(game):
    link = first_finding(BridgeClient(game), LARGEST[game] | {"name": "\u0436" * 40})["link"]
    assert len(f"https://puzzles.example.org/{game}/?" + urlencode(link | {"maker": "\u0436" * 24})) < 2000
    assert made(game, link)["is_proved"]


@every_campaign
def test_no_damaged_proof_passes_or_breaks_the_page(game):
    link, rng = first_finding(BridgeClient(game), SMALL[game])["link"], random.Random(1)
    proof = link.pop("proof")
    damaged = ["", proof[:-1], "." * 5000 + "1", "-", "1", "1-1", "11-11-11", "\u0663\u0663"]
    damaged += ["".join(rng.choices("012z.-_~*% ", k=3)) for _ in range(20)]
    assert [made(game, link | {"proof": code})["is_proved"] for code in [proof, *damaged]] == [True] + [False] * 28
    assert made(game, link) == {"maker": None, "proof": None, "is_proved": False}


def test_a_proof_holds_only_for_the_limits_that_it_was_made_under():
    link = first_finding(BridgeClient("cube-crash"), SMALL["cube-crash"] | {"goals": [100] * 3})["link"]
    assert not made("cube-crash", link | {"design": link["design"].replace("100", "90000")})["is_proved"]
    assert not made("cube-crash", link | {"target": 90_000})["is_proved"]


def test_a_maker_s_own_win_is_a_proof_before_the_solver_has_one():
    client = BridgeClient("bug-match")
    solved = first_finding(client, SMALL["bug-match"])["design"]
    line = solved.pop("line").split()
    for own_lines, winnable in (([["0,0-4,4"], line[:-1]], None), ([line], True)):
        client.send("begin_proof", design=solved, own_lines=own_lines)
        assert client.send("finding")["winnable"] is winnable


@pytest.mark.parametrize(
    ("design", "code", "cells"),
    [
        ({"rows": ["aaabbb"], "goals": [9000] * 3}, "cube.proof.target", []),
        ({"rows": ["zbbb", "accc"]}, "cube.proof.battery", ["0,0"]),
    ],
)
def test_a_level_with_no_win_is_told_why_and_where(design, code, cells):
    finding = first_finding(BridgeClient("cube-crash"), design)
    assert (finding["winnable"], finding["remark"]["code"], finding["cells"]) == (False, code, cells)


@pytest.mark.parametrize(("game", "level"), [(game, level) for game in GAMES for level in (1, 2, 13, 37, 60, 299)])
def test_a_campaign_s_level_opens_as_a_painting_that_can_be_won(game, level):
    client = BridgeClient(game)
    draft = client.send("draft", level=level, design=None)
    assert isinstance(draft["rows" if game == "cube-crash" else "shape"], list)
    assert first_finding(client, draft)["winnable"]
