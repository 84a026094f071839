import { useLayoutEffect, useState } from "preact/hooks";
import type { Kind } from "../bridge/types.ts";
import { busyUntil } from "../platform/busy.ts";
import type { Table } from "../play/table.ts";
import { currentPlayer } from "../storage/player.ts";

interface Underway {
  level: number;
  attempt: string;
  finale?: number;
}

/**
 * The games in progress that a tap on their level would take up. Practice is left out. It looks again whenever there is a
 * new `report`, or the player's choice of an `eased` way changes which game a level opens.
 */
export function useUnderway<K extends Kind>(table: Table<K>, report: K["report"], eased: boolean): Underway[] {
  const [levels, setLevels] = useState<Underway[]>([]);
  useLayoutEffect(() => {
    let isLatest = true;
    busyUntil(findUnderway(table).then((found) => isLatest && found && setLevels(found)));
    return () => {
      isLatest = false;
    };
  }, [report, eased]);
  return levels;
}

/** Undefined if storage does not answer, and then the marks stay as they are. */
async function findUnderway<K extends Kind>(table: Table<K>): Promise<Underway[] | undefined> {
  const saves = await currentPlayer.games.loadSaves(`${table.game.id}?level=`);
  if (!saves) return undefined;
  const found: Underway[] = [];
  for (const { slot, underway, record, context } of saves) {
    if (!underway || record?.practice) continue;
    const level = Number(record?.options?.level);
    // A save from a later release may name a level that these rules do not have.
    const opened = await table.slotsOf({ level }).catch((): string[] => []);
    if (opened.includes(slot)) found.push({ level, attempt: record.id, finale: context?.finale });
  }
  return found;
}
