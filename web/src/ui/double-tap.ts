/**
 * Drops the second tap of a double tap, which would press a button twice or land on whatever the first has brought up.
 * Boards, fields and anything marked `data-repeats` take every tap, for as long as they stay under the finger.
 */

import { readJson, writeJson } from "../storage/preferences.ts";

const GAP_MS = 400;
const FINGER_PX = 32;
const MOUSE_PX = 3;
const KEY = "puzzlebox.tap";
const REPEATING = "canvas, input, textarea, [data-repeats]";

interface Tap {
  x: number;
  y: number;
  time: number;
  byMouse: boolean;
  /** What was tapped, if it may be tapped again at once. */
  repeating: Element | null;
  gapEnded: Promise<unknown>;
}

let last: Tap | undefined;
let repeating: Element | null = null;
let isSecond = false;

/** If a tap where the last one was would now be dropped, this resolves once it no longer would. */
export function doubleTapEnded(): Promise<unknown> | undefined {
  return last && !last.byMouse && !repeats(last, document.elementFromPoint(last.x, last.y)) ? last.gapEnded : undefined;
}

function repeats(tap: Tap, target: EventTarget | null): boolean {
  return tap.repeating?.contains(target as Node | null) === true;
}

function onDown(event: PointerEvent): void {
  const { clientX, clientY, timeStamp, target } = event;
  const isNear = last && Math.hypot(clientX - last.x, clientY - last.y) < (last.byMouse ? MOUSE_PX : FINGER_PX);
  isSecond = Boolean(last && isNear && timeStamp - last.time < GAP_MS && !repeats(last, target));
  repeating = (target as Element).closest(REPEATING);
  if (isSecond) event.stopPropagation();
}

function onUp({ clientX: x, clientY: y, timeStamp: time, pointerType }: PointerEvent): void {
  if (!isSecond) last = { x, y, time, byMouse: pointerType === "mouse", repeating, gapEnded: after(GAP_MS) };
}

function after(ms: number): Promise<unknown> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** The next screen may be another page, so the last tap is handed on. */
function handOn({ type }: Pick<Event, "type">): void {
  const start = Date.now() - performance.now();
  if (type === "pagehide")
    return void writeJson("sessionStorage", KEY, last ? { ...last, time: start + last.time } : {});
  const tap = readJson("sessionStorage", KEY) as Tap | undefined;
  const age = Date.now() - (tap?.time ?? 0);
  if (tap && age >= 0 && age < GAP_MS)
    last = { ...tap, time: tap.time - start, repeating: null, gapEnded: after(GAP_MS - age) };
}

function onClick(event: MouseEvent): void {
  // `detail` counts a mouse's clicks as its owner has set it to, and is 0 for a keyboard or a screen reader.
  if (!isSecond || event.detail < (last?.byMouse ? 2 : 1)) return;
  event.stopPropagation();
  event.preventDefault();
}

handOn({ type: "load" });
addEventListener("pageshow", handOn);
addEventListener("pagehide", handOn);
addEventListener("pointerdown", onDown, true);
addEventListener("pointerup", onUp, true);
addEventListener("click", onClick, true);
