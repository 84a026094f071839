/**
 * A browser without pixels. Its tabs run the site's real pages on happy-dom, fake-indexeddb and the real rules, each with
 * globals of its own. Time passes only when a test says so.
 */

import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import "fake-indexeddb/auto";
import { Window } from "happy-dom";
import { openDB } from "idb";
import { afterEach, expect } from "vitest";
import { BUNDLE } from "./bundle.js";
import { History, SITE } from "./history.js";
import { RulesWorker, servePack } from "./rules.js";
import { Time } from "./time.js";

const OF_THE_DOM =
  `document Event CustomEvent StorageEvent KeyboardEvent Element HTMLElement Node Range DOMParser ResizeObserver
  IntersectionObserver MutationObserver getComputedStyle addEventListener removeEventListener dispatchEvent innerWidth
  innerHeight devicePixelRatio scrollTo`.split(/\s+/);
const devices = [];
let runPage;

afterEach(() => {
  const tabs = devices.splice(0).flatMap((device) => device.tabs);
  for (const tab of tabs) tab.close();
  expect(tabs.flatMap((tab) => tab.errors)).toEqual([]);
});

/** A browser's profile: its storage, its clock, its cookie and its connection. */
export class Device {
  indexedDB = new IDBFactory();
  localStorage = webStorage();
  time = new Time();
  tabs = [];
  cookie = null;
  onLine = true;
  /** How many requests and jobs are on their way. */
  pending = 0;
  #draws = 0;

  /** With no `server`, the site is a static export. Deals and ids follow from the `seed`. */
  constructor({ server, seed = devices.length + 1, languages = ["en"], now } = {}) {
    Object.assign(this, { server, seed, languages });
    if (now) this.time.now = now;
    devices.push(this);
    const open = this.indexedDB.open.bind(this.indexedDB);
    this.indexedDB.open = (...given) => this.#watch(open(...given));
  }

  async open(address) {
    this.tabs.push(new Tab(this));
    return this.tabs.at(-1).open(address);
  }

  /** Everything in one of the database's stores. */
  async stored(store) {
    globalThis.indexedDB = this.indexedDB;
    const database = await openDB("puzzlebox");
    return database.getAll(store).finally(() => database.close());
  }

  /** Let time pass, with every timer running in its turn. */
  async wait(ms) {
    const limit = this.time.elapsed + ms;
    do await this.quiet();
    while (this.time.runNext(limit));
    await this.settle();
  }

  /** Set the calendar, as at midnight or on a journey. */
  async setDate(moment) {
    this.time.now = moment;
    await this.wait(1000);
  }

  async setOnLine(onLine) {
    this.onLine = onLine;
    for (const tab of this.tabs)
      tab.page?.window.dispatchEvent(new tab.page.window.Event(onLine ? "online" : "offline"));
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
    for (let still = 0; still < 2; still = this.pending ? 0 : still + 1) await new Promise(setImmediate);
  }

  track(job) {
    this.pending++;
    return job.finally(() => this.pending--);
  }

  draw() {
    this.#draws = (Math.imul(this.#draws || this.seed, 1_103_515_245) + 12_345) >>> 0;
    return this.#draws >>> 16;
  }

  #watch(opening) {
    const until = (target, ends) =>
      this.track(new Promise((done) => ends.map((end) => target.addEventListener(end, done))));
    until(opening, ["success", "error"]);
    opening.addEventListener("success", () => {
      const [database, begin] = [opening.result, opening.result.transaction.bind(opening.result)];
      database.transaction = (...given) => {
        const transaction = begin(...given);
        until(transaction, ["complete", "abort"]);
        return transaction;
      };
    });
    return opening;
  }
}

export class Tab {
  sessionStorage = webStorage();
  /** What the pages have logged as errors. A test that expects some takes them out. */
  errors = [];
  /** Each address that was fetched. `network` may answer one in the site's place. */
  fetched = [];
  network = () => {};
  hidden = false;
  /** The running page: its `window`, `table`, `board`, `workers` and `player`. */
  page = null;
  history = new History(
    () => this.#load(),
    () => this.#fire("popstate"),
  );

  constructor(device) {
    this.device = device;
  }

  get body() {
    return this.page.window.document.body;
  }

  get url() {
    return this.history.entry.url.href.slice(SITE.length);
  }

  /** The open game, as the rules last told it. */
  get snapshot() {
    return this.page.table.snapshot.value;
  }

  get report() {
    return this.page.table.report.value;
  }

  get status() {
    return this.body.dataset.status;
  }

  get moves() {
    return this.snapshot.record.moves;
  }

  /** Why the open game does not count, if it does not. */
  get practice() {
    return this.snapshot.context.practice;
  }

  /** What the player is being asked about, if anything. */
  get question() {
    return this.page.table.question.value?.step;
  }

  /** The text of what a selector finds first, or undefined. */
  text(selector = "body") {
    return this.page.window.document.querySelector(selector)?.textContent;
  }

  /** Of two dialogs, this is the inner one's. */
  button(action) {
    return [...this.body.querySelectorAll(`[data-action="${action}"]`)].at(-1);
  }

  open(address) {
    return this.#then(() => this.history.navigate(address));
  }

  reload() {
    return this.#then(() => this.#load());
  }

  /** The browser's own Back, or with a positive number, Forward. */
  go(steps = -1) {
    return this.#then(() => this.history.go(steps));
  }

  /** Click a button, given as its action or as an element. */
  press(target) {
    const button = typeof target === "string" ? this.button(target) : target;
    if (!button) throw new Error(`There is no button "${target}" in: ${this.text()}`);
    return this.#then(() => button.click());
  }

  async fill(selector, value) {
    Object.assign(this.body.querySelector(selector), { value }).dispatchEvent(
      new this.page.window.Event("input", { bubbles: true }),
    );
    return this.#then(() => {});
  }

  /** Hand moves over as the board would. */
  async play(...moves) {
    for (const move of moves) await this.#then(() => this.page.board.send(move));
    return this;
  }

  /** The value of a Python expression about `game`, the attempt that is open. */
  ask(expression) {
    return this.page.workers.at(-1).ask(expression);
  }

  /** The first line that the solver finds from here. It is no hint. */
  bestLine() {
    return this.ask(
      "(lambda solver: [next(1 for shown in solver.steps() if shown == 2), solver.line][1])(game.solver())",
    );
  }

  win() {
    return this.play(...this.bestLine());
  }

  setHidden(hidden) {
    this.hidden = hidden;
    return this.#then(() => this.page.window.document.dispatchEvent(new this.page.window.Event("visibilitychange")));
  }

  close() {
    if (!this.page) return;
    this.#fire("pagehide");
    for (const worker of this.page.workers) worker.terminate();
    this.page = null;
  }

  async #then(act) {
    act();
    await this.device.settle();
    return this;
  }

  #fire(type) {
    this.page.window.dispatchEvent(new this.page.window.Event(type));
  }

  #load() {
    this.close();
    const folder = this.history.entry.url.pathname.split("/")[1];
    const window = new Window({ url: this.history.entry.url.href, width: 390, height: 844 });
    const page = { window, folder, workers: [], channels: [], stage: STAGE };
    page.Board = boardFor(page);
    this.page = page;
    const { document } = window;
    document.documentElement.lang = "en";
    document.head.innerHTML = this.device.server ? "" : '<meta name="puzzlebox" content="static">';
    document.body.innerHTML = '<div id="app"></div>';
    Object.assign(document.body.dataset, { state: "loading", page: folder || "hub" });
    Object.defineProperty(document, "hidden", { get: () => this.hidden });
    document.images = [];
    document.fonts = Object.assign([], { load: async () => {}, addEventListener() {}, removeEventListener() {} });
    window.addEventListener("error", ({ error }) => this.errors.push(error));
    window.addEventListener(
      "click",
      (event) => {
        const link = event.target.closest?.("a[href]");
        if (link && !event.defaultPrevented) scope.location.assign(link.getAttribute("href"));
        if (link) event.preventDefault();
      },
      true,
    );
    const scope = this.#globals(page);
    runPage ??= new Function(...Object.keys(scope), readFileSync(BUNDLE, "utf8"));
    runPage(...Object.values(scope));
  }

  #globals(page) {
    const { device } = this;
    const tab = this;
    const isLive = () => this.page === page;
    const later = (act) => void device.track(new Promise(setImmediate).then(() => isLive() && act()));
    const never = new Promise(() => {});
    const scope = {
      ...Object.fromEntries(OF_THE_DOM.map((name) => [name, page.window[name]])),
      ...device.time.globals(isLive),
      ...this.history.globals(later),
      harness: page,
      indexedDB: device.indexedDB,
      localStorage: device.localStorage,
      sessionStorage: this.sessionStorage,
      isSecureContext: true,
      console: { ...console, error: (error) => isLive() && this.errors.push(error) },
      crypto: { getRandomValues: (bytes) => bytes.map(() => device.draw()) },
      matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
      navigator: {
        userAgent: "",
        languages: device.languages,
        clipboard: { writeText: async (text) => Object.assign(device, { clipboard: text }) },
        get onLine() {
          return device.onLine;
        },
      },
      fetch: (address, options = {}) =>
        device.track(this.#fetch(new URL(address, SITE), options)).then((response) => (isLive() ? response : never)),
      Image: class {
        async decode() {}
      },
      EventSource: class extends EventTarget {
        close() {}
      },
      Worker: class extends RulesWorker {
        constructor() {
          super(page.folder || tab.fetched.findLast((path) => path.startsWith("/packs/"))?.split("/")[2]);
          page.workers.push(this);
        }
      },
      BroadcastChannel: class {
        constructor(name) {
          this.name = name;
          page.channels.push(this);
        }
        postMessage(data) {
          const others = device.tabs.flatMap((other) => other.page?.channels ?? []);
          for (const other of others)
            if (other !== this && other.name === this.name) later(() => other.onmessage?.({ data }));
        }
      },
    };
    scope.window = scope;
    return scope;
  }

  async #fetch({ pathname, search }, options) {
    this.fetched.push(pathname + search);
    const answer = await this.network(pathname, options);
    if (answer) return answer;
    const [, kind, game, name] = pathname.split("/");
    if (kind === "packs") return new Response(servePack(game, name));
    if (kind !== "api") return new Response("", { status: kind === "files" ? 200 : 404 });
    if (!this.device.onLine || !this.device.server) throw new TypeError("Failed to fetch");
    return this.device.server.answer(this.device, pathname + search, options);
  }
}

const STAGE = { motion: { hurry() {} }, drawn: async () => {}, warmUp() {}, setShown() {} };

/** It draws nothing, and keeps what it is given. */
function boardFor(page) {
  return class {
    shown = [];
    refused = [];
    pointed = [];
    isConcealed = false;
    /** A test may put a promise here, to hold an animation up. */
    animation;

    constructor(_, send) {
      this.send = send;
      page.board = this;
    }

    show(shown) {
      this.shown.push(shown);
    }

    async animate(shown) {
      this.shown.push(shown);
      await this.animation;
    }

    async refuse(refused) {
      this.refused.push(refused);
    }

    point(hint) {
      this.pointed.push(hint);
      return { shown: hint.move, spoken: hint.move };
    }

    conceal(hidden) {
      this.isConcealed = hidden;
    }
  };
}

function webStorage() {
  return Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, value) {
      this[key] = String(value);
    },
  });
}
