"""The 300 levels of each campaign, and a player's way through them."""

import json

import pytest

import puzzlebox
from puzzlebox.games import rules_for
from tests.bridge_client import BridgeClient
from tests.server.people import played

GAMES = [game for game in puzzlebox.GAMES if rules_for(game).chapters]
every_campaign = pytest.mark.parametrize("game", GAMES)


def grown(game):
    rules = rules_for(game)
    return [rules.level(level) for level in range(rules.tour_of(1)[-1] + 1, 301)]


def rows_of(design):
    return design.get("rows") or design["shape"]


def hinted(game, **options):
    attempt = puzzlebox.new(game, **options)
    while attempt.status == "playing":
        attempt.play(attempt.hint(), at=1000 * (attempt.made + 1))
    return attempt


@every_campaign
def test_hints_earn_three_stars_on_every_later_level(game):
    assert len(puzzlebox.levels(game)) == 300
    assert [own["level"] for own in grown(game) if hinted(game, level=own["level"]).stars < 3] == []


@every_campaign
def test_no_two_levels_are_alike_and_each_later_one_is_symmetrical(game):
    boards = [json.dumps([rows_of(own), own.get("winds")]) for own in grown(game)]
    first = map(rules_for(game).level, rules_for(game).tour_of(1))
    assert len(set(boards) - {json.dumps([rows_of(own), own.get("winds")]) for own in first}) == len(boards)
    assert [own["level"] for own in grown(game) if any(row != row[::-1] for row in rows_of(own))] == []


@every_campaign
def test_no_three_later_levels_in_a_row_have_one_mix_of_mechanics(game):
    mixes = [level["mechanics"] for level in puzzlebox.levels(game)]
    assert [
        own["level"] for own in grown(game) if mixes[own["level"] - 3 : own["level"]] == [own["mechanics"]] * 3
    ] == []


PIECES = {"ice": "ABCDE", "battery": "z", "rocket": "hv", "cage": "XM", "moss": "mM", "web": "w", "acorn": "nN"}
PIECES |= {"gravestone": "#", "coffin": "c", "fish": "f", "blot": "b", "clip": "#"}


@every_campaign
def test_a_later_level_lists_the_mechanics_that_it_has(game):
    for own in grown(game):
        found = [name for name in rules_for(game).lessons if set(PIECES.get(name, "")) & set("".join(rows_of(own)))]
        assert set(own["mechanics"]) - {"special"} == {*found, *["wind"] * ("winds" in own)}, own["level"]


def loss(level):
    return played(
        "cube-crash", lambda game: min(game.view()["groups"], key=lambda own: own["points"])["cells"][0], level=level
    )


def win(level):
    return played("cube-crash", lambda game: game.solve(0)[0], level=level)


def report_of(*records):
    return BridgeClient("cube-crash").report([own | {"id": f"{n:09}"} for n, own in enumerate(records)])


def test_three_losses_open_the_next_level_and_the_lost_one_stays_owed():
    before = [win(level) for level in range(1, 12)]
    assert puzzlebox.replay(loss(12)).status == "lost"
    for losses, is_open in (
        ([loss(12)] * 2, False),
        ([loss(12) | {"practice": True}] * 3, False),
        ([loss(12)] * 3, True),
    ):
        report = report_of(*before, *losses)
        assert (report["levels"][11]["owed"], report["levels"][12]["locked"]) == (is_open, not is_open)
        assert (report["current"], report["finished"]) == (13 if is_open else 12, [])
    report = report_of(*before, *[loss(12)] * 3, win(13), win(12))
    assert (report["levels"][11]["owed"], report["current"], report["finished"]) == (False, 14, [1])


def test_a_crown_takes_three_stars_and_no_hint():
    with_hint = hinted("cube-crash", level=1).record()
    assert [report_of(*own)["levels"][0]["crown"] for own in ([with_hint], [win(1), with_hint])] == [False, True]


def test_after_the_last_level_the_way_leads_to_where_most_is_left_to_earn():
    records = {level: win(level) for level in range(1, 301)}
    records[200] = hinted("cube-crash", level=200).record()
    report = report_of(*records.values())
    assert (report["current"], report["complete"], report["stars"], report["max_stars"]) == (200, True, 900, 900)


@pytest.mark.parametrize(("game", "level"), [("cube-crash", 2), ("number-pairs", 5), ("number-pairs", 41)])
def test_stars_and_unlocks_carry_over_from_the_rules_before(game, level):
    report = BridgeClient(game).report([hinted(game, level=level, rules=2).record()])
    assert (report["levels"][level - 1]["stars"], report["levels"][level]["locked"]) == (3, False)
    assert puzzlebox.new(game, level=level).rules.version == 3
