/** What a board remembers of an attempt that is no part of its record: letters typed, or how far it is scrolled. */

import { currentPlayer } from "./player.ts";
import { readJson, writeJson } from "./preferences.ts";

const ATTEMPTS_KEPT = 12;
const CLOCK = `${currentPlayer.scope}.clock`;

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

/** Note a timed game's clock where a reload will find it: a save to IndexedDB may not outlive the page. */
export function keepClock(attemptId: string, played: number): void {
  writeJson("sessionStorage", CLOCK, { [attemptId]: played });
}

export function recallClock(attemptId: string): number {
  return Number(readJson<Record<string, number>>("sessionStorage", CLOCK)?.[attemptId]) || 0;
}

export function forgetNotes(): void {
  notes.choose({ latest: [] });
}
