/** What kind of device this is, for the few things that no feature test can tell. */

const { userAgent, maxTouchPoints } = navigator;

/** An iPad calls itself a Mac. Every browser on either is WebKit. */
export const IS_IOS = /iPhone|iPad/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);

/** Whether the site was opened from its icon, as an app. */
export const IS_INSTALLED =
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/** Computers and Firefox for Android may have `vibrate`, but it does nothing there. */
export const CAN_VIBRATE =
  "vibrate" in navigator && matchMedia("(pointer: coarse)").matches && !userAgent.includes("Firefox");

/** The media query of a screen that has room beside a board. Style sheets repeat it. */
export const WIDE = "(min-aspect-ratio: 6/5)";
