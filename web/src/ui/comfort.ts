/** Puts the player's comfort on the page's root, where every style sheet can see it. */

import { settings } from "../storage/settings.ts";

/** A screen whose shorter side is under so many lines of text has no room for what is only decoration. */
const ROOMY_REMS = 19.6;
const root = document.documentElement;

function measure(): void {
  const rem = Number.parseFloat(getComputedStyle(root).fontSize);
  root.classList.toggle("big-text", rem > 16 && Math.min(innerWidth, innerHeight) < ROOMY_REMS * rem);
}

export function followComfort(): void {
  addEventListener("resize", measure);
  settings.state.subscribe(({ reducedMotion, plain, textSize }) => {
    root.classList.toggle("calm", reducedMotion);
    root.classList.toggle("plain", plain);
    const isResized = root.style.getPropertyValue("--text") !== String(textSize / 100);
    root.style.setProperty("--text", String(textSize / 100));
    // Labels fit themselves again at this.
    if (isResized) dispatchEvent(new Event("resize"));
  });
}
