"""Cube Crash: tap groups of cubes, and plan so that they grow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.data import folder_of
from puzzlebox.engine.dates import day_number
from puzzlebox.engine.message import named
from puzzlebox.engine.options import OWN_RULES, BoardOption, Option, flag, rows, whole
from puzzlebox.engine.rules import Ranking, Rules
from puzzlebox.games.cube_crash.deal import fresh_level
from puzzlebox.games.cube_crash.grid import BATTERY, COLOURS, LAYERS, Grid
from puzzlebox.games.cube_crash.level import Level
from puzzlebox.games.cube_crash.position import CubePosition, Terms
from puzzlebox.games.cube_crash.solver import CubeSolver
from puzzlebox.player.campaign import Campaign

if TYPE_CHECKING:
    from puzzlebox.engine.shapes import Options

MAX_SIDE = 20
MAX_TARGET = 10_000_000
# The target of a daily, in percent of what its built-in line scores: from Monday to Sunday.
_WEEK = (30, 35, 42, 50, 58, 70, 45)


def _own_options(colours: str, others: str = "") -> tuple[Option, ...]:
    return (
        BoardOption(rows, (colours + others + ".", MAX_SIDE, MAX_SIDE), colours, falls=True),
        Option("target", OWN_RULES, "The score that wins.", whole, (0, MAX_TARGET)),
        Option("classic", OWN_RULES, "The classic game.", flag),
    )


class CubeRules(Rules):
    game = "cube-crash"
    own_options = _own_options(COLOURS + COLOURS.upper(), LAYERS[BATTERY:])
    ranking = Ranking(levels=True, total=12)
    race = {"level": 4}
    daily_level = 8
    board_key = "rows"

    def deal(self, options: Options) -> CubePosition:
        level = self._dealt(options)
        classic = "classic" in options
        if classic:
            # A level's goals, limit and line all rest on the usual scoring.
            level = Level(named("Classic"), level.rows, chapter=level.chapter)
        goals = () if "target" in options else level.goals
        target = options.get("target", goals[0] if goals else 0)
        grid = Grid(len(level.rows), len(level.rows[0]), classic, not "".join(level.rows).strip(COLOURS + "."))
        terms = Terms(grid, level, target, goals)
        return CubePosition(terms, grid.read(level.rows), 0, level.limit, level.line)

    def solver(self, position: CubePosition, known: list[str]) -> CubeSolver:
        return CubeSolver(position, known)

    def _dealt(self, options: Options) -> Level:
        level = Level(**self.design(options))
        if "daily" in options:
            share = _WEEK[(day_number(options["daily"]) - 1) % 7] if self.lessons else level.share
            return fresh_level(named("Daily puzzle"), level, "daily/" + options["daily"], share)
        if "seed" in options and "board" not in options:
            seed = f"seed/{level.number}/{options['seed']}"
            return fresh_level(named("Free play"), level, seed, level.share, "design" not in options)
        return level


class FirstCubeRules(CubeRules):
    """In version 1, a board of one's own has only cubes."""

    own_options = _own_options(COLOURS)


_FOLDER, _LESSONS = folder_of(__file__), {"ice": 13, "battery": 25, "rocket": 37}
_FIRST = FirstCubeRules(_FOLDER, (12,), shared={"share": 80})
_SECOND = CubeRules(_FOLDER, (12,) * 4, _FIRST, tuple(range(1, 13)), "2026-12-28", lessons=_LESSONS)
RULES = CubeRules(_FOLDER, (12,) * 25, _SECOND, (1, 4) + tuple(range(13, 49)), lessons=_LESSONS, keeps_bests=True)
PROGRESS = Campaign
