"""Programs that use the API, and games for them to send."""

import datetime
import functools
import secrets

import puzzlebox
from puzzlebox.games.wordling.lexicon import lexicon

TODAY = datetime.datetime.now(datetime.UTC).date().isoformat()
# A Sunday, the Monday after it, and a moment when it is each of them somewhere.
SUNDAY, MONDAY = "2027-01-10", "2027-01-11"
BETWEEN = datetime.datetime(2027, 1, 11, tzinfo=datetime.UTC)


class Person:
    def __init__(self, client, token):
        self.client = client
        self.token = token

    @classmethod
    def join(cls, client, name=None):
        answer = client.post("/api/v1/players", json={"name": name})
        assert answer.status_code == 201, answer.text
        client.cookies.clear()
        return cls(client, answer.json()["token"])

    def ask(self, method, route, body=None):
        answer = self.client.request(
            method, "/api/v1/" + route, json=body, headers={"authorization": f"Bearer {self.token}"}
        )
        self.client.cookies.clear()
        return answer

    def get(self, route):
        return self.ask("GET", route).raise_for_status().json()

    def send(self, record):
        return self.ask("POST", "games", record).raise_for_status().json()

    def games(self):
        found, after = [], 0
        while after is not None:
            page = self.get(f"games?after={after}")
            found, after = found + page["games"], page["next"]
        return found

    def board(self, route):
        return [(entry["name"], entry["score"]) for entry in self.get("leaderboards/" + route)["entries"]]

    def code(self):
        return self.ask("POST", "me/code").json()["code"]

    @functools.cached_property
    def id(self):
        return self.get("me")["player"]["id"]

    def found(self, *members, name="The club"):
        """Make a club with these others in it. Returns its route."""
        club = self.ask("POST", "clubs", {"name": name}).raise_for_status().json()
        for member in members:
            member.ask("POST", "clubs/join", {"invite": club["invite"]}).raise_for_status()
        return "clubs/" + club["id"]

    def link(self, code):
        return self.ask("POST", "link", {"code": code})


@functools.cache
def _won(name, options, pace):
    game = puzzlebox.Game(puzzlebox.Puzzle(puzzlebox.rules_for(name), dict(options)).seeded("won"), "won", TODAY)
    while game.status == "playing":
        game.play(game.hint(), pace and pace * (len(game.record()["moves"]) + 1))
    return game.record() | {"hints": 0, "practice": False, "played_on": dict(options).get("daily", TODAY)}


def won(name="cube-crash", pace=1500, **options):
    """A new attempt that wins. A daily counts as that day's first."""
    return again(_won(name, tuple(options.items()), pace))


def played(name, choose, **options):
    """A game in which `choose` picks each move."""
    game = puzzlebox.new(name, **options)
    while game.status == "playing":
        game.play(choose(game))
    return game.record() | {"practice": False, "hints": 0}


def guessed(tries, day=TODAY, **options):
    """A day's Wordling, found in so many tries. With seven, it is lost."""
    answer = puzzlebox.new("wordling", daily=day, **options).position.answer
    misses = [
        word for word in lexicon(len(answer), 1, options.get("language", "en")).answers("common") if word != answer
    ][: tries - 1]
    moves = iter([*misses, answer])
    return played("wordling", lambda _: next(moves), daily=day, **options) | {"played_on": day}


def modest(level=1):
    """A Cube Crash win that stops at the target."""
    return played("cube-crash", lambda game: "finish" if "finish" in game.moves() else game.hint(), level=level)


def again(record):
    return record | {"id": secrets.token_hex(8)}


def score(record):
    return puzzlebox.replay(record).score
