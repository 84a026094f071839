"""What a page may ask: JSON text in, JSON text out.

Nothing else crosses, because MicroPython's integers wrap at 32 bits on their way to JavaScript and
its object proxies are not safe from the garbage collector.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from puzzlebox.bridge.address import Address
from puzzlebox.bridge.open_game import Costly, OpenGame, replay_own
from puzzlebox.bridge.opening import Opening
from puzzlebox.engine.data import load_code
from puzzlebox.engine.errors import InvalidGame, MissingData, Refusal
from puzzlebox.engine.message import Message
from puzzlebox.engine.position import PLAYING
from puzzlebox.engine.puzzle import Puzzle
from puzzlebox.games import coach_for, progress_for
from puzzlebox.player.progress import TALLY_VERSION
from puzzlebox.player.streaks import overall

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from puzzlebox.bridge.editor import Proving
    from puzzlebox.bridge.shapes import (
        Best,
        Branch,
        Finding,
        Folded,
        Hinted,
        Host,
        Opened,
        Place,
        Query,
        Reply,
        Reviewed,
        Saved,
        Snapshot,
    )
    from puzzlebox.engine.attempt import Attempt
    from puzzlebox.engine.coach import Coach
    from puzzlebox.engine.position import Position
    from puzzlebox.engine.shapes import Composed, Design, GameRecord, MapLevel, Moment, Options, Study
    from puzzlebox.engine.solver import Solver
    from puzzlebox.player.progress import Tally
    from puzzlebox.player.shapes import Overall

_MOST_AT_ONCE = 8


class Bridge:
    """Holds the player's progress in one game, and the game that is open.

    A request is `{"op": name, ...arguments}`, for a method `op_<name>` below. Their signatures are the page's types.
    """

    _open: OpenGame
    _coach: Coach
    _proving: Proving

    def __init__(self, game: str) -> None:
        self._game = game
        self._progress = progress_for(game, None)
        self._thinking: tuple[Position, Solver, Iterator[None]] | None = None

    def call(self, text: str) -> str:
        request = json.loads(text)
        reply: Reply
        try:
            reply = {"ok": getattr(self, "op_" + request.pop("op"))(**request)}
        except Refusal as error:
            reply = {"error": {"reason": error.message.said(), "cells": error.cells}}
        except Costly as error:
            reply = {"question": error.question}
        except MissingData as error:
            reply = {"missing": str(error)}
        return _in_pieces(reply) if request.get("records") else json.dumps(reply)

    def op_progress(self, tally: Tally | None, records: list[GameRecord], today: str) -> Folded:
        """Fold finished records into a tally, which comes back only if there were any.

        A record that does not replay counts for nothing.
        """
        progress = self._progress
        if tally is not None and [tally.get("version"), tally.get("rules")] != [TALLY_VERSION, progress.rules.version]:
            raise InvalidGame(Message("progress.stale", "this tally is from another release"))
        games = []
        for record in records:
            try:
                games.append(self._replay(record))
            except InvalidGame:
                continue
        progress.tally = progress_for(self._game, tally).tally
        for game in games:
            if game.status != PLAYING:
                progress.add(game)
        return {"tally": progress.tally if records else None, "report": progress.report(today)}

    def op_habit(self, days: list[dict[str, bool]], months: list[dict[str, int]], today: str) -> Overall:
        return overall(days, months, today)

    def op_compose(self, text: str, language: str) -> Composed:
        composed: Composed = load_code(self._game, "lists").compose(text, language)
        return composed

    def op_levels(self, near: int, shown: int) -> list[MapLevel]:
        """The tour that has a level. Where levels have no end, the last tour goes on for as many as are `shown`."""
        rules, levels = self._progress.rules, []
        tour = rules.tour_of(rules.chapter_of(near))
        for number in range(tour[0], max(tour[-1], shown if tour[-1] == sum(rules.chapters) else 0) + 1):
            level: Any = rules.named_level(number)
            level["teaches"] = rules.level(number).get("teaches")
            levels.append(level)
        return levels

    def op_locate(self, query: Query, host: Host) -> Place:
        """Say what `open` will need from storage."""
        address = Address(self._progress, query, host)
        return {
            "slots": [address.slot(puzzle) for puzzle in address.versions()],
            "finished": None if address.is_practice else address.ended_by or self._progress.finished(address.puzzle),
            "ignored": address.ignored,
        }

    def op_open(
        self,
        query: Query,
        host: Host,
        saves: list[Saved | None],
        finished: GameRecord | None,
        showing: str | None,
        sure: bool,
    ) -> Opened:
        address = Address(self._progress, query, host)
        play = self._open = Opening(self._progress, address, host, showing).choose(saves, finished, sure)
        return {
            "snapshot": play.snapshot(host),
            "slot": address.slot(play.asked),
            "own_way": address.own_way or not play.is_played_as_asked(),
        }

    def op_restore(self, query: Query, host: Host, saved: Saved) -> None:
        """Bring a new worker to the game that the last one had open."""
        address = Address(self._progress, query, host)
        self._open = OpenGame(
            self._progress, address, address.puzzle.changed({"rules": saved["record"]["options"]["rules"]})
        )
        self._open.resume(saved, host)

    def op_branch(self, record: GameRecord, change: Options, restart_here: bool, host: Host, sure: bool) -> Branch:
        """Make a save that takes a game up as practice, in a slot of its own, perhaps with other options."""
        game = self._replay(record)
        puzzle, own = game.puzzle.changed(change), game.record()
        options = dict(puzzle.options)
        options["practice"] = True
        branch: GameRecord = {
            "format": own["format"],
            "id": host["attempt_id"],
            "game": own["game"],
            "options": puzzle.options,
            "moves": own["moves"],
            "at": own["at"],
            "hints": own["hints"],
            "undos": own["undos"],
            "practice": True,
            "played_on": host["today"],
        }
        play = OpenGame(self._progress, Address(self._progress, options, host), puzzle)
        play.resume({"record": branch, "context": {"start": branch} if restart_here else {}}, host)
        if not sure:
            play.check_opening()
        return {"options": options, "slot": puzzle.slot(True), "record": branch, "context": play.context(host)}

    def op_judge(self, host: Host) -> Snapshot:
        """Look at the open game again, now that the day has turned or more history has come."""
        self._open.judge(host)
        return self._open.snapshot(host)

    def op_play(self, move: str, at: int | None, host: Host) -> Snapshot:
        return self._open.snapshot(host, self._open.move(move, at, host))

    def op_wake(self, at: int, host: Host) -> Snapshot:
        """The play clock has reached the snapshot's `wakes_at`."""
        return self._open.snapshot(host, self._open.wake(at, host))

    def op_undo(self, host: Host, sure: bool) -> Snapshot:
        self._open.undo(host, sure)
        return self._open.snapshot(host)

    def op_restart(self, host: Host, sure: bool) -> Snapshot:
        self._open.restart(host, sure)
        return self._open.snapshot(host)

    def op_think(self) -> bool:
        """Take one short step towards a hint at the present position, and say whether there are more."""
        game = self._open.game
        if game.status != PLAYING or self._open.address.race:
            return False
        if self._thinking is None or self._thinking[0] is not game.position:
            solver = game.solver()
            self._thinking = (game.position, solver, solver.think())
        return any(True for _ in self._thinking[2])

    def op_hint(self, host: Host) -> Hinted:
        """Hand over a hint, and count it. Any thinking that is left is done first."""
        while self.op_think():
            pass
        game = self._open.game
        is_ready = self._thinking and self._thinking[0] is game.position and game.status == PLAYING
        hint = game.take_hint(self._thinking[1]) if self._thinking and is_ready else None
        return {"snapshot": self._open.snapshot(host), "hint": hint}

    def op_review(self, record: GameRecord, own: bool) -> Reviewed:
        """Begin a review, and give its last position. The open game is left as it is."""
        self._coach = coach_for(self._replay(record), own)
        return {"end": self._coach.moment(len(self._coach.moves)), "study": self._coach.so_far()}

    def op_revisit(self, made: int) -> Moment:
        return self._coach.moment(made)

    def op_study(self) -> bool:
        """Take one short step, and say whether there are more."""
        return self._coach.step()

    def op_findings(self) -> Study:
        return self._coach.so_far()

    def op_draft(self, level: int | None, design: str | None) -> Design:
        """A campaign's level, or a design from a link or a file, as the editor paints it."""
        rules = self._progress.rules
        given = design if level is None else rules.design(Puzzle(rules, {"level": level}).options)
        draft: Design = load_code(self._game, "design").READER.draft(rules, given)
        return draft

    def op_begin_proof(self, design: Design, own_lines: list[list[str]]) -> None:
        """`own_lines` are the maker's latest games, any of which may win it."""
        self._proving = self._editor().Proving(self._progress.rules, design, own_lines)

    def op_prove(self) -> bool:
        """Take one short step, and say whether to go straight on."""
        return self._proving.step()

    def op_finding(self) -> Finding:
        return self._proving.finding()

    def op_bests(self, known: list[Best], records: list[GameRecord]) -> list[Best]:
        found: list[Best] = self._editor().bests(self._progress.rules, known, records)
        return found

    def _editor(self) -> Any:  # noqa: ANN401
        for pack in ("design", "proof"):
            load_code(self._game, pack)
        return __import__("puzzlebox.bridge.editor", None, None, ["__name__"])

    def _replay(self, record: GameRecord) -> Attempt:
        return replay_own(self._progress.rules, record)


def _in_pieces(value: Any) -> str:  # noqa: ANN401
    """JSON for a tally. The time of one `json.dumps` on MicroPython grows with the square of its length."""
    if isinstance(value, dict):
        return "{" + ",".join([json.dumps(key) + ":" + _in_pieces(value[key]) for key in value]) + "}"
    if isinstance(value, list) and len(value) > _MOST_AT_ONCE:
        pieces = [json.dumps(value[at : at + _MOST_AT_ONCE])[1:-1] for at in range(0, len(value), _MOST_AT_ONCE)]
        return "[" + ",".join(pieces) + "]"
    return json.dumps(value)
