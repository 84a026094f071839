"""Specials, moss, webs and acorns, each on a board that is drawn in its test."""

import pytest

import puzzlebox
from puzzlebox import IllegalMove
from puzzlebox.engine.rng import Random
from puzzlebox.games.bug_match.coach import BugCoach
from puzzlebox.games.bug_match.grid import Grid
from puzzlebox.games.bug_match.level import Level
from puzzlebox.games.bug_match.position import BugPosition

# It has no line, and no swap that makes one.
QUIET = [" ".join("bcdef"[(2 * row + column) % 5] for column in range(7)) for row in range(7)]


def board(rows, shape=None, changed=None, **level):
    """Pieces stand apart, since some are two characters."""
    cells = [row.split() for row in rows]
    for (row, column), piece in (changed or {}).items():
        cells[row][column] = piece
    shape = shape or ["".join("." if piece == "." else "o" for piece in row) for row in cells]
    bugs = [piece for row in cells for piece in [*row, "."]]
    return BugPosition(Grid(shape), Level("", shape, 6, **{"specials": 3} | level), bugs, Random("x"))


def play(position, move):
    """The view afterwards, and the first event of each type."""
    after, events = position.apply(move, None)
    return after.view(), {event["type"]: event for event in reversed(events)}


def reach(events):
    return {cell for blast in events["fired"]["blasts"] for cell in blast["cells"]}


def block(rows, columns):
    return {f"{row},{column}" for row in rows for column in columns}


@pytest.mark.parametrize(
    ("rows", "move", "left"),
    [
        (["cdaec", "aabad"], "0,2-1,2", ["1,2", "a|"]),
        (["ac", "ad", "ba", "ae"], "2,0-2,1", ["2,0", "a-"]),
        (["abcd", "acdb", "baac", "adce"], "2,0-3,0", ["2,0", "a+"]),
        (["cdaec", "aabaa"], "0,2-1,2", ["1,2", "q"]),
    ],
)
def test_a_long_match_leaves_its_special_where_the_player_swapped(rows, move, left):
    assert play(board([" ".join(row) for row in rows]), move)[1]["hatched"]["pieces"] == [left]


@pytest.mark.parametrize(("known", "left"), [(0, None), (1, "a|"), (2, "a|"), (3, "q")])
def test_specials_come_in_one_at_a_time(known, left):
    _, events = play(board(["c d a e c", "a a b a a"], specials=known), "0,2-1,2")
    assert (events["hatched"]["pieces"][0][1] if "hatched" in events else None) == left


def test_a_board_of_ones_own_has_specials_unless_it_asks_for_rules_1():
    for options, has_queen in (({}, True), ({"rules": 1}, False)):
        game = puzzlebox.new("bug-match", board=["cdaec", "aabaa", "decde"], **options)
        assert any(event["type"] == "hatched" for event in game.play("0,2-1,2")) == has_queen


@pytest.mark.parametrize(
    ("trait", "cells"),
    [("-", block([3], range(7))), ("|", block(range(7), [2])), ("+", block([2, 3, 4], [1, 2, 3]))],
)
def test_a_matched_special_clears_and_lights_its_reach(trait, cells):
    _, events = play(board(QUIET, changed={(3, 2): "a" + trait, (3, 3): "a", (2, 4): "a"}), "2,4-3,4")
    assert reach(events) == cells
    assert set(events["lit"]["cells"]) == set(events["cleared"]["cells"]) == cells | block([3], [2, 3, 4])


def test_a_queen_clears_the_kind_that_she_is_swapped_with():
    _, events = play(board(QUIET, changed={(0, 0): "q", (0, 1): "a", (4, 4): "a", (6, 1): "A"}), "0,0-0,1")
    assert reach(events) == {"0,0", "0,1", "4,4", "6,1"}
    assert events["uncaged"]["cells"] == ["6,1"]


def test_specials_set_each_other_off_in_waves():
    changed = {(3, 2): "a-", (3, 3): "a", (2, 4): "a", (3, 6): "b|", (0, 6): "c+", (1, 5): "q"}
    _, events = board(QUIET, changed=changed).apply("2,4-3,4", None)
    waves = [[blast["shape"] for blast in event["blasts"]] for event in events if event["type"] == "fired"]
    assert waves[:4] == [["row"], ["column"], ["glow"], ["queen"]]


@pytest.mark.parametrize(
    ("one", "other", "cells"),
    [
        ("a-", "b-", block([3], range(7)) | block(range(7), [2, 3])),
        ("a+", "b|", block([2, 3, 4], range(7)) | block(range(7), [2, 3, 4])),
        ("a+", "b+", block(range(1, 6), range(6))),
        ("q", "q", block(range(7), range(7))),
    ],
)
def test_two_specials_swapped_together_need_no_line_and_reach_further(one, other, cells):
    _, events = play(board(QUIET, changed={(3, 2): one, (3, 3): other}), "3,2-3,3")
    assert "combined" in events
    assert reach(events) == cells


@pytest.mark.parametrize(("trait", "shapes"), [("-", {"row", "column"}), ("+", {"glow"})])
def test_a_queen_turns_a_whole_kind_into_the_special_that_she_is_swapped_with(trait, shapes):
    changed = {(3, 2): "q", (3, 3): "a" + trait, (0, 0): "a", (6, 6): "a"}
    _, events = board(QUIET, changed=changed).apply("3,2-3,3", None)
    assert [event["type"] for event in events[:5]] == ["swapped", "combined", "hatched", "fired", "fired"]
    assert {blast["cell"] for blast in events[4]["blasts"]} == {"0,0", "3,2", "6,6"}
    assert {blast["shape"] for blast in events[4]["blasts"]} == shapes


def test_moss_takes_two_matches():
    _, events = play(board(["c d e c", "a a b a", "d e c d"], ["oooo", "mooo", "oooo"]), "1,2-1,3")
    assert (events["scraped"]["cells"], events["lit"]["cells"]) == (["1,0"], ["1,1", "1,2"])


def test_a_match_beside_a_web_cuts_it_and_then_it_does_not_spread():
    view, events = play(
        board(QUIET, changed={(0, 0): "a", (0, 1): "a", (1, 2): "a", (1, 0): "d#", (6, 6): "c#"}), "0,2-1,2"
    )
    assert (events["cut"]["cells"], view["webs"], "spun" in events) == (["1,0"], 1, False)


def test_a_web_spreads_by_one_after_a_move_that_cuts_none():
    view, events = play(board(QUIET, changed={(0, 0): "a", (0, 1): "a", (1, 2): "a", (6, 6): "c#"}), "0,2-1,2")
    assert events["spun"]["cells"] in (["6,6", "5,6"], ["6,6", "6,5"])
    assert view["webs"] == 2


def test_a_bug_in_a_web_neither_swaps_nor_lines_up_nor_falls():
    position = board(["b c d e", "a# c# a e", "d a f c", "f f b f"])
    assert "1,1-2,1" not in position.moves()
    with pytest.raises(IllegalMove, match="in a web"):
        position.apply("1,1-2,1", None)
    assert ["0,1", "2,1"] in play(position, "3,2-3,3")[1]["fell"]["paths"]


def test_an_acorn_outlasts_a_blast_and_the_win_waits_for_it_to_land():
    changed = {(3, 2): "a-", (3, 3): "a", (2, 4): "a", (3, 0): "n"}
    view, events = play(board(QUIET, ["-------"] * 7, changed), "2,4-3,4")
    assert ("3,0" in events["cleared"]["cells"], view["acorns"], view["status"]) == (False, 1, "playing")
    view, events = play(board(["n d e c", "a a b a"], ["----"] * 2), "1,2-1,3")
    assert (events["landed"]["cells"], view["acorns"], view["status"]) == (["1,0"], 0, "won")


def test_a_firefly_with_no_slot_to_light_carries_off_the_bug_under_an_acorn():
    changed = {(0, 0): "a", (0, 1): "a", (1, 2): "a", (0, 3): "a", (5, 6): "n"}
    view, events = play(board(QUIET, ["-------"] * 7, changed), "0,2-1,2")
    assert (events["carried"]["paths"][0][1], events["landed"]["cells"], view["status"]) == ("6,6", ["6,6"], "won")


def test_acorns_match_nothing_not_even_a_queen():
    assert board(["n n b n", "q n c d", "n e f b"]).moves() == []


def test_unused_moves_go_off_for_points():
    view, events = play(board(["c d e c", "a a b a"], ["----", "o---"], budget=4), "1,2-1,3")
    assert (len(events["finale"]["cells"]), events["finale"]["points"], view["score"]) == (3, 600, 630)


def test_a_view_says_what_the_stars_still_allow():
    position, seen = board(QUIET, changed={(0, 0): "q", (6, 6): "q"}, pars=(2, 1)), []
    for _ in range(3):
        seen.append(position.view()["reach"])
        position = position.apply(position.moves()[0], None)[0]
    assert seen == [{"stars": 3, "moves": 1}, {"stars": 2, "moves": 1}, {"stars": 1, "moves": None}]


def test_the_coach_does_not_scold_a_swap_that_makes_a_queen():
    game = puzzlebox.new("bug-match", level=4)
    game.play(game.view()["guide"])
    coach = BugCoach(game, True)
    while coach.step():
        pass
    assert "q" in "".join(game.view()["board"])
    assert coach.so_far()["notes"][0]["better"] is None


@pytest.mark.parametrize(("level", "other"), [(2, "0,4-0,5"), (4, "1,3-1,4")])
def test_a_lesson_speaks_of_its_special_only_once_that_is_made(level, other):
    taught, strayed = (puzzlebox.new("bug-match", level=level) for _ in range(2))
    taught.play(taught.view()["guide"]), strayed.play(other)
    assert (taught.view()["lesson"].split()[1], strayed.view()["lesson"]) == ("the", "")
