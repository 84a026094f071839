"""Released deals and records must play the same for ever. Never rewrite these fixtures: add to them."""

import json
from collections import Counter
from pathlib import Path

import pytest

import puzzlebox
from puzzlebox.engine.rng import Random
from puzzlebox.games import rules_for
from scripts.freeze import digest, fingerprint, terms

VERSIONS = [(game, version) for game in puzzlebox.GAMES for version in range(1, rules_for(game).version + 1)]


@pytest.mark.parametrize(("game", "version"), VERSIONS)
def test_released_records_replay_as_they_did(game, version):
    lines = (Path(__file__).parent / "fixtures" / f"{game}-rules-{version}.jsonl").read_text().splitlines()
    assert lines
    for frozen in map(json.loads, lines):
        again = puzzlebox.replay(frozen["record"])
        assert (again.score, fingerprint(again)) == (frozen["score"], frozen["fingerprint"]), frozen["record"][
            "options"
        ]
        assert again.record() == frozen["record"]


@pytest.mark.parametrize(("game", "version"), VERSIONS)
def test_released_games_earn_the_stars_that_they_did(game, version):
    lines = (Path(__file__).parent / "fixtures" / f"{game}-stars-{version}.jsonl").read_text().splitlines()
    assert lines
    for frozen in map(json.loads, lines):
        again = puzzlebox.replay(frozen["record"])
        assert (again.stars, terms(again)) == (frozen["stars"], frozen["terms"]), frozen["record"]["options"]


@pytest.mark.parametrize("game", [game for game in puzzlebox.GAMES if rules_for(game).chapters])
def test_released_chapters_are_as_they_were(game):
    rules, pinned = rules_for(game), set()
    for fixture in (Path(__file__).parent / "fixtures").glob(f"{game}-chapters-*.json"):
        version, count = map(int, fixture.stem.split("-")[-2:])
        assert [digest(rules.numbered(version), n + 1) for n in range(count)] == json.loads(fixture.read_text())
        pinned.add((version, count))
    assert (rules.version, len(rules.chapters)) in pinned


def test_the_generator_is_frozen():
    rng = Random("puzzlebox")
    assert [rng.below(1000) for _ in range(6)] == [91, 530, 283, 659, 363, 410]


def test_similar_seeds_shuffle_every_way_about_equally():
    orders = Counter()
    for seed in range(6000):
        items = [0, 1, 2]
        Random(str(seed)).shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("cube-crash", {"board": "aaab/bbbc/cccd"}),
        ("bug-match", {"board": "aAba/BcDE/cDEA"}),
        ("halloween-connect", {"board": "aa/bb"}),
        ("number-pairs", {"board": "115528"}),
        ("number-pairs", {"classic": True}),
    ],
)
def test_a_record_that_names_no_rules_is_of_the_first(name, options):
    game = puzzlebox.new(name, **options, rules=1)
    game.play(game.moves()[0])
    record = game.record()
    del record["options"]["rules"]
    assert puzzlebox.replay(record).rules.version == 1
