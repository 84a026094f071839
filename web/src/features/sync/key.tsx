/** Making a key, to save or to print. */

import "./key.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/messages.ts";
import { api } from "../../online/api.ts";
import { handOver } from "../../online/hand-over.ts";
import { QrCode } from "../../online/qr-code.tsx";
import type { NewKey } from "../../online/routes.gen.ts";
import { syncState } from "../../online/state.ts";
import { useTask } from "../../online/task.tsx";
import { HUB } from "../../platform/site.ts";
import { currentPlayer } from "../../storage/player.ts";
import { Name } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { introduce } from "./name.tsx";
import { sync } from "./schedule.ts";

type Made = NewKey & { name: string };

/** As an offer, the button goes once there is a key. */
export function KeyButton({ isOffer }: { isOffer?: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const hasKey = syncState.value.player?.has_key;
  function close(): void {
    setOpen(false);
    sync();
  }
  return (
    <>
      {!(isOffer && hasKey) && (
        <Button
          icon="key"
          action="key"
          label={hasKey ? t("Replace my key") : t("Make a key")}
          onClick={() => setOpen(true)}
        />
      )}
      {isOpen && (
        <Dialog title={t("Your key")} onClose={close}>
          <KeyMaker />
        </Dialog>
      )}
    </>
  );
}

function KeyMaker(): JSX.Element {
  const [made, setMade] = useState<Made>();
  const [hasOne, setHasOne] = useState(false);
  const [run, outcome] = useTask();
  const make = () =>
    run(async () => {
      const player = await introduce();
      // Only a player who has been told may end a key, which another device may have made.
      if (player.has_key && !hasOne) setHasOne(true);
      else {
        const key = await api("POST me/key", { body: { page: HUB } });
        setMade({ ...key, name: currentPlayer.card.value.name || player.name });
      }
      return "";
    });
  useEffect(() => void make(), []);
  if (!made) {
    return (
      <>
        {hasOne && <p>{t("You have a key already. A new one ends it, but devices that it has opened stay linked.")}</p>}
        {outcome}
        <Button primary action="new-key" label={hasOne ? t("Replace my key") : t("Make a key")} onClick={make} />
      </>
    );
  }
  const save = () => run(async () => ((await handOver(await asPicture(made))) ? t("Saved.") : ""));
  return (
    <>
      <div class="key-card tall">
        <Name name={made.name} />
        <QrCode rows={made.qr} />
        <p class="code" translate={false} data-key-code={made.key}>
          {linesOf(made.key).join("\n")}
        </p>
        <small translate={false}>{HUB}</small>
        <small class="printed">{sayKey()}</small>
      </div>
      {outcome}
      <div class="choices">
        <Button icon="download" action="save-key" label={t("Save")} onClick={save} />
        <Button action="print" label={t("Print")} onClick={() => print()} />
      </div>
      <p class="note">
        {t(
          "It opens your games on any device: scan it, or choose “I have a key or a card” under “Who’s playing?”. It is shown only now. Keep it to yourself.",
        )}
      </p>
    </>
  );
}

function sayKey(): string {
  return t("Your Puzzlebox key. Scan it to open your games, and keep it to yourself.");
}

function linesOf(key: string): string[] {
  return (key.match(/.{9}/g) ?? []).map((line) => line.replace(/...(?=.)/g, "$& "));
}

async function asPicture({ name, key, qr }: Made): Promise<File> {
  const [dot, width] = [12, 12 * qr.length + 160];
  const canvas = Object.assign(document.createElement("canvas"), { width, height: width + 180 });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, canvas.height);
  Object.assign(pen, { fillStyle: "#000", textAlign: "center" });
  for (const [y, row] of qr.entries())
    for (const [x, own] of [...row].entries()) if (own === "1") pen.fillRect(80 + dot * x, 110 + dot * y, dot, dot);
  const [first = "", second = ""] = linesOf(key);
  for (const [text, y, size] of [
    [name, 60, 36],
    [first, width + 30, 44],
    [second, width + 84, 44],
    [HUB, width + 130, 22],
    [sayKey(), width + 162, 20],
  ] as const) {
    pen.font = `700 ${size}px Nunito, sans-serif`;
    pen.fillText(text, width / 2, y, width - 40);
  }
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return new File([picture ?? ""], "puzzlebox-key.png", { type: "image/png" });
}
