import contextlib
import datetime
import os
import shutil
import types

import pytest
from starlette.testclient import TestClient

from puzzlebox.server import replays
from puzzlebox.server.app import build_app
from puzzlebox.server.settings import Settings
from puzzlebox.server.store.database import Database
from scripts import postgres
from tests.server.people import BETWEEN, Person


@pytest.fixture(scope="session")
def cluster():
    if not postgres.find() and not os.getenv("CI"):
        pytest.skip(postgres.MISSING)
    with postgres.running() as cluster:
        yield cluster


def migrated(address):
    with contextlib.closing(Database(address)) as database:
        database.prepare()
    return address


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    return migrated(str(tmp_path_factory.mktemp("template") / "games.db"))


@pytest.fixture(scope="session")
def postgresql_template(cluster):
    return migrated(cluster.new_database())


@pytest.fixture
def has_tables():
    """A test of the migrations makes this false."""
    return True


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path, has_tables):
    """An empty database of each kind. A copy is made far sooner than a migration."""
    template = request.getfixturevalue(f"{request.param}_template") if has_tables else None
    if request.param == "sqlite":
        if template:
            shutil.copy(template, tmp_path / "games.db")
        yield f"sqlite:///{tmp_path}/games.db"
    else:
        cluster = request.getfixturevalue("cluster")
        yield (address := cluster.new_database(template))
        cluster.drop_database(address)


@pytest.fixture
def database(address):
    with contextlib.closing(Database(address)) as database:
        yield database


@pytest.fixture
def no_files(monkeypatch):
    """Apps serve no files, since listing them takes longer than most tests do."""
    monkeypatch.setattr("puzzlebox.server.app.ServeStaticASGI", lambda app, **_: app)


@pytest.fixture
def client(database, no_files):
    with TestClient(build_app(database, Settings(rate_limit=False))) as client:
        yield client


@pytest.fixture
def join(client):
    return lambda name=None: Person.join(client, name)


@pytest.fixture
def between_weeks(monkeypatch):
    clock = types.SimpleNamespace(datetime=types.SimpleNamespace(now=lambda _: BETWEEN), UTC=datetime.UTC)
    monkeypatch.setattr(replays, "datetime", clock)
