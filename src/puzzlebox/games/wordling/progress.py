"""A player's statistics, for each language and length, and what to offer them next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.position import WON
from puzzlebox.games.wordling.alphabets import ENGLISH, LANGUAGES
from puzzlebox.games.wordling.deal import answer_for, vocabulary_of
from puzzlebox.games.wordling.lexicon import LENGTHS, VOCABULARIES, lexicon_for
from puzzlebox.games.wordling.made import Made, link_to
from puzzlebox.games.wordling.places import Places
from puzzlebox.games.wordling.position import TRIES
from puzzlebox.player.progress import Progress
from puzzlebox.player.streaks import habit, percent

if TYPE_CHECKING:
    from puzzlebox.engine.attempt import Attempt
    from puzzlebox.engine.puzzle import Puzzle
    from puzzlebox.engine.shapes import Options
    from puzzlebox.games.wordling.shapes import Figures, LengthReport, Suggestion, WordReport
    from puzzlebox.player.progress import Tally

# A game's result is the guesses that it took, or this for a loss. Either way it is this less its score.
LOSS = TRIES + 1
# Unlimited play does not deal any of the last this many answers of a length again.
REMEMBERED = 300
_FORM = 5
_WIN, _MISS = "+", "!"
# A block of the log is cut in two when it has twice this many games.
_BLOCK = 32


class WordProgress(Progress):
    def add(self, game: Attempt) -> None:
        super().add(game)
        if "secret" in game.options:
            Places(self.tally.setdefault("lists", [])).add(game)

    def taken_up(self, puzzle: Puzzle, given: Options) -> tuple[Puzzle, str | None]:
        done, last = self._places().last(puzzle.options) if "secret" in given and "turn" not in given else (0, None)
        if not done:
            return puzzle, None
        is_over = done == len(Made(puzzle.options).words)
        return puzzle.changed({"turn": done + (not is_over)}), last if is_over else None

    def add_other(self, game: Attempt) -> None:
        own, result = self._unlimited(game.options), LOSS - game.score
        self.tally[_key(game.options)] = own
        own["spread"][result - 1] += 1
        start = _start(game)
        _log(own["log"], own["runs"], start + (_WIN if game.status == WON else _MISS))
        recent, entry = own["recent"], f"{start} {game.view()['answer']} {game.options['vocabulary']} {result}"
        recent.insert(_place(entry, recent), entry)
        del recent[:-REMEMBERED]

    def report(self, today: str) -> WordReport:
        shared = super().report(today)
        return {
            "days": shared["days"],
            "used": shared["used"],
            "closed": shared["closed"],
            "habit": shared["habit"],
            "latest": shared["latest"],
            "months": shared["months"],
            "lengths": {_key(kind): self._report(kind, today) for kind in self._kinds()},
            "unplayed": self._report({"length": 0}, today),
            "lists": self._places().results(),
            "unfinished": self._places().unfinished(today),
        }

    def next_options(self, game: Attempt, way: Options) -> Options:
        """The next word of a list, then its missed words, or else unlimited play as the player has chosen it.

        Its mode is theirs when it is opened.
        """
        if "secret" in game.options:
            made = Made(game.options)
            missed = [n for n, is_known in enumerate(self._places().known(game.options)) if not is_known]
            if made.turn < len(made.words):
                return dict(link_to(game.options), turn=made.turn + 1)
            if missed:
                return dict(made.only(missed), turn=1)
        recent = self._recent(game.options, 1)
        vocabulary = game.options.get("vocabulary", recent[-1][1] if recent else VOCABULARIES[0])
        options = self.rules.like(game.options)
        options["vocabulary"] = vocabulary
        options.update({name: way[name] for name in ("length", "vocabulary") if name in way})
        return options

    def fresh_seed(self, puzzle: Puzzle, seed: str) -> str:
        pool = lexicon_for(puzzle.options).answers(vocabulary_of(puzzle.options))
        # Half of a small pool stays free, so that a seed is soon found.
        had = [answer for answer, _, _ in self._recent(puzzle.options, len(pool) // 2)]
        trial, turn = dict(puzzle.options), 0
        while True:
            trial["seed"] = seed + (str(turn) if turn else "")
            if answer_for(trial) not in had:
                return str(trial["seed"])
            turn += 1

    def _places(self) -> Places:
        return Places(self.tally.get("lists", []))

    def _unlimited(self, kind: Options) -> Tally:
        own: Tally = self.tally.get(_key(kind)) or {"spread": [0] * LOSS, "log": [""], "runs": [[0]], "recent": []}
        return own

    def _recent(self, kind: Options, count: int) -> list[tuple[str, str, int]]:
        """The answer, vocabulary and result of the last games that were begun."""
        games = [entry.split(" ") for entry in self._unlimited(kind)["recent"][-count:]]
        return [(answer, vocabulary, int(result)) for _, answer, vocabulary, result in games]

    def _kinds(self) -> list[Options]:
        """English at every length, and whatever has been played in another language."""
        others: list[Options] = [{"length": n, "language": own} for own in LANGUAGES if own != ENGLISH for n in LENGTHS]
        known = list(self.tally) + list(self.tally["dailies"]) + list(self.tally["archive"])
        return [{"length": n} for n in LENGTHS] + [k for k in others if _key(k) in known or _variant(k) in known]

    def _report(self, kind: Options, today: str) -> LengthReport:
        own, variant = self._unlimited(kind), _variant(kind)
        dailies = self.tally["dailies"].get(variant, {})
        results = [LOSS - outcome[1] for outcome in dailies.values()]
        won = {date: dailies[date][0] for date in dailies}
        streaks = habit(won, today)
        run = best = 0
        for runs in own["runs"]:
            best = max(best, run + runs[0], max(runs))
            run = runs[-1] if len(runs) > 1 else run + runs[0]
        return {
            "daily": _figures(
                [results.count(result) for result in range(1, LOSS + 1)],
                streaks["streak"],
                streaks["best_streak"],
            ),
            "unlimited": _figures(own["spread"], run, best),
            "days": won,
            "habit": streaks,
            "archive": self.tally["archive"].get(variant, {}),
            "suggested": _suggest(self._recent(kind, _FORM)),
        }


def _key(kind: Options) -> str:
    return str(kind.get("language", "")) + str(kind["length"])


def _variant(kind: Options) -> str:
    """As `Puzzle.variant` spells a daily's."""
    return ("language=" + kind["language"] + "&" if "language" in kind else "") + "length=" + str(kind["length"])


def _start(game: Attempt) -> str:
    """Text that sorts games in the order of their start: a page's ids begin with the time."""
    return (game.played_on or "").replace("-", "")[2:] + game.id[:9]


def _log(blocks: list[str], runs: list[list[int]], entry: str) -> None:
    """Put a win or a loss in its place. Every win is kept, since a loss from another device may come between any two.

    The log is cut into blocks, each with its `runs`, so that a game touches only one. A block is one text because
    MicroPython reads that much faster than a list.
    """
    at = max(0, _place(entry, blocks) - 1)
    entries = blocks[at].split()
    entries.insert(_place(entry, entries), entry)
    parts = [entries] if len(entries) < 2 * _BLOCK else [entries[:_BLOCK], entries[_BLOCK:]]
    texts = [" ".join(part) for part in parts]
    blocks[at : at + 1], runs[at : at + 1] = texts, [_runs(text) for text in texts]


def _runs(block: str) -> list[int]:
    """A block's first, longest and last runs of wins. With no loss, there is just the one."""
    runs = [run.count(_WIN) for run in block.split(_MISS)]
    return [runs[0], max(runs), runs[-1]] if len(runs) > 1 else runs


def _place(entry: str, ordered: list[str]) -> int:
    low, high = 0, len(ordered)
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if entry < ordered[middle] else (middle + 1, high)
    return low


def _figures(spread: list[int], streak: int, best: int) -> Figures:
    played = sum(spread)
    return {
        "played": played,
        "win_rate": percent(played - spread[-1], played),
        "streak": streak,
        "best_streak": best,
        "spread": spread,
    }


def _suggest(recent: list[tuple[str, str, int]]) -> Suggestion | None:
    """A step up after five wins that average four guesses; a step down after two losses in three."""
    if not recent:
        return None
    step = VOCABULARIES.index(recent[-1][1])
    results = [result for _, vocabulary, result in recent if vocabulary == VOCABULARIES[step]]
    if step > 0 and results[-3:].count(LOSS) >= 2:
        return {"vocabulary": VOCABULARIES[step - 1], "harder": False}
    if step < len(VOCABULARIES) - 1 and len(results) == _FORM and LOSS not in results and sum(results) <= 4 * _FORM:
        return {"vocabulary": VOCABULARIES[step + 1], "harder": True}
    return None
