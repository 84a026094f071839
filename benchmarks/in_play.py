"""What a frame costs, and how long the rules take to answer, while games are played by taps.

Chromium draws in software here, so frames a second would say nothing about a phone. Draw calls,
triangles and script time stand in for them.
"""

from __future__ import annotations

import argparse
import itertools
import json
import random
import statistics
import time

from playwright.sync_api import Browser, sync_playwright

import puzzlebox
from puzzlebox.bots.bench import replay_path
from scripts import chromium
from scripts.driver import Player
from scripts.servers import serving

Timings = dict[str, list[float]]

MOVES = 100
BUDGETS = {
    "Draw calls": 25,
    "Triangles": 60_000,
    "Move, ms": 16,
    "Deal, ms": 300,
    "Hint, ms": 1000,
    "Review, ms": 2000,
    "Script a frame, ms": 4,
    "Late shaders": 0,
}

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
window.shaders = 0;
const link = WebGL2RenderingContext.prototype.linkProgram;
WebGL2RenderingContext.prototype.linkProgram = function (program) {
  shaders += document.body.dataset.state !== 'loading';
  link.call(this, program);
};
// Frames are said to come on time, or the picture would step down and flatter the figures.
const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => request(() => {
  calls = triangles = 0;
  console.timeStamp('frame');
  callback(0);
  if (!calls) return;
  console.timeStamp(document.body.dataset.state === 'loading' ? 'opened' : 'drawn');
  frames_.push([calls, triangles]);
});
new PerformanceObserver((list) => {
  for (const { name, duration } of list.getEntries()) (timings[name] ??= []).push(duration);
}).observe({ type: 'measure' });
"""


# A game that is not here is measured on its first level.
HEAVIEST: dict[str, dict[str, object]] = {
    "cube-crash": {"level": 48},
    "bug-match": {"level": 60},
    "halloween-connect": {"level": 10, "rules": 1, "relaxed": True},
    "number-pairs": {"board": "/".join(["123456789", "537192846"] * 100)},
    "wordling": {"length": 6, "vocabulary": "all"},
}

# A hidden page neither draws nor sounds, but plays and saves as usual.
HIDDEN = "Object.defineProperty(document, 'hidden', { value: true, configurable: true });"


def percentile_95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def script_times(trace: bytes) -> tuple[list[float], list[float]]:
    """Each frame's script in ms: on the processor, and by the clock, which runs on while drawing has the core."""
    stamps = sorted((e for e in json.loads(trace)["traceEvents"] if e["name"] == "TimeStamp"), key=lambda e: e["ts"])
    frames = [(start, end) for start, end in itertools.pairwise(stamps) if end["args"]["data"]["message"] == "drawn"]
    working, passing = ([(end[clock] - start[clock]) / 1000 for start, end in frames] for clock in ("tts", "ts"))
    return working, passing


def play(browser: Browser, site: str, name: str, moves: int, shown: bool) -> tuple[list[list[float]], Timings]:
    player = Player(browser, site, reduced_motion="no-preference" if shown else "reduce", device_scale_factor=0.5)
    player.page.add_init_script(PROBE + ("" if shown else HIDDEN))
    # The page's own rules must deal, if that is to be timed.
    player.page.route("**/first-screens/**", lambda route: route.fulfill(json={}))
    rng = random.Random(1)
    frames: list[list[float]] = []
    timings: Timings = {}
    while moves > 0:
        puzzle = HEAVIEST.get(name, {"level": 1}) | {"seed": rng.randrange(10**6)}
        game = puzzlebox.new(name, **puzzle)
        player.open(f"/{name}/?" + "&".join(f"{key}={value}" for key, value in puzzle.items()))
        for turn in range(min(moves, 25)):
            if game.status != "playing":
                break
            if turn == 1:
                player.press("hint")
            move = rng.choice([move for move in game.moves() if move not in ("finish", "shuffle", "add")])
            if name == "wordling":
                player.type(move)
            elif shown:
                player.tap_scrolled(*move.split("-"))
            else:
                player.send(*move.split("-"))
            game.play(move)
            moves -= 1
        assert player.score == game.score
        frames += player.page.evaluate("frames_.slice(1)")
        own = player.page.evaluate("timings")
        # The solver thinks in slices, and a game has one hint.
        own["hint"] = [sum(own.get("rules:think", []) + own.get("rules:hint", []))]
        for key, values in own.items():
            timings.setdefault(key, []).extend(values)
        timings.setdefault("shaders", []).append(player.page.evaluate("shaders"))
    start = time.perf_counter()
    player.page.evaluate("(hash) => { location.hash = hash }", replay_path(game.record()).partition("#")[2])
    player.page.wait_for_selector(".review .comment:not(:has-text('Not studied'))")
    timings["review"] = [1000 * (time.perf_counter() - start)]
    player.context.close()
    return frames, timings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=puzzlebox.GAMES, default=puzzlebox.GAMES)
    names = parser.parse_args().only
    over = []
    with serving() as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        plain = chromium.launch(playwright, chromium.PLAIN_COMPOSITING)
        print("| In play | " + " | ".join(BUDGETS) + " | Move while drawing, ms | Script by the clock, ms |")
        print("| --- " * 11 + "|")
        print("| Budget | " + " | ".join(f"{budget:,}" for budget in BUDGETS.values()) + " | | |")
        for name in names:
            browser.start_tracing(categories=["devtools.timeline"])
            frames, crowded = play(browser, site, name, MOVES // 8, shown=True)
            script, by_the_clock = script_times(browser.stop_tracing())
            # Drawing in software fills every core, which a phone's graphics chip would leave to the
            # rules. So they are timed in a hidden page, and the crowded figure is shown too.
            _, timings = play(plain, site, name, MOVES, shown=False)
            calls, triangles = zip(*frames, strict=True)
            figures = [
                max(calls),
                max(triangles),
                percentile_95(timings["rules:play"]),
                max(timings["rules:open"]),
                max(timings["hint"]),
                crowded["review"][0],
                percentile_95(script),
                sum(crowded["shaders"]),
            ]
            shown = [*figures, percentile_95(crowded["rules:play"]), percentile_95(by_the_clock)]
            print(
                f"| {name} | "
                + " | ".join(f"{figure:,.0f}" if figure >= 20 else f"{figure:.2g}" for figure in shown)
                + " |",
                flush=True,
            )
            over += [f"{name}: {what}" for what, f in zip(BUDGETS, figures, strict=True) if f > BUDGETS[what]]
    if over:
        raise SystemExit(f"Over budget: {', '.join(over)}")


if __name__ == "__main__":
    main()
