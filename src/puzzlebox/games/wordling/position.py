"""The rules of play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.errors import IllegalMove, quote
from puzzlebox.engine.rules import LOST, PLAYING, WON, Position
from puzzlebox.games.wordling.clues import ignored_clue, keys, mark
from puzzlebox.games.wordling.lexicon import is_letters
from puzzlebox.games.wordling.solver import suggest

if TYPE_CHECKING:
    from collections.abc import Iterator

    from puzzlebox.engine.rules import Data
    from puzzlebox.games.wordling.clues import Clues
    from puzzlebox.games.wordling.lexicon import Lexicon

TRIES = 6


class WordPosition(Position):
    def __init__(self, words: Lexicon, vocabulary: str, mode: str, answer: str, clues: Clues = ()) -> None:
        self.words = words
        self.vocabulary = vocabulary
        self._mode = mode
        self.answer = answer
        self.clues = clues
        if clues and clues[-1][0] == answer:
            self.status = WON
            self.score = TRIES + 1 - len(clues)
        elif len(clues) == TRIES:
            self.status = LOST

    def moves(self) -> list[str]:
        return [word for word in self.words.guesses() if not ignored_clue(word, self.clues, self._mode)]

    def apply(self, move: str, at: int | None) -> tuple[WordPosition, list[Data]]:
        length = self.words.length
        if not is_letters(move):
            raise IllegalMove(f"a guess has only the letters A to Z, unlike {quote(move)}")
        if len(move) != length:
            raise IllegalMove(f"too {'short' if len(move) < length else 'long'}: the word has {length} letters")
        word = move.lower()
        if not self.words.accepts(word):
            raise IllegalMove(f"{word.upper()} is not a word in the dictionary")
        ignored = ignored_clue(word, self.clues, self._mode)
        if ignored:
            raise IllegalMove(f"{self._mode} mode: {ignored}")
        marks = mark(word, self.answer)
        after = WordPosition(self.words, self.vocabulary, self._mode, self.answer, self.clues + ((word, marks),))
        return after, [{"type": "marked", "row": len(self.clues), "word": word, "marks": marks}]

    def view(self) -> Data:
        view = {
            "board": [guess for guess, _ in self.clues],
            "marks": [marks for _, marks in self.clues],
            "keys": keys(self.clues),
            "length": self.words.length,
            "tries": TRIES,
            "mode": self._mode,
        }
        if self.status != PLAYING:
            view["answer"] = self.answer
        return view

    def can_undo(self) -> bool:
        return False

    def advise(self) -> Iterator[Data | None]:
        return suggest(self.words, self.vocabulary, self.clues, self._mode, TRIES - len(self.clues))

    def search(self) -> Iterator[list[str] | None]:
        """The line of a player who takes every hint. Knowing the answer would make it one move long."""
        line: list[str] = []
        position = self
        while position.status == PLAYING:
            # Only a rude answer of one's own choosing leaves the hints with nothing to say.
            guess = self.answer
            for advice in position.advise():
                guess = advice["move"] if advice else guess
                yield None
            line.append(guess)
            position, _ = position.apply(guess, None)
        yield line
