/** The part of sound that every page loads. The synthesisers follow after the first gesture. */

import { settings } from "../shell/settings.ts";
import type { Mixer, Soundtrack } from "./mixer.ts";

let context: AudioContext | undefined;
let mixer: Mixer | undefined;

/** Play one of the game's effects. What `amount` means is up to the effect. */
export function sound(name: string, amount = 0): void {
  // A suspended context would save the sound up, and play it late.
  if (context?.state === "running") mixer?.play(name, amount);
}

export function enableSound(load: () => Promise<{ default: Soundtrack }>): void {
  let loading = false;

  function wanted(): boolean {
    const { muted, music, effects } = settings.value;
    return !muted && (music || effects) && !document.hidden;
  }

  function follow(): void {
    // A call or another app leaves the context suspended or interrupted, and iOS lets only a
    // gesture resume it. So every gesture tries.
    if (context && wanted() !== (context.state === "running")) {
      (wanted() ? context.resume() : context.suspend()).catch(() => {});
    }
  }

  async function onGesture(): Promise<void> {
    if (!wanted() || typeof AudioContext === "undefined") return;
    context ??= new AudioContext();
    follow();
    if (loading) return;
    loading = true;
    try {
      const [{ Mixer }, soundtrack] = await Promise.all([import("./mixer.ts"), load()]);
      mixer = Mixer.live(context, soundtrack.default);
      settings.watch(({ music, effects }) => mixer?.set(music, effects));
    } catch (error) {
      // The game goes on in silence, and the next gesture tries again.
      console.warn("Sound did not start", error);
      loading = false;
    }
  }

  for (const type of ["pointerup", "touchend", "click", "keydown"]) addEventListener(type, onGesture);
  document.addEventListener("visibilitychange", follow);
  settings.watch(follow);
}
