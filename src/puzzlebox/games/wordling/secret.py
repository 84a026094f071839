"""Words of one's own, as a `secret` that a link can carry without showing them. It hides them from a glance, no more.

Shared links depend on this spelling: never change it.
"""

from __future__ import annotations

from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.message import Message
from puzzlebox.engine.rng import Random
from puzzlebox.games.wordling.alphabets import ENGLISH, alphabet

MOST_WORDS = 100
SHORTEST, LONGEST = 3, 12
_BETWEEN = "0"
_CHECK = 4


def hide(words: list[str], language: str = ENGLISH) -> str:
    plain = _BETWEEN.join(words)
    rng = Random("wordling/check/" + plain)
    check = "".join([rng.choice(alphabet(ENGLISH).letters) for _ in range(_CHECK)])
    return check + _turned(plain, check, 1, language)


def reveal(secret: str, language: str = ENGLISH) -> list[str]:
    return _turned(secret[_CHECK:], secret[:_CHECK], -1, language).split(_BETWEEN)


def read_secret(value: object, language: str) -> str:
    given = value if isinstance(value, str) and len(value) <= _CHECK + MOST_WORDS * (LONGEST + 1) else ""
    check, body = alphabet(ENGLISH).fold(given[:_CHECK]), alphabet(language).fold(given[_CHECK:])
    if body and alphabet(ENGLISH).spells(check) and alphabet(language).spells(body.replace(_BETWEEN, "")):
        text = check + body
        words = reveal(text, language)
        if hide(words, language) == text and all(SHORTEST <= len(word) <= LONGEST for word in words):
            return text
    raise damaged()


def damaged() -> InvalidGame:
    return InvalidGame(Message("word.secret", "the puzzle in this link is damaged or cut short"))


def _turned(text: str, key: str, way: int, language: str) -> str:
    rng, signs = Random("wordling/secret/" + key), list(alphabet(language).letters + _BETWEEN)
    return "".join([signs[(signs.index(sign) + way * rng.below(len(signs))) % len(signs)] for sign in text])
