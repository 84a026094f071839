/** Words for the player that come and go. */

import { signal } from "@preact/signals";
import { update } from "../platform/state.ts";

const TOAST_MS = 3200;
const OFFER_MS = 8000;

interface Notice {
  spoken: string;
  serial: number;
  toast: string;
  /** The button on the toast. */
  offered: { label: string; take(): void } | null;
}

export const notice = signal<Notice>({ spoken: "", serial: 0, toast: "", offered: null });

/** Say something to screen readers only. */
export function announce(spoken: string): void {
  update(notice, { spoken, serial: notice.value.serial + 1 });
}

let fading: number | undefined;

/** Show something for a few seconds, and say it. */
export function toast(text: string): void {
  announce(text);
  update(notice, { toast: text, offered: null });
  clearTimeout(fading);
  fading = window.setTimeout(clearToast, TOAST_MS + text.length * 30);
}

/** Show something for a while, with a button. */
export function offer(text: string, label: string, take: () => void): void {
  update(notice, { toast: text, offered: { label, take } });
  clearTimeout(fading);
  fading = window.setTimeout(clearToast, OFFER_MS);
}

export function clearToast(): void {
  update(notice, { toast: "", offered: null });
}
