"""Whether a name is obscene. Refusing someone's real name is the worse mistake, since a host can rename the rest."""

# ruff: noqa: RUF001, RUF002

from __future__ import annotations

import functools
import unicodedata
from collections.abc import Iterable

import regex

# English is also checked in disguise. The first are refused anywhere. The second are inside innocent names
# (Scunthorpe, Yamashita, Hancock), so they are refused only as words.
_ANYWHERE = """fuck nigger nigga faggot asshole arsehole bitch bullshit shithead dickhead cocksuck blowjob
whore hitler"""
_AS_WORDS = """anal anus arse ass bastard boobs chink cock coon cum cunt dildo fag jizz kkk nazi paki penis
piss porn pussy rape rapist retard shit shitty slut spic tits tranny twat vagina wank wanker сука"""
_DISGUISES = str.maketrans("013457@$!", "oieastasi")

# These are real names, or everyday words, in some language. Model-labelled, with the help of the lists of names in the
# packages Faker, mimesis, names and gender-guesser.
_INNOCENT = """abaza amador amed amin amina aminda amini amna amona anam anan anani anas anay anita aranha ariano avon
bacy balalao balen balle bander battere biga bite bitte bocchino boner bosser brinca buffelen burro butt cadavere
cailler cammello cappella carciofo carità casci cerveja checca chier clito comer cona concha consolo corno cozza
cumming dede dick drague duro eben edit eikel escort eunuch fava felch ferre fica fick figone finocchio flikken foder
folle franc fuckinck gasti gerbe gerber griet guanto guro göte hack hardcore haydar heroína hile hoerig hooker hård
idiota inferno israil jajko jajo johny kadek kaka kamine kaminey kanen kani kappe kazik kike kimme kiro kont kukene
kuker kuku kulli kunda kusi kusta kutas lann loda lolita lumaca lund maal malak mallar mama manda manico marha marica
martillo matje meme memiş mona monta montare moona moron mufti muna mussa muts mutta naida nayak negro olla orina oruc
oruç paal padlo padulo palen palle palli panna pano paska pele pesce pikk pina pinto pipa pipari pipi pippa piru
pisello pistola pitt pompa poon poot popel poppen porca prutt péter quaglia quim randi reet regina reva rosette saala
saco salak santorum saxo schatje schiesser sega semen sharma shota siker sikko skeet spagnola spunk stake standje
subba sıkı tanche tatti tavara tayyip terrone tette toeter topa torneira trio troia tusan uccello ulan ulker vacca
venire verga veuve viiksi watje whitler xana yark yarra yosma zina zizi áss ülker
бугор манда хрен جاد حمام شعر فرس لبن جوزي عايز واقف زان 成人 激情
祖宗 老二 女王様 フック ラバー いたずら 유모 고자 호로 애자 노모"""
# These are real names too, but are taken for one only beside another word, as in Ass Kumar or De Cock, and only if no
# word makes a phrase of them. Words that any name beside them turns into hate are left out.
# Both lists are model-labelled.
_PART_OF_NAME = "anal ass cock connard coon ficken merda nipple swinger wank"
_PHRASING = """bad big boy crack dirty dumb eat face fat girl hard hat head hole hot huge is kick kiss lick love
lover man me my nice party sex smart stupid suck sucker the tiny ur wipe you your"""
# A shorter word is somebody's name somewhere. These scripts say more in fewer letters, and the first has no spaces.
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")
_FEWEST_LETTERS = (("\u2e80", 2), ("\u0370", 3), ("", 4))
_WORD = regex.compile(r"[\p{L}\p{M}]+")
_WORD_OR_SIGN = regex.compile(r"[\p{L}\p{M}]+|.")
_MOST_PARTS = 15


class _Words:
    """A set of words or phrases, in any letter case.

    A capital I may stand for i or for the dotless ı, which are different letters: sık is not sik.
    """

    def __init__(self, entries: Iterable[str]) -> None:
        self._spellings: dict[str, set[str]] = {}
        for entry in entries:
            self._spellings.setdefault(entry.casefold().replace("ı", "i"), set()).add(entry.casefold())

    def __contains__(self, text: str) -> bool:
        folded = "I".join(part.casefold() for part in text.split("I"))
        spellings = self._spellings.get(folded.replace("I", "i").replace("ı", "i"), ())
        return any(all(a in (b, "I") for a, b in zip(folded, entry, strict=True)) for entry in spellings)


_innocent, _part_of_name, _phrasing = (_Words(words.split()) for words in (_INNOCENT, _PART_OF_NAME, _PHRASING))


def is_obscene(name: str) -> bool:
    # The capital İ is only ever an i. Making it small in the usual way leaves its dot behind.
    plain = regex.sub(r"\p{Cf}", "", unicodedata.normalize("NFKC", name)).replace("i\u0307", "i")
    spaced = regex.sub(r"(?<=\p{Ll})(?=\p{Lu})", " ", plain)
    return any(_is_unfit(text.replace("İ", "i")) for text in {plain, spaced})


def _is_unfit(text: str) -> bool:
    words = _WORD.findall(text)
    is_full_name = any(word not in _part_of_name for word in words) and not any(word in _phrasing for word in words)
    names = {word for word in words if word in _innocent or (is_full_name and word in _part_of_name)}
    # A word may be cut up into pieces that are names.
    whole = "".join(words).casefold()
    rest = " ".join(_WORD.sub(lambda word: "" if word[0] in names else word[0], text).split())
    return _is_listed(text, names) or _is_disguised(rest.casefold()) or bool(_pattern(_ANYWHERE).fullmatch(whole))


def _is_listed(text: str, names: set[str]) -> bool:
    """An entry with signs in it needs those very signs. One of several words may have any between them."""
    phrases, fragments = _listed()
    runs = _runs(_WORD.findall(text), " ") | _runs(_WORD_OR_SIGN.findall(text), "")
    return any(run in phrases for run in runs - names) or any(fragment in text.casefold() for fragment in fragments)


def _runs(parts: list[str], between: str) -> set[str]:
    return {between.join(parts[at : at + count + 1]) for at in range(len(parts)) for count in range(_MOST_PARTS)}


@functools.cache
def _listed() -> tuple[_Words, list[str]]:
    """From glin-profanity: what is refused as whole words, and what is refused anywhere."""
    from glin_profanity.data.dictionary import dictionary  # type: ignore[import-untyped]

    entries = {unicodedata.normalize("NFKC", entry).strip().replace("İ", "i") for entry in dictionary.get_all_words()}
    entries = {entry.lower() for entry in entries} - set(_INNOCENT.split())
    # Letters with full stops between them may be initials.
    kept = {entry for entry in entries if len(entry.replace(".", "")) >= _fewest_letters(entry)}
    # Two kana, or three, are also syllables of ordinary names.
    anywhere = [
        entry for entry in kept if regex.search(r"\p{Han}", entry) or (_UNSPACED.match(entry) and len(entry) > 3)
    ]
    return _Words(kept), anywhere


def _fewest_letters(entry: str) -> int:
    return next(fewest for first, fewest in _FEWEST_LETTERS if entry >= first)


def _is_disguised(text: str) -> bool:
    bare = regex.sub(r"\p{Mn}", "", unicodedata.normalize("NFKD", text))
    # A number that stands alone is a number.
    undisguised = regex.sub(r"\S*\p{L}\S*", lambda word: word[0].translate(_DISGUISES), bare)
    for reading in (bare, undisguised):
        words = _WORD.findall(reading)
        # A word may be spelled out a letter at a time. An initial is no part of the name before it.
        spelled = "".join(word for word in words if len(word) == 1)
        cut_up = "".join(words)
        if any(_pattern(_ANYWHERE).search(word) or _pattern(_AS_WORDS).fullmatch(word) for word in [*words, spelled]):
            return True
        if _pattern(_ANYWHERE).fullmatch(cut_up):
            return True
    return False


@functools.cache
def _pattern(words: str) -> regex.Pattern[str]:
    """Any of some words, or its plural, with any letter drawn out. Merely doubling one makes names like Rappe."""
    return regex.compile(
        "(?:" + "|".join("".join(f"{letter}(?:{letter}{{2,}})?" for letter in word) for word in words.split()) + ")s?"
    )
