import base64
import hashlib
import json
import zlib

import pytest

import puzzlebox
from puzzlebox.bots import bench
from puzzlebox.bots.baselines import NAMES
from tests.test_cli import run

BOTS = """
def first(game):
    print("thinking")
    return game.moves()[0]

def raises(game):
    return game.moves()[0] if game.made < 2 else 1 / 0

def illegal(game):
    return None

def cheats(game):
    return game.position.answer
"""


@pytest.fixture
def bots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "my_bots.py").write_text(BOTS)


def test_the_command_reports_a_bot_beside_the_baselines_with_links_to_its_worst_games(bots):
    report = json.loads(run("bench", "cube-crash", "--bot", "my_bots:first", "--deals", "5", "--json").stdout)
    assert list(report["players"]) == ["my_bots:first", *NAMES]
    assert all(
        own["low"] <= own["mean"] <= own["high"] for player in report["players"].values() for own in player.values()
    )
    for game in report["worst"]:
        record = json.loads(zlib.decompress(base64.urlsafe_b64decode(game["replay"].split("#replay=")[1] + "==")))
        assert (puzzlebox.replay(record).score, record["practice"]) == (game["score"], True)
    text = run("bench", "wordling", "--bot", "my_bots.py:raises", "--deals", "5", "--workers", "1").stdout
    assert "Deal 1, move 3: ZeroDivisionError: division by zero, at" in text
    assert "0% (0% to 43%)" in text


def test_a_fault_loses_the_game_and_says_where(bots):
    raised, illegal = (bench.play("bug-match", {}, f"my_bots:{name}", 1) for name in ("raises", "illegal"))
    assert (raised.won, raised.fault.endswith("my_bots.py line 7"), len(raised.record["moves"])) == (False, True, 2)
    assert (illegal.won, illegal.fault.startswith("move 1 (null) is illegal")) == (False, True)


def test_a_bot_cannot_read_the_answer(bots):
    assert max(bench.play("wordling", {}, "my_bots:cheats", number).score for number in range(1, 6)) < 6


@pytest.mark.parametrize(
    ("bot", "cause"), [("my_bots", "module:function"), ("my_bots:none", "no attribute"), ("nowhere:f", "No module")]
)
def test_a_bot_that_does_not_load_gets_one_line(bots, bot, cause):
    result = run("bench", "wordling", "--bot", bot)
    assert (result.exit_code, result.output.count("\n"), cause in result.output) == (1, 1, True)


@pytest.mark.parametrize("game", puzzlebox.GAMES)
def test_planning_beats_random_play_and_no_baseline_faults(game):
    played = {player: [bench.play(game, {}, player, number) for number in range(1, 7)] for player in NAMES}
    assert [own.fault for games in played.values() for own in games if own.fault] == []
    worth = {player: sum(own.won + own.stars for own in games) for player, games in played.items()}
    assert worth["planning"] > worth["random"]


def test_the_deals_never_change_and_go_through_every_level():
    dealt = [bench.numbered(game, number, {}) for game in puzzlebox.GAMES for number in (1, 2, 100, 301)]
    text = json.dumps([[game.options, game.view()["board"]] for game in dealt], sort_keys=True)
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == "e23931fc1313"
    assert len({bench.numbered("cube-crash", number, {}).options["level"] for number in range(1, 301)}) == 300
    assert bench.numbered("cube-crash", 2, {"rules": 1}).options["level"] == 8


def test_the_intervals_are_wilson_s_and_student_s():
    games = [bench.Played(n, n < 8, 0, 10 + n, 0, {}, None) for n in range(10)]
    found = {name: (round(own.low, 2), round(own.high, 2)) for name, own in bench.estimates(games).items()}
    assert found == {"wins": (0.49, 0.94), "stars": (0, 0), "score": (12.34, 16.66)}
