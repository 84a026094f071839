/** Keeping the games, and the player's data, on this device. */

import { ENGLISH, languages, settleWords, wordLanguage } from "../i18n/language.ts";
import { IS_INSTALLED } from "../platform/device.ts";
import { Preferences } from "./preferences.ts";
import { HUB, queryFor } from "../platform/site.ts";
import { Store } from "../platform/store.ts";

const [FIRST_RETRY_MS, LAST_RETRY_MS] = [3000, 120_000];

/** "held" is for a player who is saving data, and "impossible" for plain HTTP and some private windows. */
export const offline = new Store<{ status: "storing" | "ready" | "interrupted" | "held" | "impossible" }>({
  status: import.meta.env.PROD && navigator.serviceWorker ? "storing" : "impossible",
});

const asked = new Preferences("puzzlebox.asked", () => ({ toPersist: false }));
let isStoring = false;
let failures = 0;
let retry: number | undefined;

export function isSavingData(): boolean {
  return Reflect.get(navigator, "connection")?.saveData === true && !IS_INSTALLED;
}

/** Store every game for offline play. This competes for the network, so a page calls it once it has all that it needs. */
export async function keepOffline(evenIfSavingData = false): Promise<void> {
  if (isStoring || ["ready", "impossible"].includes(offline.value.status)) return;
  isStoring = true;
  clearTimeout(retry);
  try {
    const registration = await navigator.serviceWorker.getRegistration(HUB);
    // A browser may clear the files and leave their worker, which then has to be installed again.
    const isEmptied = registration?.active && !(await caches.match(HUB, { ignoreVary: true }));
    if (isEmptied) await registration.unregister();
    const script = scriptAddress();
    if (registration?.active?.scriptURL !== script || isEmptied) {
      if (isSavingData() && !evenIfSavingData) return offline.set({ status: "held" });
      offline.set({ status: "storing" });
      await installed(await navigator.serviceWorker.register(script));
    }
    offline.set({ status: "ready" });
  } catch (error) {
    if ((error as Error).name === "SecurityError" && navigator.onLine) return offline.set({ status: "impossible" });
    offline.set({ status: "interrupted" });
    // What has arrived is kept, so each try has less to fetch.
    retry = window.setTimeout(() => keepOffline(true), Math.min(FIRST_RETRY_MS * 2 ** failures++, LAST_RETRY_MS));
  } finally {
    isStoring = false;
  }
}

/** The worker stores only the languages that its address names. */
function scriptAddress(): string {
  const [tag, words] = [languages.value.tag, wordLanguage()];
  return `${HUB}sw.js${tag === ENGLISH && words === ENGLISH ? "" : queryFor({ lang: tag, words })}`;
}

async function installed(registration: ServiceWorkerRegistration): Promise<void> {
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("The games did not all download");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** Ask the browser not to clear the player's games when it is short of room. Firefox asks the player, so once is enough. */
export function keepData(): void {
  if (asked.value.toPersist) return;
  settleWords();
  asked.choose({ toPersist: true });
  navigator.storage?.persist?.().catch(() => {});
}

addEventListener("online", () => offline.value.status === "interrupted" && keepOffline(true));
addEventListener("appinstalled", () => {
  keepOffline(true);
  // An installed app is granted this, even if the site was refused it.
  navigator.storage?.persist?.().catch(() => {});
});
