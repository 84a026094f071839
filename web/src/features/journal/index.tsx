/** The statistics and the archive of a game with levels. A page downloads this when one is opened. */

import type { JSX } from "preact";
import type { CampaignReport, Options } from "../../bridge/types.ts";
import { formatDate, formatNumber, formatPercent } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { Bars } from "../../ui/bars.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Archive } from "./archive.tsx";
import { Figures } from "./figures.tsx";

interface Props {
  report: CampaignReport;
  go(options: Options): void;
  onClose(): void;
}

function Statistics({ report, onClose }: Props): JSX.Element {
  const { played, win_rate, habit, recent, levels } = report;
  const bests = levels.flatMap(({ level, best }): [string, number][] =>
    best ? [[formatNumber(level), best.score]] : [],
  );
  const dailies = recent.map(({ date, score }): [string, number] => [
    formatDate(date, { day: "numeric", month: "short" }),
    score,
  ]);
  return (
    <Dialog title={t("Statistics")} onClose={onClose}>
      <Figures
        of={[
          [t("Played"), formatNumber(played)],
          [t("Won"), formatPercent(win_rate)],
          [t("Daily streak"), formatNumber(habit.streak)],
          [t("Best streak"), formatNumber(habit.best_streak)],
        ]}
      />
      {dailies.length ? (
        <Bars caption={t("Your latest daily scores")} rows={dailies} />
      ) : (
        <p class="note">{t("Finish a daily puzzle, and its score is charted here.")}</p>
      )}
      {bests.length ? (
        <Bars caption={t("The score of your best game on each level")} rows={bests} />
      ) : (
        <p class="note">{t("Win a level, and your best is charted here.")}</p>
      )}
    </Dialog>
  );
}

function PastDays({ report, go, onClose }: Props): JSX.Element {
  return (
    <Dialog title={t("Past days")} onClose={onClose}>
      <Archive report={report} open={(daily) => go({ daily })} />
    </Dialog>
  );
}

export const pages = { stats: Statistics, archive: PastDays };
