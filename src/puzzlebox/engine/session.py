"""One attempt at a puzzle: its moves, undo and hints."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.errors import IllegalMove, quote
from puzzlebox.engine.options import is_whole
from puzzlebox.engine.rules import PLAYING

if TYPE_CHECKING:
    from puzzlebox.engine.rules import Data, Position, Rules

RECORD_FORMAT = 1
MAX_MOVES = 5000
# Over eleven days of play, and still a small integer on MicroPython.
MAX_TIME = 1_000_000_000


class Session:
    def __init__(self, rules: Rules, options: Data, attempt: str, played_on: str | None, practice: bool) -> None:
        self.rules = rules
        self.options = options
        self.id = attempt
        self.played_on = played_on
        self.practice = practice
        self.hints = 0
        self.undos = 0
        self._positions = [rules.deal(options)]
        self._moves: list[str] = []
        self._times: list[int | None] = []

    @property
    def position(self) -> Position:
        return self._positions[-1]

    @property
    def score(self) -> int:
        return self.position.score

    @property
    def status(self) -> str:
        """One of "playing", "won" and "lost"."""
        return self.position.status

    @property
    def begun(self) -> bool:
        """Whether the player has done anything yet."""
        return bool(self._moves or self.undos or self.hints)

    @property
    def can_undo(self) -> bool:
        return bool(self._moves) and self.position.can_undo()

    def history(self) -> list[Position]:
        """Every position so far, from the deal on."""
        return list(self._positions)

    def moves(self) -> list[str]:
        """List the legal moves."""
        return self.position.moves() if self.status == PLAYING else []

    def play(self, move: str, at: int | None = None) -> list[Data]:
        """Make a move, `at` milliseconds into the game, and return the events that it caused."""
        if not isinstance(move, str):
            raise IllegalMove(f"a move is text, not {quote(move)}")
        if self.status != PLAYING:
            raise IllegalMove(f"the game is over: it was {self.status}")
        if len(self._moves) >= MAX_MOVES:
            raise IllegalMove(f"a game has at most {MAX_MOVES} moves")
        if at is not None:
            self._check_time(at)
        position, events = self.position.apply(move, at)
        self._positions.append(position)
        self._moves.append(move)
        self._times.append(at)
        if position.status != PLAYING:
            events.append({"type": position.status})
        return events

    def undo(self) -> None:
        """Take back the last move, even one that ended the game."""
        if not self.position.can_undo():
            raise IllegalMove("this game has no undo")
        if not self._moves:
            raise IllegalMove("there is no move to undo")
        self._positions.pop()
        self._moves.pop()
        self._times.pop()
        self.undos += 1

    def hint(self) -> str | None:
        """Suggest a move, or None when the game is over. The record counts hints."""
        if self.status != PLAYING:
            return None
        advice = list(self.position.advise())[-1]
        if advice is None:
            return None
        self.hints += 1
        return str(advice["move"])

    def view(self) -> Data:
        """Describe the game as plain data: `board`, `score`, `status` and the game's own keys."""
        view = self.position.view()
        view["score"] = self.score
        view["status"] = self.status
        return view

    def record(self) -> Data:
        """Return the plain data from which this game can be replayed."""
        return {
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

    def _check_time(self, at: int) -> None:
        if not is_whole(at, 0, MAX_TIME):
            raise IllegalMove(f"at must be whole milliseconds from 0 to {MAX_TIME}, not {quote(at)}")
        for earlier in reversed(self._times):
            if earlier is not None:
                if at < earlier:
                    raise IllegalMove(f"time runs backwards: {at} ms comes after {earlier} ms")
                return
