"""A club's points: for each daily, and for a week of them."""

from __future__ import annotations

import datetime
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from puzzlebox.engine.position import WON
from puzzlebox.engine.rules import Rules
from puzzlebox.player.result import daily_merit, is_daily_by_moves

PODIUM = (5, 3, 2)
FOR_FINISHING = 1
# More than any game's merit.
_TIER = 10**17
_AIDED, _LOST = 2 * _TIER, 4 * _TIER

# A player, and their game's status, score, moves and reason for having no rank. More may follow.
Finish = tuple[str, str, int, int, str | None, *tuple[object, ...]]


class Entrant(NamedTuple):
    name: str
    player: str
    # They have left the club since, so their name and id are stand-ins.
    former: bool = False


@dataclass(slots=True)
class Total:
    name: str
    player: str
    former: bool
    rank: int
    points: int


@dataclass(slots=True)
class Placed:
    entrant: Entrant
    rank: int
    points: int
    won: bool
    # It is a win that earns no rank, as after a hint.
    aided: bool
    score: int
    moves: int


def order_of(rules: Rules) -> Callable[[Finish], int]:
    """Gives a finish of a game's daily a number, lower first: unaided wins, then other wins, then losses."""
    by_moves = is_daily_by_moves(rules)

    def order(finish: Finish) -> int:
        if finish[1] != WON:
            return _LOST + daily_merit(False, finish[2], finish[3])
        return (_AIDED if finish[4] else 0) + daily_merit(by_moves, finish[2], finish[3])

    return order


def place(rules: Rules, finishes: Iterable[Finish], entrant: Callable[[str], Entrant]) -> list[Placed]:
    """Put each player's best at one daily in order. Ties share a rank, and only an unaided win is on the podium."""
    placed: dict[str, Placed] = {}
    order, rank, before = order_of(rules), 0, None
    for own, who, _, finish in sorted([(order(one), entrant(one[0]), n, one) for n, one in enumerate(finishes)]):
        if finish[0] not in placed:
            rank, before, won = rank if own == before else len(placed) + 1, own, finish[1] == WON
            points = PODIUM[rank - 1] if rank <= len(PODIUM) and own < _TIER else FOR_FINISHING
            placed[finish[0]] = Placed(who, rank, points, won, won and own > _TIER, finish[2], finish[3])
    return list(placed.values())


def add_up(tables: Iterable[list[Placed]]) -> list[Total]:
    points: Counter[Entrant] = Counter()
    for table in tables:
        for row in table:
            points[row.entrant] += row.points
    ordered = sorted(points.values(), reverse=True)
    totals = [Total(*entrant, 1 + ordered.index(own), own) for entrant, own in sorted(points.items())]
    return sorted(totals, key=lambda total: total.rank)


def week_of(day: datetime.date) -> list[datetime.date]:
    """Its dates from Monday to Sunday."""
    return [day + datetime.timedelta(n - day.weekday()) for n in range(7)]
