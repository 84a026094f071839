"""Each game's board as planes of numbers, and its moves as actions. A board stands in the top left of its planes."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from puzzlebox.bots.paced import Paced
from puzzlebox.engine.bits import bits
from puzzlebox.engine.grid import read_cell, read_pair
from puzzlebox.games import bug_match, cube_crash, halloween_connect
from puzzlebox.games.bug_match.pieces import KINDS
from puzzlebox.games.cube_crash.grid import LAYERS
from puzzlebox.games.halloween_connect import design as tile_design
from puzzlebox.games.halloween_connect.position import BEST_COMBO, SHUFFLES
from puzzlebox.games.number_pairs import grid as page
from puzzlebox.games.number_pairs import sight
from puzzlebox.games.number_pairs.deal import ADD
from puzzlebox.games.wordling.position import TRIES

Observation = np.ndarray[Any, np.dtype[np.float32]]
Mask = np.ndarray[Any, np.dtype[np.int8]]

_WINDS = ("left", "right", "up", "down", "inwards", "outwards")


class Encoding:
    shape: tuple[int, int, int]
    actions: int
    # The puzzles that fit, where some do not.
    takes = ""

    def __init__(self, game: Paced) -> None:
        self._numbers: dict[str, int] = {}

    def fits(self, game: Paced) -> bool:
        return True

    def observe(self, game: Paced) -> Observation:
        raise NotImplementedError

    def action_of(self, move: str) -> int:
        raise NotImplementedError

    def legal(self, game: Paced) -> tuple[Mask, Callable[[int], str]]:
        """The mask, and what gives the move of a legal action."""
        mask, numbers, moves = np.zeros(self.actions, np.int8), self._numbers, {}
        for move in game.moves():
            if move not in numbers:
                numbers[move] = self.action_of(move)
            moves[numbers[move]] = move
        mask[list(moves)] = 1
        return mask, moves.__getitem__

    def _planes(self, layers: list[tuple[Sequence[str], tuple[str, ...]]], figures: Sequence[float]) -> Observation:
        """A layer is some rows, and the characters that each of its planes marks. Each figure then fills a plane."""
        found, plane = np.zeros(self.shape, np.float32), 0
        height, width = len(layers[0][0]), len(layers[0][0][0]) if layers[0][0] else 0
        for rows, marks in layers:
            codes = np.frombuffer("".join(rows).ljust(height * width).encode(), np.uint8).reshape(height, width)
            found[plane : plane + len(marks), :height, :width] = _table(marks).take(codes, 1)
            plane += len(marks)
        found[plane:, :height, :width] = np.array(figures, np.float32)[:, None, None]
        return found


@functools.cache
def _table(marks: tuple[str, ...]) -> Observation:
    return np.array([[chr(code) in own for code in range(128)] for own in marks], np.float32)


def _unpacked(cells: int, count: int) -> np.ndarray[Any, np.dtype[np.uint8]]:
    """An integer's bits, lowest first."""
    return np.unpackbits(
        np.frombuffer(cells.to_bytes(count // 8 + 1, "little"), np.uint8), count=count, bitorder="little"
    )


def _left(count: int | None, scale: int) -> float:
    return 1 if count is None else min(1, max(0, count / scale))


class Cubes(Encoding):
    _SIDE = cube_crash.MAX_SIDE
    shape, actions = (len(LAYERS) + 2, _SIDE, _SIDE), _SIDE * _SIDE + 1

    def observe(self, game: Paced) -> Observation:
        position: Any = game.position
        grid, found = position.terms.grid, np.zeros(self.shape, np.float32)
        layers = _unpacked(position.board, len(LAYERS) * grid.span).reshape(len(LAYERS), -1, grid.stride)
        board = found[:, : grid.height, : grid.width]
        board[:-2] = layers[:, :-1, -2::-1].transpose(0, 2, 1)
        board[-2], board[-1] = position.percent_done() / 100, _left(position.moves_left, 50)
        return found

    def action_of(self, move: str) -> int:
        if "," not in move:
            return self.actions - 1
        row, column = read_cell(move, self._SIDE, self._SIDE)
        return row * self._SIDE + column


class Bugs(Encoding):
    _SIDE = bug_match.MAX_SIDE
    shape, actions = (16, _SIDE, _SIDE), 2 * _SIDE * _SIDE

    def observe(self, game: Paced) -> Observation:
        position: Any = game.position
        grid, survey, budget = position.grid, position.survey, position.level.budget
        kinds, traits = list(survey.kinds), dict.fromkeys("-|+#", 0)
        for at in bits(survey.specials | survey.webs):
            kind, trait = position.bugs[at]
            kinds[KINDS.index(kind)] |= 1 << at
            traits[trait] |= 1 << at
        layers = [*kinds, survey.caged, survey.queens, survey.acorns, *traits.values()]
        layers += [grid.everywhere ^ position.lit, position.moss]
        span, found = grid.height * grid.stride, np.zeros(self.shape, np.float32)
        packed = sum(cells << plane * span for plane, cells in enumerate(layers))
        board = found[:, : grid.height, : grid.width]
        board[:-1] = _unpacked(packed, len(layers) * span).reshape(-1, grid.height, grid.stride)[:, :, :-1]
        board[-1] = _left(budget and budget - position.used, 50)
        return found

    def action_of(self, move: str) -> int:
        (row, column), (other, _) = read_pair(move, self._SIDE, self._SIDE)
        return 2 * (row * self._SIDE + column) + other - row


class Tiles(Encoding):
    _SIDE = tile_design.MAX_SIDE
    _PIECES = (*halloween_connect.FACES, "?", "#")
    takes = f"boards of up to {_SIDE} by {_SIDE}"
    _CELLS = _SIDE * _SIDE
    shape, actions = (len(_PIECES) + 4 + len(_WINDS), _SIDE, _SIDE), _CELLS * (_CELLS - 1) // 2 + 1

    def fits(self, game: Paced) -> bool:
        position: Any = game.position
        return bool(max(position.terms.level.height, position.terms.level.width) <= self._SIDE)

    def observe(self, game: Paced) -> Observation:
        position: Any = game.position
        level, limit = position.terms.level, position.terms.limit
        wind = level.wind(len(position.tiles))
        figures = [
            _left(limit and limit - game.clock, 600_000),
            position.shuffles_left / SHUFFLES,
            position.combo / BEST_COMBO,
        ]
        layers = [(position.rows(), self._PIECES), (level.shape, ("oc",))]
        return self._planes(layers, figures + [wind == own for own in _WINDS])

    def action_of(self, move: str) -> int:
        if "," not in move:
            return self.actions - 1
        one, other = (row * self._SIDE + column for row, column in read_pair(move, self._SIDE, self._SIDE))
        return other * (other - 1) // 2 + one


class Numbers(Encoding):
    # A blot's own letter says what is under it, so all of them share a plane.
    _PIECES = (*map("".join, zip(page.DIGITS, page.FISH, strict=True)), page.FISH, page.BLOTS, page.CLIP, page.CLEARED)
    shape, actions = (len(_PIECES) + 1, page.MAX_ROWS, page.WIDTH), 4 * page.MAX_ROWS * page.WIDTH + 1

    def observe(self, game: Paced) -> Observation:
        position: Any = game.position
        return self._planes([(page.rows(position.cells), self._PIECES)], [_left(position.adds_left(), 10)])

    def legal(self, game: Paced) -> tuple[Mask, Callable[[int], str]]:
        """A long page has a thousand pairs, which are too many to list at every step."""
        position: Any = game.position
        mask, cells = np.zeros(self.actions, np.int8), position.cells
        if game.status == "playing":
            for direction, firsts in enumerate(sight.partnered(cells)):
                mask[direction : 4 * len(cells) : 4] = _unpacked(firsts, len(cells))
            mask[-1] = position.may_add()
        return mask, functools.partial(self._move_of, cells)

    def _move_of(self, cells: str, action: int) -> str:
        return ADD if action == self.actions - 1 else page.move_for(sight.pair_from(cells, *divmod(action, 4)))


class Words(Encoding):
    """Its spaces follow from the language and the length, since each word of that dictionary is an action."""

    takes = "the one language and length that it was made with, and no made list"

    def __init__(self, game: Paced) -> None:
        position: Any = game.position
        self._lexicon, self._words = position.words, position.words.guesses()
        self._numbers = {word: number for number, word in enumerate(self._words)}
        self._letters = {letter: plane for plane, letter in enumerate(position.words.alphabet.letters)}
        self.shape, self.actions = (len(self._letters) + 3, TRIES, 6), max(1, len(self._words))

    def fits(self, game: Paced) -> bool:
        position: Any = game.position
        is_same = (position.words.language, position.words.length) == (self._lexicon.language, self._lexicon.length)
        return is_same and "secret" not in game.options

    def observe(self, game: Paced) -> Observation:
        position: Any = game.position
        found = np.zeros(self.shape, np.float32)
        for row, (guess, marks) in enumerate(position.clues):
            for place, letter in enumerate(guess):
                found[self._letters[letter], row, place] = found["cpa".index(marks[place]) - 3, row, place] = 1
        return found

    def legal(self, game: Paced) -> tuple[Mask, Callable[[int], str]]:
        moves = game.moves()
        if len(moves) == self.actions:
            return np.ones(self.actions, np.int8), self._words.__getitem__
        mask = np.zeros(self.actions, np.int8)
        mask[[self._numbers[move] for move in moves]] = 1
        return mask, self._words.__getitem__


ENCODINGS: dict[str, type[Encoding]] = {
    "cube-crash": Cubes,
    "bug-match": Bugs,
    "halloween-connect": Tiles,
    "number-pairs": Numbers,
    "wordling": Words,
}
