/** Keeping the games, and the player's data, on this device. */

import { signal } from "@preact/signals";
import { ENGLISH } from "../i18n/language.ts";
import { IS_INSTALLED } from "../platform/device.ts";
import { keepTrying, retryNow } from "../platform/retry.ts";
import { HUB, IS_EMBEDDED, queryFor } from "../platform/site.ts";
import { asked, languagesOf, settleWords } from "./language.ts";
import { seats } from "./seats.ts";

/** "held" is for a player who is saving data, and "impossible" for plain HTTP and some private windows. */
export const offline = signal<"storing" | "ready" | "interrupted" | "held" | "impossible">(
  import.meta.env.PROD && navigator.serviceWorker ? "storing" : "impossible",
);

let storing: Promise<unknown> | undefined;

export function isSavingData(): boolean {
  return Reflect.get(navigator, "connection")?.saveData === true && !IS_INSTALLED;
}

/** Store every game for offline play. This competes for the network, so a page calls it once it has all that it needs. */
export function keepOffline(evenIfSavingData = false): void {
  if (storing) retryNow();
  if (storing || ["ready", "impossible"].includes(offline.value)) return;
  // What has arrived is kept, so each try has less to fetch.
  storing = keepTrying(() => store(evenIfSavingData), { firstMs: 3000 }).then((status) => {
    [offline.value, storing] = [status, undefined];
  });
}

async function store(evenIfSavingData: boolean): Promise<typeof offline.value> {
  try {
    const registration = await navigator.serviceWorker.getRegistration(HUB);
    // A browser may clear the files and leave their worker, which then has to be installed again.
    const isEmptied = registration?.active && !(await caches.match(HUB, { ignoreVary: true }));
    if (isEmptied) await registration.unregister();
    const script = scriptAddress();
    if (registration?.active?.scriptURL === script && !isEmptied) return "ready";
    if (isSavingData() && !evenIfSavingData) return "held";
    offline.value = "storing";
    await installed(await navigator.serviceWorker.register(script));
    return "ready";
  } catch (error) {
    if ((error as Error).name === "SecurityError" && navigator.onLine) return "impossible";
    offline.value = "interrupted";
    throw error;
  }
}

/** The worker stores only the languages that its address names: those of everyone who plays here. */
function scriptAddress(): string {
  const all = seats().map(languagesOf);
  const list = (choice: "tag" | "words") => [...new Set(all.map((own) => own[choice]))].sort().join("-");
  const [lang, words] = [list("tag"), list("words")];
  return `${HUB}sw.js${lang === ENGLISH && words === ENGLISH ? "" : queryFor({ lang, words })}`;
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
  if (asked.value.toPersist || IS_EMBEDDED) return;
  settleWords();
  asked.choose({ toPersist: true });
  navigator.storage?.persist?.().catch(() => {});
}

addEventListener("appinstalled", () => {
  keepOffline(true);
  // An installed app is granted this, even if the site was refused it.
  navigator.storage?.persist?.().catch(() => {});
});
