import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/messages.ts";
import { busyUntil } from "../platform/busy.ts";
import { Button, IconButton } from "./button.tsx";
import { type Fillings, fillOutletsWhenOnline, Outlet, type Outlets } from "./outlet.tsx";

type Props = Pick<Outlets["Players"], "start"> & { label?: string };

let download: () => Promise<{ fillings: Fillings }>;

export function keepPlayersAt(load: typeof download): void {
  download = load;
}

/** Opens "Who's playing?", which downloads only then. With no label it is an icon. */
export function PlayersButton({ label, start }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const Opener = label ? Button : IconButton;
  function open(): void {
    busyUntil(fillOutletsWhenOnline(download));
    setOpen(true);
  }
  return (
    <>
      <Opener icon="people" action={start ?? "players"} label={label ?? t("Who’s playing?")} onClick={open} />
      {isOpen && <Outlet name="Players" start={start} onClose={() => setOpen(false)} />}
    </>
  );
}

/** For wherever a name is being changed, since the next person on a device may take that for signing in. */
export function RenamingNote(): JSX.Element {
  return (
    <>
      <p class="note" role="status">
        {t("A new name keeps this player’s results. For someone else, add a player.")}
      </p>
      <PlayersButton start="add-player" label={t("Add a player")} />
    </>
  );
}
