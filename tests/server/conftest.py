import datetime
import os
import types

import pytest
from starlette.testclient import TestClient

from puzzlebox.server import replays
from puzzlebox.server.app import build_app
from puzzlebox.server.store.database import Database
from scripts import postgres
from tests.server.people import BETWEEN, Person


@pytest.fixture(scope="session")
def cluster():
    if not postgres.find() and not os.getenv("CI"):
        pytest.skip(postgres.MISSING)
    with postgres.running() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/games.db"
    return request.getfixturevalue("cluster").new_database()


@pytest.fixture
def database(address):
    return Database(address)


@pytest.fixture
def client(database, monkeypatch):
    """It serves no files, since listing them takes longer than most tests do."""
    monkeypatch.setattr("puzzlebox.server.app.ServeStaticASGI", lambda app, **_: app)
    with TestClient(build_app(database, rate_limit=False)) as client:
        yield client


@pytest.fixture
def join(client):
    return lambda name=None: Person.join(client, name)


@pytest.fixture
def between_weeks(monkeypatch):
    clock = types.SimpleNamespace(datetime=types.SimpleNamespace(now=lambda _: BETWEEN), UTC=datetime.UTC)
    monkeypatch.setattr(replays, "datetime", clock)
