"""Render every tune and effect offline, into build/sound/, and check its level and its loop point."""

from __future__ import annotations

import array
import base64
import itertools
import math
import re
import statistics
import subprocess
import wave
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

import puzzlebox
from scripts import chromium

AUDITION = """async (game) => {
  const { audition } = await import('/src/audio/synth/audition.ts');
  const soundtrack = (await import(`/src/games/${game}/sound/sounds.ts`)).default, heard = [];
  for (const tune of [soundtrack.tune, ...(soundtrack.variations ?? [])])
    heard.push(await audition({ ...soundtrack, tune }));
  return heard;
}"""


FOLDER = Path("build/sound")


def decibels(samples: Sequence[float]) -> float:
    return 10 * math.log10(math.fsum(x * x for x in samples) / len(samples) + 1e-12)


def tenths(samples: Sequence[float], rate: int) -> list[float]:
    """The level of every tenth of a second, overlapping by half."""
    return [decibels(samples[at : at + rate // 10]) for at in range(0, len(samples) - rate // 10, rate // 20)]


def sharpest(samples: Sequence[float]) -> float:
    """A click is a jump from one sample to the next."""
    return max(abs(later - earlier) for earlier, later in itertools.pairwise(samples))


def longest_silence(samples: Sequence[float], rate: int) -> int:
    """In twentieths of a second. A tune may have rests, and a gap is a silence longer than any of them."""
    runs = itertools.groupby(level < -70 for level in tenths(samples, rate))
    return max((len(list(run)) for is_silent, run in runs if is_silent), default=0)


def keep(name: str, packed: str, rate: int) -> Sequence[float]:
    samples = array.array("f", base64.b64decode(packed))
    FOLDER.mkdir(parents=True, exist_ok=True)
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(array.array("h", (round(32767 * max(-1, min(x, 1))) for x in samples)).tobytes())
    return samples


def measure(game: str, heard: dict[str, Any], faults: list[str]) -> tuple[float, float]:
    """Print a game's row. Returns its music's mean level, and the median of its effects' loudest tenths."""
    rate = heard["rate"]
    music = keep(game, heard["music"], rate)
    effects = [keep(f"{game}-{name}", packed, rate) for name, packed in heard["effects"].items()]
    loudest = [max(tenths(effect, rate)) for effect in effects]
    peak = 20 * math.log10(max(max(map(abs, sound)) for sound in (music, *effects)))
    # The second around the loop's end, against the rest of the tune.
    end = round(heard["loop"] * rate)
    seam, rest = music[end - rate // 2 : end + rate // 2], music[rate // 2 : end - rate // 2]
    dip, jump = min(tenths(seam, rate)) - min(tenths(rest, rate)), sharpest(seam) / sharpest(rest)
    silences = [longest_silence(stretch, rate) for stretch in (seam, rest)]
    level, effect = decibels(rest), statistics.median(loudest)
    figures = [heard["bpm"], heard["loop"], level, effect, peak, dip]
    print(f"| {game} | " + " | ".join(f"{figure:.0f}" for figure in figures) + f" | {jump:.1f} |", flush=True)
    problems = {
        "clips": peak >= 0,
        "has a silent sound": min(*loudest, level) < -60,
        "is silent at its loop point for longer than any rest": silences[0] > silences[1],
        "has parts that drift apart": any(max(heard["steps"]) % steps for steps in heard["steps"]),
        "has a gap or a click at its loop point": dip < -3 or jump > 1.2,
        "has music under 9 dB below its effects": effect - level < 9,
    }
    faults += [f"{game} {problem}" for problem, found in problems.items() if found]
    return level, effect


def main() -> None:
    faults: list[str] = []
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
            page.route("**/api/**", lambda route: route.abort())
            page.goto(site)
            print(
                "| Sound, dBFS | Beats a minute | Loop, s | Music | Median effect | Peak | Seam: dip, dB | Seam: jump |"
            )
            print("| --- " * 8 + "|")
            levels = [
                measure(game + f"-{chapter}" * (chapter > 1), heard, faults)
                for game in puzzlebox.GAMES
                for chapter, heard in enumerate(page.evaluate(AUDITION, game), 1)
            ]
        finally:
            vite.terminate()
    for kind, across in zip(("music", "effects"), zip(*levels, strict=True), strict=True):
        faults += [f"the {kind} differs by over 3 dB between games"] * (max(across) - min(across) > 3)
    if faults:
        raise SystemExit("; ".join(faults))


if __name__ == "__main__":
    main()
