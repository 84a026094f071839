/** The page's address: reading it, and moving from one screen to another. */

import type { Options } from "../bridge/types.ts";
import { queryFor } from "../platform/site.ts";
import { enter, entry, note, stepBack } from "../ui/navigation.ts";

const REPLAY = "#replay=";

/** The packed record in the address, if this is a replay. */
export function readReplay(): string | undefined {
  return location.hash.startsWith(REPLAY) ? location.hash.slice(REPLAY.length) : undefined;
}

/** A review is a step forward in history, so that Back returns to the result. */
export function moveToReplay(packed: string): Promise<void> {
  return enter("push", location.pathname + REPLAY + packed, { fromHome: true });
}

/** The page's query string, less what other sites add to links to follow their readers. */
export function readQuery(): Record<string, string> {
  const tracking = /^(utm_|mc_)|clid$|^(ref|igsh|igshid|si)$/;
  return Object.fromEntries([...new URLSearchParams(location.search)].filter(([name]) => !tracking.test(name)));
}

/** From the menu or a review, a puzzle is a step forward in history. From anywhere else it replaces the entry. */
export function moveTo(options: Options, fromHome: boolean): Promise<void> {
  const address = location.pathname + queryFor(options);
  if (fromHome) return enter("push", address, { fromHome });
  if (readReplay() !== undefined && Object.keys(options).length) return enter("push", address, {});
  return enter("replace", address, { fromHome: entry().fromHome });
}

/** A lesson is a step forward in history too, so that Back returns to the puzzle. */
export function moveToDetour(options: Options): Promise<void> {
  return enter("push", location.pathname + queryFor(options), { fromHome: true, detour: true });
}

export function isDetour(): boolean {
  return entry().detour === true;
}

/** Step back to the menu if it is the entry before this one, and say whether it was. */
export async function stepBackHome(): Promise<boolean> {
  if (!entry().fromHome) return false;
  await stepBack();
  return true;
}

/** The attempt that this entry was showing: it survives a reload, and not a new visit. */
export function shownAttemptId(): string | null {
  return entry().attempt ?? null;
}

export function noteAttemptId(attemptId: string): void {
  // Safari throws if history is rewritten more than a hundred times in half a minute.
  if (attemptId !== shownAttemptId()) note({ attempt: attemptId });
}
