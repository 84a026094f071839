import type { Atlas } from "../../../stage/atlas.ts";
import { stencil } from "../../../stage/stencil.ts";
import { capitals, drawnLetters } from "./keyboards.ts";
import { SIGNS } from "./palette.ts";

const [COLUMNS, SIDE] = [8, 160];

export interface Glyphs {
  atlas: Atlas;
  /** What each frame shows: a letter, "enter", "backspace", or a mark's sign, as "sign c". */
  frames: string[];
}

/** Every letter of a language, and every sign. */
export function drawGlyphs(language: string, font: string, capacity: number): Glyphs {
  const letters = drawnLetters(language);
  const frames = [...letters, ...Object.keys(SIGNS).map((name) => (name.length > 1 ? name : `sign ${name}`))];
  const sheet = { columns: COLUMNS, rows: Math.ceil(frames.length / COLUMNS), side: SIDE, font: `${font}, sans-serif` };
  const atlas = stencil(sheet, capacity, (pen, moveTo) => {
    const middle = pen.measureText("H").actualBoundingBoxAscent / 2;
    for (const [frame, letter] of letters.entries()) {
      const capital = capitals(letter, language);
      const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below, width } = pen.measureText(capital);
      // One with an accent, a tail or three stems is made to fit its frame.
      const reach = Math.max(above - middle, below + middle, width / 2);
      moveTo(frame, Math.min(1.36, (SIDE / 2 - 3) / reach));
      pen.fillText(capital, 0, middle);
    }
    for (const [n, [name, path]] of Object.entries(SIGNS).entries()) {
      moveTo(letters.length + n, 6);
      pen.translate(-12, -12);
      pen.lineWidth = name.length > 1 ? 2.2 : 3.6;
      pen.stroke(new Path2D(path));
    }
  });
  return { atlas, frames };
}
