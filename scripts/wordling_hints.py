"""Measure Wordling's hints by following them on every answer, for the table of docs/contributors/word-lists.md."""

from __future__ import annotations

import statistics

import puzzlebox
from puzzlebox.games.wordling import RULES
from puzzlebox.games.wordling.lexicon import LENGTHS, VOCABULARIES, lexicon
from puzzlebox.games.wordling.solver import spread


def main() -> None:
    print("| Letters | Guesses | Answers: common / wider / all | Opener | Best opener | Mean guesses | Lost |")
    print("| --- " * 7 + "|")
    for length in LENGTHS:
        words = lexicon(length, RULES.version)
        pool = words.answers("all")
        lines = {answer: puzzlebox.new("wordling", answer=answer).solve() for answer in pool}
        cells = [
            str(length),
            f"{len(words.guesses()):,}",
            " / ".join(f"{len(words.answers(vocabulary)):,}" for vocabulary in VOCABULARIES),
            words.opener,
            min((spread(word, pool), word) for word in pool)[1],
            f"{statistics.mean(map(len, lines.values())):.2f}",
            str(sum(line[-1] != answer for answer, line in lines.items())),
        ]
        print("| " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
