import { type Remote, wrap } from "comlink";
import type { Cell, Reply } from "./types.ts";
import type { Rules } from "./worker.ts";

/** The rules said no. The message is a sentence for the player. */
export class Refusal extends Error {
  constructor(
    reason: string,
    readonly cells: Cell[],
  ) {
    super(`${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`);
  }
}

/** The page's end of the Python worker. It starts downloading as soon as it is made. */
export class Engine {
  private readonly rules: Remote<Rules>;
  private readonly installed: Promise<void>;

  constructor(pythonUrl: string) {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.rules = wrap<Rules>(worker);
    this.installed = new Promise((resolve, reject) => {
      worker.addEventListener("error", () => reject(new Error("The rules did not download")));
      this.install(pythonUrl).then(resolve, reject);
    });
    // The first call reports a failure; until then it is not an unhandled one.
    this.installed.catch(() => {});
  }

  call<T>(op: string, args: object = {}): Promise<T> {
    return this.ask(op, () => this.rules.call({ op, ...args }));
  }

  hint<T>(): Promise<T> {
    return this.ask("hint", () => this.rules.hint());
  }

  private async install(url: string): Promise<void> {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`The rules did not download (${response.status})`);
    await this.rules.install(await response.json());
  }

  private async ask<T>(op: string, send: () => Promise<Reply>): Promise<T> {
    await this.installed;
    const start = performance.now();
    const { ok, error } = await send();
    // Profilers and benchmarks observe this as it is made, so it need not pile up.
    performance.measure(`rules:${op}`, { start });
    performance.clearMeasures(`rules:${op}`);
    if (error) throw new Refusal(error.message, error.cells);
    return ok as T;
  }
}
