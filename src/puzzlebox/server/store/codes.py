"""Secrets that people read aloud and type."""

from __future__ import annotations

import secrets
import unicodedata

from puzzlebox.server.store.players import digest

# No digit here looks like a letter, and with no vowels they spell nothing.
_ALPHABET = "BCDFGHJKMNPQRSTVWXYZ3479"


def invent(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def plain(typed: str) -> str:
    """It is the same however the code is cased, spaced or hyphenated, and if it comes in its link."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed.rpartition("=")[2]).upper()))


def hash_of(typed: str) -> str:
    return digest(plain(typed))
