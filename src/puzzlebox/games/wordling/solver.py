"""Choosing a strong guess. It is given the clues, and never the answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.games.wordling.clues import ABSENT, CORRECT, ignored_clue, mark
from puzzlebox.games.wordling.lexicon import ALPHABET

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from puzzlebox.engine.rules import Data
    from puzzlebox.games.wordling.clues import Clues
    from puzzlebox.games.wordling.lexicon import Lexicon

# Too slow to find in a browser: of all answers, these split the whole pool most evenly.
OPENERS = {4: "tale", 5: "raise", 6: "satire"}
# How many guess-and-answer pairs a hint may mark. MicroPython does these in about half a second.
_WORK = 7000
_STEP = 300


def suggest(words: Lexicon, vocabulary: str, clues: Clues, mode: str, tries_left: int) -> Iterator[Data | None]:
    """Yield the best guess so far, with how many answers are `left`."""
    left = words.answers(vocabulary)
    if not clues:
        yield {"move": OPENERS[words.length], "left": len(left)}
        return
    left = yield from fitting(left, clues)
    if not left:
        # A chosen answer need not be in the pool.
        left = yield from fitting(words.guesses(polite=True), clues)
    if len(left) <= 2:
        yield {"move": left[0], "left": len(left)} if left else None
        return

    # A word that cannot be the answer may still tell most, while there is a try to spare.
    affordable = max(2, _WORK // len(left))
    guesses = (yield from _most_telling(left, left))[: affordable // 2]
    if tries_left > 1 and mode != "strict":
        others = yield from _most_telling(words.answers("all"), left)
        guesses += [word for word in others[: affordable // 2] if not ignored_clue(word, clues, mode)]
    best: tuple[int, str] | None = None
    work = 0
    for guess in guesses:
        cost = spread(guess, left)
        if best is None or cost < best[0]:
            best = cost, guess
        work += len(left)
        if work >= _STEP or guess == guesses[-1]:
            work = 0
            yield {"move": best[1], "left": len(left)}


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
        for place, letter in enumerate(guess):
            if marks[place] == CORRECT:
                words = [word for word in words if word[place] == letter]
            elif marks[place] != ABSENT:
                words = [word for word in words if letter in word]
            elif guess.count(letter) == 1:
                words = [word for word in words if letter not in word]
        words = [word for word in words if mark(guess, word) == marks]
        yield None
    return words


def _most_telling(words: list[str], left: list[str]) -> Generator[None, None, list[str]]:
    """Rank words by a quick guide: a letter tells most when half of the answers have it."""
    worth = {}
    for letter in ALPHABET:
        having = len([word for word in left if letter in word])
        worth[letter] = having * (len(left) - having)
    ranked = []
    for index, word in enumerate(words):
        ranked.append((-sum([worth[letter] for letter in set(word)]), index))
        if index % _STEP == 0:
            yield None
    return [words[index] for _, index in sorted(ranked)]
