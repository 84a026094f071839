/** How each thing that happens on the page looks and sounds. */

import { CircleGeometry } from "three";
import { sound } from "../../../audio/sound.ts";
import type { Cell } from "../../../bridge/types.ts";
import { cellAt, rowAndColumn } from "../../../stage/cells.ts";
import { Easing, mix, wobble } from "../../../stage/motion.ts";
import { Particles } from "../../../stage/particles.ts";
import type { Point, Stage } from "../../../stage/stage.ts";
import { Trail } from "../../../stage/trail.ts";
import { vibrate } from "../../../storage/settings.ts";
import { COLUMNS, centreOf, type Paper } from "./paper.ts";

const SCRAPS = ["#ffffff", "#e6dfcd", "#d3cab4", "#8fb0ee"];
const STICKERS = ["#ffd95a", "#ff8fa3", "#7fd6b0", "#7fb0ff"];

export class Effects {
  private readonly scraps: Particles;
  private readonly pen: Trail;

  constructor(
    private readonly stage: Stage,
    private readonly paper: Paper,
  ) {
    this.scraps = new Particles(stage, new CircleGeometry(1, 5).scale(1, 0.7, 1), 200);
    this.pen = new Trail(stage, 1, [[0.085, "#4a5068"]]);
  }

  clear(): void {
    this.scraps.clear();
  }

  /** A pencil line joins two tiles, and they tear into scraps. */
  async pair(cells: [Cell, Cell], wraps: boolean): Promise<void> {
    const { stage, paper, pen } = this;
    const [from, to] = cells.map((cell) => centreOf(...rowAndColumn(cell))) as [Point, Point];
    const edge = COLUMNS / 2;
    pen.strokes = (
      wraps
        ? [
            [from, { x: edge, y: from.y }],
            [{ x: -edge, y: to.y }, to],
          ]
        : [[from, to]]
    ).map(byHand);
    pen.drawn = 1;
    paper.selected = cells;
    sound("scribble");
    vibrate([30, 50, 30]);
    stage.invalidate();
    if (!stage.calm) {
      await stage.motion.tween({ ms: 150 }, (part) => {
        pen.drawn = part;
      });
    }
    await stage.motion.wait(stage.calm ? 160 : 70);
    for (const { x, y } of [from, to]) {
      this.scraps.burst({
        at: { x, y, z: 2 },
        count: 14,
        colours: SCRAPS,
        speed: 3.2,
        lift: 1.6,
        gravity: 9,
        size: 0.2,
        seconds: 0.8,
      });
    }
    pen.strokes = [];
    paper.selected = [];
    paper.fish = paper.fish.filter((cell) => !cells.includes(cell));
    this.rewrite(cells.map((cell) => [cell, "."]));
  }

  /** Fish leap from their cells, towards the cat at the foot of the page. Play need not wait for them. */
  feed(cells: Cell[]): void {
    const { paper, stage } = this;
    sound("meow");
    if (stage.calm) return;
    const cat = stage.pick({ x: stage.area.getBoundingClientRect().right - 90, y: innerHeight - 230 }, 0);
    void stage.motion.tween({ ms: 520 }, (part) => {
      paper.leaping = (part < 1 ? cells : []).map((cell) => {
        const { x, y } = centreOf(...rowAndColumn(cell));
        return {
          x: mix(x, cat.x, part),
          y: mix(y, cat.y, part ** 2) + 1.2 * Math.sin(part * Math.PI),
          turn: -7 * part,
        };
      });
    });
  }

  /** Blots shrink away from the digits that they hid. */
  async uncover(pieces: [Cell, string][]): Promise<void> {
    sound("drip");
    this.rewrite(pieces);
    await this.tween(160, (part) => {
      this.paper.drying = { cells: pieces.map(([cell]) => cell), size: 0.95 * (1 - part) };
    });
  }

  /** The rows under the `removed` ones slide up into the new `board`. */
  async closeUp(removed: number[], board: string[]): Promise<void> {
    const { paper } = this;
    sound("row");
    const gaps = (row: number) => removed.filter((gone, n) => gone - n <= row).length;
    const step = (part: number) => {
      paper.sag = (row) => gaps(row) * (1 - part);
    };
    paper.board = board;
    step(0);
    await this.tween(220, step, Easing.Cubic.InOut);
  }

  /** New digits are written one after another, while `scroll` goes from 0 to 1. */
  async write(first: number, count: number, scroll: (part: number) => void): Promise<void> {
    sound("page");
    const step = (part: number) => {
      const own = (index: number) => Math.max(0, Math.min(1, 3 * part - (2 * (index - first)) / count));
      this.paper.written = (index) => (index < first || part === 1 ? 1 : Easing.Back.Out(own(index)));
      scroll(Easing.Cubic.Out(part));
    };
    step(0);
    await this.tween(440, step);
  }

  async refuse(cells: Cell[], blockers: Cell[]): Promise<void> {
    const { paper, stage } = this;
    sound("thud");
    Object.assign(paper, { shaking: cells, blocking: blockers });
    await stage.motion.tween({ ms: blockers.length ? 420 : 280 }, (part) => {
      paper.sway = stage.calm ? 0 : wobble(part, 3);
    });
    Object.assign(paper, { shaking: [], blocking: [] });
    stage.invalidate();
  }

  async celebrate(newBest: boolean): Promise<void> {
    sound("win", Number(newBest));
    for (const x of [-3, 0, 3]) {
      this.scraps.burst({
        at: { x, y: -4, z: 2 },
        count: 60,
        colours: STICKERS,
        speed: 4.5,
        lift: 3.5,
        gravity: 5,
        size: 0.2,
        seconds: 2.6,
      });
    }
    await this.stage.motion.wait(this.stage.calm ? 0 : 600);
  }

  private rewrite(pieces: [Cell, string][]): void {
    const changed = new Map(pieces);
    this.paper.board = this.paper.board.map((line, row) =>
      [...line].map((piece, column) => changed.get(cellAt(row, column)) ?? piece).join(""),
    );
    this.stage.invalidate();
  }

  private tween(ms: number, step: (part: number) => void, ease = Easing.Linear.None): Promise<void> {
    return this.stage.motion.tween({ ms: this.stage.calm ? 1 : ms, ease }, step);
  }
}

/** A straight stroke, with the waver of a hand. */
function byHand([from, to]: Point[]): Point[] {
  if (!from || !to) return [];
  return Array.from({ length: 9 }, (_, n) => ({
    x: mix(from.x, to.x, n / 8) + 0.025 * Math.sin(n * 1.3),
    y: mix(from.y, to.y, n / 8) + 0.025 * Math.cos(n * 1.1),
  }));
}
