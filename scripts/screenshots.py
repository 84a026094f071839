"""Play the games in Chromium, and lay the screenshots side by side in build/screenshots/."""

from __future__ import annotations

import argparse
import contextlib
import datetime
import io
import random
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import httpx
from PIL import Image
from playwright.sync_api import sync_playwright

import puzzlebox
from puzzlebox.bots.bench import replay_path
from puzzlebox.games.wordling.alphabets import LANGUAGES
from scripts import chromium, class_tour, club_tours
from scripts.driver import Player
from scripts.servers import serving

SIZES = ["390x844", "320x568", "844x390", "1440x900"]
GAP = 12
README_SHOTS = {"cube-crash": 6, "bug-match": 5, "halloween-connect": 4, "number-pairs": 5, "wordling": 2}

# Lets a script stop the page's clock a set time after the rules next answer a move.
STOPWATCH = """
const now = performance.now.bind(performance), measure = performance.measure.bind(performance);
// Frames are said to come on time, or the picture would step down as on a slow phone.
const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => request(() => callback(0));
let held = null;
window.lost = 0;
performance.now = () => held ?? now() - lost;
window.holdAfterMove = (ms) => new Promise((resolve) => {
  performance.measure = async (name) => {
    if (name !== "rules:play") return;
    performance.measure = measure;
    const start = (held = performance.now());
    for (let at = 0; at <= ms; at += 40) {
      await new Promise(requestAnimationFrame);
      held = start + at;
      for (const animation of document.getAnimations()) animation.pause();
    }
    for (const animation of document.getAnimations()) animation.currentTime = Math.max(0, ms - 100);
    resolve();
  };
});
window.letGo = () => {
  lost = now() - held;
  held = null;
  for (const animation of document.getAnimations()) animation.play();
};
"""

# A result's score counts up.
COUNTED = """async () => {
  const shown = () => document.querySelector('.final:not(.lead)')?.textContent.replace(/\\D/g, '');
  while (shown() && shown() !== document.body.dataset.score) await new Promise(requestAnimationFrame);
}"""

Tour = Callable[[Player], Iterator[None]]


@contextlib.contextmanager
def mid_move(player: Player, ms: int, move: Callable[[], object]) -> Iterator[None]:
    player.page.evaluate(f"void (window.holding = holdAfterMove({ms}))")
    move()
    player.page.evaluate("holding")
    yield
    player.page.evaluate("letGo()")
    player.ready()


def hub(player: Player) -> Iterator[None]:
    player.open("/")
    yield
    today = datetime.date.today().isoformat()
    player.open(f"/cube-crash/?daily={today}")
    player.tap(*puzzlebox.new("cube-crash", daily=today).solve(0))
    yield
    player.press("back")
    yield
    player.press_in_more("stats")
    player.page.wait_for_selector(".figures")
    yield
    player.press("close")
    player.press("archive")
    player.page.wait_for_selector(".calendar")
    yield
    player.open("/wordling/?length=4&beat=4")
    player.type("tale")
    yield
    player.open("/")
    yield
    player.press("settings")
    yield


def reviews(player: Player) -> Iterator[None]:
    """A turning point of a careless game of each kind."""
    for name in puzzlebox.GAMES:
        game, rng = puzzlebox.new(name, daily="2027-01-01"), random.Random(1)
        at = 0
        while game.status == "playing" and len(game.history()) < 90:
            at += rng.randrange(500, 5000)
            game.play(rng.choice([move for move in game.moves() if move != "shuffle"] or game.moves()), at)
        player.open(replay_path(game.record()))
        if name == "cube-crash":
            yield
        player.page.wait_for_selector("progress", state="detached")
        player.press("turning-point")
        yield


def online(player: Player) -> Iterator[None]:
    for n, name in enumerate(["Zoë", "李明", "A Very Long Name Indeed!", *[None] * 24]):
        game = puzzlebox.new("cube-crash", level=1)
        while game.status == "playing":
            game.play("finish" if n % 9 == 8 and "finish" in game.moves() else game.hint() or "")
        with httpx.Client(base_url=player.site + "/api/v1/", trust_env=False) as rival:
            rival.post("players", json={"name": name})
            rival.post("games", json=game.record() | {"hints": 0})
    player.open("/cube-crash/?level=1")
    player.tap(*puzzlebox.new("cube-crash", level=1).solve(0))
    player.page.wait_for_selector("text=You are number")
    yield
    player.press("leaderboard")
    player.page.wait_for_selector(".ranking")
    yield
    player.press("account")
    yield
    player.press("show-code")
    player.page.wait_for_selector(".qr")
    yield
    player.open("/#link=BCD234FGH")
    player.press("link")
    player.page.wait_for_selector(".failed")
    yield
    player.open("/number-pairs/")
    player.press("leaderboard")
    player.page.wait_for_selector("text=Nobody yet")
    yield
    player.open("/wordling/")
    player.type(*puzzlebox.new("wordling", daily=datetime.date.today().isoformat()).solve())
    player.button("leaderboard").wait_for()
    yield
    player.press("leaderboard")
    player.page.wait_for_selector(".some")
    yield


def cube_crash(player: Player) -> Iterator[None]:
    player.open("/cube-crash/?level=1")
    yield
    line = puzzlebox.new("cube-crash", level=1).solve(0)
    player.tap(*line[:-1])
    yield
    player.tap(line[-1])
    yield
    player.press("back")
    yield
    player.open("/cube-crash/?level=11")
    player.press("hint")
    yield
    game = puzzlebox.new("cube-crash", level=11)
    with mid_move(player, 240, lambda: player.touch(game.moves()[-1])):
        yield
    player.press("help")
    yield
    for level in (13, 36, 48):
        player.open(f"/cube-crash/?level={level}")
        yield
    player.open("/cube-crash/?board=edcb/ebdb/aaac&target=500")
    player.tap("2,0")
    yield


def wordling(player: Player) -> Iterator[None]:
    player.open("/wordling/")
    yield
    player.open("/wordling/?answer=crown")
    player.guess("raise")
    player.page.keyboard.type("north")
    with mid_move(player, 520, lambda: player.page.keyboard.press("Enter")):
        yield
    player.guess("crown")
    yield
    player.press("puzzles")
    yield
    player.press("archive")
    yield
    player.open("/wordling/?length=6")
    player.guess("planet")
    player.press("hint")
    yield
    for word in ("zigzag", "zebras", "zinnia", "zombie", "zephyr"):
        player.guess(word)
    yield
    player.press("puzzles")
    player.press("make")
    player.page.fill("[name=words]", "friend, could, because")
    player.page.wait_for_selector(".link")
    yield


def bug_match(player: Player) -> Iterator[None]:
    player.open("/bug-match/?level=1")
    yield
    for move in puzzlebox.new("bug-match", level=1).solve(0):
        player.swipe(*move.split("-"))
    yield
    player.press("back")
    yield
    player.open("/bug-match/?level=60")
    yield
    player.open("/bug-match/?level=27")
    first, second, third = (move.split("-") for move in puzzlebox.new("bug-match", level=27).solve(0)[:3])
    player.tap(*first, *second, third[0])
    yield
    with mid_move(player, 440, lambda: player.touch(third[1])):
        yield
    player.press("help")
    yield
    player.open("/bug-match/?level=45")
    game = puzzlebox.new("bug-match", level=45)
    while game.status == "playing":
        game.play(move := game.moves()[0])
        player.send(*move.split("-"))
    yield


def halloween_connect(player: Player) -> Iterator[None]:
    player.open("/halloween-connect/?level=1")
    yield
    while player.status == "playing":
        player.tap(*puzzlebox.new("halloween-connect", board=player.board).solve()[0].split("-"))
    yield
    player.press("back")
    yield
    player.open("/halloween-connect/?level=10&seed=tour")
    *first, last = (move.split("-") for move in puzzlebox.new("halloween-connect", level=10, seed="tour").solve()[:4])
    player.tap(*(cell for pair in first for cell in pair), last[0])
    yield
    with mid_move(player, 320, lambda: player.touch(last[1])):
        yield
    player.press("pause")
    yield
    player.press("help")
    yield
    player.press("close")
    player.press("resume")
    player.page.evaluate("lost -= 200_000")
    player.page.wait_for_selector(".result")
    player.ready()
    yield


def number_pairs(player: Player) -> Iterator[None]:
    player.open("/number-pairs/?level=1")
    yield
    while player.status == "playing":
        move = puzzlebox.new("number-pairs", board=player.board).solve(0)[0]
        player.press("add") if move == "add" else player.tap(*move.split("-"))
    yield
    player.press("back")
    yield
    player.open("/number-pairs/?level=20&seed=tour")
    *first, last = (move.split("-") for move in puzzlebox.new("number-pairs", level=20, seed="tour").solve(0)[:6])
    player.tap(*(cell for pair in first for cell in pair), last[0])
    yield
    with mid_move(player, 160, lambda: player.touch(last[1])):
        yield
    player.open("/number-pairs/?level=8&seed=tour")
    for action in ("add", "add", "hint"):
        player.press(action)
    yield
    player.press("help")
    yield
    player.open("/number-pairs/?board=1923&adds=0")
    player.tap("0,0", "0,1")
    yield


def languages(player: Player) -> Iterator[None]:
    """Wordling in mid-game, in each language but English, and then the longest words on the hub and a board."""
    for language in LANGUAGES[1:]:
        player.open(f"/wordling/?lang={language}&language={language}&seed=tour")
        for word in puzzlebox.new("wordling", language=language, seed="tour").solve()[:-1]:
            player.guess(word)
        yield
    for path in ("/?lang=de", "/?lang=ru", "/halloween-connect/?lang=de&level=14"):
        player.open(path)
        yield


TOURS: dict[str, Tour] = {
    "hub": hub,
    "online": online,
    "clubs": club_tours.clubs,
    "races": club_tours.races,
    "big-screen": club_tours.big_screen,
    "class": class_tour.lesson,
    "challenges": club_tours.challenges,
    "reviews": reviews,
    "cube-crash": cube_crash,
    "bug-match": bug_match,
    "halloween-connect": halloween_connect,
    "number-pairs": number_pairs,
    "wordling": wordling,
    "languages": languages,
}


def contact_sheet(shots: Sequence[Image.Image], most_across: int = 4) -> Image.Image:
    width, height = shots[0].size
    across = min(len(shots), most_across if height > width else 2)
    down = -(-len(shots) // across)
    sheet = Image.new("RGB", (across * (width + GAP) - GAP, down * (height + GAP) - GAP), "white")
    for n, shot in enumerate(shots):
        sheet.paste(shot, (n % across * (width + GAP), n // across * (height + GAP)))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=TOURS, default=list(TOURS))
    parser.add_argument("--sizes", nargs="+", default=SIZES, metavar="WIDTHxHEIGHT")
    parser.add_argument("--ratio", type=float, default=1, help="device pixels to a CSS pixel")
    parser.add_argument("--readme", action="store_true", help="then make the README's picture from the 390x844 shots")
    args = parser.parse_args()
    folder = Path("build/screenshots")
    folder.mkdir(parents=True, exist_ok=True)
    with serving() as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright, chromium.PLAIN_COMPOSITING)
        for name in args.only:
            for size in args.sizes:
                width, height = map(int, size.split("x"))
                player = Player(browser, site, (width, height), device_scale_factor=args.ratio)
                player.page.add_init_script(STOPWATCH)
                shots = []
                for n, _ in enumerate(TOURS[name](player), 1):
                    player.page.evaluate("document.fonts.ready")
                    player.page.evaluate(COUNTED)
                    held = player.page.get_attribute("body", "data-state") == "busy"
                    path = folder / f"{name}-{size}-{n}.png"
                    shots.append(player.page.screenshot(path=path, animations="allow" if held else "disabled"))
                contact_sheet([Image.open(io.BytesIO(shot)) for shot in shots]).save(folder / f"{name}-{size}.png")
                print(folder / f"{name}-{size}.png", *player.errors)
                player.context.close()
    if args.readme:
        chosen = [Image.open(folder / f"{name}-390x844-{n}.png") for name, n in README_SHOTS.items()]
        contact_sheet(chosen, len(chosen)).save("docs/games.webp", quality=88)


if __name__ == "__main__":
    main()
