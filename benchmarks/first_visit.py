"""Seconds and bytes from an empty profile to a playable board, at 1.6 Mbit/s and 150 ms."""

from __future__ import annotations

import statistics
import time

from playwright.sync_api import Browser, sync_playwright

from benchmarks.slow_link import SlowLink
from scripts import chromium
from scripts.driver import Player, serving

RUNS = 3
# Each page, with the most kilobytes that it may take.
PAGES = {
    "/": 60,
    "/cube-crash/?level=12": 400,
    "/bug-match/?level=15": 400,
    "/halloween-connect/?level=10": 400,
    "/number-pairs/?level=20": 400,
    "/wordling/?length=5": 450,
    "/wordling/?length=6": 450,
}


def visit(browser: Browser, port: int, path: str) -> tuple[float, int]:
    with SlowLink(port) as link:
        player = Player(browser, f"http://127.0.0.1:{link.port}", service_workers="allow")
        start = time.perf_counter()
        player.page.goto(player.site + path, wait_until="commit")
        while not player.page.evaluate("document.body?.dataset.state === 'ready'"):
            if time.perf_counter() - start > 60:
                raise TimeoutError(f"{path} never became ready")
            time.sleep(0.02)
        result = time.perf_counter() - start, link.delivered
        player.context.close()
        link.shutdown()
    return result


def main() -> None:
    over = []
    print("| First visit | Seconds | kB | Budget, kB |\n| --- | --- | --- | --- |")
    with serving() as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for path, budget in PAGES.items():
            _warm_up, *runs = [visit(browser, int(site.rpartition(":")[2]), path) for _ in range(RUNS + 1)]
            seconds, size = (statistics.median(column) for column in zip(*runs, strict=True))
            print(f"| `{path}` | {seconds:.1f} | {size / 1000:.0f} | {budget} |")
            over += [path] if size > budget * 1000 else []
    if over:
        raise SystemExit(f"Over budget: {', '.join(over)}")


if __name__ == "__main__":
    main()
