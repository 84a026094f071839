"""Sending games and reading them back."""

import json

import pytest

from puzzlebox.server.store import games, quota, saves
from tests.server.people import Person, again, modest, score, won


def test_a_forged_score_counts_for_nothing(join):
    ada, record = join("Ada"), won()
    answer = ada.ask("POST", "games", record | {"score": 10**9, "status": "won", "ranked": True})
    assert answer.status_code == 201
    assert answer.json() == {
        "id": record["id"],
        "score": 4600,
        "status": "won",
        "ranked": True,
        "reason": None,
        "code": None,
        "board": "level-1",
        "mark": ada.games()[0]["mark"],
    }
    assert ada.board("cube-crash/level-1") == [("Ada", 4600)]
    assert [game["record"] for game in ada.games()] == [record]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": ["0,0", "0,0"], "at": None}, 'move 2 ("0,0") is illegal'),
        ({"moves": [], "at": None}, "not finished"),
        ({"moves": ["0,0"] * 5001, "at": None}, "the most is 5000"),
        ({"game": "chess"}, 'no game "chess"'),
        ({"options": {"rules": 99}}, "newer Puzzlebox"),
    ],
)
def test_a_record_that_does_not_replay_is_refused_and_not_kept(join, change, cause):
    ada = join()
    answer = ada.ask("POST", "games", won() | change)
    assert (answer.status_code, ada.games()) == (422, [])
    assert cause in answer.json()["detail"]


def test_one_id_is_one_game_for_each_player(join):
    ada, bo, first = join(), join(), modest()
    better = won() | {"id": first["id"]}
    answers = [person.ask("POST", "games", record) for person, record in [(ada, first), (ada, better), (bo, better)]]
    assert [(answer.status_code, answer.json()["score"]) for answer in answers] == [
        (201, score(first)),
        (200, score(first)),
        (201, 4600),
    ]
    assert (len(ada.games()), len(bo.games())) == (1, 1)


def test_an_unranked_game_is_kept_with_its_reason_and_any_seed(join):
    ada, record = join(), won(seed="\0 é'\"; --")
    assert ada.send(record)["reason"] == "it had a custom deal or rules"
    assert [(game["record"], game["ranked"]) for game in ada.games()] == [(record, False)]
    assert ada.board("cube-crash/level-1") == []


def test_nobody_reads_or_writes_without_their_own_token(client, join):
    ada, bo = join(), join()
    ada.send(won())
    ada.ask("PUT", "saves", save("slot", 1))
    assert (bo.games(), bo.get("saves")["saves"]) == ([], [])
    stranger = Person(client, ada.get("me")["player"]["id"])
    for method, route, body in [
        ("GET", "games", None),
        ("POST", "games", won()),
        ("GET", "saves", None),
        ("PUT", "saves", save("slot", 2)),
        ("PATCH", "me", {"name": "Mine"}),
        ("POST", "me/code", None),
        ("DELETE", "me", None),
    ]:
        assert stranger.ask(method, route, body).status_code == 401
        assert client.request(method, "/api/v1/" + route, json=body).status_code == 401
    assert len(ada.games()) == 1


def test_games_come_in_pages(join, monkeypatch):
    monkeypatch.setattr(games, "PAGE", 2)
    ada, records = join(), [again(won(board="aaa")) for _ in range(4)]
    for record in records:
        ada.send(record)
    assert [game["record"] for game in ada.games()] == records
    assert [ada.get(route)["next"] for route in ("games", "games?after=2", "games?after=9")] == [2, None, None]


def save(slot, touched):
    return {"slot": slot, "record": {"moves": [str(touched)]}, "played": 0, "touched": touched, "underway": True}


def test_the_newer_save_wins_and_only_changes_are_fetched(join):
    ada, long_slot = join(), "\0".join(map(str, range(999)))
    sent = [save(long_slot, 5), save("b", 5), save(long_slot, 4), save(long_slot, 6)]
    assert [ada.ask("PUT", "saves", one).json()["kept"] for one in sent] == [True, True, False, True]
    assert ada.get("saves?after=2") == {"saves": [sent[3] | {"position": 3}], "next": None}


def test_the_stalest_saves_make_way_but_never_a_level(join, monkeypatch):
    monkeypatch.setattr(saves, "KEPT", 2)
    ada = join()
    for slot, touched in [("level cube-crash x", 1), ("a", 4), ("b", 2), ("c", 3)]:
        ada.ask("PUT", "saves", save(slot, touched))
    assert [one["slot"] for one in ada.get("saves")["saves"]] == ["level cube-crash x", "a", "c"]


def test_a_mark_from_a_history_that_the_server_has_lost_stops_a_request(join):
    ada = join()
    mark = ada.send(won())["mark"]
    for since, rewound in [(mark, False), ("1-1", True), ("2-" + mark[2:], True)]:
        assert ada.get(f"me?since={since}")["player"]["rewound"] == rewound
        assert ada.ask("GET", f"games?since={since}").status_code == (409 if rewound else 200)
    assert (ada.ask("POST", "games?since=1-1", won()).status_code, len(ada.games())) == (409, 1)


@pytest.mark.parametrize(
    "change",
    [
        {"record": {"x": [{}] * 99}},
        {"record": {"x": [[]]}},
        {"record": {"options": {"x": {}}}},
        {"record": dict.fromkeys(map(str, range(99)))},
        {"record": {"moves": [0] * 5001}},
        {"context": {"start": {"moves": [{}]}}},
    ],
)
def test_a_save_must_be_shaped_like_a_record(join, change):
    ada, record = join(), won(board="aaa")
    assert ada.ask("PUT", "saves", save("a", 1) | change).json()["code"] == "save.shape"
    assert ada.ask("PUT", "saves", save("a", 1) | {"record": record, "context": {"start": record}}).json()["kept"]


def test_large_saves_come_a_few_to_a_page_and_stop_at_the_quota(join):
    ada, large = join(), {"record": {"moves": ["😀" * 25_000]}}
    answers = [ada.ask("PUT", "saves", save(str(n), 1) | large) for n in range(51)]
    assert [answer.status_code for answer in answers] == [200] * 49 + [413] * 2
    assert "at most 5 MB" in answers[-1].json()["detail"]
    page = ada.get("saves")
    assert ([one["record"] for one in page["saves"]], page["next"]) == ([large["record"]] * 2, 2)
    assert ada.get("saves?after=48")["next"] is None
    assert [ada.ask("PUT", "saves", one).status_code for one in (save("0", 2), save("new", 1) | large)] == [200, 200]


def test_finished_games_stop_at_their_quota_which_no_link_gets_round(join, monkeypatch):
    ada, bo, first = join(), join(), won()
    monkeypatch.setattr(quota, "GAMES_BYTES", len(json.dumps(first)) + 50)
    assert [ada.ask("POST", "games", one).status_code for one in (first, won(), first)] == [201, 413, 200]
    bo.send(won())
    assert bo.link(ada.code()).json()["code"] == "quota.games"
    assert (len(ada.games()), len(bo.games())) == (1, 1)
