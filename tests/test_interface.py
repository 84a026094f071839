"""What every game promises, whatever its rules."""

import contextlib
import datetime
import json
import random
import re
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlebox
from puzzlebox import IllegalMove, InvalidGame
from puzzlebox.bridge.operations import Bridge

every_game = pytest.mark.parametrize("name", puzzlebox.GAMES)

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=12),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=6), inner, max_size=4),
    max_leaves=6,
)


def played(name, moves=3, **options):
    game, rng = puzzlebox.new(name, **({"seed": "test"} | options)), random.Random(1)
    for number in range(moves):
        game.play(rng.choice(game.moves()), at=1000 * number)
    return game


@every_game
def test_a_record_survives_json_and_replays_to_the_same_game(name):
    game = played(name)
    game.hint()
    again = puzzlebox.replay(json.loads(json.dumps(game.record())))
    assert (again.view(), again.record(), again.moves()) == (game.view(), game.record(), game.moves())
    assert again.record()["hints"] == 1


def test_a_record_has_the_documented_shape():
    game = puzzlebox.new("cube-crash", level=3)
    game.play("0,0", at=2140)
    record = game.record()
    assert len(record.pop("id")) == 16
    assert datetime.date.fromisoformat(record.pop("played_on"))
    assert record == {
        "format": 1,
        "game": "cube-crash",
        "options": {"level": 3, "rules": 3},
        "moves": ["0,0"],
        "at": [2140],
        "hints": 0,
        "undos": 0,
        "practice": False,
    }


def test_a_reader_needs_four_keys_and_ignores_unknown_ones():
    record = {"format": 1, "game": "cube-crash", "options": {}, "moves": ["0,0"], "mood": "good"}
    assert puzzlebox.replay(record).score == 160


@every_game
def test_a_seed_fixes_the_deal_and_makes_it_practice(name):
    assert played(name).view() == played(name).view() != played(name, seed="other").view()
    assert played(name).record()["practice"]
    assert not puzzlebox.new(name).record()["practice"]


@every_game
def test_a_past_daily_is_practice(name):
    assert puzzlebox.new(name, daily="2020-02-29").record()["practice"]


@every_game
def test_solving_changes_nothing_and_its_line_ends_the_game(name):
    game = played(name, 1)
    before = game.view(), game.record()
    line = game.solve(seconds=0.05)
    assert (game.view(), game.record()) == before
    for move in line:
        game.play(move)
    assert game.status != "playing"
    assert (game.moves(), game.hint(), game.solve()) == ([], None, [])
    with pytest.raises(IllegalMove, match="over"):
        game.play(line[0])


@every_game
def test_changing_a_view_or_a_record_does_not_change_the_game(name):
    game = played(name)
    before = json.dumps([game.view(), game.record()])
    for data in (game.view(), game.record()):
        for value in data.values():
            if isinstance(value, list | dict):
                value.clear()
    assert json.dumps([game.view(), game.record()]) == before


def test_undo_steps_back_even_from_the_end_and_is_counted():
    game = puzzlebox.new("cube-crash", board=["aaa"])
    start = game.view()
    game.play("0,0")
    game.undo()
    assert (game.view(), game.record()["moves"], game.record()["undos"]) == (start, [], 1)
    with pytest.raises(IllegalMove, match="no move to undo"):
        game.undo()


@every_game
@pytest.mark.parametrize(
    "move",
    ["", "x", "1", "1,", "1,2,3", "-1,0", "99,99", "0,0-99,0", "\u0661,\u0661", "1" * 5000 + ",1", None, 7, ["0,0"]],
)
def test_a_malformed_move_is_refused_and_changes_nothing(name, move):
    game = played(name, 1)
    before = game.view(), game.record()
    with pytest.raises(IllegalMove) as refusal:
        game.play(move)
    assert 10 < len(str(refusal.value)) < 200
    assert (game.view(), game.record()) == before


@pytest.mark.parametrize(("at", "cause"), [(999, "backwards"), (-1, "whole"), (1500.5, "whole"), (True, "whole")])
def test_a_bad_time_is_refused(at, cause):
    game = played("cube-crash", 2)
    with pytest.raises(IllegalMove, match=cause):
        game.play(game.moves()[0], at=at)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"level": 0}, "level must be a whole number from 1 to 300, not 0"),
        ({"level": 301}, "from 1 to 300"),
        ({"level": True}, "not true"),
        ({"level": 1.5}, "not 1.5"),
        ({"level": "three"}, 'not "three"'),
        ({"levle": 3}, 'no option "levle"'),
        ({"seed": "x" * 65}, "1 to 64"),
        ({"seed": "\ud800"}, "Unicode"),
        ({"daily": "2026-02-29"}, "real date"),
        ({"daily": "25/12/2026"}, "YYYY-MM-DD"),
        ({"daily": "2026-12-25", "level": 1}, "level cannot go with daily"),
        ({"daily": "2026-12-25", "classic": True}, "classic cannot go with daily"),
        ({"rules": 99}, "newer Puzzlebox"),
        ({"target": -1}, "target"),
        ({"classic": "maybe"}, "true or false"),
        ({"board": []}, "one or more rows"),
        ({"board": ["aaa", "aa"]}, "row 2 of the board has 2 cells, but row 1 has 3"),
        ({"board": ["aaa", "afa"]}, 'row 2 of the board has "f"'),
        ({"board": ["a" * 21]}, "the most is 20"),
        ({"board": ["a"] * 21}, "the most is 20"),
        ({"board": ["aaa"], "level": 2}, "level cannot go with board"),
    ],
)
def test_a_bad_option_names_its_cause(options, cause):
    with pytest.raises(InvalidGame, match=cause):
        puzzlebox.new("cube-crash", **options)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format 1, not 2"),
        ({"format": True}, "format"),
        ({"game": "chess"}, 'no game "chess"'),
        ({"options": []}, "options must be an object"),
        ({"moves": "0,0"}, "moves must be a list"),
        ({"moves": ["0,0", "0,0"]}, r'move 2 \("0,0"\) is illegal: there is no cube'),
        ({"moves": ["0,0"] * 5001}, "the most is 5000"),
        ({"at": [1, 2]}, "a time for each"),
        ({"id": "<script>"}, "id must be"),
        ({"hints": -1}, "hints"),
        ({"practice": "no"}, "practice"),
        ({"played_on": "yesterday"}, "played_on"),
        *(({"ended_at": bad}, "ended_at must be") for bad in ("1000", 1.5, True, 0, -5, 10**16, [])),
        ({"ended_at": -5, "played_on": "1970-01-02"}, "ended_at must be"),
        *(({"ended_before": bad}, "ended_before must be won or lost") for bad in ("playing", "WON", "", False, [])),
        *(({"interim_of": bad}, "interim_of must be") for bad in ("", "a b", "x" * 65, 7, False)),
    ],
)
def test_a_bad_record_names_its_cause(change, cause):
    with pytest.raises(InvalidGame, match=cause):
        puzzlebox.replay({"format": 1, "game": "cube-crash", "options": {}, "moves": ["0,0"]} | change)


def test_an_optional_key_is_kept_and_null_leaves_it_out():
    plain = puzzlebox.new("cube-crash").record()
    keys = {"ended_at": 1_799_000_000_000, "ended_before": "lost", "interim_of": "x" * 64}
    assert puzzlebox.replay(plain | keys).record() == plain | keys
    assert puzzlebox.replay(plain | dict.fromkeys(keys)).record() == plain


def test_a_daily_that_was_won_by_a_clock_before_1970_still_replays():
    page, host = Bridge("wordling"), {"today": "1969-12-31", "now": -5000, "seed": "s", "attempt_id": "a", "way": {}}
    page.op_open({"daily": "1969-12-31"}, host, [None], None, None, True)
    for move in puzzlebox.new("wordling", daily="1969-12-31").solve(0):
        record = page.op_play(move, None, host)["record"]
    assert (record["ended_at"], puzzlebox.replay(record).status) == (-5000, "won")


@every_game
@given(st.data())
def test_a_damaged_record_is_refused_or_is_a_sound_game(name, data):
    record = played(name, 1).record()
    part = data.draw(st.sampled_from([record, record["options"]]))
    keys = sorted(record) if part is record else puzzlebox.new(name).rules.option_names()
    part[data.draw(st.sampled_from(keys))] = data.draw(json_values)
    with contextlib.suppress(InvalidGame):
        game = puzzlebox.replay(record)
        assert puzzlebox.replay(json.loads(json.dumps(game.record()))).view() == game.view()


@every_game
@pytest.mark.parametrize(
    "odd", ["\ud800", "ab\udfffcdefgh", "\udc80" * 5, "a\0b", "\u00b2", "\u0130", "{x}"], ids=ascii
)
def test_odd_text_anywhere_is_refused_in_printable_words_or_kept_as_valid_text(name, odd):
    game = puzzlebox.new(name, seed="x")
    record = game.record()
    calls = [partial(puzzlebox.new, odd), partial(game.play, odd)]
    for value in (odd, [odd]):
        calls += [partial(puzzlebox.new, name, **{option: value}) for option in (*game.rules.option_names(), odd)]
        keys = (*record, "ended_at", "ended_before", "interim_of")
        calls += [partial(puzzlebox.replay, record | {key: value}) for key in keys]
    for call in calls:
        try:
            kept = json.dumps(call().record(), ensure_ascii=False)
            assert not re.search("[\ud800-\udfff]", kept)
        except (InvalidGame, IllegalMove) as error:
            assert str(error).isprintable()


@given(st.dates(), st.integers(1, 31))
def test_dates_are_read_as_the_calendar_has_them(date, day):
    text = f"{date.year:04}-{date.month:02}-{day:02}"
    try:
        date.replace(day=day)
    except ValueError:
        with pytest.raises(InvalidGame):
            puzzlebox.new("cube-crash", daily=text)
    else:
        assert puzzlebox.new("cube-crash", daily=text).record()["options"]["daily"] == text


@every_game
def test_the_levels_are_listed_in_order_and_a_hinted_win_earns_three_stars(name):
    levels = puzzlebox.levels(name)
    assert [level["level"] for level in levels] == list(range(1, len(levels) + 1))
    assert all(level["name"] for level in levels)
    length = {"cube-crash": 12, "bug-match": 15}.get(name, 10)
    assert [level["chapter"] for level in levels] == [1 + n // length for n in range(len(levels))]
    game = puzzlebox.new(name)
    assert game.stars == 0
    for turn, move in enumerate(game.solve(0)):
        game.play(move, at=1000 * turn)
    assert (game.stars, bool(levels)) == ((0, False) if name == "wordling" else (3, True))
