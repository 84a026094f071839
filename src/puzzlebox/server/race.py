"""A race as its club sees it at one moment. All of that follows from what is stored and from the time."""

from __future__ import annotations

import bisect
import time
from dataclasses import dataclass
from typing import Any, Literal

from puzzlebox.engine.position import LOST, WON

COUNTDOWN_MS = 3500
# A rematch needs no start: this is the others' time to take it up.
REMATCH_MS = 10_000
# A racer's page reports every few seconds. After so long without a word, nobody waits for them.
AWAY_MS = 12_000
# A race with nobody in it stays on for so long, since a racer may only have gone to send the invite.
EMPTY_MS = 90_000
# A race waits so long for its start, and then runs for at most so long.
LONGEST_MS = 30 * 60_000

Phase = Literal["waiting", "countdown", "running", "over"]
State = Literal["won", "racing", "lost", "away"]
_ORDER: tuple[State, ...] = ("won", "racing", "lost", "away")


@dataclass(frozen=True)
class StoredRace:
    club: str
    number: int
    game: str
    options: dict[str, Any]
    host: str | None
    opened: int
    starts: int | None

    def has_started(self, now: int) -> bool:
        return self.starts is not None and now >= self.starts

    def has_closed(self, now: int) -> bool:
        return now > (self.starts or self.opened) + LONGEST_MS


@dataclass(frozen=True)
class StoredRacer:
    name: str
    player: str
    former: bool
    seen: int
    percent: int
    status: str | None
    ms: int | None


@dataclass(frozen=True)
class Racer:
    player: str
    name: str
    # They have left the club since, so their name and id are stand-ins.
    former: bool
    state: State
    percent: int
    # Wins come first, by their times, and then those who are still racing, by how far on they are.
    rank: int
    ms: int | None


@dataclass(frozen=True)
class Notice:
    """Enough of a race to invite someone to it."""

    number: int
    game: str
    phase: Phase


@dataclass(frozen=True)
class Race(Notice):
    starts: int | None
    # It takes no more racers or finishes.
    closed: bool
    options: dict[str, Any] | None
    # The members who may start it or open another in its place, or None if anyone may.
    starters: list[str] | None
    racers: list[Racer]


def now_ms() -> int:
    return time.time_ns() // 10**6


def view(race: StoredRace, stored: list[StoredRacer], members: list[str], now: int) -> Race:
    """`members` are the club's, with its owner first."""
    states = {racer.player: _state(racer, race, now) for racer in stored}
    # Whoever went away before the start was never in it.
    present = [own for own in stored if states[own.player] != "away" or own.seen >= (race.starts or now)]
    keys = {
        own.player: (_ORDER.index(states[own.player]), own.ms or 0 if own.status == WON else -own.percent)
        for own in present
    }
    ordered = sorted(keys.values())
    ranks = {player: 1 + bisect.bisect_left(ordered, key) for player, key in keys.items()}
    racers = [
        Racer(own.player, own.name, own.former, states[own.player], own.percent, ranks[own.player], own.ms)
        for own in sorted(present, key=lambda own: (keys[own.player], own.name, own.player))
    ]
    phase = _phase(race, stored, "racing" in states.values(), now)
    has_host = race.host is not None and race.host in members and states.get(race.host) != "away"
    starters = [members[0], str(race.host)] if has_host else None
    options = race.options if race.has_started(now) else None
    return Race(race.number, race.game, phase, race.starts, race.has_closed(now), options, starters, racers)


def _phase(race: StoredRace, racers: list[StoredRacer], is_raced: bool, now: int) -> Phase:
    if race.has_closed(now):
        return "over"
    if race.starts is None:
        # One that nobody has joined yet is on a big screen, waiting for them.
        return "over" if racers and now - max(racer.seen for racer in racers) > EMPTY_MS else "waiting"
    if now < race.starts:
        return "countdown"
    return "running" if is_raced or (not racers and now - race.starts < EMPTY_MS) else "over"


def _state(racer: StoredRacer, race: StoredRace, now: int) -> State:
    if racer.status:
        return WON if racer.status == WON else LOST
    return "away" if now - racer.seen > AWAY_MS or race.has_closed(now) else "racing"
