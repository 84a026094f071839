/**
 * The browser's history. Each open dialog has an entry of its own above the screen's, with the same address, so that
 * the system's Back closes it. Nothing outside this file sees those entries.
 *
 * An embedded page shares its history with the page around it, so it adds nothing there and keeps its entries here.
 */

import { busyUntil } from "../platform/busy.ts";
import { IS_EMBEDDED } from "../platform/site.ts";

/** What an entry notes: whether the menu is behind it, its attempt's id, and how many dialogs are open. */
export interface Entry {
  fromHome?: boolean;
  /** What is behind a lesson, or behind a try from a review. */
  detour?: "puzzle" | "review";
  /** The level that the map was brought to. */
  near?: number;
  /** The move at which a review was left. */
  made?: number;
  attempt?: string;
  dialogs?: number;
  /** Whose it is, on a device that changes hands. */
  seat?: string;
}

/** The ways to close the open dialogs, the topmost last. */
const dialogs: (() => void)[] = [];
const listeners: (() => void)[] = [];
let here = { href: location.href, entry: entry() };
const behind: (typeof here)[] = [];
/** Set while the page itself is stepping back. */
let arrive: (() => void) | undefined;
/** The screen's new address. The entries beneath its open dialogs still have the old one. */
let renamed: string | undefined;
let aligned = Promise.resolve();

export function entry(): Entry {
  return history.state ?? {};
}

/** Call `listener` whenever Back or Forward leads to another screen. */
export function onTravel(listener: () => void): void {
  listeners.push(listener);
}

/** Go to another screen, closing the dialogs of this one. */
export async function enter(how: "push" | "replace", address: string, notes: Entry): Promise<void> {
  await closeDialogs();
  write(how, { ...notes, seat: entry().seat }, address);
}

export async function stepBack(): Promise<void> {
  await closeDialogs();
  await travel(-1);
}

export function note(change: Entry): void {
  write("replace", { ...entry(), ...change });
}

/** Give the screen another address, with no step in the history. Safari throws if that is done too often. */
export function rename(address: string): void {
  renamed = new URL(address, location.href).href;
  if (renamed !== location.href) write("replace", entry(), renamed);
}

/** Have Back call `close`. Returns what to call once the dialog has gone. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  align();
  return () => {
    if (dialogs.includes(close)) dialogs.splice(dialogs.indexOf(close), 1);
    align();
  };
}

export function closeDialogs(keep = 0): Promise<void> {
  for (const close of dialogs.splice(keep).reverse()) close();
  return align();
}

/** Add or take back entries until there is one for each dialog. */
function align(): Promise<void> {
  aligned = aligned.then(async () => {
    while (depth(entry()) !== dialogs.length) {
      if (depth(entry()) > dialogs.length) await travel(dialogs.length - depth(entry()));
      else write("push", { ...entry(), dialogs: depth(entry()) + 1 });
    }
  });
  // While the page is loading it is not this file's place to call it ready.
  if (document.body.dataset.state !== "loading") busyUntil(aligned);
  return aligned;
}

function depth({ dialogs = 0 }: Entry): number {
  return dialogs;
}

function write(how: "push" | "replace", notes: Entry, address?: string): void {
  if (IS_EMBEDDED && how === "push") behind.push(here);
  history[`${IS_EMBEDDED ? "replace" : how}State`](notes, "", address);
  here = { href: location.href, entry: notes };
}

function travel(steps: number): Promise<void> {
  if (IS_EMBEDDED) {
    const [to] = behind.splice(steps);
    history.replaceState(to?.entry ?? {}, "", to?.href);
    setTimeout(() => dispatchEvent(new Event("popstate")));
  } else history.go(steps);
  return new Promise((resolve) => (arrive = resolve));
}

addEventListener("popstate", () => {
  if (renamed && depth(here.entry) > depth(entry())) history.replaceState(entry(), "", renamed);
  const isSameScreen = location.href === here.href && depth(entry()) !== depth(here.entry);
  // What was noted while a dialog was open belongs to the screen beneath it.
  write("replace", isSameScreen ? { ...here.entry, dialogs: depth(entry()) } : entry());
  const ours = arrive;
  arrive = undefined;
  if (ours) ours();
  else closeDialogs(isSameScreen ? depth(entry()) : 0);
  if (!isSameScreen) for (const listener of listeners) listener();
});

// A reload leaves the entries of dialogs that are no longer open.
align();
