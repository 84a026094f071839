"""What a host can choose for a site: its name, that it is private, and its metrics."""

import asyncio
import contextlib
import json
import re
import resource
import socket

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from starlette.testclient import TestClient

from puzzlebox.server import pages, replays
from puzzlebox.server.app import build_app
from puzzlebox.server.live import Live, Watcher
from puzzlebox.server.settings import Settings
from puzzlebox.server.store import clubs
from puzzlebox.server.store.database import Database
from scripts.servers import Server
from tests.server.people import Person, won
from tests.server.test_cards import make_cards, open_card
from tests.server.test_clubs import refusal
from tests.server.test_hosting import connect, run


@contextlib.contextmanager
def serving(database, **chosen):
    with TestClient(build_app(database, Settings(rate_limit=False, **chosen))) as client:
        yield client


@pytest.fixture
def file(tmp_path):
    return Database(str(tmp_path / "games.db"))


def enrol(client, invite):
    return client.post("/api/v1/players", json={"invite": invite})


def test_a_private_site_takes_a_player_only_by_an_invite_a_code_or_a_card(database, no_files):
    with database.writing() as db:
        invite = clubs.of_site(db, "Oak School", "en").invite
    with serving(database, is_private=True) as client:
        assert refusal(client.post("/api/v1/players")) == (403, "site.private")
        assert refusal(enrol(client, "0" * 32)) == (404, "club.invite")
        head = Person(client, enrol(client, f"https://games.test/clubs/#join={invite}").json()["token"])
        club = "clubs/" + head.ask("POST", "clubs/join", {"invite": invite, "name": "Head"}).json()["id"]
        assert (head.get(club)["name"], head.get(club)["owner"]) == ("Oak School", head.id)
        assert enrol(client, head.ask("POST", f"{club}/code").json()["code"]).status_code == 201
        assert open_card(client, make_cards(head, club, "Ada")[0]).send(won())["code"] == "unranked.unlisted"
        head.ask("POST", f"{club}/invite")
        assert refusal(enrol(client, invite)) == (404, "club.invite")


def test_a_site_that_turns_private_keeps_its_players_and_shows_no_leaderboard(file, no_files):
    with serving(file) as client:
        token = Person.join(client, "Ada").token
        Person(client, token).send(won())
    with serving(file, is_private=True) as client:
        ada = Person(client, token)
        assert (ada.send(won(level=2))["ranked"], len(ada.games())) == (False, 2)
        for route in ("leaderboards/cube-crash", "leaderboards/cube-crash/level-1"):
            assert refusal(ada.ask("GET", route)) == (404, "site.no-leaderboards")


def test_the_command_prints_the_same_invite_at_each_start(address):
    printed = []
    for _ in range(2):
        with Server(address, "--private", "--name", "Oak School") as server, connect(server) as client:
            assert server.site
            line = next(line for line in server.process.stdout if "invite" in line)
            printed.append(re.search(r"/clubs/#join=(\w+)", line)[1])
            assert client.post("/api/v1/clubs/invited", json={"invite": line}).json()["name"] == "Oak School"
    assert printed[0] == printed[1]


def test_a_site_s_name_is_text_in_its_pages_and_a_change_has_them_stored_anew(file):
    name, workers = '<b>"Zo\u00eb" & \\1', set()
    for chosen in ({}, {"is_private": True}, {"name": name}):
        with serving(file, **chosen) as client:
            workers.add(client.get("/sw.js").text)
            assert ('content="private"' in client.get("/clubs/").text) == ("is_private" in chosen)
            page, manifest = client.get("/cube-crash/").text, client.get("/manifest.webmanifest").json()
    escaped = "&lt;b&gt;&quot;Zo\u00eb&quot; &amp; \\1"
    assert f"<title>Cube Crash - {escaped}</title>" in page
    assert f'"application-name" content="{escaped}"' in page
    assert (manifest["name"], len(workers)) == (name, 3)


@pytest.mark.parametrize("name", [" ", "x" * 41, "a\x07", "\udcff"])
def test_a_name_that_will_not_do_gets_one_line(name):
    assert run("serve", "--name", name) == (1, "--name must be text of 1 to 40 characters\n")


def test_an_export_has_its_name_and_nothing_that_github_pages_would_hide(tmp_path):
    assert run("export", tmp_path, "--name", "Oak")[0] == 0
    assert (list(tmp_path.rglob("_*")), (tmp_path / ".nojekyll").is_file()) == ([], True)
    assert "<title>Wordling - Oak</title>" in (tmp_path / "embed/wordling/index.html").read_text()
    assert json.loads((tmp_path / "manifest.webmanifest").read_text())["name"] == "Oak"


def test_only_the_embedded_pages_may_be_framed(file):
    paths = [*pages.texts(Settings()), "/embed/", "/embed/nothing/", "/api/v1/me"]
    with serving(file) as client:
        policies = {path: client.get(path).headers["content-security-policy"] for path in paths}
    free = {path for path, policy in policies.items() if "frame-ancestors 'none'" not in policy}
    assert free == {f"/embed/{game}/" for game in pages.GAMES}
    assert "default-src 'none'" in policies["/embed/wordling/"]


def samples(client):
    families = text_string_to_metric_families(client.get("/metrics").raise_for_status().text)
    return {(own.name, *sorted(own.labels.values())): own.value for family in families for own in family.samples}


def test_metrics_count_all_the_workers_and_name_nobody(tmp_path):
    with Server(str(tmp_path / "games.db"), "--metrics", "--workers", "2") as server, connect(server) as client:
        ada = Person.join(client, "Lovelace")
        club, player = ada.found(), ada.id
        for _ in range(12):
            ada.send(won())
        ada.ask("POST", "games", won() | {"moves": ["99,99"], "at": None})
        client.request("LOCK", "/Lovelace"), client.get("/api/v1/Lovelace")
        with client.stream("GET", f"/api/v1/{club}/race/events", headers={"authorization": f"Bearer {ada.token}"}):
            found = samples(client)
    assert found["puzzlebox_requests_total", "/games", "201", "POST"] == 12
    assert found["puzzlebox_request_seconds_count", "/clubs/{club}/race/events"] == 1
    assert found["puzzlebox_refusals_total", "record.illegal"] == 1
    assert [found["puzzlebox_replay_seconds_count", outcome] for outcome in ("verified", "refused")] == [12, 1]
    assert found["puzzlebox_streams",] == 1
    assert not re.search(f"Lovelace|LOCK|127.0|{player}|{club[6:]}", str(found))


def test_there_are_no_metrics_unless_the_host_asks(client):
    assert client.get("/metrics").status_code == 404


def test_behind_a_proxy_that_drops_the_port_our_pages_write_and_any_other_is_told_why(client, caplog):
    proxied = {"origin": "http://school.test:8080", "host": "school.test"}
    assert client.post("/api/v1/players", headers=proxied | {"x-requested-with": "Puzzlebox"}).status_code == 201
    assert [refusal(client.post("/api/v1/players", headers=proxied)) for _ in range(2)] == [(403, "request.host")] * 2
    assert caplog.text.count("with its port") == 1
    # Another site's page could send that header only if this were allowed.
    asking = client.options("/api/v1/players", headers=proxied | {"access-control-request-method": "POST"})
    assert "access-control-allow-origin" not in asking.headers


def test_the_limit_on_open_files_is_raised_at_the_start(tmp_path):
    def lower():
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, 1000))

    with Server(str(tmp_path / "games.db"), preexec_fn=lower) as server, contextlib.ExitStack() as stack:
        address = ("127.0.0.1", httpx.URL(server.site).port)
        held = [stack.enter_context(socket.create_connection(address, 60)) for _ in range(100)]
        held[-1].sendall(b"GET /healthz HTTP/1.1\r\nHost: games.test\r\n\r\n")
        assert held[-1].recv(12) == b"HTTP/1.1 200"


def test_streams_leave_most_of_the_open_files_free(monkeypatch):
    monkeypatch.setattr("puzzlebox.server.live.file_limit", lambda: 256)
    live = Live(None)
    for watcher in (Watcher(str(n), str(n), "club", None) for n in range(200)):
        live._streams[watcher] += live.has_room(watcher)
    assert live._streams.total() == 85


def test_a_long_replay_needs_no_event_loop_that_can_start_a_process(file, no_files, monkeypatch):
    """On Windows, that of several workers cannot."""
    monkeypatch.delattr(asyncio.BaseEventLoop, "subprocess_exec")
    monkeypatch.setattr(replays, "QUICK_SECONDS", -1)
    with serving(file) as client:
        ada = Person.join(client)
        assert ada.send(won())["ranked"]


def test_a_host_lists_the_players_with_their_names_in_clubs(address, join):
    ada = join("Ada")
    ada.send(won())
    make_cards(ada, ada.found(), "Sam")
    code, output = run("player", "list", "--database", address)
    rows = {line[:16]: line.split(maxsplit=4)[3:] for line in output.splitlines()[1:]}
    assert (code, rows.pop(ada.id)[0]) == (0, "1")
    assert [(games, "(Sam in " in name) for games, name in rows.values()] == [("0", True)]
