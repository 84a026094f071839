import pytest
from hypothesis import HealthCheck, settings

from scripts.servers import serving

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_data_folder(monkeypatch, tmp_path):
    """No test may reach the database of whoever runs it."""
    monkeypatch.setenv("PUZZLEBOX_DATABASE", str(tmp_path / "default.db"))


@pytest.fixture(scope="session")
def site():
    with serving() as address:
        yield address
