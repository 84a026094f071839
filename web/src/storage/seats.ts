/**
 * Who plays on this device, and whom this tab is for. Each player has a seat, which names all that they store and their
 * cookie. The first player's is the empty one, and no seat is ever given to another.
 *
 * A pupil with a card only visits. One such seat is open at a time, and a closed one lasts until all of it has been sent.
 * An embedded page has a seat of its own, and knows of no other.
 */

import { IS_EMBEDDED } from "../platform/site.ts";
import { keysKept, readJson, writeJson } from "./preferences.ts";

const EMBEDDED = "embed";
const DEVICE = scopeOf(IS_EMBEDDED ? EMBEDDED : "");
const TURN = `${DEVICE}/turn`;
/** The open pupil's `seat`, which is empty while the device waits for the next. */
const VISIT = `${DEVICE}/visit`;
const [AWAY_MS, VISIT_MS] = [30 * 60_000, 60 * 60_000];
/** A pupil's seat is this, and their id. */
export const PUPIL = "card";

export function isPupil(seat: string): boolean {
  return seat.startsWith(PUPIL);
}

export function scopeOf(seat: string): string {
  return seat ? `puzzlebox-${seat}` : "puzzlebox";
}

/** In the order in which they were added. A seat is taken for as long as it has a card. */
export function takenSeats(): string[] {
  if (IS_EMBEDDED) return [EMBEDDED];
  const cards = keysKept().flatMap((key) => /^puzzlebox(?:-(\w+))?\.card$/.exec(key)?.slice(1) ?? []);
  const taken = cards.map((seat) => seat ?? "").sort();
  return taken.every(isPupil) ? ["", ...taken] : taken;
}

/** Those that can be played in. */
export function seats(): string[] {
  return takenSeats().filter((seat) => !isPupil(seat) || (seat === visitor() && idleMs(seat) <= VISIT_MS));
}

/** Open a pupil's seat, which closes any other. With "" the device waits for the next card, and with nothing for none. */
export function noteVisit(seat?: string): void {
  if (seat) writeJson("localStorage", `${scopeOf(seat)}:seen`, { at: Date.now() });
  writeJson("localStorage", VISIT, seat === undefined ? {} : { seat });
}

export function isAwaitingCard(): boolean {
  return visitor() !== undefined && !seats().some(isPupil);
}

function visitor(): string | undefined {
  return readJson<{ seat: string }>("localStorage", VISIT)?.seat;
}

function idleMs(seat: string): number {
  return Math.abs(Date.now() - (readJson<{ at: number }>("localStorage", `${scopeOf(seat)}:seen`)?.at ?? 0));
}

const asked = [readJson<{ seat: string }>("sessionStorage", TURN), readJson<{ seat: string }>("localStorage", TURN)]
  .map((turn) => turn?.seat)
  .filter((seat) => seat !== undefined);

/** A tab keeps its player, whatever other tabs do. A new one has whoever played last. */
export const SEAT = [...asked, ...seats()].find((seat) => seats().includes(seat)) ?? "";

export const IS_PUPIL = isPupil(SEAT);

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

/** Whether it is so long since this page's player touched a shared device that it may be in other hands. */
export function hasBeenAway(): boolean {
  return !IS_PUPIL && seats().length > 1 && idleMs(SEAT) > AWAY_MS;
}
