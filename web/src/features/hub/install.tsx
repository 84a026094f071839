/** Getting the site onto the home screen, and the player's games into it. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/messages.ts";
import { IS_INSTALLED, IS_IOS } from "../../platform/device.ts";
import { Button } from "../../ui/button.tsx";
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
  return IS_IOS && !IS_INSTALLED ? <Outlet name="AddToHomeScreen" /> : undefined;
}

/** On iOS an installed app has storage of its own, so it starts without the games played in the browser. */
export function FirstLaunch(): JSX.Element | false {
  const { isEmpty } = overview.value;
  const [wasEmpty] = useState(isEmpty === true);
  return IS_INSTALLED && wasEmpty && <Outlet name="FetchGames" wanted={isEmpty === true} />;
}
