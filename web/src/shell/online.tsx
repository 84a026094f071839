/** The door to everything that needs the server. No board waits for it, so it downloads after the first is up. */

import type { ComponentProps, ComponentType, JSX } from "preact";
import { departures } from "./storage.ts";
import { Store, useStore } from "./store.ts";

type Screens = Required<typeof import("../sync/index.ts").screens>;

const loaded = new Store<{ screens?: Partial<Screens> }>({});

export function goOnline(): void {
  async function load(): Promise<void> {
    if (loaded.value.screens || !(navigator.onLine || navigator.serviceWorker?.controller)) return;
    // If it does not download, the games go on without it, and the outbox waits.
    const sync = await import("../sync/index.ts").catch(() => {});
    if (sync) loaded.set({ screens: sync.screens });
  }
  addEventListener("online", load);
  departures.watch(({ finished }) => finished && load());
  load();
}

/** One of the server's screens, once they have downloaded. */
export function Online<Name extends keyof Screens>(
  props: { screen: Name } & ComponentProps<Screens[Name]>,
): JSX.Element | undefined {
  const Screen = useStore(loaded).screens?.[props.screen] as ComponentType<object> | undefined;
  return Screen && <Screen {...props} />;
}
