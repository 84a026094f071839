"""Sends requests to the bridge, as JSON. What a page does with the answers is tested in web/tests/pages."""

import datetime
import itertools
import json

from puzzlebox.bridge.operations import Bridge

TODAY = "2027-01-05"
_TICKS = itertools.count(1)


def day(offset):
    return str(datetime.date.fromisoformat(TODAY) + datetime.timedelta(offset))


class BridgeClient:
    """It stores nothing: a test says what is saved, and what has been finished."""

    def __init__(self, game):
        self._bridge = Bridge(game)
        self.today = TODAY
        self.exchanges = []

    def send(self, op, **arguments):
        if op in ("locate", "open", "branch", "judge", "play", "wake", "undo", "restart", "hint"):
            tick = next(_TICKS)
            host = {"today": self.today, "seed": f"seed{len(self.exchanges)}", "attempt_id": f"{tick:09}"}
            arguments["host"] = host | {"now": 1_799_000_000_000 + 1000 * tick, "way": {}}
        if op in ("open", "branch", "undo", "restart"):
            arguments.setdefault("sure", True)
        request = json.dumps({"op": op, **arguments}, ensure_ascii=False)
        reply = json.loads(self._bridge.call(request))
        self.exchanges.append((request, reply))
        return reply.get("ok", reply)

    def slot(self, **query):
        return self.send("locate", query=query)["slots"][0]

    def open(self, saved=None, showing=None, **query):
        opened = self.send("open", query=query, saves=[saved and {"record": saved}], finished=None, showing=showing)
        return opened.get("snapshot", opened)

    def play(self, move, at=None):
        return self.send("play", move=move, at=at)

    def hint(self):
        while self.send("think"):
            pass
        return self.send("hint")["hint"]

    def win(self, **query):
        snapshot = self.open(**query)
        while snapshot["view"]["status"] == "playing":
            snapshot = self.play(self.hint()["move"])
        return snapshot

    def review(self, record, own=True):
        self.send("review", record=record, own=own)
        while self.send("study"):
            pass
        return self.send("findings")

    def report(self, records):
        return self.send("progress", tally=None, records=records, today=self.today)["report"]

    @property
    def game(self):
        """The attempt that is open."""
        return self._bridge._open.game

    def moves(self):
        return self.game.moves()
