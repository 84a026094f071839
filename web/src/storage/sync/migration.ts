/** Bringing the stored verdicts from format 1, where some were only English, to format 2. */

import type { Connection } from "../connection.ts";
import type { Verdict } from "../database.ts";

const FORMAT = 2;
const REFUSED = "the server refused it (";

/** The first release stored only these words. They are a stored format, so they must never change. */
const FIRST_REASONS: Record<string, string> = {
  "only the daily puzzle has a leaderboard": "casual",
  "it had a custom deal or rules": "altered",
  "it was practice": "practice",
  "a hint was used": "hint",
  "undo shows what is to come": "undo",
  "the puzzle was no longer today's when the game arrived": "late",
  "that day has not yet begun anywhere": "early",
  "it was lost": "lost",
  "the times of its moves are missing": "untimed",
  "its moves came faster than a person can play": "hasty",
  "only a first attempt at a daily puzzle counts": "repeat",
};

export async function migrateVerdicts(database: Connection): Promise<void> {
  if ((await database.read((reading) => reading.objectStore("sync").get("format"))) === FORMAT) return;
  await database.change(async (writing) => {
    const verdicts = writing.objectStore("verdicts");
    const [ids, stored] = await Promise.all([verdicts.getAllKeys(), verdicts.getAll()]);
    await Promise.all(ids.map((id, n) => stored[n]?.reason && verdicts.put(migrated(stored[n], stored[n].reason), id)));
    await writing.objectStore("sync").put(FORMAT, "format");
  });
}

function migrated(verdict: Verdict, reason: string): Verdict {
  if (reason.startsWith(REFUSED)) return { ...verdict, reason: reason.slice(REFUSED.length, -1), refused: true };
  return FIRST_REASONS[reason] ? { ...verdict, code: `unranked.${FIRST_REASONS[reason]}` } : verdict;
}
