/** All that a game gives to the editor: its palette, its settings, and how its board shows a painting. */

import type { ComponentChildren } from "preact";
import type { Kind } from "../../bridge/types.ts";

export type Design = Record<string, unknown>;

/** A cell with nothing in it. */
export const EMPTY = ".";

export interface Brush {
  name: string;
  picture: ComponentChildren;
  /** Each character that has what it paints. The first is what it paints, but for the cells that `over` names. */
  pieces: string;
  /** What it makes of cells that it adds to, and does not replace. */
  over?: Record<string, string>;
  /** The lesson of what it paints, which a player who is new to that is told. */
  mechanic?: string;
}

export interface Setting {
  key: string;
  /** Its place, where the key has a list. Later ones are for more stars. */
  index?: number;
  label: string;
  /** A number's least and most. */
  range?: [number, number];
  /** Otherwise, the values to choose among, with their words. */
  among?: [value: string, label: string][];
  /** What holds while it is not set, unless the proof proposes something. */
  unset?: string;
}

export interface Kit<K extends Kind> {
  /** The key under which a design has its board. */
  key: string;
  blank: string[];
  columns: [least: number, most: number];
  rows: [least: number, most: number];
  brushes(): Brush[];
  settings(): Setting[];
  /** The limits that a proof proposes. */
  proposed: string[];
  /** Its lists rise from one star to the next, where otherwise they fall. */
  isRising?: boolean;
  /** The painting as a design has it, where that is not as it stands. */
  tidy?(rows: string[]): string[];
  /** Enough of a view to draw. It needs no rules, so it also shows what cannot be played yet. */
  sketch(rows: string[]): Partial<K["view"]>;
}
