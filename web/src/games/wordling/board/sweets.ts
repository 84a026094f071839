/** What makes the board an iced biscuit. */

import type { BufferGeometry } from "three";
import { roundedRect } from "../../../stage/outlines.ts";
import { chance, disc } from "../../../stage/parts.ts";
import { loft } from "../../../stage/shapes.ts";
import type { Box } from "./layout.ts";

const SPRINKLES = ["#ffffff", "#ffe58a", "#9fe8d4", "#f58ab8", "#c3a6f5"];

/** The scalloped edge that shows around the icing, and its shadow. */
export function biscuit({ x, y, width, height }: Box): BufferGeometry[] {
  const radius = Math.max(7, height / 30);
  const [w, h] = [width - 0.5 * radius, height - 0.5 * radius];
  const [across, down] = [Math.round(w / radius / 1.7), Math.round(h / radius / 1.7)];
  const rim = [
    ...Array.from({ length: across + 1 }, (_, n) => [-1, 1].map((side) => [(n / across - 0.5) * w, (side * h) / 2])),
    ...Array.from({ length: down - 1 }, (_, n) => [-1, 1].map((side) => [(side * w) / 2, ((n + 1) / down - 0.5) * h])),
  ].flat();
  return rim.flatMap(([dx = 0, dy = 0]) => [
    disc([x + dx, y + dy - 0.35 * radius, -19], radius, radius, "#a8622a", 14),
    disc([x + dx, y + dy, -18], radius, radius, "#e6ac5e", 14),
    disc([x + dx, y + dy + 0.1 * radius, -17], 0.78 * radius, 0.78 * radius, "#f7cf8c", 14),
  ]);
}

/** A few in the hollow of an empty tile, which the tile will cover. */
export function sprinkles({ x, y, width }: Box, socket: number): BufferGeometry[] {
  return [0, 1, 2].map((n) => {
    const [seed, angle] = [socket * 3 + n, socket * 1.7 + n * 2.1];
    const reach = width * (0.13 + 0.13 * chance(seed));
    return loft(roundedRect(width * 0.15, width * 0.05, width * 0.025, 2), [
      [0, -7.4, SPRINKLES[seed % SPRINKLES.length]],
    ])
      .rotateZ(9 * chance(seed + 0.5))
      .translate(x + reach * Math.cos(angle), y + reach * Math.sin(angle), 0);
  });
}
