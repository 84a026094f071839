import { settings } from "../../../storage/settings.ts";
import { prefs } from "../prefs.ts";

/** Correct, present or absent. */
export type Mark = "c" | "p" | "a";

export interface Look {
  fill: string;
  /** Chosen for a contrast of at least 4.5 on the fill. */
  ink: string;
}

const PLAIN: Look = { fill: "#333333", ink: "#ffffff" };

const USUAL: Record<Mark, Look> = {
  c: { fill: "#ff3366", ink: "#24000f" },
  p: { fill: "#ffd700", ink: "#2e2100" },
  a: { fill: "#a9a9a9", ink: "#333333" },
};
const GREEN = { ...USUAL, c: { fill: "#2fb457", ink: "#04200d" } };

/** Blue against orange, and dark to middle to light, hold up for every kind of colour blindness. */
const HIGH_CONTRAST: Record<Mark, Look> = {
  c: { fill: "#ff9d00", ink: "#000000" },
  p: { fill: "#0b57e0", ink: "#ffffff" },
  a: { fill: "#dedede", ink: "#333333" },
};

export function lookOf(mark: Mark | undefined): Look {
  return mark ? (settings.value.plain ? HIGH_CONTRAST : prefs.value.green ? GREEN : USUAL)[mark] : PLAIN;
}

/** A mark in a shared result, in the colours that its readers know, whatever those of the tiles. */
export function squareOf(mark: Mark): string {
  const [c, p] = settings.value.plain ? ["\u{1f7e7}", "\u{1f7e6}"] : ["\u{1f7e9}", "\u{1f7e8}"];
  return { c, p, a: "\u2b1c" }[mark];
}

/** Strokes on a 24-unit square: each mark's sign, and the two keys that are not letters. */
export const SIGNS = {
  c: "m5 12.5 4.5 4.5L19 7.5",
  p: "M4 12h16M8 7.5 3.5 12 8 16.5M16 7.5l4.5 4.5-4.5 4.5",
  a: "m7.5 7.5 9 9m0-9-9 9",
  enter: "M19.5 6v5a3 3 0 0 1-3 3H5m4.5-4.5L5 14l4.5 4.5",
  backspace: "M9 6h12v12H9l-6-6zM12.5 9.8l4.4 4.4m0-4.4-4.4 4.4",
};
