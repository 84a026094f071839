"""Words of one's own, as a `secret` that a link can carry without showing them. It hides them from a glance, no more.

Shared links depend on this spelling: never change it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.errors import InvalidGame, is_printable
from puzzlebox.engine.message import Message
from puzzlebox.engine.rng import Random
from puzzlebox.games.wordling.alphabets import ENGLISH, alphabet
from puzzlebox.games.wordling.lexicon import LENGTHS

if TYPE_CHECKING:
    from puzzlebox.engine.shapes import Composed

MOST_WORDS = 100
MOST_TEXT = 20_000
_BETWEEN = "0"
_CHECK = 4
# What parts words besides the ASCII characters that are no letter: spaces, dashes, bullets, quotes and commas.
_OTHER_GAPS = "\u00a0\u2013\u2014\u2022\u00b7\u25e6\u25aa\u2026\u201c\u201d\u00ab\u00bb\u3001\uff0c\u3000\u200b\ufeff"
# ASCII only, since MicroPython's `strip` cuts other characters apart.
_JOINS = "'-"


def hide(words: list[str], language: str = ENGLISH) -> str:
    plain = _BETWEEN.join(words)
    rng = Random("wordling/check/" + plain)
    check = "".join([rng.choice(alphabet(ENGLISH).letters) for _ in range(_CHECK)])
    return check + _turned(plain, check, 1, language)


def reveal(secret: str, language: str = ENGLISH) -> list[str]:
    return _turned(secret[_CHECK:], secret[:_CHECK], -1, language).split(_BETWEEN)


def read_secret(value: object, language: str) -> str:
    given = value if isinstance(value, str) and len(value) <= _CHECK + MOST_WORDS * (LENGTHS[-1] + 1) else ""
    check, body = alphabet(ENGLISH).fold(given[:_CHECK]), alphabet(language).fold(given[_CHECK:])
    if body and alphabet(ENGLISH).spells(check) and alphabet(language).spells(body.replace(_BETWEEN, "")):
        text = check + body
        words = reveal(text, language)
        if hide(words, language) == text and all(len(word) in LENGTHS for word in words):
            return text
    raise InvalidGame(Message("word.secret", "the puzzle in this link is damaged or cut short"))


def compose(text: str, language: str = ENGLISH) -> Composed:
    """Make one puzzle of a list as people paste it: with any separators, numbers, and a title that ends in a colon."""
    if len(text) > MOST_TEXT:
        raise InvalidGame(Message("word.list-long", "the list has over {most, number} characters", most=MOST_TEXT))
    text = text.strip().replace("\r", "\n").replace("\u2019", "'").replace("\u2018", "'")
    title, _, rest = text.partition(":")
    body = rest if rest.strip() and "\n" not in title and ":" not in rest else text
    spaced = "".join([c if _is_in_word(c) else " " for c in body])
    words: list[str] = []
    unfit: list[str] = []
    for typed in spaced.split():
        # English has no accents to fold, so a name such as Zoe with two dots is read as French would be.
        folded = alphabet("fr" if language == ENGLISH else language).fold(typed.strip(_JOINS))
        fits = len(folded) in LENGTHS and alphabet(language).spells(folded)
        kept, word = (words, folded) if fits else (unfit, typed.strip(_JOINS))
        if word and word not in kept:
            kept.append(word)
    if len(words) > MOST_WORDS:
        raise InvalidGame(Message("word.list-many", "a puzzle has at most {most} words", most=MOST_WORDS))
    options = {"secret": hide(words, language)}
    if language != ENGLISH:
        options["language"] = language
    return {"options": options if words else None, "used": words, "unfit": unfit}


def _is_in_word(character: str) -> bool:
    if character <= "~":
        return character.isalpha() or character in _JOINS
    return character not in _OTHER_GAPS and is_printable(character)


def _turned(text: str, key: str, way: int, language: str) -> str:
    rng, signs = Random("wordling/secret/" + key), list(alphabet(language).letters + _BETWEEN)
    return "".join([signs[(signs.index(sign) + way * rng.below(len(signs))) % len(signs)] for sign in text])
