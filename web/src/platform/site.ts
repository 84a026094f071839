/** Addresses within the site. */

import { token } from "./token.ts";

const UP: Record<string, string> = { hub: "./", edit: "../../" };

/** The hub's address. A game's page is one folder below it, and its editor two. */
export const HUB = new URL(UP[document.body.dataset.page ?? ""] ?? "../", location.href).href;

export const CLUBS = `${HUB}clubs/`;

/** False in a static export, which has only the player's own data to offer. */
export const HAS_SERVER = !document.querySelector('meta[name="puzzlebox"][content="static"]');

/** The query string for a puzzle's options. A null seed stands for a fresh one. */
export function queryFor(options: object): string {
  const pairs = Object.entries(options).map(([name, value]) => [
    name,
    value === null ? token(8) : Array.isArray(value) ? value.join("/") : String(value),
  ]);
  return pairs.length ? `?${new URLSearchParams(pairs)}` : "";
}

/** The same, for a link that is sent to someone. A chat program would leave a last full stop or star out of it. */
export function queryToSend(options: object): string {
  return queryFor(options).replace(/[.*_-]$/, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}
