/** The two ends of moving games from the browser into the installed app. */

import type { JSX } from "preact";
import { t } from "../../i18n/messages.ts";
import { syncState } from "../../online/state.ts";
import { HAS_SERVER } from "../../platform/site.ts";
import { AccountButton } from "./account.tsx";

export function SendGames(): JSX.Element {
  return (
    <div class="part">
      <p class="note">
        {HAS_SERVER
          ? t("The app starts empty. To bring your games along, get a code here and enter it there.")
          : t("The app starts empty. To bring your games along, export them here and import them there.")}
      </p>
      <AccountButton
        start={HAS_SERVER ? "show" : "player"}
        label={HAS_SERVER ? t("Show a code") : t("Export my games")}
      />
    </div>
  );
}

/** It stays in the page once linked, out of sight, because its dialog is still saying so. */
export function FetchGames({ wanted }: { wanted: boolean }): JSX.Element {
  const isLinked = (syncState.value.player?.devices ?? 1) > 1;
  return (
    <section class={wanted && !isLinked ? "welcome" : "welcome done"} aria-label={t("Played before?")}>
      <h2>{t("Played before?")}</h2>
      <p>
        {HAS_SERVER
          ? t("Open Puzzlebox where you played, tap the person icon, and choose “Show a code”.")
          : t("Open Puzzlebox where you played, tap the person icon, and choose “Export”.")}
      </p>
      <AccountButton
        start={HAS_SERVER ? "enter" : "player"}
        label={HAS_SERVER ? t("Enter a code") : t("Import my games")}
      />
    </section>
  );
}
