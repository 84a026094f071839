"""The rules of play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.errors import IllegalMove, quote
from puzzlebox.engine.message import Message
from puzzlebox.engine.position import LOST, PLAYING, WON, Position
from puzzlebox.games.wordling.alphabets import ENGLISH
from puzzlebox.games.wordling.clues import CORRECT, MODES, PRESENT, ignored_clue, keeping, keys, mark

if TYPE_CHECKING:
    from puzzlebox.games.wordling.clues import Clues
    from puzzlebox.games.wordling.lexicon import Lexicon
    from puzzlebox.games.wordling.made import Made
    from puzzlebox.games.wordling.shapes import Marked, Turn, WordView

TRIES = 6
# It ends the game as a loss. It is not among `moves`, so that no bot picks it by chance.
GIVE_UP = "give-up"
# A page marks a place that is yet to be filled so.
_BLANK = "_"


class WordPosition(Position):
    def __init__(
        self, words: Lexicon, vocabulary: str, mode: str, answer: str, clues: Clues = (), made: Made | None = None
    ) -> None:
        self.words = words
        self.vocabulary = vocabulary
        self.mode = mode
        self.answer = answer
        self.clues = clues
        self._made = made
        self.has_dictionary = bool(words.opener)
        if clues and clues[-1][0] == answer:
            self.status = WON
            self.score = TRIES + 1 - len(clues)
        elif len(clues) == TRIES:
            self.status = LOST

    def moves(self) -> list[str]:
        """Where any letters are a guess, they are only the list's own words."""
        own = [word for word in self._own_words() if len(word) == self.words.length]
        own = [word for word in own if not self.has_dictionary or not self.words.accepts(word)]
        words = self.words.guesses() + own
        if not self.clues or self.mode == MODES[0]:
            return words
        return [word for word in keeping(words, self.clues) if not ignored_clue(word, self.clues, self.mode)]

    def apply(self, move: str, at: int | None) -> tuple[WordPosition, list[Marked]]:
        length, alphabet = self.words.length, self.words.alphabet
        word = alphabet.fold(move)
        if move == GIVE_UP:
            after = WordPosition(self.words, self.vocabulary, self.mode, self.answer, self.clues, self._made)
            after.status = LOST
            return after, []
        if not alphabet.spells(word):
            raise IllegalMove(
                Message("word.letters", "a guess has only the letters A to Z, unlike {given}", given=quote(move))
                if self.words.language == ENGLISH
                else Message(
                    "word.alphabet", "a guess has only its language's letters, unlike {given}", given=quote(move)
                )
            )
        if len(word) < length:
            raise IllegalMove(Message("word.short", "too short: the word has {length} letters", length=length))
        if len(word) > length:
            raise IllegalMove(Message("word.long", "too long: the word has {length} letters", length=length))
        if not self.words.accepts(word) and word not in self._own_words():
            raise IllegalMove(not_a_word(alphabet.upper(word)))
        ignored = ignored_clue(word, self.clues, self.mode, alphabet.upper)
        if ignored:
            raise IllegalMove(
                Message(
                    "word.mode",
                    "{mode, select, hard {hard mode: {reason}} other {strict mode: {reason}}}",
                    mode=self.mode,
                    reason=ignored,
                )
            )
        marks = mark(word, self.answer)
        after = WordPosition(
            self.words, self.vocabulary, self.mode, self.answer, self.clues + ((word, marks),), self._made
        )
        return after, [{"type": "marked", "row": len(self.clues), "word": word, "marks": marks}]

    def check_worth(self, move: str) -> None:
        word = self.words.alphabet.fold(move)
        if _BLANK in move:
            raise IllegalMove(Message("word.blank", "fill the blanks first"))
        if word in [guess for guess, _ in self.clues]:
            raise IllegalMove(
                Message("word.again", "you have tried {word} already", word=self.words.alphabet.upper(word))
            )

    def view(self) -> WordView:
        view: WordView = {
            "board": [guess for guess, _ in self.clues],
            "score": self.score,
            "status": self.status,
            "marks": [marks for _, marks in self.clues],
            "keys": keys(self.clues),
            "length": self.words.length,
            "tries": TRIES,
            "mode": self.mode,
        }
        if self.status != PLAYING:
            view["answer"] = self.answer
        if self.words.language != ENGLISH:
            view["language"] = self.words.language
        shown = [word for word in view["board"] + [view.get("answer", "")] if word]
        spellings = {word: self.words.spelled(word) for word in shown}
        if self._made:
            view["made"] = self._turn(self._made)
            written = dict(zip(self._made.words, self._made.spellings))
            spellings.update({word: written[word] for word in shown if written.get(word, word) != word})
        if "language" in view or list(spellings.values()) != list(spellings):
            view["spellings"] = spellings
        return view

    def _turn(self, made: Made) -> Turn:
        turn: Turn = {"turn": made.turn, "turns": len(made.words), "clue": made.clue()}
        if made.is_spelled:
            turn["say"] = made.spellings[made.turn - 1]
        if self.status != PLAYING and made.turn == len(made.words) > 1:
            turn["words"] = made.spellings
        return turn

    def is_faultless(self) -> bool:
        return len(self.clues) == 1 or not (self._made and self._made.is_spelled)

    def percent_done(self) -> int:
        """By the best guess, in which a letter that is out of place counts half."""
        halves = [2 * marks.count(CORRECT) + marks.count(PRESENT) for _, marks in self.clues]
        return 50 * max(halves + [0]) // self.words.length

    def _own_words(self) -> list[str]:
        return self._made.words if self._made else []

    def can_undo(self) -> bool:
        return False


def not_a_word(word: str | Message) -> Message:
    return Message("word.unknown", "{word} is not a word in the dictionary", word=word)
