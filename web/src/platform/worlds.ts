/** A campaign's chapters go through its game's four worlds in turn, and each later tour of them has another season. */

const WORLDS = 4;
const SEASONS = 7;

/** From 1. */
export function worldOf(chapter: number): number {
  return 1 + ((chapter - 1) % WORLDS);
}

/** From 1, or 0 in the first tour. The style sheets and `campaign/chapters.tsx` have them in one order. */
export function seasonOf(chapter: number): number {
  const tour = Math.floor((chapter - 1) / WORLDS);
  return tour && 1 + ((tour - 1) % SEASONS);
}
