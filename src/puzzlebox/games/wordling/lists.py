"""Reading a list of words as teachers write one. A page downloads this only for whoever makes a puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.errors import InvalidGame, is_printable, quote
from puzzlebox.engine.message import Message
from puzzlebox.games.wordling.alphabets import LANGUAGES, alphabet
from puzzlebox.games.wordling.list_lines import (
    CONJUNCTIONS,
    as_table,
    bare,
    has_digit,
    has_marker,
    heads,
    is_aside,
    is_capital,
    is_drill,
    is_header,
    is_part_of_speech,
    is_title,
    is_word_list,
    items_in,
    joined,
    names_a_list,
    outside,
    parted,
    row_of_words,
    unmarked,
    words_in,
)
from puzzlebox.games.wordling.made import MOST_CLUE, MOST_CLUES, options_for
from puzzlebox.games.wordling.secret import LONGEST, MOST_WORDS, SHORTEST

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from puzzlebox.engine.shapes import Composed

MOST_TEXT = 20_000
_RETYPED = {"\r": "\n", "\u2028": "\n", "\u00ad": "", "\u2019": "'", "\u2018": "'", "\u00a0": " ", "\u3000": " "}
_RETYPED.update({"\uff0c": ",", "\u3001": ",", "\uff1a": ":", "\ufeff": "", "\u200b": ""})
_RETYPED.update(zip("\ufb00\ufb01\ufb02\ufb03\ufb04", ("ff", "fi", "fl", "ffi", "ffl")))

_HEADING = Message("word.list.heading", "it looks like a heading or an instruction")
_SEVERAL = Message("word.list.several", "it is more than one word")


def compose(text: str, language: str, say: Callable[[Message], Any] = Message.said) -> Composed:
    """`say` gives each reason for leaving something out."""
    language = read.choice("language", language, LANGUAGES)
    if not isinstance(text, str):
        raise InvalidGame(Message("word.list-text", "a list is text, not {given}", given=quote(text)))
    if len(text) > MOST_TEXT:
        raise InvalidGame(Message("word.list-long", "the list has over {most, number} characters", most=MOST_TEXT))
    found = _Reader(text, language)
    if len(found.entries) > MOST_WORDS:
        raise InvalidGame(Message("word.list-many", "a puzzle has at most {most} words", most=MOST_WORDS))
    if sum([len(clue) + 1 for _, clue in found.entries]) > MOST_CLUES:
        raise InvalidGame(
            Message("word.list-clues", "the clues have over {most, number} characters in all", most=MOST_CLUES)
        )
    return {
        "words": [{"word": word, "clue": clue or None} for word, clue in found.entries],
        "left_out": [{"text": own, "why": say(why)} for own, why in found.left_out],
        "options": options_for(found.entries, language) if found.entries else None,
    }


class _Reader:
    def __init__(self, text: str, language: str) -> None:
        self.entries: list[tuple[str, str]] = []
        self.left_out: list[tuple[str, Message]] = []
        self._alphabet = alphabet(language)
        self._taken: set[str] = set()
        text = "".join([_RETYPED.get(c, c if c in "\n\t" or is_printable(c) else " ") for c in text])
        lines = joined([as_table(line) for line in text.split("\n") if words_in(line)])
        # A file whose first line is like "word,definition" has a word and its clue on every line.
        mark = next((mark for mark in ",;" if lines and is_header(lines[0].split(mark))), None)
        lines = [line.replace(mark, "\t", 1).replace('"', "") for line in lines] if mark else lines
        # Where every line is a few words with spaces between, no line stands out as a title or a phrase.
        self._has_entries = any(len(words_in(line)) == 1 or has_marker(line) or parted(line)[1] for line in lines)
        self._has_entries = self._has_entries or any(len(items_in(line)) > 1 for line in lines)
        for n, line in enumerate(lines):
            self._read(line, (n == 0 or line[0] == "#") and len(lines) > 1)

    def _read(self, line: str, is_top: bool) -> None:
        is_marked, rest = has_marker(line), unmarked(line)
        head, mark, tail = parted(rest)
        row = row_of_words(rest, mark)
        if (is_top and is_header(rest.split("\t"))) or is_drill(rest):
            self._leave(line, _HEADING)
        elif row:
            for cell in row:
                self._take_one(cell, "")
        elif mark == "\t":
            self._take_one(head, " ".join([cell for cell in tail.split("\t") if not is_part_of_speech(cell)]))
        elif not is_marked and is_aside(head, mark, tail):
            self._leave(line, _HEADING)
        elif not mark:
            self._read_plain(rest, is_marked, is_top)
        elif not is_marked and heads(head, mark, tail):
            is_whole = is_title(head, mark, tail)
            self._leave(line if is_whole else head, _HEADING)
            self._take_all([] if is_whole else items_in(tail))
        else:
            self._take_one(head, tail)

    def _read_plain(self, line: str, is_marked: bool, is_top: bool) -> None:
        """A line with no mark that could come before a clue."""
        items, words = items_in(line), words_in(outside(line))
        counts = [len(bare(item)) for item in items]
        is_list = len(items) > 2 and max(counts) < 3
        after = line[line.find(words[0]) + len(words[0]) :] if words else ""
        is_titled = names_a_list(line, is_top)
        is_phrase = self._has_entries and max(counts + [0]) > (2 if items[1:] else 1)
        if not words:
            self._leave(line, _HEADING)
        elif after[:1] in (",", ";") and counts[0] == 1 and max(counts) > 2 and not is_word_list(after):
            self._take(words[0], after[1:].replace('"', ""))
        elif is_capital(line) and not is_list and (is_titled or (not is_marked and (is_phrase or has_digit(line)))):
            self._leave(line, _HEADING)
        elif len(items) > 1 and (is_list or not is_marked or max(counts) == 1):
            self._take_all(items)
        elif len(bare(line)) > 1 and (after[:2] in ("  ", " (") or (is_marked and len(words) > 2)):
            # A word, and a sentence that explains it or uses it.
            self._take(words[0], outside(after))
        elif len(words) > 2 or (len(words) == 2 and not self._has_entries):
            self._take_all(items)
        else:
            inside = line.partition("(")[2].partition(")")[0]
            self._take_one(line, "" if is_part_of_speech(inside) else inside)

    def _take_all(self, items: list[str]) -> None:
        """Between commas, two words are a phrase. With no commas, spaces part the words."""
        for item in items:
            words = [word for word in bare(item) if len(items) < 2 or word not in CONJUNCTIONS]
            if len(items) > 1 and len(words) == len(bare(item)) == 2:
                self._leave(item, _SEVERAL)
                continue
            for word in words or bare(item):
                self._take(word, "")

    def _take_one(self, text: str, clue: str) -> None:
        words = bare(unmarked(text))
        if len(words) == 1:
            self._take(words[0], clue)
        else:
            self._leave(" ".join(words) or clue, _SEVERAL)

    def _take(self, typed: str, clue: str) -> None:
        word, folded = self._alphabet.small(typed), self._alphabet.fold(typed)
        clue = " ".join(clue.split()) if words_in(clue) else ""
        if not self._alphabet.spells(folded):
            self._leave(typed, Message("word.list.letters", "it has a sign that this language's keyboard lacks"))
        elif not SHORTEST <= len(folded) <= LONGEST:
            why = Message("word.list.length", "a word needs {low} to {high} letters", low=SHORTEST, high=LONGEST)
            self._leave(typed, why)
        elif folded in self._taken:
            self._leave(typed, Message("word.list.twice", "it is in the list already"))
        else:
            self._taken.add(folded)
            self.entries.append((word, clue if len(clue) <= MOST_CLUE else ""))
            if len(clue) > MOST_CLUE:
                self._leave(clue, Message("word.list.clue", "a clue has at most {most} characters", most=MOST_CLUE))

    def _leave(self, text: str, why: Message) -> None:
        self.left_out.append((" ".join(text.split()), why))
