"""A stand-in for a game's page, which talks to the bridge as the real one does."""

import json

from puzzlebox.engine.bridge import Bridge
from puzzlebox.games import rules_for

TODAY = "2027-01-05"


class Page:
    def __init__(self, game):
        self.bridge = Bridge(rules_for(game))
        self.today = TODAY
        self.exchanges = []

    def send(self, op, **arguments):
        if op == "locate":
            arguments["today"] = self.today
        request = json.dumps({"op": op, **arguments}, ensure_ascii=False)
        reply = json.loads(self.bridge.call(request))
        self.exchanges.append((request, reply))
        return reply.get("ok", reply)

    def host(self):
        unique = len(self.exchanges)
        return {"today": self.today, "seed": f"seed{unique}", "attempt": f"{unique:08}"}

    def open(self, saved=None, showing=None, **query):
        place = self.send("locate", query=query)
        return self.send(
            "open", options=place["options"], extras=place["extras"], saved=saved, showing=showing, host=self.host()
        )

    def play(self, move, at=None):
        return self.send("play", move=move, at=at)

    def hint(self):
        fresh = True
        while not self.send("think", fresh=fresh)["done"]:
            fresh = False
        return self.send("hint")

    def win(self, **query):
        snapshot = self.open(**query)
        while snapshot["view"]["status"] == "playing":
            snapshot = self.play(self.hint()["hint"]["move"])
        return snapshot

    def review(self, record):
        self.send("review", record=record)
        while self.send("study"):
            pass
        return self.send("findings")

    def report(self, records):
        return self.send("progress", tally=None, records=records, today=self.today)["report"]

    def moves(self):
        return self.bridge._game.moves()
