"""Real server processes: starting together, under load, killed, and with the database away."""

import contextlib
import os
import random
import socket
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import filelock
import httpx
import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData, insert, text
from starlette.testclient import TestClient
from typer.testing import CliRunner

from puzzlebox.cli import app
from puzzlebox.server.app import build_app
from puzzlebox.server.club_puzzles import for_set
from puzzlebox.server.names import looks_made_up
from puzzlebox.server.settings import Settings
from puzzlebox.server.store import tables
from puzzlebox.server.store.database import MIGRATIONS, Database
from scripts import postgres, redis_server
from scripts.servers import Server
from tests.server.people import Person, won

FIXTURES = Path(__file__).parent.parent / "fixtures"
without_tables = pytest.mark.parametrize("has_tables", [False], ids=["no tables"])


def connect(server):
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    return httpx.Client(base_url=server.site, trust_env=False, timeout=120, limits=limits)


def run(*arguments):
    result = CliRunner().invoke(app, [str(argument) for argument in arguments])
    return result.exit_code, result.output


@without_tables
def test_the_migrations_build_the_tables(database):
    with database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), tables.schema) == []


def load_fixture(database, revision, tmp_path):
    """The fixture is SQLite's. PostgreSQL is given the migrations up to it, and then the fixture's rows."""
    with contextlib.closing(sqlite3.connect(database.file or tmp_path / "old.db")) as connection:
        connection.executescript((FIXTURES / f"database-{revision}.sql").read_text())
        if database.file:
            return
        connection.row_factory = sqlite3.Row
        with database._engine.begin() as db:
            config = Config(attributes={"connection": db})
            config.set_main_option("script_location", str(MIGRATIONS))
            command.upgrade(config, revision)
            first = MetaData()
            first.reflect(db)
            for table in first.sorted_tables:
                for row in (
                    connection.execute(f"SELECT * FROM {table.name}") if table.name in tables.schema.tables else ()
                ):
                    db.execute(insert(table), dict(row))
            db.execute(text("SELECT setval('games_serial_seq', (SELECT max(serial) FROM games))"))


@pytest.mark.parametrize("revision", [path.name[:4] for path in sorted(MIGRATIONS.glob("versions/*.py"))])
@without_tables
def test_a_database_of_each_revision_opens_whole(database, no_files, revision, tmp_path):
    load_fixture(database, revision, tmp_path)
    with TestClient(build_app(database, Settings(rate_limit=False))) as client:
        ada = Person(client, "fixture-token")
        assert [(game["score"], game["ranked"]) for game in ada.games()] == [(4600, True), (90, False)]
        me = ada.get("me")["player"]
        assert (me["withheld_name"] or me["name"]) == "Zoë"
        you = ada.get("leaderboards/cube-crash/level-1")["you"]
        assert you == {"rank": 1, "name": me["name"], "score": 4600, "moves": 5}
        assert [save["slot"] for save in ada.get("saves")["saves"]] == ["cube-crash?level=2&rules=1"]
        assert ada.send(won(level=2))["ranked"]
        assert not ada.get(f"me?since={ada.games()[0]['mark']}")["player"]["rewound"]
        assert [device["current"] for device in ada.get("me/devices")["devices"]] == [True]
        clubs = [ada.get(f"clubs/{club['id']}/race")["race"]["racers"][0]["ms"] for club in ada.get("clubs")["clubs"]]
        assert clubs == ([41_200] if revision >= "0003" else [])
        with database.reading() as db:
            records = "(SELECT sum(length(record)) FROM games WHERE games.player = players.id)"
            sizes = f"SELECT stored - {records}, size - length(save) FROM players JOIN saves ON player = id"
            assert db.execute(text(sizes)).all() == [(0, 0)]
        if revision >= "0005":
            route = f"clubs/{ada.get('clubs')['clubs'][0]['id']}/sets"
            week = ada.get(f"{route}/{ada.get(route)['sets'][0]['id']}")
            assert [(row["name"], row["results"][0]["right"]) for row in week["rows"]] == [("Sam", 1)]
            keys = [for_set(puzzle["game"], puzzle["options"], "en").key for puzzle in week["puzzles"]]
            assert keys == [puzzle["key"] for puzzle in week["puzzles"]]


@without_tables
def test_the_names_of_members_move_into_their_clubs_and_become_public_only_when_they_say(database, tmp_path):
    load_fixture(database, "0003", tmp_path)
    with database._engine.begin() as db:
        for player, name, chosen in [("twin", "ZOË", True), ("made-up", "Lucky Fox", None), ("alone", "Cy", True)]:
            row = {"player": player, "name": name, "chosen": chosen}
            db.execute(text("INSERT INTO players VALUES (:player, :name, 0, 0, 0, 0, :chosen)"), row)
            if player != "alone":
                db.execute(text("INSERT INTO members SELECT id, :player, :n, 0 FROM clubs"), row | {"n": len(player)})
    with TestClient(build_app(database, Settings(rate_limit=False))) as client:
        zoe = Person(client, "fixture-token")
        club = zoe.get("clubs/" + zoe.get("clubs")["clubs"][0]["id"])
        assert [member["name"] for member in club["members"]] == ["Zoë", "ZOË 2", "Lucky Fox"]
        with database.reading() as db:
            public = dict(db.execute(text("SELECT id, name FROM players")).all())
        assert [looks_made_up(public[player]) for player in (zoe.id, "twin")] == [True, True]
        assert (public["made-up"], public["alone"], zoe.get("me")["player"]["chosen"]) == ("Lucky Fox", "Cy", False)

        def rename_from_a_page(**more):
            client.patch("/api/v1/me", json={"name": "Zoë"} | more, headers={"cookie": "puzzlebox=fixture-token"})
            return [zoe.get("me")["player"][key] for key in ("name", "withheld_name")]

        assert [rename_from_a_page(), rename_from_a_page(confirmed=True)] == [[public[zoe.id], "Zoë"], ["Zoë", None]]


@without_tables
def test_dailies_from_before_clubs_count_in_them(database, tmp_path):
    load_fixture(database, "0002", tmp_path)
    copy = """INSERT INTO games (player, position, id, received, score, status, moves, board, merit, unranked, record)
        SELECT player, 10 + :n, 'copy' || :n, 0, 0, status, 1, :board, :merit, :unranked, record FROM games LIMIT 1"""
    sent = [("a", 1, None), ("a", None, "hint"), ("b", None, "lost"), ("b", None, "lost"), ("c", None, "late")]
    with database._engine.begin() as db:
        for n, (day, merit, unranked) in enumerate(sent):
            db.execute(
                text(copy), {"n": n, "board": f"cube-crash/1/daily-{day}/", "merit": merit, "unranked": unranked}
            )
    with database.reading() as db:
        assert db.execute(text("SELECT id FROM games WHERE counts ORDER BY id")).scalars().all() == ["copy0", "copy2"]


@without_tables
def test_several_servers_may_start_together_on_an_empty_database(address):
    with contextlib.ExitStack() as stack:
        servers = [stack.enter_context(Server(address)) for _ in range(3)]
        clients = [stack.enter_context(connect(server)) for server in servers]
        token = Person.join(clients[0], "Ada").token
        assert [Person(client, token).get("me")["player"]["name"] for client in clients] == ["Ada"] * 3


def test_a_database_from_a_newer_release_is_refused_untouched(address, database):
    with database.writing() as db:
        db.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    database.close()
    before = database.file and database.file.read_bytes()
    assert run("serve", "--port", 0, "--database", address) == (
        1,
        "Stopped: the database was written by a newer Puzzlebox, and has been left as it is\n",
    )
    assert before == (database.file and database.file.read_bytes())
    with database.reading() as db:
        assert db.execute(text("SELECT version_num FROM alembic_version")).scalar() == "9999"


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("mysql://x/y", "must be sqlite"),
        ("sqlite://", "must be sqlite"),
        ("a b://", "not a URL"),
        ("~nouser/x.db", "no home folder"),
    ],
)
def test_a_useless_database_gets_one_line(address, cause):
    code, output = run("serve", "--port", 0, "--database", address)
    assert (code, output.count("\n")) == (1, 1)
    assert cause in output


def test_the_default_database_is_in_the_data_folder_and_no_password_is_shown(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert Database().file.is_relative_to(tmp_path)
    assert str(Database("postgres://ada:secret@db.test/games?password=secret")) == "postgresql://ada:***@db.test/games"


def test_200_submissions_at_once_on_4_workers_make_200_rows(address):
    with Server(address, "--workers", "4") as server, connect(server) as client:
        people = [Person.join(client) for _ in range(4)]
        records = [won() for _ in range(200)]
        # Twenty are sent twice, as by a second tab.
        jobs = [(people[n % 4], record) for n, record in [*enumerate(records), *enumerate(records[:20])]]
        gate = threading.Barrier(len(jobs))

        def submit(job):
            gate.wait()
            return job[0].ask("POST", "games", job[1]).status_code

        with ThreadPoolExecutor(len(jobs)) as pool:
            assert sorted(pool.map(submit, jobs)) == [200] * 20 + [201] * 200
        assert sorted(game["id"] for person in people for game in person.games()) == sorted(r["id"] for r in records)
        assert len(people[0].board("cube-crash/level-1")) == 4


def test_a_link_in_the_midst_of_play_loses_nothing_and_a_code_has_one_winner(join):
    with ThreadPoolExecutor(12) as pool:
        owner, *joiners = (join() for _ in range(3))
        code = owner.code()
        sending = [pool.submit(person.send, won()) for _ in range(10) for person in (owner, *joiners)]
        linking = [pool.submit(joiner.link, code) for joiner in joiners]
        sending += [pool.submit(person.send, won()) for _ in range(10) for person in (owner, *joiners)]
        assert all(future.result()["ranked"] for future in sending)
        assert sorted(future.result().status_code for future in linking) == [200, 422]
        assert sorted(len(person.games()) for person in (owner, *joiners)) == [20, 40, 40]


def test_sigkill_under_load_loses_no_acknowledged_game(address, database):
    acknowledged, enough = [], threading.Event()

    def keep_sending():
        with contextlib.suppress(httpx.TransportError):
            while True:
                acknowledged.append(ada.send(won())["id"])
                if len(acknowledged) >= 60:
                    enough.set()

    with Server(address, "--workers", "2") as server, connect(server) as client, ThreadPoolExecutor(8) as pool:
        ada = Person.join(client)
        senders = [pool.submit(keep_sending) for _ in range(8)]
        reached = enough.wait(120)
        server.kill()
        assert (reached, [sender.exception() for sender in senders]) == (True, [None] * 8)
    with TestClient(build_app(database, Settings(rate_limit=False))) as client:
        assert {game["id"] for game in Person(client, ada.token).games()} >= set(acknowledged)


@pytest.fixture
def own_cluster(cluster):
    """After a crash, the shared one would first sync every other test's database."""
    with postgres.running() as own:
        yield own


def test_with_the_database_down_the_games_are_served_and_the_api_recovers(own_cluster):
    cluster, address = own_cluster, own_cluster.new_database()

    @contextlib.contextmanager
    def outage():
        cluster.stop()
        try:
            yield
        finally:
            cluster.start()

    with contextlib.ExitStack() as stack:
        with outage():
            client = stack.enter_context(connect(stack.enter_context(Server(address))))
            assert client.post("/api/v1/players").status_code == 503
        ada, record = Person.join(client), won()
        with outage():
            answers = [ada.ask("POST", "games", record), ada.ask("GET", "leaderboards/cube-crash/total")]
            assert [(answer.status_code, answer.headers["retry-after"]) for answer in answers] == [(503, "5")] * 2
            assert [client.get(path).status_code for path in ("/", "/cube-crash/", "/healthz")] == [200] * 3
            assert client.get("/readyz").status_code == 503
        assert client.get("/readyz").status_code == 200
        assert ada.ask("POST", "games", record).status_code == 201


@pytest.mark.parametrize("trusted", ["127.0.0.1", "127.0.0.9"])
def test_behind_any_proxy_the_cookie_is_secure_and_one_that_is_not_believed_is_logged_once(tmp_path, trusted):
    settings = {"env": os.environ | {"FORWARDED_ALLOW_IPS": trusted}, "stderr": subprocess.PIPE}
    forwarded = {"x-forwarded-for": "192.0.2.7", "sec-fetch-site": "same-origin"}
    with Server(str(tmp_path / "games.db"), limited=True, **settings) as server, connect(server) as client:
        for sign in (
            {"x-forwarded-proto": "https"},
            {"origin": "https://games.test"},
            {"referer": "https://games.test/"},
        ):
            assert "Secure" in client.post("/api/v1/players", headers=forwarded | sign).headers["set-cookie"]
        assert "Secure" not in client.post("/api/v1/players", headers=forwarded).headers["set-cookie"]
        server.process.terminate()
        assert server.process.communicate(timeout=60)[1].count("FORWARDED_ALLOW_IPS") == (trusted != "127.0.0.1")


def test_a_host_renames_and_removes_players(address, join):
    ada, twin = join("Ada"), join("Ada")
    ada.send(won())
    ada_id = ada.get("me")["player"]["id"]
    code, output = run("player", "remove", "Ada", "--database", address)
    assert (code, f"{ada_id}  games: 1" in output) == (1, True)
    assert run("player", "rename", ada_id, "Lovely", "--database", address) == (0, "Ada is now Lovely\n")
    assert twin.board("cube-crash/level-1") == [("Lovely", 4600)]
    assert run("player", "remove", "Lovely", "--database", address) == (0, "Removed Lovely\n")
    assert (twin.board("cube-crash/level-1"), ada.get("me")) == (
        [],
        {"player": None, "deleted": False, "unlinked": True},
    )
    for arguments in [("remove", "\udcff"), ("rename", "\udcff", "Bo"), ("rename", "Ada", "\udcff")]:
        code, output = run("player", *arguments, "--database", address)
        assert (code, output.count("\n")) == (1, 1)
    assert run("player", "remove", "Lovely", "--database", address) == (1, 'No player has the name or id "Lovely"\n')


def test_a_file_that_is_no_database_gets_one_line(tmp_path):
    (tmp_path / "notes.txt").write_text("Some notes, long enough to be taken for a header." * 9)
    code, output = run("serve", "--port", 0, "--database", tmp_path / "notes.txt")
    assert (code, output.count("\n"), "not a database" in output) == (1, 1, True)


def test_workers_share_the_port_and_let_go_of_it_when_their_parent_is_killed(tmp_path):
    with Server(str(tmp_path / "games.db"), "--workers", "2") as server, connect(server) as client:
        client.get("/healthz").raise_for_status()
        server.process.kill()
        # Every one of its processes holds this pipe open.
        server.process.communicate(timeout=60)
        socket.create_server(("127.0.0.1", client.base_url.port)).close()


def test_no_name_of_a_deleted_player_is_left_in_sqlite_s_files(tmp_path):
    database, rng, gone = Database(str(tmp_path / "games.db")), random.Random(1), []
    with TestClient(build_app(database, Settings(rate_limit=False))) as client:
        people = {}
        for _ in range(150):
            name = "Zq" + rng.randbytes(rng.randrange(5, 11)).hex()
            people[Person.join(client, name)] = [name]
        for person in rng.sample(list(people), 60):
            people[person].append("Zq" + rng.randbytes(11).hex())
            person.ask("PATCH", "me", {"name": people[person][-1]})
            person.send(won(board="aaa"))
        for person in rng.sample(list(people), 100):
            person.ask("DELETE", "me").raise_for_status()
            gone += people.pop(person)
            on_disk = b"".join(file.read_bytes() for file in tmp_path.glob("games.db*"))
            assert [name for name in gone if name.encode() in on_disk] == []
        assert all(names[-1].encode() in on_disk for names in people.values())


def test_sqlite_syncs_fully_and_no_other_process_writes_until_a_commit_has_returned(tmp_path):
    database = Database(str(tmp_path / "games.db"))
    other = filelock.FileLock(tmp_path / "games.db-lock", timeout=0)
    with database.writing() as db:
        assert [db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("fullfsync", "synchronous")] == [1, 2]
        with pytest.raises(filelock.Timeout):
            other.acquire()
    with other:
        assert other.is_locked


def test_a_fault_is_logged_with_its_cause_and_without_the_token(join, monkeypatch, caplog):
    ada = join()

    def broken(_, token):
        raise KeyError(f"no such thing as {token}")

    monkeypatch.setattr("puzzlebox.server.store.players.by_token", broken)
    answer = ada.ask("GET", "games")
    assert (answer.status_code, answer.json()["code"]) == (500, "server.fault")
    assert ("KeyError: 'no such thing as <token>'" in caplog.text, "/api/v1/games" in caplog.text) == (True, True)
    assert ada.token not in caplog.text


def test_servers_share_their_rates_through_a_store_and_outlast_it(tmp_path, no_files):
    if not redis_server.find() and not os.getenv("CI"):
        pytest.skip(redis_server.MISSING)
    database = Database(str(tmp_path / "games.db"))

    def guess(client):
        return client.post("/api/v1/link", json={"code": "BCD"}).status_code

    with contextlib.ExitStack() as stack:
        with redis_server.running() as store:
            clients = [
                stack.enter_context(TestClient(build_app(database, Settings(rate_store=store)))) for _ in range(2)
            ]
            assert [guess(clients[n % 2]) for n in range(122)] == [422] * 120 + [429] * 2
        assert [guess(clients[0]) for _ in range(121)] == [422] * 120 + [429]
    assert run("serve", "--port", 0, "--rate-store", "mongodb://x")[1].startswith("Stopped: the rate store must be")


def test_under_a_proxy_s_sub_path_the_cookie_and_every_redirect_stay_inside_it(tmp_path):
    inner = build_app(Database(str(tmp_path / "games.db")), Settings(rate_limit=False))

    async def proxy(scope, receive, send):
        assert scope["path"].startswith("/games/")
        await inner(scope | {"path": scope["path"].removeprefix("/games")}, receive, send)

    client = TestClient(proxy)
    token = client.post("/games/api/v1/players").json()["token"]
    assert client.get("/games/api/v1/me/?since=1-1").json()["player"]["rewound"]
    assert client.get("/games/cube-crash").url.path == "/games/cube-crash/"
    assert 'href="../"' in client.get("/games/no/page", headers={"accept": "text/html"}).text
    assert [cookie.path for cookie in client.cookies.jar] == ["/games/api/v1"]

    # A browser that has the first release's cookie moves over to the new one.
    client.cookies.clear()
    client.cookies.set("puzzlebox", token, domain="testserver.local", path="/")
    assert all(client.get("/games/api/v1/me").json()["player"] for _ in range(3))
    assert [cookie.path for cookie in client.cookies.jar] == ["/games/api/v1"]
