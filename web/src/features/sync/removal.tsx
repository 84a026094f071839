/** Taking a player off this device, which is not deleting them. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/messages.ts";
import { syncState } from "../../online/state.ts";
import { useTask } from "../../online/task.tsx";
import { busyUntil } from "../../platform/busy.ts";
import { HAS_SERVER, HUB } from "../../platform/site.ts";
import { readOverview } from "../../storage/overview.ts";
import { currentPlayer } from "../../storage/player.ts";
import { removePlayer } from "../../storage/roster/roster.ts";
import { Button } from "../../ui/button.tsx";
import { closeDialogs } from "../../ui/navigation.ts";
import { exportAndSay } from "./data.tsx";
import { KeyButton } from "./key.tsx";
import { tendOthers } from "./others.ts";
import { betweenRounds, sync } from "./schedule.ts";
import { forget, local } from "./stored.ts";

/** What stands to be lost: all the games, those that are not sent, or the way back to those that are. */
type Risk = "none" | "everything" | "unsent" | "no-way-back" | "needs-key" | "unknown";

async function weigh(): Promise<Risk> {
  const isEmpty = (await readOverview(currentPlayer, []))?.isEmpty && !currentPlayer.games.unfiled.length;
  await sync(isEmpty ? undefined : {});
  const { player, failure, refusal, verdicts } = syncState.value;
  const bookmark = await local.loadBookmark();
  if (!bookmark) return isEmpty ? (failure ? "unknown" : "none") : "everything";
  const isUnsent = (await local.waiting()).length || currentPlayer.games.unfiled.some(({ id }) => !verdicts[id]);
  if (isUnsent || refusal || (await local.hasRefused())) return "unsent";
  if (failure || !player) return "unknown";
  return player.devices > 1 ? "none" : player.has_key ? "needs-key" : "no-way-back";
}

/** It never resolves, since this page's player is gone. */
export function leaveDevice(): Promise<never> {
  const left = betweenRounds(async () => {
    await forget();
    await closeDialogs();
    removePlayer(currentPlayer);
    if (HAS_SERVER) await tendOthers().catch(() => {});
    return new Promise<never>(() => location.replace(HUB));
  });
  busyUntil(left);
  return left;
}

export function Removal({ done }: { done(): void }): JSX.Element {
  const [risk, setRisk] = useState<Risk>();
  const [run, outcome] = useTask();
  const { player, failure } = syncState.value;
  useEffect(() => busyUntil(weigh().then(setRisk)), [player?.has_key]);
  if (!risk) return <p role="status">{t("One moment…")}</p>;
  const remove = () =>
    run(async () => {
      // Another tab may have played meanwhile.
      const now = await weigh();
      setRisk(now);
      return now === risk || now === "none" ? leaveDevice() : "";
    });
  const isSafe = risk === "none" || risk === "needs-key";
  const words = {
    none: player
      ? t("Your games are safe on the server, and on your other devices.")
      : t("This player has no games to lose."),
    "needs-key": t("Your games are on the server, and only your key opens them again. Do you still have it?"),
    unknown: t("Only the server knows whether you could get your games back. Try again later."),
    everything: t("Your games are only on this device, so they would all be lost. Export them first to keep them."),
    unsent: t(
      "Some of your games have not reached the server, and would be lost. Try again later, or export them first.",
    ),
    "no-way-back": t(
      "Your games are on the server, but without a key or a linked device you could never open them again.",
    ),
  };
  return (
    <>
      <p class={risk === "none" ? "" : "outcome failed"} role="status">
        {words[risk]}
      </p>
      {failure && risk !== "none" && <p class="note">{failure.message}</p>}
      {outcome}
      <div class="part">
        {player && risk !== "none" && <KeyButton />}
        {risk !== "none" && <Button action="export" label={t("Export")} onClick={() => run(exportAndSay)} />}
        <Button
          action={isSafe ? "confirm" : "remove"}
          label={isSafe ? t("Remove from this device") : t("Remove anyway")}
          onClick={remove}
        />
        <Button action="done" label={t("Stay on this device")} onClick={done} />
      </div>
    </>
  );
}
