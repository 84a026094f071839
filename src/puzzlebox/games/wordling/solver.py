"""Choosing a strong guess from the clues, and never from the answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.position import PLAYING
from puzzlebox.engine.solver import HINT, LINE, NOTHING, Solver
from puzzlebox.games.wordling.clues import ABSENT, CORRECT, ignored_clue, keeping, mark
from puzzlebox.games.wordling.position import TRIES

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from puzzlebox.engine.shapes import Hint
    from puzzlebox.games.wordling.clues import Clues
    from puzzlebox.games.wordling.lexicon import Lexicon
    from puzzlebox.games.wordling.position import WordPosition

# How many guess-and-answer pairs a hint may mark. MicroPython does these in about half a second.
_WORK = 7000
_STEP = 300


class WordSolver(Solver):
    """Its line is that of a player who takes every hint. Knowing the answer would make it one move long."""

    def __init__(self, position: WordPosition) -> None:
        self._start = position
        self._hints: list[Hint | None] = []
        self.line = []

    def steps(self) -> Iterator[int]:
        position = self._start
        while position.status == PLAYING:
            for _ in self._suggest(position):
                yield HINT if self.line else NOTHING
            # Only an answer of one's own choosing that is rude, or is a name, leaves the hints with nothing to say.
            hint = self._hints[-1]
            self.line.append(hint["move"] if hint else position.answer)
            yield HINT
            position, _events = position.apply(self.line[-1], None)
        yield LINE

    def hint(self) -> Hint | None:
        return self._hints[0]

    def _suggest(self, position: WordPosition) -> Iterator[None]:
        if not position.has_dictionary:
            # With no words to choose among, it gives away one letter more than the player has had right from the start.
            right = max([0] + [len(marks) - len(marks.lstrip(CORRECT)) for _, marks in position.clues])
            self._hints.append({"move": position.answer, "letters": right + 1})
            return
        hint = yield from suggest(position.words, position.vocabulary, position.clues, position.mode)
        self._hints.append(hint)


def suggest(words: Lexicon, vocabulary: str, clues: Clues, mode: str) -> Generator[None, None, Hint | None]:
    """The best guess, with how many answers are `left`."""
    left = yield from fitting(words.answers(vocabulary), clues)
    detour = words.detour(vocabulary, mode, clues)
    if detour:
        return {"move": detour, "left": len(left)}
    if not left:
        # A chosen answer need not be in the pool.
        left = yield from fitting(words.guesses(polite=True), clues)
    if not left:
        return None
    guess = yield from best_guess(words, left, clues, mode)
    return {"move": guess, "left": len(left)}


def best_guess(words: Lexicon, left: list[str], clues: Clues, mode: str) -> Generator[None, None, str]:
    """The guess that splits the answers which are `left` most evenly, of as many as there is time to try."""
    if not clues and words.opener not in words.retired:
        return words.opener
    if len(left) <= 2:
        return left[0]
    # A word that cannot be the answer may still tell most, while there is a try to spare.
    affordable = max(2, _WORK // len(left))
    guesses = (yield from _most_telling(left, left, words.alphabet.letters))[: affordable // 2]
    if len(clues) < TRIES - 1 and mode != "strict":
        others = words.answers("all")
        if mode == "hard":
            others = [word for word in keeping(others, clues) if not ignored_clue(word, clues, mode)]
        guesses += (yield from _most_telling(others, left, words.alphabet.letters))[: affordable // 2]
    costs: list[tuple[int, int]] = []
    work = 0
    for guess in guesses:
        costs.append((spread(guess, left), len(costs)))
        work += len(left)
        if work >= _STEP:
            work = 0
            yield None
    return guesses[min(costs)[1]]


def spread(guess: str, answers: list[str]) -> int:
    """Sum, over the answers, of how many would still be possible after this guess. Lower is better."""
    alike: dict[str, int] = {}
    for answer in answers:
        if answer != guess:
            marks = mark(guess, answer)
            alike[marks] = alike.get(marks, 0) + 1
    return sum(count * count for count in alike.values())


def fitting(words: list[str], clues: Clues) -> Generator[None, None, list[str]]:
    for guess, marks in clues:
        # Cheap tests throw most words out before the exact one.
        words = keeping(words, ((guess, marks),))
        for place, letter in enumerate(guess):
            if marks[place] == ABSENT and guess.count(letter) == 1:
                words = [word for word in words if letter not in word]
        words = [word for word in words if mark(guess, word) == marks]
        yield None
    return words


def _most_telling(words: list[str], left: list[str], letters: str) -> Generator[None, None, list[str]]:
    """Rank words by a quick guide: a letter tells most when half of the answers have it."""
    worth = {}
    for letter in letters:
        having = len([word for word in left if letter in word])
        worth[letter] = having * (len(left) - having)
    ranked = []
    for index, word in enumerate(words):
        ranked.append((-sum([worth[letter] for letter in set(word)]), index))
        if index % _STEP == 0:
            yield None
    return [words[index] for _, index in sorted(ranked)]
