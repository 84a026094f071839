"""What the rules would answer a newcomer's page, worked out here so that it need not wait for its own interpreter."""

from __future__ import annotations

import contextlib
import secrets
from typing import TYPE_CHECKING

from puzzlebox.bridge.open_game import Costly
from puzzlebox.bridge.operations import Bridge
from puzzlebox.engine.errors import Refusal
from puzzlebox.games import rules_for

if TYPE_CHECKING:
    from puzzlebox.bridge.shapes import FirstScreen, Host, Query
    from puzzlebox.engine.shapes import Options


def first_screen(game: str, query: Query, today: str, way: Options) -> FirstScreen:
    """With no query, it is the map. A refusal or a question is left for the page's own rules to give."""
    bridge = Bridge(game)
    report = bridge.op_progress(None, [], today)["report"]
    if not query:
        return {"report": report, "levels": bridge.op_levels(1, 0) if rules_for(game).chapters else []}
    host: Host = {"today": today, "now": 0, "seed": secrets.token_hex(5), "attempt_id": "first", "way": way}
    with contextlib.suppress(Refusal, Costly):
        place = bridge.op_locate(query, host)
        opened = bridge.op_open(query, host, [None] * len(place["slots"]), None, None, False)
        options = opened["snapshot"]["record"]["options"]
        pack = rules_for(game).numbered(options["rules"]).pack_of(options)
        return {"report": report, "place": place, "opened": opened, "pack": pack}
    return {"report": report}


def fixed_levels(game: str) -> range:
    """A newcomer's levels whose deal is the same for everyone, and so can be answered by a file."""
    rules = rules_for(game)
    return range(0) if rules.needs_seed({"level": 1}) else rules.tour_of(1)
