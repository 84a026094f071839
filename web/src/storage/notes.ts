/** What a board remembers of an attempt that is no part of its record: letters typed, or how far it is scrolled. */

import { currentPlayer } from "./player.ts";
import { readJson, writeJson } from "./preferences.ts";

const ATTEMPTS_KEPT = 12;
const CLOCKS = `${currentPlayer.scope}:clocks`;
/** The clubs keep the sets that the player has opened here. */
export const KEPT_SETS = `${currentPlayer.scope}:sets`;

const notes = currentPlayer.preferences<{ latest: [attemptId: string, note: string][] }>("notes", () => ({
  latest: [],
}));

export function recallNote(attemptId: string): string {
  return notes.value.latest.find(([id]) => id === attemptId)?.[1] ?? "";
}

export function keepNote(attemptId: string, note: string): void {
  if (note === recallNote(attemptId)) return;
  const others = notes.value.latest.filter(([id]) => id !== attemptId);
  notes.choose({ latest: note ? [[attemptId, note], ...others.slice(0, ATTEMPTS_KEPT - 1)] : others });
}

/** Note a timed game's clock where a reload or another tab will find it at once. It never goes back. */
export function keepClock(attemptId: string, played: number): void {
  const others = Object.entries(readJson("localStorage", CLOCKS) ?? {}).filter(([id]) => id !== attemptId);
  const own = [attemptId, Math.max(played, recallClock(attemptId))];
  writeJson("localStorage", CLOCKS, Object.fromEntries([own, ...others.slice(0, ATTEMPTS_KEPT - 1)]));
}

export function recallClock(attemptId: string): number {
  return Number(readJson<Record<string, number>>("localStorage", CLOCKS)?.[attemptId]) || 0;
}

export function forgetNotes(): void {
  writeJson("localStorage", KEPT_SETS, {});
  notes.choose({ latest: [] });
  writeJson("localStorage", CLOCKS, {});
}
