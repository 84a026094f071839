"""Proving a design: the solver looks for a win, and simulated players then say how hard it is.

Like a solver it works in short steps and has no clock, and what it has found can be read between any two.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from puzzlebox.engine.design import LINE_MS, spelled
from puzzlebox.engine.errors import IllegalMove
from puzzlebox.engine.message import Message
from puzzlebox.engine.position import PLAYING, WON
from puzzlebox.engine.puzzle import Puzzle
from puzzlebox.engine.rng import Random

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any, TypeVar

    from puzzlebox.engine.position import Position
    from puzzlebox.engine.rules import Rules
    from puzzlebox.engine.shapes import Design, Options, Proof

    T = TypeVar("T")
    # Chooses a move from what a person could see of a position. Where a clock runs, it adds the milliseconds taken.
    Player = Callable[[Any, Random], str | tuple[str, int]]

# After so many moves a player gives up, and has not won.
PATIENCE = 250
# The least that the simple player and the planner win, in percent and on average, at grades 1 to 4.
_GRADES = (90, 72, 52, 30)


class Playout:
    """One game, with how many `moves` and how long on the `clock` it has taken."""

    def __init__(self, position: Position) -> None:
        self.position: Any = position
        self.moves = self.clock = 0

    def play(self, move: str, ms: int = 0) -> None:
        due = self.position.wakes_at()
        self.clock += ms
        own = self.position.own_move(self.clock) if due is not None and self.clock >= due else move
        self.position, self.moves = self.position.apply(own, self.clock)[0], self.moves + 1

    def steps(self, player: Player, rng: Random) -> Iterator[None]:
        while self.position.status == PLAYING and self.moves < PATIENCE:
            chosen = "" if self.position.wakes_at() == 0 else player(self.position, rng)
            self.play(*((chosen, 0) if isinstance(chosen, str) else chosen))
            yield None

    @property
    def won(self) -> bool:
        return bool(self.position.status == WON)


class Prover:
    """A subclass has a game's players, and knows which limits a design may lack."""

    # One who moves at random, the simple player, and the planner.
    players: Sequence[Player] = ()
    # The steps for which the solver goes on looking for a better win, and the games of the two who grade a design.
    effort = 0
    games = (24, 8)

    def __init__(self, rules: Rules, design: object, aim: int = 60) -> None:
        """Missing limits are set so that the simple player wins `aim` games in 100. Raises `InvalidGame`."""
        self.aim = aim
        self.simple: list[Playout] = []
        self.planner: list[Playout] = []
        self._rules = rules
        self._given = Puzzle(rules, {"design": design})
        self.start = rules.deal(self._given.seeded("proof").options)
        self._solver = rules.solver(self.start, [])
        self.is_searched = False
        self._offered: list[str] = []

    def complete(self, design: Design, best: Playout) -> None:
        """Fill in what is missing, so that `best` earns three stars. There may be no players' games yet."""
        raise NotImplementedError

    def wins(self, design: Design, game: Playout) -> bool:
        """Whether a game of the design as it was given would also win it as it has been completed."""
        return game.won

    def why_not(self) -> tuple[Message, list[str]]:
        """What to tell the maker of a design that has been shown to have no win, and the cells to look at."""
        return Message("proof.none", "every way of playing it has been tried, and none wins"), []

    def remark(self) -> Message | None:
        """Anything about the start that its maker may not expect."""
        return None

    def offer(self, line: list[str]) -> None:
        """Take somebody's own moves as a proof, if they win."""
        try:
            self._offered = line if self._played(self.start, line).won else self._offered
        except IllegalMove:
            pass

    @property
    def has_win(self) -> bool:
        return self._solver.outlook == "win" or bool(self._offered)

    def steps(self) -> Iterator[None]:
        for count, _ in enumerate(self._solver.steps()):
            yield None
            if count >= self.effort and self.has_win:
                break
        self.is_searched = True
        if not self._played(self.start).won:
            return
        # They take turns, so that a proof which is cut short has heard from both.
        for turn in range(self.games[0]):
            yield from self.watch(self.players[1], self.simple)
            if len(self.planner) * self.games[0] <= turn * self.games[1]:
                yield from self.watch(self.players[2], self.planner)

    def watch(self, player: Player, games: list[Playout]) -> Iterator[None]:
        """Add one of a player's games to a list. Where every attempt has a deal of its own, so does each of these."""
        seed = str(len(games))
        game = Playout(self._rules.deal(self._given.seeded(seed).options) if self._given.is_open() else self.start)
        yield from game.steps(player, Random(seed))
        games.append(game)

    def win_rate(self, design: Design, games: list[Playout]) -> int:
        return 100 * sum(1 for game in games if self.wins(design, game)) // max(1, len(games))

    def design(self) -> Design:
        """As it was given."""
        design: Design = json.loads(self._given.options["design"])
        return design

    def so_far(self) -> Proof:
        design, best = self.design(), self._played(self.start)
        if best.won:
            self.complete(design, best)
        options: Options = self._given.changed({"design": spelled(design)}).seeded("proof").options
        rates = [self.win_rate(design, games) for games in (self.simple, self.planner) if games]
        ease = sum(rates) // len(rates) if rates else 0
        is_refuted = self.is_searched and self._solver.outlook == "none"
        return {
            "winnable": True if best.won else False if is_refuted else None,
            "line": self.line if best.won else [],
            "stars": self._played(self._rules.deal(options)).position.stars() if best.won else 0,
            "grade": 1 + sum(1 for least in _GRADES if ease < least),
            "design": design,
            "options": options,
        }

    @property
    def line(self) -> list[str]:
        return list(self._solver.line if self._solver.outlook == "win" else self._offered or self._solver.line)

    def _played(self, start: Position, line: list[str] | None = None) -> Playout:
        game = Playout(start)
        for move in self.line if line is None else line:
            if game.position.status == PLAYING:
                game.play(move, LINE_MS)
        return game


def any_move(position: Position, rng: Random) -> str:
    """It never stops early, and shuffles or adds only if it must."""
    moves = position.moves()
    return rng.choice([move for move in moves if "," in move] or moves)


def best_of(choices: Sequence[T], appeal: Callable[[T], Any], rng: Random) -> T:
    """The best of those that the player notices: people overlook one move in five. Ties are broken at random."""
    noticed = [choice for choice in choices if rng.below(5)] or choices
    return max(noticed, key=lambda choice: (appeal(choice), rng.below(1000)))


def quantile(values: list[int], percent: int, default: int) -> int:
    """The least of some values that so many percent of them do not exceed."""
    return sorted(values)[max(0, (len(values) * percent + 99) // 100 - 1)] if values else default
