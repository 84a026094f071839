"""How the time to add up Wordling's statistics grows with the history: alone, and as a page does it."""

from __future__ import annotations

import datetime
import gc
import json
import random
import subprocess
import time
from pathlib import Path
from typing import TYPE_CHECKING

import puzzlebox
from puzzlebox.games import progress_for
from puzzlebox.server.pages import FOLDER

if TYPE_CHECKING:
    from puzzlebox.engine.shapes import GameRecord
    from puzzlebox.player.progress import Tally

SIZES = (2_000, 20_000)
GAMES_A_DAY = 20
ON_THE_PAGE = 200
# How many times longer a game may take to add in the longer history.
MOST_SLOWER = 2


def history(count: int) -> list[GameRecord]:
    """Unlimited words in the order of play, of which one in ten is lost."""
    won, lost = games = [puzzlebox.new("wordling", seed="benchmark") for _ in range(2)]
    for game, line in zip(games, (won.solve(0), ["xylyl"] * 6), strict=True):
        for move in line:
            game.play(move)
    rng, first = random.Random(1), datetime.date(2027, 1, 1)
    return [
        (lost if rng.random() < 0.1 else won).record()
        | {"id": f"{n:09}", "practice": False, "played_on": str(first + datetime.timedelta(n // GAMES_A_DAY))}
        for n in range(count)
    ]


def on_cpython(records: list[GameRecord]) -> tuple[float, Tally]:
    """The seconds to add games that are already replayed, and their tally."""
    games, progress = [puzzlebox.replay(record) for record in records], progress_for("wordling", None)
    gc.collect()
    began = time.process_time()
    for game in games:
        progress.add(game)
    progress.report("2030-01-01")
    return time.process_time() - began, progress.tally


def on_a_page(tally: Tally, records: list[GameRecord]) -> list[float]:
    """On the shipped interpreter, the milliseconds to open a tally, and to replay and add ten of the records."""
    files = [path for pattern in ("*.wasm", "wordling*.json") for path in (FOLDER / "assets").glob(pattern)]
    command: list[str | Path] = ["node", Path(__file__).with_suffix(".mjs"), *files]
    taken: list[float] = json.loads(subprocess.check_output(command, input=json.dumps([tally, records]), text=True))
    return taken


def main() -> None:
    print("| Games | Devices | CPython, s | A page's opening, ms | A page's next ten, ms |\n" + "| --- " * 5 + "|")
    missed = False
    for devices in (1, 2):
        each = []
        for count in SIZES:
            played = history(count + ON_THE_PAGE)
            records = [record for device in range(devices) for record in played[device::devices]]
            seconds, tally = on_cpython(records[:count])
            opening, adding = on_a_page(tally, records[count:])
            print(f"| {count:,} | {devices} | {seconds:.2f} | {opening:.1f} | {adding:.0f} |", flush=True)
            each.append(seconds / count)
        missed |= each[-1] > MOST_SLOWER * each[0]
    if missed:
        raise SystemExit(f"On CPython, a game may take at most {MOST_SLOWER} times as long in the longer history.")


if __name__ == "__main__":
    main()
