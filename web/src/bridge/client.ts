import wasm from "@micropython/micropython-webassembly-pyscript/micropython.wasm?url";
import { signal } from "@preact/signals";
import { type Remote, transfer, wrap } from "comlink";
import type { Templates } from "../i18n/messages.ts";
import type { Answer, Cell, Op, Question, Request, Said } from "./types.ts";
import type { Rules, Timed } from "./worker.ts";

/** A worker that is killed says nothing, so silence for this long counts as a crash. Each retry waits longer. */
const PATIENCE_MS = [4000, 20_000, 120_000];

/** The rules said no. */
export class Refusal extends Error {
  constructor(
    readonly reason: Said,
    readonly cells: Cell[],
  ) {
    super(reason.code);
  }
}

/** The rules want the player asked before they do it. */
export class Unconfirmed extends Error {
  constructor(readonly question: Question) {
    super(question.step);
  }
}

class Crash extends Error {}

export interface Caller {
  readonly packs: Record<string, string>;
  call<O extends Op>(op: O, args: Request<O>): Promise<Answer<O>>;
}

type Send = (rules: Remote<Rules>) => Promise<Timed>;

/** One Python worker, from its start to its end. */
class Interpreter {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly rules = wrap<Rules>(this.worker);
  private readonly installs = new Map<string, Promise<void>>();
  private readonly waiting = new Set<(crash: Crash) => void>();
  private ended = false;

  constructor(
    private readonly packs: Record<string, string>,
    private readonly english: Templates,
  ) {
    this.worker.addEventListener("error", () => this.end());
  }

  end(): void {
    this.ended = true;
    this.worker.terminate();
    for (const fail of this.waiting) fail(new Crash("The worker has stopped"));
  }

  install(pack: string): Promise<void> {
    const loaded = this.once(wasm, async (response) => {
      const bytes = await response.arrayBuffer();
      // This waits for the worker's own script to download, which may take any time.
      await this.unlessEnded(this.rules.load(transfer(bytes, [bytes])));
    });
    return this.once(this.packs[pack] ?? "", async (response) => {
      const { "messages.json": messages = "{}", ...files } = await response.json();
      Object.assign(this.english, JSON.parse(messages));
      await loaded;
      await this.unlessEnded(this.rules.install(files), PATIENCE_MS[1]);
    });
  }

  /** Download a file and use it. If either fails, the next request tries again. */
  private once(address: string, use: (response: Response) => Promise<void>): Promise<void> {
    const download = async () => {
      const response = await fetch(address);
      if (!response.ok) throw new Error(`${address} did not download (${response.status})`);
      await use(response);
    };
    const install = this.installs.get(address) ?? download();
    this.installs.set(address, install);
    install.catch(() => this.installs.delete(address));
    return install;
  }

  async ask<T>(op: string, send: Send, patience?: number, pack = "rules"): Promise<T> {
    await this.install(pack);
    const start = performance.now();
    const { ok, error, question, missing, ms } = await this.unlessEnded(send(this.rules), patience).catch(
      (fault: Error) => {
        // An exception leaves Python sound. Anything else is the interpreter's own death.
        throw fault.name === "PythonError" && !fault.message.includes("MemoryError") ? fault : new Crash(fault.message);
      },
    );
    if (missing === pack) throw new Error(`The ${pack} are incomplete`);
    if (missing) return this.ask(op, send, patience, missing);
    // Profilers and benchmarks observe this as it is made, so it need not pile up.
    performance.measure(`rules:${op}`, { start, detail: ms });
    performance.clearMeasures(`rules:${op}`);
    if (error) throw new Refusal(error.reason, error.cells);
    if (question) throw new Unconfirmed(question);
    return ok as T;
  }

  private unlessEnded<T>(answer: Promise<T>, patience?: number): Promise<T> {
    return new Promise((resolve, fail) => {
      const timer = patience && setTimeout(() => this.end(), patience);
      this.waiting.add(fail);
      if (this.ended) this.end();
      answer.then(resolve, fail).finally(() => {
        clearTimeout(timer);
        this.waiting.delete(fail);
      });
    });
  }
}

/** The page's end of the rules. It starts a worker when one is first needed, and replaces one that crashes. */
export class Bridge implements Caller {
  /** Brings a worker that knows nothing, or is out of date, to what the page shows. */
  restore = async (_: Caller): Promise<void> => {};
  /** What `say` needs for the messages of the packs that have downloaded. */
  readonly english: Templates = {};
  /** Whether a worker has answered yet. */
  readonly isUp = signal(false);
  private interpreter?: Interpreter;
  /** Undefined while the worker has yet to be restored. */
  private restoring? = Promise.resolve();

  /** `packs` are the addresses of the game's `rules`, its `coach` and its data. It is likely to need `data`. */
  constructor(
    readonly packs: Record<string, string>,
    private readonly data = "",
  ) {}

  call<O extends Op>(op: O, args: Request<O>): Promise<Answer<O>> {
    return this.ask(op, (rules) => rules.call({ op, ...args }));
  }

  /** The page shows something that the worker has not been told of, so it is restored before its next answer. */
  outdate(): void {
    this.restoring = undefined;
  }

  /** Let the solver, the coach or a proof work for about `ms`. Resolves to whether it has more to do. */
  work(op: "think" | "study" | "prove", ms: number): Promise<boolean> {
    return this.ask(op, (rules) => rules.repeat(op, ms));
  }

  /** Resolves once a move would be answered. */
  async start(): Promise<void> {
    if (!this.isUp.value) await this.ask("start", async () => ({}));
  }

  /** Resolves once the rules are not on their way, so that another download would not hold a move up. */
  async untilDownloaded(): Promise<void> {
    if (this.interpreter) await this.start().catch(() => {});
  }

  close(): void {
    this.interpreter?.end();
  }

  /** Start on the rules and on a pack before they are asked for. A failure is reported when they are. */
  prefetch(pack = this.data): void {
    this.interpreter ??= new Interpreter(this.packs, this.english);
    for (const name of ["rules", pack]) if (name in this.packs) this.interpreter.install(name).catch(() => {});
  }

  private async ask<T>(op: string, send: Send, tries = 0): Promise<T> {
    if (!this.interpreter) this.prefetch();
    const interpreter = this.interpreter as Interpreter;
    try {
      this.restoring ??= this.restoreInto(interpreter);
      await this.restoring;
      const answer = await interpreter.ask<T>(op, send, PATIENCE_MS[tries]);
      this.isUp.value = true;
      return answer;
    } catch (error) {
      if (!(error instanceof Crash) || tries + 1 === PATIENCE_MS.length) throw error;
      if (interpreter === this.interpreter) {
        interpreter.end();
        this.interpreter = this.restoring = undefined;
      }
      return this.ask(op, send, tries + 1);
    }
  }

  private async restoreInto(fresh: Interpreter): Promise<void> {
    const call: Caller["call"] = (op, args) =>
      fresh.ask(op, (rules) => rules.call({ op, ...args }), PATIENCE_MS.at(-1));
    await this.restore({ call, packs: this.packs }).catch((error) => {
      // The next request tries again.
      if (fresh === this.interpreter) this.restoring = undefined;
      throw error;
    });
  }
}
