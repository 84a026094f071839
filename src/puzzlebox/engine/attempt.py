"""One attempt at a puzzle: its moves, undo and hints."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from puzzlebox.engine.errors import IllegalMove, quote
from puzzlebox.engine.message import Message
from puzzlebox.engine.options import is_whole
from puzzlebox.engine.position import LOST, PLAYING

if TYPE_CHECKING:
    from typing import Any, Literal

    from puzzlebox.engine.position import Position
    from puzzlebox.engine.puzzle import Puzzle
    from puzzlebox.engine.shapes import Design, Event, GameRecord, Hint, Status
    from puzzlebox.engine.solver import Solver

RECORD_FORMAT = 1
MAX_MOVES = 5000
# Over eleven days of play, and still a small integer on MicroPython.
MAX_TIME = 1_000_000_000


class Attempt:
    # docs/programmers/formats.md explains these, and the attributes below that a record has too.
    ended_at: int | None = None
    finished_on: str | None = None
    ended_before: Literal["won", "lost"] | None = None
    interim_of: str | None = None
    set: str | None = None

    def __init__(self, puzzle: Puzzle, attempt_id: str, played_on: str | None, practice: bool = False) -> None:
        self.puzzle = puzzle
        self.rules = puzzle.rules
        self.options = puzzle.options
        self.id = attempt_id
        self.played_on = played_on
        self.practice = practice
        self.hints = 0
        self.undos = 0
        self._positions = [self.rules.deal(self.options)]
        self._moves: list[str] = []
        self._times: list[int | None] = []
        # The position of the last hint, and the line that was found there.
        self._hinted: tuple[Position | None, list[str]] = (None, [])

    @property
    def position(self) -> Position:
        return self._positions[-1]

    @property
    def score(self) -> int:
        return self.position.score

    @property
    def stars(self) -> int:
        """From 0 to 3."""
        return self.position.stars()

    @property
    def status(self) -> Status:
        """One of "playing", "won" and "lost". A game that has no room for another move is lost."""
        status = self.position.status
        return LOST if status == PLAYING and len(self._moves) == MAX_MOVES else status

    @property
    def made(self) -> int:
        """How many moves stand."""
        return len(self._moves)

    @property
    def begun(self) -> bool:
        """Whether the player has done anything yet."""
        return bool(self._moves or self.undos or self.hints)

    @property
    def can_undo(self) -> bool:
        return len(self._positions) > 1 and self.position.can_undo()

    def history(self) -> list[Position]:
        """Every position so far, from the deal on."""
        return list(self._positions)

    def moves(self) -> list[str]:
        """List the legal moves."""
        return self.position.moves() if self.status == PLAYING else []

    def play(self, move: str, at: int | None = None) -> list[Event]:
        """Make a move, `at` milliseconds into the game, and return the events that it caused."""
        if not isinstance(move, str):
            raise IllegalMove(Message("move.not-text", "a move is text, not {given}", given=quote(move)))
        if self.position.status != PLAYING:
            raise IllegalMove(
                Message(
                    "move.over",
                    "{status, select, won {the game is over: it was won} other {the game is over: it was lost}}",
                    status=self.status,
                )
            )
        if len(self._moves) == MAX_MOVES:
            raise IllegalMove(Message("move.too-many", "a game has at most {most} moves", most=MAX_MOVES))
        if at is not None:
            self._check_time(at)
        position, events = self.position.apply(move, at)
        self._positions.append(position)
        self._moves.append(move)
        self._times.append(at)
        return list(events) if self.status == PLAYING else list(events) + [{"type": self.status}]

    def undo(self) -> None:
        """Take back the last move, even one that ended the game."""
        if not self.position.can_undo():
            raise IllegalMove(Message("undo.never", "this game has no undo"))
        if len(self._positions) == 1:
            raise IllegalMove(Message("undo.nothing", "there is no move to undo"))
        self._positions.pop()
        self._moves.pop()
        self._times.pop()
        self.undos += 1

    def solver(self) -> Solver:
        """A solver for a running game. For a player who has followed the last hint, it starts from that hint's line."""
        hinted, line = self._hinted
        if hinted is not self.position:
            is_next = hinted is not None and len(line) > 1 and self._positions[-2:-1] == [hinted]
            followed = is_next and self._positions[-2].apply(line[0], None)[0].view()["board"] == self.view()["board"]
            line = line[1:] if followed else []
        return self.rules.solver(self.position, line)

    def take_hint(self, solver: Solver) -> Hint | None:
        """Count and return the hint of a solver that has done its thinking."""
        hint = solver.hint()
        if hint:
            self.hints += 1
            self._hinted = (self.position, solver.line if solver.outlook == "win" else [])
        return hint

    def view(self) -> dict[str, Any]:
        """Describe the game as plain data: `board`, `score`, `status` and the game's own keys."""
        view = dict(self.position.view())
        view["status"] = self.status
        return view

    def design(self) -> Design | None:
        """Return the level that this game was dealt from, as plain data. A game without levels has none."""
        design: Design | None = json.loads(json.dumps(self.rules.design(self.options))) if self.rules.chapters else None
        return design

    def record(self) -> GameRecord:
        """Return the plain data from which this game can be replayed."""
        record: GameRecord = {
            "format": RECORD_FORMAT,
            "id": self.id,
            "game": self.rules.game,
            "options": {name: list(v) if isinstance(v, list) else v for name, v in self.options.items()},
            "moves": list(self._moves),
            "at": None if self._times.count(None) == len(self._times) else list(self._times),
            "hints": self.hints,
            "undos": self.undos,
            "practice": self.practice,
            "played_on": self.played_on,
        }
        if self.ended_at:
            record["ended_at"] = self.ended_at
        if self.finished_on:
            record["finished_on"] = self.finished_on
        if self.ended_before:
            record["ended_before"] = self.ended_before
        if self.interim_of:
            record["interim_of"] = self.interim_of
        if self.set:
            record["set"] = self.set
        return record

    def _check_time(self, at: int) -> None:
        if not is_whole(at, 0, MAX_TIME):
            raise IllegalMove(
                Message(
                    "move.time",
                    "at must be whole milliseconds from 0 to {most}, not {given}",
                    most=MAX_TIME,
                    given=quote(at),
                )
            )
        for earlier in reversed(self._times):
            if earlier is not None:
                if at < earlier:
                    raise IllegalMove(
                        Message(
                            "move.backwards",
                            "time runs backwards: {at} ms comes after {earlier} ms",
                            at=at,
                            earlier=earlier,
                        )
                    )
                return
