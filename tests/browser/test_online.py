"""Leaderboards, linked devices and a player's data, with real cookies and files. Each test has a server of its own."""

import json
import socket
import threading

import httpx
import pytest
import uvicorn
from playwright.sync_api import expect

import puzzlebox
from puzzlebox.server.app import build_app
from puzzlebox.server.settings import Settings
from puzzlebox.server.store.database import Database
from tests.browser.checks import check_screen, eventually, stored
from tests.server.people import Person, won


@pytest.fixture
def site(tmp_path):
    """Each test has an empty server. It runs in a thread, which starts far sooner than a process."""
    app = build_app(Database(str(tmp_path / "site.db")), Settings(rate_limit=False))
    server = uvicorn.Server(uvicorn.Config(app, log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture
def client(site):
    with httpx.Client(base_url=site, trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture
def phone(new_player):
    return new_player(timezone_id="UTC")


def on_server(player, client):
    """The page's player, as the API sees them."""
    return Person(client, eventually(player, lambda: player.context.cookies())[0]["value"])


def expect_network_errors(player):
    """That includes those of requests which are still on their way."""
    player.expected = "Failed to load resource"


def test_a_first_win_is_ranked_under_a_cookie_that_no_script_can_read(phone, client):
    Person.join(client, "<img src=x onerror=a()>").send(won())
    phone.open("/cube-crash/?level=1")
    for move in puzzlebox.new("cube-crash", level=1).solve(0):
        phone.send(move)
    expect(phone.page.locator(".rank")).to_have_text("Leaderboard: you are number 2")
    assert phone.page.evaluate("document.cookie") == ""
    check_screen(phone)
    phone.press("leaderboard")
    expect(phone.page.get_by_role("rowheader")).to_have_count(2)
    check_screen(phone)
    phone.press("account")
    phone.page.get_by_label("Your public name").fill("x" * 25)
    phone.page.keyboard.press("Enter")
    expect(phone.page.locator(".failed")).to_be_visible()
    check_screen(phone)
    phone.page.keyboard.press("Escape")
    expect(phone.page.locator("dialog")).to_have_count(1)
    expect_network_errors(phone)


def test_a_second_phone_imports_links_unlinks_exports_and_deletes(phone, client, tmp_path):
    ada, record, file = Person.join(client, "Ada"), won(), tmp_path / "mine.json"
    ada.send(record)
    file.write_text("\ufeff" + json.dumps({"puzzlebox": 1, "name": "Adele", "records": [record]}), encoding="utf-8")
    phone.open("/")
    phone.press("account")
    with phone.page.expect_file_chooser() as choosing:
        phone.press("import")
    choosing.value.set_files(file)
    expect(phone.page.get_by_role("alert")).to_contain_text("link the two")
    check_screen(phone)
    phone.press("show-code")
    expect(phone.page.locator("[data-code]")).to_be_visible()
    check_screen(phone)
    phone.press("close")
    phone.press("enter-code")
    phone.page.get_by_label("The code on your other device").fill(ada.code())
    check_screen(phone)
    phone.press("link")
    expect(phone.button("keep-name")).to_contain_text(["Ada", "Adele"])
    check_screen(phone)
    for action in ("keep-name", "done", "devices", "unlink"):
        phone.press(action)
    check_screen(phone)
    for action in ("confirm", "close", "delete"):
        phone.press(action)
    check_screen(phone)
    with phone.page.expect_download() as downloading:
        phone.press("export")
    assert json.loads(downloading.value.path().read_text())["records"] == [record]
    phone.press("confirm")
    expect(phone.page.get_by_text("Everything has been deleted.")).to_be_visible()


def test_a_device_whose_player_was_deleted_elsewhere_becomes_a_new_player(phone, client):
    ada = Person.join(client)
    ada.send(won())
    phone.context.add_cookies([{"name": "puzzlebox", "value": ada.token, "domain": "127.0.0.1", "path": "/api/v1"}])
    phone.open("/")
    expect(phone.page.locator("[data-game=cube-crash]")).to_contain_text("3 stars")
    ada.ask("DELETE", "me").raise_for_status()
    phone.reload()
    expect(phone.page.locator(".earned-stars")).to_have_count(0)
    phone.open("/cube-crash/?board=aaa")
    phone.send("0,0")
    eventually(phone, lambda: not stored(phone, "outbox"))
    assert len(phone.context.cookies()) == 1
    assert [game["score"] for game in on_server(phone, client).games()] == [90]


def test_a_name_is_checked_before_the_first_game_and_one_that_was_withheld_comes_back_with_a_tap(
    phone, client, tmp_path
):
    expect_network_errors(phone)
    phone.open("/")
    phone.press("account")
    phone.page.fill("#player-name", "\u2800")
    phone.press("rename")
    expect(phone.page.locator(".failed")).to_have_text("Type a name, with at least one letter or number.")
    with Database(str(tmp_path / "site.db")).writing() as db:
        db.exec_driver_sql("UPDATE players SET withheld_name = 'Sam'")
    phone.reload()
    expect(phone.page.locator(".news")).to_contain_text("Sam")
    phone.press("account")
    check_screen(phone)
    person = on_server(phone, client)
    assert person.get("me")["player"]["name"] != "Sam"
    phone.press("take-name")
    expect(phone.page.locator("#player-name")).to_have_value("Sam")
    assert (person.get("me")["player"]["name"], phone.button("take-name").count()) == ("Sam", 0)
