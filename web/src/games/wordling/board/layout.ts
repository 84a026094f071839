/** Where the tiles and keys go. One world unit is one CSS pixel, from the bottom middle of the area. */

import { rowsOf } from "./keyboards.ts";

/** A rectangle by its centre. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Layout {
  /** The backings of the grid and of the keyboard. */
  panel: Box;
  tray: Box;
  tileAt(row: number, column: number): Box;
  /** The keys touch, so that no tap falls between two. */
  keys: Map<string, Box>;
}

const FINGER = 44;
const TRAY_EDGE = 4;
/** Seven keys of a finger's width are all that the narrowest phone can hold, but five rows are all that it has the height for. */
const [LARGE_ROW, MOST_ROWS] = [7, 5];

/** A language's keyboard in a layout, or large keys in the order of its alphabet. */
export function keysOf(language: string, large = false, layout?: string): string[][] {
  let rows = rowsOf(language, layout);
  if (large) {
    const letters = rows.flat().sort(new Intl.Collator(language).compare);
    const across = Math.max(LARGE_ROW, Math.ceil((letters.length + 2) / MOST_ROWS));
    // The last row has two more keys, so it is filled first.
    rows = [letters.splice(2 - across)];
    while (letters.length) rows.unshift(letters.splice(-across));
  }
  return [...rows.slice(0, -1), ["enter", ...(rows.at(-1) ?? []), "backspace"]];
}

export function layOut(
  width: number,
  height: number,
  length: number,
  tries: number,
  rows: string[][],
  largeKeys: boolean,
  isWide: boolean,
): Layout {
  const unitsOf = (label: string) => (label.length > 1 && !largeKeys ? 1.5 : 1);
  const keyHeight = Math.max(FINGER, Math.floor((height / (rows.length > 3 ? 13.5 : 11.5)) * (isWide ? 1.2 : 1)));
  // On a wide screen the keyboard stands beside the grid, which then has the whole height.
  const isBeside = rows.length > 0 && isWide;
  const trayWidth = isBeside ? Math.max(0.45 * width, Math.min(0.56 * width, 440)) : width;
  const trayX = (width - trayWidth) / 2;
  const keyWidth =
    (trayWidth - 2 * TRAY_EDGE) /
    Math.max(1, ...rows.map((row) => row.reduce((sum, label) => sum + unitsOf(label), 0)));
  const keys = new Map<string, Box>();
  for (const [row, labels] of rows.entries()) {
    const widths = labels.map((label) => keyWidth * unitsOf(label));
    let left = trayX - widths.reduce((sum, each) => sum + each) / 2;
    for (const [n, label] of labels.entries()) {
      const own = widths[n] ?? 0;
      keys.set(label, {
        x: left + own / 2,
        y: TRAY_EDGE + (rows.length - row - 0.5) * keyHeight,
        width: own,
        height: keyHeight,
      });
      left += own;
    }
  }
  const trayHeight = rows.length && rows.length * keyHeight + 2 * TRAY_EDGE;

  const edge = 0.14;
  const room = isBeside ? height : height - trayHeight - Math.min(20, height / 32);
  const [across, x] = isBeside ? [0.97 * (width - trayWidth), -trayWidth / 2] : [width - (length < 6 ? 30 : 0), 0];
  const tile = Math.min((room - 6) / (tries + 2 * edge), (across - 30) / (length + 2 * edge));
  // What height is left goes above the board, for the sprout.
  const spare = room - tile * (tries + 2 * edge);
  const middle = height - room / 2 - (isBeside ? 0 : Math.max(0, spare / 2 - 6));
  return {
    keys,
    tray: { x: trayX, y: trayHeight / 2, width: trayWidth, height: trayHeight },
    panel: { x, y: middle, width: tile * (length + 2 * edge), height: tile * (tries + 2 * edge) },
    tileAt: (row, column) => ({
      x: x + (column - (length - 1) / 2) * tile,
      y: middle + ((tries - 1) / 2 - row) * tile,
      width: tile,
      height: tile,
    }),
  };
}

/** The key nearest to a point on the tray, so that its edges and the ends of short rows count too. */
export function keyAt({ keys, tray }: Layout, point: { x: number; y: number }): string | undefined {
  const distance = ({ x, y, width, height }: Box) =>
    Math.max(0, Math.abs(point.x - x) - width / 2) + 10 * Math.max(0, Math.abs(point.y - y) - height / 2);
  if (!keys.size || distance(tray) > 0) return undefined;
  return [...keys].reduce((a, b) => (distance(b[1]) < distance(a[1]) ? b : a))[0];
}
