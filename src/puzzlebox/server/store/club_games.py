"""The dailies of a club's members. Its tables are read from their games, and from what was kept of those who left."""

from __future__ import annotations

import datetime
import functools
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, CursorResult, bindparam, insert, select

from puzzlebox.games import GAMES, rules_for
from puzzlebox.server import club_points, ranking
from puzzlebox.server.club_points import Finish, Placed
from puzzlebox.server.club_puzzles import in_language
from puzzlebox.server.leaderboard import Leaderboard
from puzzlebox.server.store import clubs
from puzzlebox.server.store.clubs import Club
from puzzlebox.server.store.players import Player
from puzzlebox.server.store.tables import games, members, past_results

# A date and a game.
Daily = tuple[datetime.date, str]
Tables = dict[Daily, list[Placed]]

_FIGURES = ("player", "status", "score", "moves", "unranked", "board")
_COUNTING = select(*games.c[_FIGURES]).where(games.c.counts)
_OF_PLAYERS = _COUNTING.where(games.c.player.in_(bindparam("players")), games.c.board.in_(bindparam("boards")))
_WITH_TIMES = _OF_PLAYERS.add_columns(games.c.received)
_KEPT = select(*past_results.c[_FIGURES]).where(
    past_results.c.club == bindparam("club"), past_results.c.board.in_(bindparam("boards"))
)


@dataclass(frozen=True)
class Finishes:
    """Some days' rows as the database has them, so that they can be put in order once it has been let go."""

    club: Club
    dailies: list[Daily]
    names: dict[str, str]
    by_board: dict[str, list[Finish]]

    def tables(self) -> Tables:
        """The table of each daily that someone has finished."""
        entrant = functools.cache(lambda player: clubs.entrant(self.club.id, player, self.names.get(player)))
        found: Tables = {}
        for daily in self.dailies:
            for finishes in filter(None, self._contests(daily)):
                found.setdefault(daily, []).extend(club_points.place(rules_for(daily[1]), finishes, entrant))
        return found

    def _contests(self, daily: Daily) -> list[list[Finish]]:
        """The finishes under each version of the rules. A host who upgrades late has two on one date.

        A game that came after its version's time stands with the newest, among those that have no rank.
        """
        newest, *older = (self.by_board.get(board, []) for board in _boards_of(self.club, *daily))
        if not any(older):
            return [newest]
        playing = {finish[0] for finish in newest}
        older = [[finish for finish in own if finish[0] not in playing] for own in older]
        late = [finish for own in older for finish in own if finish[4] == ranking.SUPERSEDED]
        return [newest + late, *([finish for finish in own if finish[4] != ranking.SUPERSEDED] for own in older)]


@functools.lru_cache(4096)
def first_day(joined: int) -> datetime.date:
    """A member brings along the week in which they join. No earlier week changes, so its winner keeps the crown."""
    return club_points.week_of(ranking.dates_at(datetime.datetime.fromtimestamp(joined, datetime.UTC))[0])[0]


def read(db: Connection, club: Club, days: Sequence[datetime.date]) -> Finishes:
    """The days must be of one week. Of a member who joined after it, only what has arrived since then is read.

    A club that has switched its points off has no dailies.
    """
    dailies = [(day, game) for day in days for game in GAMES if club.has_points]
    boards = [board for daily in dailies for board in _boards_of(club, *daily)]
    present = db.execute(select(*members.c["player", "name", "joined"]).where(members.c.club == club.id)).all()
    later = {player: joined for player, _, joined in present if first_day(joined) > days[0]}
    names = {player: name for player, name, _ in present}
    rows = [
        *_plain(db.execute(_OF_PLAYERS, {"boards": boards, "players": list(names.keys() - later)})),
        *_plain(db.execute(_KEPT, {"boards": boards, "club": club.id})),
    ]
    if later:
        timed = _plain(db.execute(_WITH_TIMES, {"boards": boards, "players": list(later)}))
        rows += [row for row in timed if row[6] >= later[row[0]]]
    by_board: dict[str, list[Finish]] = defaultdict(list)
    for row in rows:
        by_board[row[5]].append(row)
    return Finishes(club, dailies, names, by_board)


def keep_past(db: Connection, club: Club, player_id: str) -> None:
    """Copy a member's rows of the days that are over, which then stay whatever becomes of the member or their games."""
    own = (members.c.club == club.id) & (members.c.player == player_id)
    joined, now = db.execute(select(members.c.joined).where(own)).scalar_one(), datetime.datetime.now(datetime.UTC)
    # A week is crowned as soon as it is over anywhere.
    first, end = first_day(joined), max(now.date(), club_points.week_of(ranking.dates_at(now)[1])[0])
    kept = select(past_results.c.board).where(past_results.c.club == club.id, past_results.c.player == player_id)
    known, rows = set(db.execute(kept).scalars()), []
    played = _COUNTING.add_columns(games.c.received).where(games.c.player == player_id).order_by(games.c.score.desc())
    for row in db.execute(played).mappings():
        daily = daily_of(row["board"], club)
        if daily and daily[0] < end and (row["received"] >= joined or daily[0] >= first) and row["board"] not in known:
            known.add(row["board"])
            rows.append({"club": club.id} | {name: row[name] for name in _FIGURES})
    if rows:
        db.execute(insert(past_results), rows)


def finished_by(db: Connection, club: Club, player: Player, day: datetime.date) -> list[str]:
    """The games whose daily a player has played to its end. After an interim result they could still play on."""
    boards = {board: game for game in GAMES for board in _boards_of(club, day, game)}
    whole = select(games.c.board).where(games.c.player == player.id, games.c.interim_of.is_(None))
    return sorted({boards[board] for board in db.execute(whole.where(games.c.board.in_(boards)).distinct()).scalars()})


def counted_on(db: Connection, player: Player, game_id: str) -> str | None:
    """The key of the leaderboard of one of a player's games, if it is their attempt at a daily."""
    own = select(games.c.board).where(games.c.player == player.id, games.c.id == game_id, games.c.counts)
    return db.execute(own).scalar()


def record_of(db: Connection, club: Club, player_id: str, daily: Daily) -> dict[str, Any] | None:
    """The record behind a row of a table. Of an attempt's interim results and its finish, that is the highest score."""
    own = select(games.c.record).where(
        games.c.player == player_id, games.c.board.in_(_boards_of(club, *daily)), games.c.counts
    )
    text = db.execute(own.order_by(games.c.score.desc(), games.c.serial.desc()).limit(1)).scalar()
    return json.loads(text) if text else None


def _plain(result: CursorResult[Any]) -> Sequence[Any]:
    """The driver's own tuples, which take half the time of SQLAlchemy's rows."""
    with result:
        return result.cursor.fetchall()


def daily_of(key: str, club: Club) -> Daily | None:
    """The club's table that a leaderboard's games belong in, if any."""
    board = Leaderboard.from_key(key)
    daily = (datetime.date.fromisoformat(board.day), board.game)
    return daily if key in _boards_of(club, *daily) else None


def _boards_of(club: Club, day: datetime.date, game: str) -> list[str]:
    return _boards(day, game, club.language_on(day))


@functools.lru_cache(8192)
def _boards(day: datetime.date, game: str, language: str) -> list[str]:
    """Those of a date's own version of the rules and of the earlier ones, newest first.

    Where a date has several dailies, a club plays its language's default one, so that all have the same puzzle.
    """
    board = Leaderboard.named(game, f"daily-{day}", None, in_language(game, language))
    return [version.key for version in reversed(board.versions()[: board.version])]
