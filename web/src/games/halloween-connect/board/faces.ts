import { t } from "../../../i18n/messages.ts";
import url from "../art/faces.svg";

export const FACES_URL = url;
export const [COLUMNS, ROWS] = [7, 3];
/** The last frame is the back of a tile. */
export const BACK = COLUMNS * ROWS - 1;

/** In a board, a tile that cannot be seen, and a gravestone. */
export const [HIDDEN, GRAVESTONE] = ["?", "#"];

/** The picture of every face, in the order of the board's characters. */
export const facesImage = Object.assign(new Image(), { src: url });

export function frameOf(piece: string): number {
  return piece.charCodeAt(0) - "a".charCodeAt(0);
}

export function nameOf(piece: string): string {
  const names = [
    t("jack-o'-lantern"),
    t("white ghost"),
    t("spider"),
    t("skull"),
    t("bat"),
    t("witch's hat"),
    t("cauldron"),
    t("zombie hand"),
    t("scythe"),
    t("eyeball"),
    t("spell book"),
    t("coffin"),
    t("tombstone"),
    t("bone"),
    t("haunted house"),
    t("web"),
    t("witch"),
    t("monster"),
    t("pumpkin stack"),
    t("blue ghost"),
  ];
  return names[frameOf(piece)] ?? "";
}
