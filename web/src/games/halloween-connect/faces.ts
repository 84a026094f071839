import url from "./faces.svg";

export const FACES_URL = url;
export const [COLUMNS, ROWS] = [7, 3];
/** The last frame is the back of a tile. */
export const BACK = COLUMNS * ROWS - 1;

/** The picture of every face, in the order of the board's characters. */
export const facesImage = Object.assign(new Image(), { src: url });

const NAMES = [
  "jack-o'-lantern",
  "white ghost",
  "spider",
  "skull",
  "bat",
  "witch's hat",
  "cauldron",
  "zombie hand",
  "scythe",
  "eyeball",
  "spell book",
  "coffin",
  "tombstone",
  "bone",
  "haunted house",
  "web",
  "witch",
  "monster",
  "pumpkin stack",
  "blue ghost",
];

export function frameOf(piece: string): number {
  return piece.charCodeAt(0) - "a".charCodeAt(0);
}

export function nameOf(piece: string): string {
  return NAMES[frameOf(piece)] ?? "";
}
