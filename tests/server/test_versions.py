"""A small second version of Cube Crash, beside the first. It changes level 2 and the dailies, and adds a level."""

import datetime
import json

import pytest

import puzzlebox
from puzzlebox.games import cube_crash
from puzzlebox.server import ranking
from puzzlebox.server.store import club_games
from tests.bridge_client import TODAY, BridgeClient, day
from tests.server.people import TODAY as SERVER_TODAY
from tests.server.people import again, played, score
from tests.server.test_clubs import table

NEW_LEVEL_2 = {"level": 2, "name": "Stack", "rows": ["aaa", "bbb", "aaa"], "goals": [90, 270, 450], "line": "1,0 2,0"}
LEVEL_13 = NEW_LEVEL_2 | {"level": 13, "name": "Encore", "mechanics": ["ice"]}


@pytest.fixture
def release(monkeypatch, tmp_path):
    """Call it to bring the second version out."""
    # A side process would not have these rules.
    monkeypatch.setattr("puzzlebox.server.replays.QUICK_SECONDS", 60)
    monkeypatch.setattr(cube_crash, "RULES", cube_crash.RULES.numbered(1))

    def release(changes_level_2=True, first_daily=None):
        (tmp_path / "levels").mkdir()
        (tmp_path / "levels/rules2-chapter1.json").write_text(json.dumps([NEW_LEVEL_2]))
        (tmp_path / "levels/rules2-chapter2.json").write_text(json.dumps([LEVEL_13]))
        kept = tuple(level for level in range(1, 13) if level != 2 or not changes_level_2)
        second = cube_crash.CubeRules(str(tmp_path), (12, 1), cube_crash.RULES, kept, first_daily or day(1))
        monkeypatch.setattr(cube_crash, "RULES", second)

    return release


def win(**options):
    return played("cube-crash", lambda game: game.hint(), **options)


def version(**options):
    return puzzlebox.new("cube-crash", **options).record()["options"]["rules"]


def test_a_puzzle_has_the_earliest_version_that_deals_it(release):
    release()
    assert [version(level=level) for level in (1, 2, 13)] == [1, 2, 2]
    assert [version(level=1, rules=2), version(level=2, rules=1), version(level=1, seed="x")] == [1, 1, 1]
    assert [version(board="aaa"), version(level=2, classic=True), version(board="aaa", rules=1)] == [2, 2, 1]
    assert [version(daily=TODAY), version(daily=day(1))] == [1, 2]
    with pytest.raises(puzzlebox.InvalidGame, match="from 1 to 12"):
        version(level=13, rules=1)


def test_the_levels_are_those_of_the_newest_version(release):
    release()
    levels = puzzlebox.levels("cube-crash")
    assert [level["name"] for level in levels[:3]] == ["Building Blocks", "Stack", "Candy Stripes"]
    assert levels[11:] == [
        {"level": 12, "name": "Fireworks", "chapter": 1, "mechanics": []},
        {"level": 13, "name": "Encore", "chapter": 2, "mechanics": ["ice"]},
    ]


def test_an_old_record_means_what_it_did(release):
    record = win(level=2)
    view = puzzlebox.replay(record).view()
    release()
    assert puzzlebox.replay(record).view() == view == puzzlebox.replay(record | {"options": {"level": 2}}).view()


def test_a_tally_from_before_a_release_is_refused(release):
    stale = BridgeClient("cube-crash").send("progress", tally=None, records=[win(level=1)], today=TODAY)["tally"]
    release()
    assert "error" in BridgeClient("cube-crash").send("progress", tally=stale, records=[], today=TODAY)


def test_a_date_has_one_daily_that_ranks(release):
    release()
    noon = datetime.datetime.fromisoformat(f"{day(1)}T12:00Z")
    old, new = (win(daily=day(1), rules=rules) for rules in (1, 2))
    verdicts = [ranking.judge(record, noon) for record in (old | {"practice": True}, old, new)]
    assert [(own.unranked, own.counts) for own in verdicts] == [("practice", False), ("superseded", True), (None, True)]
    assert verdicts[0].board is None


def test_a_win_that_counted_is_not_undone_by_an_earlier_loss_under_another_version(release):
    release()
    lost = played("cube-crash", lambda game: game.moves()[-1], daily=day(1), rules=1) | {"ended_at": 1}
    records = [lost, win(daily=day(1)) | {"ended_at": 2}]
    assert [BridgeClient("cube-crash").report(own)["days"][day(1)] for own in ([lost], records, records[::-1])] == [
        False,
        True,
        True,
    ]


def test_a_club_keeps_the_day_of_an_upgrade_and_an_old_version_gives_no_second_attempt(release, join, monkeypatch):
    # Its cache must not outlive these rules.
    monkeypatch.setattr(club_games, "_boards", club_games._boards.__wrapped__)
    ana, ben, cy = join("Ana"), join("Ben"), join("Cy")
    club, old = ana.found(ben, cy), win(daily=SERVER_TODAY)
    assert ana.send(old)["ranked"]
    release(first_daily=SERVER_TODAY)
    new = win(daily=SERVER_TODAY)
    sent = [(ana, new), (ben, again(new)), (cy, again(old)), (cy, again(new))]
    assert [person.send(record)["code"] for person, record in sent] == [
        "unranked.repeat",
        None,
        "unranked.superseded",
        "unranked.repeat",
    ]
    assert table(ana, club, "cube-crash") == [("Ben", 1, 5), ("Cy", 2, 1), ("Ana", 1, 5)]
    assert ana.board(f"cube-crash/daily-{SERVER_TODAY}?rules=1") == [("Ana", score(old))]


def test_old_leaderboards_stand_beside_the_new(release, join):
    ana = join("Ana")
    scores = [ana.send(win(level=level))["score"] for level in range(1, 13)]
    release()
    assert [ana.board(f"cube-crash/{board}") for board in ("level-1", "level-2", "total")] == [
        [("Ana", scores[0])],
        [],
        [],
    ]
    ana.send(win(level=2))
    assert ana.board("cube-crash/level-1?rules=2") == ana.board("cube-crash/level-1?rules=1")
    assert [ana.board(f"cube-crash/level-2{query}")[0][1] for query in ("", "?rules=1")] == [450, scores[1]]
    totals = [ana.board(f"cube-crash/total{query}")[0][1] for query in ("", "?rules=1")]
    assert totals == [sum(scores) - scores[1] + 450, sum(scores)]
    assert ana.ask("GET", "leaderboards/cube-crash/total?rules=3").status_code == 404


def test_adding_a_level_leaves_the_total_alone(release, join):
    ana, ben = join("Ana"), join("Ben")
    total = sum(ana.send(win(level=level))["score"] for level in range(1, 13))
    release(changes_level_2=False)
    assert ana.send(win(level=13))["ranked"]
    for level in range(1, 13):
        ben.send(win(level=level))
    assert ana.board("cube-crash/total") == [("Ana", total), ("Ben", total)]
