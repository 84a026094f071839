/** What a board remembers of an attempt that is no part of its record: letters typed, or how far it is scrolled. */

import { Preferences } from "./preferences.ts";

const ATTEMPTS_KEPT = 12;

const notes = new Preferences<{ latest: [attemptId: string, note: string][] }>("puzzlebox.notes", () => ({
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

export function forgetNotes(): void {
  notes.choose({ latest: [] });
}
