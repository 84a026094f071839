"""Draw, prove and grade the levels that a campaign lacks, and write them into its files.

Each level is seeded by its number, and is kept in build/grown/ once it is found. So a run can be stopped and resumed.
"""

from __future__ import annotations

import argparse
import dataclasses
import importlib
import itertools
import json
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from rich.progress import track

import puzzlebox
from puzzlebox.engine.data import load_code
from puzzlebox.engine.rules import WORLDS
from puzzlebox.engine.shapes import Design, Proof
from puzzlebox.games import rules_for
from scripts.grow.plan import Grower, slot_of

# After so many tries, a level takes another picture.
_PATIENCE = 40


def grown(game: str, level: int, taken: frozenset[str] = frozenset()) -> Design:
    """The first design to fit a level's slot, whose board is none of those `taken`."""
    grower: Grower = importlib.import_module(f"scripts.grow.{game.replace('-', '_')}").GROWER
    rules, rng, planned = rules_for(game), random.Random(f"{game}/{level}"), slot_of(game, grower, level)
    slot, beside = planned, (level - 1, min(level + 1, sum(rules.chapters)))
    for tries in itertools.count(1):
        if tries % _PATIENCE == 0:
            name = rng.choice(grower.names)
            is_beside = any(slot_of(game, grower, near).name == name for near in beside)
            slot = planned if is_beside else dataclasses.replace(planned, name=name)
        mechanics = [name for name in rules.lessons if name in (*slot.mechanics, "special")]
        drawn = grower.draw(slot, rng)
        if not drawn or board_of(drawn) in taken:
            continue
        try:
            given = {"level": level, "name": slot.name, "mechanics": mechanics} | drawn
            prover = load_code(game, "proof").PROVER(rules, given, slot.aim)
        except puzzlebox.InvalidGame:
            continue
        prover.effort, prover.games = grower.effort, grower.games
        if not grower.screen(slot, prover):
            continue
        # One for which no win comes soon is not worth more of a search.
        steps = prover.steps()
        if any(count > 4 * grower.effort + 50 and not prover.is_searched for count, _ in enumerate(steps)):
            continue
        proof: Proof = prover.so_far()
        if proof["stars"] == 3 and grower.fits(slot, proof["design"], prover):
            return given | proof["design"]
    raise AssertionError


def board_of(design: Design) -> str:
    return json.dumps([design.get("rows") or design["shape"], design.get("winds")])


def kept(game: str, level: int) -> Design:
    file = Path(f"build/grown/{game}/{level}.json")
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.with_suffix(".part").write_text(json.dumps(grown(game, level)))
        file.with_suffix(".part").replace(file)
    design: Design = json.loads(file.read_text())
    return design


def grow(game: str, pool: ProcessPoolExecutor) -> None:
    """A tour whose file is there is released, and is left alone."""
    rules = rules_for(game)
    folder = Path(puzzlebox.__file__).parent / "games" / game.replace("-", "_") / "levels"
    taken = {board_of(rules.level(level)) for level in rules.tour_of(1)}
    for chapter in range(1 + WORLDS, len(rules.chapters) + 1, WORLDS):
        file, tour = folder / f"rules{rules.version}-chapter{chapter}.json", rules.tour_of(chapter)
        if file.exists():
            taken |= set(map(board_of, json.loads(file.read_text())))
            continue
        designs = []
        for design in track(pool.map(partial(kept, game), tour), f"{game}, from level {tour[0]}", len(tour)):
            designs.append(grown(game, design["level"], frozenset(taken)) if board_of(design) in taken else design)
            taken.add(board_of(designs[-1]))
        file.write_text("[\n" + ",\n".join(f"  {json.dumps(design)}" for design in designs) + "\n]\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="+", choices=[game for game in puzzlebox.GAMES if rules_for(game).chapters])
    with ProcessPoolExecutor() as pool:
        for game in parser.parse_args().game:
            grow(game, pool)


if __name__ == "__main__":
    main()
