"""What the level editor asks of the rules. A page downloads it with the simulated players, and only for the editor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.bridge.open_game import replay_own
from puzzlebox.engine.data import load_code
from puzzlebox.engine.design import spelled
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.message import Message
from puzzlebox.engine.position import WON
from puzzlebox.player.result import beats, result_of

if TYPE_CHECKING:
    from puzzlebox.bridge.shapes import Best, Finding
    from puzzlebox.engine.design import Reader
    from puzzlebox.engine.proof import Prover
    from puzzlebox.engine.rules import Rules
    from puzzlebox.engine.shapes import Design, GameRecord

_STARS = 3


class Proving:
    """One design's proof, as it comes along. Raises `InvalidGame` if the design cannot be played."""

    def __init__(self, rules: Rules, design: Design, own_lines: list[list[str]]) -> None:
        self._reader: Reader = load_code(rules.game, "design").READER
        self._prover: Prover = load_code(rules.game, "proof").PROVER(rules, design)
        # A phone is slow, and a maker is waiting.
        self._prover.games = (self._prover.games[0] // 2, self._prover.games[1] // 2)
        for line in own_lines:
            self._prover.offer(line)
        self._steps = self._prover.steps()
        self._is_done = self._has_told = False

    def step(self) -> bool:
        """False means that there is news: the first win, or the end."""
        self._is_done = not any(True for _ in self._steps)
        is_first_win = self._prover.has_win and not self._has_told
        self._has_told = self._prover.has_win
        return not self._is_done and not is_first_win

    def finding(self) -> Finding:
        prover, proof = self._prover, self._prover.so_far()
        why, cells = prover.why_not() if proof["winnable"] is False else (prover.remark(), [])
        if not why and self._is_done and proof["winnable"] and proof["stars"] < _STARS:
            why = Message("proof.stars", "no win that was found earns three stars")
        return {
            "winnable": proof["winnable"],
            "is_done": self._is_done,
            "grade": proof["grade"] if prover.planner else None,
            "design": proof["design"],
            "link": self._reader.link(proof["options"], proof["line"]),
            "remark": why.said() if why else None,
            "cells": cells,
        }


def bests(rules: Rules, known: list[Best], records: list[GameRecord]) -> list[Best]:
    """The best win at each design, among those `known` and these. Neither its title nor its line makes it another."""
    found = {best["design"]: best["result"] for best in known}
    for record in records:
        try:
            game = replay_own(rules, record)
        except InvalidGame:
            continue
        if game.status == WON and "design" in game.options and not game.puzzle.is_eased():
            own = rules.design(game.options)
            design = spelled({key: own[key] for key in own if key not in ("name", "line")})
            if beats(result_of(game), found.get(design)):
                found[design] = result_of(game)
    return [{"design": design, "result": found[design]} for design in sorted(found)]
