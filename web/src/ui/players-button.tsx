import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/messages.ts";
import { busyUntil } from "../platform/busy.ts";
import { IS_PUPIL } from "../storage/seats.ts";
import { Button, IconButton } from "./button.tsx";
import { type Fillings, fillOutletsWhenOnline, Outlet, type Outlets } from "./outlet.tsx";
import { endVisit } from "./turns.ts";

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

/** For a pupil who has come with a card. */
export function FinishedButton({ primary }: { primary?: boolean }): JSX.Element | false {
  const label = t("Finished", {}, "pupil.finished");
  return IS_PUPIL && <Button primary={primary} icon="check" action="finished" label={label} onClick={endVisit} />;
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
