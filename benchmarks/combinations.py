"""How long Bug Match's rules take to answer a swap of two specials, in a page that does not draw."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from playwright.sync_api import sync_playwright

import puzzlebox
from benchmarks.in_play import HIDDEN, PROBE, percentile_95
from puzzlebox.engine.rng import Random
from puzzlebox.games.bug_match.position import BugPosition
from puzzlebox.games.bug_match.proof import planner
from scripts import chromium
from scripts.driver import Player
from scripts.servers import serving

BUDGET_MS = 50
EACH_PAIR = 5


def examples() -> Iterator[tuple[str, list[str]]]:
    """Addresses of the largest boards that start with specials, and moves that end on each pair in turn."""
    wanted: dict[str, int] = {}
    for seed in range(400):
        level = (11, 24)[seed % 2]
        game, rng = puzzlebox.new("bug-match", level=level, seed=seed), Random(str(seed))
        while game.status == "playing":
            pairs = [
                str(event["pair"])
                for event in game.play(planner(cast(BugPosition, game.position), rng))
                if "pair" in event
            ]
            if pairs and wanted.setdefault(pairs[0], EACH_PAIR):
                wanted[pairs[0]] -= 1
                yield f"/bug-match/?level={level}&seed={seed}", game.record()["moves"]
                break
        if len(wanted) == 6 and not any(wanted.values()):
            return


def main() -> None:
    times = []
    with serving() as site, sync_playwright() as playwright:
        player = Player(chromium.launch(playwright, chromium.PLAIN_COMPOSITING), site, reduced_motion="reduce")
        player.page.add_init_script(PROBE + HIDDEN)
        for address, moves in list(examples()):
            player.open(address)
            for move in moves:
                player.send(*move.split("-"))
            times.append(player.page.evaluate("timings['rules:play']")[len(moves) - 1])
    print(f"{len(times)} combinations: {percentile_95(times):.0f} ms at the 95th percentile, {max(times):.0f} at worst")
    if percentile_95(times) > BUDGET_MS:
        raise SystemExit(f"Over the budget of {BUDGET_MS} ms")


if __name__ == "__main__":
    main()
