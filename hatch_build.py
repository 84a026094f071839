"""Builds the pages in web/ into the wheel, so that an installed Puzzlebox needs no Node."""

from __future__ import annotations

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NO_NODE = (
    "Building Puzzlebox from source needs Node.js 22.12 or newer, or 20.19, with npm, and none is on the PATH. "
    "Install Node.js, or install a ready-made Puzzlebox wheel, which does not need it."
)


class PagesHook(BuildHookInterface):  # type: ignore[type-arg]
    _scratch: str | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            in_place = Path(self.root, "src", "puzzlebox", "static")
            if not in_place.is_dir():
                self._build(str(in_place))
        else:
            self._scratch = tempfile.mkdtemp(prefix="puzzlebox-pages-")
            self._build(self._scratch)
            build_data["force_include"][self._scratch] = "puzzlebox/static"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            shutil.rmtree(self._scratch)

    def _build(self, folder: str) -> None:
        npm, node = shutil.which("npm"), shutil.which("node")
        if not npm or not node:
            raise SystemExit(NO_NODE)
        web = Path(self.root, "web")
        if subprocess.run([node, "check-node.mjs"], cwd=web).returncode:
            raise SystemExit(1)
        if not (web / "node_modules").is_dir():
            subprocess.run([npm, "ci", "--include=dev", "--no-audit", "--no-fund"], cwd=web, check=True)
        subprocess.run([npm, "run", "build", "--", "--outDir", folder], cwd=web, check=True)
