/** What kind of site this is, and addresses within it. */

import { token } from "./token.ts";

const UP: Record<string, string> = { hub: "./", edit: "../../", embed: "../../" };

function meta(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
}

/** The hub's address. A game's page is one folder below it. Its editor and its embedded page are two. */
export const HUB = new URL(UP[document.body.dataset.page ?? ""] ?? "../", location.href).href;

export const CLUBS = `${HUB}clubs/`;

/** False in a static export, which has only the player's own data to offer. */
export const HAS_SERVER = meta("puzzlebox") !== "static";

/** Only those who are invited have a player on the server. */
export const IS_PRIVATE = meta("puzzlebox") === "private";

/** Without them, a player's name is not public, and stays on their device. */
export const HAS_LEADERBOARDS = HAS_SERVER && !IS_PRIVATE;

/** The page is one for another site's iframe. */
export const IS_EMBEDDED = document.body.dataset.page === "embed";

export const SITE_NAME = meta("application-name") ?? "Puzzlebox";

export const VERSION = meta("version");

export function nameTab(title: string): void {
  document.title = `${title} - ${SITE_NAME}`;
}

export function gameAddress(game: string): string {
  return `${HUB}${game}/`;
}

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
