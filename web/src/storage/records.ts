/** Filing finished games, within a transaction. */

import type { GameRecord } from "../bridge/types.ts";
import type { Writing } from "./database.ts";

/** Add a finished record and queue it for the server, unless it is there already. Says whether it was new. */
export async function file(writing: Writing, record: GameRecord): Promise<boolean> {
  const records = writing.objectStore("records");
  const twin = await records.index("id").get(record.id);
  if (twin) return !isSameGame(twin, record) && file(writing, renamed(record));
  await writing.objectStore("outbox").put(null, await records.add(record));
  return true;
}

export function isSameGame(one: GameRecord, other: GameRecord): boolean {
  return String(one.moves) === String(other.moves);
}

/** Two tabs or devices can each finish one attempt in their own way. Every device gives the second the same new id. */
function renamed(record: GameRecord): GameRecord {
  const hash = [...(record.id + record.moves)].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) >>> 0, 0);
  return { ...record, id: `${record.id.slice(0, 50)}-${hash.toString(36)}` };
}
