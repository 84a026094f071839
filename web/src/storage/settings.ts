import { currentPlayer } from "./player.ts";

const systemCalm = matchMedia("(prefers-reduced-motion: reduce)");

export const settings = currentPlayer.preferences("settings", () => ({
  music: true,
  effects: true,
  muted: false,
  vibration: true,
  namedLinks: true,
  reducedMotion: systemCalm.matches,
}));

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

systemCalm.addEventListener("change", () => settings.reload());
settings.state.subscribe(({ reducedMotion }) => document.documentElement.classList.toggle("calm", reducedMotion));

/** A page downloads the clubs' code only for a member, and the hub leaves room for them. */
export const ownClubs = currentPlayer.preferences("clubs", () => ({ count: 0 }));
