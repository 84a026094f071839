"""Whether an attempt counts. The page, a player's progress and the server all ask here, and nowhere else."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.dates import day_after
from puzzlebox.engine.options import OWN_DEAL, OWN_RULES
from puzzlebox.engine.position import LOST, PLAYING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from puzzlebox.engine.attempt import Attempt
    from puzzlebox.engine.puzzle import Puzzle
    from puzzlebox.engine.shapes import GameRecord
    from puzzlebox.player.shapes import Reason

    # A finished game of a daily, as a list whose order is that of finishing: its time, whether it was
    # practice, its id, for an interim result the attempt that went on, and its version of the rules. More may follow.
    Ending = list[Any]

ENDED_AT, PRACTICE, ID, INTERIM_OF, VERSION = 0, 1, 2, 3, 4


class History:
    """What a standing needs to know of a player's other games. This one has none, and bars nothing."""

    def is_locked(self, level: int) -> bool:
        return False

    def endings(self, daily: Puzzle) -> Sequence[Ending]:
        """The finished games that could use up the one attempt at a daily, under any version, in order."""
        return ()


NO_HISTORY = History()


def why_practice(game: Attempt, history: History, today: str | None) -> Reason | None:
    """None if the attempt counts. Otherwise:

    - "altered": the deal or the rules are the player's own;
    - "superseded": another version of the rules dealt that date's daily when this game began;
    - "early" and "late": the daily's day has not come, or its time is over;
    - "repeat": another game of that daily finished first;
    - "locked": the level before has not been won;
    - "practice": its record says so, for one of these reasons or by the player's choice.

    `today` is None for a game that was judged by the date as it finished.
    """
    puzzle = game.puzzle
    # A game that has begun to count goes on counting: after an upgrade, and on a device that lacks the win before it.
    is_undecided = game.practice or not game.begun
    if is_altered(puzzle):
        return "altered"
    if puzzle.daily:
        if is_undecided and puzzle.is_superseded():
            return "superseded"
        if today and today < puzzle.daily:
            return "early"
        if today and today > last_day(game):
            return "late"
        endings = history.endings(puzzle)
        if endings and not is_first(game.id, _before(game, endings)):
            return "repeat"
    elif puzzle.level and is_undecided and history.is_locked(puzzle.level):
        return "locked"
    return "practice" if game.practice else None


def why_unranked(game: Attempt, practice: str | None) -> str | None:
    """None if the game has a rank, or would with a win. `practice` is why it is practice, if it is.

    The server adds only what it alone can judge: who sent the game first, and whether its times are a person's.
    """
    puzzle, ranking = game.puzzle, game.rules.ranking
    if not puzzle.daily and not ranking.levels:
        return "casual"
    if is_altered(puzzle) or puzzle.is_eased():
        return "altered"
    if practice or puzzle.is_superseded():
        return practice or "superseded"
    if game.hints:
        return "hint"
    if game.undos and ranking.undo_peeks:
        return "undo"
    return "lost" if game.status == LOST else None


def note_standing(game: Attempt, history: History, today: str, chosen: bool = False) -> Reason | None:
    """Judge a running game, and mark it as practice for good if its options alone would not show that later.

    `chosen` says that the player picked its seed or asked for practice.
    """
    game.practice = game.practice or chosen
    reason = why_practice(game, history, today)
    game.practice = game.practice or reason not in (None, "altered")
    return reason


def is_altered(puzzle: Puzzle) -> bool:
    """A seed that the host had to draw is no alteration."""
    own = puzzle.having(OWN_DEAL, OWN_RULES)
    return any(name != "seed" or not puzzle.rules.needs_seed(puzzle.options) for name in own)


def last_day(game: Attempt) -> str:
    """The last date on which a daily counts. One that was opened on its day may be finished on the next."""
    day = game.options["daily"]
    return day_after(day) if game.played_on == day else str(day)


def uses_attempt(game: Attempt) -> bool:
    """Whether a game is a go at its date's daily. Practice before the day, or at another version's, is not."""
    day = game.puzzle.daily
    return day is not None and not (game.practice and ((game.played_on or day) < day or game.puzzle.is_superseded()))


def ending_of(record: GameRecord) -> Ending:
    """The first release's records have no time. They came before any that has one, and those that counted first."""
    ended_at, interim_of = record.get("ended_at", 0), record.get("interim_of", "")
    return [ended_at, record["practice"], record["id"], interim_of, record["options"]["rules"]]


def is_first(attempt_id: str, earlier: Sequence[Ending]) -> bool:
    """The first finish of a daily stands. Only an attempt's own interim results may come before it."""
    return all(ending[INTERIM_OF] == attempt_id for ending in earlier)


def _before(game: Attempt, endings: Sequence[Ending]) -> Sequence[Ending]:
    """A finish under any version bars a running game. But one that counted is never undone by another version's."""
    if game.status == PLAYING:
        return endings
    own = ending_of(game.record())
    earlier = [ending for ending in endings if ending[:INTERIM_OF] < own[:INTERIM_OF]]
    return [ending for ending in earlier if game.practice or ending[VERSION] == own[VERSION]]
