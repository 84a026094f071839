/** What sitecustomize.py does for Python, for a page or for Vitest. */

/** Playwright's clock would also replace the timers and `performance.now`, so it is left to tests that name a date. */
export function shiftDate(seconds) {
  const real = Date.now;
  const now = () => real() + 1000 * seconds;
  globalThis.Date = new Proxy(Date, {
    construct: (Real, given, Wanted) => Reflect.construct(Real, given.length ? given : [now()], Wanted),
  });
  Date.now = now;
}

/** A tab's name outlives its page, so it counts the loads, and each of them draws other tokens. */
export function seedTokens(seed) {
  const tab = globalThis.window ?? {};
  tab.name = tab.name?.startsWith(seed) ? `${tab.name}+` : seed;
  const step = (state, more) => (Math.imul(state, 1664525) + 1013904223 + more) >>> 0;
  let state = [...tab.name].reduce((sum, letter) => step(sum, letter.charCodeAt(0)), 0);
  crypto.getRandomValues = (bytes) => {
    for (let n = 0; n < bytes.length; n++) {
      state = step(state, 0);
      bytes[n] = state >>> 24;
    }
    return bytes;
  };
}
