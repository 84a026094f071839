/** Several players on one device. It downloads only when it is asked for, or where there are several. */

import "./players.css";
import { type JSX, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/messages.ts";
import { keepTrying } from "../../platform/retry.ts";
import { currentPlayer, type Player } from "../../storage/player.ts";
import { IS_PUPIL, isAwaitingCard, isPupil, takenSeats } from "../../storage/seats.ts";
import { Name } from "../../ui/avatar.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { doubleTapEnded } from "../../ui/double-tap.ts";
import { Icon } from "../../ui/icons.tsx";
import type { Fillings, Outlets } from "../../ui/outlet.tsx";
import { Picture } from "../../ui/picture.tsx";
import { FinishedButton } from "../../ui/players-button.tsx";
import { Chooser, type Page, titleOf } from "./chooser.tsx";
import { takeKeyFromAddress } from "./key.tsx";
import { nameOf } from "./names.ts";
import { passTo } from "./turn.ts";

/** It stands in place of the page, so nothing of anyone's is shown or begun until it has been answered. */
export async function askFirst(): Promise<void> {
  const root = document.createElement("div");
  document.title = t("Who’s playing?");
  document.body.prepend(root);
  // The last pupil of a lesson leaves the device at this question, and their work must not wait for the next.
  if (takenSeats().some(isPupil)) keepTrying(async () => (await import("../sync/others.ts")).tendOthers());
  await new Promise<void>((resolve) => {
    const choose = async (player: Player) => {
      await passTo(player);
      resolve();
    };
    render(<FirstQuestion scanned={takeKeyFromAddress()} choose={choose} />, root);
  });
  render(null, root);
  root.remove();
  document.body.dataset.state = "loading";
}

function FirstQuestion({ scanned, choose }: { scanned: string; choose(player: Player): void }): JSX.Element {
  const [page, go] = useState<Page>(isAwaitingCard() ? "card" : scanned ? "key" : "list");
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [page]);
  return (
    <main class="first-question">
      <div class="card">
        <h1 ref={heading} tabIndex={-1}>
          {titleOf(page)}
        </h1>
        <Chooser page={page} go={go} choose={choose} scanned={scanned} onShown={markReady} />
      </div>
    </main>
  );
}

async function markReady(): Promise<void> {
  await doubleTapEnded();
  if (document.querySelector(".first-question")) document.body.dataset.state = "ready";
}

function Players({ start, onClose }: Outlets["Players"]): JSX.Element {
  const [page, go] = useState<Page>(start ?? "list");
  // The game on the table is this player's choice, and may be a daily.
  const choose = (player: Player) =>
    passTo(player, !["hub", "clubs"].includes(document.body.dataset.page ?? "")).then(onClose);
  return (
    <Dialog key={page} title={titleOf(page)} onClose={() => (page === (start ?? "list") ? onClose() : go("list"))}>
      <Chooser page={page} go={go} choose={choose} isDialog />
    </Dialog>
  );
}

function WhoseTurn(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const name = nameOf(currentPlayer);
  return (
    <div class="turn-bar">
      <button type="button" class="whose-turn" data-action="players" onClick={() => setOpen(true)}>
        <Picture picture={currentPlayer.card.value.picture} />
        <span>
          <Name name={name} /> <small>{t("Change player")}</small>
        </span>
        {!IS_PUPIL && <Icon name="people" />}
      </button>
      <FinishedButton />
      {isOpen && <Players onClose={() => setOpen(false)} />}
    </div>
  );
}

export const fillings: Fillings = { Players, WhoseTurn };
