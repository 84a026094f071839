"""The command that measures a bot."""

from __future__ import annotations

import functools
import json
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track

import puzzlebox
from puzzlebox.bots import bench as bots
from puzzlebox.bots.baselines import NAMES
from puzzlebox.cli.failure import fail
from puzzlebox.cli.flags import with_game_options
from puzzlebox.games import rules_for

_WORST_SHOWN, _FAULTS_SHOWN = 3, 5


@with_game_options
def bench(
    name: Annotated[str, typer.Argument(metavar="GAME", help=", ".join(puzzlebox.GAMES))],
    bot: Annotated[
        str | None, typer.Option(metavar="MODULE:FUNCTION", help="It is given a fork of the game, and returns a move.")
    ] = None,
    deals: Annotated[int, typer.Option(min=5, max=100_000, help="How many of the numbered deals to play.")] = 100,
    workers: Annotated[int | None, typer.Option(min=1, max=61, help="Processes. By default, one a core.")] = None,
    site: Annotated[str, typer.Option(metavar="URL", help="Where the replay links lead.")] = "http://127.0.0.1:8000",
    as_json: Annotated[bool, typer.Option("--json", help="Print the results, and nothing else.")] = False,
    **given: object,
) -> None:
    """Play a fixed set of deals with a bot, beside the random, simple and planning players."""
    name, options = name.lower(), {option: value for option, value in given.items() if value is not None}
    try:
        bots.numbered(name, 1, options)
        if bot:
            bots.load(bot)
    except puzzlebox.InvalidGame as error:
        fail(f"Cannot bench: {error}")
    except bots.NoBot as error:
        fail(f"Cannot load the bot {bot}: {error}")
    games = _play(name, options, [bot, *NAMES] if bot else list(NAMES), deals, workers)
    own = games.get(bot or "", [])
    report = {
        "game": name,
        "rules": options.get("rules", rules_for(name).version),
        "options": options,
        "deals": deals,
        "players": {
            player: {measure: vars(found) for measure, found in bots.estimates(played).items()}
            for player, played in games.items()
        },
        "faults": [{"deal": game.number, "fault": game.fault} for game in own if game.fault],
        "worst": [_summary(game, site) for game in bots.worst(own, _WORST_SHOWN)],
    }
    typer.echo(json.dumps(report) if as_json else _written(report))


def _play(
    name: str, options: dict[str, object], players: list[str], deals: int, workers: int | None
) -> dict[str, list[bots.Played]]:
    jobs = [(player, number) for number in range(1, deals + 1) for player in players]
    errors = Console(stderr=True)
    # A bot's library may have started threads, which a forked process would lack.
    pool = ProcessPoolExecutor(workers, get_context("spawn"))
    try:
        coming = pool.map(functools.partial(bots.play, name, options), *zip(*jobs, strict=True))
        played = list(
            track(coming, "Playing", len(jobs), console=errors, transient=True, disable=not errors.is_terminal)
        )
    except BrokenExecutor:
        fail("Cannot bench: a process died, as when a bot crashes or runs out of memory")
    finally:
        pool.shutdown(cancel_futures=True)
    return {player: played[n :: len(players)] for n, player in enumerate(players)}


def _summary(game: bots.Played, site: str) -> dict[str, object]:
    replay = site.rstrip("/") + bots.replay_path(game.record)
    return {
        "deal": game.number,
        "options": game.record["options"],
        "won": game.won,
        "score": game.score,
        "replay": replay,
    }


def _written(report: dict[str, Any]) -> str:
    forms = {"wins": ".0%"} | (
        {"stars": ".2f", "score": ",.0f"} if rules_for(report["game"]).chapters else {"score": ".2f"}
    )
    rows = [["player", *forms]] + [
        [player, *("{mean:{0}} ({low:{0}} to {high:{0}})".format(form, **found[name]) for name, form in forms.items())]
        for player, found in report["players"].items()
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [f"{report['game']}, deals 1 to {report['deals']}. The brackets have 95% intervals.", ""]
    lines += ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    if faults := report["faults"]:
        lines += ["", f"The bot lost {len(faults)} of its games by a fault:"]
        lines += [f"Deal {fault['deal']}, {fault['fault']}" for fault in faults[:_FAULTS_SHOWN]]
    if report["worst"]:
        lines += ["", "Its worst games, to watch while `puzzlebox serve` runs:"]
    for game in report["worst"]:
        lines.append(
            f"Deal {game['deal']}, {'won' if game['won'] else 'lost'}, score {game['score']}: {game['replay']}"
        )
    return "\n".join(lines)
