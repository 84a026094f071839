"""Clubs, races and challenges, with several real pages at once."""

import io

import httpx
import openpyxl
import pytest
from playwright.sync_api import expect

import puzzlebox
from puzzlebox.server import pages
from scripts.servers import FileHost
from tests.browser.checks import check_screen, eventually
from tests.server.people import TODAY, Person, guessed

CLIPBOARD = ["clipboard-read", "clipboard-write"]
ON_TOP = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  element.style.pointerEvents = 'auto';
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
NAME = "<b>Ada</b>"


@pytest.fixture
def client(site):
    with httpx.Client(base_url=site, trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture
def member(new_player, client):
    """Makes a page for a new player, with a `person` that speaks for them to the server."""

    def make(name, **context):
        player = new_player(timezone_id="UTC", **context)
        player.person = Person.join(client, name)
        player.context.add_cookies([{"name": "puzzlebox", "value": player.person.token, "url": player.site}])
        return player

    return make


def address(club):
    return "/clubs/?club=" + club.removeprefix("clubs/")


def shared_link(player):
    player.press("share")
    text = eventually(player, lambda: player.page.evaluate("navigator.clipboard.readText()"))
    player.page.evaluate("navigator.clipboard.writeText('')")
    return text.split()[-1].removeprefix(player.site)


def test_a_club_from_its_start_to_a_member_s_removal(new_player):
    owner, friend = (new_player(timezone_id="UTC", permissions=CLIPBOARD) for _ in range(2))
    fetched = []
    owner.page.on("request", lambda request: fetched.append(request.url))
    owner.open("/")
    owner.button("account").wait_for()
    assert not [url for url in fetched if "club" in url or "outlets" in url]
    owner.press("clubs")
    owner.press("new-club")
    owner.page.fill("#club-answer", "<i>Family</i>")
    owner.page.fill("#member-name", NAME)
    owner.press("enter")
    owner.press("invite")
    owner.page.wait_for_selector(".qr")
    check_screen(owner)

    friend.open(shared_link(owner))
    expect(friend.page.locator("h2")).to_have_text("<i>Family</i>")
    check_screen(friend)
    friend.expected = "Failed to load resource: the server responded with a status of 40"
    friend.page.fill("#member-name", NAME.upper())
    friend.page.keyboard.press("Enter")
    expect(friend.page.locator(".failed")).to_contain_text("Someone in the club has that name")
    friend.page.fill("#member-name", "Bob")
    friend.page.keyboard.press("Enter")
    friend.button("new-race").wait_for()
    club = friend.page.url

    line = puzzlebox.new("wordling", daily=TODAY).solve()
    owner.open(f"/wordling/?daily={TODAY}")
    owner.type(line[-1])
    expect(owner.button("club")).to_contain_text("First to play in")
    friend.open("/")
    expect(friend.page.locator("[data-club]")).to_contain_text(f"1 of 2 played: \u2068{NAME}")
    check_screen(friend)
    friend.page.click("[data-club]")
    expect(friend.page.locator("[data-game=wordling] li")).to_have_text(f"1{NAME}1 guess+5")
    assert friend.button("watch").count() == 0

    friend.page.click("[data-game=wordling] [data-action=play]")
    friend.ready()
    friend.type("xylyl", line[-1])
    expect(friend.button("club")).to_contain_text("2nd of 2 in")
    check_screen(friend)
    friend.press("club")
    expect(friend.button("watch")).to_have_count(2)
    check_screen(friend)
    friend.button("watch").first.click()
    friend.press("step")
    assert friend.board[0] == line[-1]
    expect(friend.page.locator("h1")).to_contain_text(NAME)
    friend.press("back")
    friend.button("new-race").wait_for()

    owner.page.goto(club)
    owner.press("manage")
    owner.button("download").wait_for()
    check_screen(owner)
    with owner.page.expect_download() as download:
        owner.button("download").click()
    head, *rows = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes())).active.values
    assert (head[3:7], rows[1][2:7]) == (("Name", "Rank", "Club points", "Result"), ("Wordling", "Bob", 2, 3, "won"))
    assert owner.page.request.get(f"{owner.site}/api/v1/me").json()["player"]["chosen"] is False
    owner.press("member")
    owner.page.fill("#member-name", "Bobby")
    owner.page.keyboard.press("Enter")
    expect(owner.page.locator(".members")).to_contain_text("Bobby")
    check_screen(owner)
    owner.press("remove")
    expect(friend.page.get_by_role("alert")).to_have_text("You are not in that club, or it has closed.")
    assert NAME not in friend.page.inner_text("body")
    friend.open("/")
    expect(friend.button("clubs")).to_contain_text("Start a club")


def test_three_pages_race_through_a_reload_a_lost_connection_and_a_removal(member):
    ada, bob, cy = racers = [member(name) for name in ("Ada", "Bob", "Cy")]
    club = ada.person.found(bob.person, cy.person)
    for player in racers:
        player.open(address(club))
    ada.press("new-race")
    ada.page.click("[data-race=cube-crash]")
    for player in (bob, cy):
        player.press("join-race")
    expect(ada.page.locator(".lineup li")).to_have_count(3)
    check_screen(ada)
    assert bob.button("start-race").count() == 0
    ada.press("start-race")
    for player in racers:
        player.page.wait_for_selector("body[data-status=playing]", state="attached")
        player.ready()

    game = puzzlebox.new("cube-crash", **ada.person.get(f"{club}/race")["race"]["options"])
    assert ada.board == bob.board == cy.board == game.view()["board"]
    expect(ada.button("hint")).to_be_disabled()
    line = []
    while not game.view()["secured"]:
        game.play(move := game.hint())
        line.append(move)
    bob.send(line[0])
    expect(ada.page.locator(".track li:not([data-percent='0'])")).to_contain_text("Bob")
    check_screen(ada)
    before = bob.board
    bob.open(address(club))
    bob.press("join-race")
    bob.page.wait_for_selector("body[data-status=playing]", state="attached")
    bob.reload()
    assert bob.board == before

    cy.expected = bob.expected = "Failed to load resource"
    ada.person.ask("DELETE", f"{club}/members/{cy.person.id}")
    expect(cy.page.locator(".track")).to_contain_text("You are out of this race.")
    bob.context.set_offline(True)
    for move in line[1:]:
        bob.send(move)
    expect(bob.page.locator(".result")).to_contain_text("Your finish has not arrived yet")
    for move in line:
        ada.send(move)
    expect(ada.page.locator(".result h2")).to_have_text("You won the race!")
    bob.context.set_offline(False)
    expect(bob.page.locator(".result h2")).to_have_text("You came 2nd")
    expect(ada.page.locator(".podium .typed")).to_have_text(["Ada", "Bob"])
    check_screen(ada)

    ada.press("rematch")
    ada.page.wait_for_selector(".countdown")
    expect(bob.button("rematch")).to_have_text("Join the rematch")
    bob.press("rematch")
    eventually(bob, lambda: len(ada.person.get(f"{club}/race?number=2")["race"]["racers"]) == 2)


def test_the_big_screen_runs_a_race_without_being_in_it(member, client):
    teacher, pupils = member("Teacher", size=(1280, 720)), [Person.join(client, name) for name in ("Ada", "Bob")]
    club, page = teacher.person.found(*pupils), teacher.page
    teacher.open(address(club) + "&screen=big")
    teacher.press("new-race")
    page.click("[data-race=wordling]")
    page.wait_for_selector("[data-phase=waiting]")

    def report():
        for pupil in pupils:
            pupil.ask("PUT", f"{club}/races/1/racer", {"percent": 40})

    eventually(teacher, lambda: report() or page.locator(".lineup li").count() == 2)
    teacher.press("start-race")
    eventually(teacher, lambda: report() or page.locator(".lanes").count())
    expect(page.locator(".lanes li")).to_have_text(["AAda40%", "BBob40%"])
    game = puzzlebox.new("wordling", **pupils[0].get(f"{club}/race")["race"]["options"])
    game.play(answer := game.position.answer)
    for pupil in reversed(pupils):
        pupil.ask("POST", f"{club}/races/1/finish", game.record())
    expect(page.locator(".arena .podium .typed")).to_have_text(["Bob", "Ada"])
    assert page.locator(".qr").is_visible()
    assert answer not in page.inner_text(".goings").lower().split()
    check_screen(teacher)


def test_a_club_says_when_it_cannot_be_reached(member):
    ada = member("Ada")
    club = ada.person.found()
    ada.person.send(guessed(2))
    ada.expected = "Failed to load resource"
    ada.open("/clubs/#join=" + "0" * 32)
    expect(ada.page.get_by_role("alert")).to_contain_text("That invite is wrong or has been replaced")
    ada.page.goto(f"{ada.site}/clubs/#join={ada.person.get(club)['invite']}")
    ada.page.wait_for_selector(".podium")
    ada.context.set_offline(True)
    ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ada.page.locator(".doings .failed")).to_have_text("This device is offline.")
    expect(ada.page.locator(".podium")).to_contain_text("Ada")


def test_a_challenge_carries_a_name_with_no_server_and_clubs_are_hidden(new_player, tmp_path):
    pages.export(tmp_path)
    with FileHost(tmp_path) as host:
        ada, bob = (new_player(site=host.site, permissions=CLIPBOARD) for _ in range(2))
        ada.open("/")
        assert ada.button("clubs").count() == 0
        ada.open("/clubs/")
        expect(ada.page.locator("main")).to_contain_text("This site has no server")
        answer = puzzlebox.new("wordling", seed="a").position.answer
        ada.open("/wordling/?seed=a")
        ada.type(answer)
        assert "beat_name" not in shared_link(ada)
        ada.page.get_by_role("button", name="Add my name").click()
        ada.page.fill("#player-name", NAME + ".")
        ada.press("rename")
        link = eventually(ada, lambda: "beat_name" in (own := shared_link(ada)) and own)
        assert not link.endswith(".")

        bob.open(link)
        expect(bob.page.locator(".greeting")).to_contain_text(f"\u2068{NAME}.\u2069 won with 1 guess.")
        assert bob.page.locator(".greeting").evaluate(ON_TOP)
        bob.type("xylyl")
        bob.reload()
        bob.type(answer)
        expect(bob.page.locator(".versus > div")).to_have_text(["You2 guesses", f"{NAME}.1 guess"])
        expect(bob.page.locator(".versus .leader")).to_contain_text(NAME)
        check_screen(bob)
        bob.press("rematch")
        assert (bob.status, "seed=a&" in bob.page.url + "&", "beat" in bob.page.url) == ("playing", False, False)
        assert not [path for path in host.asked if "api/" in path]
