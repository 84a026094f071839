"""A tour of every screen. In the pseudo-language, every Latin letter has an accent and every text is a third longer."""

import random
import re

import httpx
import pytest
from playwright.sync_api import expect

import puzzlebox
from puzzlebox.bots.bench import replay_path
from scripts import class_tour
from tests.browser.checks import CUT_OFF, MISFITS, SETTLED, UNREADABLE, axe_faults, faults_at_double_size
from tests.server.people import TODAY, Person, guessed, won

# Notes each plain word that is ever put on the page, for the eye or for a screen reader.
WATCH = r"""{
  if (!localStorage['puzzlebox.language']) localStorage['puzzlebox.language'] = '{"tag": "en-XA"}';
  const attributes = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'];
  const escaped = new Set();
  const look = (node) => {
    const element = node.nodeType === Node.TEXT_NODE ? node.parentElement : node;
    if (!element?.closest || element.closest('[translate=no], .splash, head')) return;
    const texts = node === element ? attributes.map((name) => element.getAttribute(name)) : [node.data];
    for (const text of texts) for (const word of text?.match(/[A-Za-z]{2,}/g) ?? []) escaped.add(word.toLowerCase());
    node.childNodes.forEach(look);
  };
  new MutationObserver((changes) => changes.forEach(({ type, target, addedNodes }) =>
    type === 'childList' ? addedNodes.forEach(look) : look(target)
  )).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: attributes });
  window.escapedWords = () => [...escaped, ...(document.title.match(/[A-Za-z]{2,}/g) ?? [])];
}"""


class Reader:
    """Looks at each screen, and reports all that was wrong at the end."""

    def __init__(self, player):
        self.player, self.faults, self.given = player, [], {"Puzzlebox"}
        player.context.add_init_script(WATCH)

    def look(self):
        page = self.player.page
        page.evaluate(SETTLED)
        self.faults += [f"escaped: {word}" for word in page.evaluate("escapedWords()") if word not in self.given]
        self.faults += [f"cut off: {text}" for text in page.evaluate(CUT_OFF)] + page.evaluate(MISFITS)
        self.faults += page.evaluate(UNREADABLE) + axe_faults(self.player) + faults_at_double_size(self.player)

    def open(self, path):
        self.player.open(path)
        self.look()

    def press(self, *actions):
        for action in actions:
            self.player.press(action)
            self.look()

    def dialogs(self, *actions):
        for action in actions:
            already_open = self.player.button("close").count()
            self.player.press(action)
            self.player.button("close").nth(already_open).wait_for()
            self.look()
            self.player.press("close")

    def review(self, game):
        """Go over a careless game, which gives the coach most to say."""
        played, rng = puzzlebox.new(game, daily="2027-01-01"), random.Random(1)
        while played.status == "playing" and len(played.history()) < 12:
            played.play(rng.choice(played.moves()), 3000 * len(played.history()))
        if game == "wordling":
            findings = played.review()
            quoted = re.findall(r"\b[A-Z]{5}\b", str(findings))
            better = [note["better"]["move"] for note in findings["notes"] if note["better"]]
            self.given |= {word.lower() for word in [*quoted, *better, *played.record()["moves"]]}
        self.open(replay_path(played.record()))
        self.player.page.wait_for_selector("progress", state="detached")
        self.press("step")
        self.player.button("turning-point").click(force=True)
        self.player.ready()
        self.look()


@pytest.fixture
def reader(new_player):
    reader = Reader(new_player(timezone_id="UTC"))
    yield reader
    assert not reader.faults, "\n".join(sorted(set(reader.faults)))


def test_the_checks_notice_english_and_clipped_text(player):
    reader = Reader(player)
    player.open("/")
    player.page.evaluate("""document.querySelector('footer').insertAdjacentHTML(
      'beforeend', '<p aria-label="Oops">ẁẁẁẁ</p>'); Object.assign(document.querySelector('footer p').style,
      { width: '9px', overflow: 'hidden' })""")
    reader.look()
    assert {"escaped: oops", "cut off: ẁẁẁẁ", "at 200%, cut off: ẁẁẁẁ"} <= set(reader.faults)
    player.page.evaluate(
        "Object.assign(document.querySelector('h1').style, { font: '11px a', position: 'fixed', right: '40px' })"
    )
    assert [fault.split(":")[0] for fault in player.page.evaluate(UNREADABLE)][:2] == ["tiny", "overlap"]


@pytest.mark.parametrize("game", [game for game in puzzlebox.GAMES if puzzlebox.levels(game)])
def test_a_campaign(reader, game):
    player = reader.player
    reader.open(f"/{game}/")
    reader.press("more")
    reader.dialogs("stats", "archive")
    reader.press("close")
    reader.dialogs("help", "settings")
    reader.press("play", "hint")
    reader.open(f"/{game}/?daily={TODAY}&beat=1234")
    line = puzzlebox.new(game, daily=TODAY).solve(0)
    player.send(*line[0].split("-")[:1] * 2, *line[-1].split("-")[1:])
    reader.look()
    reader.open(f"/{game}/?level=1&seed=a&beat=12345&beat_name=%C3%85")
    for move in puzzlebox.new(game, level=1, seed="a").solve(0):
        player.send(*move.split("-")) if "," in move else player.press(move)
    player.page.wait_for_selector(".result")
    reader.look()
    reader.review(game)


@pytest.mark.parametrize("game", ["cube-crash", "bug-match", "halloween-connect", "number-pairs"])
def test_the_editor(reader, game):
    page = reader.player.page
    reader.player.open(f"/{game}/edit/?level=2")
    page.wait_for_selector("[data-verdict=winnable]")
    reader.look()
    reader.dialogs("level-settings")
    if game == "cube-crash":
        reader.press("share-level", "qr", "close", "levels")


def test_wordling(reader):
    answer = puzzlebox.replay(won("wordling", daily=TODAY)).view()["answer"]
    game = puzzlebox.new("wordling", daily=TODAY)
    game.play("xylyl")
    reader.given |= {"qqqqq", "xylyl", answer, game.hint()}
    reader.open(f"/wordling/?daily={TODAY}&beat=4")
    reader.dialogs("help", "settings", "stats", "puzzles")
    reader.press("puzzles", "ways", "make")
    reader.player.page.fill("[name=words]", "xylyl q")
    reader.player.page.wait_for_selector(".link")
    reader.given.add("q")
    reader.look()
    reader.press("close", "close")
    reader.player.type("qqqqq")
    reader.look()
    for _ in range(5):
        reader.player.page.keyboard.press("Backspace")
    reader.player.type("xylyl")
    reader.press("hint")
    reader.player.type(answer)
    expect(reader.player.button("next")).to_contain_text(":")
    reader.look()
    reader.dialogs("leaderboard")
    reader.review("wordling")
    reader.given |= {"cat", "dog"}
    reader.open("/wordling/?spell&secret=" + puzzlebox.word_list("cat dog")["options"]["secret"])
    reader.press("give-up", "confirm", "next")
    reader.player.type("dog")
    reader.player.page.wait_for_selector(".list-end")
    reader.look()


def test_the_hub_the_server_and_the_questions(reader):
    player = reader.player
    reader.open(f"/halloween-connect/?daily={TODAY}&relaxed=1")
    reader.press("decline", "pause")
    reader.open(f"/cube-crash/?daily={TODAY}")
    player.send(puzzlebox.new("cube-crash", daily=TODAY).solve(0)[0])
    reader.dialogs("restart")
    reader.given.add("level")
    reader.open("/cube-crash/?level=999")
    reader.given.remove("level")
    reader.open("/cube-crash/?level=1")
    for move in puzzlebox.new("cube-crash", level=1).solve(0):
        player.send(move)
    player.page.wait_for_selector(".rank")
    reader.press("leaderboard")
    player.page.wait_for_selector(".ranking")
    reader.press("account")
    player.page.fill("#player-name", "x" * 25)
    player.press("rename")
    player.page.wait_for_selector(".failed")
    reader.press("show-code")
    player.page.wait_for_selector(".qr")
    reader.look()
    player.errors[:] = player.faults
    reader.open("/")
    reader.dialogs("settings")
    reader.press("account", "enter-code", "close", "delete")


def test_a_club_and_its_race(reader, site):
    player, page = reader.player, reader.player.page
    with httpx.Client(base_url=site, trust_env=False, timeout=60) as client:
        # Names are never translated, so these have no word that could be taken for English.
        own, friend = Person.join(client, "\u00c5"), Person.join(client, "\u00d8")
        club = own.found(friend, name="\u00c6")
        friend.send(guessed(2) | {"hints": 1}), own.send(guessed(7))
        reader.open("/clubs/")
        reader.dialogs("new-club", "paste-invite")
        player.context.add_cookies([{"name": "puzzlebox", "value": own.token, "url": site}])
        reader.open("/clubs/?club=" + club.removeprefix("clubs/"))
        player.button("watch").first.wait_for()
        reader.press("manage")
        reader.dialogs("member", "replace-invite", "leave", "delete")
        reader.press("close", "new-race")
        page.click("[data-race=wordling]")
        page.wait_for_selector(".lineup li")
        reader.press("start-race")
        page.wait_for_selector(".track li")
        reader.given.add(
            answer := puzzlebox.new("wordling", **own.get(f"{club}/race")["race"]["options"]).position.answer
        )
        player.ready()
        player.type(answer)
        page.wait_for_selector(".podium")
        reader.look()
        reader.press("club", "big-screen")
        page.wait_for_selector(".goings")
        reader.look()


def test_a_teacher_s_first_lesson(reader):
    typed = f"{class_tour.CLASS_LIST} {class_tour.WORDS} {class_tour.ANSWERS} mrs spelling"
    reader.given |= set(re.findall("[a-z]+", typed.lower()))
    for _ in class_tour.lesson(reader.player):
        reader.look()


def test_a_page_that_does_not_download_says_so_in_the_language_of_the_last(player):
    player.open("/?lang=de")
    player.expected = "Failed to load resource"
    player.page.route("**/assets/table-*.js", lambda route: route.abort())
    player.open("/cube-crash/")
    expect(player.page.get_by_role("alert")).to_contain_text("Puzzlebox wurde nicht geladen")
    expect(player.page.locator(".splash a")).to_have_text("Noch einmal")


def test_several_players_and_a_key(reader):
    reader.open("/cube-crash/?board=aaa")
    reader.player.send("0,0")
    reader.open("/")
    reader.press("players", "enter-key", "close", "edit-player", "close", "add-player")
    reader.player.page.fill("#card-name", "\u00c5")
    with reader.player.page.expect_event("load"):
        reader.player.button("save-player").click()
    reader.open("/")
    reader.press("account", "key")
    reader.player.page.wait_for_selector(".key-card")
    reader.look()
    reader.press("close", "leave-device")
    reader.open("/wordling/")
    expect(reader.player.button("player")).to_have_count(2)
