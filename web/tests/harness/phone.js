/** A device whose pages have their real boards, for the tests in tests/boards. It is played by touches and keys. */

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Device } from "./browser.js";
import { Tab } from "./tab.js";

const ROOT = join(import.meta.dirname, "../../..");

export class Phone extends Device {
  constructor({ lively = false, ...options } = {}) {
    super(options);
    this.media = ["(pointer: coarse)", ...(lively ? [] : ["(prefers-reduced-motion: reduce)"])];
  }

  async open(address) {
    this.tabs.push(new BoardTab(this));
    return this.tabs.at(-1).open(address);
  }
}

class BoardTab extends Tab {
  network = (path) => {
    const file = path.startsWith("/files/meanings-")
      ? join(ROOT, "web/src/games/wordling/screens/meanings", path.split("/").at(-1))
      : path.startsWith("/languages/") && join(ROOT, "src/puzzlebox/static", path);
    return file && existsSync(file) ? new Response(readFileSync(file, "utf8")) : undefined;
  };

  /** The rows, as a screen reader finds them. */
  get board() {
    return this.all("[role=row]").map((row) => [...row.children].map((cell) => cell.dataset.piece).join(""));
  }

  get selection() {
    return this.all("[aria-selected]").map((cell) => cell.dataset.cell);
  }

  get spoken() {
    return super.spoken.trim();
  }

  get state() {
    return this.body.dataset.state;
  }

  cell(cell) {
    return this.body.querySelector(`[data-cell="${cell}"]`);
  }

  label(cell) {
    return this.cell(cell).getAttribute("aria-label");
  }

  /** The text of something that lies over the board, or undefined while it is hidden. */
  pinned(selector) {
    return this.text(`${selector}:not([hidden])`);
  }

  /** Put a finger on the canvas over a cell, an element or a point, and lift it there or at `end`. No time passes. */
  async touch(start, end) {
    const middle = (from, size) => Number.parseFloat(from) + Number.parseFloat(size) / 2;
    for (const [type, target] of [
      ["pointerdown", start],
      ["pointermove", end],
      ["pointerup", end ?? start],
    ]) {
      if (!target) continue;
      const { left, top, width, height } = (typeof target === "string" ? this.cell(target) : target).style ?? {};
      const [clientX, clientY] = left ? [middle(left, width), middle(top, height)] : target;
      const details = { bubbles: true, clientX, clientY, pointerType: "touch", pointerId: 1, isPrimary: true };
      const event = new this.page.window.PointerEvent(type, details);
      Object.defineProperty(event, "timeStamp", { value: this.device.time.elapsed });
      this.body.querySelector("canvas").dispatchEvent(event);
    }
    await this.device.quiet();
  }

  async tap(...targets) {
    for (const target of targets) {
      await this.touch(target);
      await this.device.settle();
    }
    return this;
  }

  /** Make moves by activating their cells, as a screen reader does. */
  async play(...moves) {
    for (const cell of moves.flatMap((move) => move.split("-"))) await this.press(this.cell(cell));
    return this;
  }

  /** Press the keys of a physical keyboard in one burst. Each is a name, or all that its event says. */
  async keys(...keys) {
    for (const key of keys) {
      const details = typeof key === "string" ? { key, code: `Key${key.toUpperCase()}` } : key;
      this.page.window.dispatchEvent(new this.page.window.KeyboardEvent("keydown", details));
    }
    await this.device.settle();
    return this;
  }

  /** Type words, with Enter after each. */
  type(...words) {
    return this.keys(...words.flatMap((word) => [...word, "Enter"]));
  }

  /** How many frames are drawn in a second, once one has gone by. */
  async frameRate() {
    await this.device.pass(1000);
    const before = this.page.frames;
    await this.device.pass(1000);
    return this.page.frames - before;
  }
}
