"""Players' names: making one up, and checking one that a player chose."""

from __future__ import annotations

import itertools
import math
import secrets
import unicodedata
from collections.abc import Iterable

import regex

from puzzlebox.engine.errors import Refusal
from puzzlebox.engine.message import Message
from puzzlebox.server.obscenity import is_obscene

MAX_LENGTH = 24
MAX_CLUB_LENGTH = 40

_MOODS = """Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Cosy Curious Dapper Daring Dreamy Eager
Fancy Fearless Fleet Fuzzy Gentle Glad Golden Happy Hearty Jolly Keen Kind Lively Lucky Mellow Merry Mighty
Minty Nifty Nimble Noble Patient Peppy Plucky Quick Quiet Rosy Silver Snappy Sunny Swift Tidy Witty Zesty"""
_CREATURES = """Alpaca Badger Beetle Bison Cricket Dolphin Dormouse Falcon Ferret Finch Firefly Fox Gecko
Hedgehog Heron Ibis Koala Ladybird Lemur Llama Lynx Magpie Marmot Meerkat Moose Narwhal Newt Ocelot Octopus
Otter Owl Panda Pelican Penguin Puffin Quokka Rabbit Raven Robin Seal Sparrow Tapir Tiger Toucan Turtle
Walrus Wombat Wren Yak Zebra"""

# These are part of the spelling of Persian, Mongolian, Indic scripts and emoji, and of flags such as Scotland's.
_SPELLING = r"\u200c\u200d\u180e\U000e0020-\U000e007f"
# Unseen marks that come along when a name is pasted. Scripts with no spaces use the last between words.
_PASTED = regex.compile(
    r"[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069\ufeff\u2060\xad]|(?<![\x21-\x7e])\u200b|\u200b$"
)
_CONTROL = regex.compile(rf"(?![{_SPELLING}])[\p{{Cc}}\p{{Cf}}\p{{Co}}\p{{Cs}}\p{{Zl}}\p{{Zp}}]")
# The five that are named are letters and symbols that draw nothing.
_VISIBLE = regex.compile(r"[^\p{M}\p{Z}\p{Cf}\u115f\u1160\u2800\u3164\uffa0]")
_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# A character is what a reader sees as one, such as a family emoji, which takes up to ten code points.
_CHARACTER = regex.compile(r"\X")
_MOST_CODE_POINTS = 10


class BadName(Refusal):
    """The message tells the player what to change."""


def invent() -> str:
    return f"{secrets.choice(_MOODS.split())} {secrets.choice(_CREATURES.split())}"


def looks_made_up(name: str) -> bool:
    mood, _, creature = name.partition(" ")
    return mood in _MOODS.split() and creature in _CREATURES.split()


def folded(name: str) -> str:
    """What names that read alike have in common: letter case, Turkish dots and unseen marks make no difference."""
    plain = _UNSEEN.sub("", unicodedata.normalize("NFKC", name)).casefold()
    return " ".join(plain.replace("i\u0307", "i").replace("\u0131", "i").split())


def numbered(name: str, taken: Iterable[str]) -> str:
    """A name, with a number after it if that is what it takes to differ from some others."""
    return distinct([name], taken)[0]


def distinct(wanted: Iterable[str], taken: Iterable[str]) -> list[str]:
    """The same for several, which must also differ from each other."""
    others, found = set(map(folded, taken)), []
    for name in wanted:
        plain = folded(name)
        suffixes = itertools.chain([""], (f" {number}" for number in itertools.count(2)))
        suffix = next(own for own in suffixes if plain + own not in others)
        others.add(plain + suffix)
        found.append(name + suffix)
    return found


def clean(typed: str, most: int = MAX_LENGTH) -> str:
    """Return a name in the form in which it is kept, or raise `BadName`."""
    too_long = BadName(Message("name.long", "a name has at most {most} characters", most=most))
    typed = typed.strip()
    if len(typed) > 2 * most * _MOST_CODE_POINTS:
        raise too_long
    typed = _PASTED.sub("", typed).strip()
    if _CONTROL.search(typed):
        raise BadName(Message("name.control", "a name cannot have control characters"))
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if sum(math.ceil(len(character) / _MOST_CODE_POINTS) for character in _CHARACTER.findall(name)) > most:
        raise too_long
    if not _VISIBLE.search(name):
        raise BadName(Message("name.blank", "type a name, with at least one letter or number"))
    if is_obscene(name):
        raise BadName(Message("name.unfit", "that name is not fit for a family game"))
    return name
