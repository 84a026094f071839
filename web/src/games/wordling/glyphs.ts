import { CanvasTexture, MeshBasicMaterial } from "three";
import { Atlas } from "../../stage/atlas.ts";
import { SIGNS } from "./palette.ts";

export const FONT = "600 100px Fredoka";

const SIDE = 160;
const [COLUMNS, ROWS] = [8, 4];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const SIGN_NAMES = Object.keys(SIGNS);

/** Every letter and sign, white on black, to be tinted by each instance. */
export function glyphAtlas(capacity: number): Atlas {
  const canvas = Object.assign(document.createElement("canvas"), { width: COLUMNS * SIDE, height: ROWS * SIDE });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, {
    fillStyle: "#fff",
    strokeStyle: "#fff",
    lineCap: "round",
    lineJoin: "round",
    textAlign: "center",
  });
  pen.font = `${FONT}, sans-serif`;
  const moveTo = (frame: number, scale: number) =>
    pen.setTransform(scale, 0, 0, scale, ((frame % COLUMNS) + 0.5) * SIDE, (Math.floor(frame / COLUMNS) + 0.5) * SIDE);
  const middle = pen.measureText("H").actualBoundingBoxAscent / 2;
  for (const [frame, letter] of LETTERS.entries()) {
    moveTo(frame, 1.36);
    pen.fillText(letter.toUpperCase(), 0, middle);
  }
  for (const [name, path] of Object.entries(SIGNS)) {
    moveTo(signFrame(name), 6);
    pen.translate(-12, -12);
    pen.lineWidth = name.length > 1 ? 2.2 : 3.6;
    pen.stroke(new Path2D(path));
  }
  const material = new MeshBasicMaterial({ alphaMap: new CanvasTexture(canvas), transparent: true, depthWrite: false });
  return new Atlas(material, COLUMNS, ROWS, capacity);
}

export function signFrame(name: string): number {
  return LETTERS.length + SIGN_NAMES.indexOf(name);
}

/** The frame for a letter, or for "enter" or "backspace". */
export function labelFrame(label: string): number {
  return label.length > 1 ? signFrame(label) : LETTERS.indexOf(label);
}
