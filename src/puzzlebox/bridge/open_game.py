"""The game that a page has open: which game that is, and how it stands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.bridge.challenge import challenge_link, outcome, read_challenge, read_name
from puzzlebox.engine.attempt import Attempt
from puzzlebox.engine.data import load_code
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.message import Message
from puzzlebox.engine.options import EASES, WAY
from puzzlebox.engine.position import PLAYING, WON
from puzzlebox.engine.record import replay
from puzzlebox.player.result import beats, earns_crown, result_of
from puzzlebox.player.standing import ENDED_AT, last_day, note_standing, uses_attempt, why_practice, why_unranked

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from puzzlebox.bridge.address import Address
    from puzzlebox.bridge.shapes import Context, Finish, Host, Made, Query, Question, Saved, Snapshot, Step
    from puzzlebox.engine.puzzle import Puzzle
    from puzzlebox.engine.rules import Rules
    from puzzlebox.engine.shapes import Event, GameRecord, Options
    from puzzlebox.player.progress import Progress
    from puzzlebox.player.shapes import Reason, Result

_TAUGHT_MOVES = 3


class Costly(Exception):
    """The step would cost a daily its standing, so the player must be asked first. Nothing has changed."""

    def __init__(self, question: Question) -> None:
        super().__init__(question["step"])
        self.question = question


def replay_own(rules: Rules, record: GameRecord) -> Attempt:
    """A page has the rules of one game only."""

    def own_rules(game: object) -> Rules:
        if game != rules.game:
            raise InvalidGame(Message("record.other-game", "this is not a record of {game}", game=rules.game))
        return rules

    return replay(record, own_rules, Attempt, "unnamed")


class OpenGame:
    """`asked` is the puzzle as the address has it, with no seed drawn."""

    game: Attempt
    reason: Reason | None = None
    start: GameRecord | None = None
    # The level had not been won when this attempt began. Its own interim result may have won it since.
    _is_first_win = False

    def __init__(self, progress: Progress, address: Address, asked: Puzzle) -> None:
        self.progress = progress
        self.address = address
        self.asked = asked
        self.challenge_with(address.beat)
        self._is_rematch = address.is_rematch
        self._said_of_design: Any = address.made
        # For a design: what is known of it, and the moves that have been seen to win it.
        self._made: Made | None = None
        self._proof: list[str] = []
        # The player's best before this game ended, and their most stars.
        self._best: Result | None = None
        self._stars = 0

    def challenge_with(self, beat: Query) -> None:
        self.beat, self.challenge = beat, read_challenge(beat, self.asked)

    def deal(self, host: Host, spent: bool = False, seed: str | None = None) -> None:
        """Start an attempt. `spent` says that the one which counts has been given up."""
        puzzle = self.asked
        if puzzle.is_open():
            puzzle = puzzle.seeded(seed or self.progress.fresh_seed(puzzle, host["seed"]))
        self._take(Attempt(puzzle, host["attempt_id"], host["today"], spent), host)

    def resume(self, saved: Saved, host: Host) -> None:
        context = saved.get("context") or {}
        self.start = context.get("start")
        if self.start:
            replay_own(self.progress.rules, self.start)
        self.challenge_with(self.beat or context.get("beat", {}))
        self._is_rematch = self._is_rematch or "rematch" in context
        self._said_of_design = self._said_of_design or context.get("made", {})
        self._take(replay_own(self.progress.rules, saved["record"]), host)
        self._is_first_win = self._is_first_win or "finale" in context

    def judge(self, host: Host) -> None:
        """Ask again whether the game counts: time has passed, or more history has come."""
        game, progress = self.game, self.progress
        # A day that has begun for a game does not become tomorrow again on a journey west.
        today = max(host["today"], game.played_on or "")
        if game.status != PLAYING or self.is_overtaken():
            self.reason = why_practice(game, progress, today if game.practice else None)
            return
        if not game.begun and not game.puzzle.daily:
            # Its level may have been unlocked.
            game.practice = False
        self.reason = note_standing(game, progress, today, self.address.is_chosen)
        self._best, self._stars = progress.best(game.puzzle), progress.stars(game.puzzle)
        if progress.has_interim(game.id):
            game.ended_before = WON

    def is_overtaken(self) -> bool:
        """Whether this is a daily that was to count, and has been finished in another tab or on another device."""
        game = self.game
        return game.status == PLAYING and not game.practice and self.progress.finished(game.puzzle) is not None

    def move(self, move: str, at: int | None, host: Host) -> Sequence[Event]:
        game = self.game
        if self._successor(host):
            return ()
        self.judge(host)
        game.position.check_worth(str(move))
        events = game.play(move, at)
        # A race is to the target, so there is nothing to go on for.
        finish = game.position.finishing_move() if self.address.race and game.status == PLAYING else None
        if finish:
            events += game.play(finish, at)
        if game.status != PLAYING:
            game.ended_at = self._now(host) if game.puzzle.daily else None
            game.finished_on = None if host["today"] == game.played_on else host["today"]
        return events

    def wake(self, at: int, host: Host) -> Sequence[Event]:
        """Make the move that the game makes by itself, if its time has come."""
        due = self.game.position.wakes_at() if self.game.status == PLAYING else None
        return () if due is None or at < due else self.move(self.game.position.own_move(at), at, host)

    def undo(self, host: Host, sure: bool) -> None:
        """A finished record is filed for good, so after the end this goes on under a new id."""
        game, ending = self.game, self.game.status
        if ending != PLAYING and game.can_undo and game.puzzle.daily and not self.reason and not sure:
            self._ask("undo")
        game.undo()
        if ending != PLAYING:
            game.id, game.ended_at, game.finished_on = host["attempt_id"], None, None
            self._is_first_win = self._is_first_win and ending != WON
            game.ended_before = WON if game.ended_before == WON else ending
            game.practice = game.practice or game.puzzle.daily is not None
        self.judge(host)

    def restart(self, host: Host, sure: bool) -> None:
        game = self.game
        spent = game.puzzle.daily is not None and (game.practice or game.begun or game.position.is_timed())
        if spent and game.status == PLAYING and not self.reason and not sure:
            self._ask("restart")
        if self.start:
            again = replay_own(self.progress.rules, self.start)
            again.id = host["attempt_id"]
            return self._take(again, host)
        if game.puzzle.daily:
            self.asked = game.puzzle
        self.deal(host, spent, game.options.get("seed") if game.rules.restart_keeps_seed() else None)

    def check_opening(self) -> None:
        """Ask first, if merely playing this game would cost today's attempt at a daily something."""
        puzzle = self.game.puzzle
        if self.address.is_practice and self._is_todays() and not self.progress.endings(puzzle):
            self._ask("practice")
        if puzzle.daily and not self.reason and puzzle.is_eased() and not self.address.is_eased_by_choice:
            self._ask("eased")

    def is_played_as_asked(self) -> bool:
        return self.game.puzzle.having(WAY, EASES) == self.asked.having(WAY, EASES)

    def snapshot(self, host: Host, events: Sequence[Event] = ()) -> Snapshot:
        game = self.game
        view = game.position.view()
        view["status"] = game.status
        is_practice = self.address.is_practice
        is_unprimed = game.begun or ((self.reason == "locked" or is_practice) and not self.address.set)
        unmet = [] if is_unprimed else self.progress.unmet(game.puzzle)
        is_first_daily = game.puzzle.daily and game.rules.chapters and self.progress.is_new() and not is_practice
        is_taught = is_first_daily and game.made < _TAUGHT_MOVES and game.status == PLAYING and not game.hints
        return {
            "view": view,
            "events": [event for event in events if event["type"] != "star" or not self.reason],
            "record": game.record(),
            "context": self.context(host),
            "begun": game.begun,
            "can_undo": game.can_undo,
            "timed": game.status == PLAYING and game.position.is_timed(),
            "clock_held": game.position.is_timed() and bool(unmet or is_taught or game.position.holds_clock()),
            "tip": game.position.plain_move() if is_taught else None,
            "unranked": why_unranked(game, self.reason),
            "can_hint": not self.address.race,
            # A daily's save remembers that its attempt has been made, and a race's may hold a finish yet to be sent.
            "worth_saving": bool(game.puzzle.daily or self.address.race or (game.begun and game.status == PLAYING)),
            "wakes_at": game.position.wakes_at() if game.status == PLAYING else None,
            "challenge": self.challenge,
            "challenger": read_name(self.beat.get("beat_name", "")) if self.challenge else None,
            "percent_done": game.position.percent_done() if self.address.race else None,
            "unmet": unmet,
            "best": None if self.reason else self._best,
            "stars_owned": max(game.stars, self._stars),
            "finish": None if game.status == PLAYING else self._finish(host),
            "open_instead": self._successor(host),
        }

    def context(self, host: Host) -> Context:
        context: Context = {}
        if self.reason:
            context["practice"] = self.reason
        elif self.game.puzzle.daily:
            context["counts_until"] = last_day(self.game)
        if self.challenge:
            context["beat"] = self.beat
        if self.reason and self._is_todays() and not self.address.is_practice:
            context["used_up"] = True
        if self.address.race:
            context["race"] = self.address.race
        if self.address.set:
            context["set"] = self.address.set
        if self._is_rematch:
            context["rematch"] = True
        if self._made:
            context["made"] = self._made
        if self.address.draft:
            context["draft"] = self.address.draft
        finale = self._finale()
        if finale:
            context["finale"] = finale
        if self.start:
            context["start"] = self.start
        interim = self._interim(host)
        if interim:
            context["interim"] = interim
        return context

    def _is_todays(self) -> bool:
        return uses_attempt(self.game) and self.game.played_on == self.game.puzzle.daily

    def _ask(self, step: Step) -> None:
        instead = self.game.puzzle.link()
        instead.update(self.beat)
        instead.update(dict.fromkeys(self.game.puzzle.having(EASES), False))
        raise Costly({"step": step, "instead": instead})

    def _take(self, game: Attempt, host: Host) -> None:
        self.game, game.set = game, self.address.set
        self._best, self._stars = self.progress.best(game.puzzle), self.progress.stars(game.puzzle)
        self._is_first_win = not self._stars
        if "design" in game.options:
            said, reader = self._said_of_design, load_code(game.rules.game, "design").READER
            code = said.get("proof") if isinstance(said.get("proof"), str) else None
            self._proof = reader.proof_of(game.puzzle, code)
            maker = read_name(str(said.get("maker") or ""))
            self._made = {
                "maker": maker,
                "proof": code if self._proof else code and "?",
                "is_proved": bool(self._proof),
            }
        self.judge(host)

    def _finale(self) -> int | None:
        is_due = self._is_first_win and not self.reason
        return self.progress.rules.chapter_ended_by(self.game.puzzle.level) if is_due else None

    def _successor(self, host: Host) -> Options | None:
        """The daily to open in place of this game: today's if this one was never touched, or its first finish."""
        game = self.game
        if not game.begun and game.puzzle.daily and game.played_on == game.puzzle.daily < host["today"]:
            options = game.puzzle.link()
            options["daily"] = host["today"]
            del options["rules"]
            return options
        return game.puzzle.link() if self.is_overtaken() else None

    def _now(self, host: Host) -> int:
        """The time, but after every finish that is known: a clock that is behind must not put a game first."""
        return max([host["now"]] + [ending[ENDED_AT] + 1 for ending in self.progress.endings(self.game.puzzle)])

    def _interim(self, host: Host) -> GameRecord | None:
        """The game as if it were finished now, where that would secure something."""
        game = self.game
        is_wanted = game.status == PLAYING and (self.address.set or not self.reason)
        move, best = game.position.finishing_move() if is_wanted else None, None if self.reason else self._best
        if not move or not beats({"won": True, "score": game.score, "measure": None, "cost": 0}, best):
            return None
        record = game.record()
        record["id"], record["interim_of"] = f"{game.id[:50]}-{game.score}", game.id
        record["moves"].append(move)
        if record["at"]:
            record["at"].append(record["at"][-1])
        if game.puzzle.daily:
            record["ended_at"] = self._now(host)
        return record

    def _finish(self, host: Host) -> Finish:
        game, result = self.game, result_of(self.game)
        link = game.rules.series(game.options) or challenge_link(game)
        if self._is_rematch:
            link["rematch"] = True
        if self._made:
            own = game.record()["moves"] if result["won"] and not game.puzzle.is_eased() else []
            link = load_code(game.rules.game, "design").READER.link(link, self._proof or own)
            link.update({"maker": self._made["maker"]} if self._made["maker"] else {})
        is_better = self._best is not None and beats(result, self._best) and game.stars >= self._stars
        return {
            "result": result,
            "new_best": is_better and not self.reason,
            "crown": bool(game.puzzle.level) and earns_crown(game) and not self.reason,
            "chapter": self._finale() if result["won"] else None,
            "outcome": outcome(game, self.challenge) if self.challenge else None,
            "leaderboard": game.puzzle.name() if game.puzzle.has_leaderboard() else None,
            "next": self._next(host),
            "steps": game.options.get("turn", 1 if result["won"] else 0),
            "link": link,
            "rematch": self._rematch() if self.challenge else None,
        }

    def _rematch(self) -> Options:
        options = self.game.rules.like(self.game.options)
        options["seed"], options["rematch"] = None, True
        return options

    def _next(self, host: Host) -> Options | None:
        """Free play goes on to another board of its kind. Nothing else about a game carries into the next."""
        asked = self.asked.options
        if (
            "seed" not in asked
            or "level" not in asked
            or self.address.is_practice
            or self.challenge
            or self._is_rematch
        ):
            return self.progress.next_options(self.game, host["way"])
        options = {name: asked[name] for name in asked if name != "rules"}
        options["seed"] = None
        return options
