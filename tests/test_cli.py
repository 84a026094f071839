import json
import re
import socket
import subprocess
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

import puzzlebox
from puzzlebox.cli import app
from puzzlebox.server import listen, pages

ROOT = Path(__file__).parent.parent


def run(*arguments, **env):
    return CliRunner().invoke(app, list(arguments), env=env)


def verify(tmp_path, data):
    (tmp_path / "game.json").write_bytes(data)
    return run("verify", str(tmp_path / "game.json"))


def won_record():
    game = puzzlebox.new("cube-crash", board=["aaa"])
    game.play("0,0")
    return game.record()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_verify_prints_the_replayed_result_not_the_claimed_one(tmp_path, encoding):
    text = json.dumps(won_record() | {"score": 999}, indent=2).replace("\n", "\r\n")
    result = verify(tmp_path, text.encode(encoding))
    assert (result.exit_code, result.output) == (0, "Valid: cube-crash, won, score 90, 1 move\n")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not JSON"),
        (b"\xff\xff\xff", "not JSON"),
        (b"[]", "a record is an object"),
        (b"{}", 'no "format"'),
        (b"[" * 200_000, "nested too deeply"),
        (b" " * 256_001, "at most 256 kB"),
        (json.dumps(won_record() | {"moves": ["\x1b[2J"]}).encode(), 'move 1 ("?[2J")'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_verify_refuses_in_one_line(tmp_path, data, cause):
    result = verify(tmp_path, data)
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert cause in result.output


def test_verify_names_a_missing_file(tmp_path):
    result = run("verify", str(tmp_path / "gone.json"))
    assert result.exit_code == 1
    assert "gone.json: No such file" in result.output


def test_a_busy_port_gets_one_line_and_the_bare_command_reads_the_environment():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = run(PUZZLEBOX_PORT=str(port))
    assert (result.exit_code, result.output) == (1, f"Port {port} is already in use. Choose another with --port.\n")


def test_lan_listens_everywhere_and_prints_a_qr_code(monkeypatch):
    bound = []
    monkeypatch.setattr(listen, "lan_host", lambda: "phone.test")
    monkeypatch.setattr(listen, "run", lambda listener, *_: bound.append(listener.getsockname()) or listener.close())
    output = run("serve", "--lan", "--port", "0").output
    assert bound[0][0] == "0.0.0.0"
    assert f"http://phone.test:{bound[0][1]}/" in output
    assert output.count("█") > 100


def test_small_answers_are_not_held_back():
    with listen.listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_the_version_is_the_changelog_s_and_is_in_the_pages():
    version = run("--version").output.split()[1]
    assert f"\n## {version}\n" in (ROOT / "CHANGELOG.md").read_text()
    assert f'name="version" content="{version}"' in (pages.FOLDER / "index.html").read_text()


def test_the_port_that_kubernetes_gives_a_service_is_not_taken_for_ours(monkeypatch):
    asked = []

    def refuse(host, port, lan):
        asked.append(port)
        raise listen.CannotListen("enough")

    monkeypatch.setattr(listen, "listen", refuse)
    for value in ("tcp://10.0.0.1:9000", "9000"):
        monkeypatch.setenv("PUZZLEBOX_PORT", value)
        run("serve")
    assert asked == [8000, 9000]


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_lan_on_ipv6_also_listens_at_the_ipv4_address_that_it_prints():
    with listen.listen("::", 0, lan=True) as listener:
        socket.create_connection(("127.0.0.1", listener.getsockname()[1])).close()


@pytest.mark.parametrize(
    ("version", "works"),
    [("20.18.3", False), ("20.19.0", True), ("21.7.3", False), ("22.11.0", False), ("22.12.0", True), ("24.1.0", True)],
)
def test_the_build_says_if_node_will_not_do(version, works):
    posing = f'data:text/javascript,Object.defineProperty(process.versions, "node", {{value: "{version}"}})'
    done = subprocess.run(["node", "--import", posing, ROOT / "web/check-node.mjs"], capture_output=True, text=True)
    assert (done.returncode == 0, f"This is {version}" not in done.stderr) == (works, works)


def test_every_font_has_its_licence_and_none_is_cut_under_a_reserved_name():
    notices = dict(
        re.findall(r"(?s)## @fontsource/([\w-]+)(.*?)(?=\n## |$)", (pages.FOLDER / "licences.txt").read_text())
    )
    files = [file.name for file in (pages.FOLDER / "assets").glob("*-normal-*.woff2")]
    assert {re.match(r"(?:common-)?(.*?)-(latin|cyrillic)", file)[1] for file in files} == set(notices)
    reserved = [font for font, notice in notices.items() if "with Reserved Font Name" in notice]
    assert reserved and not [file for file in files for font in reserved if file.startswith(f"common-{font}")]
    stated = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["license"].split(" AND ")
    assert set(re.findall(r"(?m)^## .* \((.*)\)$", (pages.FOLDER / "licences.txt").read_text())) <= set(stated)
