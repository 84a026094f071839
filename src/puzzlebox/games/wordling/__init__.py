"""Wordling: find the hidden word in six guesses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.errors import IllegalMove, InvalidGame, quote
from puzzlebox.engine.message import Message
from puzzlebox.engine.options import OWN_DEAL, PICKS, WAY, BoardOption, Option
from puzzlebox.engine.position import PLAYING
from puzzlebox.engine.rules import Ranking, Rules
from puzzlebox.games.wordling.alphabets import ENGLISH, LANGUAGES, alphabet
from puzzlebox.games.wordling.clues import MODES
from puzzlebox.games.wordling.deal import answer_for, vocabulary_of
from puzzlebox.games.wordling.lexicon import LENGTHS, VOCABULARIES, has_dictionary, lexicon_for, pack_name
from puzzlebox.games.wordling.made import MOST_CLUES, Made, link_to
from puzzlebox.games.wordling.position import TRIES, WordPosition, not_a_word
from puzzlebox.games.wordling.progress import WordProgress
from puzzlebox.games.wordling.secret import LONGEST, MOST_WORDS, SHORTEST, read_secret
from puzzlebox.games.wordling.solver import WordSolver

if TYPE_CHECKING:
    from puzzlebox.engine.shapes import Options

DEFAULT_LENGTH = 5
MAX_CLUE = 100


def _read_language(name: str, value: object) -> str | bool:
    """English is left out, so that its puzzles keep the spelling that they had before there were others."""
    language = read.choice(name, value, LANGUAGES)
    return language != ENGLISH and language


def _read_later(name: str, value: object) -> object:
    """Words can be read only once their language is known, and a length once the kind of puzzle is.

    False would be taken for a switch that is off.
    """
    return str(value) + "?" if value is False else value


def _read_board(value: object, language: str) -> list[str]:
    own = alphabet(language)
    rows = value.split("/") if isinstance(value, str) else value
    if isinstance(rows, (list, tuple)):
        rows = [own.fold(row) if isinstance(row, str) else row for row in rows]
    return read.rows("board", rows, own.letters + own.upper(own.letters), TRIES - 1, LENGTHS[-1])


def _read_answer(value: object, language: str) -> str:
    word = alphabet(language).fold(value) if isinstance(value, str) else ""
    if len(word) not in LENGTHS or not alphabet(language).spells(word):
        raise InvalidGame(
            Message(
                "word.answer",
                "answer must be a word of {low} to {high} letters, not {given}",
                low=LENGTHS[0],
                high=LENGTHS[-1],
                given=quote(value),
            )
        )
    return word


def _complete_made(options: Options) -> None:
    if "answer" in options:
        raise InvalidGame(Message("word.two-answers", "answer cannot go with secret, which has words of its own"))
    words = Made(options).words
    options["turn"] = read.whole("turn", options.get("turn", 1), 1, len(words))
    options["length"] = len(words[options["turn"] - 1])
    if "spell" in options:
        options["mode"] = MODES[0]


class WordRules(Rules):
    game = "wordling"
    own_options = (
        BoardOption(_read_later),
        Option("language", PICKS, "The language of the words.", _read_language, daily=True),
        Option("length", PICKS, "4, 5 or 6 letters.", _read_later, daily=True),
        Option("vocabulary", PICKS, "Common, wider or all.", read.choice, (VOCABULARIES,)),
        Option("mode", WAY, "Normal, hard or strict.", read.choice, (MODES,), daily=True),
        Option("answer", OWN_DEAL, "The hidden word.", _read_later),
        Option("secret", OWN_DEAL, "The words of a puzzle that someone has made.", _read_later),
        Option("turn", OWN_DEAL, "Which of those words to play.", read.whole, (1, MOST_WORDS)),
        Option("clue", OWN_DEAL, "A clue to those words.", read.text, (MAX_CLUE,)),
        Option("clues", OWN_DEAL, "A clue for each of them, with | between.", read.text, (MOST_CLUES,)),
        Option("accents", OWN_DEAL, "The accents that they are written with.", read.text, (MOST_CLUES,)),
        Option("spell", OWN_DEAL, "They are told, and are to be spelled.", read.flag),
    )
    ranking = Ranking(tries=TRIES)
    race = {"length": DEFAULT_LENGTH}

    def complete(self, options: Options) -> None:
        options.pop("level", None)
        for name, reader in (("board", _read_board), ("answer", _read_answer), ("secret", read_secret)):
            if name in options:
                options[name] = reader(options[name], options.get("language", ENGLISH))
        if "length" in options:
            limits = (SHORTEST, LONGEST) if "secret" in options else (LENGTHS[0], LENGTHS[-1])
            options["length"] = read.whole("length", options["length"], *limits)
        if "secret" in options:
            _complete_made(options)
        for name in () if "secret" in options else ("turn", "clue", "clues", "accents", "spell"):
            if name in options:
                raise InvalidGame(Message("word.no-secret", "{name} goes only with secret", name=name))
        words = ([options["answer"]] if "answer" in options else []) + options.get("board", [])
        length = options.setdefault("length", max(LENGTHS[0], len(words[0])) if words else DEFAULT_LENGTH)
        for word in words:
            if len(word) != length:
                raise InvalidGame(
                    Message(
                        "word.length",
                        "length is {length}, but {given} has {letters} letters",
                        length=length,
                        given=quote(word),
                        letters=len(word),
                    )
                )
            if not lexicon_for(options).accepts(word):
                raise InvalidGame(not_a_word(quote(word)))
        options.setdefault("mode", MODES[0])
        if self.needs_seed(options):
            options.setdefault("vocabulary", VOCABULARIES[0])

    def needs_seed(self, options: Options) -> bool:
        return not any(name in options for name in ("daily", "answer", "secret"))

    def of_variant(self, options: Options) -> Rules:
        """English has had no answer retired."""
        return self.earlier if self.earlier and "language" not in options else self

    def pack_of(self, options: Options) -> str | None:
        return pack_name(options["length"], options.get("language", ENGLISH)) if has_dictionary(options) else None

    def like(self, options: Options) -> Options:
        like: Options = {name: options[name] for name in ("length", "language") if name in options}
        if like.get("length", DEFAULT_LENGTH) not in LENGTHS:
            like["length"] = DEFAULT_LENGTH
        return like

    def series(self, options: Options) -> Options | None:
        return link_to(options) if len(self.turns(options)) > 1 else None

    def turns(self, options: Options) -> list[str]:
        return Made(options).spellings if "secret" in options else []

    def deal(self, options: Options) -> WordPosition:
        answer, made = answer_for(options, self.first_daily), Made(options) if "secret" in options else None
        position = WordPosition(lexicon_for(options), vocabulary_of(options), options["mode"], answer, (), made)
        for guess in options.get("board", []):
            if position.status != PLAYING:
                raise InvalidGame(Message("word.past-end", "the board goes on after the word has been found"))
            try:
                position, _ = position.apply(guess, None)
            except IllegalMove as error:
                raise InvalidGame(
                    Message(
                        "word.board",
                        "the board's guess {given} is illegal: {reason}",
                        given=quote(guess),
                        reason=error.message,
                    )
                )
        return position

    def solver(self, position: WordPosition, known: list[str]) -> WordSolver:
        return WordSolver(position)

    def cost_in(self, score: int) -> tuple[str, int] | None:
        return ("guesses", TRIES + 1 - score) if 0 < score <= TRIES else None


RULES = WordRules(earlier=WordRules(), first_daily="2027-01-18")
PROGRESS = WordProgress
