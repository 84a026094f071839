"""A player's statistics, for each length, and what to offer them next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.habit import habit, percent
from puzzlebox.engine.progress import TALLY_VERSION, Progress
from puzzlebox.engine.rules import WON
from puzzlebox.games.wordling.deal import answer_for
from puzzlebox.games.wordling.lexicon import LENGTHS, VOCABULARIES
from puzzlebox.games.wordling.position import TRIES

if TYPE_CHECKING:
    from puzzlebox.engine.rules import Data
    from puzzlebox.engine.session import Session

# A game's result is the guesses that it took, or this for a loss.
LOSS = TRIES + 1
# Unlimited play does not deal any of the last this many answers of a length again.
REMEMBERED = 300
_FORM = 5
_WIN, _MISS = "+", "!"


class Stats(Progress):
    """The figures are the same in whatever order games are added, so linked devices agree on them."""

    def __init__(self, tally: Data | None) -> None:
        self.tally = tally or {"version": TALLY_VERSION}
        for length in LENGTHS:
            blank = {"dailies": {}, "archive": {}, "spread": [0] * LOSS, "log": "", "recent": []}
            self.tally.setdefault(str(length), blank)

    def add(self, game: Session) -> None:
        options, view = game.options, game.view()
        own = self._of(options)
        result = len(view["board"]) if game.status == WON else LOSS
        if "daily" in options:
            results = own["archive" if game.practice else "dailies"]
            results[options["daily"]] = min(result, results.get(options["daily"], LOSS))
        elif not game.practice and "answer" not in options and "board" not in options:
            own["spread"][result - 1] += 1
            own["log"] = _logged(own["log"], game)
            own["recent"] = own["recent"][1 - REMEMBERED :] + [[view["answer"], options["vocabulary"], result]]

    def has_closed(self, options: Data) -> bool:
        return options.get("daily") in self._of(options)["dailies"]

    def report(self, today: str) -> Data:
        days: dict[str, bool] = {}
        for length in LENGTHS:
            for date, result in self.tally[str(length)]["dailies"].items():
                days[date] = days.get(date) or result != LOSS
        return {
            "days": days,
            "habit": habit(days, today),
            "lengths": {str(length): self._report(self.tally[str(length)], today) for length in LENGTHS},
        }

    def next_options(self, game: Session) -> Data:
        """Unlimited play, on the vocabulary that the player last chose."""
        recent = self._of(game.options)["recent"]
        vocabulary = game.options.get("vocabulary", recent[-1][1] if recent else VOCABULARIES[0])
        return {"length": game.options["length"], "vocabulary": vocabulary, "mode": game.options["mode"]}

    def fresh_seed(self, options: Data, seed: str) -> str:
        if "daily" in options or "answer" in options or "seed" in options:
            return seed
        had = [answer for answer, _, _ in self._of(options)["recent"]]
        trial, turn = dict(options), 0
        while True:
            trial["seed"] = seed + (str(turn) if turn else "")
            if answer_for(trial) not in had:
                return str(trial["seed"])
            turn += 1

    def _of(self, options: Data) -> Data:
        own: Data = self.tally[str(options["length"])]
        return own

    def _report(self, own: Data, today: str) -> Data:
        dailies = own["dailies"]
        results = list(dailies.values())
        streaks = habit({date: dailies[date] != LOSS for date in dailies}, today)
        runs = [run.count(_WIN) for run in own["log"].split(_MISS)]
        days = dict(own["archive"])
        days.update(dailies)
        return {
            "daily": _figures(
                [results.count(result) for result in range(1, LOSS + 1)],
                streaks["streak"],
                streaks["best_streak"],
            ),
            "unlimited": _figures(own["spread"], runs[-1], max(runs)),
            "days": {date: days[date] != LOSS for date in days},
            "suggested": _suggest(own["recent"][-_FORM:]),
        }


def _logged(log: str, game: Session) -> str:
    """Put a game in a text of wins and losses, in the order of their start: a page's ids begin with the time.

    It is one text because MicroPython reads and searches that much faster than a list of thousands.
    """
    entry = (game.played_on or "").replace("-", "")[2:] + game.id[:9] + (_WIN if game.status == WON else _MISS)
    if entry >= log[log.rfind(" ") + 1 :]:
        return log + " " + entry
    return " ".join(sorted(log.split(" ") + [entry]))


def _figures(spread: list[int], streak: int, best: int) -> Data:
    played = sum(spread)
    return {
        "played": played,
        "win_rate": percent(played - spread[-1], played),
        "streak": streak,
        "best_streak": best,
        "spread": spread,
    }


def _suggest(recent: list[tuple[str, str, int]]) -> Data | None:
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
