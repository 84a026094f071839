import { useLayoutEffect, useState } from "preact/hooks";
import type { Kind, Options } from "../bridge/types.ts";
import { busyUntil } from "../platform/busy.ts";
import type { Table } from "../play/table.ts";
import { read } from "../storage/connection.ts";

/**
 * The levels at which a tap would take up a game in progress. Practice is left out, unless the player has chosen an
 * `eased` way to play, in which every game is practice. It looks again whenever there is a new `report`.
 */
export function useUnderway<K extends Kind>(table: Table<K>, report: K["report"], eased?: Options): number[] {
  const [levels, setLevels] = useState<number[]>([]);
  useLayoutEffect(() => {
    let isLatest = true;
    busyUntil(findUnderway(table, eased).then((found) => isLatest && found && setLevels(found)));
    return () => {
      isLatest = false;
    };
  }, [report, !eased]);
  return levels;
}

/** Undefined if storage does not answer, and then the marks stay as they are. */
async function findUnderway<K extends Kind>(table: Table<K>, eased?: Options): Promise<number[] | undefined> {
  const prefix = `${table.game.id}?level=`;
  const range = IDBKeyRange.bound(prefix, `${prefix}~`);
  const stored = await read((reading) => {
    const saves = reading.objectStore("saves");
    return Promise.all([saves.getAllKeys(range), saves.getAll(range)]);
  });
  if (!stored) return undefined;
  const [slots, saves] = stored;
  const found: number[] = [];
  for (const [n, { underway, record }] of saves.entries()) {
    if (!underway || (record?.practice && !eased)) continue;
    const level = Number(record?.options?.level);
    // A save from a later release may name a level that these rules do not have.
    const opened = await table.slotsOf({ level, ...eased }).catch((): string[] => []);
    if (opened.includes(slots[n] as string)) found.push(level);
  }
  return found;
}
