"""Wordling in each of its languages."""

import hashlib
import json
import os
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

import puzzlebox
from puzzlebox.games.wordling.alphabets import LANGUAGES, alphabet
from puzzlebox.games.wordling.lexicon import LENGTHS, lexicon
from tests.bridge_client import TODAY, BridgeClient, day

OTHERS = LANGUAGES[1:]
ROOT = Path(__file__).parent.parent
# As it is typed, and as it is played.
WORDS = {
    "es": {"SEÑAL": "señal", "árbol": "arbol"},
    "fr": {"ÉCOLE": "ecole", "Cœur": "coeur"},
    "de": {"GRÜN": "grün", "Spaß": "spass"},
    "pt": {"AÇÃO": "acao", "órgão": "orgao"},
    "it": {"CITTÀ": "citta", "caffè": "caffe"},
    "nl": {"Ĳzer": "ijzer", "ruïne": "ruine"},
    "pl": {"ŻÓŁTY": "żółty", "Gęsty": "gęsty"},
    "ru": {"АКТЁР": "актер", "Музей": "музей"},
    "tr": {"IŞIK": "ışık", "İNSAN": "insan", "kâğıt": "kağıt"},
}


def new(language, **options):
    return puzzlebox.new("wordling", language=language, **options)


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_word_may_be_typed_in_any_case_and_either_unicode_form(language, form):
    for typed, word in WORDS[language].items():
        game = new(language, answer=unicodedata.normalize(form, typed))
        game.play(unicodedata.normalize(form, typed))
        assert (game.status, game.view()["board"], game.record()["options"]["answer"]) == ("won", [word], word)
        assert puzzlebox.replay(json.loads(json.dumps(game.record()))).status == "won"


@pytest.mark.parametrize("language", OTHERS)
def test_the_lists_are_whole_and_polite(language):
    blocklist = (ROOT / f"scripts/wordling_blocklists/{language}.txt").read_text("utf-8").splitlines()
    blocked = {alphabet(language).fold(word) for line in blocklist if line[:1] != "#" for word in line.split()}
    for length in LENGTHS:
        words = lexicon(length, 1, language)
        answers, guesses = words.answers("all"), words.guesses()
        assert len(answers) == len(set(answers)) > len(words.answers("wider")) > len(words.answers("common")) > 50
        assert words.opener in set(answers) <= set(words.guesses(polite=True)) - blocked
        assert {len(word) for word in guesses} == {length}
        assert words.alphabet.spells("".join(set("".join(guesses))))
    assert len(lexicon(5, 1, language).answers("all")) >= 700


@pytest.mark.parametrize("name", ["answers-1", "retired-2"])
def test_released_answers_never_change(name):
    pinned = json.loads((ROOT / f"tests/fixtures/wordling-{name}.json").read_text())
    files = (ROOT / "src/puzzlebox/games/wordling").glob(f"*/{name}.txt")
    assert {file.parent.name: hashlib.sha256(file.read_bytes()).hexdigest()[:16] for file in files} == pinned


@pytest.mark.parametrize(
    ("language", "words"),
    [
        *((language, "wifi blog") for language in OTHERS if language not in ("ru", "tr")),
        ("fr", "apéro ordi"),
        ("es", "finde dame hazlo dímelo"),
        ("ru", "окей"),
        ("de", "WLAN"),
        ("it", "ragù"),
        ("nl", "Duits Pasen"),
        ("tr", "Türk"),
    ],
)
def test_everyday_words_are_guesses_under_both_versions(language, words):
    for word in words.split():
        for rules in (1, 2):
            assert new(language, length=len(word), seed="a", rules=rules).play(word)


@pytest.mark.parametrize(
    ("language", "word"),
    [("tr", "hasan"), ("pt", "luna"), ("es", "tena"), ("de", "muss"), ("it", "mista"), ("pt", "macaco")],
)
def test_a_name_a_borrowed_frequency_or_a_slur_is_no_longer_an_answer_or_a_hint(language, word):
    before, now = (lexicon(len(word), rules, language) for rules in (1, 2))
    assert word in before.answers("all")
    assert now.accepts(word) and word not in now.answers("all") + now.guesses(polite=True)


def test_rules_2_begin_on_their_day_leave_english_alone_and_bring_no_word_back_early():
    def dealt(language, offset):
        game = new(language, daily=day(13 + offset), length=4)
        return game.options["rules"], game.position.answer

    assert [dealt(language, offset)[0] for language in ("pt", "en") for offset in (-1, 0)] == [1, 2, 1, 1]
    assert new("en", seed="a", rules=2).options["rules"] == 1
    words = [dealt("es", offset)[1] for offset in range(-100, 200)]
    assert len(set(words)) == len(words)
    assert not set(words[100:]) & lexicon(4, 2, "es").retired


@pytest.mark.parametrize(("language", "key"), [("pt", "pt5"), ("en", "5")])
def test_a_streak_and_its_statistics_run_across_rules_2(language, key):
    bridge, records = BridgeClient("wordling"), []
    for bridge.today in map(day, range(11, 15)):
        assert "practice" not in bridge.open(daily=bridge.today, language=language)["context"]
        records.append(bridge.play(bridge.game.position.answer)["record"])
    figures = bridge.report(records)["lengths"][key]["daily"]
    assert (figures["streak"], figures["played"]) == (4, 4)


@pytest.mark.parametrize("language", OTHERS)
def test_hints_win_each_daily_and_the_coach_reviews_it(language):
    game = new(language, daily=TODAY)
    while game.status == "playing":
        game.play(game.hint())
    assert (game.status, len(game.review()["notes"])) == ("won", game.made)


def test_english_is_left_out_and_takes_accents():
    assert new("EN", seed="a").record()["options"] == puzzlebox.new("wordling", seed="a").record()["options"]
    assert new("en", answer="cafe").play("CAFÉ")[0]["marks"] == "cccc"
    with pytest.raises(puzzlebox.InvalidGame, match="language must be en, es"):
        new("xx")


def test_letters_of_their_own_stay_apart_and_refusals_use_the_language_s_capitals():
    assert (
        new("es", answer="señal").play("senal" if lexicon(5, 1, "es").accepts("senal") else "penal")[0]["marks"][2]
        == "a"
    )
    game = new("tr", answer="insan", mode="hard", board="ilham")
    with pytest.raises(puzzlebox.IllegalMove, match="must be İ"):
        game.play("kalem")
    with pytest.raises(puzzlebox.IllegalMove, match="only its language's letters"):
        new("ru", seed="a").play("crane")


@pytest.mark.parametrize(
    ("language", "word"),
    [
        ("pt", "ação"),
        ("fr", "frère"),
        ("es", "árbol"),
        ("ru", "актёр"),
        ("ru", "чёрный"),
        ("de", "fluss"),
        ("de", "gruß"),
    ],
)
def test_a_word_gets_its_accents_back(language, word):
    game = new(language, answer=word)
    game.play(word)
    assert game.view()["spellings"] == {game.position.answer: word}


def test_the_command_prints_letters_that_its_output_lacks():
    command = [
        Path(sys.executable).with_name("puzzlebox"),
        "solve",
        "wordling",
        "--language",
        "ru",
        "--answer",
        "катер",
    ]
    run = subprocess.run(command, capture_output=True, check=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "катер" in run.stdout.decode("unicode_escape")


def test_a_puzzle_is_made_in_its_own_alphabet():
    made = puzzlebox.word_list("Слова: Маша, ёжик; cat", "ru")
    assert ([own["word"] for own in made["words"]], made["left_out"][-1]["text"]) == (["маша", "ёжик"], "cat")
    game = puzzlebox.new("wordling", **made["options"])
    game.play("МАША")
    assert game.status == "won"


def test_each_language_has_its_own_daily_statistics_and_next_word():
    bridge = BridgeClient("wordling")
    daily, free = (bridge.win(language="es", **query) for query in ({"daily": TODAY}, {"length": "4"}))
    lengths = bridge.report([daily["record"], free["record"]])["lengths"]
    assert {key: (own["daily"]["played"], own["unlimited"]["played"]) for key, own in lengths.items()} == {
        **dict.fromkeys("456", (0, 0)),
        "es5": (1, 0),
        "es4": (0, 1),
    }
    assert free["finish"]["next"] == {"length": 4, "language": "es", "vocabulary": "common"}
    assert "practice" not in bridge.open(daily=TODAY)["context"]


def test_unlimited_play_goes_on_after_every_word_of_a_small_pool():
    pool, bridge, records = lexicon(4, 2, "it").answers("common"), BridgeClient("wordling"), []
    for _ in range(len(pool) + 5):
        bridge.report(records)
        options = bridge.open(language="it", length="4")["record"]["options"]
        records.append(bridge.play(puzzlebox.new("wordling", **options).position.answer)["record"])
    words = [record["moves"][0] for record in records]
    assert all(word not in words[max(0, n - len(pool) // 2) : n] for n, word in enumerate(words))
