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
# A daily that does not follow the week is dealt at this level's settings.
DAILY_LEVEL = 8
# The target of a fresh deal, in percent of what its built-in line scores: from Monday to Sunday, and in free play.
_WEEK = (30, 35, 42, 50, 58, 70, 45)
_FREE_PLAY = 60


def _own_options(colours: str, others: str = "") -> tuple[Option, ...]:
    return (
        BoardOption(rows, (colours + others + ".", MAX_SIDE, MAX_SIDE), colours, falls=True),
        Option("target", OWN_RULES, "The score that wins.", whole, (0, MAX_TARGET)),
        Option("classic", OWN_RULES, "The classic game.", flag),
    )


class CubeRules(Rules):
    game = "cube-crash"
    own_options = _own_options(COLOURS)
    ranking = Ranking(levels=True, total=12)
    race = {"level": 4}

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
        if "board" in options:
            return Level(named("Own board"), options["board"])
        number = self.level_behind(options) or DAILY_LEVEL
        level, share = Level(chapter=self.chapter_of(number), **self.level(number)), self._target_share(options)
        if "daily" in options:
            return fresh_level(named("Daily puzzle"), level, "daily/" + options["daily"], share)
        if "seed" in options:
            return fresh_level(named("Free play"), level, f"seed/{number}/{options['seed']}", share)
        return level

    def _target_share(self, options: Options) -> int:
        return 80


class LaterCubeRules(CubeRules):
    """From version 2 there are ice, batteries and rockets."""

    own_options = _own_options(COLOURS + COLOURS.upper(), LAYERS[BATTERY:])

    def _target_share(self, options: Options) -> int:
        return _WEEK[(day_number(options["daily"]) - 1) % 7] if "daily" in options else _FREE_PLAY


RULES = LaterCubeRules(
    folder_of(__file__),
    chapters=(12, 12, 12, 12),
    earlier=CubeRules(folder_of(__file__), chapters=(12,)),
    kept=tuple(range(1, 13)),
    first_daily="2026-12-28",
    lessons={"ice": 13, "battery": 25, "rocket": 37},
)
PROGRESS = Campaign
