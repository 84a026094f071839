import { currentPlayer } from "./player.ts";
import { readJson } from "./preferences.ts";

const systemCalm = matchMedia("(prefers-reduced-motion: reduce)");
const systemContrast = matchMedia("(prefers-contrast: more)");

/** In hundredths of the browser's own size. */
export const TEXT_SIZES = [100, 125, 150];

/** Two of these were once a single game's, and are still stored there for whoever chose them then. */
const chosenIn = (game: string) =>
  readJson<{ highContrast: boolean; relaxed: boolean }>("localStorage", `${currentPlayer.scope}.${game}`) ?? {};

export const settings = currentPlayer.preferences(
  "settings",
  () => ({
    music: true,
    effects: true,
    muted: false,
    vibration: true,
    namedLinks: true,
    reducedMotion: systemCalm.matches,
    textSize: 100,
    plain: Boolean(chosenIn("wordling").highContrast ?? systemContrast.matches),
    takeTime: Boolean(chosenIn("halloween-connect").relaxed),
  }),
  { textSize: TEXT_SIZES },
);

export function isAudible({ muted, music, effects }: typeof settings.value): boolean {
  return !muted && (music || effects);
}

/** The speaker button. If Settings has left it nothing to unmute, it turns everything on. */
export function toggleSound(): void {
  const { muted, music, effects } = settings.value;
  settings.choose(music || effects ? { muted: !muted } : { muted: false, music: true, effects: true });
}

export function vibrate(pattern: number | number[]): void {
  // iPhones have no vibration, and Chromium logs an error if it comes before the first tap.
  if (settings.value.vibration && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

for (const system of [systemCalm, systemContrast]) system.addEventListener("change", () => settings.reload());

/** A page downloads the clubs' code only for a member, and the hub leaves room for them. */
export const ownClubs = currentPlayer.preferences("clubs", () => ({ count: 0, hasSets: false }));
