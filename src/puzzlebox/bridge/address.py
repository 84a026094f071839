"""What a page's query string asks for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.bridge.challenge import PREFIX
from puzzlebox.engine.data import load_code
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.options import EASES, OWN_DEAL, WAY, flag, text
from puzzlebox.engine.puzzle import Puzzle

if TYPE_CHECKING:
    from puzzlebox.bridge.shapes import Host, Query
    from puzzlebox.player.progress import Progress

_MOST_NAME = 40
_OF_THE_PAGE = ("practice", "race", "set", "rematch", "draft", "maker", "proof")


class Address:
    """Every link and button comes through here, so this alone puts a puzzle into the player's way of playing."""

    def __init__(self, progress: Progress, query: Query, host: Host) -> None:
        rules = progress.rules
        names = rules.option_names()
        given = {name: query[name] for name in query if name in names}
        puzzle, self.ended_by = progress.taken_up(Puzzle(rules, given), given)
        self.made = {name: query[name] for name in ("maker", "proof") if name in query}
        puzzle = with_proof(puzzle, query.get("proof"))
        self.draft = text("draft", query["draft"], _MOST_NAME) if "draft" in query else None
        # The race or the club's set that the game is played in, by a name that only the page can read.
        self.race = text("race", query["race"], _MOST_NAME) if "race" in query else None
        self.set = text("set", query["set"], _MOST_NAME) if "set" in query else None
        # A friend further east may share tomorrow's puzzle. Playing it now must not use up that day.
        self.is_practice = flag("practice", query.get("practice", False)) or (puzzle.daily or "") > host["today"]
        self.is_practice = self.is_practice or bool(self.race or self.set)
        # A link may choose the way to play, but not the mode of the one attempt at today's puzzle.
        is_own = puzzle.daily == host["today"] and not self.is_practice
        ways = [name for name in puzzle.having(WAY) if name in host["way"] and (is_own or name not in given)]
        eases = [own.name for own in rules.options if own.role == EASES and own.name in host["way"]]
        eases = [name for name in eases if flag(name, host["way"][name])]
        ways += [name for name in eases if name not in given and rules.has_limit(puzzle.options)]
        self.is_eased_by_choice = bool(eases)
        self.puzzle = puzzle.changed({name: host["way"][name] for name in ways}) if ways else puzzle
        self.own_way = any(name in given and self.puzzle.options[name] != puzzle.options[name] for name in ways)
        self._as_given = puzzle
        self.is_chosen = self.is_practice or bool(puzzle.having(OWN_DEAL))
        self.beat = {name: query[name] for name in query if _is_beat(name)}
        self.is_rematch = flag("rematch", query.get("rematch", False))
        self.ignored = sorted(name for name in query if name not in names + _OF_THE_PAGE and not _is_beat(name))
        self._is_pinned = "rules" in given

    def slot(self, puzzle: Puzzle) -> str:
        within = "&race=" + self.race if self.race else "&set=" + self.set if self.set else ""
        return puzzle.slot(self.is_practice) + within

    def versions(self) -> list[Puzzle]:
        """The puzzle, and what the address meant under earlier rules, where a game may have been begun."""
        found = [self.puzzle]
        # A link back to a game in progress takes it up, even if the player has since chosen an easier way.
        if self._is_pinned and not self.puzzle.daily and self.puzzle.having(EASES) != self._as_given.having(EASES):
            found.append(self._as_given)
        while not self._is_pinned and found[-1].rules.earlier:
            try:
                found.append(found[-1].changed({"rules": found[-1].rules.version - 1}))
            except InvalidGame:
                break
        return found


def with_proof(puzzle: Puzzle, proof: str | None) -> Puzzle:
    """A design's puzzle, with its link's proof to guide the hints."""
    if "design" not in puzzle.options or proof is None:
        return puzzle
    reader = load_code(puzzle.rules.game, "design").READER
    guided: Puzzle = reader.guided(puzzle, reader.proof_of(puzzle, proof))
    return guided


def _is_beat(name: str) -> bool:
    return name.split("_")[0] == PREFIX
