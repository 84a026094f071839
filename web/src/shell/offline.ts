import { HUB } from "./address.ts";

/** Start keeping every game for offline play. It competes for the network, so it waits until a board is up. */
export function keepOffline(): void {
  // There is no service worker over plain HTTP, and the games do without.
  if (import.meta.env.PROD) navigator.serviceWorker?.register(`${HUB}sw.js`).catch(() => {});
}
