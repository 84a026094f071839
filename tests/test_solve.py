"""`puzzlebox solve` and `puzzlebox export`."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlebox
from puzzlebox.cli import boards
from tests.page import Page
from tests.test_cli import run


def solve_file(tmp_path, game, data, *flags):
    (tmp_path / "board.txt").write_bytes(data if isinstance(data, bytes) else data.encode())
    return run("solve", game, "--board", str(tmp_path / "board.txt"), "--seconds", "0", *flags)


@pytest.mark.parametrize("game", puzzlebox.GAMES)
def test_the_record_of_each_game_replays_to_a_win(game):
    result = run("solve", game, "--daily", "2027-01-01", "--seconds", "0.05", "--json")
    assert puzzlebox.replay(json.loads(result.output)).status == "won"


def test_the_board_is_drawn_above_the_line(tmp_path):
    assert [line.rstrip() for line in solve_file(tmp_path, "cube-crash", "bbbc\naaac").output.splitlines()] == [
        "     0  1  2  3",
        "  0  b  b  b  c",
        "  1  a  a  a  c",
        "Best found: won, score 180, 2 moves",
        "0,0 1,0",
    ]


def test_every_option_of_every_game_has_a_flag():
    flags = run("solve", "--help").output
    assert {f"--{name}" for game in puzzlebox.GAMES for name in puzzlebox.new(game).rules.option_names()} <= set(
        flags.split()
    )


@pytest.mark.parametrize(
    ("game", "typed", "board"),
    [
        *(
            ("cube-crash", typed, ["a.c", "abe"])
            for typed in [
                "A.C\r\nAbE\r\n",
                "\ufeff\n\n  a . c  \n\n  a b e\n\n",
                "# Tuesday\na, ., c\na, b, e",
                'a,,c,\n"a","b","e",\n,,,\n',
                "a;;c\ra;b;e",
                "a\t\tc\na\tb\te",
                "1.3\n125",
                "0 . 2\n0 1 4",
                "0 -1 2 \n0 1 4 \n",
                "1,-1,3\n1,2,5",
                "0-12\n014",
                "a - c\na b e",
                "[[0, -1, 2], [0, 1, 4]]",
                "{\n  {0, -1, 2},\n  {0, 1, 4},\n}",
                "3 2\n0 -1 2\n0 1 4",
                "2x3\na.c\nabe",
            ]
        ),
        ("cube-crash", "RVVR\nBBRV\nRRBV", ["acca", "bbac", "aabc"]),
        ("cube-crash", "r g b\r\nR Y B", ["acb", "adb"]),
        ("cube-crash", "-1 -1 -1\n0 -1 -1\n0 1 1", ["...", "a..", "abb"]),
        ("cube-crash", "0 0 1\n0 2 3\n4 5 5", ["..a", ".bc", "dee"]),
        ("cube-crash", "1479\n9741", ["abcd", "dcba"]),
        ("cube-crash", "2 2\n1 1\n3 3", ["bb", "aa", "cc"]),
        ("bug-match", "AABA\nCDEC", ["aaba", "cdec"]),
        ("bug-match", "Aaba\ncdec", ["Aaba", "cdec"]),
        ("halloween-connect", "1 20\n1 20", ["at", "at"]),
        ("halloween-connect", "12\n12", ["ab", "ab"]),
        ("number-pairs", "123 456 789\n9 8", ["123456789", "98"]),
        ("number-pairs", "1,2,3,4,5,6,7,8,9\n9,8,,,,,,,", ["123456789", "98......."]),
        ("wordling", "RAISE\nc o u n t", ["raise", "count"]),
    ],
)
def test_a_board_is_read_as_people_type_it(tmp_path, game, typed, board):
    flags = ["--answer", "crown"] * (game == "wordling")
    assert json.loads(solve_file(tmp_path, game, typed, "--json", *flags).output)["options"]["board"] == board


def test_a_file_has_the_later_pieces_under_the_later_rules(tmp_path):
    record = json.loads(solve_file(tmp_path, "cube-crash", "zzzh\naaaB", "--json", "--rules", "2").output)
    assert record["options"]["board"] == ["zzzh", "aaaB"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("\n\naaa\n\naxa", 'line 5 has "x"'),
        ("\naaa\naaaa", "line 3 has 4 cells, but line 2 has 3"),
        ("My board\naaa", 'line 1 has "m"'),
        ("111\n\n161", 'line 3 has "6"'),
        ("011\n155", 'line 2 has "5"'),
        ("123\n450", 'line 2 has "5"'),
        ("RGBY\nPOWK", 'line 1 has "r"'),
        (("abc\n" * 15 + "\n") * 2, "several boards"),
        ("111\naaa", "line 2 has letters"),
        ("a" * 21, "line 1 has 21 cells"),
        ("aaa\n" + "1" * 9000, "line 2 is far too long"),
        ("aaa\na\0,a", "line 2"),
        (" \n", "no board"),
        ("aaa".encode("utf-16"), "not UTF-8"),
        ("a" * 256_001, "at most 256 kB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_anything_else_names_its_line(tmp_path, typed, cause):
    result = solve_file(tmp_path, "cube-crash", typed)
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert cause in result.output


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("chess", "no game"),
        ("cube-crash --mode hard", 'no option "mode"'),
        ("wordling --seconds nan", "seconds must"),
        ("wordling --secret \udcffabcdefgh", "damaged"),
    ],
    ids=ascii,
)
def test_a_bad_request_gets_one_line(flags, cause):
    result = run("solve", *flags.split())
    assert (result.exit_code, result.output.count("\n"), cause in result.output) == (1, 1, True)


def test_an_export_replaces_only_an_export(tmp_path):
    site = tmp_path / "deep" / "site"
    assert [run("export", str(site)).exit_code for _ in range(2)] == [0, 0]
    assert (site / "wordling/index.html").read_text().count("Content-Security-Policy") == 1
    (site / "index.html").write_text("my own page")
    for taken in (site, site / "index.html"):
        result = run("export", str(taken))
        assert (result.exit_code, result.output.startswith("Cannot write")) == (1, True)
    assert (site / "index.html").read_text() == "my own page"


SCRAPS = st.lists(
    st.sampled_from([*'abcAt019.,; \t\n\r#"\0é²İ/', "aaa", "20", "-1", "[", "],", "raise", "row 7"])
    | st.text(max_size=2)
)


@given(st.sampled_from(puzzlebox.GAMES), SCRAPS.map("".join))
def test_any_board_file_is_dealt_or_refused_in_one_line(game, text):
    try:
        assert boards.deal(game, text, {}).view()["status"] in ("playing", "won", "lost")
    except puzzlebox.InvalidGame as error:
        assert "\n" not in str(error)


@given(st.sampled_from(puzzlebox.GAMES), st.data())
def test_any_link_opens_or_is_refused(game, data):
    names = st.sampled_from(
        [*puzzlebox.new(game).rules.option_names(), "beat", "beat_moves", "beat_won", "practice", "other"]
    )
    values = SCRAPS.map("".join) | st.sampled_from(["1", "5", "", "2027-01-01", "hard"])
    page = Page(game)
    opened = page.open(**data.draw(st.dictionaries(names, values, max_size=3)))
    assert "view" in opened or opened["error"]["reason"]
