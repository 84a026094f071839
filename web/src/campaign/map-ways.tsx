import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { CampaignReport, Options } from "../bridge/types.ts";
import { formatNumber } from "../i18n/format.ts";
import { t } from "../i18n/messages.ts";
import { useToday } from "../platform/dates.ts";
import { settings } from "../storage/settings.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Outlet } from "../ui/outlet.tsx";
import { DAILY_MARKS, dailyState } from "../ui/results.ts";
import { sayTakingTime } from "../ui/settings-dialog.tsx";

interface Props {
  report: CampaignReport;
  go(options: Options): void;
  /** Whether the current level has a game in progress. */
  resumes: boolean;
  /** Whether the game has a clock or a budget to lift. */
  canEase: boolean;
  /** Buttons for the game's own ways to play. */
  children?: ComponentChildren;
}

/** The buttons under a map: Play, Daily, and More for all the rest. */
export function Ways({ report, go, resumes, canEase, children }: Props): JSX.Element {
  const { current: level, total, totals } = report;
  const today = useToday();
  const [more, setMore] = useState(false);
  return (
    <>
      <div class="ways">
        <Button
          primary
          icon="play"
          action="play"
          label={resumes ? t("Resume level {level, number}", { level }) : t("Play level {level, number}", { level })}
          onClick={() => go({ level })}
        />
        <Button
          icon={DAILY_MARKS[dailyState(report, today)] ?? "flame"}
          action="daily"
          label={t("Daily")}
          onClick={() => go({ daily: today })}
        />
        <Button icon="more" action="more" label={t("More")} onClick={() => setMore(true)} />
      </div>
      {more && (
        <Dialog title={t("More")} onClose={() => setMore(false)}>
          <Button icon="dice" action="free" label={t("Free play")} onClick={() => go({ level, seed: null })} />
          <LinkButton icon="pencil" action="edit" label={t("Make a level")} href="edit/" />
          {children}
          {canEase && <TakeTime />}
          <Outlet name="JournalButton" page="archive" report={report} go={go} />
          <Outlet name="JournalButton" page="stats" report={report} go={go} />
          <p class="note">{t("Campaign total {total, number}", { total })}</p>
          {totals.length > 1 && (
            <p class="note">
              {t("By chapter: {totals}", { totals: totals.map((own) => formatNumber(own)).join(" · ") })}
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}

function TakeTime(): JSX.Element {
  const { takeTime } = settings.value;
  return (
    <>
      <Button
        icon={takeTime ? "check" : "moon"}
        action="relaxed"
        label={t("Take your time")}
        pressed={takeTime}
        onClick={() => settings.choose({ takeTime: !takeTime })}
      />
      <p class="note">{sayTakingTime()}</p>
    </>
  );
}
