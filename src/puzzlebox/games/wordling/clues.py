"""Marking a guess, and what the marks then demand of later guesses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.message import Message

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Final, Literal

    # Each guess so far, with its marks.
    Clues = tuple[tuple[str, str], ...]

CORRECT: Final = "c"
PRESENT: Final = "p"
ABSENT: Final = "a"
MODES = ("normal", "hard", "strict")


def mark(guess: str, answer: str) -> str:
    """Exact places first; the answer's other letters then go to the guess's copies, left to right."""
    spare = [wanted for letter, wanted in zip(guess, answer) if letter != wanted]
    marks = ""
    for letter, wanted in zip(guess, answer):
        if letter == wanted:
            marks += CORRECT
        elif letter in spare:
            spare.remove(letter)
            marks += PRESENT
        else:
            marks += ABSENT
    return marks


def keys(clues: Clues) -> dict[str, Literal["c", "p", "a"]]:
    """The best that is known of each letter that has been tried."""
    known: dict[str, Literal["c", "p", "a"]] = {}
    for grade in (ABSENT, PRESENT, CORRECT):
        for guess, marks in clues:
            known.update({letter: grade for letter, given in zip(guess, marks) if given == grade})
    return known


def keeping(words: list[str], clues: Clues) -> list[str]:
    """Those that have the correct letters in their places, and the present ones somewhere."""
    for guess, marks in clues:
        for place, letter in enumerate(guess):
            if marks[place] == CORRECT:
                words = [word for word in words if word[place] == letter]
            elif marks[place] != ABSENT:
                words = [word for word in words if letter in word]
    return words


def ignored_clue(word: str, clues: Clues, mode: str, upper: Callable[[str], str] = str) -> Message | None:
    """Say which clue a word ignores, of those that `mode` makes binding. `upper` spells a letter in it."""
    for guess, marks in clues if mode != "normal" else ():
        for place, letter in enumerate(guess):
            if marks[place] == CORRECT and word[place] != letter:
                return _must_be(place, upper(letter))
        for place, letter in enumerate(guess):
            found = sum(1 for other, given in zip(guess, marks) if other == letter and given != ABSENT)
            if word.count(letter) < found:
                return _at_least(found, upper(letter))
            if mode == "strict" and found < guess.count(letter) and word.count(letter) > found:
                return _at_most(found, upper(letter))
            if mode == "strict" and marks[place] != CORRECT and word[place] == letter:
                return _cannot_be(place, upper(letter))
    return None


def _must_be(place: int, letter: str) -> Message:
    return Message(
        "word.must-be",
        "the {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} letter must be {letter}",
        place=place + 1,
        letter=letter,
    )


def _cannot_be(place: int, letter: str) -> Message:
    return Message(
        "word.cannot-be",
        "the {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} letter cannot be {letter}",
        place=place + 1,
        letter=letter,
    )


def _at_least(count: int, letter: str) -> Message:
    return Message(
        "word.at-least",
        "the guess must contain {count, plural, one {{letter}} "
        "=2 {two {letter}s} =3 {three {letter}s} =4 {four {letter}s} other {# {letter}s}}",
        count=count,
        letter=letter,
    )


def _at_most(count: int, letter: str) -> Message:
    return Message(
        "word.at-most",
        "the word has "
        "{count, plural, =0 {no {letter}} one {only one {letter}} =2 {only two {letter}s} "
        "=3 {only three {letter}s} other {only # {letter}s}}",
        count=count,
        letter=letter,
    )
