"""Making, joining and running a club, and what its tables say."""

import csv
import datetime
import io
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pytest
from sqlalchemy import func, select, update

import puzzlebox
from puzzlebox.server.store import members, tables
from tests.server.people import BETWEEN, MONDAY, SUNDAY, TODAY, Person, again, guessed, played, won


def table(person, club, game="wordling", day=TODAY):
    rows = person.get(f"{club}/days/{day}")["games"].get(game, [])
    return [(row["name"], row["rank"], row["points"]) for row in rows]


def names(person, club):
    return [member["name"] for member in person.get(club)["members"]]


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def test_a_club_is_made_and_joined_once(join):
    ada, bob = join("Ada"), join("Bob")
    made = ada.ask("POST", "clubs", {"name": "  Mrs Okafor's Year 6 puzzle class "})
    club = made.json()
    assert (made.status_code, set(club), club["name"]) == (
        201,
        {"id", "name", "invite"},
        "Mrs Okafor's Year 6 puzzle class",
    )
    assert bob.ask("POST", "clubs/invited", club).json() == {
        "name": club["name"],
        "members": 1,
        "id": None,
        "member_name": None,
    }
    for invite in (club["invite"], f"Join us: https://example.org/clubs/#join={club['invite'].upper()}.\n"):
        joined = bob.ask("POST", "clubs/join", {"invite": invite})
        assert (joined.status_code, joined.json()) == (200, {"id": club["id"], "name": club["name"]})
    assert bob.get("clubs/" + club["id"])["members"] == [{"id": ada.id, "name": "Ada"}, {"id": bob.id, "name": "Bob"}]
    assert bob.get("me")["player"]["clubs"] == 1
    assert Person(bob.client, club["invite"]).ask("GET", "games").status_code == 401
    for name, code in [("", "name.blank"), ("x" * 41, "name.long"), ("a\0b", "name.control")]:
        assert refusal(ada.ask("POST", "clubs", {"name": name})) == (422, code)


def test_outside_a_club_every_route_is_as_if_it_did_not_exist(join, client):
    ada, bob, eve = join("Ada"), join("Bob"), join("Eve")
    club = ada.found(bob)
    ada.send(guessed(2))
    bob.send(guessed(3))
    ada.ask("POST", f"{club}/races", {"game": "wordling"})
    assert ada.ask("DELETE", f"{club}/members/{bob.id}").status_code == 204
    known = {"date": TODAY, "game": "wordling", "player": ada.id, "number": 1, "set": "0" * 8, "position": 1}
    routes = [
        (method, path.removeprefix("/api/v1/clubs/{club}").format(**known))
        for path, methods in client.get("/openapi.json").json()["paths"].items()
        if path.startswith("/api/v1/clubs/{club}")
        for method in methods
    ]
    assert len(routes) == 31
    fields = {"game": "wordling", "names": ["Eve"], "players": [ada.id], "puzzles": [{"game": "wordling"}]}
    fields |= dict.fromkeys(["name", "text", "title"], "Eve")
    for outsider in (bob, eve, Person(client, "no-token")):
        for method, route in [*routes, ("get", "/race/events"), ("get", "/days/nonsense")]:
            body = None if method in ("get", "delete") else fields
            answers = [outsider.ask(method, own + route, body) for own in (club, "clubs/" + "0" * 16, "clubs/%00")]
            assert {refusal(answer) for answer in answers} == {(404, "club.unknown")}, (method, route)
    assert (bob.get("clubs"), table(ada, club)) == ({"clubs": []}, [("Ada", 1, 5)])


def test_the_podium_gets_five_three_and_two_and_ties_share_a_rank(join):
    tries = {"Ada": 2, "Bob": 3, "Cy": 3, "Di": 4, "Ed": 7, "Flo": 1}
    people = {name: join(name) for name in tries}
    club = people["Ada"].found(*list(people.values())[1:])
    for name, person in people.items():
        person.send(guessed(tries[name]) | {"hints": int(name == "Flo")})
    join("Stranger").send(guessed(1))
    assert table(people["Ed"], club) == [
        ("Ada", 1, 5),
        ("Bob", 2, 3),
        ("Cy", 2, 3),
        ("Di", 4, 1),
        ("Flo", 5, 1),
        ("Ed", 6, 1),
    ]
    day = people["Ed"].get(f"{club}/days/{TODAY}")
    assert list(day["games"]) == ["wordling"]
    assert day["games"]["wordling"][0]["result"] == {"won": True, "score": 5, "measure": "guesses", "cost": 2}


def test_each_daily_is_ordered_by_its_own_measure_and_a_loss_takes_no_podium(join):
    ada, bob = join("Ada"), join("Bob")
    club = ada.found(bob)
    for game in puzzlebox.GAMES[:4]:
        ada.send(won(game, daily=TODAY))
    dawdled = played("bug-match", lambda game: game.hint() if game.made > 40 else game.moves()[0], daily=TODAY)
    assert len(dawdled["moves"]) != len(won("bug-match", daily=TODAY)["moves"])
    bob.send(dawdled | {"played_on": TODAY})
    bob.send(guessed(7))
    rows = ada.get(f"{club}/days/{TODAY}")["games"]["bug-match"]
    assert rows[0]["result"]["cost"] < rows[1]["result"]["cost"]
    assert table(ada, club) == [("Bob", 1, 1)]
    assert [table(ada, club, game) for game in ("cube-crash", "halloween-connect", "number-pairs")] == [
        [("Ada", 1, 5)]
    ] * 3


@pytest.mark.parametrize("first", [{"tries": 7}, {"tries": 5, "hints": 1}, {"tries": 5, "practice": True}])
def test_only_a_first_attempt_counts(join, first):
    ada = join("Ada")
    club = ada.found()
    ada.send(guessed(first["tries"]) | first)
    ada.send(guessed(1))
    ada.send(guessed(2) | {"hints": 1})
    ada.send(guessed(1, length=4))
    rows = ada.get(f"{club}/days/{TODAY}")["games"].get("wordling", [])
    assert [(row["result"]["score"], row["points"]) for row in rows] == (
        [] if "practice" in first else [(7 - first["tries"], 1)]
    )


def test_a_daily_without_its_limit_is_a_finish_but_only_on_its_day(join):
    ada = join("Ada")
    club = ada.found()
    for day in (TODAY, "2026-12-01"):
        ada.send(won("halloween-connect", daily=day, relaxed=True))
    assert [table(ada, club, "halloween-connect", day) for day in (TODAY, "2026-12-01")] == [[("Ada", 1, 1)], []]


def test_replays_are_shown_only_to_those_who_have_finished(join, between_weeks):
    ada, bob = join("Ada"), join("Bob")
    club, record = ada.found(bob), won(daily=MONDAY)
    replay = f"{club}/days/{MONDAY}/cube-crash/{ada.id}"
    ada.send(record)
    bob.send(guessed(2, MONDAY))
    assert refusal(bob.ask("GET", replay)) == (403, "club.spoiler")
    assert record["moves"][0] not in bob.ask("GET", f"{club}/days/{MONDAY}").text
    secured = played("cube-crash", lambda game: "finish" if "finish" in game.moves() else game.hint(), daily=MONDAY)
    bob.send(secured | {"interim_of": "going-on"})
    assert refusal(bob.ask("GET", replay)) == (403, "club.spoiler")
    bob.send(record | {"id": "going-on"})
    assert bob.get(replay)["moves"] == record["moves"]
    assert [person.get(replay.replace(ada.id, bob.id)).get("id") for person in (ada, bob)] == [None, "going-on"]
    assert table(ada, club, "cube-crash", MONDAY) == [("Ada", 1, 5), ("Bob", 1, 5)]
    stranger = join()
    stranger.send(again(record))
    assert refusal(bob.ask("GET", replay.replace(ada.id, stranger.id))) == (404, "club.no-game")


def test_a_result_and_the_hub_say_where_a_player_stands(join):
    ada, bob, cy = join("Ada"), join("Bob"), join("Cy")
    ada.found(name="Alone")
    bob.found(ada, cy, name="Family")
    own, short = guessed(3), guessed(1, length=4)
    ada.send(own), ada.send(short), bob.send(guessed(2))
    places = ada.get(f"games/{own['id']}/places")["places"]
    assert [(place["name"], place["rank"], place["of"]) for place in places] == [("Family", 2, 2), ("Alone", 1, 1)]
    other = ada.get(f"games/{short['id']}/places")
    assert (other["places"], {club["name"] for club in other["elsewhere"]}) == ([], {"Alone", "Family"})
    assert cy.get(f"games/{own['id']}/places") == {"places": [], "elsewhere": []}
    (news,) = cy.get(f"clubs?date={TODAY}")["clubs"]
    assert (news["members"], [player["name"] for player in news["played"]], news["race"]) == (3, ["Bob", "Ada"], None)


def test_a_week_runs_from_monday_and_a_newcomer_changes_no_past_one(join, between_weeks, database):
    ada, bob, cy = join("Ada"), join("Bob"), join("Cy")
    club = ada.found(bob, cy)
    for person, tries in ((ada, (2, 4)), (bob, (3, 3)), (cy, (1, 2))):
        for day, own in zip((SUNDAY, MONDAY), tries, strict=True):
            person.send(guessed(own, day))
    bob.send(won(daily=SUNDAY))
    with database.writing() as db:
        db.execute(update(tables.games).values(received=0))
        db.execute(update(tables.members).values(joined=0))
        wednesday = int(BETWEEN.timestamp()) + 2 * 86400
        db.execute(update(tables.members).where(tables.members.c.player == cy.id).values(joined=wednesday))

    def week(day):
        found = ada.get(f"{club}/weeks/{day}")
        return found["monday"], found["sunday"], [(row["name"], row["rank"], row["points"]) for row in found["totals"]]

    assert week("2027-01-04") == week(SUNDAY) == ("2027-01-04", SUNDAY, [("Bob", 1, 8), ("Ada", 2, 5)])
    assert week(MONDAY) == (MONDAY, "2027-01-17", [("Cy", 1, 5), ("Bob", 2, 3), ("Ada", 3, 2)])
    for day, code in [("2027-02-30", "option.date"), ("9999-12-31", "club.date"), ("0001-01-01", "club.date")]:
        assert refusal(ada.ask("GET", f"{club}/weeks/{day}")) == (422, code)


def test_only_the_owner_runs_the_club(join):
    ada, bob, cy = join("Ada"), join("Bob"), join("Cy")
    club = ada.found(bob, cy)
    old = bob.get(club)
    powers = [
        ("PATCH", ""),
        ("DELETE", ""),
        ("POST", "/invite"),
        ("GET", "/results.csv"),
        ("GET", "/results.xlsx"),
        ("DELETE", f"/members/{cy.id}"),
    ]
    for method, route in powers:
        assert refusal(bob.ask(method, club + route, {"name": "Mine"})) == (403, "club.not-owner")
    assert refusal(ada.ask("PATCH", club, {"name": "Lost", "owner": "nobody"})) == (404, "club.no-member")
    assert bob.get(club) == old

    new = ada.ask("POST", f"{club}/invite").json()
    assert refusal(join().ask("POST", "clubs/join", old)) == (404, "club.invite")
    assert bob.get(f"{club}/invite?page=/clubs/")["link"] == f"/clubs/#join={new['invite']}"
    ada.ask("PATCH", club, {"name": "Ours", "owner": cy.id}).raise_for_status()
    assert (ada.get(club)["name"], ada.get(club)["owner"], names(ada, club)) == ("Ours", cy.id, ["Cy", "Ada", "Bob"])
    assert bob.ask("DELETE", f"{club}/members/{bob.id}").status_code == 204
    assert [person.ask("DELETE", club).status_code for person in (ada, cy)] == [403, 204]
    assert (ada.ask("GET", club).status_code, ada.ask("POST", "clubs/join", new).status_code) == (404, 404)


def test_a_club_outlives_its_owner_and_goes_with_its_last_member(join, database):
    ada, bob, cy = join("Ada"), join("Bob"), join("Cy")
    club = ada.found(bob, cy)
    ada.send(guessed(1)), cy.send(guessed(2))
    ada.ask("POST", f"{club}/races", {"game": "wordling"})
    ada.ask("PUT", f"{club}/races/1/racer", {})
    ada.ask("DELETE", "me").raise_for_status()
    assert (cy.get(club)["owner"], table(cy, club)) == (bob.id, [("Cy", 1, 5)])
    race = cy.get(f"{club}/race")["race"]
    assert (race["racers"], race["starters"]) == ([], None)
    bob.ask("DELETE", f"{club}/members/{bob.id}")
    assert cy.get(club)["owner"] == cy.id
    cy.ask("DELETE", "me")
    with database.reading() as db:
        assert [db.execute(select(func.count()).select_from(own)).scalar() for own in (tables.clubs, tables.races)] == [
            0,
            0,
        ]


def test_linking_keeps_memberships_and_ownership(join):
    phone, laptop, bob = join("Ada"), join("Lap"), join("Bob")
    shared, own, other = laptop.found(bob, phone), phone.found(), bob.found(laptop)
    laptop.send(guessed(4)), phone.send(guessed(1))
    bob.ask("POST", f"{shared}/races", {"game": "wordling"})
    for person in (phone, laptop):
        person.ask("PUT", f"{shared}/races/1/racer", {})
    laptop.link(phone.code()).raise_for_status()
    assert [names(laptop, club) for club in (shared, own, other)] == [["Lap", "Bob"], ["Ada"], ["Bob", "Lap"]]
    assert [row["result"]["cost"] for row in bob.get(f"{shared}/days/{TODAY}")["games"]["wordling"]] == [4]
    assert [racer["name"] for racer in bob.get(f"{shared}/race")["race"]["racers"]] == ["Lap"]


SLY_NAMES = ['Zoë, "the"; best', "=1+1", "Ann;=1+1;", 'Bo; "@A1"', "\uff1d2+2", "007"]


@pytest.fixture
def sly_club(join):
    ada, *others = people = [join(name) for name in SLY_NAMES]
    club = ada.found(*others)
    for person, tries in zip(people, (2, 7, 3, 4, 5, 6), strict=True):
        person.send(guessed(tries))
    return ada, club


def test_the_csv_has_no_formula_under_either_separator(sly_club):
    ada, club = sly_club
    answer = ada.ask("GET", f"{club}/results.csv")
    assert answer.headers["content-type"].startswith("text/csv")
    text = answer.content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [[row[key] for key in ("date", "game", "name", "points", "result", "guesses")] for row in rows[::5]] == [
        [TODAY, "wordling", 'Zoë, "the"; best', "5", "won", "2"],
        [TODAY, "wordling", "'=1+1", "1", "lost", ""],
    ]
    for separator in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert [cell for cell in cells if cell.strip(' "').startswith(("=", "+", "-", "@", "\uff1d"))] == []


def test_the_workbook_keeps_text_as_text_and_speaks_the_caller_s_words(sly_club):
    ada, club = sly_club
    answer = ada.ask("GET", f"{club}/results.xlsx?word=date=Datum&word=won==gewonnen").raise_for_status()
    head, *rows = openpyxl.load_workbook(io.BytesIO(answer.content)).active.rows
    assert [cell.value for cell in head[:4]] == ["Datum", "week", "game", "name"]
    assert {(row[3].value, row[3].data_type) for row in rows} == {(name, "s") for name in SLY_NAMES}
    assert rows[0][0].value == datetime.datetime.fromisoformat(TODAY)
    assert [(cell.value, cell.data_type) for cell in rows[0][4:8]] == [(1, "n"), (5, "n"), ("=gewonnen", "s"), (5, "n")]


def test_the_limits_hold_when_all_come_at_once(join, monkeypatch):
    monkeypatch.setattr(members, "MOST_MEMBERS", 3)
    monkeypatch.setattr(members, "MOST_CLUBS", 2)
    ada, *others = (join() for _ in range(7))
    club = {"invite": ada.get(ada.found())["invite"]}
    with ThreadPoolExecutor(6) as pool:
        joined = pool.map(lambda person: person.ask("POST", "clubs/join", club).json().get("code"), others)
        assert sorted(joined, key=bool) == [None] * 2 + ["club.full"] * 4
        made = pool.map(lambda _: ada.ask("POST", "clubs", {"name": "More"}).json().get("code"), range(3))
        assert sorted(made, key=bool) == [None] + ["club.many"] * 2
    assert ada.ask("POST", "clubs/join", club).status_code == 200


def test_a_club_plays_wordling_in_its_own_language(join):
    ada = join("Ada")
    club = "clubs/" + ada.ask("POST", "clubs", {"name": "Casa", "language": "es"}).json()["id"]
    ada.send(guessed(2))
    assert table(ada, club) == []
    ada.send(guessed(1, language="es"))
    assert table(ada, club) == [("Ada", 1, 5)]
    assert ada.get(f"{club}/days/{TODAY}")["puzzles"]["wordling"] == {"daily": TODAY, "language": "es"}
    spreads = [ada.get(f"leaderboards/wordling/daily-{TODAY}?language={own}")["spread"][:2] for own in ("en", "es")]
    assert spreads == [[0, 1], [1, 0]]
    assert ada.ask("POST", "clubs", {"name": "Casa", "language": "xx"}).status_code == 422
