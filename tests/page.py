"""Stand-ins for a game's page, which talk to the bridge as the real one does."""

import copy
import datetime
import itertools
import json

from puzzlebox.bridge.operations import Bridge
from puzzlebox.engine.solver import LINE

TODAY = "2027-01-05"
_TICKS = itertools.count(1)


def day(offset):
    return str(datetime.date.fromisoformat(TODAY) + datetime.timedelta(offset))


class Page:
    """It stores nothing: a test says what is saved, and what has been finished."""

    def __init__(self, game):
        self.game = game
        self.bridge = Bridge(game)
        self.today = TODAY
        self.way = {}
        self.exchanges = []

    def send(self, op, **arguments):
        if op in ("locate", "open", "branch", "judge", "play", "wake", "undo", "restart", "hint"):
            tick = next(_TICKS)
            host = {"today": self.today, "seed": f"seed{len(self.exchanges)}", "attempt_id": f"{tick:09}"}
            arguments["host"] = host | {"now": 1_799_000_000_000 + 1000 * tick, "way": self.way}
        if op in ("open", "branch", "undo", "restart"):
            arguments.setdefault("sure", True)
        request = json.dumps({"op": op, **arguments}, ensure_ascii=False)
        reply = json.loads(self.bridge.call(request))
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

    def moves(self):
        return self.bridge._open.game.moves()


def key(record):
    """What a finished game is known by, whatever id it was filed under."""
    return record["id"].replace("-twin", ""), tuple(record["moves"])


class Device:
    """A browser's storage."""

    def __init__(self):
        self.saves = {}
        self.records = []

    def file(self, record):
        twin = next((own for own in self.records if own["id"] == record["id"]), None)
        if not twin:
            self.records.append(record)
        elif twin["moves"] != record["moves"]:
            self.file(record | {"id": record["id"] + "-twin"})

    def sync(self, other):
        for source, target in ((self, other), (other, self)):
            for record in list(source.records):
                if key(record) not in map(key, target.records):
                    target.file(record)
            for slot, save in source.saves.items():
                if save["touched"] > target.saves.get(slot, {"touched": 0})["touched"]:
                    target.saves[slot] = copy.deepcopy(save)


class Tab:
    """A page with storage, which does with the bridge's answers what `play/attempt.ts` and `play/table.ts` do."""

    def __init__(self, game, device=None):
        self.page = Page(game)
        self.device = device or Device()
        self.shown = self.question = self._tally = None
        self._counted = 0

    @property
    def practice(self):
        """Why the game on show does not count, or None."""
        return self.shown["context"].get("practice")

    @property
    def moves(self):
        return self.shown["record"]["moves"]

    @property
    def status(self):
        return self.shown["view"]["status"]

    def report(self):
        records = self.device.records[self._counted :]
        folded = self.page.send("progress", tally=self._tally, records=records, today=self.page.today)
        self._tally, self._counted = folded["tally"] or self._tally, self._counted + len(records)
        return folded["report"]

    def open(self, sure=False, showing=None, **query):
        self.leave(showing)
        place = self.page.send("locate", query=query)
        finished = next((record for record in self.device.records if record["id"] == place["finished"]), None)
        saves = [self.device.saves.get(slot) for slot in place["slots"]]
        opened = self._ask("open", query=query, saves=saves, finished=finished, showing=showing, sure=sure)
        if opened:
            self.query, self.slot, self.own_way = query, opened["slot"], opened["own_way"]
            self._keep(opened["snapshot"], played=False)
        return self

    def reload(self):
        return self.open(showing=self.shown["record"]["id"], **self.query)

    def leave(self, showing=None):
        for save in self.device.saves.values():
            if "interim" in save.get("context", {}) and save["record"]["id"] != showing:
                self.device.file(save["context"]["interim"])
        self.shown = None
        return self.report()

    def look(self):
        """Notice that the day has turned, or that games have come."""
        self.report()
        return self._keep(self.page.send("judge"), played=False)

    def play(self, *moves):
        for move in moves:
            at = 1500 * (len(self.moves) + 1)
            snapshot = self.page.play(move, 10**6 if move == "timeout" else at)
            self._keep(snapshot, played=not snapshot["open_instead"])
            if snapshot["finish"]:
                self.device.file(snapshot["record"])
                self.look()
        return self

    def best_line(self):
        game = self.page.bridge._open.game
        solver = game.solver()
        for shown in solver.steps():
            if shown == LINE:
                break
        return solver.line

    def win(self):
        return self.play(*self.best_line())

    def lose(self):
        """Play as badly as is simple. Not every puzzle can be lost so."""
        while self.status == "playing":
            moves = [move for move in self.page.moves() if move != "finish"]
            position = self.page.bridge._open.game.position
            if "lit_slots" in self.shown["view"]:
                moves.sort(key=lambda move: -position.apply(move, None)[0].view()["lit_slots"])
            self.play("timeout" if position.is_timed() else moves[-1])
        return self

    def undo(self, sure=False):
        return self._keep(self._ask("undo", sure=sure))

    def restart(self, sure=False):
        interim, snapshot = self.shown["context"].get("interim"), self._ask("restart", sure=sure)
        if snapshot and interim:
            self.device.file(interim)
        return self._keep(snapshot).look()

    def take_up(self, record, restart_here=True, sure=False, **change):
        branch = self._ask("branch", record=record, change=change, restart_here=restart_here, sure=sure)
        if branch:
            save = {"record": branch["record"], "context": branch["context"], "touched": next(_TICKS)}
            self.device.saves[branch["slot"]] = save
            self.open(**branch["options"])
        return self

    def next(self):
        return self.open(**self.shown["finish"]["next"])

    def _ask(self, op, **arguments):
        answer = self.page.send(op, **arguments)
        assert "error" not in answer, answer
        self.question = answer.get("question", {}).get("step")
        return None if self.question else answer

    def _keep(self, snapshot, played=True):
        if not snapshot:
            return self
        self.shown = snapshot
        if snapshot["open_instead"]:
            return self.open(**snapshot["open_instead"])
        before = self.device.saves.get(self.slot, {"touched": 0})
        if played or before.get("record", {}).get("id") != snapshot["record"]["id"] or not snapshot["begun"]:
            touched = next(_TICKS) if played else before["touched"]
            self.device.saves[self.slot] = {
                "record": snapshot["record"],
                "context": snapshot["context"],
                "touched": touched,
            }
        return self
