"""The package as a user gets it: built from the source archive, and installed away from the checkout."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from scripts.servers import serving

ROOT = Path(__file__).parents[2]


def test_the_wheel_serves_a_game_from_any_folder_without_node(tmp_path, new_player):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path]
    subprocess.run([*build, "--sdist", ROOT], check=True)
    shutil.unpack_archive(*tmp_path.glob("*.tar.gz"), tmp_path / "source", filter="data")
    (source,) = (tmp_path / "source").iterdir()
    # These come from the same lock file, and installing them again would take most of a minute.
    (source / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    subprocess.run([*build, "--wheel", source], check=True)
    venv.create(tmp_path / "env")
    programs = tmp_path / "env" / "bin"
    pip = [sys.executable, "-m", "pip", "--python", programs / "python", "install", "-q", "--no-compile"]
    subprocess.run([*pip, "-c", ROOT / "constraints.txt", *tmp_path.glob("*.whl")], check=True)
    with serving([programs / "puzzlebox", "serve"], cwd=tmp_path, env={"PATH": str(programs)}) as site:
        player = new_player(site=site)
        player.open("/cube-crash/?level=1")
        player.tap("0,0")
        assert player.score == 160
        # The page would go on asking for a server that has gone.
        player.context.close()


def test_a_source_build_without_node_says_so(tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    build = subprocess.run(
        command, cwd=ROOT, env=os.environ | {"PATH": ""}, capture_output=True, text=True, check=False
    )
    assert build.returncode == 1
    assert "needs Node.js" in build.stderr
    assert "Traceback" not in build.stderr
