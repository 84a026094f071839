"""What a player cannot see: the answer."""

from __future__ import annotations

import copy
import functools
from typing import TYPE_CHECKING

from puzzlebox.engine.position import PLAYING
from puzzlebox.engine.rng import Random
from puzzlebox.games.wordling.clues import keeping, mark
from puzzlebox.games.wordling.lexicon import Lexicon
from puzzlebox.games.wordling.position import WordPosition

if TYPE_CHECKING:
    from puzzlebox.games.wordling.clues import Clues


def redrawn(position: WordPosition, rng: Random) -> WordPosition:
    """A word that is to be spelled has been told, and so has that of a game which is over."""
    twin = copy.copy(position)
    if position.status == PLAYING and "say" not in position.view().get("made", {}):
        twin.answer = rng.choice(possible_answers(position))
        # A made list holds the real answer. With no dictionary, its words are all the moves that there are.
        if position.has_dictionary and position.words.accepts(twin.answer):
            twin = WordPosition(twin.words, twin.vocabulary, twin.mode, twin.answer, twin.clues)
    return twin


def possible_answers(position: WordPosition) -> list[str]:
    """Those of the pool that fit the clues. An answer that someone has chosen may be outside it."""
    in_pool = _in_pool(position.words, position.vocabulary, position.clues)
    return in_pool or _fitting(sorted(position.moves()), position.clues)


@functools.lru_cache(256)
def _in_pool(words: Lexicon, vocabulary: str, clues: Clues) -> list[str]:
    return _fitting(_in_pool(words, vocabulary, clues[:-1]), clues[-1:]) if clues else words.answers(vocabulary)


def _fitting(words: list[str], clues: Clues) -> list[str]:
    return [word for word in keeping(words, clues) if all(mark(guess, word) == marks for guess, marks in clues)]
