"""Write the meaning of each of Wordling's answers, from WordNet, in a file for each first letter.

Needs Debian's wordnet-base.
"""

from __future__ import annotations

import itertools
import json
import re
from collections import Counter

from puzzlebox.games.wordling import RULES
from puzzlebox.games.wordling.lexicon import LENGTHS, lexicon
from scripts.wordling_words import PARTS, ROOT, WORDNET

FOLDER = ROOT / "web/src/games/wordling/screens/meanings"
# The digit that stands for each part of speech in a sense's key.
_PART_OF = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# Marks a sense as belonging to a usage, such as slang or abuse.
_USAGE = " ;u "
_LONG = 80


def _entries(name: str) -> list[str]:
    return [line for line in (WORDNET / name).read_text("latin-1").splitlines() if not line.startswith(" ")]


def _shortened(gloss: str) -> str:
    """Without its examples, and with only its first clause if it is long."""
    meaning = re.split(r'[;:]? *"', gloss)[0].strip(" ;")
    return (meaning if len(meaning) <= _LONG else meaning.partition("; ")[0]).replace("`", "'")


def main() -> None:
    uses: Counter[tuple[str, str]] = Counter()
    for key, _, count in map(str.split, _entries("cntlist.rev")):
        word, _, rest = key.partition("%")
        uses[word, _PART_OF[rest[0]]] += int(count)
    answers = {word for length in LENGTHS for word in lexicon(length, RULES.version).answers("all")}
    found: dict[str, list[tuple[bool, int, int, int, str]]] = {word: [] for word in answers}
    for part in PARTS:
        synsets = {line[:8]: line for line in _entries(f"data.{part}")}
        for word, _, count, *fields in map(str.split, _entries(f"index.{part}")):
            for rank, offset in enumerate(fields[-int(count) :] if word in answers else ()):
                head, _, gloss = synsets[offset].partition(" | ")
                # In lower case, or the sense is that of a name.
                if re.search(rf" {word}[ (]", head):
                    meaning = _shortened(gloss)
                    found[word].append((_USAGE in head, -uses[word, part], PARTS.index(part), rank, meaning))
    FOLDER.mkdir(exist_ok=True)
    for letter, words in itertools.groupby(sorted(answers), lambda word: word[0]):
        meanings = {word: min(found[word])[-1] for word in words}
        (FOLDER / f"meanings-{letter}.json").write_text(json.dumps(meanings, indent=2) + "\n")


if __name__ == "__main__":
    main()
