import pytest

import puzzlebox
from tests.server.people import TODAY, modest, played, score, won


def test_each_player_has_their_best_and_a_tie_goes_to_the_earlier_game(join):
    ada, bo, cy = join("Ada"), join("Bo"), join("Cy")
    low = score(modest())
    for person, record in [(ada, modest()), (bo, won()), (ada, won()), (bo, won()), (bo, modest()), (cy, modest())]:
        assert person.send(record)["ranked"]
    assert cy.board("cube-crash/level-1") == [("Bo", 4600), ("Ada", 4600), ("Cy", low)]
    assert ada.get("leaderboards/cube-crash/level-1")["you"] == {"rank": 2, "name": "Ada", "score": 4600, "moves": 5}


def test_a_player_below_the_top_twenty_sees_their_neighbours(client, join):
    people = [join(f"P{n}") for n in range(1, 27)]
    for person in people:
        person.send(won())
    seen = people[22].get("leaderboards/cube-crash/level-1")
    assert [entry["rank"] for entry in seen["entries"]] == list(range(1, 21))
    assert [(entry["rank"], entry["name"]) for entry in seen["around"]] == [(n, f"P{n}") for n in range(21, 26)]
    assert seen["you"]["rank"] == 23
    assert client.get("/api/v1/leaderboards/cube-crash/level-1").json()["you"] is None


def test_the_total_appears_with_the_last_level_and_follows_a_new_best(join):
    ada = join("Ada")
    records = [modest(), *(won(level=level) for level in range(2, 13))]
    for record in records:
        assert ada.board("cube-crash/total") == []
        ada.send(record)
    total = sum(map(score, records))
    assert ada.board("cube-crash/total") == [("Ada", total)]
    ada.send(won())
    assert ada.board("cube-crash/total") == [("Ada", total - score(records[0]) + 4600)]


def test_each_chapter_has_a_total_of_its_own(join):
    ada, records = join("Ada"), [won(level=level) for level in range(12, 26)]
    for record in records:
        ada.send(record)
    boards = [ada.board(f"cube-crash/{name}") for name in ("total", "total-2", "total-3")]
    assert boards == [[], [("Ada", sum(map(score, records[1:-1])))], []]


@pytest.mark.parametrize("first", [{}, {"hints": 1}, {"practice": True}])
def test_only_the_first_attempt_at_a_daily_counts(join, first):
    ada = join("Ada")
    ada.send(won("halloween-connect", pace=4500, daily=TODAY) | first)
    before = ada.board(f"halloween-connect/daily-{TODAY}")
    assert len(before) == (0 if first else 1)
    assert "first attempt" in ada.send(won("halloween-connect", pace=1000, daily=TODAY))["reason"]
    assert ada.board(f"halloween-connect/daily-{TODAY}") == before


def test_practice_ahead_of_the_day_leaves_the_first_attempt(join):
    ada = join()
    ada.send(won(daily=TODAY) | {"practice": True, "played_on": "2020-01-01"})
    assert ada.send(won(daily=TODAY))["ranked"]


def test_the_wordling_daily_shows_a_spread_for_each_length(client, join):
    answer = puzzlebox.replay(won("wordling", daily=TODAY)).view()["answer"]

    def after(misses):
        return played("wordling", lambda game: "xylyl" if len(game.view()["board"]) < misses else answer, daily=TODAY)

    ada = join()
    results = [person.send(after(misses)) for person, misses in [(ada, 6), (ada, 0), (join(), 2), (join(), 2)]]
    assert [result["ranked"] for result in results] == [False, False, True, True]
    assert ada.send(won("wordling", daily=TODAY, length=4))["ranked"]
    route = f"/api/v1/leaderboards/wordling/daily-{TODAY}"
    assert client.get(route).json() == client.get(route + "?length=5").json() == {"spread": [0, 0, 2, 0, 0, 0, 1]}
    assert sum(client.get(route + "?length=4").json()["spread"]) == 1


def test_every_listed_board_exists_and_no_other(client):
    def status(route):
        return client.get("/api/v1/leaderboards/" + route).status_code

    listed = {game: client.get(f"/api/v1/leaderboards/{game}").json()["boards"] for game in puzzlebox.GAMES}
    assert [len(boards) for boards in listed.values()][:5] == [325, 300, 330, 0, 0]
    assert {status(f"{game}/{board}") for game in listed for board in [*listed[game], "daily-2020-02-29"]} == {200}
    missing = ["chess", "chess/total", "bug-match/total", "number-pairs/level-1", "wordling/level-1"]
    missing += [
        "cube-crash/level-301",
        "cube-crash/total-1",
        "cube-crash/total-26",
        "cube-crash/total-2?rules=1",
        "cube-crash/level-",
        "cube-crash/daily-2027-02-29",
        "cube-crash/%00",
    ]
    assert {status(route) for route in [*missing, f"wordling/daily-{TODAY}?length=7"]} == {404}


def test_a_dailys_first_finish_stands_even_if_it_arrives_second(join):
    ana, win = join("Ana"), won("wordling", daily=TODAY) | {"ended_at": 2000}
    assert ana.send(win)["ranked"]
    ana.send(played("wordling", lambda game: "xylyl", daily=TODAY) | {"ended_at": 1000})
    assert ana.get(f"leaderboards/wordling/daily-{TODAY}")["spread"] == [0, 0, 0, 0, 0, 0, 1]
    assert not ana.send(win)["ranked"]
