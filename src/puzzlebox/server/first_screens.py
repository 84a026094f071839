"""What the rules would answer a newcomer's page, worked out here so that it need not wait for its own interpreter."""

from __future__ import annotations

import contextlib
import secrets
from typing import TYPE_CHECKING, Any

from puzzlebox.bridge.operations import Bridge
from puzzlebox.bridge.open_game import Costly
from puzzlebox.engine.errors import Refusal
from puzzlebox.games import rules_for

if TYPE_CHECKING:
    from puzzlebox.bridge.shapes import Host, Query
    from puzzlebox.engine.shapes import Options


def answers(game: str, query: Query, today: str, way: Options) -> dict[str, Any]:
    """The bridge's answers by their operations, for a player with no game and no save. With no query, the map's.

    A refusal or a question is left for the page's own rules to give. `data` names the pack that those will need.
    """
    bridge = Bridge(game)
    found: dict[str, Any] = {"progress": bridge.op_progress(None, [], today)}
    if not query:
        return found | {"levels": bridge.op_levels(len(found["progress"]["report"].get("levels", ())))}
    host: Host = {"today": today, "now": 0, "seed": secrets.token_hex(5), "attempt_id": "early", "way": way}
    with contextlib.suppress(Refusal, Costly):
        place = bridge.op_locate(query, host)
        opened = bridge.op_open(query, host, [None] * len(place["slots"]), None, None, False)
        options = opened["snapshot"]["record"]["options"]
        found |= {"locate": place, "open": opened, "data": rules_for(game).numbered(options["rules"]).pack_of(options)}
    return found


def fixed_levels(game: str) -> range:
    """The levels whose deal is the same for everyone, and so can be answered by a file."""
    rules = rules_for(game)
    return range(1, 1 if rules.needs_seed({"level": 1}) else 1 + sum(rules.chapters))
