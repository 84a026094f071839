import { type Signal, signal } from "@preact/signals";
import { update } from "../platform/state.ts";

/** All that a choice may be, where being of its default's type is not enough. */
export type Among<T> = { [Name in keyof T]?: unknown[] };

/** Choices kept in localStorage. Only what the player has changed is stored, so defaults can move. */
export class Preferences<T extends object> {
  readonly state: Signal<T>;
  private chosen: Partial<T> = {};

  constructor(
    private readonly key: string,
    private readonly defaults: () => T,
    private readonly among: Among<T>,
  ) {
    this.state = signal(defaults());
    this.reload();
    addEventListener("storage", (event) => (event.key ?? key) === key && this.reload());
    // A page that Back brings out of memory has missed those events.
    addEventListener("pageshow", ({ persisted }) => persisted && this.reload());
  }

  get value(): T {
    return this.state.value;
  }

  /** A choice's value, unless it is only the default. */
  ifChosen<Name extends keyof T>(name: Name): T[Name] | undefined {
    const value = this.value[name];
    return name in this.chosen ? value : undefined;
  }

  choose(change: Partial<T>): void {
    this.chosen = { ...this.chosen, ...change };
    update(this.state, change);
    writeJson("localStorage", this.key, this.chosen);
  }

  reload(): void {
    this.chosen = readJson("localStorage", this.key) ?? this.chosen;
    // They may have come from a file.
    const defaults = this.defaults();
    const fits = (name: keyof T, value: unknown) =>
      this.among[name]?.includes(value) ?? typeof value === typeof defaults[name];
    const sound = Object.entries(this.chosen).filter(([name, value]) => fits(name as keyof T, value));
    this.state.value = { ...defaults, ...Object.fromEntries(sound) };
  }
}

type Area = "localStorage" | "sessionStorage";

/** Undefined if storage is blocked, or holds something else. */
export function readJson<T extends object>(area: Area, key: string): Partial<T> | undefined {
  try {
    return { ...JSON.parse(window[area].getItem(key) ?? "{}") };
  } catch {
    return undefined;
  }
}

/** Says whether it was kept. */
export function writeJson(area: Area, key: string, value: object): boolean {
  try {
    if (Object.keys(value).length) window[area].setItem(key, JSON.stringify(value));
    else window[area].removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** The keys of localStorage. There are none if it is blocked. */
export function keysKept(): string[] {
  try {
    return Object.keys(window.localStorage);
  } catch {
    return [];
  }
}
