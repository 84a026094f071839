/** The player's settings, as an export carries them. */

const PREFIX = "puzzlebox.";
/** These describe the device, and not the player. */
const OF_THE_DEVICE = ["notes", "asked", "map", "clubs"];
const MOST_ENTRIES = 50;

export type Settings = Record<string, Record<string, unknown>>;

export function exportSettings(): Settings {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return plainSettings(Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), chosenIn(key)])));
  } catch {
    // With storage blocked, there are none.
    return {};
  }
}

/** A choice that has been made on this device stays. Says whether any was added. */
export function importSettings(given: unknown): boolean {
  let added = false;
  for (const [name, choices] of Object.entries(plainSettings(given))) {
    const [key, own] = [PREFIX + name, chosenIn(PREFIX + name)];
    if (Object.keys(choices).every((choice) => choice in own)) continue;
    try {
      localStorage.setItem(key, JSON.stringify({ ...choices, ...own }));
    } catch {
      break;
    }
    // A page hears only of other pages' changes.
    dispatchEvent(new StorageEvent("storage", { key }));
    added = true;
  }
  return added;
}

function chosenIn(key: string): object {
  try {
    return { ...JSON.parse(localStorage.getItem(key) ?? "{}") };
  } catch {
    return {};
  }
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
