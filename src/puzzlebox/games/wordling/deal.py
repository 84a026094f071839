"""Which word is hidden. Saved games and shared links depend on it: a change is a new `rules` version."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.dates import day_number
from puzzlebox.engine.rng import Random
from puzzlebox.games.wordling.alphabets import ENGLISH
from puzzlebox.games.wordling.lexicon import lexicon_for
from puzzlebox.games.wordling.secret import reveal

if TYPE_CHECKING:
    from puzzlebox.engine.shapes import Options

DAILY_VOCABULARY = "wider"


def vocabulary_of(options: Options) -> str:
    """The pool that the answer comes from, as far as a player can know."""
    return DAILY_VOCABULARY if "daily" in options else str(options.get("vocabulary", "all"))


def answer_for(options: Options, first_daily: str | None = None) -> str:
    """`first_daily` is that of the options' version of the rules."""
    if "answer" in options:
        return str(options["answer"])
    if "secret" in options:
        return reveal(options["secret"], options.get("language", ENGLISH))[int(options["turn"]) - 1]
    length, words = options["length"], lexicon_for(options)
    if "daily" not in options:
        return Random(f"wordling/seed/{length}/{options['seed']}").choice(words.answers(vocabulary_of(options)))
    # The days go round one fixed order, so a word comes back only after every other. A version that has retired some
    # goes on from where the first one was.
    order, first = words.first_answers(DAILY_VOCABULARY), day_number(first_daily) if first_daily else 0
    Random(f"wordling/daily/{length}").shuffle(order)
    order = [word for word in order[first % len(order) :] + order[: first % len(order)] if word not in words.retired]
    return order[(day_number(options["daily"]) - first) % len(order)]
