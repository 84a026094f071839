"""Clubs, races and challenges, with several real pages at once."""

import io

import httpx
import openpyxl
import pytest
from playwright.sync_api import expect

import puzzlebox
from tests.browser.checks import check_screen, eventually
from tests.server.people import TODAY, Person, guessed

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


def test_a_club_from_an_invite_to_its_workbook(member, client):
    ada, bob = member(NAME), Person.join(client, "Bob")
    club = ada.person.found(bob, name="<i>Family</i>")
    bob.send(guessed(1))
    ada.open(f"/clubs/#join={bob.get(bob.found(name='<i>Friends</i>'))['invite']}")
    expect(ada.page.locator("h2")).to_have_text("<i>Friends</i>")
    check_screen(ada)
    ada.open("/")
    expect(ada.page.locator("[data-club]")).to_contain_text("1 of 2 played")
    check_screen(ada)

    ada.open(f"/wordling/?daily={TODAY}")
    ada.type("xylyl", puzzlebox.new("wordling", daily=TODAY).position.answer)
    expect(ada.button("club")).to_contain_text("2nd of 2 in")
    check_screen(ada)
    ada.press("leaderboard")
    expect(ada.page.locator(".spread td")).to_have_count(7)
    check_screen(ada)
    ada.press("close")
    ada.press("club")
    expect(ada.button("watch")).to_have_count(2)
    assert ada.page.url.endswith(address(club))
    check_screen(ada)
    ada.press("invite")
    ada.page.wait_for_selector(".qr")
    check_screen(ada)
    ada.press("close")

    ada.press("manage")
    ada.button("download").wait_for()
    check_screen(ada)
    with ada.page.expect_download() as download:
        ada.button("download").click()
    head, *rows = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes())).active.values
    assert (head[3:7], rows[1][2:7]) == (("Name", "Rank", "Club points", "Result"), ("Wordling", NAME, 2, 3, "won"))
    ada.press("member")
    ada.page.fill("#member-name", "Bobby")
    ada.page.keyboard.press("Enter")
    expect(ada.page.locator(".members")).to_contain_text("Bobby")
    check_screen(ada)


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


def test_a_challenge_s_greeting_is_on_top_and_its_result_fits(new_player):
    bob = new_player(permissions=["clipboard-read", "clipboard-write"])
    bob.open(f"/wordling/?seed=a&beat=600&beat_name={NAME}")
    assert bob.page.locator(".greeting").evaluate(ON_TOP)
    bob.type("xylyl", puzzlebox.new("wordling", seed="a").position.answer)
    expect(bob.page.locator(".versus .leader")).to_contain_text(NAME)
    check_screen(bob)
    bob.press("share")
    assert "seed=a" in eventually(bob, lambda: bob.page.evaluate("navigator.clipboard.readText()"))
