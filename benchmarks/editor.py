"""How long the editor takes to say "Can be won" of a campaign's level, in the page."""

from __future__ import annotations

import statistics
import sys

from playwright.sync_api import sync_playwright

import puzzlebox
from scripts import chromium
from scripts.driver import Player
from scripts.servers import serving

TARGET_S = 3
# It times from the tap on Remix until the verdict on that level.
REMIX = """async (level) => {
  const find = (selector) => document.querySelector(selector);
  const until = async (holds) => { while (!holds()) await new Promise((resolve) => setTimeout(resolve, 5)); };
  find('[data-action=levels]').click();
  await until(() => find('[name=remix]') && find('body[data-state=ready]'));
  find('[name=remix]').value = level;
  const began = performance.now();
  find('[data-action=remix]').click();
  await until(() => find('[data-verdict=thinking]'));
  await until(() => find('[data-verdict=winnable], .verdict[data-working=false]'));
  const seconds = (performance.now() - began) / 1000;
  await until(() => !find('dialog'));
  return find('[data-verdict=winnable]') ? seconds : Infinity;
}"""


def main() -> None:
    slowest = 0.0
    with serving() as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for game in sys.argv[1:] or [game for game in puzzlebox.GAMES if puzzlebox.levels(game)]:
            player = Player(browser, site, reduced_motion="reduce")
            player.open(f"/{game}/edit/")
            player.page.wait_for_selector(".verdict[data-working=false]")
            times = {n + 1: player.page.evaluate(REMIX, n + 1) for n in range(len(puzzlebox.levels(game)))}
            late = {level: round(times[level], 1) for level in times if times[level] > TARGET_S}
            print(
                f"{game}: median {statistics.median(times.values()):.2f} s, slowest {max(times.values()):.2f} s", late
            )
            slowest = max(slowest, *times.values())
            player.context.close()
    sys.exit(slowest > TARGET_S)


if __name__ == "__main__":
    main()
