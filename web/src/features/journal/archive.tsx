import "./journal.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CampaignReport } from "../../bridge/types.ts";
import { formatDate, formatNumber } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { isoDate } from "../../platform/dates.ts";
import { IconButton } from "../../ui/button.tsx";
import { Icon } from "../../ui/icons.tsx";
import { DAILY_MARKS, dailyState } from "../../ui/results.ts";

/** Any week will do, from its Monday, to name the days. */
const WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);

/** A calendar of dailies, a month at a time. `days` says which counted and were won, and `archive` has the practice. */
export function Archive(props: {
  report?: Pick<CampaignReport, "days" | "archive" | "habit">;
  open(date: string): void;
}): JSX.Element {
  const { report, open } = props;
  const played = { days: report?.days, used: Object.keys(report?.archive ?? {}) };
  const [monthsBack, setMonthsBack] = useState(0);
  const now = new Date();
  // Noon, because a clock change can remove a midnight.
  const dayOf = (day: number) => new Date(now.getFullYear(), now.getMonth() - monthsBack, day, 12);
  const first = dayOf(1);
  const dates = Array.from({ length: 31 }, (_, n) => dayOf(n + 1)).filter((day) => day.getMonth() === first.getMonth());
  return (
    <>
      <div class="card-head months">
        <IconButton icon="back" label={t("Earlier month")} repeats onClick={() => setMonthsBack(monthsBack + 1)} />
        <h3>{formatDate(isoDate(first), { month: "long", year: "numeric" })}</h3>
        <IconButton
          icon="onward"
          label={t("Later month")}
          repeats
          disabled={!monthsBack}
          onClick={() => setMonthsBack(monthsBack - 1)}
        />
      </div>
      <div class="calendar tall">
        {WEEK.map((date) => formatDate(date, { weekday: "short" })).map((name) => (
          <span key={name} aria-hidden="true">
            {name}
          </span>
        ))}
        {dates.map((day) => {
          const date = isoDate(day);
          const state = dailyState(played, date);
          const [result, mark] = report?.habit.rested.includes(date)
            ? (["rested", "moon"] as const)
            : [state, DAILY_MARKS[state]];
          return (
            <button
              key={date}
              type="button"
              class={result}
              style={{ gridColumn: ((day.getDay() + 6) % 7) + 1 }}
              disabled={date > isoDate(now)}
              aria-current={date === isoDate(now) ? "date" : undefined}
              aria-label={t(
                "{result, select, won {{date} won} lost {{date} lost} used {{date}, practice} rested {{date}, rest day} other {{date}}}",
                {
                  result,
                  date: formatDate(date, { day: "numeric", month: "long" }),
                },
              )}
              onClick={() => open(date)}
            >
              {formatNumber(day.getDate())}
              {mark && <Icon name={mark} />}
            </button>
          );
        })}
      </div>
      <p class="note">{t("A past day is practice: it does not count towards a streak.")}</p>
    </>
  );
}
