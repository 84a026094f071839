"""The screenshots' tours of clubs, races and challenges. Each `yield` is a picture, and programs play the friends."""

from __future__ import annotations

import contextlib
import datetime
import random
import threading
from collections.abc import Iterator
from typing import Any

import httpx

import puzzlebox
from scripts.driver import Player

NAMES = ["Ada", "Grandpa Joe", "Mei", "Bartholomew Featherstone", "Zo\u00eb", "Sam", "Olu", "Kit"]


class Friends:
    """A club of programs, of which the first is its owner."""

    def __init__(self, site: str, names: list[str]) -> None:
        self.clients = [httpx.Client(base_url=f"{site}/api/v1/", trust_env=False, timeout=60) for _ in names]
        for client, name in zip(self.clients, names, strict=True):
            client.post("players", json={"name": name})
        self.owner = self.clients[0]
        self.club = self.owner.post("clubs", json={"name": "The Sunday puzzlers"}).json()
        self.route = f"clubs/{self.club['id']}"
        for client in self.clients:
            client.post("clubs/join", json={"invite": self.club["invite"]})

    def play_dailies(self) -> None:
        today, rng = datetime.date.today().isoformat(), random.Random(1)
        for game in ("cube-crash", "bug-match", "wordling"):
            for client in rng.sample(self.clients, rng.randint(2, len(self.clients))):
                client.post("games", json=_played(game, {"daily": today}, rng.randint(0, 3), rng))

    @contextlib.contextmanager
    def racing(self, number: int) -> Iterator[list[int]]:
        """Keeps them in a race. Gives the percentages that they report, to be changed."""
        percents, over = [0] * len(self.clients), threading.Event()

        def report() -> None:
            while not over.wait(0.5):
                for client, percent in zip(self.clients, percents, strict=True):
                    client.put(f"{self.route}/races/{number}/racer", json={"percent": percent})

        reporter = threading.Thread(target=report)
        reporter.start()
        try:
            yield percents
        finally:
            over.set()
            reporter.join()

    def finish(self, who: slice) -> None:
        race = self.owner.get(f"{self.route}/race").json()["race"]
        record = _played(race["game"], race["options"], 0, random.Random())
        for client in self.clients[who]:
            client.post(f"{self.route}/races/{race['number']}/finish", json=record)


def _played(name: str, options: dict[str, Any], careless: int, rng: random.Random) -> dict[str, Any]:
    game = puzzlebox.new(name, **options)
    while game.status == "playing":
        game.play(rng.choice(game.moves()) if game.made < careless else str(game.hint()), 2000 * (game.made + 1))
    return {**game.record(), "hints": 0, "practice": False}


def _solution(name: str, **options: Any) -> list[str]:
    return puzzlebox.new(name, **options).solve(0) or []


def _join(player: Player, friends: Friends) -> Iterator[None]:
    player.open("/")
    player.open(f"/clubs/#join={friends.club['invite']}")
    player.page.fill("#member-name", "Robin")
    yield
    player.press("enter")
    player.button("new-race").wait_for()


def clubs(player: Player) -> Iterator[None]:
    page, friends = player.page, Friends(player.site, NAMES)
    friends.play_dailies()
    player.open("/clubs/")
    page.wait_for_selector(".pitch")
    yield
    yield from _join(player, friends)
    page.wait_for_selector(".podium")
    yield
    today = datetime.date.today().isoformat()
    player.open(f"/wordling/?daily={today}")
    player.type(*_solution("wordling", daily=today))
    player.button("club").wait_for()
    yield
    player.press("club")
    player.button("watch").last.scroll_into_view_if_needed()
    yield
    own = page.request.get(f"{player.site}/api/v1/me").json()["player"]["id"]
    friends.owner.patch(friends.route, json={"owner": own})
    player.reload()
    player.press("invite")
    page.wait_for_selector(".qr")
    yield
    player.press("close")
    player.press("manage")
    yield
    player.open("/")
    page.locator("[data-club]").scroll_into_view_if_needed()
    yield


def races(player: Player) -> Iterator[None]:
    page, friends = player.page, Friends(player.site, NAMES[:5])
    list(_join(player, friends))
    for number, game in enumerate(puzzlebox.GAMES, 1):
        friends.owner.post(f"{friends.route}/races", json={"game": game})
        with friends.racing(number) as percents:
            player.open(f"/clubs/?club={friends.club['id']}")
            player.button("join-race").wait_for()
            yield from [None] * (number == 1)
            player.press("join-race")
            page.locator(".lineup li").nth(len(percents)).wait_for()
            yield from [None] * (number == 1)
            friends.owner.post(f"{friends.route}/races/{number}/start")
            percents[:] = [70, 15, 45, 90, 30]
            page.wait_for_selector('.track [data-percent="30"]')
            player.ready()
            yield
            if game == "wordling":
                friends.finish(slice(1))
                options = friends.owner.get(f"{friends.route}/race").json()["race"]["options"]
                player.type(_solution(game, **options)[-1])
                friends.finish(slice(1, 3))
                page.locator(".podium li").nth(2).wait_for()
                yield


def big_screen(player: Player) -> Iterator[None]:
    page = player.page
    friends = Friends(player.site, [f"{name} {letter}"[:24] for letter in "ABCDE" for name in NAMES])
    list(_join(player, friends))
    player.press("big-screen")
    page.wait_for_selector(".qr")
    yield
    player.press("new-race")
    page.click("[data-race=wordling]")
    with friends.racing(1) as percents:
        page.locator(".lineup li").nth(len(percents) - 1).wait_for()
        yield
        player.press("start-race")
        percents[:] = random.Random(1).choices(range(0, 100, 10), k=len(percents))
        page.wait_for_selector(".lanes")
        friends.finish(slice(4))
        page.locator('.lanes [data-racer="won"]').nth(3).wait_for()
        yield
        friends.finish(slice(4, None))
        page.wait_for_selector(".podium")
        yield


def challenges(player: Player) -> Iterator[None]:
    player.open("/cube-crash/?level=1&beat=3900&beat_won=true&beat_name=Grandpa+Joe")
    yield
    player.tap(*_solution("cube-crash", level=1))
    yield
    player.open("/wordling/?seed=tour&beat=5&beat_won=true&beat_name=Mei")
    yield
    player.type(*_solution("wordling", seed="tour"))
    yield
