"""Things that must hold on every screen, and ways to look inside a page."""

import io
import time
from pathlib import Path

from PIL import Image

from scripts.driver import PATIENCE_MS

AXE = (Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js").read_text()
STEADY = (Path(__file__).parents[1] / "steady/page.mjs").read_text().replace("export ", "")
# The whole report, with every element that passed, takes longer to fetch than to make.
AXE_FAULTS = """axe.run({ preload: false, resultTypes: ['violations'], selectors: false }).then(({ violations }) =>
  violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)))"""

MISFITS = """() => [...document.querySelectorAll('button, a, [data-cell], [data-key]')].flatMap((element) => {
  const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
  if (!width) return [];
  const name = element.outerHTML.slice(0, 90);
  const scrolls = element.closest('.road, dialog, .hub, .club-page, .result, .window');
  const piece = element.matches('[data-cell], [data-key]');
  if (!piece && (width < 43.9 || height < 43.9)) return [`small: ${name}`];
  if (!piece && element.scrollWidth > element.clientWidth + 8) return [`overflowing: ${name}`];
  const outside = left < -1 || right > innerWidth + 1 || (!scrolls && (top < -1 || bottom > innerHeight + 1));
  return outside ? [`clipped: ${name}`] : [];
})"""

# Files finished records, in a database that a page has already made.
FILE = """(records) => new Promise((resolve) => {
  indexedDB.open('puzzlebox').onsuccess = ({ target: { result: db } }) => {
    const writing = db.transaction('records', 'readwrite');
    for (const record of records) writing.objectStore('records').add(record);
    writing.oncomplete = () => resolve(db.close());
  };
})"""

# Each frame puts the page's clock on, so an animation is over in a few. A tap stays as short as it was.
HASTY = """{
  const now = performance.now.bind(performance), request = requestAnimationFrame;
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  let skipped = 0, step = 150;
  addEventListener('pointerdown', () => (step = 0), true);
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => (step = 150), true);
  performance.now = () => now() + skipped;
  Object.defineProperty(Event.prototype, 'timeStamp', { get() { return stamp.call(this) + skipped; } });
  window.requestAnimationFrame = (callback) => request((time) => ((skipped += step), callback(time)));
}"""

# Labels are fitted just after a frame, and again when a font arrives.
SETTLED = "document.fonts.ready.then(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))"

# A page with no audio makes no music, which would cost a tenth of a core for as long as it is open.
NO_AUDIO = "if (!window.peak) (window.PutAway = AudioContext), delete window.AudioContext;"
# Measures all that reaches the loudspeaker.
EAVESDROP = """
window.AudioContext ??= PutAway;
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target, ...rest) {
  if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
    window.ear ??= new AnalyserNode(this.context, { fftSize: 32768 });
    connect.call(this, ear);
  }
  return connect.call(this, target, ...rest);
};
window.peak = () => {
  const samples = new Float32Array(32768);
  window.ear?.getFloatTimeDomainData(samples);
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
};
"""


def check_screen(player):
    """Nothing is clipped, every button is big enough for a finger, and axe finds no fault."""
    page = player.page
    page.evaluate("document.fonts.ready")
    misfits = page.evaluate(MISFITS)
    assert not misfits, misfits
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    faults = page.evaluate(AXE_FAULTS)
    assert not faults, faults


def resize(player, size):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    until(player, f"innerWidth === {size[0]}")
    # The page may choose another layout in one frame, and the board follows in the next.
    player.page.evaluate(f"{SETTLED}.then(() => {SETTLED})")


def check_both_ways(player):
    """Check the screen of a small phone that is upright, and of one on its side. It is left turned."""
    check_screen(player)
    resize(player, (844, 390) if player.page.viewport_size["width"] == 320 else (320, 568))
    check_screen(player)


def picture(player):
    assert not player.page.evaluate("window.noPixels"), "mark the test `pixels`"
    player.page.evaluate("document.fonts.ready")
    return Image.open(io.BytesIO(player.page.screenshot(scale="css"))).convert("RGB")


def colour_of(player, cell, across=0.2, down=0.62):
    """The colour on the screen at a spot in a cell, by default one that no mark covers."""
    box = player.cell(cell).bounding_box()
    return picture(player).getpixel((box["x"] + box["width"] * across, box["y"] + box["height"] * down))


def is_near(colour, expected, within=40):
    return all(abs(seen - wanted) <= within for seen, wanted in zip(colour, bytes.fromhex(expected[1:]), strict=True))


def stored(player, store):
    """Everything in one of the page's IndexedDB stores."""
    return player.page.evaluate(
        """(name) => new Promise((resolve) => {
          indexedDB.open('puzzlebox').onsuccess = ({ target: { result: db } }) => {
            db.transaction(name).objectStore(name).getAll().onsuccess = ({ target }) => {
              db.close();
              resolve(target.result);
            };
          };
        })""",
        store,
    )


def set_hidden(player, hidden):
    player.page.evaluate(
        """(hidden) => {
          Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
          document.dispatchEvent(new Event('visibilitychange'));
        }""",
        hidden,
    )


def until(player, condition):
    """Wait for a JavaScript condition. Playwright's own way needs eval, which the pages forbid."""
    player.page.evaluate(
        f"""async () => {{
          for (let tries = 0; !({condition}); tries++) {{
            if (tries > 2000) throw new Error('the condition never held');
            await new Promise((resolve) => setTimeout(resolve, 25));
          }}
        }}"""
    )


def eventually(player, look):
    """Wait for something outside the page's DOM to become true, and return it."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (seen := look()):
        assert time.monotonic() < deadline, "it never happened"
        player.page.wait_for_timeout(50)
    return seen
