/**
 * A browser without pixels. Its tabs run the site's real pages on happy-dom, fake-indexeddb and the real rules, each with
 * globals of its own. Time passes only when a test says so.
 */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect } from "vitest";
import { Disk, webStorage } from "./storage.js";
import { Tab } from "./tab.js";
import { Time } from "./time.js";

const FIRST_RELEASE = join(import.meta.dirname, "../../../tests/fixtures/browser-1.json");
const devices = [];

afterEach(() => {
  for (const { disk } of devices) disk.unlock();
  const tabs = devices.splice(0).flatMap((device) => device.tabs);
  for (const tab of tabs) tab.close();
  expect(tabs.flatMap((tab) => tab.errors)).toEqual([]);
});

/** A browser's profile: its storage, its clock, its cookie and its connection. */
export class Device {
  disk = new Disk();
  localStorage = webStorage();
  time = new Time();
  tabs = [];
  /** The first player's, and the others' by their names. */
  cookie = null;
  cookies = {};
  onLine = true;
  hasWebGl = true;
  /** The media queries that match. */
  media = [];
  /** What its pages' `navigator` has besides, or in place of, the usual. */
  navigator = {};
  /** The same for their `window`. */
  window = {};
  /** The files that its pages have handed over. */
  downloads = [];
  /** How many requests and jobs are on their way. */
  pending = 0;
  #draws = 0;

  /** With no `server`, the site is a static export. Deals and ids follow from the `seed`. */
  constructor({ server, seed = devices.length + 1, languages = ["en"], now, isPrivate } = {}) {
    Object.assign(this, { server, seed, languages, isPrivate });
    if (now) this.time.now = now;
    devices.push(this);
  }

  async open(address) {
    this.tabs.push(new Tab(this));
    return this.tabs.at(-1).open(address);
  }

  /** Everything in one of the database's stores. */
  stored(store, scope) {
    return this.disk.stored(store, scope);
  }

  /** Give it what the first release would have stored, with these changes. */
  async plant(changes) {
    const contents = { ...JSON.parse(readFileSync(FIRST_RELEASE, "utf8")), ...changes };
    this.localStorage.setItem("puzzlebox.settings", JSON.stringify(contents.settings));
    await this.disk.plant(contents);
    return this;
  }

  /** Let time pass, with every timer running in its turn. A page may still be busy afterwards. */
  async pass(ms) {
    const limit = this.time.elapsed + ms;
    do await this.quiet();
    while (this.time.runNext(limit));
  }

  /** Let time pass, and the pages settle. */
  async wait(ms) {
    await this.pass(ms);
    await this.settle();
  }

  /** Let time pass until something holds. */
  async until(holds, limit = 120_000) {
    for (const end = this.time.elapsed + limit; !(await holds()); await this.wait(100))
      if (this.time.elapsed > end) throw new Error(`It never held that ${holds}`);
  }

  /** Set the calendar, as at midnight or on a journey. */
  async setDate(moment) {
    this.time.now = moment;
    await this.wait(1000);
  }

  async setOnLine(onLine) {
    this.onLine = onLine;
    for (const tab of this.tabs) tab.page?.fire(onLine ? "online" : "offline");
    await this.settle();
  }

  /** Until every page would take input. Only as much time passes as that needs. */
  async settle() {
    for (let turns = 0; turns < 2000; turns++) {
      await this.quiet();
      if (this.time.runNext(this.time.elapsed)) continue;
      if (this.tabs.every((tab) => !tab.page || tab.body.dataset.state === "ready")) return;
      this.time.runNext(this.time.elapsed + 100);
    }
    throw new Error("The page never became ready");
  }

  /** Until nothing is left to do without time passing. */
  async quiet() {
    for (let still = 0; still < 2; still = this.pending || this.disk.isBusy ? 0 : still + 1)
      await new Promise(setImmediate);
  }

  track(job) {
    this.pending++;
    return job.finally(() => this.pending--);
  }

  draw() {
    this.#draws = (Math.imul(this.#draws || this.seed, 1_103_515_245) + 12_345) >>> 0;
    return this.#draws >>> 16;
  }
}
