/** Words for the player that come and go. */

import { Store } from "./store.ts";

const TOAST_MS = 3200;

export const messages = new Store({ spoken: "", serial: 0, toast: "" });

/** Say something to screen readers only. */
export function announce(spoken: string): void {
  messages.set({ spoken, serial: messages.value.serial + 1 });
}

let fading: number | undefined;

/** Show something for a few seconds, and say it. */
export function toast(text: string): void {
  announce(text);
  messages.set({ toast: text });
  clearTimeout(fading);
  fading = window.setTimeout(clearToast, TOAST_MS + text.length * 30);
}

export function clearToast(): void {
  messages.set({ toast: "" });
}

export function figure(n: number): string {
  return n.toLocaleString("en");
}

export function count(n: number, one: string, many = `${one}s`): string {
  return `${figure(n)} ${n === 1 ? one : many}`;
}
