"""The word lists of one language and length. docs/contributors/word-lists.md says how they are built."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.data import folder_of, read_data
from puzzlebox.games.wordling.alphabets import ENGLISH, alphabet

if TYPE_CHECKING:
    from puzzlebox.engine.shapes import Options
    from puzzlebox.games.wordling.clues import Clues

LENGTHS = (4, 5, 6)
VOCABULARIES = ("common", "wider", "all")
_STEM = 3
_loaded: dict[tuple[int, int, str], Lexicon] = {}


class Lexicon:
    """Guesses stay packed, a line for each stem: unpacking them all would slow a page's first board."""

    def __init__(self, length: int, version: int, language: str = ENGLISH) -> None:
        self.length = length
        self.language = language
        self.alphabet = alphabet(language)
        # Too slow to find in a browser: of all answers, it splits the whole pool most evenly.
        self.opener = self._read("opener.txt").strip()
        # The everyday words have a licence of their own, so they have a file of their own.
        names = ["guesses.txt"] + ["everyday.txt"] * (language != ENGLISH)
        self._guesses = ["\n" + self._read(name) for name in names]
        self._all: list[str] = []
        self._tiers = [tier.split() for tier in self._read("answers-1.txt").split("\n\n")]
        later = range(2, version + 1) if language != ENGLISH else ()
        self.retired = {word for n in later for word in self._read(f"retired-{n}.txt").split()}
        self._detours = "\n" + self._read("detours.txt") if language == ENGLISH else ""
        self._spellings = "\n" + self._read("spellings.txt") if language != ENGLISH else ""

    def accepts(self, word: str) -> bool:
        endings = " ".join([_line_after(text, word[:_STEM] + " ") for text in self._guesses]).split()
        return word[_STEM:] in endings or self.alphabet.upper(word[_STEM:]) in endings

    def guesses(self, polite: bool = False) -> list[str]:
        """Every accepted word, or with `polite`, those that a hint may suggest. The others end in capitals."""
        if polite:
            return [word for word in self._unpacked("".join(self._guesses), True) if word not in self.retired]
        self._all = self._all or self._unpacked("".join(self._guesses), False)
        return self._all

    def listed(self) -> list[str]:
        """The guesses less the everyday ones."""
        return self._unpacked(self._guesses[0], False)

    def spelled(self, word: str) -> str:
        """With its accents, if it is an answer or Portuguese."""
        return _line_after(self._spellings, word + "=") or word

    def detour(self, vocabulary: str, mode: str, clues: Clues) -> str | None:
        """The guess to hint at where the usual one leads into a trap. `scripts/wordling_detours.py` finds them."""
        return _line_after(self._detours, detour_key(vocabulary, mode, clues) + "=") or None

    def answers(self, vocabulary: str) -> list[str]:
        """The pool of a vocabulary, which includes the narrower ones. Deals depend on its order."""
        pool = self.first_answers(vocabulary)
        return [word for word in pool if word not in self.retired] if self.retired else pool

    def first_answers(self, vocabulary: str) -> list[str]:
        """The same with those that have been retired."""
        pool: list[str] = []
        for tier in self._tiers[: VOCABULARIES.index(vocabulary) + 1]:
            pool += tier
        return pool

    def _unpacked(self, text: str, polite: bool) -> list[str]:
        letters, fold = self.alphabet.letters, self.alphabet.fold
        return [
            line[0] + (end if end[0] in letters else fold(end))
            for line in [line.split() for line in text.split("\n")]
            for end in line[1:]
            if not polite or end[0] in letters
        ]

    def _read(self, name: str) -> str:
        pack = pack_name(self.length, self.language)
        return read_data(f"{folder_of(__file__)}/{pack}/{name}", pack)


class AnyLetters(Lexicon):
    """Takes any letters for a word, and needs no download."""

    def accepts(self, word: str) -> bool:
        return True

    def _read(self, name: str) -> str:
        return ""


def lexicon(length: int, version: int, language: str = ENGLISH) -> Lexicon:
    if (length, version, language) not in _loaded:
        _loaded[length, version, language] = Lexicon(length, version, language)
    return _loaded[length, version, language]


def lexicon_for(options: Options) -> Lexicon:
    make = lexicon if has_dictionary(options) else AnyLetters
    return make(options["length"], options["rules"], options.get("language", ENGLISH))


def has_dictionary(options: Options) -> bool:
    """A misspelling is no word, so a list that is played to be spelled has none."""
    return options["length"] in LENGTHS and "spell" not in options


def pack_name(length: int, language: str) -> str:
    return ("words" if language == ENGLISH else language) + str(length)


def detour_key(vocabulary: str, mode: str, clues: Clues) -> str:
    return " ".join([vocabulary, mode] + [guess + ":" + marks for guess, marks in clues])


def _line_after(text: str, start: str) -> str:
    """The rest of the line that begins so, or nothing."""
    at = text.find("\n" + start)
    return "" if at < 0 else text[at + 1 + len(start) : text.find("\n", at + 1)]
