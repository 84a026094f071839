/** A clock that moves only when a test moves it. */

export const NOON = Date.parse("2026-12-30T12:00Z");

export class Time {
  #timers = new Map();
  #serial = 0;
  /** Milliseconds that have passed. Setting the date does not change it. */
  elapsed = 0;
  #origin = NOON;

  get now() {
    return this.#origin + this.elapsed;
  }

  set now(moment) {
    this.#origin = Number(new Date(moment)) - this.elapsed;
  }

  /** A page's view of it. Its timers stop when `isLive` no longer holds. */
  globals(isLive) {
    const time = this;
    const start =
      (repeats) =>
      (run, ms = 0, ...values) => {
        this.#timers.set(++this.#serial, {
          isLive,
          run: () => run(...values),
          due: this.elapsed + ms,
          every: repeats && ms,
        });
        return this.#serial;
      };
    const clear = (id) => void this.#timers.delete(id);
    return {
      setTimeout: start(false),
      setInterval: start(true),
      requestAnimationFrame: (run) => start(false)(run, 16),
      clearTimeout: clear,
      clearInterval: clear,
      cancelAnimationFrame: clear,
      performance: { now: () => this.elapsed, measure() {}, clearMeasures() {} },
      Date: class extends Date {
        static now = () => time.now;
        constructor(...given) {
          super(...(given.length ? given : [time.now]));
        }
      },
    };
  }

  /** Move on to the next timer and run it, unless that is due after `limit`. Says whether there was one. */
  runNext(limit) {
    for (const [id, { isLive }] of this.#timers) if (!isLive()) this.#timers.delete(id);
    const [id, timer] = [...this.#timers].reduce(
      (one, other) => (other[1].due < one[1].due ? other : one),
      [0, { due: Infinity }],
    );
    this.elapsed = Math.max(this.elapsed, Math.min(timer.due, limit));
    if (timer.due > limit) return false;
    if (timer.every) timer.due += timer.every;
    else this.#timers.delete(id);
    timer.run();
    return true;
  }
}
