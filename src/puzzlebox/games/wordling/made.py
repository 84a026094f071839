"""A list of words that someone has made, as the options of a link hold it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.games.wordling.alphabets import ENGLISH, alphabet
from puzzlebox.games.wordling.secret import LONGEST, damaged, hide, reveal

if TYPE_CHECKING:
    from puzzlebox.engine.shapes import Options

MOST_CLUE = 200
MOST_CLUES = 3000
BETWEEN = "|"
# In `accents`, each letter that folding changes follows its place in the folded word, as one of these.
_PLACES = "0123456789ab"[:LONGEST]
# What makes a list that list, in the order of a link. The secret is last, since it shows if a link has been cut.
_OF_THE_LIST = ("language", "spell", "clue", "clues", "accents", "secret")


class Made:
    """Its `words` are folded, and `spellings` has them as they were written. Raises `InvalidGame`."""

    def __init__(self, options: Options) -> None:
        self._alphabet = alphabet(options.get("language", ENGLISH))
        self._options = options
        self.words = reveal(options["secret"], options.get("language", ENGLISH))
        self.turn: int = options.get("turn", 1)
        self.is_spelled = "spell" in options
        self.clues = self._each("clues")
        self.spellings = [self._written(word, accents) for word, accents in zip(self.words, self._each("accents"))]

    def clue(self) -> str:
        """This turn's, with a gap wherever it would give the word away."""
        word, fold = self.words[self.turn - 1], self._alphabet.fold
        shown, letters = "", ""
        for character in (self.clues[self.turn - 1] or self._options.get("clue", "")) + " ":
            if self._alphabet.spells(fold(character)):
                letters += character
            else:
                shown, letters = shown + ("___" if fold(letters) == word else letters) + character, ""
        return shown[:-1]

    def only(self, places: list[int]) -> Options:
        """The link to a list of some of its words."""
        options = link_to(self._options)
        for name in ("clues", "accents", "secret"):
            options.pop(name, None)
        entries = [(self.spellings[n], self.clues[n]) for n in places]
        options.update(options_for(entries, self._options.get("language", ENGLISH)))
        return link_to(options)

    def _each(self, name: str) -> list[str]:
        parts: list[str] = self._options[name].split(BETWEEN) if name in self._options else [""] * len(self.words)
        if len(parts) != len(self.words):
            raise damaged()
        return parts

    def _written(self, word: str, accents: str) -> str:
        written = word
        for at in range(len(accents) - 2, -1, -2):
            place, letter = _PLACES.find(accents[at]), accents[at + 1]
            written = written[:place] + letter + written[place + len(self._alphabet.fold(letter)) :]
        if self._alphabet.fold(written) != word:
            raise damaged()
        return written


def link_to(options: Options) -> Options:
    """A whole list, whichever word of it the options play."""
    return {name: options[name] for name in _OF_THE_LIST if name in options}


def options_for(entries: list[tuple[str, str]], language: str) -> Options:
    """Each entry is a word in small letters, and its clue or nothing."""
    fold = alphabet(language).fold
    accents = [
        "".join([_PLACES[len(fold(word[:n]))] + own for n, own in enumerate(word) if fold(own) not in (own, "")])
        for word, _ in entries
    ]
    options: Options = {} if language == ENGLISH else {"language": language}
    for name, parts in (("clues", [clue.replace(BETWEEN, "/") for _, clue in entries]), ("accents", accents)):
        if any(parts):
            options[name] = BETWEEN.join(parts)
    options["secret"] = hide([fold(word) for word, _ in entries], language)
    return options
