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
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly rules: Remote<Rules>;
  private readonly broken: Promise<never>;
  private readonly installs = new Map<string, Promise<void>>();

  /** `packs` are the addresses of the game's `rules` and of its data folders. */
  constructor(private readonly packs: Record<string, string>) {
    const { worker } = this;
    this.rules = wrap<Rules>(worker);
    this.broken = new Promise((_, reject) => worker.addEventListener("error", () => reject(new Error("No worker"))));
    this.prefetch("rules");
  }

  call<T>(op: string, args: object = {}): Promise<T> {
    return this.ask(op, () => this.rules.call({ op, ...args }));
  }

  hint<T>(): Promise<T> {
    return this.ask("hint", () => this.rules.hint());
  }

  /** Resolves to whether the coach has more to do. */
  study(): Promise<boolean> {
    return this.ask("study", () => this.rules.study());
  }

  close(): void {
    this.worker.terminate();
  }

  /** Start on a pack before the rules ask for it. A failure is reported when they do. */
  prefetch(pack: string): void {
    if (pack in this.packs) this.install(pack).catch(() => {});
  }

  private install(pack: string): Promise<void> {
    const download = async () => {
      const response = await fetch(this.packs[pack] ?? "");
      if (!response.ok) throw new Error(`The ${pack} did not download (${response.status})`);
      await this.rules.install(await response.json());
    };
    const install = this.installs.get(pack) ?? Promise.race([download(), this.broken]);
    this.installs.set(pack, install);
    // The next request tries again.
    install.catch(() => this.installs.delete(pack));
    return install;
  }

  private async ask<T>(op: string, send: () => Promise<Reply>, pack = "rules"): Promise<T> {
    await this.install(pack);
    const start = performance.now();
    const { ok, error, missing } = await send();
    if (missing === pack) throw new Error(`The ${pack} are incomplete`);
    if (missing) return this.ask(op, send, missing);
    // Profilers and benchmarks observe this as it is made, so it need not pile up.
    performance.measure(`rules:${op}`, { start });
    performance.clearMeasures(`rules:${op}`);
    if (error) throw new Refusal(error.message, error.cells);
    return ok as T;
  }
}
