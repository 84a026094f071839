"""Races, by a clock that the test moves; and with real servers, their streams."""

import contextlib
import json
import time
import types

import httpx
import pytest

import puzzlebox
from puzzlebox.server import live
from puzzlebox.server import race as rules
from scripts.servers import Server
from tests.server.people import Person, played, won


class Meet:
    """A club of Ada, who owns it, Bob and Cy. Bob has opened a race."""

    def __init__(self, people, game="wordling"):
        self.ada, self.bob, self.cy = self.people = people
        self.club, self.game = self.ada.found(self.bob, self.cy), game
        self.route = f"{self.club}/races/{self.open(self.bob)['number']}"
        for person in people:
            self.report(person)

    def open(self, person, **more):
        return person.ask("POST", f"{self.club}/races", {"game": self.game} | more).raise_for_status().json()

    def report(self, person, percent=0):
        return person.ask("PUT", f"{self.route}/racer", {"percent": percent})

    def start(self, person):
        return person.ask("POST", f"{self.route}/start")

    def finish(self, person, record=None):
        return person.ask("POST", f"{self.route}/finish", record or won(self.game, **self.race["options"]))

    @property
    def race(self):
        return self.ada.get(f"{self.club}/race?number=1")["race"]

    @property
    def racers(self):
        return [(own["name"], own["rank"], own["state"], own["ms"] or own["percent"]) for own in self.race["racers"]]


@pytest.fixture
def wait(monkeypatch):
    now = [time.time_ns()]
    monkeypatch.setattr(rules, "time", types.SimpleNamespace(time_ns=lambda: now[0]))
    return lambda ms: now.append(now.pop() + ms * 10**6)


@pytest.fixture
def meet(join, wait):
    return Meet([join(name) for name in ("Ada", "Bob", "Cy")])


@pytest.fixture
def running(meet, wait):
    meet.start(meet.bob).raise_for_status()
    wait(rules.COUNTDOWN_MS)
    return meet


def test_the_puzzle_is_kept_back_until_the_countdown_ends(meet, wait):
    assert meet.cy.get("clubs")["clubs"][0]["race"] == {"number": 1, "game": "wordling", "phase": "waiting"}
    assert meet.open(meet.cy)["number"] == 1
    assert [meet.start(person).status_code for person in (meet.cy, meet.bob)] == [403, 204]
    wait(rules.COUNTDOWN_MS - 1)
    meet.start(meet.ada)
    assert (meet.race["phase"], meet.race["options"]) == ("countdown", None)
    assert meet.finish(meet.bob, won("wordling", seed="a")).json()["code"] == "race.early"
    wait(1)
    assert (meet.race["phase"], len(meet.race["options"]["seed"])) == ("running", 16)


def test_finishes_are_replayed_and_timed_by_the_server(running, wait):
    ada, bob, cy = running.people
    options = running.race["options"]
    record = won("wordling", **options)
    bad = {
        "race.other-puzzle": won("wordling", seed="easier"),
        "race.hint": record | {"hints": 1},
        "record.unfinished": record | {"moves": [], "at": None},
        "record.illegal": record | {"moves": ["qqqqq"], "at": None},
    }
    assert {running.finish(ada, own).json()["code"]: own for own in bad.values()} == bad
    wait(5000)
    running.report(ada, 40), running.report(bob, 60)
    assert running.racers == [("Bob", 1, "racing", 60), ("Ada", 2, "racing", 40), ("Cy", 3, "racing", 0)]
    miss = "crane" if record["moves"][-1] != "crane" else "slate"
    running.finish(cy, played("wordling", lambda _: miss, **options))
    wait(2000)
    running.finish(ada, record | {"at": [1] * len(record["moves"])})
    wait(1000)
    for person in (bob, cy, ada):
        running.finish(person, record).raise_for_status()
    running.report(ada, 0)
    ada.ask("DELETE", f"{running.route}/racer")
    assert running.racers == [("Ada", 1, "won", 7000), ("Bob", 2, "won", 8000), ("Cy", 3, "lost", 5000)]
    assert (running.race["phase"], ada.get("clubs")["clubs"][0]["race"]) == ("over", None)


def test_a_racer_who_leaves_holds_up_no_one_and_may_come_back(meet, wait):
    ada, bob, cy = meet.people
    wait(rules.AWAY_MS + 1)
    meet.report(ada), meet.report(cy)
    assert meet.start(cy).status_code == 204
    wait(rules.COUNTDOWN_MS)
    meet.report(cy, 30)
    wait(rules.AWAY_MS + 1)
    meet.finish(ada)
    assert (meet.race["phase"], meet.racers) == ("over", [("Ada", 1, "won", 12_001), ("Cy", 2, "away", 30)])
    meet.report(cy, 50)
    assert (meet.race["phase"], meet.racers[1]) == ("running", ("Cy", 2, "racing", 50))
    wait(rules.LONGEST_MS)
    assert [answer.json()["code"] for answer in (meet.report(bob), meet.finish(cy))] == ["race.closed"] * 2
    assert (meet.race["phase"], meet.race["closed"]) == ("over", True)


def test_a_rematch_starts_by_itself_and_leaves_the_last_race_running(running, wait):
    ada, bob, cy = running.people
    running.finish(ada), running.finish(cy)
    assert cy.ask("POST", f"{running.club}/races", {"game": "wordling", "rematch": True}).json()["code"] == "race.on"
    rematch = {"number": 2, "game": "wordling", "phase": "countdown"}
    assert running.open(ada, rematch=True) == running.open(cy, rematch=True) == rematch
    assert bob.get(f"{running.club}/race?number=1")["later"] == rematch
    wait(rules.REMATCH_MS)
    assert bob.get(f"{running.club}/race")["race"]["options"]["seed"] != running.race["options"]["seed"]
    assert running.finish(bob).status_code == 200
    assert ada.ask("POST", f"{running.club}/races", {"game": "chess"}).json()["code"] == "game.unknown"
    assert ada.ask("GET", f"{running.club}/race?number=3").json()["code"] == "race.unknown"


def test_a_race_that_nobody_is_in_lapses_and_leaves_the_last_podium(running, wait):
    def shown():
        race = running.ada.get(f"{running.club}/race")["race"]
        return race["number"], race["phase"]

    for person in running.people:
        running.finish(person)
    running.open(running.cy, rematch=True)
    wait(rules.REMATCH_MS + rules.EMPTY_MS - 1)
    assert shown() == (2, "running")
    wait(1)
    assert shown() == (1, "over")
    running.route = f"{running.club}/races/{running.open(running.cy)['number']}"
    wait(2 * rules.EMPTY_MS)
    running.report(running.cy)
    assert shown() == (3, "waiting")
    wait(rules.EMPTY_MS + 1)
    assert running.ada.get("clubs")["clubs"][0]["race"] is None


@pytest.mark.parametrize("address", ["sqlite"], indirect=True)
def test_every_game_can_be_raced(join, wait):
    people = [join(name) for name in ("Ada", "Bob", "Cy")]
    for game in puzzlebox.GAMES:
        meet = Meet(people, game)
        meet.start(meet.ada)
        wait(rules.COUNTDOWN_MS + 1)
        assert meet.finish(meet.cy).json()["race"]["racers"][0]["state"] == "won"


def test_a_race_that_does_not_exist_has_no_stream(meet):
    assert meet.ada.ask("GET", f"{meet.club}/race/events?number=2").json()["code"] == "race.unknown"


def test_streams_are_bounded_for_a_player_for_an_address_and_by_the_races_that_they_read():
    def room_for(watchers):
        own = live.Live(None)
        for watcher in watchers:
            own._streams[watcher] += own.has_room(watcher)
        assert own.has_room(live.Watcher("another", "elsewhere", "club", None))
        return own._streams.total()

    assert room_for(live.Watcher("ada", "home", "club", None) for _ in range(20)) == 8
    assert room_for(live.Watcher(str(n), "school", "club", 1) for n in range(400)) == 300
    assert room_for(live.Watcher(str(n), "school", str(n), None) for n in range(100)) == 50


def test_two_servers_share_a_race_and_a_restart_loses_no_finish(address):
    def connect(server):
        return stack.enter_context(httpx.Client(base_url=server.site, trust_env=False, timeout=60))

    def listen(person):
        route, headers = f"/api/v1/{meet.club}/race/events", {"authorization": f"Bearer {person.token}"}
        stream = stack.enter_context(person.client.stream("GET", route, headers=headers))
        assert stream.headers["x-accel-buffering"] == "no"
        return (json.loads(line[5:])["race"] for line in stream.iter_lines() if line.startswith("data: {"))

    with contextlib.ExitStack() as stack:
        servers = [stack.enter_context(Server(address)) for _ in range(2)]
        one, other = map(connect, servers)
        meet = Meet([Person.join(one, "Ada"), Person.join(other, "Bob"), Person.join(other, "Cy")])
        seen, removed = listen(meet.ada), listen(meet.cy)
        meet.ada.ask("DELETE", f"{meet.club}/members/{meet.cy.id}")
        assert all(race["phase"] == "waiting" for race in removed)
        meet.start(meet.bob)
        assert next(race for race in seen if race["starts"] and race["phase"] != "countdown")["options"]
        meet.report(meet.bob, 70)
        assert next(race for race in seen if race["racers"][0]["percent"])["racers"][0]["name"] == "Bob"
        finished = meet.finish(meet.bob).json()["race"]["racers"][0]
        servers[1].kill()
        servers[0].process.terminate()
        # An open stream does not keep a server from stopping.
        servers[0].process.wait(30)
        meet.ada.client = connect(stack.enter_context(Server(address)))
        assert meet.race["racers"][0] == finished
