import { Preferences } from "./preferences.ts";

const systemCalm = matchMedia("(prefers-reduced-motion: reduce)");

export const settings = new Preferences("puzzlebox.settings", () => ({
  music: true,
  effects: true,
  muted: false,
  vibration: true,
  reducedMotion: systemCalm.matches,
}));

export function vibrate(pattern: number | number[]): void {
  // iPhones have no vibration, and Chromium logs an error if it comes before the first tap.
  if (settings.value.vibration && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

systemCalm.addEventListener("change", () => settings.reload());
settings.watch(({ reducedMotion }) => document.documentElement.classList.toggle("calm", reducedMotion));
