/** What this device knows of its player with no server to ask: their name, and how many clubs they are in. */

import { useEffect, useState } from "preact/hooks";
import { Preferences } from "./preferences.ts";
import { Store, useStore } from "../platform/store.ts";
import { change, read } from "./connection.ts";
import type { Name, Reading } from "./database.ts";
import { externalChanges } from "./games.ts";

/** A page downloads the clubs' code only for a member, and the hub leaves room for them. */
export const ownClubs = new Preferences("puzzlebox.clubs", () => ({ count: 0 }));

const renamings = new Store({ count: 0 });

export function loadName(): Promise<Name | undefined> {
  return read(nameIn);
}

export async function nameIn(reading: Reading): Promise<Name | undefined> {
  return (await reading.objectStore("sync").get("name")) as Name | undefined;
}

export async function keepName(name: Name): Promise<void> {
  await change((writing) => writing.objectStore("sync").put(name, "name"));
  renamings.set({ count: renamings.value.count + 1 });
}

/** Undefined until storage has answered, and null if there is none. */
export function useName(): Name | null | undefined {
  const [name, setName] = useState<Name | null>();
  const turn = [useStore(renamings), useStore(externalChanges)];
  useEffect(() => void loadName().then((found) => setName(found ?? null)), turn);
  return name;
}
