"""A teacher's first lesson, by real taps: cards, a spelling set, three pupils on one tablet, and the grid."""

from __future__ import annotations

from collections.abc import Generator, Iterator

import puzzlebox
from scripts.driver import Player

CLASS_LIST = "Class 4B\n1. Lovelace, Ada\n2. Okafor, Sam\n3. Okafor, Sam\n4. Li, Mei\n5. Featherstone, Bartholomew"
WORDS = "Week 3 spellings\n1. because\n2. friend - someone you like"
# What each pupil types, word by word.
ANSWERS = [[["because"], ["friend"]], [["becuase", "because"], ["freind", "friend"]], [["becuase", "because"]]]


def lesson(player: Player) -> Iterator[None]:
    """Each `yield` is a screen. The teacher's own device stands in for the tablet."""
    keys = yield from _prepare(player)
    grid = player.page.url.removeprefix(player.site)
    for number, (key, answers) in enumerate(zip(keys, ANSWERS, strict=False)):
        for _ in _work(player, key, answers, is_scanned=number != 1):
            yield from [None] * (number == 1)
    player.press("back")
    player.press("player")
    player.open(grid)
    player.page.locator('[data-result="tried"]').wait_for()
    player.page.wait_for_selector(".missed small")
    yield
    player.page.locator('[data-result="tried"]').click()
    player.page.wait_for_selector(".reviewing")
    player.ready()
    yield


def _prepare(player: Player) -> Generator[None, None, list[str]]:
    page = player.page
    player.open("/clubs/")
    player.press("new-club")
    page.fill("#club-answer", "Class 4B")
    page.fill("#member-name", "Mrs Okafor")
    _leave_by(player, "enter")
    player.button("cards").wait_for()
    yield
    _leave_by(player, "cards")
    page.fill("#class-list", CLASS_LIST)
    player.press("check")
    player.button("make-cards").wait_for()
    yield
    player.press("make-cards")
    page.wait_for_selector(".card-sheet")
    keys = [str(card.get_attribute("data-key-code")) for card in page.locator("[data-key-code]").all()]
    yield
    _leave_by(player, "new-set")
    page.fill("#set-title", "Spelling, week 3")
    player.press("add-puzzle")
    yield
    page.click("[data-pick=wordling]")
    page.fill("#word-list", WORDS)
    page.wait_for_selector(".read-words li")
    yield
    player.press("pick")
    player.press("add-puzzle")
    page.click("[data-pick=cube-crash]")
    player.ready()
    yield
    player.press("pick")
    page.fill("#set-due", "2030-01-11")
    yield
    _leave_by(player, "give")
    page.wait_for_selector(".set-grid")
    return keys


def _work(player: Player, key: str, answers: list[list[str]], is_scanned: bool) -> Iterator[None]:
    page = player.page
    if is_scanned:
        page.goto(f"{player.site}/#key={key}")
    else:
        yield
        page.fill("#key", key.lower())
        player.press("open-key")
    page.wait_for_selector("[data-set]")
    player.ready()
    yield
    with page.expect_navigation():
        page.click("[data-set]")
    player.button("play").wait_for()
    yield
    _leave_by(player, "play")
    for turn, typed in enumerate(answers, 1):
        for word in typed:
            player.guess(word)
        yield
        player.press("next") if turn == 1 else _leave_by(player, "next")
    if len(answers) > 1:
        yield
        player.tap(*puzzlebox.new("cube-crash").solve(0))
        yield
    else:
        _leave_by(player, "back")
    _leave_by(player, "finished")


def _leave_by(player: Player, action: str) -> None:
    """Press a button that leads to another page."""
    with player.page.expect_navigation():
        player.button(action).last.click()
    player.ready()
