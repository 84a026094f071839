import { CanvasTexture, MeshBasicMaterial } from "three";
import { Atlas } from "../../stage/atlas.ts";

export const FONT = '700 150px "Roboto Slab"';
/** The frame of the pencil stroke that marks a cleared cell. Digits are frames 1 to 9. */
export const STROKE = 0;

/** Big enough for a tile 64 px wide at pixel ratio 3. */
const SIDE = 192;
const [COLUMNS, ROWS] = [5, 2];

/** The digits, white on black, to be inked by each instance. */
export function digitAtlas(capacity: number): Atlas {
  const canvas = Object.assign(document.createElement("canvas"), { width: COLUMNS * SIDE, height: ROWS * SIDE });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, {
    fillStyle: "#fff",
    strokeStyle: "#fff",
    lineCap: "round",
    lineJoin: "round",
    lineWidth: 8,
    textAlign: "center",
    font: `${FONT}, serif`,
  });
  pen.stroke(new Path2D("M52 112Q74 84 104 58 84 96 66 132 104 98 134 66 116 102 102 134L142 100"));
  const middle = pen.measureText("8").actualBoundingBoxAscent / 2;
  for (let digit = 1; digit <= 9; digit++) {
    pen.fillText(String(digit), ((digit % COLUMNS) + 0.5) * SIDE, (Math.floor(digit / COLUMNS) + 0.5) * SIDE + middle);
  }
  const material = new MeshBasicMaterial({ alphaMap: new CanvasTexture(canvas), transparent: true, depthWrite: false });
  return new Atlas(material, COLUMNS, ROWS, capacity);
}
