import { Store } from "../platform/store.ts";

/** Choices kept in localStorage. Only what the player has changed is stored, so defaults can move. */
export class Preferences<T extends object> extends Store<T> {
  private chosen: Partial<T> = {};

  constructor(
    private readonly key: string,
    private readonly defaults: () => T,
    /** All that a choice may be, where being of its default's type is not enough. */
    private readonly among: { [Name in keyof T]?: unknown[] } = {},
  ) {
    super(defaults());
    this.reload();
    addEventListener("storage", (event) => (event.key ?? key) === key && this.reload());
    // A page that Back brings out of memory has missed those events.
    addEventListener("pageshow", ({ persisted }) => persisted && this.reload());
  }

  choose(change: Partial<T>): void {
    this.chosen = { ...this.chosen, ...change };
    this.set(change);
    try {
      localStorage.setItem(this.key, JSON.stringify(this.chosen));
    } catch {
      // With storage blocked, the choice lasts as long as the page.
    }
  }

  reload(): void {
    try {
      this.chosen = { ...JSON.parse(localStorage.getItem(this.key) ?? "{}") };
    } catch {
      // As above.
    }
    // They may have come from a file.
    const defaults = this.defaults();
    const fits = (name: keyof T, value: unknown) =>
      this.among[name]?.includes(value) ?? typeof value === typeof defaults[name];
    const sound = Object.entries(this.chosen).filter(([name, value]) => fits(name as keyof T, value));
    this.set({ ...defaults, ...Object.fromEntries(sound) });
  }
}
