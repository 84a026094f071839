"""The answers left after each guess, how much of that was skill and how much luck, and the solver's choice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.coach import Coach
from puzzlebox.engine.message import Message
from puzzlebox.games.wordling.clues import CORRECT, mark
from puzzlebox.games.wordling.solver import fitting, suggest

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import TypeVar

    T = TypeVar("T")

_STEP = 250
# A guess with less skill than this is worth a second look.
_SOUND = 80
_GAVE_UP = Message("word.coach.gave-up", "The game was given up here.")
_AGREES = Message("word.coach.agrees", "The solver agrees.")


class WordCoach(Coach):
    measure = Message("word.coach.measure", "Answers left")

    def study(self) -> Iterator[int]:
        start = self.positions[0]
        guesses = len(self.positions[-1].clues) - len(start.clues)
        if guesses < len(self.moves):
            self.note(guesses, [_GAVE_UP])
        yield from self._weigh(guesses) if start.has_dictionary else self._count(guesses)
        self.values[-1] = self.values[guesses]

    def _count(self, guesses: int) -> Iterator[int]:
        """With no dictionary there are no answers to rule out."""
        self.measure, length = Message("word.coach.to-mend", "Letters to mend"), self.positions[0].words.length
        self.values[0] = length
        for index in range(guesses):
            right = self.positions[index + 1].clues[-1][1].count(CORRECT)
            self.values[index + 1] = length - right
            said = Message("word.coach.right", "Letters in place: {right} of {length}.", right=right, length=length)
            self.note(index, [said])
            self.summary = [said]
            yield self._percent_at(index)

    def _weigh(self, guesses: int) -> Iterator[int]:
        start = self.positions[0]
        left = start.words.answers(start.vocabulary)
        # A chosen answer need not be in the pool.
        left = yield from self._at(0, fitting(left if start.answer in left else left + [start.answer], start.clues))
        self.values[0] = len(left)
        skills, lucks, upper = [], [], start.words.alphabet.upper
        for index in range(guesses):
            guess, marks = self.positions[index + 1].clues[-1]
            clues = self.positions[index].clues
            advice = yield from self._at(index, suggest(start.words, start.vocabulary, clues, start.mode))
            choice = advice["move"] if advice else guess
            own = yield from self._at(index, _split(guess, left))
            best = own if choice == guess else (yield from self._at(index, _split(choice, left)))
            after = own.get(marks, [])
            skills.append(min(100, 100 * _cost(best, len(left)) // _cost(own, len(left))))
            # The share of the possible answers that would have left more, with those that leave as many counting half.
            sizes = [len(group) for group in own.values()] + [0] * (guess in left)
            worse = sum(max(size, 1) * (2 if size > len(after) else size == len(after)) for size in sizes)
            lucks.append(50 * worse // len(left))
            said = [self._outcome(upper(guess), len(left), len(after)), _grades(skills[-1], lucks[-1])]
            if choice == guess:
                self.note(index, said + [_AGREES])
            elif guess == start.answer:
                # However lucky it was, no guess is better than the one that wins.
                self.note(index, said)
            else:
                said.append(Message("word.coach.best", "Best found: {word}.", word=upper(choice)))
                self.note(index, said, advice if skills[-1] < 100 else None, _SOUND - skills[index])
            self.values[index + 1] = len(after)
            skill, luck = sum(skills) // len(skills), sum(lucks) // len(lucks)
            self.summary = [
                Message("word.coach.summary", "Skill {skill} and luck {luck}, out of 100.", skill=skill, luck=luck)
            ]
            left = after

    def _outcome(self, word: str, before: int, after: int) -> Message:
        if not after:
            return Message(
                "word.coach.won",
                "{who, select, you {Your} other {Their}} {word} won, with {before, number} to pick from.",
                who=self.who,
                word=word,
                before=before,
            )
        if after == before:
            return Message(
                "word.coach.nothing",
                "{who, select, you {Your} other {Their}} {word} ruled out nothing, "
                "with {left, plural, one {# answer} other {# answers}} left.",
                who=self.who,
                word=word,
                left=after,
            )
        return Message(
            "word.coach.cut",
            "{who, select, you {Your} other {Their}} {word} cut {before, plural, one {# answer} other {# answers}} "
            "to {after, number}.",
            who=self.who,
            word=word,
            before=before,
            after=after,
        )

    def _percent_at(self, index: int) -> int:
        return 100 * index // max(1, len(self.moves))

    def _at(self, index: int, work: Generator[None, None, T]) -> Generator[int, None, T]:
        """Run some work, reporting progress on its behalf."""
        while True:
            try:
                next(work)
            except StopIteration as stop:
                result: T = stop.value
                return result
            yield self._percent_at(index)


def _grades(skill: int, luck: int) -> Message:
    return Message("word.coach.grades", "Skill {skill}, luck {luck}.", skill=skill, luck=luck)


def _split(guess: str, answers: list[str]) -> Generator[None, None, dict[str, list[str]]]:
    """The other answers, grouped by the marks that the guess would get."""
    groups: dict[str, list[str]] = {}
    for index, answer in enumerate(answers):
        if answer != guess:
            groups.setdefault(mark(guess, answer), []).append(answer)
        if index % _STEP == 0:
            yield None
    return groups


def _cost(groups: dict[str, list[str]], answers: int) -> int:
    """In proportion to one more than the answers expected to be left."""
    return answers + sum(len(group) * len(group) for group in groups.values())


COACH = WordCoach
