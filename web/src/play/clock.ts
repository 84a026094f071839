import type { ReadonlySignal } from "@preact/signals";

const TICK_MS = 50;

/** Play time. Nobody starts or stops it: it runs for as long as `isRunning` holds, and ticks meanwhile if it is timed. */
export class PlayClock {
  readonly dispose: () => void;
  private banked = 0;
  private since: number | null = null;
  private timer?: number;

  constructor(isRunning: ReadonlySignal<boolean>, onTick?: () => void) {
    this.dispose = isRunning.subscribe((running) => {
      this.banked = this.read();
      this.since = running ? performance.now() : null;
      clearInterval(this.timer);
      if (running && onTick) this.timer = window.setInterval(onTick, TICK_MS);
    });
  }

  /** Whole milliseconds played. */
  read(): number {
    return Math.floor(this.banked + (this.since === null ? 0 : performance.now() - this.since));
  }

  reset(played: number): void {
    this.banked = played;
    if (this.since !== null) this.since = performance.now();
  }
}
