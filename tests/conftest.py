import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from scripts.servers import serving
from tests.steady import sitecustomize

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """All that has been imported and collected lasts to the end, so no search for cycles need look at it again."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def steady_processes(tmp_path_factory):
    os.environ["PYTHONPATH"] = str(Path(sitecustomize.__file__).parent)
    (file := tmp_path_factory.getbasetemp() / "current-test").touch()
    os.environ["STEADY_TEST_FILE"] = str(file)
    return file


@pytest.fixture(autouse=True)
def steady_deals(steady_processes, request):
    """The node's id would not do, since xdist adds its group to that."""
    steady_processes.write_text(f"{request.path.name} {request.node.name}")


@pytest.fixture(autouse=True)
def own_data_folder(monkeypatch, tmp_path):
    """No test may reach the database of whoever runs it."""
    monkeypatch.setenv("PUZZLEBOX_DATABASE", str(tmp_path / "default.db"))


@pytest.fixture(scope="session")
def site():
    with serving() as address:
        yield address
