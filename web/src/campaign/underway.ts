import { useLayoutEffect, useState } from "preact/hooks";
import type { Kind } from "../bridge/types.ts";
import { busyUntil } from "../platform/busy.ts";
import type { Table } from "../play/table.ts";
import { currentPlayer } from "../storage/player.ts";

/**
 * The levels at which a tap would take up a game in progress. Practice is left out, unless the player has chosen an
 * `eased` way to play, in which every game is practice. It looks again whenever there is a new `report`.
 */
export function useUnderway<K extends Kind>(table: Table<K>, report: K["report"], eased: boolean): number[] {
  const [levels, setLevels] = useState<number[]>([]);
  useLayoutEffect(() => {
    let isLatest = true;
    busyUntil(findUnderway(table, eased).then((found) => isLatest && found && setLevels(found)));
    return () => {
      isLatest = false;
    };
  }, [report, eased]);
  return levels;
}

/** Undefined if storage does not answer, and then the marks stay as they are. */
async function findUnderway<K extends Kind>(table: Table<K>, eased: boolean): Promise<number[] | undefined> {
  const saves = await currentPlayer.games.loadSaves(`${table.game.id}?level=`);
  if (!saves) return undefined;
  const found: number[] = [];
  for (const { slot, underway, record } of saves) {
    if (!underway || (record?.practice && !eased)) continue;
    const level = Number(record?.options?.level);
    // A save from a later release may name a level that these rules do not have.
    const opened = await table.slotsOf({ level }).catch((): string[] => []);
    if (opened.includes(slot)) found.push(level);
  }
  return found;
}
