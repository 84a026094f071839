"""The browser's one way into the rules: JSON text in, JSON text out.

Nothing else crosses, because MicroPython's integers wrap at 32 bits on their way to JavaScript and
its object proxies are not safe from the garbage collector.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from puzzlebox.engine import challenge
from puzzlebox.engine import options as read
from puzzlebox.engine.errors import IllegalMove, InvalidGame, MissingData
from puzzlebox.engine.habit import habit
from puzzlebox.engine.progress import TALLY_VERSION
from puzzlebox.engine.record import replay
from puzzlebox.engine.rules import PLAYING
from puzzlebox.engine.session import Session

if TYPE_CHECKING:
    from collections.abc import Iterator

    from puzzlebox.engine.review import Coach
    from puzzlebox.engine.rules import Data, Rules


class Bridge:
    """Holds one game's rules, the player's progress in it, and the attempt on the table.

    A request is `{"op": name, ...arguments}`, for a method `op_<name>` below. The reply is
    `{"ok": result}`, `{"error": {"kind", "message", "cells"}}` or `{"missing": data folder}`. Where an
    operation needs a clock or chance, its `host` argument brings
    `today`, a random `seed` and a new `attempt` id.
    """

    _asked: Data
    _game: Session
    _extras: Data
    _coach: Coach

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._progress = rules.progress(None)
        self._thinking: Iterator[Data | None] = iter(())
        self._advice: Data | None = None

    def call(self, text: str) -> str:
        request = json.loads(text)
        operation = getattr(self, "op_" + request.pop("op"))
        try:
            return json.dumps({"ok": operation(**request)})
        except IllegalMove as error:
            return json.dumps({"error": {"kind": "IllegalMove", "message": str(error), "cells": error.cells}})
        except InvalidGame as error:
            return json.dumps({"error": {"kind": "InvalidGame", "message": str(error), "cells": []}})
        except MissingData as error:
            return json.dumps({"missing": str(error)})

    def op_progress(self, tally: Data | None, records: list[Data], today: str) -> Data:
        """Fold finished records into a tally, which comes back only if there were any.

        A record that does not replay counts for nothing.
        """
        if tally is not None and tally.get("version") != TALLY_VERSION:
            raise InvalidGame("this tally is from another release")
        self._progress = self._rules.progress(tally)
        for record in records:
            try:
                game = self._replay(record)
            except InvalidGame:
                continue
            if game.status != PLAYING:
                self._progress.add(game)
        return {"tally": self._progress.tally if records else None, "report": self._progress.report(today)}

    def op_habit(self, days: list[Data], today: str) -> Data:
        """The streak across games, given each one's `days`: a win at any daily carries it on."""
        return habit({date: True for own in days for date in own if own[date]}, today)

    def op_locate(self, query: Data, today: str) -> Data:
        """Read a page's query string: its options, the slot that saves them, and what is left over.

        Its `extras` are a result to beat, and `practice`, which keeps a game apart from the one that counts.
        """
        names = self._rules.option_names()
        asked = self._rules.read_options({name: query[name] for name in query if name in names})
        # A daily has one slot however it is played, or each way would be another first attempt.
        apart = self._rules.play_options if "daily" in asked else ()
        pairs = [name + "=" + _slot_text(asked[name]) for name in sorted(asked) if name not in apart]
        extras = challenge.read_challenge(query)
        # A friend further east may share tomorrow's puzzle. Playing it now must not use up that day.
        if read.flag("practice", query.get("practice", False)) or asked.get("daily", today) > today:
            extras["practice"] = True
            pairs.append("practice=True")
        return {
            "options": asked,
            "extras": extras,
            "slot": self._rules.game + "?" + "&".join(pairs),
            "ignored": sorted(name for name in query if name not in names + challenge.NAMES + ("practice",)),
        }

    def op_open(self, options: Data, extras: Data, saved: Data | None, showing: str | None, host: Data) -> Data:
        """Resume the slot's saved game, or deal. `showing` is the attempt that a reload interrupted."""
        self._asked, self._extras = options, extras
        if saved is None:
            return self._deal(host, False)
        game = self._game = self._replay(saved)
        if game.status != PLAYING:
            keep = "daily" in options or game.id == showing
        else:
            # An untouched game is dealt again if it is to be played another way, or might now count, or no longer does.
            same_way = all(game.options.get(name) == options.get(name) for name in self._rules.play_options)
            studied = self._rules.timed and "daily" in options and "relaxed" not in options
            stale = game.practice or ("daily" in options and game.played_on != host["today"])
            keep = game.begun or ((same_way or studied) and (game.id == showing or not stale))
        if keep:
            return self._snapshot([])
        return self._deal(host, game.practice and game.played_on == host["today"])

    def op_reconsider(self) -> Data:
        """Judge an untouched game again, now that more history has come: its level may be open, or its daily done."""
        game = self._game
        if not game.begun:
            game.practice = self._is_practice(game.played_on or "", game.practice)
        return self._snapshot([])

    def op_restart(self, host: Data) -> Data:
        if self._rules.retries_same_deal:
            host["seed"] = self._game.options.get("seed", host["seed"])
        return self._deal(host, self._has_tried() or self._game.practice)

    def op_play(self, move: str, at: int | None) -> Data:
        return self._snapshot(self._game.play(move, at))

    def op_undo(self, host: Data) -> Data:
        """Undo. A finished record is already filed for good, so this makes it a new attempt."""
        game = self._game
        was_over = game.status != PLAYING
        game.undo()
        if was_over:
            game.id = host["attempt"]
            game.practice = game.practice or "daily" in game.options
        return self._snapshot([])

    def op_think(self, fresh: bool) -> Data:
        """Take one short step towards a hint. The host repeats this for as long as it can spare."""
        if fresh:
            self._advice = None
            self._thinking = self._game.position.advise() if self._game.status == PLAYING else iter(())
        for advice in self._thinking:
            self._advice = advice
            return {"done": False, "ready": advice is not None}
        return {"done": True, "ready": True}

    def op_hint(self) -> Data:
        """Hand over the best hint that thinking has found, and count it."""
        if self._advice is not None:
            self._game.hints += 1
        snapshot = self._snapshot([])
        snapshot["hint"] = self._advice
        return snapshot

    def op_review(self, record: Data) -> Data:
        """Begin a review, and give its last position. The game on the table is left as it is."""
        game = self._replay(record)
        try:
            from puzzlebox.engine.review import coach_for
        except ImportError:
            raise MissingData("coach")
        self._coach = coach_for(game)
        return {"end": self._coach.snapshot(len(self._coach.moves)), "findings": self._coach.findings()}

    def op_revisit(self, made: int) -> Data:
        return self._coach.snapshot(made)

    def op_study(self) -> bool:
        """Take one short step, and say whether there are more."""
        return self._coach.step()

    def op_findings(self) -> Data:
        return self._coach.findings()

    def _deal(self, host: Data, again: bool) -> Data:
        """Start an attempt. `again` says that the player has tried this puzzle before."""
        rules, options = self._rules, self._asked
        practice = self._is_practice(host["today"], again)
        seed = self._progress.fresh_seed(options, host["seed"])
        self._game = Session(rules, rules.with_seed(options, seed), host["attempt"], host["today"], practice)
        return self._snapshot([])

    def _is_practice(self, today: str, again: bool) -> bool:
        options = self._asked
        closed = self._progress.has_closed(options) or (again and "daily" in options)
        return closed or "practice" in self._extras or self._rules.is_practice(options, today)

    def _has_tried(self) -> bool:
        return self._game.begun or self._rules.timed

    def _replay(self, record: Data) -> Session:
        return replay(record, self._own_rules, Session, "unnamed")

    def _own_rules(self, game: object) -> Rules:
        if game != self._rules.game:
            raise InvalidGame(f"this is not a record of {self._rules.game}")
        return self._rules

    def _snapshot(self, events: list[Data]) -> Data:
        game = self._game
        return {
            "view": game.view(),
            "events": events,
            "record": game.record(),
            "begun": game.begun,
            "last_chance": "daily" in game.options and not game.practice and self._has_tried(),
            "can_undo": game.can_undo,
            "parting_move": game.position.parting_move() if game.status == PLAYING else None,
            "best": self._progress.best(game.options),
            "new_best": self._progress.is_new_best(game),
            "next": self._next(),
            "boast": challenge.boast(game),
            "challenge": challenge.judge(game, self._extras),
        }

    def _next(self) -> Data | None:
        """Free play goes on to another board: a `seed` of None asks the host for one."""
        if "seed" not in self._asked or "level" not in self._asked:
            return self._progress.next_options(self._game)
        options = dict(self._asked)
        options["seed"] = None
        del options["rules"]
        return options


def _slot_text(value: object) -> str:
    """Saves are found by this spelling, so it must never change."""
    text = "/".join(value) if isinstance(value, list) else str(value)
    return text.replace("%", "%25").replace("&", "%26")
