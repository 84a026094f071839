"""The puzzles that a club plays together, in a set or a race. Each has its deal fixed, so that all get the same."""

from __future__ import annotations

import hashlib
import json
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from puzzlebox.bridge.address import with_proof
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.message import Message
from puzzlebox.engine.options import EASES
from puzzlebox.engine.puzzle import Puzzle
from puzzlebox.games import rules_for

# A link that is pasted may have these beside its puzzle's options.
_OF_A_LINK = ("beat", "fbclid", "lang", "maker", "practice", "proof", "race", "rematch", "set", "draft", "utm")


@dataclass(frozen=True)
class SetPuzzle:
    game: str
    # Those of a list have no `turn`, and so play its first word.
    options: dict[str, Any]
    # Games of this puzzle have this key, in whatever way they were played.
    key: str
    # The title of a level that somebody has made.
    name: str | None
    # How many it has, if it is a word list.
    words: int
    # The data that a page needs to play all of it offline.
    packs: list[str]


def in_language(game: str, language: str) -> dict[str, object]:
    """The options that put a game in a club's language, if it has words."""
    return {"language": language} if "language" in rules_for(game).option_names() else {}


def key_of(puzzle: Puzzle) -> str:
    """All the turns of a list have one key. The database holds these, so their spelling must never change."""
    named = [puzzle.rules.game, puzzle.rules.series(puzzle.options) or puzzle.link()]
    return hashlib.sha256(json.dumps(named, sort_keys=True).encode()).hexdigest()[:14]


def for_set(game: str, given: Mapping[str, Any], language: str) -> SetPuzzle:
    puzzle = _fixed(game, {name: value for name, value in given.items() if name != "turn"}, language)
    words = len(puzzle.rules.turns(puzzle.options))
    options = {name: own for name, own in puzzle.options.items() if not words or name not in ("turn", "length")}
    turns = [Puzzle(puzzle.newest, options | {"turn": turn + 1}) for turn in range(words)] or [puzzle]
    packs = sorted({pack for turn in turns if (pack := turn.rules.pack_of(turn.options))})
    name = json.loads(options["design"]).get("name") if "design" in options else None
    return SetPuzzle(game, options, key_of(puzzle), name, words, packs)


def for_race(game: str, given: Mapping[str, Any] | None, language: str) -> dict[str, Any]:
    """With no options, it is a fresh deal of the game's own small puzzle. A game's own clock is always off."""
    rules = rules_for(game)
    if given is None:
        return Puzzle(rules, rules.race | in_language(game, language) | {"seed": _seed()}).options
    return _fixed(game, {**given, **Puzzle(rules, rules.race).having(EASES)}, language).options


def for_rematch(game: str, last: Mapping[str, Any]) -> dict[str, Any]:
    """The next word of a list, a fresh deal if the last had a seed, or else the same puzzle."""
    puzzle = Puzzle(rules_for(game), last)
    if words := puzzle.rules.turns(puzzle.options):
        return puzzle.changed({"turn": last["turn"] % len(words) + 1}).options
    return puzzle.changed({"seed": _seed()} if "seed" in last else {}).options


def _fixed(game: str, given: Mapping[str, Any], language: str) -> Puzzle:
    """Raises `InvalidGame` unless it can be dealt."""
    options = {name: value for name, value in given.items() if name.split("_")[0] not in _OF_A_LINK}
    puzzle = Puzzle(rules_for(game), options)
    if puzzle.daily:
        raise InvalidGame(Message("set.daily", "a daily has only one attempt, so choose a level or a word list"))
    if puzzle.is_open():
        puzzle = Puzzle(puzzle.newest, in_language(game, language) | options).seeded(_seed())
    puzzle = with_proof(puzzle, str(given["proof"]) if "proof" in given else None)
    puzzle.rules.deal(puzzle.options)
    return puzzle


def _seed() -> str:
    return secrets.token_hex(8)
