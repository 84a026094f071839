import { Store } from "./store.ts";

const KEY = "puzzlebox.settings";
const systemCalm = matchMedia("(prefers-reduced-motion: reduce)");

function defaults() {
  return { music: true, effects: true, muted: false, vibration: true, reducedMotion: systemCalm.matches };
}

export type Settings = ReturnType<typeof defaults>;

/** Only what the player has changed is stored, so the rest go on following the system. */
function stored(): Partial<Settings> {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

let chosen = stored();

export const settings = new Store<Settings>({ ...defaults(), ...chosen });

export function choose(change: Partial<Settings>): void {
  chosen = { ...chosen, ...change };
  settings.set(change);
  try {
    localStorage.setItem(KEY, JSON.stringify(chosen));
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }
}

export function vibrate(pattern: number | number[]): void {
  // iPhones have no vibration, and Chromium logs an error if it comes before the first tap.
  if (settings.value.vibration && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

systemCalm.addEventListener("change", () => settings.set({ ...defaults(), ...chosen }));
addEventListener("storage", () => {
  chosen = stored();
  settings.set({ ...defaults(), ...chosen });
});
settings.watch(({ reducedMotion }) => document.documentElement.classList.toggle("calm", reducedMotion));
