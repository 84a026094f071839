import "./milestone.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Overall } from "../../bridge/types.ts";
import { t } from "../../i18n/messages.ts";
import { keepNote, recallNote } from "../../storage/notes.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Outlet } from "../../ui/outlet.tsx";
import trophies from "./trophies.svg";

export function sayMilestone(days: number): string {
  return t("A streak of {days, plural, one {# day} other {# days}}", { days });
}

/** Celebrates a streak that today's win has brought to a milestone, once. */
export function Milestone({ habit, today }: { habit?: Overall; today: string }): JSX.Element | false {
  const [isClosed, setClosed] = useState(false);
  if (habit?.celebrated !== today || isClosed || recallNote("milestone") === today) return false;
  function close(): void {
    keepNote("milestone", today);
    setClosed(true);
  }
  return (
    <Dialog title={sayMilestone(habit.streak)} onClose={close}>
      <svg class="milestone" viewBox="-32 -32 64 64" aria-hidden="true">
        <use href={`${trophies}#streak${habit.streak}`} />
      </svg>
      <p class="note">
        {t(
          "This medal is in your puzzle box. Every seven days in a row also earn a rest day, which covers a day that you miss.",
        )}
      </p>
      <Outlet name="KeepSafe" />
      <Button primary icon="flame" action="celebrated" label={t("Keep it going")} onClick={close} />
    </Dialog>
  );
}
