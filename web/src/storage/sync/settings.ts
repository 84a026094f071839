/** A player's settings, as an export carries them. */

import type { Player } from "../player.ts";
import { keysKept, readJson, writeJson } from "../preferences.ts";

/** These describe the device, and not the player. */
const OF_THE_DEVICE = ["notes", "asked", "map", "clubs", "offered"];
const MOST_ENTRIES = 50;

export type Settings = Record<string, Record<string, unknown>>;

export function exportSettings({ scope }: Player): Settings {
  const keys = keysKept().filter((key) => key.startsWith(`${scope}.`));
  return plainSettings(
    Object.fromEntries(keys.map((key) => [key.slice(scope.length + 1), readJson("localStorage", key)])),
  );
}

/** A choice that has been made on this device stays. Says whether any was added. */
export function importSettings({ scope }: Player, given: unknown): boolean {
  let added = false;
  for (const [name, choices] of Object.entries(plainSettings(given))) {
    const key = `${scope}.${name}`;
    const own = readJson("localStorage", key) ?? {};
    if (
      Object.keys(choices).every((choice) => choice in own) ||
      !writeJson("localStorage", key, { ...choices, ...own })
    )
      continue;
    // A page hears only of other pages' changes.
    dispatchEvent(new StorageEvent("storage", { key }));
    added = true;
  }
  return added;
}

/** Keeps switches, numbers and short words, under short names. */
function plainSettings(given: unknown): Settings {
  const entriesOf = (value: unknown) =>
    Object.entries(typeof value === "object" ? (value ?? {}) : {})
      .filter(([name]) => /^[\w-]{1,40}$/.test(name))
      .slice(0, MOST_ENTRIES);
  const isPlain = (value: unknown) => typeof value !== "object" && String(value).length <= 40;
  return Object.fromEntries(
    entriesOf(given)
      .filter(([name]) => !OF_THE_DEVICE.includes(name))
      .map(([name, choices]) => [name, Object.fromEntries(entriesOf(choices).filter(([, value]) => isPlain(value)))]),
  );
}
