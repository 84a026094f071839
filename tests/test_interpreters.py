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
from tests.page import TODAY, Page
from tests.test_wordling_languages import WORDS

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


def play_a_bit_of_everything(page, query, rng, turns=60, hinted=False):
    snapshot = page.open(**query)
    for turn in range(turns):
        if snapshot["view"]["status"] != "playing":
            break
        if turn == 2:
            if hinted:
                page.hint()
            page.send("undo")
            page.open(saved=snapshot["record"], **query)
        attempt = page.play(rng.choice(BAD_MOVES), 700 * turn)
        snapshot = page.play(rng.choice(page.moves()), 700 * turn) if "error" in attempt else attempt
    return snapshot["record"]


@pytest.mark.parametrize("game", puzzlebox.GAMES)
def test_both_interpreters_agree(game):
    page, rng = Page(game), random.Random(game)
    queries = [*QUERIES.get(game, [{"level": 1}, {"level": 2}]), {"daily": TODAY}]
    records = [
        # Hints and reviews are by far the slowest requests, so only some of the games have them.
        play_a_bit_of_everything(page, query, rng, hinted=n % 2 == 0 or "language" in query)
        for n, query in enumerate(queries)
    ]
    page.report([*records, page.win(level=1)["record"], page.win(daily=TODAY)["record"], {"format": 1.5}])
    if game == "wordling":
        won = page.win()["record"]
        page.report([won | {"id": f"{n * 7 % 150:03}"} for n in range(150)])
    for query, turns in ((queries[1], 15), (queries[-1], 4)):
        page.review(play_a_bit_of_everything(page, query, rng, turns))
        page.send("revisit", made=1)
    for language, words in WORDS.items() if game == "wordling" else ():
        text = " ".join(unicodedata.normalize(form, typed) for typed in words for form in ("NFC", "NFD"))
        page.open(**page.send("compose", text=text, language=language)["options"])
        page.review(page.play(text.split()[1])["record"])
    page.send("levels", count=3 * (game != "wordling"))
    page.send("branch", record=records[0], change={}, restart_here=True)
    page.win(level=1, beat="1", beat_moves="3")
    for query in BAD_QUERIES:
        assert "error" in page.send("locate", query=query)

    assets = FOLDER / "assets"
    run = subprocess.run(
        ["node", Path(__file__).with_name("micropython.mjs"), *assets.glob("*.wasm"), *assets.glob(f"{game}*.json")],
        input=json.dumps([request for request, _ in page.exchanges]),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert run.returncode == 0, run.stderr[-1500:]
    for (request, expected), reply in zip(page.exchanges, json.loads(run.stdout), strict=True):
        assert json.loads(reply) == expected, request
