"""Render every tune and effect offline, and check that each is heard and none clips."""

from __future__ import annotations

import re
import statistics
import subprocess

from playwright.sync_api import sync_playwright

import puzzlebox
from scripts import chromium

AUDITION = """async (game) => {
  const { audition } = await import('/src/audio/audition.ts');
  return audition((await import(`/src/games/${game}/sounds.ts`)).default);
}"""


def main() -> None:
    faults = []
    command = ["node", "node_modules/vite/bin/vite.js", "--host", "127.0.0.1"]
    with (
        subprocess.Popen(command, cwd="web", stdout=subprocess.PIPE, text=True) as vite,
        sync_playwright() as playwright,
    ):
        try:
            assert vite.stdout
            plain = (re.sub(r"\x1b\[\d+m", "", line) for line in vite.stdout)
            site = next(found[0] for line in plain if (found := re.search(r"http://\S+", line)))
            page = chromium.launch(playwright).new_page()
            page.goto(site)
            print("| Sound, dBFS | Loop, s | Music, mean | Music, loudest | Median effect | Quietest effect | Peak |")
            print("| --- " * 7 + "|")
            for game in puzzlebox.GAMES:
                heard = page.evaluate(AUDITION, game)
                music, effects = heard["music"], heard["effects"].values()
                loudness = [effect["loudest"] for effect in effects]
                peak = max(levels["peak"] for levels in (music, *effects))
                figures = [
                    heard["loop"],
                    music["mean"],
                    music["loudest"],
                    statistics.median(loudness),
                    min(loudness),
                    peak,
                ]
                print(f"| {game} | " + " | ".join(f"{figure:.0f}" for figure in figures) + " |", flush=True)
                faults += [f"{game} clips"] * (peak >= 0)
                faults += [f"{game} has a silent sound"] * (min(*loudness, music["mean"]) < -60)
                faults += [f"{game}'s parts drift apart"] * any(max(heard["steps"]) % steps for steps in heard["steps"])
        finally:
            vite.terminate()
    if faults:
        raise SystemExit("; ".join(faults))


if __name__ == "__main__":
    main()
