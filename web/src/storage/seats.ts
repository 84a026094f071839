/**
 * Who plays on this device, and whom this tab is for. Each player has a seat, which names all that they store and their
 * cookie. The first player's is the empty one, and no seat is ever given to another.
 */

import { keysKept, readJson, writeJson } from "./preferences.ts";

const TURN = "puzzlebox/turn";
const AWAY_MS = 30 * 60_000;

export function scopeOf(seat: string): string {
  return seat ? `puzzlebox-${seat}` : "puzzlebox";
}

/** In the order in which they were added. A seat is taken for as long as it has a card. */
export function seats(): string[] {
  const cards = keysKept().flatMap((key) => /^puzzlebox(?:-(\w+))?\.card$/.exec(key)?.slice(1) ?? []);
  return cards.length ? cards.map((seat) => seat ?? "").sort() : [""];
}

const asked = [readJson<{ seat: string }>("sessionStorage", TURN), readJson<{ seat: string }>("localStorage", TURN)]
  .map((turn) => turn?.seat)
  .filter((seat) => seat !== undefined);

/** A tab keeps its player, whatever other tabs do. A new one has whoever played last. */
export const SEAT = [...asked, ...seats()].find((seat) => seats().includes(seat)) ?? "";

/** The tab was somebody else's, who has left the device. */
export const IS_STAND_IN = (asked[0] ?? SEAT) !== SEAT;

writeJson("sessionStorage", TURN, { seat: SEAT });

/** Note that a player is here. This tab's next page is theirs, and so is a new tab. */
export function noteTurn(seat = SEAT): void {
  if (seat === SEAT && isOutOfTurn()) return;
  for (const area of ["sessionStorage", "localStorage"] as const) writeJson(area, TURN, { seat });
  writeJson("localStorage", `${scopeOf(seat)}:seen`, { at: Date.now() });
}

/** Whether this page's player has left the device, or its tab has passed to another. */
export function isOutOfTurn(): boolean {
  return !seats().includes(SEAT) || (readJson<{ seat: string }>("sessionStorage", TURN)?.seat ?? SEAT) !== SEAT;
}

/** Whether it is so long since this page's player touched the device that it may be in other hands. */
export function hasBeenAway(): boolean {
  const seen = readJson<{ at: number }>("localStorage", `${scopeOf(SEAT)}:seen`)?.at ?? 0;
  return Math.abs(Date.now() - seen) > AWAY_MS;
}
