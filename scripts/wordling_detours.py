"""Find where following the hints would lose in the hard and strict modes, and write the guesses that avoid it."""

from __future__ import annotations

import itertools
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from numpy.typing import NDArray

from puzzlebox.games.wordling import RULES
from puzzlebox.games.wordling.clues import ABSENT, CORRECT, MODES, PRESENT, ignored_clue, keeping, mark
from puzzlebox.games.wordling.lexicon import LENGTHS, VOCABULARIES, detour_key, lexicon
from puzzlebox.games.wordling.position import TRIES
from puzzlebox.games.wordling.solver import best_guess
from scripts.wordling_words import GAME

Clues = tuple[tuple[str, str], ...]
# Words, by their places in a list.
Words = NDArray[np.intp]
# How many guesses are tried at a position, by the tries that are left. With two left, every guess is.
_BREADTH = {6: 24, 5: 40, 4: 30, 3: 20}
# How much worse a family of answers is for each of its letters that must from then on be played.
_PERIL = np.array([2, 3, 5, 10, 10, 10, 10])


class Search:
    """Looks for the way to play that loses the fewest answers of one pool, in one mode."""

    def __init__(self, length: int, vocabulary: str, mode: str) -> None:
        self.lexicon, self.vocabulary, self.mode = lexicon(length, RULES.version), vocabulary, mode
        self.answers = self.lexicon.answers(vocabulary)
        # The familiar words come first.
        self.familiar = len(self.lexicon.answers("all"))
        self.guesses = list(dict.fromkeys(self.lexicon.answers("all") + self.lexicon.guesses(polite=True)))
        self.patterns = ["".join(marks) for marks in itertools.product(ABSENT + PRESENT + CORRECT, repeat=length)]
        number = {marks: n for n, marks in enumerate(self.patterns)}
        self.marks = np.array([[number[mark(g, answer)] for answer in self.answers] for g in self.guesses], np.int16)
        self.peril = _PERIL[[length - marks.count(ABSENT) for marks in self.patterns]]
        self._legal: dict[tuple[str, str], NDArray[np.bool_]] = {}
        self._known: dict[tuple[bytes, int, int], tuple[int, int | None]] = {}

    def detours(self, clues: Clues, left: Words, legal: Words) -> tuple[int, dict[str, str]]:
        """How many answers the hints lose from here, given the detours that go with that figure."""
        tries = TRIES - len(clues)
        if tries == 1 or len(left) <= 2:
            return max(0, len(left) - tries), {}
        # A rare word is hinted at only where the familiar ones would lose.
        familiar = legal[legal < self.familiar]
        if len(familiar) < len(legal) and not (plain := self.detours(clues, left, familiar))[0]:
            return plain
        usual = self.guesses.index(_run(best_guess(self.lexicon, [self.answers[n] for n in left], clues, self.mode)))
        lost = self._lost_after(usual, left, legal, tries, len(left))
        better = self._best(left, legal, tries, lost)[1]
        guess = usual if better is None else better
        lost, found = 0, {} if better is None else {detour_key(self.vocabulary, self.mode, clues): self.guesses[guess]}
        for clue, group in self._groups(guess, left):
            own, more = self.detours((*clues, clue), group, self._keep(legal, clue))
            lost, found = lost + own, found | more
        return lost, found

    def _best(self, left: Words, legal: Words, tries: int, bound: int) -> tuple[int, int | None]:
        """The fewest answers that a guess was found to lose, and that guess; or `bound` and None."""
        key = (left.tobytes(), hash(legal.tobytes()), tries)
        lost, best = self._known.get(key, (0, None))
        if best is None and lost < bound:
            lost, best = self._known[key] = self._search(left, legal, tries, bound)
        return (lost, best) if lost < bound else (bound, None)

    def _search(self, left: Words, legal: Words, tries: int, bound: int) -> tuple[int, int | None]:
        sizes = self._sizes(legal, left)
        if tries == 2:
            told = (sizes > 0).sum(axis=1)
            return len(left) - int(told.max()), int(legal[told.argmax()])
        peril, least = np.zeros(len(legal), np.intp), 0
        for family in self._families(left, tries):
            parts = self._sizes(legal, family)
            peril += np.maximum(parts + 1 - tries, 0) @ self.peril
            # No later guess can split a family into more parts than the best one can now.
            least = max(least, len(family) - 1 - (tries - 1) * (int((parts > 0).sum(axis=1).max()) - 1))
        spread = (sizes[:, :-1] ** 2).sum(axis=1)
        safest, evenest = np.lexsort((spread, peril)), np.argsort(spread * (1 + peril), kind="stable")
        best = None
        for guess in list(dict.fromkeys(legal[np.stack([safest, evenest], 1).flatten()[:99]].tolist()))[
            : _BREADTH[tries]
        ]:
            if bound <= least:
                break
            if (lost := self._lost_after(guess, left, legal, tries, bound)) < bound:
                bound, best = lost, guess
        return bound, best

    def _lost_after(self, guess: int, left: Words, legal: Words, tries: int, bound: int) -> int:
        lost = 0
        for clue, group in self._groups(guess, left):
            if lost < bound and len(group) >= tries:
                onward = tries > 2 and self._best(group, self._keep(legal, clue), tries - 1, bound - lost)
                lost += onward[0] if onward else len(group) - 1
        return lost

    def _groups(self, guess: int, left: Words) -> list[tuple[tuple[str, str], Words]]:
        """The answers that each clue from a guess would leave. Those that bind the most letters come first."""
        marks = self.marks[guess, left]
        found = sorted(set(marks.tolist()) - {len(self.patterns) - 1}, key=lambda n: (-self.peril[n], n))
        return [((self.guesses[guess], self.patterns[n]), left[marks == n]) for n in found]

    def _sizes(self, guesses: Words, answers: Words) -> Words:
        """For each guess, how many of the answers give each pattern of marks."""
        count = len(self.patterns)
        cells = self.marks[np.ix_(guesses, answers)] + count * np.arange(len(guesses))[:, None]
        return np.bincount(cells.ravel(), minlength=count * len(guesses)).reshape(-1, count)

    def _families(self, left: Words, tries: int) -> list[Words]:
        """The sets of answers that differ in one place, and are too many to try one by one after a guess."""
        found: dict[str, list[int]] = {}
        for n in left.tolist():
            word = self.answers[n]
            for place in range(len(word)):
                found.setdefault(word[:place] + "_" + word[place + 1 :], []).append(n)
        return [np.array(family) for family in found.values() if len(family) >= tries]

    def _keep(self, legal: Words, clue: tuple[str, str]) -> Words:
        if clue not in self._legal:
            kept = {word for word in keeping(self.guesses, (clue,)) if not ignored_clue(word, (clue,), self.mode)}
            self._legal[clue] = np.array([word in kept for word in self.guesses])
        return legal[self._legal[clue][legal]]


def _run(work: Generator[None, None, str]) -> str:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return str(stop.value)


def _detours(case: tuple[int, str, str]) -> tuple[int, dict[str, str]]:
    search = Search(*case)
    lost, detours = search.detours((), np.arange(len(search.answers)), np.arange(len(search.guesses)))
    print(*case, f"loses {lost}, with {len(detours)} detours", flush=True)
    return case[0], detours


def main() -> None:
    with ProcessPoolExecutor() as pool:
        found = list(pool.map(_detours, itertools.product(LENGTHS, VOCABULARIES, MODES[1:])))
    for length in LENGTHS:
        lines = [f"{key}={guess}\n" for own, detours in found if own == length for key, guess in detours.items()]
        (GAME / f"words{length}/detours.txt").write_text("".join(sorted(lines)), newline="\n")


if __name__ == "__main__":
    main()
