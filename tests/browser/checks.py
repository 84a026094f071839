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

# Labels are fitted just after a frame, and again when a font arrives.
SETTLED = "document.fonts.ready.then(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))"

MISFITS = """() => [...document.querySelectorAll('button, a, [data-cell], [data-key]')].flatMap((element) => {
  const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
  if (!width) return [];
  const name = element.outerHTML.slice(0, 90);
  const scrolls = element.closest('.road, dialog, .hub, .club-page, .result, .window, .first-question, .tools') ||
    element.closest('.big-text :is(.hud, .summary, .review), .beside .above');
  const piece = element.matches('[data-cell], [data-key]');
  if (!piece && (width < 43.9 || height < 43.9)) return [`small: ${name}`];
  if (!piece && element.scrollWidth > element.clientWidth + 8) return [`overflowing: ${name}`];
  const outside = left < -1 || right > innerWidth + 1 || (!scrolls && (top < -1 || bottom > innerHeight + 1));
  return outside ? [`clipped: ${name}`] : [];
})"""

# Text that the screen's edge or a box cuts off, where no scrolling would bring it back, or that leaves its button.
# So is a word that is broken over two lines. A long name that someone has typed is meant to end in an ellipsis.
CUT_OFF = """(mayBreakWords) => {
  const found = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    const isExempt = parent.closest('.unseen, .backdrop, .companion, .floater, select, .ranking bdi, .typed');
    if (!node.data.trim() || isExempt) continue;
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect(), slack = parseFloat(getComputedStyle(parent).fontSize) / 3;
    if (!text.width) continue;
    let scrolls = false, isCut = text.left < -1 || text.right > innerWidth + 1;
    for (let box = parent; box && !box.matches('body'); box = box.parentElement) {
      const { overflowY, position } = getComputedStyle(box), { left, right, top, bottom } = box.getBoundingClientRect();
      scrolls ||= ['auto', 'scroll'].includes(overflowY);
      if (overflowY !== 'visible' || box.matches('.button, .choice button, .game-card, h1'))
        isCut ||= text.left < left - 1 || text.right > right + 1 ||
          (!scrolls && (text.top < top - slack || text.bottom > bottom + slack));
      if (position === 'fixed') break;
    }
    const isWhole = mayBreakWords || parent.closest('[translate=no]');
    for (const { index, 0: word } of isWhole ? [] : node.data.matchAll(/\\p{L}+[?!.]?/gu)) {
      range.setStart(node, index), range.setEnd(node, index + word.length);
      isCut ||= new Set([...range.getClientRects()].filter(({ width }) => width).map(({ top }) => top)).size > 1;
    }
    if (isCut) found.push(node.data);
  }
  return found;
}"""
# Text under 12 px, and text that lies on other text or on a button. Only the topmost card counts, and nothing that
# floats over a board or a table, or scrolls with a map.
UNREADABLE = """() => {
  const layer = [...document.querySelectorAll('.result-veil'), ...document.querySelectorAll('dialog[open]')].at(-1);
  const walker = document.createTreeWalker(layer ?? document.body, NodeFilter.SHOW_TEXT), range = new Range();
  const floats = '.road, .overlay, .toast, .legend, .told, .ranking [aria-current=true]', found = new Set(), boxes = [];
  const inSight = (element, { top, bottom }) => {
    for (let box = element.parentElement; box; box = box.parentElement) {
      const own = box.getBoundingClientRect();
      if (['auto', 'scroll'].includes(getComputedStyle(box).overflowY))
        [top, bottom] = [Math.max(top, own.top), Math.min(bottom, own.bottom)];
    }
    return { top, bottom };
  };
  for (let node; (node = walker.nextNode()); ) {
    const element = node.parentElement, style = getComputedStyle(element), size = parseFloat(style.fontSize);
    if (!node.data.trim() || !size || element.closest('.unseen, svg, option')) continue;
    if (style.clipPath === 'inset(50%)' || !element.checkVisibility({ visibilityProperty: true })) continue;
    if (size < 11.95) found.add(`tiny: ${node.data}`);
    range.selectNodeContents(node);
    const isExempt = element.closest(floats + ', .typed, .ranking bdi');
    for (const { left, right, top, bottom } of isExempt ? [] : range.getClientRects()) {
      const middle = (top + bottom) / 2, ink = inSight(element, { top: middle - size / 3, bottom: middle + size / 3 });
      boxes.push({ element, text: node.data, left, right, ...ink });
    }
  }
  const buttons = [...(layer ?? document).querySelectorAll('.button, .icon-button')]
    .filter((element) => !element.closest(floats) && !element.parentElement.matches('.add'))
    .map((element) => ({ element, text: element.dataset.action, ...element.getBoundingClientRect().toJSON() }))
    .map((box) => ({ ...box, ...inSight(box.element, box) }));
  for (const [n, one] of boxes.entries())
    for (const other of [...boxes.slice(n + 1), ...buttons])
      if (!other.element.contains(one.element) &&
          Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 &&
          Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1)
        found.add(`overlap: ${one.text} / ${other.text}`);
  return [...found];
}"""
# As a browser whose own size of text has been doubled.
SCALE_TEXT = f"""(size) => {{
  document.documentElement.style.fontSize = size;
  dispatchEvent(new Event('resize'));
  return {SETTLED}.then(() => {SETTLED});
}}"""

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
    faults = axe_faults(player)
    assert not faults, faults


def axe_faults(player):
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(AXE)
    return player.page.evaluate(AXE_FAULTS)


def faults_at_double_size(player):
    """What is wrong with the screen on a phone of 390 by 844, with text at 200%."""
    page, before = player.page, player.page.viewport_size
    resize(player, (390, 844))
    page.evaluate(SCALE_TEXT, "200%")
    faults = [f"cut off: {text}" for text in page.evaluate(CUT_OFF, True)]
    faults += page.evaluate(MISFITS) + page.evaluate(UNREADABLE)
    page.evaluate(SCALE_TEXT, "")
    resize(player, (before["width"], before["height"]))
    return [f"at 200%, {fault}" for fault in faults]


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
