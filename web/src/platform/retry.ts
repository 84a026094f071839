/**
 * The one way to try a failed call again. p-retry would not do: it gives up on the TypeError of a failed import,
 * and it cannot be woken.
 */

export interface Patience {
  firstMs?: number;
  lastMs?: number;
  signal?: AbortSignal;
}

const sleepers = new Set<() => void>();

/**
 * Run a job until it works, waiting twice as long after each failure. An error may say that it `isPermanent`, or ask
 * for `waitMs` at least. With an aborted `signal`, the last error is thrown.
 */
export async function keepTrying<T>(job: () => Promise<T>, patience: Patience = {}): Promise<T> {
  const { firstMs = 2000, lastMs = 120_000, signal } = patience;
  for (let wait = firstMs; ; wait = Math.min(2 * wait, lastMs)) {
    try {
      return await job();
    } catch (error) {
      const { isPermanent, waitMs = 0 } = (error ?? {}) as { isPermanent?: boolean; waitMs?: number };
      if (isPermanent || signal?.aborted) throw error;
      // The spread keeps every phone from coming back in the same second.
      await sleep(Math.max(wait * (0.75 + Math.random() / 2), waitMs));
      if (signal?.aborted) throw error;
    }
  }
}

/** Something has changed, so whatever is waiting to try again does so now. */
export function retryNow(): void {
  for (const wake of [...sleepers]) wake();
}

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, ms);
    sleepers.add(wake);
    function wake(): void {
      clearTimeout(timer);
      sleepers.delete(wake);
      resolve();
    }
  });
}

addEventListener("online", retryNow);
document.addEventListener("visibilitychange", () => document.hidden || retryNow());
