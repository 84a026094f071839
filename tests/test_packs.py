"""The Python that the pages download, checked against its source by CPython's own parser."""

import ast
import json
from pathlib import Path

import pytest

from puzzlebox import GAMES
from puzzlebox.server.pages import FOLDER

ROOT = Path(__file__).parent.parent
STAND_INS = {"puzzlebox/__init__.py", "puzzlebox/engine/english.py"}


def is_message(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Message"


class WhatRuns(ast.NodeTransformer):
    """Drops all that the page has no use for."""

    def generic_visit(self, node):
        for field in ("returns", "annotation"):
            if hasattr(node, field):
                setattr(node, field, None)
        if is_message(node):
            node.args[1] = ast.Constant("")
        if isinstance(node, ast.Pass) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
            return None
        if isinstance(node, ast.If) and getattr(node.test, "id", None) == "TYPE_CHECKING":
            return None
        if isinstance(node, ast.AnnAssign):
            node = ast.copy_location(ast.Assign([node.target], node.value), node)
        return super().generic_visit(node)


def statements(source):
    tree = WhatRuns().visit(ast.parse(source))
    return ast.dump(tree), [node.lineno for node in ast.walk(tree) if isinstance(node, ast.stmt)]


@pytest.mark.parametrize(
    ("game", "name"),
    [
        (game, name)
        for game in GAMES
        for name in ("rules", "coach") + (("lists",) if game == "wordling" else ("design", "proof"))
    ],
)
def test_a_pack_runs_the_same_statements_on_the_same_lines_and_has_their_messages(game, name):
    (path,) = (FOLDER / "assets").glob(f"{game}.{name}-*.json")
    pack = json.loads(path.read_text())
    modules = [module for module in pack if module.startswith("puzzlebox/") and module not in STAND_INS]
    codes = set()
    for module in modules:
        source = (ROOT / "src" / module).read_text()
        assert statements(pack[module]) == statements(source), module
        assert [sign for sign in ('"""', "if TYPE_CHECKING", ") -> ") if sign in pack[module]] == [], module
        codes |= {node.args[0].value for node in ast.walk(ast.parse(source)) if is_message(node)}
    assert codes
    assert set(json.loads(pack["messages.json"])) == codes
