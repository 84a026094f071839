/** "My levels". Each is kept as a save with no moves, so that it is exported, imported and synced as a game is. */

import type { GameRecord, Options } from "../../bridge/types.ts";
import type { Save } from "../database.ts";
import { LEVEL, levelsIn, type SlotSave } from "../games.ts";
import type { Player } from "../player.ts";

export const MOST_LEVELS = 500;
const LATEST_RECORDS = 2000;

export interface KeptLevel {
  id: string;
  /** The player's own design as JSON, while they are making it. A friend's level has none. */
  draft?: string;
  /** The keys of the draft that were not the maker's choice, with spaces between. */
  inherited?: string;
  /** What plays it. A draft has this only from when it is tried or shared until it is next changed. */
  link?: Options;
}

export class Levels {
  constructor(
    private readonly player: Player,
    private readonly game: string,
  ) {}

  /** The latest first. Undefined if storage does not answer. */
  async all(): Promise<KeptLevel[] | undefined> {
    const saves = await this.player.database.read((reading) => levelsIn(reading, `${this.game} `));
    return saves?.sort((one, other) => other.touched - one.touched).map(levelOf);
  }

  keep({ id, draft, inherited, link = {} }: KeptLevel): Promise<unknown> {
    return this.write(id, link, { draft, inherited }, true);
  }

  drop(id: string): Promise<unknown> {
    return this.write(id, {}, {}, false);
  }

  /** The player's latest finished games of any design, the latest first. */
  async played(): Promise<GameRecord[]> {
    const found = await this.player.database.read(async (reading) => {
      const records = reading.objectStore("records");
      const keys = (await records.index("game").getAllKeys(this.game)).slice(-LATEST_RECORDS);
      return Promise.all(keys.reverse().map((key) => records.get(key)));
    });
    return (found ?? []).flatMap((record) => (record?.options.design ? record : []));
  }

  private write(id: string, options: Options, context: object, underway: boolean): Promise<unknown> {
    const record = { id, game: this.game, options, moves: [] } as unknown as GameRecord;
    const save = { record, context: context as Save["context"], played: 0, underway, known: 0, wasUnreadable: false };
    return this.player.games.writeSave(`${LEVEL}${this.game} ${id}`, save, "played");
  }
}

/** It may have come from a file. */
function levelOf({ slot, record, context }: SlotSave): KeptLevel {
  const { draft, inherited } = (context ?? {}) as Record<string, unknown>;
  return {
    id: slot.split(" ")[2] ?? "",
    draft: typeof draft === "string" ? draft : undefined,
    inherited: typeof inherited === "string" ? inherited : undefined,
    link: typeof record.options.design === "string" ? record.options : undefined,
  };
}
