"""Measure how hard a campaign's first tour is, and write its table and curve into docs/contributors/balance/."""

from __future__ import annotations

import argparse
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import puzzlebox
from puzzlebox.engine.position import WON
from puzzlebox.engine.rules import WORLDS
from puzzlebox.games import rules_for
from scripts.balance import bug_match, cube_crash
from scripts.balance.chart import chart
from scripts.balance.players import deals, play_many, players_of, table

NAMES = ("Random", "Simple", "Planner")
MORE = {"bug-match": bug_match.more, "cube-crash": cube_crash.more}


def measure(game: str, games: int, level: int) -> tuple[list[float], list[float]]:
    """For each player, the share of games that they won, and that they won with three stars."""
    starts = deals(game, level, games)
    ends = [[end for end, _ in play_many(starts, player)] for player in players_of(game)]
    return (
        [statistics.mean(end.status == WON for end in own) for own in ends],
        [statistics.mean(end.status == WON and end.stars() == 3 for end in own) for own in ends],
    )


def report(game: str, games: int) -> None:
    rules = rules_for(game)
    levels = puzzlebox.levels(game)[: len(rules.tour_of(1))]
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(partial(measure, game, games), [level["level"] for level in levels]))
    rows = [
        [f"{level['level']} {level['name']}", *(f"{rate:.0%}" for rate in won + perfect[1:])]
        for level, (won, perfect) in zip(levels, results, strict=True)
    ]
    rows.append(["Mean", *(f"{statistics.mean(r):.0%}" for r in zip(*(w + p[1:] for w, p in results), strict=True))])
    more = MORE.get(game)
    sections = [
        f"# Balance of `{game}`\n",
        f"`python -m scripts.balance {game} --games {games}` wrote this page. [Balance](../balance.md) explains it.\n",
        f"![Games won at each level]({game}.svg)\n",
        table(["Level", *(f"{name} wins" for name in NAMES), *(f"{name}, three stars" for name in NAMES[1:])], rows),
        *([more(games)] if more else []),
    ]
    curves = {name: [won[n] for won, _ in results] for n, name in enumerate(NAMES)}
    Path(f"docs/contributors/balance/{game}.md").write_text("\n".join(sections))
    Path(f"docs/contributors/balance/{game}.svg").write_text(chart(curves, rules.chapters[:WORLDS]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="+", choices=[game for game in puzzlebox.GAMES if puzzlebox.levels(game)])
    parser.add_argument("--games", type=int, default=200, help="for each player and level")
    args = parser.parse_args()
    for game in args.game:
        report(game, args.games)


if __name__ == "__main__":
    main()
