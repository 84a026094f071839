"""`puzzlebox solve` and `puzzlebox export`."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlebox
from puzzlebox.cli import boards
from tests.bridge_client import BridgeClient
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
                "A.C\r\nABE\r\n",
                "\ufeff\n\n  a . c  \n  a b e\t\n\n# The end",
                "# Tuesday\na, ., c\na, b, e",
                'a,,c,\n"a","b","e",\n,,,\n',
                "a;;c\ra;b;e",
                "a\t\tc\na\tb\te",
                "1.3\n125",
                "0 . 2\n0 1 4",
                "0 -1 2 \n0 1 4 \n",
                "1,-1,3\n1,2,5",
                "0-2\n014",
                '[\n\t"a.c",\n\t"abe"\n]',
                "[['a', '', 'c'], ['a', 'b', 'e']]",
                "1 0 3\n1 2 5",
                "a - c\na b e",
                "[[0, -1, 2], [0, 1, 4]]",
                "{\n  {0, -1, 2},\n  {0, 1, 4},\n}",
                "3 2\n0 -1 2\n0 1 4",
                "2x3\na.c\nabe",
                '["a.c", "abe"]',
            ]
        ),
        ("cube-crash", "R G B\r\nR Y B", ["acb", "adb"]),
        ("cube-crash", "zzzh\naaaB", ["zzzh", "aaaB"]),
        ("cube-crash", "0 1 2 3 4\n4 0 2 1 1", ["abcde", "eacbb"]),
        ("cube-crash", "-1 -1 -1\n0 -1 -1\n0 1 1", ["...", "a..", "abb"]),
        ("cube-crash", "0 0 1\n0 2 3\n4 5 5", ["..a", ".bc", "dee"]),
        ("cube-crash", "3x2\n2 2\n1 1\n3 3", ["bb", "aa", "cc"]),
        ("cube-crash", "22\n11\n33", ["bb", "aa", "cc"]),
        ("cube-crash", "15 12\n" + "aaabbbcccdddeee\n" * 12, ["aaabbbcccdddeee"] * 12),
        ("cube-crash", "15x12\n" + "aaabbbcccdddeee\n" * 12, ["aaabbbcccdddeee"] * 12),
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


def test_capitals_are_folded_by_the_rules_and_the_language_that_are_asked_for(tmp_path):
    for game, typed, flags, board in [
        ("cube-crash", "Aab\nabb", "--rules 1", ["aab", "abb"]),
        ("wordling", "BALIK", "--language tr --answer kitap", ["bal\u0131k"]),
    ]:
        record = json.loads(solve_file(tmp_path, game, typed, "--json", *flags.split()).output)
        assert record["options"]["board"] == board


@pytest.mark.parametrize(
    ("game", "typed", "cause"),
    [
        ("bug-match", "1,1,2,1\n3,0,4,5", 'line 2: "0" could be a colour or an empty cell'),
        ("halloween-connect", "1,1\n0,0", 'line 2: "0" could be a colour or an empty cell'),
        ("number-pairs", "1.5,1.5", 'line 1: "1.5" is not a cell'),
        ("number-pairs", "11,12", 'line 1: "11" is not a cell'),
        ("number-pairs", "\n123\n456", "line 2: row 1 of the board has 3 cells"),
    ],
)
def test_each_game_refuses_what_has_two_meanings_in_it(tmp_path, game, typed, cause):
    assert cause in solve_file(tmp_path, game, typed).output


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((f"1.0{gap}1.0{gap}2.0", 'line 1: "1.0" is not a cell') for gap in ",; \t"),
        ("1,0;1,0;2,0", 'line 1: "1,0" is not a cell'),
        ("# 1 2\n1 1 2", 'line 1: "#" is not a cell'),
        ("0-12\n0-14", 'line 1: "0-12" is not a cell'),
        *((f"aab\nabb\n{gap}\nccd\ncdd", "line 4: this follows a gap") for gap in ("", ",,", "# Board 2")),
        ("[[1, 1], [2, 2]]\n[[3, 3], [4, 4]]", "line 2: this follows a gap"),
        ("[[[1, 1], [2, 2]], [[3, 3], [4, 4]]]", "line 1: this follows a gap"),
        ("#N/A,1,2\n1,1,2", 'line 1: "#N/A" is not a cell'),
        ("1 1 2\n#REF! 1 2", 'line 2: "#REF!" is not a cell'),
        ("#Tuesday\naaa", 'begin a comment with "# "'),
        *((f"{size}\n1,1,2\n1,2,2", "line 1: this could be a size or a row") for size in ("3,2,2", "2,3,")),
        ("2 2\n1 1\n3 3", 'delete it, or put "3x2" above it'),
        ("1 0 0\n1 2 0\n1 2 2", 'line 1: "0" could be a colour or an empty cell'),
        ("\n\naaa\naxa", 'line 4: row 2 of the board has "x"'),
        ("\naaa\naaaa", "line 3: row 2 of the board has 4 cells, but row 1 has 3"),
        ("My board\naaa", 'line 1: "My" is not a cell'),
        ("111\n161", 'line 2: "6" is no colour'),
        ("123\n450", 'line 2: "5" is no colour'),
        ("1479\n9741", 'line 1: "7" is no colour'),
        ("xxx\naaa", 'line 1: row 1 of the board has "x"'),
        ("111\naaa", 'line 2: "a" is no colour'),
        ("a" * 21, "line 1: row 1 of the board has 21 cells"),
        ("1 1\n1 " + "1" * 9000, "line 2"),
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
    page = BridgeClient(game)
    opened = page.open(**data.draw(st.dictionaries(names, values, max_size=3)))
    assert "view" in opened or opened["error"]["reason"]
