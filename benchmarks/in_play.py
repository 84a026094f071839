"""What a frame costs, and how long the rules take to answer, while games are played by taps.

Chromium draws in software here, so frames a second would say nothing about a phone. Draw calls,
triangles and script time stand in for them.
"""

from __future__ import annotations

import random
import statistics
from collections.abc import Callable

from playwright.sync_api import Browser, sync_playwright

import puzzlebox
from scripts import chromium
from scripts.driver import Player, serving

MOVES = 100
BUDGETS = {"Draw calls": 25, "Triangles": 60_000, "Move, ms": 16, "Deal, ms": 300, "Hint, ms": 1000}

PROBE = """
window.frames_ = [];
window.timings = {};
let calls = 0, triangles = 0;
for (const [name, count, copies] of [['drawArrays', 2], ['drawElements', 1], ['drawArraysInstanced', 2, 3],
                                     ['drawElementsInstanced', 1, 4]]) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...args) {
    calls++;
    triangles += (args[count] / 3) * (args[copies] ?? 1);
    draw.apply(this, args);
  };
}
const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => request((time) => {
  const start = performance.now();
  calls = triangles = 0;
  callback(time);
  if (calls) frames_.push([calls, triangles, performance.now() - start]);
});
new PerformanceObserver((list) => {
  for (const { name, duration } of list.getEntries()) (timings[name] ??= []).push(duration);
}).observe({ type: 'measure' });
"""


def tap_cells(player: Player, move: str) -> None:
    player.tap(*move.split("-"))


# The heaviest puzzle of each game, and how a move is made in it.
GAMES: dict[str, tuple[dict[str, object], Callable[[Player, str], None]]] = {
    "cube-crash": ({"level": 12}, tap_cells),
}


def percentile_95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def play(
    browser: Browser, site: str, name: str, moves: int, motion: str
) -> tuple[list[list[float]], dict[str, list[float]]]:
    options, make_move = GAMES[name]
    player = Player(browser, site, reduced_motion=motion)
    player.page.add_init_script(PROBE)
    rng = random.Random(1)
    frames: list[list[float]] = []
    timings: dict[str, list[float]] = {}
    while len(timings.get("rules:play", [])) < moves:
        puzzle = options | {"seed": rng.randrange(10**6)}
        game = puzzlebox.new(name, **puzzle)
        player.open(f"/{name}/?" + "&".join(f"{key}={value}" for key, value in puzzle.items()))
        for turn in range(25):
            if game.status != "playing":
                break
            if turn == 1:
                player.press("hint")
            move = rng.choice([move for move in game.moves() if move != "finish"])
            make_move(player, move)
            game.play(move)
        assert player.score == game.score
        frames += player.page.evaluate("frames_.slice(1)")
        for key, values in player.page.evaluate("timings").items():
            timings.setdefault(key, []).extend(values)
    player.context.close()
    return frames, timings


def main() -> None:
    over = []
    with serving() as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        print("| In play | " + " | ".join(BUDGETS) + " | Script a frame, ms |\n" + "| --- " * 7 + "|")
        print("| Budget | " + " | ".join(f"{budget:,}" for budget in BUDGETS.values()) + " | |")
        for name in GAMES:
            frames, _ = play(browser, site, name, MOVES // 4, "no-preference")
            # Software drawing fills both cores, which a phone's graphics chip would leave to the rules.
            _, timings = play(browser, site, name, MOVES, "reduce")
            calls, triangles, script = map(list, zip(*frames, strict=True))
            figures = [
                max(calls),
                max(triangles),
                percentile_95(timings["rules:play"]),
                max(timings["rules:open"]),
                max(timings["rules:hint"]),
            ]
            print(f"| {name} | " + " | ".join(f"{f:,.0f}" for f in figures) + f" | {percentile_95(script):.1f} |")
            over += [f"{name}: {what}" for what, f in zip(BUDGETS, figures, strict=True) if f > BUDGETS[what]]
    if over:
        raise SystemExit(f"Over budget: {', '.join(over)}")


if __name__ == "__main__":
    main()
