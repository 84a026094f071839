"""How well the solvers play, on CPython."""

from __future__ import annotations

import collections
import random
import statistics

import puzzlebox
from puzzlebox import Game
from puzzlebox.games.wordling import RULES
from puzzlebox.games.wordling.lexicon import lexicon

PLAYOUTS = 150
CLASSIC_TARGET = 3250


def solved(game: Game, seconds: float) -> Game:
    for move in game.solve(seconds):
        game.play(move)
    return game


def playout(start: Game, rng: random.Random) -> int:
    """Crash groups at random, but leave the commonest colour for as long as there is another."""
    game = puzzlebox.replay(start.record())
    saved = collections.Counter("".join(game.view()["board"]).replace(".", "")).most_common(1)[0][0]
    while game.status == "playing":
        board = game.view()["board"]
        moves = [move for move in game.moves() if move != "finish"]
        others = [move for move in moves if board[int(move.split(",")[0])][int(move.split(",")[1])] != saved]
        game.play(rng.choice(others or moves))
    return game.score


def random_board(seed: int, height: int, width: int) -> list[str]:
    rng = random.Random(seed)
    return ["".join(rng.choices("abcde", k=width)) for _ in range(height)]


def against_playouts(games: list[Game]) -> tuple[int, float]:
    """On how many deals two seconds beat the best playout, and by what factor at the median."""
    rng = random.Random(0)
    ratios = [max(playout(game, rng) for _ in range(PLAYOUTS)) / solved(game, 2).score for game in games]
    return sum(ratio < 1 for ratio in ratios), 1 / statistics.median(ratios)


def main() -> None:
    print("| Solver | Result |\n| --- | --- |")
    games = [solved(puzzlebox.new("wordling", answer=word), 0) for word in lexicon(5, RULES.version).answers("all")]
    guesses = [len(game.record()["moves"]) for game in games]
    mean, lost = statistics.mean(guesses), sum(game.status != "won" for game in games)
    print(
        f"| Wordling, all {len(games):,} answers | {mean:.2f} guesses, at most {max(guesses)}, {lost} lost |",
        flush=True,
    )
    missed = mean > 3.5 or lost > 0
    deals = {
        "seeded deals of level 12": [puzzlebox.new("cube-crash", level=12, seed=str(seed)) for seed in range(10)],
        "random 12 x 10 boards": [puzzlebox.new("cube-crash", board=random_board(seed, 12, 10)) for seed in range(10)],
    }
    for name, puzzles in deals.items():
        wins, factor = against_playouts(puzzles)
        print(
            f"| Cube Crash, 2 s, {name} | Beats the playouts on {wins} of 10, by a median {factor:.2f} times |",
            flush=True,
        )
        missed |= wins < 9
    boards = [random_board(seed, 15, 15) for seed in range(20)]
    for seconds in (1, 10, 30):
        games = [solved(puzzlebox.new("cube-crash", board=board, classic=True), seconds) for board in boards]
        mean = statistics.mean(game.score for game in games)
        print(f"| Cube Crash `classic`, {seconds} s, 20 random 15 x 15 boards | A mean of {mean:,.0f} |", flush=True)
        missed |= seconds == 10 and mean < CLASSIC_TARGET
    if missed:
        raise SystemExit(f"The targets are 3.5 guesses with none lost, 9 of 10, and {CLASSIC_TARGET:,} in 10 s.")


if __name__ == "__main__":
    main()
