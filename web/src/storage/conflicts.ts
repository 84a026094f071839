/**
 * Which of two saves of one puzzle is kept. Another tab's, the server's and a file's all ask here.
 *
 * The server must answer the same question for programs (`store/saves.py`), and a test holds the two together. The
 * rules cannot answer it for the page, because a transaction would end while it waited for them.
 */

import type { Save } from "./database.ts";

/** The newer wins, as after an undo. But if each was played in ignorance of the other, the further wins. */
export function winner(held: Save | undefined, incoming: Save, isUnseen: boolean): Save {
  if (!held) return incoming;
  const [ours, theirs] = [reach(held, incoming), reach(incoming, held)];
  if (isUnseen && ours !== null && theirs !== null && ours !== theirs) return ours > theirs ? held : incoming;
  return held.touched >= incoming.touched ? held : incoming;
}

/** How many moves would be lost with a save, or null if it is a finish that ends the other's game too. */
function reach({ record, underway }: Save, other: Save): number | null {
  const made = record?.moves?.length ?? 0;
  if (underway || !made) return made;
  // A finished game's record is kept anyway. A daily has only the one attempt.
  return record.options?.daily || record.id === other.record?.id ? null : 0;
}
