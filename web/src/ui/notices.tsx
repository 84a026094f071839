import type { JSX } from "preact";
import { t } from "../i18n/messages.ts";
import { IS_EMBEDDED } from "../platform/site.ts";
import { currentPlayer } from "../storage/player.ts";
import { notice } from "./toast.ts";

/** The live region, the toast, and the warning that nothing is being saved, which an embedded page never promised. */
export function Notices(): JSX.Element {
  const { spoken, serial, toast, offered } = notice.value;
  const { isFailing, isSilent } = currentPlayer.database;
  const [failing, silent] = [isFailing.value, isSilent.value];
  return (
    <aside aria-label={t("Messages")}>
      <p class="unseen" role="status" aria-live="polite">
        {/* A new node makes a screen reader repeat the same words. */}
        <span key={serial}>{spoken}</span>
      </p>
      {toast && (
        <p class="toast" key={toast} aria-hidden={!offered}>
          {toast}
          {offered && (
            <button type="button" data-action="take-back" onClick={offered.take}>
              {offered.label}
            </button>
          )}
        </p>
      )}
      {failing && !IS_EMBEDDED && (
        <p class="warning" role="alert">
          {silent ? t("Cannot save: storage does not answer.") : t("Cannot save: storage is blocked or full.")}
        </p>
      )}
    </aside>
  );
}
