"""A member's name, and what stays in a club when they go."""

import datetime

import pytest
from sqlalchemy import update

from puzzlebox.server.store import tables
from tests.server.people import TODAY, guessed, won
from tests.server.test_clubs import names, refusal, table
from tests.server.test_players import everything
from tests.server.test_races import Meet

LAST_WEEK = str(datetime.date.fromisoformat(TODAY) - datetime.timedelta(7))


def enter(person, owner, club, name=None):
    return person.ask("POST", "clubs/join", {"invite": owner.get(club)["invite"], "name": name})


def test_a_name_in_a_club_is_seen_there_and_nowhere_else(join):
    ada, bob = join(), join()
    public = [person.get("me")["player"]["name"] for person in (ada, bob)]
    family, school = (
        "clubs/" + ada.ask("POST", "clubs", {"name": "Club", "member_name": name}).json()["id"]
        for name in ("Mum", "Mrs Okafor")
    )
    enter(bob, ada, school, " Bobby ").raise_for_status()
    for person in (ada, bob):
        person.send(won(daily=TODAY))
    bob.ask("POST", f"{school}/races", {"game": "wordling"}), bob.ask("PUT", f"{school}/races/1/racer", {})
    assert [name for name, _ in join().board(f"cube-crash/daily-{TODAY}")] == public
    bob.ask("PATCH", "me", {"name": "Ace"})
    assert (names(ada, family), names(ada, school)) == (["Mum"], ["Mrs Okafor", "Bobby"])
    assert table(ada, school, "cube-crash") == [("Bobby", 1, 5), ("Mrs Okafor", 1, 5)]
    assert [racer["name"] for racer in ada.get(f"{school}/race")["race"]["racers"]] == ["Bobby"]


def test_four_sams_are_asked_to_differ_and_the_owner_can_rename_them(join):
    ada, sam, ipek, other = join("Ada"), join("Sam"), join("İpek"), join("SAM")
    club = ada.found(sam, ipek)
    for name in ("sam", " SAM", "\uff33am", "S\u200dam", "ipek", "IPEK"):
        assert refusal(enter(other, ada, club, name)) == (409, "club.name-taken")
    assert refusal(enter(other, ada, club, " ")) == (422, "name.blank")
    assert [enter(other, ada, club).status_code, enter(sam, ada, club, "Someone else").status_code] == [200, 200]
    assert names(ada, club) == ["Ada", "Sam", "İpek", "SAM 2"]

    def rename(who, whom, name):
        return who.ask("PATCH", f"{club}/members/{whom.id}", {"name": name}).status_code

    assert [rename(sam, other, "Mine"), rename(ada, other, "sam"), rename(ada, other, "Sam B")] == [403, 409, 204]
    assert rename(sam, sam, "SAM") == 204
    assert (names(ada, club), other.get("me")["player"]["name"]) == (["Ada", "SAM", "İpek", "Sam B"], "SAM")


def test_removing_a_member_replaces_the_invite_and_leaving_does_not(join):
    ada, bob, cy = join(), join(), join()
    club = ada.found(bob, cy)
    old = ada.get(club)
    cy.ask("DELETE", f"{club}/members/{cy.id}").raise_for_status()
    assert ada.get(club)["invite"] == old["invite"]
    ada.ask("DELETE", f"{club}/members/{bob.id}").raise_for_status()
    assert refusal(bob.ask("POST", "clubs/join", {"invite": old["invite"]})) == (404, "club.invite")


def play_last_week(database, *tries):
    """Each player found that day's word in so many tries, and the server had it in time."""
    for person, own in tries:
        game_id = person.send(guessed(own, LAST_WEEK))["id"]
        with database.writing() as db:
            db.execute(update(tables.games).where(tables.games.c.id == game_id).values(unranked=None, counts=True))


def crown(person, club):
    return [(row["name"], row["rank"], row["points"]) for row in person.get(f"{club}/weeks/{LAST_WEEK}")["totals"]]


@pytest.mark.parametrize("way", ["leaves", "is removed", "is deleted"])
def test_a_past_week_and_a_finished_race_keep_their_winner_who_has_gone(join, database, monkeypatch, way):
    monkeypatch.setattr("puzzlebox.server.race.COUNTDOWN_MS", 0)
    meet = Meet([join(name) for name in ("Ada", "Bob", "Cy")])
    (ada, bob, cy), club = meet.people, meet.club
    play_last_week(database, (bob, 2), (cy, 3))
    bob.send(guessed(2)), cy.send(guessed(3))
    meet.start(ada), meet.finish(bob), meet.finish(cy)
    gone = bob.id
    (ada if way == "is removed" else bob).ask("DELETE", "me" if way == "is deleted" else f"{club}/members/{gone}")

    assert crown(ada, club) == [("A former member", 1, 5), ("Cy", 2, 3)]
    assert [racer[:3] for racer in meet.racers[:2]] == [("A former member", 1, "won"), ("Cy", 2, "won")]
    assert table(ada, club) == [("Cy", 1, 5)]
    row = ada.get(f"{club}/days/{LAST_WEEK}")["games"]["wordling"][0]
    assert (row["former"], row["player"] == gone) == (True, False)
    assert cy.ask("GET", f"{club}/days/{LAST_WEEK}/wordling/{row['player']}").status_code == 404
    if way == "is deleted":
        assert [word for word in (gone, "Bob") if word in str(everything(database))] == []
    else:
        for _ in range(2):
            enter(bob, ada, club, "Rob").raise_for_status()
            assert (crown(ada, club), meet.racers[0][0]) == ([("Rob", 1, 5), ("Cy", 2, 3)], "Rob")
            bob.ask("DELETE", f"{club}/members/{gone}").raise_for_status()


@pytest.mark.parametrize("is_member", [False, True])
@pytest.mark.parametrize("shows_code", [False, True])
def test_a_link_moves_no_past_crown(join, database, is_member, shows_code):
    ada, bob, other = join("Ada"), join("Bob"), join("Other")
    club = ada.found(bob, *[other] * is_member)
    play_last_week(database, (other, 1), (ada, 2), (bob, 3))
    with database.writing() as db:
        db.execute(update(tables.games).values(received=1))
        db.execute(update(tables.members).values(joined=0))
    before = crown(ada, club)
    (other.link(bob.code()) if shows_code else bob.link(other.code())).raise_for_status()
    assert crown(ada, club) == [("A former member" if name == "Other" else name, *rest) for name, *rest in before]
    assert names(ada, club) == ["Ada", "Bob"]
