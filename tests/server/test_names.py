# ruff: noqa: RUF001

import pytest
from glin_profanity.data.dictionary import dictionary

from puzzlebox.server import names, obscenity


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "李明",
        "محمد",
        "می\u200cخواهم",
        "हिन्दी",
        "👩\u200d🚀",
        "x" * 24,
        "Scunthorpe",
        "Yamashita",
        "Hancock",
        "Cassie",
        "Nigeria",
        "Therapist",
        "Bob",
        "As Ever",
        "Alan Al",
        "Who Remembers",
        "R2D2",
        *["Kike García", "Semen", "Rappe", "Annus", "Sam 455"],
        *[
            "Ana L.",
            "Ana L",
            "A. Nal",
            "Sal S.",
            "P. Enise",
            "Anita",
            "Regina Pinto",
            "Amit Sharma",
            "Amina",
            "Péter",
            "Dick",
        ],
        *[
            "Shota",
            "Ülker",
            "O'Brien",
            "Nguyễn Thị Hồng",
            "ศรีสุวรรณ",
            "Ольга",
            "Γιώργος",
            "שרה",
            "김민준",
            "田中 さくら",
            "ᠮᠣᠩᠭᠣᠯ\u180eᠠ",
        ],
        "👨\u200d👩\u200d👧\u200d👦" * 24,
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "❤\ufe0f 1\ufe0f\u20e3 🇧🇷 👍🏽",
        "श्रीलक्ष्मी वेंकटसुब्रमण्यम कृष्णमूर्ति",
    ],
)
def test_a_name_may_be_in_any_script(name):
    assert names.clean(name) == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, "type a name") for name in ["", "   ", "\u3164", "\u200d\u0301"]),
        *((name, "control") for name in ["a\nb", "a\x1b[2J", "\u202eevil", "a\u200bb", "\ud800"]),
        *((name, "at most 24") for name in ["x" * 25, "x" * 250, "😀" * 25, "a" + "\u0301" * 300]),
        *(
            (name, "family")
            for name in ["Hijoputa", "putain 3000", "Der Wichser", "KURWA", "Caralho", "stronzo", "Klootzak"]
        ),
        *(
            (name, "family")
            for name in [
                "Блядь",
                "сука",
                "a55",
                "orospu",
                "你是傻逼啊",
                "まんこ",
                "씨발",
                "شرموطة",
                "ass hole",
                "a.n.a.l",
            ]
        ),
        *(
            (name, "family")
            for name in ["FUCK", "f.u.c.k off", "fuuuck", "Sh1t", "BigCock", "a$$hole", "ｃｕｎｔ", "shit99"]
        ),
    ],
    ids=ascii,
)
def test_a_bad_name_is_refused_with_the_cause(name, cause):
    with pytest.raises(names.BadName, match=cause):
        names.clean(name)


@pytest.mark.parametrize(
    "name",
    [
        *["Pipi", "Ass Kumar", "De Cock", "Mary Coon-Smith", "Haydar Dede", "Jet Poon", "Amna Amini"],
        *[
            "Sık",
            "Işık",
            "Işıl Sıkı",
            "Amin",
            "A. Coon",
            "Amina",
            "Schießer",
            "Whitler",
            "L. An",
            "A.G. Bell",
            "Ana Pipi",
        ],
    ],
)
def test_a_real_name_is_let_through_in_any_letter_case(name):
    assert [form for form in (name, name.lower(), turkish_capitals(name)) if obscenity.is_obscene(form)] == []


@pytest.mark.parametrize(
    "name",
    [
        "SCHEISSE",
        "SCHEIẞE",
        "AMCIK",
        "SİKTİR",
        "Ass",
        "Ass 69",
        "Big Ass",
        "Nazi Bob",
        "Ass Cock",
        "Ass Kurwa",
        "Pipi Fuck",
        "f*ck",
    ],
)
def test_neither_capitals_nor_a_real_name_beside_it_hides_an_obscenity(name):
    assert obscenity.is_obscene(name)


def turkish_capitals(text):
    return text.replace("i", "İ").upper()


@pytest.mark.parametrize("language", dictionary.available_languages)
def test_every_entry_is_refused_in_any_letter_case_unless_it_is_short_or_a_name(language):
    spared = set(obscenity._INNOCENT.split())
    entries = {entry.strip().replace("İ", "i").lower() for entry in dictionary.get_words(language)} - spared
    entries = {entry for entry in entries if len(entry.replace(".", "")) >= 4}
    forms = {form(entry) for entry in entries for form in (str, str.upper, str.title, turkish_capitals)}
    passed = {form.replace("İ", "i").lower() for form in forms if not obscenity.is_obscene(form)}
    assert passed - spared <= {"siki"}, "only the capitals of a name, such as AMINA or SIKI, may pass"


def test_every_made_up_name_could_have_been_chosen():
    every = [f"{mood} {creature}" for mood in names._MOODS.split() for creature in names._CREATURES.split()]
    assert [names.clean(name) for name in every] == every


@pytest.mark.parametrize(
    "pasted", ["\u200fمحمد", "\u202bمحمد\u202c", "\u2067محمد\u2069", "\ufeffمحمد\u200b\r\n", "\tمحمد "], ids=ascii
)
def test_what_a_phone_pastes_around_a_name_is_dropped(pasted):
    assert names.clean(pasted) == "محمد"


@pytest.mark.parametrize("length", [25, 250, 25_000])
def test_any_name_that_is_too_long_is_told_so(join, length):
    ada = join()
    for method, route in [("PATCH", "me"), ("POST", "players")]:
        assert ada.ask(method, route, {"name": "x" * length}).json()["detail"] == "a name has at most 24 characters"
