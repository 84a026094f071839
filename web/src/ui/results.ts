import type { Result } from "../bridge/types.ts";
import { formatNumber } from "../i18n/format.ts";
import { t } from "../i18n/messages.ts";
import type { IconName } from "./icons.tsx";

/** A result by the measure that decides it, as "7 moves" or "1,200". */
export function sayResult({ won, score, measure, cost }: Result): string {
  if (measure === "moves") return t("{cost, plural, one {# move} other {# moves}}", { cost });
  if (measure === "adds") return t("{cost, plural, one {# add} other {# adds}}", { cost });
  if (measure === "guesses") return t("{cost, plural, one {# guess} other {# guesses}}", { cost });
  return won === false ? t("{score, plural, =0 {a loss} other {a loss on #}}", { score }) : formatNumber(score);
}

export type DailyState = "open" | "won" | "lost" | "used";

export const DAILY_MARKS: Partial<Record<DailyState, IconName>> = { won: "check", lost: "close", used: "restart" };

/** How a date's daily stands in a report. It is "used" if only practice came of it. */
export function dailyState(
  report: { days?: Record<string, boolean>; used?: string[] } | undefined,
  date: string,
): DailyState {
  const won = report?.days?.[date];
  return won === undefined ? (report?.used?.includes(date) ? "used" : "open") : won ? "won" : "lost";
}
