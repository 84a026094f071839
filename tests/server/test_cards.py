"""Pupils whom a club has made, and the short code for those who join by themselves."""

import time

import pytest
import time_machine

from tests.server.people import TODAY, Person, guessed, won
from tests.server.test_clubs import names, refusal, table
from tests.server.test_members import LAST_WEEK, crown, play_last_week
from tests.server.test_players import everything


def make_cards(owner, club, *wanted):
    return owner.ask("POST", f"{club}/cards", {"names": list(wanted)}).raise_for_status().json()["cards"]


def open_card(client, card):
    return Person(client, client.post("/api/v1/keys/open", json=card).raise_for_status().json()["token"])


@pytest.fixture
def school(client, join):
    teacher = join("Teacher")
    club = teacher.found()
    cards = make_cards(teacher, club, "Ada Lovelace", "Bob")
    return teacher, club, cards, *(open_card(client, card) for card in cards)


def test_each_card_is_a_member_with_a_name_and_picture_of_their_own(school):
    teacher, club, cards, ada, _ = school
    more = make_cards(teacher, club, "bob", " Bob ")
    assert [(card["name"], card["picture"]) for card in cards + more] == [
        ("Ada Lovelace", 1),
        ("Bob", 2),
        ("bob 2", 3),
        ("Bob 3", 4),
    ]
    me = ada.get("me")["player"]
    assert (me["id"], me["known_as"], me["card"], "Ada" in me["name"]) == (cards[0]["player"], "Ada Lovelace", 1, False)


def test_cards_are_made_all_or_none_and_only_by_the_owner(school, join):
    teacher, club, _, ada, _ = school
    wanted = [(teacher, ["Cy", " "]), (teacher, ["Cy"] * 198), (ada, ["Cy"]), (join(), ["Cy"])]
    answers = [who.ask("POST", f"{club}/cards", {"names": own}) for who, own in wanted]
    assert list(map(refusal, answers)) == [
        (422, "card.name"),
        (422, "club.full"),
        (403, "club.not-owner"),
        (404, "club.unknown"),
    ]
    assert ("name 2 in the list" in answers[0].text, len(names(teacher, club))) == (True, 3)
    assert len(make_cards(teacher, club, *["Cy"] * 197)) == 197


def test_a_pupil_has_points_in_the_club_and_is_on_no_leaderboard_even_once_it_has_closed(school):
    teacher, club, _, ada, _ = school
    verdict = ada.send(won(daily=TODAY))
    ada.send(guessed(3))
    assert (verdict["ranked"], verdict["code"]) == (False, "unranked.unlisted")
    assert table(teacher, club, "cube-crash") == [("Ada Lovelace", 1, 5)]
    teacher.ask("DELETE", club).raise_for_status()
    ada.send(won())
    assert [teacher.board(f"cube-crash/{board}") for board in ("level-1", f"daily-{TODAY}")] == [[], []]
    assert teacher.get(f"leaderboards/wordling/daily-{TODAY}")["spread"] == [0] * 7


def test_a_pupil_s_games_do_not_reach_a_leaderboard_through_a_copy_or_a_link(school, join):
    teacher, club, _, ada, _ = school
    record, other = won(), join()
    ada.send(record), other.send(record)
    assert [refusal(answer) for answer in (ada.ask("POST", "me/code"), ada.link(other.code()))] == [
        (403, "card.link")
    ] * 2
    teacher.ask("DELETE", f"{club}/members/{ada.id}?erase=true").raise_for_status()
    assert other.board("cube-crash/level-1") == []


def test_a_new_card_closes_the_old_one_and_its_devices_and_keeps_the_games(school, client, join):
    teacher, club, cards, ada, bob = school
    ada.send(won())
    parent = join()
    parent.ask("POST", "clubs/join", {"invite": teacher.get(club)["invite"]})
    elsewhere = parent.found(bob)

    def replace(who, where, *whom):
        return who.ask("POST", f"{where}/cards/replace", {"players": [person.id for person in whom]})

    refused = [replace(teacher, club, ada, parent), replace(parent, elsewhere, bob), replace(bob, club, ada)]
    assert [refusal(answer)[1] for answer in refused] == ["card.not-made", "card.not-made", "club.not-owner"]
    assert ada.get("me")["player"]
    (card,) = replace(teacher, club, ada).json()["cards"]
    assert (ada.get("me")["unlinked"], client.post("/api/v1/keys/open", json=cards[0]).status_code) == (True, 404)
    assert (card["name"], card["picture"], len(open_card(client, card).games())) == ("Ada Lovelace", 1, 1)


@pytest.mark.parametrize("erase", [True, False])
@pytest.mark.parametrize("closes", [True, False])
def test_removing_a_pupil_or_closing_the_club_deletes_their_data_only_if_asked(school, database, join, closes, erase):
    teacher, club, _, ada, bob = school
    ada.send(won())
    assert ada.id
    (parent := join()).ask("POST", "clubs/join", {"invite": teacher.get(club)["invite"]})
    assert refusal(teacher.ask("DELETE", f"{club}/members/{parent.id}?erase=true")) == (403, "card.not-made")
    teacher.ask("DELETE", f"{club}{'' if closes else f'/members/{ada.id}'}?erase={erase}").raise_for_status()
    assert [person.get("me")["deleted"] for person in (ada, bob, parent)] == [erase, erase and closes, False]
    assert [word in str(everything(database)) for word in ("Lovelace", ada.id)] == [False, not erase]


def test_a_pupil_cannot_come_to_own_the_club_or_lose_their_name_place_or_card(school, join):
    teacher, club, _, ada, _ = school
    own = f"{club}/members/{ada.id}"
    asked = [ada.ask("PATCH", own, {"name": "Me"}), ada.ask("DELETE", own), ada.ask("POST", "me/key")]
    assert [answer.status_code for answer in asked] == [403] * 3
    assert refusal(teacher.ask("PATCH", club, {"owner": ada.id})) == (422, "card.owner")
    (helper := join()).ask("POST", "clubs/join", {"invite": teacher.get(club)["invite"]})
    teacher.ask("DELETE", "me")
    assert ada.get(club)["owner"] == helper.id
    helper.ask("DELETE", f"{club}/members/{helper.id}")
    assert refusal(ada.ask("GET", club)) == (404, "club.unknown")


def test_a_short_code_admits_for_an_hour_or_until_the_invite_is_replaced(join):
    ada = join()
    club = ada.found()

    def enter(typed):
        return join().ask("POST", "clubs/join", {"invite": typed}).status_code

    code, again = (ada.ask("POST", f"{club}/code").json() for _ in range(2))
    assert (len(code["code"]), again["code"], 3590 < again["seconds"] <= 3600) == (8, code["code"], True)
    assert [enter(f" {code['code'][:4].lower()}-{code['code'][4:]}"), enter("")] == [200, 404]
    with time_machine.travel(time.time() + 3601):
        assert enter(code["code"]) == 404
        later = ada.ask("POST", f"{club}/code").json()["code"]
        assert enter(later) == 200
        ada.ask("POST", f"{club}/invite")
        assert enter(later) == 404


def test_with_its_points_off_a_club_shows_nobody_s_dailies_until_they_are_on_again(join):
    ada, bob = join("Ada"), join("Bob")
    club, game = ada.found(bob), bob.send(guessed(3))
    ada.send(guessed(4))
    assert bob.ask("PATCH", club, {"has_points": False}).status_code == 403
    ada.ask("PATCH", club, {"has_points": False}).raise_for_status()
    assert (ada.get(f"{club}/days/{TODAY}")["games"], ada.get(f"{club}/weeks/{TODAY}")["totals"]) == ({}, [])
    assert (bob.get(f"games/{game['id']}/places")["places"], ada.get("clubs")["clubs"][0]["played"]) == ([], [])
    assert ada.ask("GET", f"{club}/days/{TODAY}/wordling/{bob.id}").status_code == 404
    ada.ask("PATCH", club, {"has_points": True})
    assert table(ada, club) == [("Bob", 1, 5), ("Ada", 2, 3)]


def test_a_new_language_holds_from_today_and_moves_no_past_crown(join, database):
    ada, bob = join("Ada"), join("Bob")
    club = ada.found(bob)
    play_last_week(database, (bob, 2))
    ada.send(guessed(2, language="de")), bob.send(guessed(2))
    for language in ("fr", "de"):
        ada.ask("PATCH", club, {"language": language}).raise_for_status()
    assert (table(ada, club), crown(ada, club)) == ([("Ada", 1, 5)], [("Bob", 1, 5)])
    assert [ada.get(f"{club}/days/{day}")["puzzles"]["wordling"]["language"] for day in (LAST_WEEK, TODAY)] == [
        "en",
        "de",
    ]
    assert refusal(ada.ask("PATCH", club, {"language": "xx"})) == (422, "option.choice")


def test_a_pupil_lets_nobody_in_chooses_no_race_and_cannot_erase_their_results(school):
    teacher, club, _, ada, _ = school
    asked = [
        ("GET", f"{club}/invite", None),
        ("POST", f"{club}/code", None),
        ("POST", "clubs", {"name": "Ours"}),
        ("POST", f"{club}/races", {"game": "wordling", "options": {"answer": "silly"}}),
        ("DELETE", "me", None),
    ]
    assert [refusal(ada.ask(*own)) for own in asked] == [(403, "card.pupil")] * len(asked)
    assert (ada.get(club)["invite"], len(teacher.get(club)["invite"])) == ("", 32)
    assert ada.ask("POST", f"{club}/races", {"game": "wordling"}).status_code == 201
