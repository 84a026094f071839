"""Plays the pages as a person would, for tests, benchmarks and screenshots."""

from __future__ import annotations

import contextlib
import time
from typing import Any

from playwright.sync_api import Browser, Error, Locator
from time_machine import escape_hatch

PATIENCE_MS = 60_000

# While `noPixels` is set, shaders still compile and scenes are still built, but no triangle is filled.
NO_PIXELS = """
window.noPixels = true;
for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...args) { if (!noPixels) draw.apply(this, args); };
}
"""
_SOON_READY = """async (ready) => {
  for (let looks = 0; looks < 300; looks++) {
    if (document.querySelector(ready)) return true;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}"""


class Player:
    """One browser profile with one page, by default a phone's."""

    def __init__(self, browser: Browser, site: str, size: tuple[int, int] = (390, 844), **context: Any) -> None:
        self.site = site
        context = {"has_touch": True, "is_mobile": context.get("has_touch", True), "service_workers": "block"} | context
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **context)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.errors: list[str] = []
        # How the errors begin that a test has brought about on purpose.
        self.expected: str | tuple[str, ...] = ()
        # Whether to start on a board that is shown before the rules have arrived.
        self.is_early = False
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: self.errors.append(line.text) if line.type == "error" else None)

    @property
    def faults(self) -> list[str]:
        """The errors, but for the line that the browser logs when the server refuses a bad name or code."""
        return [error for error in self.errors if "status of 422" not in error]

    def open(self, path: str) -> None:
        self.page.goto(self.site + path)
        self.ready()

    def reload(self) -> None:
        self.page.reload()
        self.ready()

    def ready(self) -> None:
        ready = "body[data-state=ready]" + ("" if self.is_early else ":not(:has(.waiting))")
        # Playwright's own wait looks only twice a second, so it is left for pages that navigate or are slow.
        with contextlib.suppress(Error):
            if self.page.evaluate(_SOON_READY, ready):
                return
        self.page.wait_for_selector(ready, state="attached")

    def cell(self, cell: str) -> Locator:
        return self.page.locator(f'[data-cell="{cell}"]')

    def button(self, action: str) -> Locator:
        return self.page.locator(f'[data-action="{action}"]')

    def centre(self, target: str | Locator) -> tuple[float, float]:
        box = (self.cell(target) if isinstance(target, str) else target).bounding_box()
        assert box, f"{target} is not on the screen"
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, target: str | Locator) -> None:
        """Tap the screen over a cell or key, without waiting for what follows."""
        self.page.touchscreen.tap(*self.centre(target))

    def tap(self, *targets: str | Locator) -> None:
        for target in targets:
            self.touch(target)
            self.ready()

    def tap_scrolled(self, *cells: str) -> None:
        """Tap cells of a long board, bringing each into view as a screen reader does."""
        for cell in cells:
            self.cell(cell).evaluate(
                "(e) => (e.scrollIntoView({ block: 'nearest' }), new Promise(requestAnimationFrame))"
            )
            self.tap(cell)

    def type(self, *words: str) -> None:
        """Type words on a physical keyboard, with Enter after each."""
        self.page.keyboard.type("".join(word + "\n" for word in words))
        self.ready()

    def swipe(self, start: str, end: str) -> None:
        self.stroke(self.centre(start), self.centre(end))
        self.ready()

    def stroke(self, *points: tuple[float, float], began: float | None = None, seconds: float = 0) -> None:
        """Draw a finger through points. Its events bear the times given, however slowly the machine sends them."""
        began = began or time.time()
        if escape_hatch.is_travelling():
            # The browser takes these times by the machine's clock, not by the tests'.
            began += escape_hatch.time.time() - time.time()
        session = self.context.new_cdp_session(self.page)
        touches = [[{"x": x, "y": y}] for x, y in points]
        for n, touch in enumerate([*touches, []]):
            kind = "touchStart" if n == 0 else "touchMove" if touch else "touchEnd"
            timestamp = began + seconds * n / len(points)
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touch, "timestamp": timestamp})
        session.detach()

    def send(self, *cells: str) -> None:
        """Activate cells as a screen reader does, which is quicker than tapping. Waits for the move to end."""
        self.page.evaluate("(cells) => cells.map((c) => document.querySelector(`[data-cell='${c}']`).click())", cells)
        self.ready()

    def key(self, key: str) -> Locator:
        return self.page.locator(f'[data-key="{key}"]')

    def guess(self, word: str) -> None:
        """Tap out a word on Wordling's keyboard, as fast as taps can go, and enter it."""
        for key in [*word, "enter"]:
            self.touch(self.key(key))
        self.ready()

    def press(self, action: str) -> None:
        """Of two dialogs, one inside the other, this presses the inner one's button. A hint's warning is accepted."""
        self.button(action).last.click()
        self.ready()
        if action == "hint" and self.button("confirm").count():
            self.press("confirm")

    def press_in_more(self, action: str) -> None:
        """Press one of the buttons that a map keeps behind More."""
        self.press("more")
        self.press(action)

    @property
    def score(self) -> int:
        return int(self.page.get_attribute("body", "data-score") or "")

    @property
    def status(self) -> str | None:
        return self.page.get_attribute("body", "data-status")

    @property
    def board(self) -> list[str]:
        rows: dict[str, str] = {}
        cells = "[...document.querySelectorAll('[data-cell]')].map((e) => [e.dataset.cell, e.dataset.piece])"
        for cell, piece in self.page.evaluate(cells):
            row = cell.split(",")[0]
            rows[row] = rows.get(row, "") + piece
        return list(rows.values())

    @property
    def spoken(self) -> str:
        """What a screen reader last heard."""
        return self.page.locator("[aria-live]").text_content() or ""
