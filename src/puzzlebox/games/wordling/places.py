"""How far a player has come in the lists that they have played lately."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.dates import day_number
from puzzlebox.games.wordling.made import Made, link_to
from puzzlebox.player.result import is_right

if TYPE_CHECKING:
    from typing import Any

    from puzzlebox.engine.attempt import Attempt
    from puzzlebox.engine.shapes import Options
    from puzzlebox.games.wordling.shapes import ListResult
    from puzzlebox.player.shapes import Series

_LISTS = 20
# The hub offers to go on with so many, for so many days.
_OFFERED, _DAYS = 3, 14


class Places:
    """`kept` is part of a tally. Each list has its `link`, and each word's latest game as [date, id, known].

    A game that was played in a set has the set's name after those.
    """

    def __init__(self, kept: list[dict[str, Any]]) -> None:
        self._kept = kept

    def add(self, game: Attempt) -> None:
        made, own = Made(game.options), self._of(game.options)
        if len(made.words) < 2:
            return
        if own is None:
            own = {"link": link_to(game.options), "games": [[] for _ in made.words]}
            self._kept.append(own)
        played = [game.played_on or "", game.id, is_right(game)] + ([game.set] if game.set else [])
        own["games"][made.turn - 1] = max(own["games"][made.turn - 1], played)
        self._kept.sort(key=lambda own: max(own["games"]))
        del self._kept[:-_LISTS]

    def last(self, options: Options) -> tuple[int, str | None]:
        """The turn that was played last, or 0, and that game's id."""
        own = self._of(options)
        return (_done(own), max(own["games"])[1]) if own else (0, None)

    def known(self, options: Options) -> list[bool]:
        own = self._of(options)
        return _known(own) if own else []

    def results(self) -> list[ListResult]:
        return [{"link": own["link"], "known": _known(own)} for own in self._kept]

    def unfinished(self, today: str) -> list[Series]:
        """A set offers its own lists."""
        begun = [own for own in self._kept if _done(own) < len(own["games"]) and not max(own["games"])[3:]]
        recent = [own for own in begun if day_number(today) - day_number(max(own["games"])[0] or today) <= _DAYS]
        return [{"options": own["link"], "done": _done(own), "count": len(own["games"])} for own in recent[-_OFFERED:]]

    def _of(self, options: Options) -> dict[str, Any] | None:
        return next((own for own in self._kept if own["link"] == link_to(options)), None)


def _done(own: dict[str, Any]) -> int:
    return int(own["games"].index(max(own["games"]))) + 1


def _known(own: dict[str, Any]) -> list[bool]:
    return [bool(game and game[2]) for game in own["games"]]
