"""A club's sets, and the grid of who has done what."""

import datetime
import io

import openpyxl
import pytest

import puzzlebox
from puzzlebox.server import spreadsheet
from puzzlebox.server.store import sets
from tests.server.people import TODAY, again, played, won
from tests.server.test_clubs import refusal

YESTERDAY, TOMORROW = (str(datetime.date.fromisoformat(TODAY) + datetime.timedelta(n)) for n in (-1, 1))
LIST = {"game": "wordling", "options": puzzlebox.word_list("because\nfriend\ncaf\u00e9")["options"] | {"spell": True}}
LEVEL = {"game": "cube-crash", "options": {"level": 2}}


class School:
    def __init__(self, join):
        self.teacher, self.ada, self.bob, self.cy = map(join, ["Teacher", "Ada", "Bob", "Cy"])
        self.club = self.teacher.found(self.ada, self.bob, self.cy)

    def ask_to_give(self, *puzzles, **more):
        return self.teacher.ask("POST", f"{self.club}/sets", {"title": "Week 1", "puzzles": list(puzzles)} | more)

    def give(self, *puzzles, **more):
        self.set = f"{self.club}/sets/" + self.ask_to_give(*puzzles, **more).raise_for_status().json()["id"]
        return self.teacher.get(self.set)["puzzles"]

    def grid(self, *keys, puzzle=0):
        cells = {row["name"]: row["results"][puzzle] for row in self.teacher.get(self.set)["rows"]}
        return {name: cell and tuple(cell[key] for key in keys) for name, cell in cells.items()}


@pytest.fixture
def school(join):
    return School(join)


def lost():
    return won(level=2) | {
        "moves": ["5,0", "5,0", "5,4", "7,3", "7,0", "7,4", "5,0", "7,3", "6,0", "7,0", "7,0"],
        "at": None,
    }


def spelled(turn, *moves):
    typed = iter(moves)
    return played("wordling", lambda _: next(typed), **LIST["options"], turn=turn)


def test_the_grid_has_everyone_with_those_who_have_not_begun_first(school):
    school.give(LEVEL, {"game": "cube-crash"}, due=TOMORROW)
    for record in (lost(), won(level=2) | {"hints": 1}, won()):
        school.ada.send(record)
    school.bob.send(lost()), school.teacher.send(won())
    assert list(school.grid("won", "done", "tries", "hinted", "late").items()) == [
        ("Cy", None),
        ("Ada", (True, True, 2, True, False)),
        ("Bob", (False, False, 1, False, False)),
    ]
    seen = school.teacher.get(school.set)
    assert (seen["title"], seen["due"], seen["begun"], seen["finished"], seen["done"]) == ("Week 1", TOMORROW, 2, 1, 1)


@pytest.mark.parametrize("game", puzzlebox.GAMES)
def test_everyone_gets_the_same_deal_and_no_other_deal_counts(school, game):
    (puzzle,) = school.give({"game": game, "options": {} if game == "wordling" else {"level": 3}})
    options = school.ada.get(school.set)["puzzles"][0]["options"]
    assert puzzlebox.new(game, **options).record()["options"] == options == puzzle["options"]
    comfort = {"halloween-connect": {"relaxed": True}, "bug-match": {"relaxed": True}, "wordling": {"mode": "hard"}}
    school.ada.send(won(game, **options | comfort.get(game, {})) | {"practice": True})
    school.bob.send(won(game, **options | {"seed": "another"}))
    assert school.grid("won", "tries") == {"Ada": (True, 1), "Bob": None, "Cy": None}


def test_a_level_from_the_editor_is_taken_with_all_that_its_link_has(school):
    design = puzzlebox.new("cube-crash", level=2).design() | {"name": "Heart"}
    link = {"design": design, "maker": "Me", "proof": "?", "beat": "5", "utm_source": "chat"}
    (puzzle,) = school.give({"game": "cube-crash", "options": link})
    school.ada.send(won(**puzzle["options"]))
    assert (puzzle["name"], puzzle["packs"], school.grid("won")["Ada"]) == ("Heart", ["design"], (True,))


def test_only_a_member_s_own_games_from_after_it_was_given_count(school):
    school.ada.send(won(level=2))
    school.give(LEVEL)
    school.bob.send(won(level=2) | {"played_on": "2026-12-01"})
    school.teacher.send(record := won(level=2)), school.cy.send(record)
    assert school.grid("won") == dict.fromkeys(["Ada", "Bob", "Cy"])


def test_late_goes_by_the_day_on_which_it_was_first_done(school):
    school.give(LEVEL, due=TODAY)
    tomorrow = {"finished_on": TOMORROW}
    school.ada.send(won(level=2)), school.ada.send(won(level=2) | tomorrow)
    school.bob.send(lost()), school.bob.send(won(level=2) | tomorrow)
    school.cy.send(lost() | tomorrow)
    assert school.grid("late") == {"Ada": (False,), "Bob": (True,), "Cy": (False,)}


def test_a_game_that_was_left_at_its_target_and_then_finished_is_one_try(school):
    school.give({"game": "cube-crash"})
    whole = won()
    interim = again(whole) | {"moves": [*whole["moves"][:-1], "finish"], "interim_of": whole["id"]}
    school.ada.send(interim), school.ada.send(whole), school.bob.send(again(interim))
    assert school.grid("won", "tries") == {"Cy": None, "Ada": (True, 1), "Bob": (True, 1)}


def test_a_list_shows_how_far_each_has_come_and_what_was_typed_for_the_words_missed_most(school):
    (puzzle,) = school.give(LIST)
    for record in (spelled(1, "because"), spelled(2, "freind", "friend"), spelled(3, "cafe"), spelled(2, "friend")):
        school.ada.send(record)
    school.bob.send(spelled(1, "becuase", "because")), school.bob.send(spelled(2, "FREIND", "frendd", "give-up"))
    assert (puzzle["words"], "turn" in puzzle["options"]) == (3, False)
    assert school.grid("won", "done", "steps", "right", "tries") == {
        "Cy": None,
        "Ada": (True, True, 3, 2, 2),
        "Bob": (False, False, 2, 0, 1),
    }
    words = school.teacher.get(f"{school.set}/puzzles/1/words")["words"]
    assert [
        (own["word"], own["missed"], own["played"], [(*typed.values(),) for typed in own["typed"]]) for own in words
    ] == [
        ("friend", 2, 2, [("freind", 2), ("frendd", 1)]),
        ("because", 1, 2, [("becuase", 1)]),
        ("caf\u00e9", 0, 1, []),
    ]


def test_the_owner_watches_any_try_without_playing_and_no_other_game(school):
    school.give(LEVEL)
    school.ada.send(record := won(level=2)), school.ada.send(won())
    route = f"{school.set}/puzzles/1/tries/{school.ada.id}"
    (only,) = school.teacher.get(route)["tries"]
    watched = school.teacher.get(f"{route}/{only['position']}")
    assert (watched["moves"], "id" in watched) == (record["moves"], False)
    assert school.teacher.ask("GET", f"{route}/{only['position'] + 1}").status_code == 404


def test_a_member_sees_only_their_own_row_and_an_outsider_nothing(school, join):
    school.give(LIST)
    school.ada.send(spelled(1, "because"))
    seen = school.bob.get(school.set)
    assert ([row["name"] for row in seen["rows"]], seen["begun"], "Ada" in str(seen)) == (["Bob"], 0, False)
    tries, body = f"{school.set}/puzzles/1/tries/{school.ada.id}", {"title": "Mine", "puzzles": [LEVEL], "text": "Al"}
    of_the_owner = [
        *(("GET", route) for route in (tries, f"{tries}/1", f"{school.set}/puzzles/1/words")),
        *(("POST", f"{school.club}/{route}") for route in ("sets", "class-list")),
        ("PUT", school.set),
        ("DELETE", school.set),
    ]
    of_members = [("GET", school.set), ("GET", f"{school.club}/sets"), ("POST", f"{school.club}/word-list")]
    assert {school.bob.ask(*route, body).status_code for route in of_the_owner} == {403}
    outsider = join()
    assert {refusal(outsider.ask(*route, body)) for route in of_the_owner + of_members} == {(404, "club.unknown")}
    assert refusal(outsider.ask("GET", school.set.replace(school.club, outsider.found()))) == (404, "set.unknown")


def test_a_changed_set_keeps_its_results_and_a_copy_starts_afresh(school):
    (puzzle,) = school.give({"game": "number-pairs", "options": {"level": 1}})
    school.ada.send(won("number-pairs", **puzzle["options"]))
    school.teacher.ask("PUT", school.set, {"title": "Renamed", "puzzles": [LEVEL, puzzle]}).raise_for_status()
    assert school.grid("won", puzzle=1)["Ada"] == (True,)
    first = school.set
    school.give(puzzle)
    assert school.grid("won")["Ada"] is None
    assert [(own["title"], own["done"]) for own in school.ada.get(f"{school.club}/sets")["sets"]] == [
        ("Week 1", 0),
        ("Renamed", 1),
    ]
    assert [len(person.get("clubs")["clubs"][0]["sets"]) for person in (school.ada, school.teacher)] == [2, 0]
    school.teacher.ask("DELETE", first).raise_for_status()
    assert refusal(school.ada.ask("GET", first)) == (404, "set.unknown")


def test_a_bad_set_is_refused_with_its_cause(school, monkeypatch):
    monkeypatch.setattr(sets, "MOST_SETS", 1)
    large = {"game": "wordling", "options": LIST["options"] | {"clues": "\u0436" * 2900 + "||"}}
    for puzzles, more, cause in [
        ([LEVEL, {"game": "cube-crash", "options": {"level": 0}}], {}, "puzzle 2: level must be"),
        ([{"game": "chess"}], {}, "puzzle 1: there is no game"),
        ([{"game": "wordling", "options": {"daily": TODAY}}], {}, "a daily has only one attempt"),
        ([LEVEL] * 31, {}, "at most 30 puzzles"),
        ([large] * 30, {}, "at most 120 kB"),
        ([], {}, "puzzles"),
        ([LEVEL], {"title": " "}, "the title"),
        ([LEVEL], {"due": "Friday"}, "YYYY-MM-DD"),
    ]:
        answer = school.ask_to_give(*puzzles, **more)
        assert (answer.status_code, cause in answer.text) == (422, True), answer.text
    assert len(school.give(*[LEVEL] * 30, due=YESTERDAY)) == 30
    assert refusal(school.ask_to_give(LEVEL)) == (422, "set.many")


def test_the_workbook_has_a_row_for_each_member_at_each_puzzle(school):
    school.give(LEVEL, LIST, title="=1+1", due=YESTERDAY)
    school.ada.send(won(level=2) | {"hints": 1}), school.ada.send(spelled(1, "because"))
    answer = school.teacher.ask("GET", f"{school.club}/results.xlsx?word=done=fertig&word=sets=[Sets]:")
    (sheet,) = openpyxl.load_workbook(io.BytesIO(answer.content))
    assert (sheet.title, sheet["A2"].value, sheet["A2"].data_type, sheet.max_row) == ("Puzzlebox Sets", "=1+1", "s", 7)
    assert [row[3:] for row in sheet.iter_rows(2, 4, values_only=True)] == [
        ("Ada", 1, "cube-crash", 2, "fertig", 1, "yes", "yes", None, None),
        ("Ada", 2, "wordling", "word list", "tried", 1, None, None, 1, 3),
        ("Bob", 1, "cube-crash", 2, "not begun", None, None, None, None, None),
    ]


def test_rows_past_a_sheet_s_limit_go_on_in_another(tmp_path, monkeypatch):
    monkeypatch.setattr(spreadsheet, "MOST_ROWS", 2)
    (tmp_path / "rows").write_bytes(spreadsheet.pickle.dumps([(n,) for n in range(3)]))
    spreadsheet.write_workbook(tmp_path / "a.xlsx", [spreadsheet.Sheet("A", [("n", 8)], tmp_path / "rows")])
    assert {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(tmp_path / "a.xlsx")} == {
        "A": [("n",), (0,), (1,)],
        "A 2": [("n",), (2,)],
    }


def test_a_race_runs_on_a_chosen_puzzle_and_a_rematch_takes_a_list_s_next_word(school, monkeypatch):
    for pause in ("COUNTDOWN_MS", "REMATCH_MS"):
        monkeypatch.setattr(f"puzzlebox.server.race.{pause}", 0)
    teacher, races = school.teacher, f"{school.club}/races"

    def run(wanted):
        number = teacher.ask("POST", races, wanted).raise_for_status().json()["number"]
        teacher.ask("POST", f"{races}/{number}/start")
        return f"{races}/{number}/finish", teacher.get(f"{school.club}/race")["race"]["options"]

    teacher.ask("POST", races, {"game": "wordling"})
    finish, _ = run(LIST)
    assert refusal(school.ada.ask("POST", finish, spelled(2, "friend"))) == (422, "race.other-puzzle")
    school.ada.ask("POST", finish, spelled(1, "because")).raise_for_status()
    assert [run({"game": "wordling", "rematch": True})[1]["turn"] for _ in range(3)] == [2, 3, 1]
    assert run({"game": "halloween-connect", "options": {"level": 9}})[1]["relaxed"]
    finish, options = run({"game": "bug-match", "options": {"level": 2}})
    school.ada.ask("POST", finish, won("bug-match", **options, relaxed=True)).raise_for_status()


def test_a_game_that_was_played_in_one_set_leaves_another_as_it_was(school):
    school.give(LEVEL)
    first = school.set
    school.give(LEVEL)
    school.ada.send(won(level=2) | {"set": f"club.{school.set[-8:]}.key"})
    assert (school.grid("won")["Ada"], school.teacher.get(first)["begun"]) == ((True,), 0)


def test_a_member_is_told_which_words_they_have_played_and_the_owner_gets_the_list_back(school):
    options = puzzlebox.word_list("cat: It purrs\ncaf\u00e9")["options"]
    school.give(LIST, LEVEL, {"game": "wordling", "options": options})
    for record in (spelled(1, "because"), spelled(3, "cafe"), lost()):
        school.ada.send(record)
    assert school.ada.get(school.set)["own_steps"] == [[1, 3], [], []]
    assert puzzlebox.word_list(school.teacher.get(f"{school.set}/puzzles/3/words")["text"])["options"] == options
