/** Low-poly parts, already coloured and placed, for `assemble`. */

import { type BufferGeometry, CircleGeometry, CylinderGeometry } from "three";
import { tinted } from "./shapes.ts";

export type Spot = [x: number, y: number, z: number];

export function disc(
  [x, y, z]: Spot,
  width: number,
  height: number,
  colour: string,
  sides = 8,
  turn = 0,
): BufferGeometry {
  return tinted(new CircleGeometry(1, sides), colour).scale(width, height, 1).rotateZ(turn).translate(x, y, z);
}

/** A limb, twig or feeler from one point to another. */
export function stick(
  [x1, y1, z]: Spot,
  [x2, y2]: [number, number],
  thick: number,
  colour: string,
  tip = thick,
): BufferGeometry {
  return tinted(new CylinderGeometry(tip, thick, Math.hypot(x2 - x1, y2 - y1), 4, 1, true), colour)
    .rotateZ(Math.atan2(y2 - y1, x2 - x1) - Math.PI / 2)
    .translate((x1 + x2) / 2, (y1 + y2) / 2, z);
}

/** A part for the left side and for the right. */
export function both(make: (side: number) => BufferGeometry | BufferGeometry[]): BufferGeometry[] {
  return [make(-1), make(1)].flat();
}

/** A number from 0 to 1 that is always the same for the same `n`, so that scenery stays put. */
export function chance(n: number): number {
  return Math.abs(Math.sin(n * 91.7) * 437.5) % 1;
}

/** Plant things about `gap` apart, from the middle out to `reach` on both sides. Each gets its own `n`. */
export function row(
  reach: number,
  gap: number,
  plant: (x: number, n: number) => BufferGeometry | BufferGeometry[],
): BufferGeometry[] {
  return Array.from({ length: Math.ceil((2 * reach) / gap) + 1 }, (_, n) => {
    const step = Math.ceil(n / 2) * (n % 2 ? -1 : 1);
    return plant((step + 0.5 + 0.5 * (chance(n + gap) - 0.5)) * gap, n + gap * 7);
  }).flat();
}
