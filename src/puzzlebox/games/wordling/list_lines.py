"""What the lines of a pasted list look like: their words, markers, columns and headings."""

from __future__ import annotations

from puzzlebox.games.wordling.alphabets import alphabet

# What comes between a word and its clue, and between one word and the next.
_BEFORE_CLUE = ("\t", ":", "- ", "\u2013", "\u2014", "=", "\u2192")
_BETWEEN_WORDS = ",;|/\u2022\u25cf\u00b7"

# These are folded, and are of every language. They begin a worksheet's lines to fill in, and its asides.
_FIELDS = [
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
    "aluno",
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
_ASIDES = ["focus", "due", "objective", "pattern", "rule", "note"]
# These name a list, and the next a part of a course.
_LISTS = [
    "list",
    "words",
    "word",
    "spelling",
    "spellings",
    "vocabulary",
    "definition",
    "meaning",
    "clue",
    "lista",
    "palabra",
    "palabras",
    "dictado",
    "liste",
    "mot",
    "mots",
    "dictee",
    "wort",
    "worter",
    "lernworter",
    "bedeutung",
    "palavra",
    "palavras",
    "ditado",
    "parola",
    "parole",
    "dettato",
    "lijst",
    "woord",
    "woorden",
    "słowa",
    "wyrazy",
    "dyktando",
    "список",
    "слово",
    "слова",
    "диктант",
    "kelime",
    "kelimeler",
]
_HEADINGS = _LISTS + [
    "week",
    "unit",
    "lesson",
    "test",
    "bonus",
    "challenge",
    "homework",
    "year",
    "term",
    "semana",
    "unidad",
    "tema",
    "semaine",
    "lecon",
    "woche",
    "lektion",
    "settimana",
    "blok",
    "tydzien",
    "неделя",
    "урок",
    "hafta",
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
    "des",
    "du",
    "se",
    "der",
    "die",
    "das",
    "ein",
    "eine",
    "sich",
    "o",
    "os",
    "as",
    "um",
    "uma",
    "il",
    "lo",
    "i",
    "gli",
    "uno",
    "de",
    "het",
    "een",
]
_ELIDED = ("l'", "s'", "d'", "un'")
CONJUNCTIONS = ["and", "or", "y", "et", "und", "e", "en", "i", "и", "ve"]
_PARTS_OF_SPEECH = [
    "n",
    "v",
    "adj",
    "adv",
    "noun",
    "verb",
    "adjective",
    "adverb",
    "pl",
    "m",
    "f",
    "nm",
    "nf",
    "nom",
    "verbe",
    "adjectif",
    "nomen",
    "adjektiv",
]
_NUMERALS = [
    "ii",
    "iii",
    "iv",
    "vi",
    "vii",
    "viii",
    "ix",
    "xi",
    "xii",
    "xiii",
    "xiv",
    "xv",
    "xvi",
    "xvii",
    "xviii",
    "xix",
    "xx",
]


def as_table(line: str) -> str:
    """Markdown's cells, with tabs between."""
    return line.strip().strip("|").replace("|", "\t") if line.lstrip().startswith("|") else line


def joined(lines: list[str]) -> list[str]:
    """A PDF breaks a numbered line's long clue."""
    joined: list[str] = []
    for line in lines:
        is_rest = not has_marker(line) and not is_capital(line) and not parted(line)[1] and len(words_in(line)) > 1
        if is_rest and joined and has_marker(joined[-1]) and len(words_in(parted(joined[-1])[2])) > 2:
            line = joined.pop() + " " + line
        joined.append(line)
    return joined


def is_header(cells: list[str]) -> bool:
    return len(cells) > 1 and all(_has(words_in(cell)[:1], _LISTS) for cell in (cells[0], cells[-1]))


def row_of_words(line: str, mark: str) -> list[str]:
    """The cells of a line that has only words in columns. Two with a tab or a dash between are a word and its clue."""
    by = mark if mark and mark != ":" else "  "
    cells = [cell for cell in line.split(by) if words_in(cell)]
    is_plain = len(cells) > 1 and all(len(bare(unmarked(cell))) == 1 for cell in cells)
    if not is_plain or ":" in line or line.rstrip()[-1] in ".!?" or _has(words_in(cells[1]), _PARTS_OF_SPEECH):
        return []
    if mark != "\t" and is_capital(line) and has_digit(line) and _has(words_in(line), _HEADINGS):
        return []
    is_numbered = any(cell.strip().rstrip(".)").isdigit() for cell in line.replace(" ", by).split(by))
    return cells if len(cells) > 2 or by == "  " or (is_numbered and "." in line) else []


def is_drill(line: str) -> bool:
    return [word.lower() for word in words_in(line)] == ["look", "say", "cover", "write", "check"]


def is_part_of_speech(text: str) -> bool:
    return len(words_in(text)) == 1 and _has(words_in(text), _PARTS_OF_SPEECH)


def is_aside(head: str, mark: str, tail: str) -> bool:
    """Whether a line is one to fill in, or a remark."""
    words = words_in(outside(head)) if is_capital(head) else []
    is_filled_in = mark == ":" and (len(words_in(tail)) < 2 or is_capital(tail) or has_digit(tail))
    is_field = _has(words, _FIELDS) and (is_filled_in or "__" in head + tail)
    return is_field or (mark == ":" and _has(words[:1], _ASIDES))


def names_a_list(line: str, is_top: bool) -> bool:
    words = words_in(outside(line))
    return _has(words, _HEADINGS) and (len(words) > 1 or has_digit(line) or (is_top and _has(words, _LISTS)))


def is_title(head: str, mark: str, tail: str) -> bool:
    """Whether what follows a heading is more of it, as in "Week 4 - Long Vowels", and no words to take."""
    count = len(words_in(tail))
    if len(items_in(tail)) > 1 or (count == 1 and mark == ":" and not is_capital(tail)):
        return False
    return (is_capital(tail) and count > 1) or (has_digit(head + tail) and count < 3)


def heads(head: str, mark: str, tail: str) -> bool:
    """Whether what comes before the mark is a heading, where otherwise what follows is its clue."""
    words, is_label = words_in(outside(head)), is_capital(head)
    if _has(words, _HEADINGS):
        return len(words) > 1 or has_digit(head) or is_word_list(tail) or (is_label and _has(words, _LISTS))
    is_named = is_label or len(bare(head)) > 1
    is_long = is_word_list(tail) and len(items_in(tail)) > (2 if is_named else 3)
    return (is_label and has_digit(head)) or (mark == ":" and (is_long or (is_named and not tail.strip())))


def is_word_list(text: str) -> bool:
    items = [[word for word in bare(item) if word not in CONJUNCTIONS] for item in items_in(text)]
    return (
        len(items) > 1 and all(len(item) == 1 for item in items[:-1]) and len(items[-1]) <= 1 + _has_conjunction(text)
    )


def _has_conjunction(text: str) -> bool:
    return _has(words_in(text)[-2:-1], CONJUNCTIONS)


def bare(text: str) -> list[str]:
    """Its words, less what is in brackets, and less the article of a single one."""
    words = words_in(outside(text))
    words = words[1:] if len(words) == 2 and _has(words[:1], _ARTICLES) else words
    return [next((word[len(own) :] for own in _ELIDED if word.lower().startswith(own)), word) for word in words]


def unmarked(line: str) -> str:
    """Less the number, letter or bullet with which an entry begins."""
    rest = line[_first_letter(line) :]
    first = (words_in(rest) or [""])[0]
    is_counter = len(first) == 1 or first.lower() in _NUMERALS
    is_set_off = rest[len(first) :].lstrip("0123456789")[:1] in (".", ")", "\t") and bool(words_in(rest)[1:])
    rest = rest[len(first) :] if is_counter and is_set_off else rest
    return rest[_first_letter(rest) :]


def _is_letter(character: str) -> bool:
    """Of any alphabet, or an accent. MicroPython's `isalpha` knows only ASCII."""
    code = ord(character)
    is_other = (0xC0 <= code < 0x2000 and code not in (0xD7, 0xF7)) or 0x3040 <= code < 0xD800
    return character.isalpha() if code < 0x80 else is_other


def words_in(text: str) -> list[str]:
    spaced = "".join([c if _is_letter(c) or c in "'-" else " " for c in text])
    return [word for word in [word.strip("'-") for word in spaced.split()] if word]


def items_in(text: str) -> list[str]:
    """What stands between commas and the like, or between numbers."""
    parts = "".join(["," if c in _BETWEEN_WORDS or c.isdigit() else c for c in outside(text)]).split(",")
    return [part for part in parts if words_in(part)]


def outside(text: str) -> str:
    """Less what is in brackets, such as a part of speech."""
    parts = text.replace("[", "(").replace("]", ")").split("(")
    return " ".join(parts[:1] + [part.partition(")")[2] for part in parts[1:]])


def parted(line: str) -> tuple[str, str, str]:
    """At the first mark after the first letter that could come before a clue."""
    start, spaced = _first_letter(line), line + " "
    places = sorted([(spaced.find(mark, start), mark) for mark in _BEFORE_CLUE if spaced.find(mark, start) > 0])
    return (line[: places[0][0]], places[0][1], line[places[0][0] + len(places[0][1]) :]) if places else (line, "", "")


def _first_letter(text: str) -> int:
    return next((n for n, character in enumerate(text) if _is_letter(character)), len(text))


def has_marker(line: str) -> bool:
    return bool(line[: len(line) - len(unmarked(line))].replace("#", "").replace("**", "").strip())


def is_capital(text: str) -> bool:
    first = text[_first_letter(text) :][:1]
    return alphabet("tr").small(first) != first


def _has(words: list[str], among: list[str]) -> bool:
    return any(alphabet("fr").fold(word).replace("ı", "i") in among for word in words)


def has_digit(text: str) -> bool:
    return any(character.isdigit() for character in text)
