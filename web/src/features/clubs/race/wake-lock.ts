import { useEffect } from "preact/hooks";

/** Keeps the display on for a screen that is watched and not touched. A browser lets go whenever the page is hidden. */
export function useWakeLock(): void {
  useEffect(() => {
    const stop = new AbortController();
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function hold(): void {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    }
    document.addEventListener("visibilitychange", hold, stop);
    hold();
    return () => {
      stop.abort();
      lock?.then((held) => held?.release());
    };
  }, []);
}
