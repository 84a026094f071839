import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Figures as Headline } from "../../../features/journal/figures.tsx";
import { formatNumber, formatPercent } from "../../../i18n/format.ts";
import { t } from "../../../i18n/messages.ts";
import type { PlayProps } from "../../../play/screens.ts";
import { Bars, byTries } from "../../../ui/bars.tsx";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { LENGTHS, reportOn } from "../prefs.ts";
import type { Figures, Wordling } from "../types.gen.ts";
import { Choice } from "./choice.tsx";

export function StatsButton({ table, snapshot }: PlayProps<Wordling>): JSX.Element {
  const [shown, show] = useState<{ daily: boolean; length: number } | null>(null);
  const report = table.report.value;
  const figures =
    shown && reportOn(report, shown.length, snapshot.view.language)?.[shown.daily ? "daily" : "unlimited"];
  const current = { daily: Boolean(snapshot.record.options.daily), length: snapshot.view.length };
  return (
    <>
      <Button icon="chart" action="stats" label={t("Stats")} onClick={() => show(current)} />
      {shown && figures && (
        <Dialog title={t("Statistics")} onClose={() => show(null)}>
          <div class="pair">
            <Choice
              label={t("Kind")}
              among={[true, false]}
              caption={(daily) => (daily ? t("Daily") : t("Unlimited"))}
              value={shown.daily}
              set={(daily) => show({ ...shown, daily })}
            />
            <Choice
              label={t("Length")}
              among={LENGTHS}
              caption={formatNumber}
              value={shown.length}
              set={(length) => show({ ...shown, length })}
            />
          </div>
          <Chart figures={figures} />
        </Dialog>
      )}
    </>
  );
}

function Chart({ figures: { played, win_rate, streak, best_streak, spread } }: { figures: Figures }): JSX.Element {
  const headline: [string, string][] = [
    [t("Played"), formatNumber(played)],
    [t("Won"), formatPercent(win_rate)],
    [t("Streak"), formatNumber(streak)],
    [t("Best streak"), formatNumber(best_streak)],
  ];
  return (
    <>
      <Headline of={headline} />
      <Bars caption={t("Games by number of guesses")} rows={byTries(spread)} />
    </>
  );
}
