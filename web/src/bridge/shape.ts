import type { GameRecord } from "./types.ts";

const MAX_RECORD_LENGTH = 256_000;

/** Whether something from a file or a link is safe to store, and to hand to the rules. They say whether it is legal. */
export function isRecord(value: unknown): value is GameRecord {
  const record = value as Partial<GameRecord> | null | undefined;
  return (
    typeof record?.id === "string" &&
    typeof record.game === "string" &&
    Array.isArray(record.moves) &&
    Boolean(record.options) &&
    isPlain(record, 3) &&
    JSON.stringify(record).length <= MAX_RECORD_LENGTH
  );
}

/** Whether a value is shallow, and its text whole, so that MicroPython can read it. */
function isPlain(value: unknown, depth: number): boolean {
  if (typeof value === "string") return !/\p{Surrogate}/u.test(value);
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.entries(value).every(([key, inner]) => isPlain(key, 0) && isPlain(inner, depth - 1));
}
