"""A teacher's list: reading it, playing it, and going on with it."""

import random

import pytest

import puzzlebox
from puzzlebox import IllegalMove, InvalidGame, word_list
from puzzlebox.games.wordling.lexicon import lexicon
from tests.bridge_client import BridgeClient, day

LISTS = [
    ("Week 4 - Long Vowels\n1. boat\n2. snail", "boat snail"),
    ("Name: ____ Date: ____\nSpelling Words: cat, because\nBonus Words: ocean", "cat because ocean"),
    ("boat: floats on water\nsnail - a slow animal", "boat=floats_on_water snail=a_slow_animal"),
    ("boat\tfloats on water", "boat=floats_on_water"),
    ("\u25cf boat (noun)\n\u25cf \u201esnail\u201c\n\u25cf \ufb02ower", "boat snail flower"),
    ("Friend, Could; SAID.", "friend could said"),
    ("\ufeffWeek 3 spellings:\r\n\r\n1. friend\r\n2) could\r\n3 - said\r\n", "friend could said"),
    ("friend could said", "friend could said"),
    ("Spelling\nLong Vowels\nPractise these each night, with a parent.\na) boat\nb) snail ____", "boat snail"),
    ("Word\tDefinition\nweek\tseven days\nname\t", "week=seven_days name"),
    ("1. boat\t11. snail\ncat\tdog\tbird\n1. coat 2. goat", "boat snail cat dog bird coat goat"),
    (
        "1. rain The rain fell today.\n2. the moon\nstar (shines at night)",
        "rain=The_rain_fell_today. moon star=shines_at_night",
    ),
    ("Boat\nDate\nWeek\nZoe\u0308", "boat date week zoë"),
    ("Q1. cat\nWord 2: dog", "cat dog"),
    ("triangle\t3 sides", "triangle=3_sides"),
    ("Animals: cat, dog, bird and fish\nBig: large, huge", "cat dog bird fish big=large,_huge"),
    ("a.\tcat\no\tdog\niii. bird\n1.\tbecause\t6.\tfriend", "cat dog bird because friend"),
    ("Week 3\nBecause    Friend\nSchool    Water", "because friend school water"),
    ('word,definition\npredator,"hunts, kills"\nprey,food', "predator=hunts,_kills prey=food"),
    ("| Word | Meaning |\n|---|---|\n| cat | a pet |", "cat=a_pet"),
    ("Word\tPart of speech\tDefinition\nbig\tadjective\tlarge", "big=large"),
    ("habitat;where it lives\nden- a home\nfox (n.) red", "habitat=where_it_lives den=a_home fox=red"),
    ("Year\nWeek: seven days\nDate: a day\nTeacher - at school", "year week=seven_days date=a_day teacher=at_school"),
    (
        "toujours - jamais - souvent\nNoms : la maison, l\u2019école, des fleurs",
        "toujours jamais souvent maison école fleurs",
    ),
    (
        "1. habitat: the place where one\nlives and eats\n2. jump  I jump.",
        "habitat=the_place_where_one_lives_and_eats jump=I_jump.",
    ),
    ("October 14, 2024\nFocus: silent letters\nLook, say, cover, write, check\nknee\nice cream\nPage 1 of 1", "knee"),
    ("Week 2: long a\n1. Write each word three times.\n2. rain", "rain"),
]


def spelled_out(read):
    return " ".join(own["word"] + ("=" + own["clue"].replace(" ", "_") if own["clue"] else "") for own in read["words"])


def new(text, language="en", **options):
    return puzzlebox.new("wordling", **word_list(text, language)["options"], **options)


@pytest.mark.parametrize(("text", "expected"), LISTS)
def test_a_list_is_read_as_it_was_meant_and_plays_its_first_word(text, expected):
    read, game = word_list(text), new(text)
    assert spelled_out(read) == expected
    # The maker writes its rows back so.
    assert (
        word_list("\n".join(f"{own['word']}\t{own['clue'] or ''}" for own in read["words"]))["words"] == read["words"]
    )
    game.play(read["words"][0]["word"])
    assert puzzlebox.replay(game.record()).status == "won"


def test_what_is_left_out_is_named_with_why():
    read = word_list("Week 1\ncat, at, don't, ice cream, CAT, internationally\ndog: " + "x" * 201 + "\ud83d\x85")
    assert (spelled_out(read), [own["text"][:9] for own in read["left_out"]]) == (
        "cat dog",
        ["Week 1", "at", "don't", "ice cream", "CAT", "internati", "x" * 9],
    )
    causes = ["heading", "3 to 12", "keyboard", "more than one", "already", "3 to 12", "at most 200"]
    assert all(cause in own["why"] for cause, own in zip(causes, read["left_out"], strict=True))
    assert word_list("a")["options"] is None


def test_no_text_breaks_the_reader_or_gives_a_link_that_does_not_open():
    rng = random.Random(0)
    parts = [
        *"\n\n\t  :,;|-.()1_#'",
        "  ",
        " - ",
        "cat",
        "Week",
        "Name",
        "the",
        "é",
        "ß",
        "l'",
        "\u0301",
        "\u0130",
        "and",
        "n",
    ]
    for _ in range(1500):
        options = word_list("".join(rng.choices(parts, k=rng.randrange(14))), rng.choice(["en", "tr", "de"]))["options"]
        assert options is None or puzzlebox.new("wordling", **options, spell=True).view()["made"]["say"]


def test_the_language_is_the_list_s_own():
    assert [spelled_out(word_list("water\nIndia", language)) for language in ("en", "tr")] == [
        "water india",
        "\u0131ndia",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ".join(lexicon(5, 1).answers("all")[:101]), "at most 100 words"),
        ("a" * 20_001, "over 20,000 characters"),
        ("\n".join(f"{word}: {'x' * 200}" for word in lexicon(5, 1).answers("all")[:15]), "over 3,000 characters"),
        (b"cat", "a list is text"),
    ],
    ids=["words", "text", "clues", "bytes"],
)
def test_a_list_has_limits(text, cause):
    with pytest.raises(InvalidGame, match=cause):
        word_list(text)


def test_any_letters_are_a_guess_where_there_is_no_dictionary_or_the_word_is_to_be_spelled():
    assert new("cat").play("tqa")[0]["marks"] == "pap"
    assert new("boat", spell=True, mode="strict").play("bote")[0]["marks"] == "ccpa"
    with pytest.raises(IllegalMove, match="not a word"):
        new("boat").play("qqqq")
    with pytest.raises(InvalidGame, match="length must be"):
        puzzlebox.new("wordling", length=7)


def test_only_a_word_that_is_to_be_spelled_is_told_and_with_its_accents():
    text = "cœur: Mon cœur bat.\nStraße"
    assert new(text, "fr").view()["made"] == {"turn": 1, "turns": 2, "clue": "Mon ___ bat."}
    assert [new(text, "fr", spell=True, turn=turn).view()["made"]["say"] for turn in (1, 2)] == ["cœur", "straße"]
    for damage in ({"clues": "a"}, {"accents": "1é|"}, {"accents": "z"}):
        with pytest.raises(InvalidGame, match="damaged"):
            puzzlebox.new("wordling", **word_list(text, "fr")["options"] | damage)


def test_with_no_dictionary_a_hint_gives_one_more_letter_and_a_review_counts_them():
    bridge = BridgeClient("wordling")
    bridge.open(**word_list("because")["options"])
    bridge.play("becuase")
    assert bridge.hint() == {"move": "because", "letters": 4}
    assert bridge.review(bridge.play("give-up")["record"])["values"] == [7, 2, 2]


def test_giving_up_is_a_loss_and_a_repeat_or_a_blank_costs_no_try_on_a_page():
    bridge = BridgeClient("wordling")
    bridge.open(daily=bridge.today)
    bridge.play("xylyl")
    assert [bridge.play(word)["error"]["reason"]["code"] for word in ("XYLYL", "cr_ne")] == ["word.again", "word.blank"]
    record = bridge.play("give-up")["record"]
    assert (record["moves"], puzzlebox.replay(record).status) == (["xylyl", "give-up"], "lost")
    assert bridge.report([record])["lengths"]["5"]["daily"]["spread"] == [0] * 6 + [1]
    assert len(puzzlebox.replay(record).review()["notes"]) == 2
    # Records have always been free to repeat a guess.
    assert puzzlebox.replay(record | {"moves": ["xylyl"] * 6}).status == "lost"


def test_a_link_goes_on_where_its_player_was_and_ends_with_the_missed_words():
    link = word_list("cat: purrs\nbecause\ncafé: a place")["options"] | {"spell": True}
    bridge, records = BridgeClient("wordling"), []
    for turn, moves in enumerate((["kat", "cat"], ["because"], ["give-up"]), 1):
        assert bridge.open(**link)["view"]["made"]["turn"] == turn
        records.append([bridge.play(move) for move in moves][-1]["record"])
        report = bridge.report(records[::-1])
        assert [own["done"] for own in report["unfinished"]] == [turn] * (turn < 3)
    assert report["lists"] == [{"link": link, "known": [False, True, False]}]
    assert bridge.send("locate", query=link)["finished"] == records[-1]["id"]
    finish = bridge.send("judge")["finish"]
    assert finish["link"] == link
    assert finish["next"] == word_list("cat: purrs\ncafé: a place")["options"] | {"spell": True, "turn": 1}
    bridge.today = day(15)
    assert bridge.report(records[:1])["unfinished"] == []
