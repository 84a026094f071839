import type { GameRecord } from "../bridge/types.ts";
import type { Save } from "./database.ts";
import { type Cause, type Games, isAnotherUnderway } from "./games.ts";
import { isSameGame } from "./records.ts";

/** Where one puzzle's game is saved, and what this page knows of that save. Another tab or device may write there too. */
export class SaveSlot {
  /** Whether the player has done anything here since it was opened. From then on, the game is never swapped. */
  inUse = false;
  /** The last play was not saved, because the slot has a game from elsewhere that is further on. */
  isOutrun = false;
  private touched = 0;
  private wasUnreadable = false;

  constructor(
    private readonly games: Games,
    readonly name: string,
  ) {}

  async open(): Promise<Save | undefined> {
    const save = await this.games.loadSave(this.name);
    this.touched = Number(save?.touched) || 0;
    this.wasUnreadable = save === undefined;
    return save ?? undefined;
  }

  async write(save: Omit<Save, "touched">, cause: Cause): Promise<void> {
    const touched = await this.games.writeSave(
      this.name,
      { ...save, known: this.touched, wasUnreadable: this.wasUnreadable },
      cause,
    );
    if (cause !== "open") this.isOutrun = touched === undefined;
    this.touched = Math.max(this.touched, touched ?? 0);
  }

  drop(record: GameRecord): Promise<void> {
    return this.games.dropSave(this.name, record);
  }

  setAside(save: Save): Promise<void> {
    return this.games.setAside(this.name, save);
  }

  /** What has become of the game elsewhere: it has gone on, it has ended, or nothing. */
  async news(own: Omit<Save, "touched">): Promise<"further" | "ended" | undefined> {
    const save = await this.games.loadSave(this.name);
    if (!save) return own.underway && !this.games.database.isFailing.peek() ? "ended" : undefined;
    if (this.wasUnreadable && isAnotherUnderway(save, own)) return "further";
    // The server may have given this very game a later time.
    if (save.record?.id === own.record.id && isSameGame(save.record, own.record)) this.touched = save.touched;
    if (save.touched <= this.touched) return undefined;
    return save.underway ? "further" : "ended";
  }
}
