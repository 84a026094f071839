import { place } from "../../../stage/overlay.ts";
import { followPointer, type Touch } from "../../../stage/pointer.ts";
import type { Stage } from "../../../stage/stage.ts";

/** A finger that travels this many pixels is dragging, and will not tap. */
const SLOP = 10;
/** A fling loses all but 1/e of its speed in this many milliseconds. */
const COAST_MS = 320;
/** Rows fade over this many pixels at an edge beyond which there are more. */
const FADE = 26;

/**
 * Scrolls a long board by drag, fling and wheel. The mirror lives in `window`, a real scrolling
 * box kept in step, so that a screen reader which scrolls to a cell moves the board too.
 */
export class Scroller {
  readonly window = Object.assign(document.createElement("div"), { className: "window" });
  /** Pixels scrolled from the top. */
  offset = 0;

  private readonly page = this.window.appendChild(document.createElement("div"));
  private readonly thumb = Object.assign(document.createElement("div"), { className: "thumb" });
  private box = new DOMRect();
  private length = 0;
  private drag?: {
    began: number;
    x: number;
    y: number;
    from: number;
    moved: boolean;
    trace: [time: number, y: number][];
  };
  private fling?: { start: number; from: number; speed: number };

  constructor(
    private readonly stage: Stage,
    private readonly moved: () => void,
    tap: (touch: Touch) => void,
  ) {
    stage.overlay.append(this.window, this.thumb);
    this.window.addEventListener("scroll", () => {
      if (Math.abs(this.window.scrollTop - this.offset) > 1) this.jump(this.window.scrollTop);
    });
    stage.canvas.addEventListener(
      "wheel",
      (event) => event.ctrlKey || this.jump(this.offset + event.deltaY * (event.deltaMode ? 32 : 1)),
      { passive: true },
    );
    followPointer(stage.canvas, {
      hold: (touch) => this.hold(touch),
      up: (touch) => (this.drag?.moved ? this.release() : tap(touch)),
    });
    stage.beforeFrame((now) => this.coast(now));
  }

  /** Where the board shows, and how many pixels long it is. */
  resize(box: DOMRect, length: number): void {
    [this.box, this.length] = [box, length];
    place(this.window, box);
    this.page.style.height = `${length}px`;
    this.set(this.offset);
  }

  /** The nearest offset that shows all from `top` to `bottom`, or as much as fits from `top`, clear of the fades. */
  offsetShowing(top: number, bottom: number): number {
    return Math.min(top - FADE, Math.max(this.offset, bottom + FADE - this.box.height));
  }

  jump(offset: number): void {
    this.fling = undefined;
    this.set(offset);
  }

  private set(offset: number): void {
    const { box, length } = this;
    const range = Math.max(0, length - box.height);
    this.offset = Math.round(Math.max(0, Math.min(offset, range)));
    this.window.scrollTop = this.offset;
    const [above, below] = [Math.min(FADE, this.offset), Math.min(FADE, Math.max(0, range - this.offset))];
    const stops = `#0000 ${box.top}px, #000 ${box.top + above}px ${box.bottom - below}px, #0000 ${box.bottom}px`;
    this.stage.canvas.style.setProperty("--shown", stops);
    const height = Math.max(32, (box.height * box.height) / (length || 1));
    this.thumb.hidden = !range;
    // Even in an embedded page, a drag is then the board's.
    this.stage.canvas.style.touchAction = range ? "none" : "";
    place(this.thumb, {
      x: box.right + 1,
      y: box.top + ((box.height - height) * this.offset) / (range || 1),
      width: 4,
      height,
    });
    this.moved();
  }

  private hold({ began, x, y }: Touch): void {
    if (this.drag?.began !== began || !this.drag) {
      // A touch that stops a fling is not a tap either.
      this.drag = { began, x, y, from: this.offset, moved: this.fling !== undefined, trace: [] };
      this.fling = undefined;
    }
    const { drag } = this;
    const now = performance.now();
    drag.moved ||= Math.hypot(x - drag.x, y - drag.y) > SLOP;
    drag.trace = [...drag.trace.filter(([time]) => now - time < 100), [now, y]];
    if (drag.moved) this.set(drag.from + drag.y - y);
  }

  private release(): void {
    const now = performance.now();
    const trace = this.drag?.trace.filter(([time]) => now - time < 120) ?? [];
    const [first, last] = [trace[0], trace.at(-1)];
    if (!first || !last || first === last || this.stage.calm) return;
    this.fling = { start: now, from: this.offset, speed: (first[1] - last[1]) / Math.max(16, last[0] - first[0]) };
    this.stage.invalidate();
  }

  private coast(now: number): boolean {
    if (!this.fling) return false;
    const { start, from, speed } = this.fling;
    const left = Math.exp(-(now - start) / COAST_MS);
    const wanted = from + speed * COAST_MS * (1 - left);
    this.set(wanted);
    if (Math.abs(speed * left) < 0.03 || Math.abs(wanted - this.offset) > 1) this.fling = undefined;
    return true;
  }
}
