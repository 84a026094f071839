/** What the rules do without: the date, and chance. */

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** Random letters. `crypto.randomUUID` is missing over plain HTTP, as on a home network. */
export function token(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (n) => LETTERS[n % LETTERS.length]).join("");
}

/** An id for an attempt. It begins with the time, so that games from two devices can be put in order. */
export function attemptId(): string {
  return Date.now().toString(36) + token(12);
}

/** A date on the player's own calendar, as YYYY-MM-DD. */
export function isoDate(date = new Date()): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((n) => String(n).padStart(2, "0")).join("-");
}

export function spokenDate(date: string, style: Intl.DateTimeFormatOptions): string {
  return new Date(`${date}T12:00Z`).toLocaleDateString("en-GB", { ...style, timeZone: "UTC" });
}

export function hostFacts(): { today: string; seed: string; attempt: string } {
  return { today: isoDate(), seed: token(10), attempt: attemptId() };
}
