import os
import subprocess
import sys
from pathlib import Path

import httpx

from scripts.servers import Server
from tests.server.people import Person, won


def test_schemathesis_finds_no_server_error(address, tmp_path):
    """Coverage sends every boundary value, and fuzzing sends random ones."""
    with Server(address) as server, httpx.Client(base_url=server.site, trust_env=False, timeout=60) as client:
        ada = Person.join(client)
        ada.send(won())
        # Left to itself, it would never guess a club or a set, and so reach nothing in them but 404.
        club = ada.found()
        (card,) = ada.ask("POST", f"{club}/cards", {"names": ["Bob"]}).json()["cards"]
        given = ada.ask("POST", f"{club}/sets", {"title": "Week 1", "puzzles": [{"game": "cube-crash"}]}).json()
        known = {"club": club.removeprefix("clubs/"), "set": given["id"], "player": card["player"]}
        lines = [f'"path.{name}" = "{value}"' for name, value in known.items()]
        (tmp_path / "schemathesis.toml").write_text("\n".join(["[parameters]", *lines]))
        command = [Path(sys.executable).with_name("schemathesis"), "run", server.site + "/openapi.json"]
        command += ["--header", f"Authorization: Bearer {ada.token}", "--checks", "not_a_server_error"]
        # Deleting the player would leave nothing for the rest to reach but 401.
        command += ["--exclude-method", "DELETE"]
        command += ["--phases", "examples,coverage,fuzzing"]
        command += ["--seed", "1", "--max-examples", "20", "--suppress-health-check", "all", "--request-timeout", "60"]
        environment = {"NO_PROXY": "*", "PYTHONPATH": os.environ["PYTHONPATH"]}
        result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stdout
        assert ada.get("saves")["saves"]
        assert len(ada.get(f"{club}/sets")["sets"]) > 1
