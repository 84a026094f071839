"""Whose request goes next. The route here does only what a test tells it to, so no test depends on speed."""

import asyncio
import contextlib
import types
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from starlette.responses import Response

from puzzlebox.server import admission, turns
from puzzlebox.server.rates import Rates
from puzzlebox.server.store import devices, players
from puzzlebox.server.store.database import Database
from puzzlebox.server.turns import ADDRESS, PLAYER, VISITORS


class Door:
    """A request is named by its path. It stays in the route until it is let go."""

    def __init__(self, folder):
        self.database = Database(str(folder / "games.db"))
        self.app = admission.Admission(self.route, self.database, Rates())
        self.inside, self.entered, self.answers, self.tasks = {}, [], {}, []

    async def route(self, scope, receive, send):
        name = scope["path"][1:]
        self.entered.append(name)
        await self.inside.setdefault(name, asyncio.Event()).wait()
        await Response()(scope, receive, send)

    def player(self, count=1):
        with self.database.writing() as db:
            player = players.create(db, None)
            return [devices.add(db, player, "") for _ in range(count)]

    async def send(self, name, token="", address="127.0.0.1"):
        """Returns once the request is in flight, or has been answered."""

        async def ask():
            async with httpx.AsyncClient(transport=httpx.ASGITransport(self.app, client=(address, 1))) as client:
                answer = await client.get(f"http://x/{name}", headers={"authorization": f"Bearer {token}"})
                self.answers[name] = answer.status_code

        line = self.app._turns.line(address, ADDRESS)
        before = line.in_flight
        self.tasks.append(asyncio.create_task(ask()))
        await until(lambda: line.in_flight > before or name in self.answers)

    async def let_go(self, name):
        await until(lambda: name in self.inside)
        self.inside[name].set()
        await until(lambda: name in self.answers)


def run(scene):
    """In a thread, since Playwright may have a loop running in this one."""
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, scene).result()


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0)
        for _ in range(20):
            await asyncio.sleep(0)


@pytest.fixture
def door(tmp_path, monkeypatch):
    """Its requests cost nothing, unless a test moves `door.work`."""
    door = Door(tmp_path)
    door.work = door.now = 100.0
    monkeypatch.setattr(
        turns, "time", types.SimpleNamespace(process_time=lambda: door.work, monotonic=lambda: door.now)
    )
    with contextlib.closing(door.database):
        yield door


def test_a_player_s_flood_waits_behind_itself_on_all_their_devices_and_the_excess_is_refused(door):
    async def scene():
        tokens, (other,) = door.player(4), door.player()
        for n in range(PLAYER.in_flight + 3):
            await door.send(f"flood{n}", tokens[n % 4])
        await door.send("other", other)
        assert (door.entered, list(door.answers.values())) == (["flood0", "flood1", "other"], [429] * 3)
        for n in range(PLAYER.in_flight):
            await door.let_go(f"flood{n}")
        await door.send("later", tokens[0])
        assert door.entered[-1] == "later"

    run(scene())


def test_an_address_s_callers_go_in_rotation_and_hold_up_no_other_address(door):
    async def scene():
        for number in range(4):
            (token,) = door.player()
            for n in range(4):
                await door.send(f"{number}-{n}", token)
        await door.send("last", *door.player())
        await door.send("elsewhere", *door.player(), address="127.0.0.2")
        assert door.entered == ["0-0", "0-1", "1-0", "1-1", "2-0", "2-1", "elsewhere"]
        for name in door.entered[:3]:
            await door.let_go(name)
        assert door.entered[7:] == ["3-0", "3-1", "last"]

    run(scene())


def test_made_up_tokens_share_one_line_that_holds_up_no_player_and_no_health_check(door):
    async def scene():
        for n in range(10):
            await door.send(f"visitor{n}", f"token{n}")
        await door.send("player", *door.player())
        await door.send("readyz")
        assert door.entered[VISITORS.running :] == ["player", "readyz"]

    run(scene())


def test_a_class_of_forty_is_not_refused_when_every_page_asks_everything_at_once(door):
    async def scene():
        for number in range(40):
            (token,) = door.player()
            for n in range(10):
                await door.send(f"{number}-{n}", token if n < 7 else "")
        assert door.answers == {}

    run(scene())


@pytest.mark.parametrize("has_company", [True, False])
def test_whoever_has_had_more_than_their_share_rests_unless_they_are_alone(door, monkeypatch, has_company):
    rests = []

    async def rest(seconds):
        rests.append(seconds)
        door.now += seconds

    monkeypatch.setattr(turns, "asyncio", types.SimpleNamespace(Semaphore=asyncio.Semaphore, sleep=rest))

    async def scene():
        (heavy,), (light,) = door.player(), door.player()
        for name, token, work in [("a", heavy, 1.1), *[("b", light, 0.01)] * has_company, ("c", heavy, 0)]:
            await door.send(name, token)
            door.work += work
            await door.let_go(name)

    run(scene())
    assert sum(rests) == pytest.approx(5 if has_company else 0)


def test_a_body_that_is_too_large_is_charged_for(door):
    async def scene():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(door.app)) as client:
            answers = [await client.post("http://x/", content=b" " * 300_000) for _ in range(12)]
        assert [answer.status_code for answer in answers] == [413] * 9 + [429] * 3

    run(scene())
