/**
 * Where everything lies on a map, in units of which a phone's width has 390. The road climbs from the foot of the map,
 * and x is measured from its middle. The chapters' pictures are drawn to these same measures.
 */

import type { MapLevel } from "../bridge/types.ts";

/** How far the road climbs from one level to the next, and how far it swings to each side. */
const STEP = 88;
const SWING = 112;
/** The room below a stretch's first level, above the last finale, and between a finale and the level after it. */
export const FOOT = 330;
const HEAD = 400;
const GAP = 570;
/** A picture has room for so many levels. */
const LONGEST = 20;

export type Point = [x: number, y: number];

/** The levels that share one picture: a chapter, or one round of a chapter that is too long for its picture. */
export interface Stretch {
  chapter: number;
  levels: MapLevel[];
  first: number;
  /** The level at the landmark. Where levels have no end, it may not be on the map yet. */
  finale: number;
  /** How high the finale lies. */
  y: number;
}

export class Route {
  readonly stretches: Stretch[] = [];
  readonly height: number;

  constructor(levels: MapLevel[], endless?: number) {
    for (const entry of levels) {
      const { level, chapter } = entry;
      const last = this.stretches.at(-1);
      if (last?.chapter === chapter && last.levels.length < (endless ?? LONGEST)) {
        last.levels.push(entry);
        last.finale = level;
        last.y += STEP;
      } else {
        this.stretches.push({ chapter, levels: [entry], first: level, finale: level, y: last ? last.y + GAP : FOOT });
      }
    }
    const last = this.stretches.at(-1) as Stretch;
    const unshown = endless ? endless - last.levels.length : 0;
    this.height = last.y + (unshown ? 2.5 * STEP : HEAD);
    last.finale += unshown;
    last.y += unshown * STEP;
  }

  /** Where a level lies. A fraction gives a point on the way to the next. */
  at(level: number): Point {
    const stretch = this.stretches.findLast(({ first }) => first <= level) ?? (this.stretches[0] as Stretch);
    const past = level - stretch.finale;
    if (past > 0 && past < 1) return [past * this.at(stretch.finale + 1)[0], stretch.y + past * GAP];
    return [-SWING * Math.sin((past * Math.PI) / 2), stretch.y + past * STEP];
  }
}

/** The style that puts an element at a point of the map. */
export function place([x, y]: Point): Record<string, number> {
  return { "--x": x, "--y": y };
}
