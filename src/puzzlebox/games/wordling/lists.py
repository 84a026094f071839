"""Reading a list of words as teachers write one. A page downloads this only for whoever makes a puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.errors import InvalidGame, is_printable, quote
from puzzlebox.engine.message import Message
from puzzlebox.games.wordling.alphabets import LANGUAGES, alphabet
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
# What comes between a word and its clue, and between one word and the next.
_BEFORE_CLUE = ("\t", ":", " - ", "\u2013", "\u2014", "=", "\u2192")
_BETWEEN_WORDS = ",;|/\u2022\u25cf\u00b7"
# These are folded. The first are a worksheet's blanks to fill in, and the rest are in its headings, in each language.
_BLANKS = [
    "name",
    "date",
    "class",
    "teacher",
    "grade",
    "score",
    "nombre",
    "fecha",
    "curso",
    "nom",
    "prenom",
    "classe",
    "datum",
    "klasse",
    "nome",
    "data",
    "turma",
    "naam",
    "klas",
    "groep",
    "imie",
    "klasa",
    "имя",
    "дата",
    "класс",
    "ad",
    "adi",
    "soyadi",
    "tarih",
    "sinif",
]
_HEADINGS = [
    "week",
    "list",
    "words",
    "word",
    "spelling",
    "spellings",
    "vocabulary",
    "unit",
    "lesson",
    "test",
    "bonus",
    "challenge",
    "homework",
    "year",
    "term",
    "definition",
    "meaning",
    "clue",
    "semana",
    "lista",
    "palabra",
    "palabras",
    "unidad",
    "tema",
    "dictado",
    "semaine",
    "liste",
    "mot",
    "mots",
    "dictee",
    "lecon",
    "woche",
    "wort",
    "worter",
    "lernworter",
    "lektion",
    "bedeutung",
    "palavra",
    "palavras",
    "ditado",
    "settimana",
    "parola",
    "parole",
    "dettato",
    "lijst",
    "woord",
    "woorden",
    "dictee",
    "blok",
    "tydzien",
    "słowa",
    "wyrazy",
    "dyktando",
    "неделя",
    "список",
    "слово",
    "слова",
    "урок",
    "диктант",
    "hafta",
    "kelime",
    "kelimeler",
    "unite",
]
_ARTICLES = [
    "a",
    "an",
    "the",
    "to",
    "el",
    "la",
    "los",
    "las",
    "un",
    "una",
    "le",
    "les",
    "une",
    "der",
    "die",
    "das",
    "ein",
    "eine",
    "o",
    "os",
    "as",
    "um",
    "uma",
    "il",
    "lo",
    "de",
    "het",
    "een",
]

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
        lines = [line for line in text.split("\n") if _words(line)]
        # Where every line is a few words with spaces between, no line stands out as a title.
        self._has_entries = any(len(_words(line)) == 1 or _is_marked(line) or _parted(line)[1] for line in lines)
        self._has_entries = self._has_entries or any(len(_items(line)) > 1 for line in lines)
        for n, line in enumerate(lines):
            self._read(line, (n == 0 or line[0] == "#") and len(lines) > 1)

    def _read(self, line: str, is_top: bool) -> None:
        cells = [cell for cell in line.split("\t") if _words(cell)]
        is_numbered = len(cells) > 1 and _is_marked(cells[0]) and _is_marked(cells[1])
        if (is_numbered or len(cells) > 2) and all(len(_words(cell)) == 1 for cell in cells):
            # It is a row of a table of words.
            for cell in cells:
                self._read(cell, False)
            return
        head, mark, tail = _parted(line)
        words, is_marked = _words(_outside(head)), _is_marked(line)
        is_label = not is_marked and _is_capital(words[0] if words else "")
        if is_label and mark != "\t" and _has(words, _BLANKS) and (mark or "__" in line):
            self._leave(line, _HEADING)
        elif not mark:
            self._read_plain(line, is_marked, is_top)
        elif mark == "\t" and is_top and _has(words, _HEADINGS) and _has(_words(tail)[:1], _HEADINGS):
            self._leave(line, _HEADING)
        elif mark != "\t" and not is_marked and self._is_heading(words, is_label, mark, tail):
            # After "Week 4" comes a title, unless it is plainly a list.
            is_title = len(_items(tail)) < 2 and _is_capital(tail.strip()) and (_has_digit(head) or _words(tail)[1:])
            self._leave(line if is_title else head, _HEADING)
            for item in [] if is_title else _items(tail):
                self._take_each(item)
        else:
            self._take_one(head, tail)

    def _is_heading(self, words: list[str], is_label: bool, mark: str, tail: str) -> bool:
        """Whether what comes before the mark heads the rest, where otherwise the rest is its clue."""
        items = _items(tail)
        is_list = len(items) > 1 and all(len(_words(item)) == 1 for item in items)
        if _has(words, _HEADINGS) and (is_label or len(words) > 1 or is_list):
            return True
        is_empty = not tail.strip() and (is_label or len(words) > 1)
        return mark == ":" and (is_empty or (is_list and (is_label or len(words) > 1 or len(items) > 3)))

    def _read_plain(self, line: str, is_marked: bool, is_top: bool) -> None:
        items, words = _items(line), _words(_outside(line))
        is_label = not is_marked and _is_capital(words[0] if words else "")
        is_titled = is_label and _has(words, _HEADINGS) and (len(words) > 1 or is_top or _has_digit(line))
        is_phrase = any(len(_words(item)) > (2 if items[1:] else 1) for item in items) and not _has_article(words)
        is_list = len(items) > 2 and not is_phrase
        if (is_titled and not is_list) or (is_label and is_phrase and self._has_entries):
            self._leave(line, _HEADING)
        elif len(items) > 1 or (len(words) > 1 and not is_marked and not _has_article(words)):
            for item in items:
                self._take_each(item, len(items) > 1)
        elif len(words) > 3:
            # A numbered word, and a sentence that uses it.
            self._take(words[0], line[line.find(words[0]) + len(words[0]) :])
        else:
            inside = line.partition("(")[2].partition(")")[0]
            self._take_one(line, inside if len(_words(inside)) > 1 else "")

    def _take_each(self, item: str, is_one: bool = False) -> None:
        words = _words(item)
        if _has_article(words) or (is_one and len(words) == 2):
            return self._take_one(item, "")
        for word in words:
            self._take(word, "")

    def _take_one(self, text: str, clue: str) -> None:
        words = _words(_outside(text))
        words = words[1:] if _has_article(words) or (len(words) == 2 and len(words[0]) == 1) else words
        if len(words) == 1:
            self._take(words[0], clue)
        else:
            self._leave(" ".join(words) or clue, _SEVERAL)

    def _take(self, typed: str, clue: str) -> None:
        word, folded = self._alphabet.small(typed), self._alphabet.fold(typed)
        clue = " ".join(clue.split()) if _words(clue) else ""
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


def _is_letter(character: str) -> bool:
    """Of any alphabet, or an accent. MicroPython's `isalpha` knows only ASCII."""
    code = ord(character)
    is_other = (0xC0 <= code < 0x2000 and code not in (0xD7, 0xF7)) or 0x3040 <= code < 0xD800
    return character.isalpha() if code < 0x80 else is_other


def _words(text: str) -> list[str]:
    spaced = "".join([c if _is_letter(c) or c in "'-" else " " for c in text])
    return [word for word in [word.strip("'-") for word in spaced.split()] if word]


def _items(text: str) -> list[str]:
    """What stands between commas and the like, or between numbers."""
    parts = "".join(["," if c in _BETWEEN_WORDS or c.isdigit() else c for c in _outside(text)]).split(",")
    return [part for part in parts if _words(part)]


def _outside(text: str) -> str:
    """Less what is in brackets, such as a part of speech."""
    parts = text.replace("[", "(").replace("]", ")").split("(")
    return " ".join(parts[:1] + [part.partition(")")[2] for part in parts[1:]])


def _parted(line: str) -> tuple[str, str, str]:
    """At the first mark after the first letter that could come before a clue."""
    start, spaced = _first_letter(line), line + " "
    places = sorted([(spaced.find(mark, start), mark) for mark in _BEFORE_CLUE if spaced.find(mark, start) > 0])
    return (line[: places[0][0]], places[0][1], line[places[0][0] + len(places[0][1]) :]) if places else (line, "", "")


def _first_letter(text: str) -> int:
    return next((n for n, character in enumerate(text) if _is_letter(character)), len(text))


def _is_marked(line: str) -> bool:
    """Whether it begins with a number, a letter or a bullet, as an entry does."""
    start = _first_letter(line)
    return bool(line[:start].replace("#", "").replace("**", "").strip()) or line[start + 1 : start + 3] in (") ", ". ")


def _is_capital(word: str) -> bool:
    return alphabet("en").small(word[:1]) != word[:1] or word[:1] == "İ"


def _has(words: list[str], among: list[str]) -> bool:
    return any(alphabet("fr").fold(word).replace("ı", "i") in among for word in words)


def _has_article(words: list[str]) -> bool:
    return len(words) == 2 and _has(words[:1], _ARTICLES)


def _has_digit(text: str) -> bool:
    return any(character.isdigit() for character in text)
