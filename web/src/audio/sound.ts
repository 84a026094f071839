/** The part of sound that every page loads. The synthesisers follow after the first gesture. */

import { nextTask } from "../platform/tasks.ts";
import { isAudible, settings } from "../storage/settings.ts";
import type { Mixer, Soundtrack } from "./synth/mixer.ts";

const WATCH_MS = 400;

let context: AudioContext | undefined;
let mixer: Mixer | undefined;
let chapter = 1;

/** Play one of the game's effects. What `amount` means is up to the effect. */
export function sound(name: string, amount = 0): void {
  // A suspended context would save the sound up, and play it late.
  if (context?.state !== "running") return;
  // Making its notes takes a while, and the move or the frame that asked for it comes first.
  nextTask().then(() => mixer?.play(name, amount));
}

/** Play a chapter's variation of the tune. */
export function chooseTune(number: number): void {
  chapter = number;
  mixer?.choose(chapter);
}

/** The synthesisers download after the first gesture, once `mayLoad` has resolved. */
export function enableSound(load: () => Promise<{ default: Soundtrack }>, mayLoad: () => Promise<void>): void {
  let loading = false;
  let watch: number | undefined;
  /** The audio clock's last reading, and for how many looks it has stood there. */
  let [heard, stalls] = [-1, 0];

  const wanted = () => isAudible(settings.value) && !document.hidden;
  const mix = () => mixer?.set(settings.value.music, settings.value.effects);

  function follow(): void {
    // A call or another app leaves the context suspended or interrupted, and iOS lets only a
    // gesture resume it. So every gesture tries.
    if (context && wanted() !== (context.state === "running")) {
      (wanted() ? context.resume() : context.suspend()).catch(() => {});
    }
    if (context && wanted()) watch ??= window.setInterval(watchClock, WATCH_MS);
    else watch = void clearInterval(watch);
  }

  /**
   * After a spell in the background, iOS may call a context running while its clock stands still. Stopping and
   * starting it often helps. If it does not, the next gesture makes a new one.
   */
  function watchClock(): void {
    if (context?.state !== "running") return;
    [heard, stalls] = [context.currentTime, heard === context.currentTime ? stalls + 1 : 0];
    if (stalls === 1) context.suspend().then(follow, () => {});
  }

  async function onGesture(): Promise<void> {
    if (!wanted() || typeof AudioContext === "undefined") return;
    if (mixer && stalls > 1) {
      mixer.set(false, false);
      context?.close().catch(() => {});
      context = mixer = undefined;
      [heard, stalls] = [-1, 0];
    }
    follow();
    // Making a context is slow, and the gesture has a move to answer first. It still counts as the gesture's doing.
    if (!context) await nextTask();
    context ??= new AudioContext();
    follow();
    if (mixer || loading) return;
    loading = true;
    try {
      await mayLoad();
      const [{ Mixer }, soundtrack] = await Promise.all([import("./synth/mixer.ts"), load()]);
      mixer = new Mixer(context, soundtrack.default);
      mixer.choose(chapter);
      mix();
    } catch (error) {
      // The game goes on in silence, and the next gesture tries again.
      console.warn("Sound did not start", error);
    }
    loading = false;
  }

  for (const type of ["pointerup", "touchend", "click", "keydown"]) addEventListener(type, onGesture);
  document.addEventListener("visibilitychange", follow);
  settings.state.subscribe(follow);
  settings.state.subscribe(mix);
}
