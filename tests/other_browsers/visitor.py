"""Plays the pages in WebKit or Firefox through the driver's real input, as scripts/driver.py does in Chromium."""

import io
import json
from pathlib import Path

from PIL import Image
from selenium.common.exceptions import JavascriptException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

import puzzlebox
from scripts.driver import NO_PIXELS
from scripts.soak import SAVED
from tests.browser.checks import HASTY, STEADY
from tests.steady.sitecustomize import current_test

PICTURES = Path(__file__).parents[2] / "build/browsers"
PATIENCE_SECONDS = 60

# WebKit's driver can run no script ahead of a page's own, so errors are collected from the first look at it.
# Its tokens are seeded from then on too. The deal before that is the server's.
WATCH = (
    STEADY
    + """if (!window.watched) {
  window.watched = true;
  seedTokens(arguments[0]);
  const note = (error) => (sessionStorage.errors = (sessionStorage.errors ?? '') + error + '\\n');
  addEventListener('error', (event) => note(event.message));
  addEventListener('unhandledrejection', (event) => note(event.reason));
  console.error = (...parts) => note(parts.join(' '));
}"""
)
# The middle of an element, once nothing else would get a tap there. The mirror lets taps through to the canvas.
AIM = """(selector) => {
  const element = [...document.querySelectorAll(selector)].at(-1);
  if (!element) return null;
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect(), at = [x + width / 2, y + height / 2];
  const hit = document.elementFromPoint(...at), mirrored = element.matches('[data-cell], [data-key]');
  const growing = element.closest('.card')?.getAnimations().length;
  return !growing && (mirrored ? hit?.matches('canvas') : element.contains(hit)) ? at.map(Math.round) : null;
}"""


class Visitor:
    def __init__(self, name, driver, site):
        self.name, self.driver, self.site = name, driver, site

    def ask(self, script):
        return self.driver.execute_script(f"return ({script})")

    def until(self, script):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.03, [JavascriptException])
        return wait.until(lambda _: self.ask(script), f"never true: {script}")

    def ready(self, path=""):
        """Wait until the page takes input. With a path, that must be the page."""
        self.driver.execute_script(WATCH, current_test())
        self.until(f"document.body.dataset.state === 'ready' && {f'location.pathname === {path!r}' if path else 1}")
        self.driver.execute_script(WATCH, current_test())

    def open(self, path):
        self.driver.get(self.site + path)
        self.set_motion(False)
        self.ready()

    def set_motion(self, on):
        """Every frame is drawn in software, so there is motion only where a test asks for it, and it is hurried."""
        if on:
            self.driver.execute_script(HASTY)
        self.driver.execute_script(
            "localStorage['puzzlebox.settings'] = arguments[0]; dispatchEvent(new Event('storage'))",
            json.dumps({"reducedMotion": not on}),
        )

    def stop_drawing(self):
        """Leave the canvas blank until the next page. Scenes are still built, and shaders compiled."""
        self.driver.execute_script(NO_PIXELS)

    def reload(self):
        self.driver.refresh()
        self.ready()

    def back(self, path):
        self.driver.execute_script("history.back()")
        self.ready(path)

    def touch(self, *selectors, swipe=False):
        """Tap each element, or draw one finger from the first to the last. WebKit's driver turns touch into a mouse."""
        actions = ActionBuilder(self.driver, mouse=PointerInput("touch", "finger"), duration=0)
        finger = actions.pointer_action
        for n, selector in enumerate(selectors):
            finger.move_to_location(*self.until(f"({AIM})({selector!r})"))
            if n == 0 or not swipe:
                finger.pointer_down()
            if n == len(selectors) - 1 or not swipe:
                finger.pointer_up()
        actions.perform()

    def press(self, action):
        self.touch(f'[data-action="{action}"]')
        self.ready()

    def play(self, game, move):
        if game == "wordling":
            self.touch(*(f'[data-key="{key}"]' for key in [*move, "enter"]))
        elif "," in move:
            self.touch(*(f'[data-cell="{cell}"]' for cell in move.split("-")), swipe=game == "bug-match")
        else:
            self.touch(f'[data-action="{move}"]')
        self.ready()

    def saved_game(self):
        return puzzlebox.replay(self.ask(f"({SAVED})()"))

    def text(self, selector):
        return self.until(f"document.querySelector({selector!r})?.textContent")

    @property
    def standing(self):
        return tuple(self.ask("[document.body.dataset.status, Number(document.body.dataset.score)]"))

    def picture(self, title):
        """A screenshot, which is also kept in build/browsers/ for a person to look at."""
        picture = Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
        PICTURES.mkdir(parents=True, exist_ok=True)
        picture.save(PICTURES / f"{self.name}-{title}.png")
        return picture

    def take_errors(self):
        return self.driver.execute_script(
            "const { errors } = sessionStorage; delete sessionStorage.errors; return errors"
        )
