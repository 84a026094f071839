"""How many steps a second each environment makes on one core, with its masks, resets and Gymnasium's wrappers."""

from __future__ import annotations

import random
import time
from typing import Any

import gymnasium

TARGET = 5000
SECONDS = 4
CAMPAIGN = {"level": range(1, 301)}
CASES: dict[str, list[dict[str, Any]]] = {
    "CubeCrash": [{}, CAMPAIGN, {"level": 4, "fresh": True}],
    "BugMatch": [{}, CAMPAIGN],
    "HalloweenConnect": [{}, CAMPAIGN],
    "NumberPairs": [{}, CAMPAIGN],
    "Wordling": [{}, {"mode": "hard"}],
}


def steps_a_second(name: str, options: dict[str, Any]) -> tuple[float, float]:
    """With the time of dealing, and without. Choosing the random action is left out of both."""
    env, rng = gymnasium.make(f"puzzlebox.gym:Puzzlebox/{name}-v0", **options), random.Random(0)
    env.reset(seed=0)
    steps, stepping, dealing, is_over = 0, 0.0, 0.0, True
    while stepping + dealing < SECONDS:
        began = time.perf_counter()
        if is_over:
            info = env.reset()[1]
            dealing += time.perf_counter() - began
        action = rng.choice(info["action_mask"].nonzero()[0])
        began = time.perf_counter()
        _, _, is_over, _, info = env.step(action)
        steps, stepping = steps + 1, stepping + time.perf_counter() - began
    return steps / (stepping + dealing), steps / stepping


def main() -> None:
    print("| Environment | Options | Steps a second | Without the dealing |\n| --- | --- | --- | --- |")
    slowest = float("inf")
    for name, cases in CASES.items():
        for options in cases:
            whole, bare = steps_a_second(name, options)
            print(f"| {name} | {options or 'The defaults'} | {whole:,.0f} | {bare:,.0f} |", flush=True)
            slowest = min(slowest, whole) if options in ({}, CAMPAIGN) else slowest
    if slowest < TARGET:
        raise SystemExit(f"The target is {TARGET:,}, with the defaults and over the campaign.")


if __name__ == "__main__":
    main()
