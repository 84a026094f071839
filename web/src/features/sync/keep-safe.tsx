/** The one offer to make a key. A site with no server has none, but can still save an iPhone's games from Safari. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/messages.ts";
import { syncState } from "../../online/state.ts";
import { IS_INSTALLED, IS_IOS } from "../../platform/device.ts";
import { HAS_SERVER } from "../../platform/site.ts";
import { currentPlayer } from "../../storage/player.ts";
import { KeyButton } from "./key.tsx";
import { AddToHomeScreen } from "./moving.tsx";

const offered = currentPlayer.preferences("offered", () => ({ toKeep: false }));

export function KeepSafe(): JSX.Element | false {
  const { player, failure } = syncState.value;
  const [isShown, setShown] = useState(false);
  // With the server away, the offer is kept for the next such moment.
  const isDue = HAS_SERVER ? player && !failure && !player.has_key : IS_IOS && !IS_INSTALLED;
  useEffect(() => {
    if (!isDue || offered.value.toKeep) return;
    offered.choose({ toKeep: true });
    setShown(true);
  }, [isDue]);
  if (!isShown) return false;
  const words = player?.has_key
    ? t("Your key keeps your games safe.")
    : t("If you lose this device, a key brings your games back.");
  return (
    <div class="keep-safe">
      <p>
        {HAS_SERVER ? words : t("Safari erases your games after a week away, unless they are on your Home Screen.")}
      </p>
      {HAS_SERVER ? <KeyButton isOffer /> : <AddToHomeScreen />}
    </div>
  );
}
