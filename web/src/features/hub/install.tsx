/** Getting the site onto the home screen, and the player's games into it. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import icon from "../../boot/icon.svg";
import { t } from "../../i18n/messages.ts";
import { IS_INSTALLED, IS_IOS } from "../../platform/device.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icons.tsx";
import { Outlet } from "../../ui/outlet.tsx";
import { overview } from "./overview.ts";

const invitation = signal<() => unknown>();

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  invitation.value = () => (event as Event & { prompt(): unknown }).prompt();
});

/** Shown where the browser offers to install the site, and on iOS, which never offers. */
export function InstallButton(): JSX.Element | undefined {
  const prompt = invitation.value;
  const install = () => {
    prompt?.();
    invitation.value = undefined;
  };
  if (prompt) return <Button icon="plus" action="install" label={t("Install Puzzlebox")} onClick={install} />;
  return IS_IOS && !IS_INSTALLED ? <AddToHomeScreen /> : undefined;
}

function AddToHomeScreen(): JSX.Element {
  const [open, setOpen] = useState(false);
  const { isEmpty } = overview.value;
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
          {isEmpty === false && <Outlet name="SendGames" />}
        </Dialog>
      )}
    </>
  );
}

/** On iOS an installed app has storage of its own, so it starts without the games played in the browser. */
export function FirstLaunch(): JSX.Element | false {
  const { isEmpty } = overview.value;
  const [wasEmpty] = useState(isEmpty === true);
  return IS_INSTALLED && wasEmpty && <Outlet name="FetchGames" wanted={isEmpty === true} />;
}
