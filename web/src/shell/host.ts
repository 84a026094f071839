/** What the rules do without: the date, and chance. */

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
