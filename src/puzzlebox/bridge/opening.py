"""Choosing what an address opens: a saved game, a daily as it finished, or a new deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.bridge.open_game import OpenGame
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.position import PLAYING

if TYPE_CHECKING:
    from puzzlebox.bridge.address import Address
    from puzzlebox.bridge.shapes import Host, Saved
    from puzzlebox.engine.puzzle import Puzzle
    from puzzlebox.engine.shapes import GameRecord
    from puzzlebox.player.progress import Progress


class Opening:
    """`showing` is the attempt that a reload interrupted."""

    def __init__(self, progress: Progress, address: Address, host: Host, showing: str | None) -> None:
        self._progress = progress
        self._address = address
        self._host = host
        self._showing = showing

    def choose(self, saves: list[Saved | None], finished: GameRecord | None, sure: bool) -> OpenGame:
        """`saves` are those of the address's versions. Raises `InvalidGame` if its own does not replay."""
        opened = self._choose(saves, finished, sure)
        # Storage may have failed to give up the finished game.
        opened.game.practice = opened.game.practice or opened.is_overtaken()
        return opened

    def _choose(self, saves: list[Saved | None], finished: GameRecord | None, sure: bool) -> OpenGame:
        versions = self._address.versions()
        own = self._resumed(versions[0], saves[0]) if saves[0] is not None else None
        if finished and not (own and self._is_being_practised(own)):
            # The first finish stands, whatever another tab or device has saved since.
            first = self._resumed(versions[0], {"record": finished})
            first.challenge_with(own.beat if own else first.beat)
            return first
        if own and own.game.begun and self._is_kept(own):
            return own
        for puzzle, saved in zip(versions[1:], saves[1:]):
            try:
                earlier = self._resumed(puzzle, saved) if saved else None
            except InvalidGame:
                continue
            # Practice at another version's daily must not stand in for the one that counts.
            if earlier and earlier.game.begun and self._is_kept(earlier) and earlier.reason != "superseded":
                return earlier
        return own if own and self._is_kept(own) else self._dealt(own, sure)

    def _resumed(self, puzzle: Puzzle, saved: Saved) -> OpenGame:
        opened = OpenGame(self._progress, self._address, puzzle)
        opened.resume(saved, self._host)
        return opened

    def _is_being_practised(self, opened: OpenGame) -> bool:
        game = opened.game
        return game.practice and (game.id == self._showing or (game.begun and game.status == PLAYING))

    def _is_kept(self, opened: OpenGame) -> bool:
        game = opened.game
        if self._address.race:
            return True
        if not game.puzzle.daily:
            if game.status != PLAYING:
                return game.id == self._showing
            # Practice at a level that was locked gives way to a game that counts.
            is_outgrown = opened.reason == "practice" and not self._address.is_chosen
            return not is_outgrown and (game.begun or game.played_on == self._host["today"] or game.id == self._showing)
        if game.begun:
            return True
        if game.played_on != self._host["today"]:
            return game.id == self._showing
        # Whoever has seen the deal without its clock cannot have the clock back.
        return opened.is_played_as_asked() or game.puzzle.is_eased()

    def _dealt(self, before: OpenGame | None, sure: bool) -> OpenGame:
        opened = OpenGame(self._progress, self._address, self._address.puzzle)
        given_up = before and before.game.practice and before.game.played_on == opened.asked.daily
        opened.deal(self._host, bool(given_up))
        if not sure:
            opened.check_opening()
        return opened
