"""The browser's MicroPython and the server's CPython must give the same answer to everything."""

import json
import random
import subprocess
import unicodedata
from pathlib import Path

import pytest

import puzzlebox
from puzzlebox.games.wordling.alphabets import LANGUAGES
from puzzlebox.server.pages import FOLDER
from tests.bridge_client import TODAY, BridgeClient
from tests.test_wordling_languages import WORDS
from tests.test_wordling_lists import LISTS

SEEDS = ["1", "naïve 🎲 種", "x" * 64]
QUERIES = {
    "cube-crash": [
        *({"level": level} for level in range(1, 13)),
        *({"level": level, "seed": seed} for level in (1, 7, 12) for seed in SEEDS),
        {"level": 12, "classic": "", "seed": "c"},
        {"board": "/".join(["aabbbccdddeeaabbbccd", "abbccddeeaabbccddeea"] * 10), "target": "99999"},
    ],
    "bug-match": [
        *({"level": level} for level in (1, 5, 22, 50, 60)),
        {"level": 12, "rules": 1},
        *({"level": 11, "seed": seed} for seed in SEEDS),
        {"level": 4, "relaxed": "1"},
        {"board": "aAba/BcDE/cDEA"},
        {"board": "aaba", "seed": "x"},
    ],
    "halloween-connect": [
        *({"level": level} for level in (1, 4, 10)),
        *({"level": 7, "seed": seed, "relaxed": ""} for seed in SEEDS),
        {"board": "ab/ba"},
        {"board": "aab./abac/.c..", "seed": "x"},
    ],
    "number-pairs": [
        *({"level": level, "adds": 2} for level in (1, 2, 11, 20, 999)),
        *({"level": 7, "seed": seed, "adds": 1} for seed in SEEDS),
        {"classic": "", "adds": "1"},
        {"board": "/".join(["123456789"] * 60 + ["1.5"])},
    ],
    "wordling": [
        *({"length": length, "mode": mode} for length in (4, 5, 6) for mode in ("normal", "hard", "strict")),
        *({"seed": seed, "vocabulary": "all"} for seed in SEEDS),
        *({"daily": "2031-07-09", "length": length} for length in (4, 6)),
        {"answer": "THOSE", "board": "geese"},
        *({"language": language, "mode": "strict", "length": 4} for language in LANGUAGES[1:]),
        *(
            {"language": language, "answer": unicodedata.normalize(form, typed)}
            for language, words in WORDS.items()
            for typed in list(words)[:1]
            for form in ("NFC", "NFD")
        ),
    ],
}
BAD_QUERIES = [{"level": "0"}, {"level": "²"}, {"seed": "é" * 65}, {"daily": "2027-02-29"}, {"board": "a/é\x00"}]
BAD_MOVES = ["", "0,0", "0,0-0,1", "99,0", "\u0661,\u0661", "finish", "timeout", "crane", "AAAAA", "É" * 50, 5, None]


def play_a_bit_of_everything(bridge, query, rng, turns=60, hinted=False):
    snapshot = bridge.open(**query)
    for turn in range(turns):
        if snapshot["view"]["status"] != "playing":
            break
        if turn == 2:
            if hinted:
                bridge.hint()
            bridge.send("undo")
            bridge.open(saved=snapshot["record"], **query)
        attempt = bridge.play(rng.choice(BAD_MOVES), 700 * turn)
        # Wordling's page also refuses a guess that has been made.
        while "error" in attempt:
            attempt = bridge.play(rng.choice(bridge.moves()), 700 * turn)
        snapshot = attempt
    return snapshot["record"]


def win_unhinted(bridge, **query):
    bridge.open(**query)
    return [bridge.play(move) for move in puzzlebox.replay(bridge.game.record()).solve(0)][-1]


@pytest.mark.parametrize("game", puzzlebox.GAMES)
def test_both_interpreters_agree(game):
    bridge, rng = BridgeClient(game), random.Random(game)
    queries = [*QUERIES.get(game, [{"level": 1}, {"level": 2}]), {"daily": TODAY}]
    records = [
        # Hints and reviews are by far the slowest requests, so only some of the games have them.
        play_a_bit_of_everything(bridge, query, rng, hinted=n % 2 == 0 or "language" in query)
        for n, query in enumerate(queries)
    ]
    bridge.report(
        [*records, bridge.win(level=1)["record"], win_unhinted(bridge, daily=TODAY)["record"], {"format": 1.5}]
    )
    if game == "wordling":
        won = win_unhinted(bridge)["record"]
        bridge.report([won | {"id": f"{n * 7 % 150:03}"} for n in range(150)])
    for query, turns in ((queries[1], 15), (queries[-1], 2)):
        bridge.review(play_a_bit_of_everything(bridge, query, rng, turns))
        bridge.send("revisit", made=1)
    for language, words in WORDS.items() if game == "wordling" else ():
        text = " ".join(unicodedata.normalize(form, typed) for typed in words for form in ("NFC", "NFD"))
        bridge.open(**bridge.send("compose", text=text, language=language)["options"])
        bridge.review(bridge.play(text.split()[1])["record"])
    for text, _ in LISTS if game == "wordling" else ():
        link = bridge.send("compose", text=text, language="en")["options"]
        bridge.open(**link, spell="1")
        bridge.hint()
        bridge.report([bridge.play("give-up")["record"]])
    if game != "wordling":
        bridge.send("levels", near=299, shown=303)
        play_a_bit_of_everything(bridge, {"design": json.dumps(puzzlebox.new(game, level=299).design())}, rng, 5)
        assert "error" in bridge.open(design='{"name": "é", "rows": [1], "shape": "x"}')
    bridge.send("branch", record=records[0], change={}, restart_here=True)
    win_unhinted(bridge, level=1, beat="1", beat_moves="3")
    for query in BAD_QUERIES:
        assert "error" in bridge.send("locate", query=query)

    assets = FOLDER / "assets"
    run = subprocess.run(
        ["node", Path(__file__).with_name("micropython.mjs"), *assets.glob("*.wasm"), *assets.glob(f"{game}*.json")],
        input=json.dumps([request for request, _ in bridge.exchanges]),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert run.returncode == 0, run.stderr[-1500:]
    for (request, expected), reply in zip(bridge.exchanges, json.loads(run.stdout), strict=True):
        assert json.loads(reply) == expected, request
