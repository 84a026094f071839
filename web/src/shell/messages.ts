/** Words for the player that come and go. */

import { Store } from "./store.ts";

const TOAST_MS = 3200;
const OFFER_MS = 8000;

interface Messages {
  spoken: string;
  serial: number;
  toast: string;
  /** The button on the toast. */
  offered: { label: string; take(): void } | null;
}

export const messages = new Store<Messages>({ spoken: "", serial: 0, toast: "", offered: null });

/** Say something to screen readers only. */
export function announce(spoken: string): void {
  messages.set({ spoken, serial: messages.value.serial + 1 });
}

let fading: number | undefined;

/** Show something for a few seconds, and say it. */
export function toast(text: string): void {
  announce(text);
  messages.set({ toast: text, offered: null });
  clearTimeout(fading);
  fading = window.setTimeout(clearToast, TOAST_MS + text.length * 30);
}

/** Show something for a while, with a button. */
export function offer(text: string, label: string, take: () => void): void {
  messages.set({ toast: text, offered: { label, take } });
  clearTimeout(fading);
  fading = window.setTimeout(clearToast, OFFER_MS);
}

export function clearToast(): void {
  messages.set({ toast: "", offered: null });
}

export function figure(n: number): string {
  return n.toLocaleString("en");
}

export function count(n: number, one: string, many = `${one}s`): string {
  return `${figure(n)} ${n === 1 ? one : many}`;
}
