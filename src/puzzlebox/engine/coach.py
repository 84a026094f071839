"""Going over a game: its positions one by one, and a coach's notes on its moves.

A page downloads this, and its game's `coach`, only when a review is opened.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from puzzlebox.engine.attempt import Attempt
    from puzzlebox.engine.message import Message
    from puzzlebox.engine.shapes import Hint, Moment, Study

TURNING_POINTS = 3


class Coach:
    """Studies a game in short steps. What it has found so far can be read between any two."""

    # What `values` measures.
    measure: Message

    def __init__(self, game: Attempt, own: bool) -> None:
        """`own` says that the reader is the one who played."""
        self._record = game.record()
        self.status = game.status
        # For a message to select on.
        self.who = "you" if own else "they"
        self.positions: list[Any] = game.history()
        self.moves = self._record["moves"]
        self.times: list[int | None] = self._record["at"] or [None] * len(self.moves)
        # How the game stood at each position, the last included. None is not yet known.
        self.values: list[int | None] = [None] * len(self.positions)
        # The summary and each note are whole sentences.
        self.summary: list[Message] = []
        self.notes: list[tuple[list[Message], Hint | None] | None] = [None] * len(self.moves)
        self._weights = [0] * len(self.moves)
        self._steps = self.study()
        self._percent = 0

    def study(self) -> Iterator[int]:
        """Fill in `values`, `summary` and the notes, yielding the percentage done after each short step."""
        raise NotImplementedError

    def note(self, index: int, sentences: list[Message], better: Hint | None = None, weight: int = 0) -> None:
        """Comment on a move. `better` is a hint to point out, and the weightiest moves are the turning points."""
        self.notes[index] = (sentences, better)
        self._weights[index] = weight

    def step(self) -> bool:
        """Study a little further. False means that there is no more to do."""
        for percent in self._steps:
            self._percent = min(percent, 99)
            return True
        self._percent = 100
        return False

    def so_far(self) -> Study:
        heaviest = sorted([(-weight, index) for index, weight in enumerate(self._weights) if weight > 0])
        return {
            "percent": self._percent,
            "measure_message": self.measure.said(),
            "values": list(self.values),
            "notes": [
                {"messages": [m.said() for m in note[0]], "better": note[1]} if note else None for note in self.notes
            ],
            "turning_points": sorted(index for _, index in heaviest[:TURNING_POINTS]),
            "summary_messages": [message.said() for message in self.summary],
        }

    def moment(self, made: int) -> Moment:
        """The game after so many moves, as a board is shown it."""
        view = self.positions[made].view()
        if made == len(self.moves):
            view["status"] = self.status
        events = self.positions[made - 1].apply(self.moves[made - 1], self.times[made - 1])[1] if made else []
        record = self._record.copy()
        record["moves"], record["at"] = self.moves[:made], self.times[:made]
        return {"view": view, "events": events, "record": record}
