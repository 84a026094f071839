"""Each language's letters, and how typed text becomes them.

It is all data, because MicroPython's `lower`, `upper` and `strip` know only ASCII, and it has no `unicodedata`.
"""

from __future__ import annotations

ENGLISH = "en"
_LATIN = "abcdefghijklmnopqrstuvwxyz"
_LETTERS = {
    ENGLISH: _LATIN,
    "es": _LATIN + "ñ",
    "fr": _LATIN,
    "de": _LATIN + "äöü",
    "pt": _LATIN,
    "it": _LATIN,
    "nl": _LATIN,
    "pl": _LATIN + "ąćęłńóśźż",
    "ru": "абвгдежзийклмнопрстуфхцчшщъыьэюя",
    "tr": "abcçdefgğhıijklmnoöprsştuüvyz",
}
LANGUAGES = ("en", "es", "fr", "de", "pt", "it", "nl", "pl", "ru", "tr")

_SMALL = _LATIN + "àáâãäåçèéêëìíîïñòóôõöùúûüýÿąćęłńśźżğşœæĳ" + _LETTERS["ru"] + "ё"
_CAPITAL = "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝŸĄĆĘŁŃŚŹŻĞŞŒÆĲАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЁ"
# By combining mark: each plain letter, followed by the one character that has the same letter with that mark.
_MARKED = {
    "\u0300": "aàeèiìoòuù",
    "\u0301": "aáeéiíoóuúyýcćnńsśzź",
    "\u0302": "aâeêiîoôuû",
    "\u0303": "aãnñoõ",
    "\u0306": "gğий",
    "\u0307": "zż",
    "\u0308": "aäeëiïoöuüyÿеё",
    "\u030a": "aå",
    "\u0327": "cçsş",
    "\u0328": "aąeę",
}
_SPELLED_OUT = {"ß": "ss", "ẞ": "ss", "œ": "oe", "æ": "ae", "ĳ": "ij"}
_made: dict[str, Alphabet] = {}


class Alphabet:
    def __init__(self, language: str) -> None:
        self.letters = _LETTERS[language]
        self._lower = dict(zip(_CAPITAL, _SMALL))
        self._upper = dict(zip(_SMALL, _CAPITAL))
        # What stands for a character that is no letter here, and the letters that a plain one and a mark make.
        self._plain: dict[str, str] = {}
        self._joined: dict[str, str] = {}
        self._plain.update(_SPELLED_OUT)
        for mark, pairs in _MARKED.items():
            self._plain[mark] = ""
            for at in range(0, len(pairs), 2):
                plain, marked = pairs[at], pairs[at + 1]
                if marked in self.letters:
                    self._joined[plain + mark] = marked
                else:
                    self._plain[marked] = plain
        if language == "tr":
            self._lower.update({"I": "ı", "İ": "i"})
            self._upper.update({"ı": "I", "i": "İ"})
            # These are İ and Î, written with a combining mark.
            self._joined.update({"ı\u0307": "i", "ı\u0302": "i"})
            self._plain["î"] = "i"

    def fold(self, typed: str) -> str:
        """In small letters, less the accents that make no letter of their own. What is no letter stays as it is."""
        folded: list[str] = []
        for character in typed:
            small = self._lower.get(character, character)
            joined = self._joined.get(folded[-1] + small) if folded else None
            if joined:
                folded[-1] = joined
            else:
                folded.append(self._plain.get(small, small))
        return "".join(folded)

    def small(self, typed: str) -> str:
        """In small letters, with each accent joined to its letter."""
        word = "".join([self._lower.get(character, character) for character in typed]).replace("ı\u0307", "i")
        for mark, pairs in _MARKED.items():
            for at in range(0, len(pairs) if mark in word else 0, 2):
                word = word.replace(pairs[at] + mark, pairs[at + 1])
        return word

    def spells(self, word: str) -> bool:
        """Whether folded text is all letters."""
        return all(letter in self.letters for letter in word)

    def upper(self, word: str) -> str:
        return "".join([self._upper.get(letter, letter) for letter in word])


def alphabet(language: str) -> Alphabet:
    if language not in _made:
        _made[language] = Alphabet(language)
    return _made[language]
