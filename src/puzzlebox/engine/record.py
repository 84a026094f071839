"""Reading a record, which may come from anyone, back into a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.attempt import MAX_MOVES, RECORD_FORMAT
from puzzlebox.engine.errors import IllegalMove, InvalidGame, quote
from puzzlebox.engine.message import Message
from puzzlebox.engine.position import LOST, WON
from puzzlebox.engine.puzzle import Puzzle

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from puzzlebox.engine.attempt import Attempt
    from puzzlebox.engine.rules import Rules

    S = TypeVar("S", bound=Attempt)

MAX_ID_LENGTH = 64
_ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"
_MAX_COUNT = 1_000_000
_MAX_INSTANT = 10**15


def replay(
    record: object,
    rules_for: Callable[[object], Rules],
    kind: type[S],
    spare_id: str,
    after_move: Callable[[], None] | None = None,
) -> S:
    """Rebuild a game as a `kind` of attempt. A record with no id of its own gets `spare_id`.

    `after_move` may raise an exception, to stop a replay that has gone on for too long.
    """
    if not isinstance(record, dict):
        raise InvalidGame(
            Message(
                "record.shape",
                "a record is an object with format, game, options and moves, not {given}",
                given=quote(record),
            )
        )
    for key in ("format", "game", "options", "moves"):
        if key not in record:
            raise InvalidGame(Message("record.key", 'the record has no "{key}"', key=key))
    if not read.is_whole(record["format"], RECORD_FORMAT, RECORD_FORMAT):
        raise InvalidGame(
            Message(
                "record.format",
                "this Puzzlebox reads record format {known}, not {given}",
                known=RECORD_FORMAT,
                given=quote(record["format"]),
            )
        )
    rules = rules_for(record["game"])
    moves, times = _moves_and_times(record)
    played_on = record.get("played_on")
    game = kind(
        _puzzle(record["options"], rules),
        _id("id", _or_default(record, "id", spare_id)),
        None if played_on is None else read.date("played_on", played_on),
        _practice(_or_default(record, "practice", False)),
    )
    game.hints = read.whole("hints", _or_default(record, "hints", 0), 0, _MAX_COUNT)
    game.undos = read.whole("undos", _or_default(record, "undos", 0), 0, _MAX_COUNT)
    game.ended_at = _ended_at(record.get("ended_at"), game.played_on)
    if record.get("finished_on") is not None:
        game.finished_on = read.date("finished_on", record["finished_on"])
    game.ended_before = record.get("ended_before")
    if game.ended_before not in (None, WON, LOST):
        raise InvalidGame(read.not_a_choice("ended_before", game.ended_before, (WON, LOST)))
    if record.get("interim_of") is not None:
        game.interim_of = _id("interim_of", record["interim_of"])
    if record.get("set") is not None:
        game.set = read.text("set", record["set"], MAX_ID_LENGTH)
    for index, move in enumerate(moves):
        try:
            game.play(move, times[index])
        except IllegalMove as error:
            raise InvalidGame(
                Message(
                    "record.illegal",
                    "move {number} ({given}) is illegal: {reason}",
                    number=index + 1,
                    given=quote(move),
                    reason=error.message,
                )
            )
        if after_move:
            after_move()
    return game


def _or_default(record: dict[str, Any], key: str, default: object) -> object:
    return default if record.get(key) is None else record[key]


def _puzzle(given: object, newest: Rules) -> Puzzle:
    if not isinstance(given, dict):
        raise InvalidGame(Message("record.options", "options must be an object, not {given}", given=quote(given)))
    options = dict(given)
    # A record must mean one game for ever, so here a missing version is the first, and not the newest.
    options["rules"] = _or_default(options, "rules", 1)
    puzzle = Puzzle(newest, options)
    if puzzle.is_open():
        raise InvalidGame(Message("record.no-seed", "the record's options have no seed, so its deal is unknown"))
    return puzzle


def _moves_and_times(record: dict[str, Any]) -> tuple[list[Any], list[Any]]:
    moves, times = record["moves"], record.get("at")
    if not isinstance(moves, list):
        raise InvalidGame(Message("record.moves", "moves must be a list, not {given}", given=quote(moves)))
    if len(moves) > MAX_MOVES:
        raise InvalidGame(
            Message("record.long", "the record has {moves} moves; the most is {most}", moves=len(moves), most=MAX_MOVES)
        )
    if times is None:
        return moves, [None] * len(moves)
    if not isinstance(times, list) or len(times) != len(moves):
        raise InvalidGame(
            Message(
                "record.times", "at must be null or a list with a time for each of the {moves} moves", moves=len(moves)
            )
        )
    return moves, times


def _ended_at(value: Any, played_on: str | None) -> int | None:  # noqa: ANN401
    # A page whose clock stands before 1970 writes 0 or less, which says nothing of when the game ended.
    if value is None or (played_on and played_on <= "1970-01-01" and read.is_whole(value, -_MAX_INSTANT, 0)):
        return None
    if not read.is_whole(value, 1, _MAX_INSTANT):
        raise InvalidGame(read.not_whole("ended_at", value, 1, _MAX_INSTANT))
    return int(value)


def _id(name: str, value: object) -> str:
    if isinstance(value, str) and 0 < len(value) <= MAX_ID_LENGTH and not value.strip(_ID_CHARACTERS):
        return value
    raise InvalidGame(
        Message(
            "record.id",
            '{name} must be 1 to {most} letters, digits, "-" or "_", not {given}',
            name=name,
            most=MAX_ID_LENGTH,
            given=quote(value),
        )
    )


def _practice(value: object) -> bool:
    if not isinstance(value, bool):
        raise InvalidGame(read.not_a_flag("practice", value))
    return value
