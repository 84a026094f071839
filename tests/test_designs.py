"""A level as a value: reading one, playing it and proving it."""

import json
import random
import subprocess
from pathlib import Path

import pytest
from typer.testing import CliRunner

import puzzlebox
from puzzlebox.cli import app
from puzzlebox.games import rules_for
from puzzlebox.server.pages import FOLDER

GAMES = [game for game in puzzlebox.GAMES if rules_for(game).chapters]
every_campaign = pytest.mark.parametrize("game", GAMES)
SMALL = {
    "cube-crash": {"rows": ["abbbc", "aaccc", "abbbc"]},
    "bug-match": {"shape": ["-----", "-ooo-", "-ooo-", "-----", "-----"]},
    "halloween-connect": {"shape": ["oooo", "occo", "o##o"], "faces": 3},
    "number-pairs": {"shape": ["ofooboofo", "ooo"]},
}


def play_on(games, rng, turns):
    """Make the same random moves in each game, which must look alike throughout."""
    for turn in range(turns):
        views = [game.view() for game in games]
        assert views == views[:1] * len(games)
        if games[0].status != "playing":
            return
        move = rng.choice(games[0].moves())
        for game in games:
            game.play(move, at=100 * turn)


@pytest.mark.parametrize(("game", "rules"), [(g, n + 1) for g in GAMES for n in range(rules_for(g).version)])
def test_every_level_of_every_version_is_a_design_that_plays_the_same(game, rules):
    version, rng = rules_for(game).numbered(rules), random.Random(0)
    for level in range(1, sum(version.chapters) + 1):
        if version.of_level(level) is version:
            first = puzzlebox.new(game, level=level, rules=rules)
            design = json.loads(json.dumps(first.design()))
            again = puzzlebox.new(game, design=design, seed=first.record()["options"].get("seed"))
            play_on([first, again], rng, 2 if level > 60 else 8)


@every_campaign
def test_a_game_of_a_design_carries_it_and_is_practice(game):
    first = puzzlebox.new(game, design=SMALL[game] | {"name": 'A "quoted" \\ <b>é🎲'})
    first.play(first.moves()[0])
    record = json.loads(json.dumps(first.record()))
    assert (record["practice"], puzzlebox.replay(record).view()) == (True, first.view())
    assert puzzlebox.new(game, design=record["options"]["design"]).design() == first.design()
    assert first.view()["name"] == 'A "quoted" \\ <b>é🎲'


@pytest.mark.parametrize(
    ("game", "design", "cause", "cells"),
    [
        ("cube-crash", "[1]", "JSON object", []),
        ("cube-crash", "[" * 100_000, "6,000", []),
        ("cube-crash", {"rows": ["aaa"], "goal": 5}, 'no key "goal"', []),
        ("cube-crash", {"rows": ["a" * 21]}, "20", []),
        ("cube-crash", {"rows": ["aaa"], "goals": [90, 50, 10]}, "each star", []),
        ("cube-crash", {"rows": ["aaa"], "name": "a\u202eb"}, "control", []),
        ("cube-crash", {"rows": ["abc"]}, "no move", []),
        ("cube-crash", {"rows": ["aaaz"]}, "battery", ["0,3"]),
        ("bug-match", {"shape": ["---"] * 3}, "nothing to do", []),
        ("bug-match", {"shape": ["oooo.o", "oooo..", "oooo.."]}, "cannot be lit", ["0,5"]),
        ("bug-match", {"shape": ["oooo", "oooo", "oono"]}, "acorn cannot fall", ["2,2"]),
        ("halloween-connect", {"shape": ["ooo"]}, "odd number", []),
        ("halloween-connect", {"shape": ["o#o", "#o#", ".#o"]}, "shut a tile in", ["1,1"]),
        ("halloween-connect", {"shape": ["oo.cc"]}, "coffin", ["0,3", "0,4"]),
        ("halloween-connect", {"shape": ["oo"], "width": 2}, "exactly one", []),
        ("number-pairs", {"digits": 7, "cap": 0}, "odd count", []),
        ("number-pairs", {"shape": ["oo#bb"]}, "blot", ["0,3", "0,4"]),
        ("wordling", {"name": "x"}, "design", []),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_design_is_refused_with_its_cause_and_cells(game, design, cause, cells):
    for read in (lambda: puzzlebox.new(game, design=design), lambda: puzzlebox.prove(game, design)):
        with pytest.raises(puzzlebox.InvalidGame, match=cause) as refusal:
            read()
        assert list(refusal.value.cells) == cells


def random_design(game, rng):
    key, common, rare = {
        "cube-crash": ("rows", "abc", "deABzhv."),
        "bug-match": ("shape", "o-", "mMXwnNhvgq."),
        "halloween-connect": ("shape", "o", "c#."),
        "number-pairs": ("shape", "o", "fb#"),
    }[game]
    width, odds = 9 if game == "number-pairs" else rng.randint(1, 8), rng.choice((0.05, 0.3, 0.9))
    rare = rng.sample(rare, rng.randint(1, 3))
    rows = [
        "".join(rng.choice(rare if rng.random() < odds else common) for _ in range(width))
        for _ in range(rng.randint(1, 7))
    ]
    design = puzzlebox.new(game, level=rng.randint(1, 300)).design() | {key: rows}
    for name in rng.sample(sorted(design), rng.choice((0, 0, 1, 2))):
        design[name] = rng.choice((None, None, 0, 1, 4, -1, 1.5, True, "", "x", [], [3, 2], {}, 10**30))
    return design


@every_campaign
def test_a_random_design_is_refused_or_playable(game):
    rng, playable = random.Random(game), 0
    for seed in range(150):
        try:
            attempt = puzzlebox.new(game, design=random_design(game, rng), seed=seed if seed % 3 == 0 else None)
        except puzzlebox.InvalidGame:
            continue
        assert attempt.status == "playing"
        play_on([attempt], rng, 12)
        assert puzzlebox.replay(attempt.record()).view() == attempt.view()
        playable += 1
    assert 15 <= playable <= 135


@every_campaign
def test_a_proof_fills_in_the_limits_and_its_line_earns_three_stars(game):
    proof = puzzlebox.prove(game, SMALL[game], seconds=600)
    attempt = puzzlebox.new(game, **proof["options"])
    for turn, move in enumerate(proof["line"]):
        attempt.play(move, at=400 * turn)
    assert (proof["winnable"], proof["stars"], attempt.stars) == (True, 3, 3)
    assert attempt.design() == proof["design"]
    assert {"goals", "pars", "par"} & set(proof["design"])


def test_a_harder_target_has_a_higher_grade():
    design = puzzlebox.new("cube-crash", level=3).design()
    grades = [puzzlebox.prove("cube-crash", design | {"goals": [goal] * 3}, 600)["grade"] for goal in (100, 11_000)]
    assert grades[0] == 1
    assert grades[1] >= 4


def can_be_won(game):
    for move in game.moves():
        game.play(move)
        found = game.status == "won" or can_be_won(game)
        game.undo()
        if found:
            return True
    return False


@pytest.mark.parametrize("game", ["cube-crash", "number-pairs", "bug-match"])
def test_false_is_said_only_of_what_no_line_at_all_wins(game):
    rng, verdicts = random.Random(game), set()
    for seed in range(30):
        design = {
            "cube-crash": {"rows": ["".join(rng.choices("aabAh", k=4)) for _ in range(4)], "goals": [500] * 3},
            "number-pairs": {"board": ["".join(rng.choices("1289", k=6))], "cap": 0},
            "bug-match": {"shape": ["----", "-o--", "--o-", "o---"], "deal": seed, "budget": 2},
        }[game]
        try:
            verdict = puzzlebox.prove(game, design, seconds=0.05)["winnable"]
        except puzzlebox.InvalidGame:
            continue
        assert verdict in (None, can_be_won(puzzlebox.new(game, design=design))), design
        verdicts.add(verdict)
    assert True in verdicts


def test_a_search_that_is_cut_short_says_nothing():
    design = {"rows": puzzlebox.new("cube-crash", level=12).design()["rows"], "goals": [90_000] * 3}
    assert puzzlebox.prove("cube-crash", design, seconds=0)["winnable"] is None


@every_campaign
def test_the_page_would_prove_it_alike(game):
    script = f"""
import json
from puzzlebox.engine.data import load_code
from puzzlebox.games import rules_for
prover = load_code("{game}", "proof").PROVER(rules_for("{game}"), {SMALL[game]})
prover.effort, prover.games = 5, (4, 2)
for _ in prover.steps():
    pass
found = json.dumps(prover.so_far())
"""
    assets, here = FOLDER / "assets", {}
    command = [
        "node",
        Path(__file__).with_name("run-python.mjs"),
        *assets.glob("*.wasm"),
        *assets.glob(f"{game}*.json"),
    ]
    there = subprocess.run(command, input=script + "print(found)", capture_output=True, text=True, check=False)
    exec(script, here)
    assert there.returncode == 0, there.stderr[-1500:]
    assert json.loads(there.stdout) == json.loads(here["found"])


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ('\ufeff{\r\n  "rows": ["aaa", "bbb", "aaa"]\r\n}\r\n', 0, "Can be won: grade"),
        ('{"rows": ["aaa"], "goals": [100, 100, 100]}', 1, "Cannot be won"),
        ("aaa/bbb", 1, "a design is a JSON object"),
        ('{"rows": ["aaa", "bb', 1, "damaged or cut short"),
    ],
)
def test_the_command(tmp_path, text, code, said):
    (tmp_path / "level.json").write_bytes(text.encode())
    result = CliRunner().invoke(app, ["prove", "cube-crash", str(tmp_path / "level.json")])
    assert (result.exit_code, said in result.output) == (code, True), result.output
