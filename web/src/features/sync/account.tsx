import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sentences, t } from "../../i18n/messages.ts";
import { syncState } from "../../online/state.ts";
import { CLUBS, HAS_SERVER, IS_PRIVATE } from "../../platform/site.ts";
import type { Origin } from "../../storage/database.ts";
import { currentPlayer } from "../../storage/player.ts";
import { Button, IconButton, LinkButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { DataButtons, Deletion } from "./data.tsx";
import { DeviceList } from "./devices.tsx";
import { KeyButton } from "./key.tsx";
import { EnterCode, ShowCode, takeCodeFromAddress } from "./link.tsx";
import { PlayerName, sayOffer } from "./name.tsx";
import { leaveDevice, Removal } from "./removal.tsx";
import { sync } from "./schedule.ts";
import { local } from "./stored.ts";

type Page = "player" | "show" | "enter" | "devices" | "delete" | "remove";

interface Props {
  /** As an icon it also answers a scanned QR code. */
  icon?: boolean;
  label?: string;
  /** The page that it opens, and that the others lead back to. */
  start?: Page;
}

/** The way to the player's name, devices and data. */
export function AccountButton({ icon, label, start = "player" }: Props): JSX.Element {
  const [page, setPage] = useState<Page | null>(null);
  const [scanned, setScanned] = useState("");
  useEffect(() => {
    if (!icon || !HAS_SERVER) return;
    const look = () => {
      const code = takeCodeFromAddress();
      setScanned(code);
      if (code) setPage("enter");
    };
    look();
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, [icon]);
  const titles = {
    player: t("You"),
    show: t("Link a device"),
    enter: t("Link a device"),
    devices: t("Your devices"),
    delete: t("Delete it all?"),
    remove: t("Remove this player?"),
  };
  const offer = currentPlayer.profile.name.value?.offer;
  const Opener = icon ? IconButton : Button;
  const back = () => setPage(page === start ? null : start);
  return (
    <>
      <Opener
        icon="person"
        action={start === "remove" ? "leave-device" : label ? "move-games" : "account"}
        label={label ?? (HAS_SERVER ? t("Name and devices") : t("Your data"))}
        onClick={() => setPage(start)}
      />
      {offer && !offer.isDismissed && !label && !page && (
        <span class="unseen news" role="status">
          {sayOffer(offer)}
        </span>
      )}
      {page && (
        <Dialog key={page} title={titles[page]} onClose={back}>
          {page === "player" && <Account go={setPage} />}
          {page === "show" && <ShowCode done={back} />}
          {page === "enter" && <EnterCode key={scanned} scanned={scanned} done={back} />}
          {page === "devices" && <DeviceList />}
          {page === "delete" && <Deletion done={back} leave={isShared() ? leaveDevice : undefined} />}
          {page === "remove" && <Removal done={back} />}
        </Dialog>
      )}
    </>
  );
}

function isShared(): boolean {
  return currentPlayer.card.value.picture > 0;
}

function Account({ go }: { go(page: Page): void }): JSX.Element {
  useEffect(() => void sync(), []);
  return (
    <>
      <PlayerName />
      {HAS_SERVER && <Identity go={go} />}
      <DataButtons onDelete={() => go("delete")} />
      {isShared() && (
        <div class="part">
          <Button action="leave-device" label={t("Remove from this device")} onClick={() => go("remove")} />
        </div>
      )}
    </>
  );
}

function Identity({ go }: { go(page: Page): void }): JSX.Element {
  const state = syncState.value;
  const { player, failure, refusal } = state;
  const devices = player?.devices ?? 1;
  const [origin, setOrigin] = useState<Origin>();
  useEffect(() => void local.originOfCopies().then(setOrigin), [state]);
  if (IS_PRIVATE && player === null) {
    return (
      <section class="part">
        <p class="note">{t("This site is private. Without an invite, your games stay on this device.")}</p>
        <div class="choices">
          <LinkButton action="clubs" label={t("I have an invite")} href={CLUBS} />
          <Button action="enter-code" label={t("Link a device")} onClick={() => go("enter")} />
        </div>
      </section>
    );
  }
  return (
    <>
      {failure && (
        <p class="note">{sentences(failure.message, t("Your games are kept here, and will be sent later."))}</p>
      )}
      {refusal && <p class="note">{sentences(refusal.message, t("That game stays on this device."))}</p>}
      <section class="part">
        <h3>{t("Your devices")}</h3>
        {devices === 1 && origin === "imported" ? (
          <p class="outcome failed" role="alert">
            {t(
              "These games are already on the leaderboards from another device. If you still have it, link the two, so that you appear once: choose “Show a code” there, and enter it here.",
            )}
          </p>
        ) : devices === 1 ? (
          <p class="note">
            {origin
              ? t("This device was unlinked, and has a new name. It has kept its games, but not their ranks.")
              : t("Carry on from another device, with no sign-up.")}
          </p>
        ) : (
          <Button
            action="devices"
            label={t("{devices, plural, other {See your # linked devices}}", { devices })}
            onClick={() => go("devices")}
          />
        )}
        <div class="choices">
          <Button action="show-code" label={t("Show a code")} onClick={() => go("show")} />
          <Button action="enter-code" label={t("Enter a code")} onClick={() => go("enter")} />
        </div>
        <KeyButton />
      </section>
    </>
  );
}
