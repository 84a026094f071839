"""Write the fixtures that pin a game's deals, rules and stars. Run it once for each new `rules` version."""

from __future__ import annotations

import argparse
import hashlib
import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import puzzlebox
from puzzlebox.engine.rules import WORLDS, Rules
from puzzlebox.games import rules_for

# The parts of a view that the rules decide. Views may gain other keys without a new version.
PINNED = ("board", "score", "status", "target", "goals", "moves_left", "lit", "marks", "answer")
# The parts of a first view that say what stars take, and how much is allowed.
TERMS = ("goals", "pars", "par", "limit", "moves_left", "adds_left")

Options = dict[str, Any]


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


def terms(game: puzzlebox.Game) -> dict[str, Any]:
    view = puzzlebox.replay(game.record() | {"moves": [], "at": None}).view()
    return {key: view[key] for key in TERMS if key in view}


def digest(rules: Rules, chapter: int) -> str:
    """Sum up a chapter's designs, but for the lines, which are free to improve."""
    designs = [rules.level(level) | {"line": None} for level in rules.levels_of(chapter)]
    return hashlib.sha256(json.dumps(designs, sort_keys=True).encode()).hexdigest()[:16]


def random_games(name: str, puzzles: list[Options]) -> Iterator[dict[str, Any]]:
    rng = random.Random(0)
    for options in puzzles:
        game = puzzlebox.new(name, **options)
        while game.status == "playing" and (turn := len(game.record()["moves"])) < 40:
            game.play(rng.choice(game.moves()), at=1500 * (turn + 1))
        yield {"record": game.record(), "score": game.score, "fingerprint": fingerprint(game)}


def starred_games(name: str, puzzles: list[Options]) -> Iterator[dict[str, Any]]:
    """Play each puzzle ever more carelessly and slowly, and keep one game for each number of stars."""
    rng = random.Random(0)
    for options in puzzles:
        found: dict[int, dict[str, Any]] = {}
        for careless in range(0, 25, 3):
            game = puzzlebox.new(name, **options)
            while game.status == "playing" and (turn := len(game.record()["moves"])) < 60:
                moves = game.moves()
                move = moves[-1] if careless and "finish" in moves else None
                move = move or (rng.choice(moves) if turn < careless else game.hint())
                at, limit = (1500 + 150 * careless) * (turn + 1), game.view().get("limit")
                game.play("timeout" if limit and at >= limit else move or "", at)
            found.setdefault(game.stars, {"record": game.record(), "stars": game.stars, "terms": terms(game)})
        yield from found.values()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=puzzlebox.GAMES)
    parser.add_argument("more", nargs="*", type=json.loads, help="further options to pin, each as JSON")
    args = parser.parse_args()
    rules = rules_for(args.game)
    levels = range(1, min(rules.levels, max(20, sum(rules.chapters[:WORLDS]))) + 1)
    puzzles = [
        {"level": level, "seed": seed}
        for level in levels
        if rules.of_level(level) is rules
        for seed in (None, "frozen é")
    ]
    puzzles += [{"daily": day} for day in ("2026-12-25", "2027-03-14", "2040-02-29")] + args.more
    if rules.lessons and rules.of_daily(None) is rules:
        # Every chapter on every weekday.
        puzzles += [{"daily": f"2027-02-{day:02}"} for day in range(1, 29)]
    for kind, games in (("rules", random_games), ("stars", starred_games)):
        fixture = Path(f"tests/fixtures/{args.game}-{kind}-{rules.version}.jsonl")
        if not fixture.exists():
            fixture.write_text("".join(json.dumps(game) + "\n" for game in games(args.game, puzzles)))
    fixture = Path(f"tests/fixtures/{args.game}-chapters-{rules.version}-{len(rules.chapters)}.json")
    if rules.chapters and not fixture.exists():
        fixture.write_text(json.dumps([digest(rules, n + 1) for n in range(len(rules.chapters))], indent=2) + "\n")


if __name__ == "__main__":
    main()
