"""One moment of a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from puzzlebox.engine.shapes import Event, Status, View

PLAYING: Final = "playing"
WON: Final = "won"
LOST: Final = "lost"


class Position:
    """It never changes: a move gives a new one, so undo is free."""

    score = 0
    status: Status = PLAYING

    def moves(self) -> list[str]:
        """List the legal moves of a running game."""
        raise NotImplementedError

    def apply(self, move: str, at: int | None) -> tuple[Position, Sequence[Event]]:
        """Return the next position and the events on the way to it, or raise `IllegalMove`."""
        raise NotImplementedError

    def view(self) -> View:
        """Describe all that a player may see, so that a scene needs no rule to draw it."""
        raise NotImplementedError

    def check_worth(self, move: str) -> None:
        """Raise `IllegalMove` for a move that the rules allow, but that a page spares its player."""

    def plain_move(self) -> str:
        """A harmless move that is easy to see, by which to teach the game."""
        return self.moves()[0]

    def can_undo(self) -> bool:
        """Whether this game lets moves be taken back."""
        return True

    def is_timed(self) -> bool:
        """Whether the clock scores, so that merely seeing the deal is a head start."""
        return False

    def holds_clock(self) -> bool:
        """Whether a lesson is on show, so that the page's clock should not start yet."""
        return False

    def wakes_at(self) -> int | None:
        """The time on the play clock from which the game makes a move by itself, as when time runs out."""
        return None

    def own_move(self, at: int) -> str:
        """That move."""
        raise NotImplementedError

    def stars(self) -> int:
        return 0

    def is_faultless(self) -> bool:
        """Whether a win here shows that the player knew it. A word that was misspelled first does not."""
        return True

    def percent_done(self) -> int:
        """How near the game is to a win, from 0 to 100. Rivals in a race see it, so it gives nothing away."""
        raise NotImplementedError

    def finishing_move(self) -> str | None:
        """The move that ends the game as a win with its present score, where the player may stop or go on."""
        return None
