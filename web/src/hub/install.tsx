import type { JSX } from "preact";
import { Button } from "../shell/button.tsx";
import { keepOffline } from "../shell/offline.ts";
import { Store, useStore } from "../shell/store.ts";

const invitation = new Store<{ prompt?(): unknown }>({});

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  invitation.set({ prompt: () => (event as Event & { prompt(): unknown }).prompt() });
});

// An installed app must open offline, even if no game has been played yet.
addEventListener("appinstalled", keepOffline);
if (matchMedia("(display-mode: standalone)").matches) keepOffline();

/** Shown only where the browser offers to install the site. */
export function InstallButton(): JSX.Element | undefined {
  const { prompt } = useStore(invitation);
  const install = () => {
    prompt?.();
    invitation.set({ prompt: undefined });
  };
  return prompt && <Button icon="plus" action="install" label="Install Puzzlebox" onClick={install} />;
}
