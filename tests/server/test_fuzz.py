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
        command = [Path(sys.executable).with_name("schemathesis"), "run", server.site + "/openapi.json"]
        command += ["--header", f"Authorization: Bearer {ada.token}", "--checks", "not_a_server_error"]
        # Deleting the player would leave nothing for the rest to reach but 401.
        command += ["--exclude-method", "DELETE"]
        command += ["--phases", "coverage,fuzzing"]
        command += ["--seed", "1", "--max-examples", "20", "--suppress-health-check", "all", "--request-timeout", "60"]
        environment = {"NO_PROXY": "*", "PYTHONPATH": os.environ["PYTHONPATH"]}
        result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stdout
        assert ada.get("saves")["saves"]
