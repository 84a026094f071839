"""What a player cannot see: the bugs that will drop in, where webs will spread, and any shuffle."""

from __future__ import annotations

import copy

from puzzlebox.engine.rng import Random
from puzzlebox.games.bug_match.position import BugPosition


def redrawn(position: BugPosition, rng: Random) -> BugPosition:
    twin = copy.copy(position)
    twin.rng, twin.plan = rng, []
    return twin
