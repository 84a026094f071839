/**
 * The one way to a player's database. Every use is a transaction that cannot outlive its page or wait for ever.
 *
 * WebKit freezes a page that is left, open transactions and all, and their locks then shut out every later page.
 * Safari also drops the connection of a page that was in the background, sometimes without a word.
 */

import { signal } from "@preact/signals";
import { keepTrying } from "../platform/retry.ts";
import { type Database, openDatabase, type Reading, STORES, type Writing } from "./database.ts";

/** Silence is counted in ticks, not by the clock, so that time spent frozen or busy is not held against storage. */
const TICK_MS = 500;
const PATIENCE_TICKS = 8;
const TRIES = 2;
const RETRY_MS = 3000;
const SILENCE = new Error("storage does not answer");

type Abortable = { abort(): void };

export class Connection {
  /** The last use did not work. */
  readonly isFailing = signal(false);
  /** Not even a read works, and the page is watching for that to end. */
  readonly isUnreadable = signal(false);
  /** Storage has stopped answering, so no use waits for it. */
  readonly isSilent = signal(false);
  private readonly running = new Set<AbortController>();
  private opened?: Promise<Database>;
  /** Requests answered so far. A long import is not silence. */
  private answers = 0;
  /** While the page is away, this resolves on its return. */
  private away?: Promise<void>;

  /** `isGone` says whether its player has left the device. Then no page that is still open may make their database again. */
  constructor(
    private readonly name: string,
    private readonly isGone: () => boolean,
  ) {
    addEventListener("pagehide", () => {
      const back = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
      this.away ??= back.then(() => (this.away = undefined));
      for (const stop of this.running) stop.abort();
      this.disconnect();
    });
  }

  /** Look things up. If storage is blocked or silent, the page says so and the result is undefined. */
  read<T>(work: (reading: Reading) => Promise<T>): Promise<T | undefined> {
    return this.use("readonly", work);
  }

  /** Make changes all together or not at all, with no other tab's in between. `work` may be run again. */
  change<T>(work: (writing: Writing) => Promise<T>): Promise<T | undefined> {
    return this.use("readwrite", work as (transaction: Reading) => Promise<T>);
  }

  private async use<T>(mode: IDBTransactionMode, work: (transaction: Reading) => Promise<T>): Promise<T | undefined> {
    for (let failures = 0; failures < TRIES && !this.isSilent.peek(); ) {
      try {
        return await this.tryOnce(mode, work);
      } catch (error) {
        if (!this.away && ++failures === TRIES && (error === SILENCE || mode === "readonly")) this.waitForAnswer(error);
      }
    }
    this.isFailing.value = true;
    return undefined;
  }

  private async waitForAnswer(failure: unknown): Promise<void> {
    this.isSilent.value = failure === SILENCE;
    if (this.isUnreadable.peek()) return;
    this.isUnreadable.value = true;
    const look = () =>
      this.tryOnce("readonly", (reading) => reading.objectStore("sync").count()).catch((error) => {
        this.isSilent.value = error === SILENCE;
        throw error;
      });
    await keepTrying(look, { firstMs: RETRY_MS / 4, lastMs: RETRY_MS });
    this.isUnreadable.value = this.isSilent.value = false;
  }

  private async tryOnce<T>(mode: IDBTransactionMode, work: (transaction: Reading) => Promise<T>): Promise<T> {
    if (this.away) await this.away;
    const stop = new AbortController();
    const stopped = new Promise<never>((_, fail) =>
      stop.signal.addEventListener("abort", () => fail(stop.signal.reason)),
    );
    const follow = (transaction: Abortable) => stop.signal.addEventListener("abort", () => abort(transaction));
    this.opened ??= this.connect(follow);
    const { opened } = this;
    let [heard, quiet] = [this.answers, 0];
    const watch = setInterval(() => {
      [heard, quiet] = [this.answers, heard === this.answers ? quiet + 1 : 0];
      if (quiet === PATIENCE_TICKS) stop.abort(SILENCE);
    }, TICK_MS);
    this.running.add(stop);
    try {
      const transaction = (await Promise.race([opened, stopped])).transaction(STORES, mode) as Reading;
      follow(transaction);
      const done = Promise.all([transaction.done, (async () => work(transaction))()]);
      return (await Promise.race([done, stopped]))[1];
    } catch (error) {
      // An exception alone would not stop what was written before it from being committed.
      stop.abort();
      if (this.opened === opened) this.disconnect();
      throw error;
    } finally {
      clearInterval(watch);
      this.running.delete(stop);
    }
  }

  private async connect(onUpgrade: (transaction: Abortable) => void): Promise<Database> {
    if (this.isGone()) throw new Error("the player has left this device");
    const database = await openDatabase(this.name, onUpgrade);
    database.addEventListener("success", () => this.answers++, true);
    // A newer release in another tab wants to upgrade.
    database.addEventListener("versionchange", () => database.close());
    return database;
  }

  private disconnect(): void {
    this.opened?.then((database) => database.close()).catch(() => {});
    this.opened = undefined;
  }
}

function abort(transaction: Abortable): void {
  try {
    transaction.abort();
  } catch {
    // It has already ended, or is being committed and needs the page no more.
  }
}
