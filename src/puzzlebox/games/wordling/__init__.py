"""Wordling: find the hidden word in six guesses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.errors import IllegalMove, InvalidGame, quote
from puzzlebox.engine.rules import PLAYING, Rules
from puzzlebox.games.wordling.clues import MODES
from puzzlebox.games.wordling.deal import answer_for, vocabulary_of
from puzzlebox.games.wordling.lexicon import ALPHABET, LENGTHS, VOCABULARIES, is_letters, lexicon
from puzzlebox.games.wordling.position import TRIES, WordPosition
from puzzlebox.games.wordling.stats import Stats

if TYPE_CHECKING:
    from collections.abc import Mapping

    from puzzlebox.engine.rules import Data

DEFAULT_LENGTH = 5


class Wordling(Rules):
    game = "wordling"
    own_options = ("length", "vocabulary", "mode", "answer")
    daily_options = ranked_options = ("length", "mode")
    play_options = ("mode",)
    practice_options = ("seed", "board", "answer")
    ranks_by = "spread"
    tries = TRIES
    ranks_levels = False

    def read_own_option(self, name: str, value: object) -> object:
        if name == "length":
            return read.whole(name, value, LENGTHS[0], LENGTHS[-1])
        if name == "vocabulary":
            return read.choice(name, value, VOCABULARIES)
        if name == "mode":
            return read.choice(name, value, MODES)
        if name == "board":
            return [row.lower() for row in read.rows(value, ALPHABET + ALPHABET.upper(), TRIES - 1, LENGTHS[-1])]
        if not isinstance(value, str) or len(value) not in LENGTHS or not is_letters(value):
            raise InvalidGame(f"answer must be a word of {LENGTHS[0]} to {LENGTHS[-1]} letters, not {quote(value)}")
        return value.lower()

    def read_options(self, given: Mapping[str, object]) -> Data:
        options = super().read_options(given)
        options.pop("level", None)
        words = ([options["answer"]] if "answer" in options else []) + options.get("board", [])
        length = options.setdefault("length", max(LENGTHS[0], len(words[0])) if words else DEFAULT_LENGTH)
        for word in words:
            if len(word) != length:
                raise InvalidGame(f"length is {length}, but {quote(word)} has {len(word)} letters")
            if not lexicon(length, options["rules"]).accepts(word):
                raise InvalidGame(f"{quote(word)} is not a word in the dictionary")
        options.setdefault("mode", MODES[0])
        if "daily" not in options and "answer" not in options:
            options.setdefault("vocabulary", VOCABULARIES[0])
        return options

    def needs_seed(self, options: Data) -> bool:
        return "daily" not in options and "answer" not in options

    def deal(self, options: Data) -> WordPosition:
        words = lexicon(options["length"], options["rules"])
        position = WordPosition(words, vocabulary_of(options), options["mode"], answer_for(options))
        for guess in options.get("board", []):
            if position.status != PLAYING:
                raise InvalidGame("the board goes on after the word has been found")
            try:
                position, _ = position.apply(guess, None)
            except IllegalMove as error:
                raise InvalidGame(f"the board's guess {quote(guess)} is illegal: {error}")
        return position

    def progress(self, tally: Data | None) -> Stats:
        return Stats(tally)


RULES = Wordling()
