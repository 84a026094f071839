/** A player's name, as this device knows it with no server to ask. */

import { signal } from "@preact/signals";
import type { Connection } from "./connection.ts";
import type { Name, Reading } from "./database.ts";
import type { Games } from "./games.ts";

export class Profile {
  /** Undefined until storage has answered, and null if there is none. It is read only while something shows it. */
  readonly name = signal<Name | null | undefined>(undefined, {
    watched: () => {
      this.stopFollowing = this.games.news.subscribe(() => this.loadName());
    },
    unwatched: () => this.stopFollowing?.(),
  });
  private stopFollowing?: () => void;

  constructor(
    private readonly database: Connection,
    private readonly games: Games,
  ) {}

  async loadName(): Promise<Name | undefined> {
    const name = await this.database.read(nameIn);
    this.name.value = name ?? null;
    return name;
  }

  async keepName(name: Name): Promise<void> {
    await this.database.change((writing) => writing.objectStore("sync").put(name, "name"));
    await this.loadName();
  }
}

export async function nameIn(reading: Reading): Promise<Name | undefined> {
  return (await reading.objectStore("sync").get("name")) as Name | undefined;
}
