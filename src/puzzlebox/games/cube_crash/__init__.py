"""Cube Crash: tap groups of cubes, and plan so that they grow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.progress import Campaign
from puzzlebox.engine.rules import Rules
from puzzlebox.games.cube_crash.deal import fresh_level
from puzzlebox.games.cube_crash.levels import DAILY_LEVEL, LEVELS, Level
from puzzlebox.games.cube_crash.position import CubePosition, Terms
from puzzlebox.games.cube_crash.wall import COLOURS, Wall

if TYPE_CHECKING:
    from puzzlebox.engine.rules import Data

MAX_SIDE = 20
MAX_TARGET = 10_000_000


class CubeCrash(Rules):
    game = "cube-crash"
    levels = len(LEVELS)
    colours = len(COLOURS)
    own_options = ("target", "classic")
    ranks_total = True

    def read_own_option(self, name: str, value: object) -> object:
        if name == "board":
            return read.rows(value, COLOURS + ".", MAX_SIDE, MAX_SIDE)
        if name == "target":
            return read.whole(name, value, 0, MAX_TARGET)
        return read.flag(name, value)

    def deal(self, options: Data) -> CubePosition:
        level = _level(options)
        classic = "classic" in options
        if classic:
            # A level's goals, limit and line all rest on the usual scoring.
            level = Level("Classic", level.rows)
        goals = () if "target" in options else level.goals
        target = options.get("target", goals[0] if goals else 0)
        wall = Wall(len(level.rows), len(level.rows[0]), classic)
        terms = Terms(wall, level.name, target, goals)
        return CubePosition(terms, wall.read(level.rows), 0, level.limit, level.line)

    def progress(self, tally: Data | None) -> Campaign:
        return Campaign(tally, [level.name for level in LEVELS])


def _level(options: Data) -> Level:
    if "board" in options:
        return Level("Own board", options["board"])
    if "daily" in options:
        return fresh_level("Daily puzzle", LEVELS[DAILY_LEVEL - 1], "daily/" + options["daily"])
    level: Level = LEVELS[options["level"] - 1]
    if "seed" in options:
        return fresh_level("Free play", level, f"seed/{options['level']}/{options['seed']}")
    return level


RULES = CubeCrash()
