"""Which puzzle some options mean. Save slots, bests, leaderboards and links all take their spelling from here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.errors import InvalidGame, quote
from puzzlebox.engine.message import Message
from puzzlebox.engine.options import EASES, PICKS, WAY, whole

if TYPE_CHECKING:
    from collections.abc import Mapping

    from puzzlebox.engine.rules import Rules
    from puzzlebox.engine.shapes import Options


class Puzzle:
    """A game, a version of its rules and the options that choose the deal; and beside them, the way it is played.

    Its `rules` are the earliest that deal it just so. So a puzzle that a new version leaves alone stays one puzzle.
    """

    def __init__(self, newest: Rules, given: Mapping[str, object]) -> None:
        """Check the options and fill in the defaults. Raises `InvalidGame`."""
        pinned = given.get("rules") is not None
        rules = newest.numbered(whole("rules", given["rules"], 1, 9999)) if pinned else newest
        options = _read(rules, given)
        if "daily" in options:
            rules = rules.of_daily(None if pinned else options["daily"])
        elif "level" in options:
            rules = rules.of_level(options["level"])
        rules = rules.of_variant(options)
        options["rules"] = rules.version
        rules.complete(options)
        self.newest = newest
        self.rules = rules
        self.options = options
        self.daily: str | None = options.get("daily")
        self.level: int | None = options.get("level")

    def changed(self, change: Options) -> Puzzle:
        """The same but for some options. None takes one away."""
        given = dict(self.options)
        given.update(change)
        return Puzzle(self.newest, given)

    def seeded(self, seed: str) -> Puzzle:
        """With the host's random seed, if it needs one and the player chose none."""
        return self.changed({"seed": seed}) if self.is_open() else self

    def is_open(self) -> bool:
        return "seed" not in self.options and self.rules.needs_seed(self.options)

    def having(self, *roles: str) -> Options:
        """Those of its options that have one of these roles."""
        own = self.options
        return {o.name: own[o.name] for o in self.rules.options if o.role in roles and o.name in own}

    def is_eased(self) -> bool:
        """Whether its clock or its budget has been lifted. A win then counts, with one star, and no best or rank."""
        return bool(self.having(EASES))

    def is_superseded(self) -> bool:
        """Whether it is a daily of another version than the one that counts on its date."""
        return self.daily is not None and self.newest.of_daily(self.daily).of_variant(self.options) is not self.rules

    def has_leaderboard(self) -> bool:
        return bool(self.daily or (self.level and self.rules.ranking.levels))

    def link(self) -> Options:
        """What a friend needs to play the same puzzle, in their own way."""
        way = self.having(WAY, EASES)
        return {name: self.options[name] for name in self.options if name not in way}

    def name(self) -> str:
        """What tells it from the others that count under its rules, whatever seed was drawn for it."""
        if self.daily or self.level:
            return f"daily-{self.daily}" if self.daily else f"level-{self.level}"
        return self.variant()

    def variant(self) -> str:
        """The game's own options that pick the puzzle, such as one of several dailies of a date."""
        picked = self.having(PICKS)
        return _spelled({name: picked[name] for name in picked if name not in ("level", "daily", "rules")})

    def slot(self, practice: bool = False) -> str:
        """Where its game is saved, or where a `practice` game of it is. This spelling must never change.

        A daily has one slot however it is played, or each way would be another first attempt.
        """
        options = self.link() if self.daily else self.options
        return self.rules.game + "?" + _spelled(options) + "&practice=True" * practice


def _read(rules: Rules, given: Mapping[str, object]) -> Options:
    names = rules.option_names()
    unknown = sorted(str(quote(name)) for name in given if name not in names)
    if unknown:
        raise InvalidGame(
            Message(
                "option.unknown",
                "{game} has no option {given}; it has {names}",
                game=rules.game,
                given=unknown[0],
                names=list(names),
            )
        )
    options: Options = {}
    for option in rules.options:
        if given.get(option.name) is not None:
            value = option.read(option.name, given[option.name], *option.limits)
            if value is not False:
                options[option.name] = value
    if "daily" in options:
        for option in rules.options:
            if option.name in options and not option.daily:
                raise InvalidGame(
                    Message(
                        "option.with-daily",
                        "{name} cannot go with daily, which is the same for everyone",
                        name=option.name,
                    )
                )
    elif "design" in options:
        for name in ("level", "board"):
            if name in options:
                raise InvalidGame(
                    Message(
                        "option.with-design", "{name} cannot go with design, which is a level of its own", name=name
                    )
                )
    elif "board" not in options:
        options.setdefault("level", 1)
    elif "level" in options:
        raise InvalidGame(Message("option.with-board", "level cannot go with board, which is a position of your own"))
    return options


def _spelled(options: Options) -> str:
    pairs = []
    for name in sorted(options):
        text = "/".join(options[name]) if isinstance(options[name], list) else str(options[name])
        pairs.append(name + "=" + text.replace("%", "%25").replace("&", "%26"))
    return "&".join(pairs)
