"""Tokens, linking and deleting."""

import random
import time

import pytest
from sqlalchemy import event, select

from puzzlebox.server.store import links, tables
from tests.server.people import TODAY, Person, again, modest, score, won
from tests.server.test_games import save


def everything(database):
    with database.reading() as db:
        return {table.name: db.execute(select(table)).all() for table in tables.schema.sorted_tables}


def test_a_newcomer_gets_a_name_and_a_cookie_that_scripts_cannot_read(client):
    answer = client.post("/api/v1/players")
    assert (answer.status_code, sorted(answer.json())) == (201, ["id", "name", "token"])
    cookie = answer.headers["set-cookie"]
    assert ("HttpOnly" in cookie, "SameSite=lax" in cookie, "Secure" in cookie) == (True, True, False)
    visit = client.get("/api/v1/me")
    assert visit.json()["player"]["name"] == answer.json()["name"]
    assert "Max-Age=34560000" in visit.headers["set-cookie"]
    assert visit.headers["cache-control"] == "no-store"
    assert "Secure" in client.post("https://testserver/api/v1/players").headers["set-cookie"]


def test_a_token_and_its_cookie_each_bring_the_other_back(client, join):
    ada, laptop = join("Ada"), join()
    assert client.post("/api/v1/cookie").status_code == 401
    client.post("/api/v1/cookie", headers={"authorization": f"Bearer {ada.token}"}).raise_for_status()
    assert client.post("/api/v1/cookie").json() == {"token": ada.token}
    laptop.link(ada.code())
    laptop.ask("DELETE", "me/devices/" + laptop.get("me/devices")["devices"][1]["id"]).raise_for_status()
    client.post("/api/v1/cookie", headers={"authorization": f"Bearer {ada.token}"}).raise_for_status()
    assert (client.get("/api/v1/me").json()["unlinked"], client.get("/api/v1/games").status_code) == (True, 401)


def test_no_token_or_code_is_stored(database, join):
    ada = join()
    code = ada.code()
    stored = str(everything(database))
    assert (ada.token in stored, code in stored) == (False, False)


def test_a_new_name_shows_on_the_leaderboards(join):
    ada = join()
    ada.send(won())
    name = "<img src=x onerror=a()>"
    assert ada.ask("PATCH", "me", {"name": f"  {name} "}).json()["name"] == name
    assert ada.ask("PATCH", "me", {"name": "a\0b"}).json() == {
        "detail": "a name cannot have control characters",
        "code": "name.control",
        "values": {},
    }
    assert ada.board("cube-crash/level-1") == [(name, 4600)]


def test_linking_merges_two_histories_with_nothing_lost_or_counted_twice(join):
    phone, laptop, rival = join("Ada"), join("Old"), join("Rival")
    both, daily, second_daily = won(level=2), won(daily=TODAY), won(daily=TODAY)
    sent = [(laptop, won()), (rival, won()), (phone, won()), (phone, both), (laptop, both), (phone, modest())]
    for person, record in [*sent, (laptop, daily), (phone, second_daily)]:
        person.send(record)
    for person, one in [(phone, save("a", 2)), (laptop, save("a", 1)), (phone, save("b", 1)), (laptop, save("b", 2))]:
        person.ask("PUT", "saves", one)
    seen = phone.get("me")["player"]["last_game"]

    assert laptop.link(phone.code()).json()["name"] == "Ada"

    assert phone.get("me") == laptop.get("me")
    assert phone.get("me")["player"]["devices"] == 2
    games = {game["id"]: game for game in laptop.games()}
    assert len(games) == len(phone.games()) == 6
    assert [game["id"] for game in phone.get(f"games?after={seen}")["games"]] == [sent[0][1]["id"], daily["id"]]
    assert (games[daily["id"]]["ranked"], games[second_daily["id"]]["ranked"]) == (True, False)
    assert rival.board("cube-crash/level-1") == [("Ada", 4600), ("Rival", 4600)]
    assert len(rival.board(f"cube-crash/daily-{TODAY}")) == 1
    assert [(one["slot"], one["touched"]) for one in phone.get("saves")["saves"]] == [("a", 2), ("b", 2)]
    assert laptop.send(won(level=3))["ranked"]


def test_a_campaign_split_across_two_devices_gains_its_total(join):
    phone, laptop = join("Ada"), join()
    for level in range(1, 11):
        (phone if level % 2 else laptop).send(won("halloween-connect", level=level))
    laptop.link(phone.code())
    assert [name for name, _ in phone.board("halloween-connect/total")] == ["Ada"]


def test_a_code_works_once_however_it_is_typed(client, join):
    ada = join("Ada")
    code = ada.code()
    assert "not yet linked" in ada.link(code).json()["detail"]
    answer = client.post("/api/v1/link", json={"code": f" {code[:3]} {code[3:6]}-{code[6:]}\n".lower()})
    assert Person(client, answer.json()["token"]).get("me")["player"]["name"] == "Ada"
    assert join().link(code).status_code == 422


def test_a_code_expires_and_a_new_one_replaces_it(join, monkeypatch):
    ada, bo = join(), join()
    old, new = ada.code(), ada.code()
    assert bo.link(old).status_code == 422
    later = time.time() + links.CODE_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert bo.link(new).status_code == 422


def test_deleting_leaves_nothing_and_revokes_every_device(client, database, join):
    phone, laptop = join(), join()
    laptop.link(phone.code())
    phone.send(won())
    phone.ask("PUT", "saves", save("a", 1))
    phone.code()
    assert laptop.ask("DELETE", "me").status_code == 204
    for device in (phone, laptop):
        assert device.ask("POST", "games", won()).status_code == 401
        assert device.get("me") == {"player": None, "deleted": True}
    assert Person(client, "unheard-of").get("me") == {"player": None, "deleted": False}
    left = {name: rows for name, rows in everything(database).items() if rows}
    assert (list(left), [row.player for row in left["devices"]]) == (["devices"], [None, None])


@pytest.mark.parametrize(
    ("shows", "enters", "kept", "offered"),
    [
        (None, "Ada", "Ada", None),
        ("Ada", None, "Ada", None),
        ("Ada", "Bo", "Ada", "Bo"),
        ("Ada", "Ada", "Ada", None),
        (None, "Lucky Fox", "Lucky Fox", None),
    ],
)
def test_a_link_keeps_a_chosen_name_and_offers_the_other(join, shows, enters, kept, offered):
    owner, joiner = join(shows), join(enters)
    answer = joiner.link(owner.code()).json()
    assert (answer["name"], answer["other_name"], owner.get("me")["player"]["name"]) == (kept, offered, kept)


@pytest.mark.parametrize("seed", range(4))
def test_a_link_leaves_the_leaderboards_as_if_one_device_had_played_it_all(database, join, seed):
    rng, (owner, joiner, alone) = random.Random(seed), (join() for _ in range(3))
    records = [won("halloween-connect", level=level, pace=pace) for level in range(1, 11) for pace in (1500, 2500)]
    records += [won(daily=TODAY), won(daily=TODAY), won(), modest()]
    rng.shuffle(records)
    for record in records:
        for person in [*rng.choice([[owner], [joiner], [owner, joiner]]), alone]:
            person.send(again(record) if person is alone else record)
    joiner.link(owner.code())
    rows = everything(database)
    ids = [person.get("me")["player"]["id"] for person in (owner, alone)]
    places = [sorted((row.board, row.merit, row.score) for row in rows["entries"] if row.player == one) for one in ids]
    assert places[0] == places[1]
    assert len(places[0]) == 13
    assert len({row.stored for row in rows["players"]}) == 1


def test_the_work_of_a_link_does_not_grow_with_what_the_owner_has(database, join):
    def statements(games):
        owner, joiner, ran = join(), join(), []
        for day in range(games):
            owner.send(won("wordling", daily=TODAY, length=4 + day % 3) if day % 2 else won(level=1 + day % 8))
        joiner.send(won(level=9))
        code = owner.code()

        def count(*_):
            ran.append(1)

        event.listen(database._engine, "before_cursor_execute", count)
        joiner.link(code).raise_for_status()
        event.remove(database._engine, "before_cursor_execute", count)
        return len(ran)

    assert statements(12) == statements(0)


def test_a_player_lists_their_devices_and_unlinks_one(client, join):
    phone, laptop, stranger = join("Ada"), join(), join()
    iphone = {"user-agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"}
    lost = Person(client, client.post("/api/v1/link", json={"code": phone.code()}, headers=iphone).json()["token"])
    laptop.link(phone.code())
    own, *others = phone.get("me/devices")["devices"]
    assert (own["current"], own["seen"] >= TODAY, sorted(one["label"] for one in others)) == (
        True,
        True,
        ["", "iPhone · Safari"],
    )
    route = "me/devices/" + next(one["id"] for one in others if one["label"])
    assert [person.ask("DELETE", route).status_code for person in (stranger, lost, laptop, laptop)] == [
        404,
        422,
        204,
        404,
    ]
    assert (lost.get("me"), lost.ask("GET", "games").status_code) == (
        {"player": None, "deleted": False, "unlinked": True},
        401,
    )
    assert phone.get("me")["player"]["devices"] == 2


def test_deleting_an_old_phone_s_player_leaves_their_ranks_to_the_games_that_were_imported(database, join):
    old, new = join("Old"), join("New")
    exported, later = [modest(), won(daily=TODAY), won(level=2)], [won(), won(level=3)]
    for record in exported + later:
        old.send(record)
    for record in exported:
        assert new.ask("POST", "games", record).json()["code"] == "unranked.copy"
    old.ask("DELETE", "me").raise_for_status()
    boards = [new.board(f"cube-crash/{board}") for board in ("level-1", f"daily-{TODAY}", "level-2", "level-3")]
    assert boards == [*([("New", score(record))] for record in exported), []]
    assert [(game["record"], game["ranked"]) for game in new.games()] == [(record, True) for record in exported]
    rows = everything(database)
    assert [row.stored for row in rows["players"]] == [sum(len(row.record) for row in rows["games"])]
    assert [row.seen for row in rows["devices"] if not row.player] == [""]
