"""Leaderboards, the outbox, linked devices and a player's data. Each test has a server of its own."""

import json
import socket
import threading
from pathlib import Path

import httpx
import pytest
import uvicorn
from playwright.sync_api import expect

import puzzlebox
from puzzlebox.server.app import build_app
from puzzlebox.server.store.database import Database
from scripts.servers import Server
from tests.browser.checks import check_screen, eventually, set_hidden, stored
from tests.server.people import TODAY, Person, modest, played, won

LEVEL_1, LEVEL_2 = (puzzlebox.new("cube-crash", level=level).solve(0) for level in (1, 2))
EXPORT = Path(__file__).parent.parent / "fixtures/export-1.json"


@pytest.fixture
def site(tmp_path):
    """Each test has an empty server. It runs in a thread, which starts far sooner than a process."""
    app = build_app(Database(str(tmp_path / "site.db")), rate_limit=False)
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


@pytest.fixture
def laptop(new_player):
    return new_player(timezone_id="UTC")


def finish(player, board="aaa"):
    player.open(f"/cube-crash/?board={board}")
    player.send("0,0")


def on_server(player, client):
    """The page's player, as the API sees them."""
    return Person(client, eventually(player, lambda: player.context.cookies())[0]["value"])


def settle(player):
    """Sync now, as on coming back to the tab, and wait until all is sent."""
    set_hidden(player, False)
    eventually(player, lambda: stored(player, "sync") and not stored(player, "outbox"))


def become(player, person):
    player.context.add_cookies([{"name": "puzzlebox", "value": person.token, "url": player.site, "httpOnly": True}])


def ids(player):
    return sorted(record["id"] for record in stored(player, "records"))


def expect_network_errors(player):
    """That includes those of requests which are still on their way."""
    player.expected = "Failed to load resource"


def test_a_first_win_is_ranked_and_names_stay_text(phone, client):
    hostile = "<img src=x onerror=a()>"
    Person.join(client, hostile).send(won())
    phone.open("/cube-crash/?level=1")
    phone.send(LEVEL_1[0])
    assert phone.context.cookies() == []
    for move in LEVEL_1[1:]:
        phone.send(move)
    expect(phone.page.locator(".rank")).to_have_text("Leaderboard: you are number 2")
    assert phone.page.evaluate("document.cookie") == ""
    check_screen(phone)
    phone.press("leaderboard")
    expect(phone.page.get_by_role("rowheader").first).to_have_text(hostile)
    assert phone.page.locator("dialog img").count() == 0
    check_screen(phone)

    phone.press("account")
    name = phone.page.get_by_label("Your public name")
    name.fill("x" * 25)
    name.press("Enter")
    expect(phone.page.locator(".failed")).to_have_text("A name has at most 24 characters.")
    expect(name).to_have_value("x" * 25)
    check_screen(phone)
    name.fill("<b>李明</b>")
    phone.press("rename")
    expect(phone.page.get_by_text("Saved.")).to_be_visible()
    phone.page.keyboard.press("Escape")
    expect(phone.page.locator("tr[aria-current=true]")).to_have_text("2<b>李明</b>4,600")
    phone.page.get_by_label("Which one").select_option("total")
    expect(phone.page.locator(".ranks")).to_contain_text("Nobody yet")
    expect_network_errors(phone)


def test_only_the_leaderboard_says_why_a_game_is_not_ranked_even_after_a_reload(phone):
    phone.open("/cube-crash/?level=1")
    phone.press("hint")
    for move in LEVEL_1:
        phone.send(move)
    settle(phone)
    for _ in range(2):
        phone.press("leaderboard")
        expect(phone.page.locator("dialog")).to_contain_text("Not ranked: a hint was used")
        expect(phone.page.locator("dialog [data-action=share]")).to_have_text("Invite a friend")
        phone.press("close")
        expect(phone.page.locator(".result")).not_to_contain_text("ranked")
        phone.reload()


def test_the_wordling_daily_shows_how_everyone_did(phone, client):
    Person.join(client).send(played("wordling", lambda game: "xylyl", daily=TODAY))
    phone.open(f"/wordling/?daily={TODAY}")
    phone.type(puzzlebox.replay(won("wordling", daily=TODAY)).view()["answer"])
    phone.press("leaderboard")
    expect(phone.page.locator(".spread td")).to_have_text(["1", "0", "0", "0", "0", "0", "1"])
    check_screen(phone)


def test_games_wait_while_the_server_is_away_and_go_by_themselves_when_it_is_back(new_player, tmp_path):
    database = str(tmp_path / "games.db")
    with Server(database) as server:
        player = new_player(site=server.site)
        player.open("/cube-crash/?level=1")
        player.press("settings")
        player.button("account").wait_for()
        player.press("close")
    for move in LEVEL_1:
        player.send(move)
    expect(player.page.locator(".rank")).to_have_text("To be ranked later: the server cannot be reached just now")
    with Server(database, "--port", server.site.rpartition(":")[2]) as back:
        expect(player.page.locator(".rank")).to_contain_text("you are number 1")
        with httpx.Client(base_url=back.site, trust_env=False, timeout=60) as client:
            assert [game["record"]["moves"] for game in on_server(player, client).games()] == [LEVEL_1]
        player.page.close()
    expect_network_errors(player)


def test_two_profiles_link_and_converge(phone, laptop):
    phone.open("/cube-crash/?level=1")
    for move in LEVEL_1:
        phone.send(move)
    phone.press("next")
    phone.send(LEVEL_2[0])
    underway = phone.board, phone.score
    laptop.open("/bug-match/?level=1")
    for move in puzzlebox.new("bug-match", level=1).solve(0):
        laptop.send(*move.split("-"))

    phone.open("/")
    phone.press("account")
    phone.press("show-code")
    code = phone.page.locator("[data-code]").text_content()
    check_screen(phone)
    laptop.open("/")
    laptop.press("account")
    laptop.press("enter-code")
    laptop.page.get_by_label("The code on your other device").fill(code.lower())
    check_screen(laptop)
    laptop.press("link")

    for device in (laptop, phone):
        expect(device.page.get_by_text("Linked!")).to_be_visible()
        for game in ("cube-crash", "bug-match"):
            expect(device.page.locator(f"[data-game={game}]")).to_contain_text("3 stars")
    assert len(ids(phone)) == 2
    assert ids(phone) == ids(laptop)
    laptop.open("/cube-crash/?level=2")
    assert (laptop.board, laptop.score) == underway
    expect(laptop.page.locator("h1")).not_to_contain_text("Practice")


def test_a_scanned_code_links_only_after_a_tap(phone, client):
    ada = Person.join(client, "Ada")
    phone.open(f"/#link={ada.code()}")
    phone.button("link").wait_for()
    assert (phone.page.url, phone.context.cookies()) == (phone.site + "/", [])
    phone.press("link")
    expect(phone.page.get_by_text("Linked!")).to_contain_text("Ada")


def test_the_cookie_alone_brings_everything_back(phone, client):
    ada = Person.join(client)
    ada.send(won())
    become(phone, ada)
    phone.open(f"/wordling/?daily={TODAY}")
    phone.type(*won("wordling", daily=TODAY)["moves"])
    # Until the win at level 1 has been fetched, level 2 is practice.
    eventually(phone, lambda: len(ids(phone)) == 2)
    phone.open("/cube-crash/?level=2")
    phone.send(LEVEL_2[0])
    underway = phone.board
    settle(phone)

    phone.page.goto("about:blank")
    erase = {"origin": phone.site, "storageTypes": "indexeddb,local_storage"}
    phone.context.new_cdp_session(phone.page).send("Storage.clearDataForOrigin", erase)
    phone.open("/cube-crash/?level=2")
    eventually(phone, lambda: phone.board == underway)
    phone.ready()
    assert "Caught up" in phone.spoken
    expect(phone.page.locator("h1")).not_to_contain_text("Practice")
    phone.open(f"/wordling/?daily={TODAY}")
    assert phone.status == "won"
    assert len(ids(phone)) == len(ada.games()) == 2


def test_an_untouched_level_stops_being_practice_when_its_unlock_arrives(phone, client):
    ada = Person.join(client)
    become(phone, ada)
    phone.open("/cube-crash/?level=2")
    expect(phone.page.locator("h1")).to_contain_text("Practice")
    ada.send(won())
    settle(phone)
    expect(phone.page.locator("h1")).not_to_contain_text("Practice")


def test_a_game_being_played_is_never_swapped_and_two_endings_are_both_kept(phone, laptop, client):
    ada, link = Person.join(client), "/cube-crash/?board=aaabbbcccddd"
    for device in (phone, laptop):
        become(device, ada)
    phone.open(link)
    phone.send("0,0")
    settle(phone)
    laptop.open(link)
    eventually(laptop, lambda: laptop.board == ["bbbcccddd..."])
    laptop.ready()
    laptop.send("0,0")
    settle(laptop)

    set_hidden(phone, False)
    expect(phone.page.locator(".toast")).to_contain_text("went on elsewhere")
    assert phone.board == ["bbbcccddd..."]
    for device, moves in [(phone, ["0,6", "0,3", "0,0"]), (laptop, ["0,0", "0,0"])]:
        device.context.set_offline(True)
        for move in moves:
            device.send(move)
    for device in (phone, laptop):
        device.context.set_offline(False)
        eventually(device, lambda device=device: not stored(device, "outbox"))
    eventually(phone, lambda: [settle(laptop), settle(phone)] and len(ada.games()) == len(ids(phone)) == 2)
    assert ids(phone) == ids(laptop) == sorted(game["id"] for game in ada.games())
    assert len({str(game["record"]["moves"]) for game in ada.games()}) == 2


def test_deleting_erases_every_device_and_nothing_syncs_back(phone, laptop, client):
    ada = Person.join(client)
    ada.send(won())
    for device in (phone, laptop):
        become(device, ada)
        device.open("/")
        expect(device.page.locator("[data-game=cube-crash]")).to_contain_text("3 stars")
    laptop.page.goto("about:blank")
    for action in ("account", "delete"):
        phone.press(action)
    check_screen(phone)
    phone.press("confirm")
    expect(phone.page.get_by_text("Everything has been deleted.")).to_be_visible()
    expect(phone.page.locator(".earned-stars")).to_have_count(0)

    laptop.open("/")
    eventually(laptop, lambda: ids(laptop) == [])
    finish(laptop)
    settle(laptop)
    assert [game["score"] for game in on_server(laptop, client).games()] == [90]
    assert client.get("/api/v1/leaderboards/cube-crash/level-1").json()["entries"] == []


def test_deleting_takes_the_game_on_the_table_too(phone):
    phone.open("/cube-crash/?level=1")
    for move in LEVEL_1[:-1]:
        phone.send(move)
    for action in ("settings", "account", "delete", "confirm"):
        phone.press(action)
    eventually(phone, lambda: phone.score == 0)
    phone.reload()
    phone.press("back")
    assert (ids(phone), phone.context.cookies()) == ([], [])


def test_a_tab_left_behind_catches_up_and_never_ends_the_other_s_game(phone):
    phone.open("/cube-crash/?board=aaabbbcccddd")
    phone.send("0,0")
    behind, phone.page = phone.page, phone.context.new_page()
    phone.open("/cube-crash/?board=aaabbbcccddd")
    idle, phone.page = phone.page, phone.context.new_page()
    phone.open("/cube-crash/?board=aaabbbcccddd")
    phone.send("0,0")
    phone.page = behind
    phone.press("back")
    assert ids(phone) == []
    phone.page = idle
    set_hidden(phone, False)
    eventually(phone, lambda: phone.board == ["cccddd......"])


def import_file(player, folder, text):
    if not player.button("import").count():
        player.open("/")
        player.press("account")
    (folder / "mine.json").write_bytes(text.encode(errors="surrogatepass"))
    with player.page.expect_file_chooser() as choosing:
        player.press("import")
    choosing.value.set_files(folder / "mine.json")
    return player.page.locator(".outcome").last


def test_an_export_imports_once_however_often_it_is_tried(phone, laptop, tmp_path):
    expect(import_file(phone, tmp_path, EXPORT.read_text())).to_contain_text("The file had 1 finished game: 1 new.")
    with phone.page.expect_download() as downloading:
        phone.press("export")
    exported = json.loads(downloading.value.path().read_text())
    assert exported == json.loads(EXPORT.read_text()) | {"settings": {}}

    edited = "\ufeff" + json.dumps(exported, indent=2).replace("\n", "\r\n")
    expect(import_file(laptop, tmp_path, edited)).to_contain_text("1 new")
    expect(import_file(laptop, tmp_path, edited)).to_contain_text("none new")
    expect(laptop.page.locator("[data-game=cube-crash]")).to_contain_text("3 stars")
    laptop.open("/cube-crash/?level=2")
    assert laptop.score == 490


def test_a_result_s_rank_follows_its_leaderboard(phone, client):
    phone.open("/cube-crash/?level=1")
    for move in modest()["moves"]:
        phone.press(move) if move == "finish" else phone.send(move)
    expect(phone.page.locator(".rank")).to_have_text("Leaderboard: you are number 1")
    Person.join(client).send(won())
    phone.press("leaderboard")
    phone.press("close")
    expect(phone.page.locator(".rank")).to_have_text("Leaderboard: you are number 2")


def test_a_name_is_checked_before_the_first_game_and_one_that_was_withheld_comes_back_with_a_tap(
    phone, client, tmp_path
):
    expect_network_errors(phone)
    phone.open("/")
    phone.press("account")
    phone.page.fill("#player-name", "\u2800")
    phone.press("rename")
    expect(phone.page.locator(".failed")).to_have_text("A name cannot be blank.")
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


def test_offline_the_account_says_what_it_knows_of_the_name(phone):
    def account():
        phone.open("/")
        phone.press("account")
        return phone.page.locator("dialog")

    phone.context.route("**/api/**", lambda route: route.abort())
    finish(phone)
    expect(account()).to_contain_text("once your games have been sent")
    phone.context.unroute("**/api/**")
    name = eventually(phone, account().get_by_label("Your public name").input_value)
    phone.context.route("**/api/**", lambda route: route.abort())
    expect(account().get_by_label("Your public name")).to_have_value(name)
    expect_network_errors(phone)


def test_an_import_on_a_second_phone_leads_to_a_link_a_choice_of_name_and_the_list_of_devices(phone, client, tmp_path):
    ada, record = Person.join(client, "Ada"), won()
    ada.send(record)
    import_file(phone, tmp_path, json.dumps({"puzzlebox": 1, "name": "Adele", "records": [record]}))
    expect(phone.page.get_by_role("alert")).to_contain_text("link the two")
    phone.reload()
    phone.press("account")
    expect(phone.page.get_by_role("alert")).to_contain_text("link the two")
    assert ada.board("cube-crash/level-1") == [("Ada", 4600)]
    check_screen(phone)
    phone.press("enter-code")
    phone.page.get_by_label("The code on your other device").fill(ada.code())
    phone.press("link")
    expect(phone.button("keep-name")).to_contain_text(["Ada", "Adele"])
    check_screen(phone)
    phone.button("keep-name").last.click()
    expect(phone.page.get_by_text("Linked!")).to_contain_text("Adele")
    assert ada.board("cube-crash/level-1") == [("Adele", 4600)]

    for action in ("done", "devices", "unlink"):
        phone.press(action)
    check_screen(phone)
    assert ada.get("me")["player"]
    phone.press("confirm")
    expect(phone.page.locator(".devices li")).to_have_count(1)
    assert ada.get("me")["unlinked"]


def test_play_on_an_open_board_never_replaces_a_further_game_that_has_come(phone, client):
    link, ada = "/cube-crash/?board=aaabbbcccdddeee", Person.join(client)
    become(phone, ada)
    phone.open(link)
    phone.send("0,0")
    settle(phone)
    [own] = ada.get("saves")["saves"]
    further = own["record"] | {"id": "elsewhere", "moves": ["0,0"] * 4, "at": None}
    ada.ask("PUT", "saves", own | {"record": further, "touched": own["touched"] + 1})
    set_hidden(phone, False)
    expect(phone.page.locator(".toast")).to_contain_text("went on elsewhere")
    phone.send("0,0")
    assert stored(phone, "saves")[0]["record"] == further
    phone.press("take-back")
    assert phone.board == ["eee............"]


def test_a_link_whose_reply_is_lost_is_still_found_to_have_worked(phone, client):
    ada, bea = Person.join(client, "Ada"), Person.join(client, "Bea")
    become(phone, bea)
    phone.page.route("**/api/v1/link", lambda route: route.fetch() and route.abort())
    phone.open(f"/#link={ada.code()}")
    phone.press("link")
    expect(phone.button("keep-name")).to_contain_text(["Ada", "Bea"])
    expect_network_errors(phone)
