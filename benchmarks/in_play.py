"""What a frame costs, and how long the rules take to answer, while games are played by taps.

Chromium draws in software here, so frames a second would say nothing about a phone. Draw calls,
triangles and script time stand in for them.
"""

from __future__ import annotations

import argparse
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
    if (!window.blind) draw.apply(this, args);
  };
}
const clear = WebGL2RenderingContext.prototype.clear;
WebGL2RenderingContext.prototype.clear = function (mask) { if (!window.blind) clear.call(this, mask); };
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


def tap_scrolled(player: Player, move: str) -> None:
    for cell in move.split("-"):
        player.scroll_to(cell)
        player.tap(cell)


# The heaviest puzzle of each game, and how a move is made in it.
GAMES: dict[str, tuple[dict[str, object], Callable[[Player, str], None]]] = {
    "cube-crash": ({"level": 12}, tap_cells),
    "bug-match": ({"level": 14}, tap_cells),
    "halloween-connect": ({"level": 10, "relaxed": True}, tap_cells),
    "number-pairs": ({"board": "/".join(["123456789", "537192846"] * 100)}, tap_scrolled),
    "wordling": ({"length": 6, "vocabulary": "all"}, Player.guess),
}


def percentile_95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def play(
    browser: Browser, site: str, name: str, moves: int, blind: bool
) -> tuple[list[list[float]], dict[str, list[float]]]:
    options, make_move = GAMES[name]
    player = Player(browser, site, reduced_motion="reduce" if blind else "no-preference")
    player.page.add_init_script(PROBE + f"window.blind = {int(blind)};")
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
            move = rng.choice([move for move in game.moves() if move not in ("finish", "shuffle", "add")])
            make_move(player, move)
            game.play(move)
        assert player.score == game.score
        frames += player.page.evaluate("frames_.slice(1)")
        for key, values in player.page.evaluate("timings").items():
            timings.setdefault(key, []).extend(values)
    player.context.close()
    return frames, timings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=GAMES, default=list(GAMES))
    names = parser.parse_args().only
    over = []
    with serving() as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        print("| In play | " + " | ".join(BUDGETS) + " | Move while drawing, ms | Script a frame, ms |")
        print("| --- " * 8 + "|")
        print("| Budget | " + " | ".join(f"{budget:,}" for budget in BUDGETS.values()) + " | | |")
        for name in names:
            frames, crowded = play(browser, site, name, MOVES // 4, blind=False)
            # Drawing in software fills every core, which a phone's graphics chip would leave to the
            # rules. So they are timed with the draw calls left out, and that crowded figure is shown too.
            _, timings = play(browser, site, name, MOVES, blind=True)
            calls, triangles, script = map(list, zip(*frames, strict=True))
            figures = [
                max(calls),
                max(triangles),
                percentile_95(timings["rules:play"]),
                max(timings["rules:open"]),
                max(timings["rules:hint"]),
            ]
            shown = [*figures, percentile_95(crowded["rules:play"]), percentile_95(script)]
            print(f"| {name} | " + " | ".join(f"{figure:,.0f}" for figure in shown) + " |")
            over += [f"{name}: {what}" for what, f in zip(BUDGETS, figures, strict=True) if f > BUDGETS[what]]
    if over:
        raise SystemExit(f"Over budget: {', '.join(over)}")


if __name__ == "__main__":
    main()
