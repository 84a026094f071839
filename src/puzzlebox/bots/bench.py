"""Playing a fixed, numbered set of deals, and summing up how a player did."""

from __future__ import annotations

import base64
import contextlib
import importlib
import json
import math
import random
import statistics
import sys
import traceback
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from puzzlebox import Game, IllegalMove
from puzzlebox.bots.baselines import NAMES, baseline
from puzzlebox.bots.paced import Paced, deal
from puzzlebox.engine.errors import quote
from puzzlebox.engine.options import whole
from puzzlebox.engine.rng import Random
from puzzlebox.games import rules_for

if TYPE_CHECKING:
    from puzzlebox.engine.shapes import GameRecord

# The deals go through so many levels, by a step that spreads any number of them evenly. Neither may change.
_LEVELS, _STEP = 300, 187
_Z = statistics.NormalDist().inv_cdf(0.975)


class NoBot(Exception):
    """The message says why it could not be loaded."""


@dataclass(frozen=True)
class Played:
    number: int
    won: bool
    stars: int
    score: int
    # From 0 to 100.
    progress: int
    record: GameRecord
    # Where the player raised an exception or made an illegal move, and so lost.
    fault: str | None


@dataclass(frozen=True)
class Estimate:
    """A mean, and its 95% interval."""

    mean: float
    low: float
    high: float


def numbered(game: str, number: int, options: Mapping[str, object]) -> Paced:
    """Unless the options pick a puzzle, the first 300 deals are the campaign's levels. Any other is a fresh one."""
    seed = f"bench-{number}"
    given = dict(options)
    newest = rules_for(game)
    levels = min(_LEVELS, sum(newest.numbered(whole("rules", given.get("rules", newest.version), 1, 9999)).chapters))
    is_campaign = levels and not given.keys() & {"level", "design", "board", "daily", "classic"}
    if is_campaign:
        given["level"] = 1 + (number - 1) * _STEP % levels
    if "daily" not in given and (number > levels or not is_campaign):
        given["seed"] = f"{given.get('seed', '')}{seed}"
    return deal(game, given, seed)


def load(bot: str) -> Callable[[Game], object]:
    """`bot` is "module:function", where the module may be a file's path."""
    module, _, function = bot.rpartition(":")
    if not module or not function:
        raise NoBot("write it as module:function")
    file = Path(module) if module.endswith(".py") else Path(module + ".py")
    if str(file.parent.absolute()) not in sys.path:
        sys.path.insert(0, str(file.parent.absolute()))
    try:
        with contextlib.redirect_stdout(sys.stderr):
            found = getattr(importlib.import_module(file.stem), function)
    except (Exception, SystemExit) as error:
        raise NoBot(_described(error)) from error
    if not callable(found):
        raise NoBot(f"{function} is not a function")
    return found  # type: ignore[no-any-return]


def play(name: str, options: Mapping[str, object], player: str, number: int) -> Played:
    """`player` is one of the baselines' names, or a bot. It is shown only forks, never the game that is scored."""
    game, fault = numbered(name, number, options), None
    choose = baseline(player, Random(str(number))) if player in NAMES else load(player)
    random.seed(number)
    while game.status == "playing" and not fault:
        try:
            with contextlib.redirect_stdout(sys.stderr):
                move: Any = choose(game.fork(f"{number}/{game.made}"))
        except (Exception, SystemExit) as error:
            fault = f"move {game.made + 1}: {_described(error)}"
            break
        try:
            game.play(move)
        except IllegalMove as error:
            fault = f"move {game.made + 1} ({quote(move)}) is illegal: {error}"
    won = game.status == "won"
    return Played(number, won, game.stars * won, game.score, game.position.percent_done(), game.record(), fault)


def estimates(games: Sequence[Played]) -> dict[str, Estimate]:
    return {
        "wins": _share(sum(game.won for game in games), len(games)),
        "stars": _mean([game.stars for game in games], 3),
        "score": _mean([game.score for game in games]),
    }


def worst(games: Sequence[Played], most: int) -> list[Played]:
    """Of those that have a move to watch."""
    begun = (game for game in games if game.record["moves"])
    return sorted(begun, key=lambda game: (game.won, game.stars, game.progress, game.score, game.number))[:most]


def replay_path(record: Mapping[str, Any]) -> str:
    """The address of a game's review, within any site."""
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(record).encode())).decode().rstrip("=")
    return f"/{record['game']}/#replay={packed}"


def _described(error: BaseException) -> str:
    """With the last place that is the bot's own code."""
    ours = (str(Path(__file__).parent.parent), "<", str(Path(importlib.__file__).parent))
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    where = f", at {frames[-1].filename} line {frames[-1].lineno}" if frames else ""
    return f"{type(error).__name__}: {error}{where}"


def _share(wins: int, count: int) -> Estimate:
    """Wilson's interval, which holds at no wins and at all."""
    share, extra = wins / count, _Z**2 / count
    centre = (share + extra / 2) / (1 + extra)
    reach = math.sqrt(share * (1 - share) * extra + extra**2 / 4) / (1 + extra)
    return Estimate(share, max(0, centre - reach), min(1, centre + reach))


def _mean(values: list[int], most: float = math.inf) -> Estimate:
    """Student's interval, by the first terms of its series in the normal one."""
    mean, free = statistics.fmean(values), len(values) - 1
    t = _Z + (_Z**3 + _Z) / (4 * free) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * free**2)
    reach = t * statistics.stdev(values) / math.sqrt(len(values))
    return Estimate(mean, max(0, mean - reach), min(most, mean + reach))
