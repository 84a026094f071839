import type { Result } from "../bridge/types.ts";
import { formatNumber } from "../i18n/format.ts";
import { t } from "../i18n/messages.ts";

/** A result by the measure that decides it, as "7 moves" or "1,200". */
export function sayResult({ won, score, measure, cost }: Result): string {
  if (measure === "moves") return t("{cost, plural, one {# move} other {# moves}}", { cost });
  if (measure === "adds") return t("{cost, plural, one {# add} other {# adds}}", { cost });
  if (measure === "guesses") return t("{cost, plural, one {# guess} other {# guesses}}", { cost });
  return won === false ? t("{score, plural, =0 {a loss} other {a loss on #}}", { score }) : formatNumber(score);
}
