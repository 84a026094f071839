import itertools
import statistics

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import puzzlebox
from puzzlebox import IllegalMove, InvalidGame
from tests.bridge_client import BridgeClient
from tests.solving import advice


def new(**options):
    return puzzlebox.new("number-pairs", rules=1, **options)


def follow_hints(game):
    while game.status == "playing":
        game.play(game.hint())
    return game


@pytest.mark.parametrize(
    ("board", "move", "wraps"),
    [
        (["3..7"], "0,0-0,3", False),
        (["512345678", "5"], "1,0-0,0", False),
        (["4.......2", "2.2222222", "2.6"], "0,0-2,2", False),
        (["..9....22", "2.2222222", "1"], "0,2-2,0", False),
        (["2222223..", "..72"], "0,6-1,2", True),
    ],
)
def test_a_pair_clears_along_each_kind_of_line(board, move, wraps):
    [event, *_] = new(board=board).play(move)
    assert (event["points"], event["wraps"]) == (10, wraps)


@pytest.mark.parametrize(
    ("board", "move", "cause", "blockers"),
    [
        (["12"], "0,0-0,1", "1 and 2 are not equal", []),
        (["1231"], "0,0-0,3", "in the way", ["0,1", "0,2"]),
        (["122222222", "322222222", "9"], "0,0-2,0", "in the way", ["1,0"]),
        (["........1", "2........", "1"], "0,8-2,0", "in the way", ["1,0"]),
        (["1.1"], "0,0-0,1", "no number at 0,1", []),
        (["11"], "0,0-0,5", "no number at 0,5", []),
    ],
)
def test_a_refused_pair_says_why_and_names_what_blocks_it(board, move, cause, blockers):
    with pytest.raises(IllegalMove, match=cause) as refusal:
        new(board=board).play(move)
    assert refusal.value.cells == blockers


def brute_force(rows):
    digits = {(r, c): int(cell) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell != "."}
    sighted = set(itertools.pairwise(digits))
    for (r, c), (down, across) in itertools.product(digits, [(1, -1), (1, 0), (1, 1)]):
        beyond = [(r + n * down, c + n * across) for n in range(1, len(rows))]
        sighted.update([((r, c), cell) for cell in beyond if cell in digits][:1])
    fitting = [(a, b) for a, b in sorted(sighted) if digits[a] == digits[b] or digits[a] + digits[b] == 10]
    return ["{},{}-{},{}".format(*a, *b) for a, b in fitting]


@given(st.text("123456789" + "." * 14, min_size=1, max_size=50))
def test_the_legal_pairs_agree_with_a_brute_force_search(cells):
    assume(cells.strip("."))
    rows = [cells[start : start + 9] for start in range(0, len(cells), 9)]
    game, expected = new(board=rows), brute_force(rows)
    assert (game.moves(), game.view()["has_pair"]) == ([*expected, "add"], bool(expected))
    accepted = []
    for one, other in itertools.combinations([at for at, cell in enumerate(cells) if cell != "."], 2):
        move = f"{one // 9},{one % 9}-{other // 9},{other % 9}"
        try:
            game.play(move)
        except IllegalMove:
            continue
        game.undo()
        accepted.append(move)
    assert accepted == expected


def test_an_empty_row_is_removed_and_an_empty_board_wins():
    game = new(board=["1.......9", "55"])
    assert game.play("0,0-0,8")[1] == {"type": "rows_removed", "rows": [0], "points": 50}
    assert (game.view()["board"], game.score) == (["55"], 60)
    game.play("0,0-0,1")
    assert (game.view()["board"], game.score, game.status) == ([], 120, "won")


def test_add_carries_on_in_a_short_last_row():
    game = new(board=["12.456.89", "3.1."])
    assert game.play("add") == [{"type": "added", "first": "1,4", "count": 9}]
    assert game.view()["board"] == ["12.456.89", "3.1.12456", "8931"]


def test_a_game_is_lost_only_when_no_move_at_all_is_legal():
    game = new(board=["12"], adds=1)
    assert (game.status, game.moves()) == ("playing", ["add"])
    game.play("add")
    assert game.status == "lost"
    game.undo()
    assert game.status == "playing"


def test_an_add_past_200_rows_is_refused():
    game = new(board=["123456789"] * 100)
    game.play("add")
    with pytest.raises(IllegalMove, match="200 rows"):
        game.play("add")
    assert "add" not in game.moves()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"board": ["12", "34"]}, "need 9"),
        ({"board": ["..."]}, "no numbers"),
        ({"board": ["10"]}, 'has "0"'),
        ({"adds": -1}, "adds"),
    ],
)
def test_a_bad_option_names_its_cause(options, cause):
    with pytest.raises(InvalidGame, match=cause):
        new(**options)


@pytest.mark.parametrize("level", [*range(1, 20), 500])
def test_hints_win_fifty_deals_of_each_level_within_par(level):
    for seed in range(50):
        view = follow_hints(new(level=level, seed=seed)).view()
        assert (view["status"], view["stars"]) == ("won", 3)


def test_levels_grow_with_fewer_easy_pairs_and_a_tighter_par_until_level_20():
    views = [new(level=level).view() for level in (1, 20, 21)]
    assert [(view["digits"], view["par"]) for view in views] == [(18, 4), (54, 1), (54, 1)]
    first, last = (statistics.mean(len(new(level=level, seed=s).moves()) for s in range(30)) for level in (1, 20))
    assert last / 54 < first / 18 / 2


def test_the_daily_needs_an_add_and_allows_three():
    for day in range(1, 29):
        game = new(daily=f"2027-02-{day:02}")
        assert (game.view()["digits"] % 2, game.view()["adds_left"]) == (1, 3)
        assert follow_hints(game).status == "won"


def test_the_classic_opening_is_one_to_nineteen_without_ten():
    game = new(classic=True)
    assert "".join(game.view()["board"]) == "".join(str(n) for n in range(1, 20) if n != 10)
    assert follow_hints(game).view()["stars"] == 3


def test_a_hint_keeps_a_win_alive_or_says_honestly_that_it_cannot():
    game = new(level=12, seed="x")
    for _ in range(4):
        game.play(game.moves()[0])
    assert advice(game)["outlook"] == "win"
    assert follow_hints(game).status == "won"
    assert advice(new(board=["112323"], adds=0)) == {"move": "0,0-0,1", "outlook": "none"}
    assert advice(new(board=["123456789", "537192846"] * 100))["outlook"] == "unknown"


def test_a_personal_best_is_the_highest_score_with_the_fewest_adds():
    bridge = BridgeClient("number-pairs")
    tidy = bridge.win(level=1)
    bridge.open(level=1)
    long = bridge.play("add")
    while long["view"]["status"] == "playing":
        long = bridge.play(bridge.hint()["move"])
    assert long["view"]["score"] > tidy["view"]["score"]
    for records in itertools.permutations([tidy["record"], long["record"]]):
        assert bridge.report(records)["levels"][0]["best"]["score"] == tidy["view"]["score"]


def test_a_retry_is_the_same_deal_and_the_map_keeps_growing():
    bridge, records = BridgeClient("number-pairs"), []
    assert bridge.open(level=1)["view"] == bridge.send("restart")["view"]
    for level in range(1, 41):
        records.append(bridge.win(level=level)["record"])
        report = bridge.report(records)
    assert (report["current"], len(report["levels"]), report["complete"]) == (41, 44, False)


@pytest.mark.parametrize("seed", range(20))
def test_a_newcomer_is_shown_two_that_touch_and_can_still_win(seed):
    game = puzzlebox.new("number-pairs", level=1, seed=seed)
    pair = game.view()["pair"]
    (row, column), (other_row, other_column) = (map(int, cell.split(",")) for cell in pair.split("-"))
    assert max(abs(row - other_row), abs(column - other_column)) == 1
    game.play(pair)
    while game.status == "playing":
        game.play(game.hint())
    assert (game.status, game.view()["stars"]) == ("won", 3)
