import json
import socket

import pytest
from typer.testing import CliRunner

import puzzlebox
from puzzlebox.cli import app
from puzzlebox.server import listen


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
    monkeypatch.setattr(
        listen, "run", lambda listener, workers: bound.append(listener.getsockname()) or listener.close()
    )
    output = run("serve", "--lan", "--port", "0").output
    assert bound[0][0] == "0.0.0.0"
    assert f"http://phone.test:{bound[0][1]}/" in output
    assert output.count("█") > 100


def test_small_answers_are_not_held_back():
    with listen.listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
