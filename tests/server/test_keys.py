"""Keys, and the cookies of several players in one browser."""

import math

from puzzlebox.server.store import devices
from tests.server.people import Person, won
from tests.server.test_players import everything


def key_of(person):
    answer = person.ask("POST", "me/key")
    assert answer.status_code == 201
    return answer.json()["key"]


def opened(person, key):
    return person.ask("POST", "keys/open", {"key": key})


def test_a_key_opens_its_player_and_merges_nobody(client, database, join):
    ada, bob = join("Ada"), join("Bob")
    ada.send(won()), bob.send(won(level=2))
    key = key_of(ada)
    for typed in (key, " ".join(key.lower()), f"https://example.org/#key={key}"):
        answer = opened(bob, typed)
        assert (answer.json()["id"], answer.json()["name"], "set-cookie" in answer.headers) == (ada.id, "Ada", False)
    assert [len(own.games()) for own in (Person(client, answer.json()["token"]), bob)] == [1, 1]
    assert (ada.get("me")["player"]["devices"], opened(ada, key).json()["token"]) == (4, ada.token)
    assert len(key) * math.log2(24) >= 80
    assert key not in repr(everything(database))
    assert [Person(client, token).ask("GET", "games").status_code for token in (key, f"key:{key}")] == [401, 401]


def test_a_key_ends_when_it_is_replaced_or_its_player_is_deleted(join):
    ada = join()
    assert not ada.get("me")["player"]["has_key"]
    old, new = key_of(ada), key_of(ada)
    assert [opened(join(), key).status_code for key in (old, new, "", "B" * 401)] == [404, 200, 404, 422]
    assert ada.get("me")["player"]["has_key"]
    ada.ask("DELETE", "me")
    assert opened(join(), new).status_code == 404


def test_a_key_follows_its_player_through_a_link(join):
    ada, bob = join(), join()
    key = key_of(bob)
    bob.link(ada.code()).raise_for_status()
    assert opened(join(), key).json()["id"] == ada.id


def test_a_key_makes_room_for_its_device(client, join, monkeypatch):
    monkeypatch.setattr(devices, "MOST", 2)
    ada, nobody = join(), Person(client, "")
    key = key_of(ada)
    last = [Person(client, opened(nobody, key).json()["token"]) for _ in range(3)][-1]
    assert last.get("me")["player"]["devices"] == 2


def test_each_seat_has_a_cookie_of_its_own_and_never_borrows_another(client):
    made = [client.post(f"/api/v1/players?seat={seat}") for seat in ("", "b")]
    assert ["httponly" in answer.headers["set-cookie"].lower() for answer in made] == [True, True]
    found = [client.get("/api/v1/me", params={"seat": seat}).json() for seat in ("", "b", "c", "b; x=\r\n")]
    assert [own["player"] and own["player"]["id"] for own in found] == [*(own.json()["id"] for own in made), None, None]
    assert [own["seats"] for own in found[:3]] == [["b"], [""], ["", "b"]]
    assert client.delete("/api/v1/cookie?seat=b").status_code == 204
    assert list(client.cookies) == ["puzzlebox"]
    assert Person(client, made[1].json()["token"]).get("me")["unlinked"]
