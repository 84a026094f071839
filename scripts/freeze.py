"""Write the fixture that pins a game's deals and rules. Run it once for each new `rules` version."""

from __future__ import annotations

import argparse
import hashlib
import json
import random
from pathlib import Path

import puzzlebox

# The parts of a view that the rules decide. Views may gain other keys without a new version.
PINNED = ("board", "score", "status", "target", "goals", "moves_left", "lit", "marks", "answer")


def fingerprint(game: puzzlebox.Game) -> str:
    """Sum up every position that a game went through."""
    record = game.record()
    again = puzzlebox.replay(record | {"moves": [], "at": None})
    views = [again.view()]
    for move, at in zip(record["moves"], record["at"] or [None] * len(record["moves"]), strict=True):
        again.play(move, at)
        views.append(again.view())
    pinned = [[view.get(key) for key in PINNED] for view in views]
    return hashlib.sha256(json.dumps(pinned).encode()).hexdigest()[:16]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=puzzlebox.GAMES)
    parser.add_argument("more", nargs="*", type=json.loads, help="further options to pin, each as JSON")
    args = parser.parse_args()
    rules = puzzlebox.new(args.game).rules
    levels = range(1, min(rules.levels, 20) + 1)
    puzzles = [{"level": level, "seed": seed} for level in levels for seed in (None, "frozen é")]
    puzzles += [{"daily": day} for day in ("2026-12-25", "2027-03-14", "2040-02-29")] + args.more
    rng = random.Random(0)
    lines = []
    for options in puzzles:
        game = puzzlebox.new(args.game, **options)
        while game.status == "playing" and (turn := len(game.record()["moves"])) < 40:
            game.play(rng.choice(game.moves()), at=1500 * (turn + 1))
        lines.append(json.dumps({"record": game.record(), "score": game.score, "fingerprint": fingerprint(game)}))
    with Path(f"tests/fixtures/{args.game}-rules-{rules.version}.jsonl").open("x") as fixture:
        fixture.write("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
