/** What the rules do without: the date, chance and a clock. */

import type { Options } from "../engine/types.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** Random letters. `crypto.randomUUID` is missing over plain HTTP, as on a home network. */
export function token(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (n) => LETTERS[n % LETTERS.length]).join("");
}

/** A date on the player's own calendar, as YYYY-MM-DD. */
export function isoDate(date = new Date()): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((n) => String(n).padStart(2, "0")).join("-");
}

export function hostFacts(): { today: string; seed: string; attempt: string } {
  return { today: isoDate(), seed: token(10), attempt: token() };
}

/** The query string for a puzzle. A null seed stands for a fresh one. */
export function queryFor(options: Options): string {
  const pairs = Object.entries(options).map(([name, value]) => [
    name,
    value === null ? token(8) : Array.isArray(value) ? value.join("/") : String(value),
  ]);
  return pairs.length ? `?${new URLSearchParams(pairs)}` : "";
}

/** The page's query string, less what other sites add to links to follow their readers. */
export function readQuery(): Record<string, string> {
  const tracking = /^(utm_|mc_)|clid$|^(ref|igsh|igshid|si)$/;
  return Object.fromEntries([...new URLSearchParams(location.search)].filter(([name]) => !tracking.test(name)));
}

/** Play time: it runs only while the game is in view. */
export class PlayClock {
  private banked = 0;
  private since: number | null = null;

  /** Whole milliseconds played. */
  read(): number {
    return Math.floor(this.banked + (this.since === null ? 0 : performance.now() - this.since));
  }

  reset(played: number): void {
    this.banked = played;
    if (this.since !== null) this.since = performance.now();
  }

  /** Note the time where a reload will find it: a save to IndexedDB may not outlive the page. */
  remember(attempt: string): void {
    try {
      sessionStorage.setItem("puzzlebox.clock", `${attempt} ${this.read()}`);
    } catch {
      // With storage blocked, there is no save to resume either.
    }
  }

  recall(attempt: string): number {
    try {
      const [id, played] = sessionStorage.getItem("puzzlebox.clock")?.split(" ") ?? [];
      return id === attempt ? Number(played) : 0;
    } catch {
      return 0;
    }
  }

  run(running: boolean): void {
    this.banked = this.read();
    this.since = running ? performance.now() : null;
  }
}
