import { Easing, Group, Tween } from "@tweenjs/tween.js";

export { Easing };

export interface Timing {
  ms: number;
  delay?: number;
  ease?: (part: number) => number;
}

/** Tweens by the clock, so that they take as long on a slow device as on a fast one. */
export class Motion {
  private readonly group = new Group();
  private readonly pending = new Set<() => void>();
  private hurrying = false;

  constructor(private readonly wake: () => void) {}

  /** Call `step` with 0 to 1 over time. It always ends on 1, at once if the player is in a hurry. */
  tween({ ms, delay = 0, ease = Easing.Linear.None }: Timing, step: (part: number) => void): Promise<void> {
    this.wake();
    if (this.hurrying || document.hidden) {
      step(1);
      return Promise.resolve();
    }
    return new Promise((resolve) => {
      const finish = () => {
        this.group.remove(tween);
        this.pending.delete(finish);
        step(1);
        resolve();
      };
      const tween = new Tween({ part: 0 })
        .to({ part: 1 }, ms)
        .delay(delay)
        .easing(ease)
        .onUpdate(({ part }, elapsed) => elapsed < 1 && step(part))
        .onComplete(finish)
        .start(performance.now());
      this.group.add(tween);
      this.pending.add(finish);
    });
  }

  /** A pause that can be hurried like a tween, but draws no frames. */
  wait(ms: number): Promise<void> {
    if (this.hurrying || document.hidden) return Promise.resolve();
    return new Promise((resolve) => {
      const finish = () => {
        clearTimeout(timer);
        this.pending.delete(finish);
        resolve();
      };
      const timer = setTimeout(finish, ms);
      this.pending.add(finish);
    });
  }

  /** While on, every tween jumps to its end. */
  hurry(on: boolean): void {
    this.hurrying = on;
    if (on) this.finishAll();
  }

  finishAll(): void {
    for (const finish of [...this.pending]) finish();
  }

  /** Advance to `now`, and say whether anything is still moving. */
  update(now: number): boolean {
    this.group.update(now);
    return this.group.getAll().length > 0;
  }
}

export function mix(from: number, to: number, part: number): number {
  return from + (to - from) * part;
}

/** A wave of `turns` that dies away as `part` goes from 0 to 1. */
export function wobble(part: number, turns: number): number {
  return Math.sin(part * turns * 2 * Math.PI) * (1 - part);
}

export function between(low: number, high: number): number {
  return mix(low, high, Math.random());
}
