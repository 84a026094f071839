"""Real server processes: starting together, under load, killed, and with the database away."""

import contextlib
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text
from typer.testing import CliRunner

from puzzlebox.cli import app
from puzzlebox.server.store import tables
from puzzlebox.server.store.database import Database
from scripts.servers import Server
from tests.server.people import Person, won

FIXTURES = Path(__file__).parent.parent / "fixtures"


def connect(server):
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    return httpx.Client(base_url=server.site, trust_env=False, timeout=120, limits=limits)


def run(*arguments):
    result = CliRunner().invoke(app, [str(argument) for argument in arguments])
    return result.exit_code, result.output


def test_the_migrations_build_the_tables(database):
    with database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), tables.schema) == []


def test_the_first_release_s_database_opens_whole(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript((FIXTURES / "database-0001.sql").read_text())
    with Server(str(tmp_path / "old.db")) as server, connect(server) as client:
        ada = Person(client, "fixture-token")
        assert [(game["score"], game["ranked"]) for game in ada.games()] == [(4600, True), (90, False)]
        assert ada.get("leaderboards/cube-crash/level-1")["you"] == {
            "rank": 1,
            "name": "Zoë",
            "score": 4600,
            "moves": 5,
        }
        assert [save["slot"] for save in ada.get("saves")["saves"]] == ["cube-crash?level=2&rules=1"]
        assert ada.send(won(level=2))["ranked"]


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
        (__file__, "not a database"),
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


def test_a_link_in_the_midst_of_play_loses_nothing_and_a_code_has_one_winner(address):
    with Server(address) as server, connect(server) as client, ThreadPoolExecutor(12) as pool:
        owner, *joiners = (Person.join(client) for _ in range(3))
        code = owner.code()
        sending = [pool.submit(person.send, won()) for _ in range(10) for person in (owner, *joiners)]
        linking = [pool.submit(joiner.link, code) for joiner in joiners]
        sending += [pool.submit(person.send, won()) for _ in range(10) for person in (owner, *joiners)]
        assert all(future.result()["ranked"] for future in sending)
        assert sorted(future.result().status_code for future in linking) == [200, 422]
        assert sorted(len(person.games()) for person in (owner, *joiners)) == [20, 40, 40]


def test_sigkill_under_load_loses_no_acknowledged_game(address):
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
    with Server(address) as server, connect(server) as client:
        assert {game["id"] for game in Person(client, ada.token).games()} >= set(acknowledged)


def test_with_the_database_down_the_games_are_served_and_the_api_recovers(cluster):
    address = cluster.new_database()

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
        assert ada.ask("POST", "games", record).status_code == 201


def test_a_proxy_on_the_same_machine_is_believed_about_https(site):
    answer = httpx.post(site + "/api/v1/players", headers={"x-forwarded-proto": "https"}, trust_env=False, timeout=60)
    assert "Secure" in answer.headers["set-cookie"]


def test_a_backup_taken_while_serving_can_be_served(tmp_path):
    live, copy = tmp_path / "live.db", tmp_path / "copy.db"
    copy.write_text("last night's")
    with Server(str(live)) as server, connect(server) as client:
        ada = Person.join(client)
        ada.send(won())
        assert run("backup", copy, "--database", live)[0] == 0
        assert run("backup", live, "--database", live) == (1, f"Stopped: {live} is the database itself\n")
        assert "cannot write" in run("backup", tmp_path / "no/folder.db", "--database", live)[1]
    with Server(str(copy)) as server, connect(server) as client:
        assert len(Person(client, ada.token).games()) == 1
    assert "no database at" in run("backup", copy, "--database", tmp_path / "typo.db")[1]
    assert "pg_dump" in run("backup", copy, "--database", "postgresql://db.test/games")[1]


def test_a_host_renames_and_removes_players(address, join):
    ada, twin = join("Ada"), join("Ada")
    ada.send(won())
    ada_id = ada.get("me")["player"]["id"]
    code, output = run("player", "remove", "Ada", "--database", address)
    assert (code, f"{ada_id}  games: 1" in output) == (1, True)
    assert run("player", "rename", ada_id, "Lovely", "--database", address) == (0, "Ada is now Lovely\n")
    assert twin.board("cube-crash/level-1") == [("Lovely", 4600)]
    assert run("player", "remove", "Lovely", "--database", address) == (0, "Removed Lovely\n")
    assert (twin.board("cube-crash/level-1"), ada.get("me")["deleted"]) == ([], True)
    assert run("player", "remove", "Lovely", "--database", address) == (1, 'No player has the name or id "Lovely"\n')
