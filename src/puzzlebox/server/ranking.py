"""Whether a game has earned a place on its leaderboard."""

from __future__ import annotations

import datetime
import itertools
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import puzzlebox
from puzzlebox import InvalidGame
from puzzlebox.engine.message import Message
from puzzlebox.engine.position import PLAYING, WON
from puzzlebox.engine.record import replay
from puzzlebox.games import rules_for
from puzzlebox.player.result import is_right, merit, result_of
from puzzlebox.player.standing import NO_HISTORY, uses_attempt, why_practice, why_unranked
from puzzlebox.server.club_puzzles import key_of
from puzzlebox.server.leaderboard import Leaderboard

if TYPE_CHECKING:
    from puzzlebox.engine.shapes import GameRecord

REPEAT, COPY, WITHDRAWN, SUPERSEDED = "repeat", "copy", "withdrawn", "superseded"
REASONS = {
    "casual": Message("unranked.casual", "only the daily puzzle has a leaderboard"),
    "altered": Message("unranked.altered", "it had a custom deal or rules"),
    "practice": Message("unranked.practice", "it was practice"),
    SUPERSEDED: Message("unranked.superseded", "another version of the rules deals that day's puzzle"),
    "hint": Message("unranked.hint", "a hint was used"),
    "undo": Message("unranked.undo", "undo shows what is to come"),
    "late": Message("unranked.late", "the puzzle was no longer today's when the game arrived"),
    "early": Message("unranked.early", "that day has not yet begun anywhere"),
    "lost": Message("unranked.lost", "it was lost"),
    "untimed": Message("unranked.untimed", "the times of its moves are missing"),
    "hasty": Message("unranked.hasty", "its moves came faster than a person can play"),
    REPEAT: Message("unranked.repeat", "only a first attempt at a daily puzzle counts"),
    COPY: Message("unranked.copy", "it was sent before, under another name"),
    WITHDRAWN: Message("unranked.withdrawn", "the host has taken it off the leaderboards"),
}
# Such a game is stored as one with a rank, since it has one in the player's clubs.
UNLISTED = Message("unranked.unlisted", "your results are shown only in your clubs")

# A move in a timed game is a search and two taps. Nobody averages four a second, and a burst
# at the second rate comes only when a slow phone hands over taps that it has queued.
FASTEST_MEAN_MS = 250
BURST_MS = 150
_FIRST_ZONE, _LAST_ZONE = datetime.timedelta(hours=14), datetime.timedelta(hours=-12)


@dataclass(frozen=True)
class Replayed:
    """What a replay found. Nothing in it is taken from the player but the record's own facts."""

    record: GameRecord
    score: int
    status: str
    board: Leaderboard | None
    unranked: str | None
    # The game's place in its board's order, lower first. None keeps it off the board.
    merit: int | None
    # It is a daily, and no practice. It may yet turn out not to be the player's first attempt.
    counts: bool
    # The attempt that could go on from here. A record's own word is taken only if the rules would let it.
    interim_of: str | None
    # What a club's set would need to know of it, as columns of `games`.
    for_sets: dict[str, Any]


def judge(record: object, now: datetime.datetime, after_move: Callable[[], None] | None = None) -> Replayed:
    """Replay a finished game that arrived at `now`, in UTC. Raises `InvalidGame` if it is not one."""
    game = replay(record, rules_for, puzzlebox.Game, secrets.token_hex(8), after_move)
    if game.status == PLAYING:
        raise InvalidGame(Message("record.unfinished", "the game is not finished"))
    board, practice, tries = Leaderboard.of(game.puzzle), _why_practice(game, now), game.rules.ranking.tries
    unranked = why_unranked(game, practice) or (_why_inhuman(game.record()["at"]) if game.position.is_timed() else None)
    if game.puzzle.daily and not uses_attempt(game):
        board = None
    place: int | None = None
    if tries and unranked in (None, "lost"):
        place = tries + 1 if unranked else game.made
    elif not unranked:
        place = merit(result_of(game))
    counts = game.puzzle.daily is not None and not practice
    record = game.record()
    has_stopped = game.made > 0 and game.history()[-2].finishing_move() == record["moves"][-1]
    interim_of = game.interim_of if has_stopped else None
    for_sets = {} if game.puzzle.daily else _for_sets(game, now)
    return Replayed(record, game.score, game.status, board, unranked, place, counts, interim_of, for_sets)


def dates_at(moment: datetime.datetime) -> tuple[datetime.date, datetime.date]:
    """The earliest and the latest date that it is anywhere."""
    return (moment + _LAST_ZONE).date(), (moment + _FIRST_ZONE).date()


def _for_sets(game: puzzlebox.Game, now: datetime.datetime) -> dict[str, Any]:
    """Its day is the player's own, since it may have waited offline. But it cannot lie ahead."""
    return {
        "puzzle": key_of(game.puzzle),
        "of_set": "".join(re.findall(r"^\w+\.([0-9a-f]{8})\.", game.set or "")),
        "turn": game.options.get("turn", 0),
        "arrived": int(1000 * now.timestamp()),
        "day": min(game.finished_on or game.played_on or str(now.date()), str(dates_at(now)[1])),
        "won": int(game.status == WON),
        "hinted": int(game.hints > 0),
        "is_right": int(is_right(game)),
    }


def _why_practice(game: puzzlebox.Game, now: datetime.datetime) -> str | None:
    """The player may be in any time zone, so they get the date that suits their game best."""
    earliest, latest = map(str, dates_at(now))
    today = min(max(game.puzzle.daily or "", earliest), latest)
    return "practice" if game.practice else why_practice(game, NO_HISTORY, today)


def _why_inhuman(times: list[Any] | None) -> str | None:
    if times is None or None in times:
        return "untimed"
    bursts = sum(later - earlier < BURST_MS for earlier, later in itertools.pairwise([0, *times]))
    return "hasty" if times[-1] < FASTEST_MEAN_MS * len(times) or 3 * bursts > len(times) else None
