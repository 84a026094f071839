/** Low-poly parts, already coloured and placed, for bugs and plants. */

import { type BufferGeometry, CircleGeometry, CylinderGeometry, SphereGeometry } from "three";
import { assemble, tinted } from "../../stage/shapes.ts";

export const INK = "#231428";
const RIM = 0.028;

type Spot = [x: number, y: number, z: number];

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

/** The front half of an egg, on a dark disc that outlines it against any slot. */
export function dome(
  [x, y, z]: Spot,
  [width, height, depth]: Spot,
  colour: string,
  turn = 0,
  sides = 12,
): BufferGeometry {
  const shell = new SphereGeometry(1, sides, 3, 0, 2 * Math.PI, 0, Math.PI / 2).rotateX(Math.PI / 2);
  return assemble(
    tinted(shell, colour).scale(width, height, depth).rotateZ(turn).translate(x, y, z),
    disc([x, y, z - 0.004], width + RIM, height + RIM, INK, sides, turn),
  );
}

/** A limb, twig or feeler from one point to another. */
export function stick(
  [x1, y1, z]: Spot,
  [x2, y2]: [number, number],
  thick: number,
  colour = INK,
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
