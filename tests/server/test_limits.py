"""What is refused before it costs anything. None of it depends on the kind of database."""

import json
import shutil

import pytest
from starlette.testclient import TestClient

from puzzlebox.server import replays
from puzzlebox.server.api import callers
from puzzlebox.server.app import build_app
from puzzlebox.server.settings import Settings
from puzzlebox.server.store import codes, links
from tests.server.people import Person, won


@pytest.fixture
def address(sqlite_template, tmp_path):
    return str(shutil.copy(sqlite_template, tmp_path))


@pytest.fixture
def app(database, no_files, monkeypatch):
    # Stopped, so that a slow machine cannot run into the next window.
    monkeypatch.setattr("limits.storage.memory.time.time", lambda: 1_800_000_000.0)
    return build_app(database, Settings())


@pytest.fixture
def client(app):
    with TestClient(app) as client:
        yield client


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"origin": "https://elsewhere.test"}, 403),
        ({"origin": "null"}, 403),
        ({"origin": "http://testserver:81"}, 403),
        ({"sec-fetch-site": "cross-site"}, 403),
        ({"sec-fetch-site": "same-site", "origin": "http://testserver"}, 403),
        ({"origin": "http://testserver"}, 201),
        ({"sec-fetch-site": "same-origin", "origin": "https://in.front.of.a.proxy.test"}, 201),
    ],
)
def test_another_site_cannot_write_with_the_cookie(client, headers, status):
    client.post("/api/v1/players")
    assert client.post("/api/v1/games", json=won(), headers=headers).status_code == status
    assert len(client.get("/api/v1/games").json()["games"]) == (status == 201)


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b" " * 256_001, 413, "256 kB"),
        (iter([b" " * 100_000] * 3), 413, "256 kB"),
        (b"[" * 17 + b"]" * 17, 422, "at most 16 deep"),
        (b'{"a":' * 50_000, 422, "at most 16 deep"),
        (b"[" + b"[]," * 5000 + b"0]", 422, "at most 5,000 opening brackets"),
        (b"{", 422, "not valid JSON"),
        (b"\xff\xfe\xfd", 422, "not valid JSON"),
        (b'{"hints": NaN}', 422, "not valid JSON"),
        (b'{"hints": 1e999}', 422, "not valid JSON"),
        (b'{"id": "\\ud800"}', 422, "not valid JSON"),
        (b"9" * 5000, 422, "not valid JSON"),
        (b"[]", 422, "body"),
        (b"", 422, "body"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_body_is_refused_with_its_cause(client, body, status, cause):
    client.post("/api/v1/players")
    answer = client.post("/api/v1/games", content=body)
    assert answer.status_code == status
    assert cause in answer.json()["detail"]


def test_a_body_at_the_limits_is_taken_whatever_its_type_is_called(client):
    client.post("/api/v1/players")
    body = json.dumps(won() | {"extra": json.loads("[" * 15 + "]" * 15)}).ljust(256_000)
    assert client.post("/api/v1/games", content=body, headers={"content-type": "text/plain"}).status_code == 201


def test_a_class_of_forty_plays_behind_one_address_beside_a_flood(client):
    flooder, *pupils = (Person.join(client) for _ in range(41))
    answers = [flooder.ask("GET", "leaderboards/wordling") for _ in range(310)]
    assert [answer.status_code for answer in answers] == [200] * 300 + [429] * 10
    assert 0 < int(answers[-1].headers["retry-after"]) <= 60
    for pupil in pupils:
        assert pupil.send(won())["ranked"]
        assert pupil.get("leaderboards/cube-crash/level-1")["you"]


@pytest.mark.parametrize(
    ("route", "allowed", "most"), [("players", 201, 120), ("link", 422, 120), ("keys/open", 404, 300)]
)
def test_new_players_and_guessed_codes_are_rationed_by_network(app, route, allowed, most):
    def status(host):
        return TestClient(app, client=(host, 1)).post("/api/v1/" + route, json={"code": "B", "key": "B"}).status_code

    assert [status(f"2001:db8::{n}") for n in range(most + 1)] == [allowed] * most + [429]
    assert status("2001:db8:0:1::") == allowed


def test_a_code_cannot_be_guessed_in_its_life():
    assert callers.LINK_RATE.get_expiry() >= links.CODE_SECONDS
    # Its life may span two windows.
    assert 2 * callers.LINK_RATE.amount / len(codes._ALPHABET) ** links._LENGTH < 1e-10


def test_a_slow_replay_gets_the_same_answer_in_its_own_process_up_to_a_limit(client, monkeypatch):
    ada, record = Person.join(client), won()
    monkeypatch.setattr(replays, "QUICK_SECONDS", -1)
    assert ada.send(record)["score"] == 4600
    assert ada.ask("POST", "games", record | {"moves": ["0,0", "9,9"], "at": None}).json()["code"] == "record.illegal"
    monkeypatch.setattr(replays, "MOST_SECONDS", -1)
    assert ada.ask("POST", "games", won()).json()["code"] == "record.costly"


def test_a_large_body_counts_as_many_requests(client):
    ada, large = Person.join(client), {"name": "x" * 250_000}
    assert [ada.ask("PATCH", "me", large).status_code for _ in range(10)] == [422] * 9 + [429]


def test_large_bodies_with_no_token_are_rationed_on_any_path_and_cost_the_neighbours_nothing(client):
    ada = Person.join(client)
    statuses = [client.post(f"/no/such/path{n}", content=b"[]," * 84_000).status_code for n in range(11)]
    assert statuses == [422] * 9 + [429] * 2
    assert (ada.ask("GET", "me").status_code, Person.join(client).get("me")["player"]["devices"]) == (200, 1)


def test_an_unknown_route_or_method_is_refused_with_a_code(client):
    assert [client.get("/api/v1/no-such-route").json()["code"], client.put("/api/v1/me").json()["code"]] == [
        "request.no-route",
        "request.method",
    ]
