/** Steps the picture down on a device that cannot keep up. It never steps back up, which would only flicker. */

const STEPS = [
  { ratio: 3, shadows: true },
  { ratio: 2, shadows: true },
  { ratio: 1.5, shadows: false },
  { ratio: 1, shadows: false },
] as const;

const SAMPLE = 24;
/** A phone that is saving its battery draws every 33 ms by choice. */
const SLOW_MS = 40;

export class Quality {
  private step = 0;
  private frames = 0;
  private slow = 0;

  get ratio(): number {
    return Math.min(devicePixelRatio, STEPS[this.step]?.ratio ?? 1);
  }

  get shadows(): boolean {
    return STEPS[this.step]?.shadows ?? false;
  }

  /** Note the time between two frames of one animation. Says whether the picture has just stepped down. */
  took(ms: number): boolean {
    if (ms > SLOW_MS) this.slow++;
    if (++this.frames < SAMPLE) return false;
    const lagging = this.slow > SAMPLE / 2;
    this.frames = this.slow = 0;
    const { ratio, shadows } = this;
    const same = () => ratio === this.ratio && shadows === this.shadows;
    while (lagging && same() && this.step < STEPS.length - 1) this.step++;
    return !same();
  }
}
