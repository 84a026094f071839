/** Addresses within the site. */

import { token } from "./token.ts";

/** The hub's address. A game's page is one folder below it. */
export const HUB = new URL(document.body.dataset.page === "hub" ? "./" : "../", location.href).href;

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
