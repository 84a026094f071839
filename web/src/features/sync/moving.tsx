/** The two ends of moving games from the browser into the installed app. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import icon from "../../boot/icon.svg";
import { t } from "../../i18n/messages.ts";
import { syncState } from "../../online/state.ts";
import { HAS_LEADERBOARDS, HAS_SERVER } from "../../platform/site.ts";
import { readOverview } from "../../storage/overview.ts";
import { currentPlayer } from "../../storage/player.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icons.tsx";
import { AccountButton } from "./account.tsx";
import { sync } from "./schedule.ts";

export function AddToHomeScreen(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="plus" action="install" label={t("Add to Home Screen")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("Add to Home Screen")} onClose={() => setOpen(false)}>
          <ol class="steps install">
            <li>
              <Icon name="share" />
              {t("Tap Share in the browser’s bar. It may be under the three dots.")}
            </li>
            <li>
              <Icon name="plus" />
              {t("Scroll down, and choose “Add to Home Screen”.")}
            </li>
            <li>
              <img src={icon} alt="" />
              {t("Open Puzzlebox from its new icon.")}
            </li>
          </ol>
          <SendGames />
        </Dialog>
      )}
    </>
  );
}

/** Since iOS 17.2 the app gets Safari's cookie, so it is the same player, and fetches whatever the server has. */
function SendGames(): JSX.Element | false {
  const [hasGames, setHasGames] = useState(false);
  useEffect(() => void readOverview(currentPlayer, []).then((found) => setHasGames(found?.isEmpty === false)), []);
  useEffect(() => void (hasGames && sync({})), [hasGames]);
  if (!hasGames) return false;
  if (HAS_LEADERBOARDS || syncState.value.player)
    return <p class="note">{t("Your games come along. If the app starts empty, it says how to fetch them.")}</p>;
  return (
    <div class="part">
      <p class="note">
        {t("The app starts empty. To bring your games along, export them here and import them there.")}
      </p>
      <AccountButton label={t("Export my games")} />
    </div>
  );
}

/** It stays in the page once there is a player, out of sight, because its dialog may still be saying so. */
export function FetchGames({ wanted }: { wanted: boolean }): JSX.Element {
  const { player, failure } = syncState.value;
  const isUnknown = !HAS_SERVER || player === null || (!player && failure);
  return (
    <section class={wanted && isUnknown ? "welcome" : "welcome done"} aria-label={t("Played before?")}>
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
