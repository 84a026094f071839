/** Bevelled shapes with few triangles, and models put together from coloured parts. */

import { BufferGeometry, Color, type ColorRepresentation, Float32BufferAttribute } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Outline } from "./outlines.ts";

/** A ring of a loft: how far in from the outline, at what depth, and in what colour. */
export type Ring = [inset: number, z: number, colour?: ColorRepresentation];

/**
 * Stretch a smooth skin over rings of an outline, from the back to the front, and close it at the
 * depth `centre`. The back stays open: the camera never sees it.
 */
export function loft(outline: Outline, rings: Ring[], centre = rings.at(-1)?.[1] ?? 0): BufferGeometry {
  const positions: number[] = [];
  const colours: number[] = [];
  const colour = new Color();
  const add = (x: number, y: number, z: number) => {
    positions.push(x, y, z);
    colours.push(colour.r, colour.g, colour.b);
  };
  for (const [inset, z, tint] of rings) {
    if (tint !== undefined) colour.set(tint);
    for (const [x, y] of outline(inset)) add(x, y, z);
  }
  const middle = positions.length / 3;
  add(0, 0, centre);

  const around = middle / rings.length;
  const faces: number[] = [];
  for (let a = 0; a < middle; a++) {
    const b = a - (a % around) + ((a + 1) % around);
    if (a + around < middle) faces.push(a, b, b + around, a, b + around, a + around);
    else faces.push(a, b, middle);
  }
  const geometry = new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("color", new Float32BufferAttribute(colours, 3))
    .setIndex(faces);
  geometry.computeVertexNormals();
  return geometry;
}

/** Give a whole part one colour, ready for `assemble`. */
export function tinted(geometry: BufferGeometry, colour: ColorRepresentation): BufferGeometry {
  const rgb = new Color(colour).toArray();
  const values = Array.from({ length: geometry.getAttribute("position").count }, () => rgb).flat();
  return geometry.deleteAttribute("uv").setAttribute("color", new Float32BufferAttribute(values, 3));
}

/** Join coloured parts into one geometry, which takes one draw call. */
export function assemble(...parts: BufferGeometry[]): BufferGeometry {
  if (!parts.length) return new BufferGeometry();
  return mergeGeometries(parts.map((part) => (part.index ? part.toNonIndexed() : part)));
}
