/** One run of one of the site's real pages on happy-dom, with globals of its own and a board that draws nothing. */

import { readFileSync } from "node:fs";
import { Window } from "happy-dom";
import { inject } from "vitest";
import { SITE } from "./history.js";
import { RulesWorker } from "./rules.js";

const OF_THE_DOM =
  `document Event CustomEvent StorageEvent KeyboardEvent Element HTMLElement Node Range DOMParser ResizeObserver
  IntersectionObserver MutationObserver getComputedStyle addEventListener removeEventListener dispatchEvent innerWidth
  innerHeight devicePixelRatio scrollTo`.split(/\s+/);
const STAGE = { motion: { hurry() {} }, drawn: async () => {}, warmUp() {}, onLayout() {}, setShown() {} };
let run;

/** The page itself adds its `player`, and a game's page its `table` and `board`. */
export class Page {
  workers = [];
  channels = [];
  /** The elements that it has animated, in order. */
  animated = [];
  Board = boardFor(this);

  constructor(tab) {
    const { href, pathname } = tab.history.entry.url;
    this.tab = tab;
    this.folder = pathname.slice(1, -1);
    this.stage = tab.device.hasWebGl ? { ...STAGE, overlay: { remove() {} } } : undefined;
    this.window = new Window({ url: href, width: 390, height: 844 });
  }

  start() {
    const { tab, window } = this;
    const { document } = window;
    document.documentElement.lang = "en";
    document.head.innerHTML = `<meta name="puzzlebox" content="${tab.device.isPrivate ? "private" : tab.device.server ? "" : "static"}">`;
    document.body.innerHTML = '<div id="app"></div>';
    Object.assign(document.body.dataset, { state: "loading", page: /^embed|[^/]+$/.exec(this.folder)?.[0] ?? "hub" });
    Object.defineProperty(document, "hidden", { get: () => tab.hidden });
    Object.defineProperty(document, "referrer", { value: tab.history.entry.page.referrer });
    document.images = [];
    document.fonts = Object.assign([], { load: async () => {}, addEventListener() {}, removeEventListener() {} });
    window.Element.prototype.animate = function () {
      this.ownerDocument.animated.push(this);
    };
    document.animated = this.animated;
    window.addEventListener("error", ({ error }) => tab.errors.push(error));
    window.addEventListener(
      "click",
      (event) => {
        const link = event.target.closest?.("a[href]");
        if (link && !event.defaultPrevented) scope.location.assign(link.getAttribute("href"));
        if (link) event.preventDefault();
      },
      true,
    );
    const scope = this.#globals();
    run ??= new Function(...Object.keys(scope), readFileSync(inject("bundle"), "utf8"));
    run(...Object.values(scope));
  }

  fire(type, details) {
    this.window.dispatchEvent(Object.assign(new this.window.Event(type), details));
  }

  #globals() {
    const [page, { tab }, { device }] = [this, this, this.tab];
    const isLive = () => tab.page === page;
    const later = (act) => void device.track(new Promise(setImmediate).then(() => isLive() && act()));
    const never = new Promise(() => {});
    const time = device.time.globals(isLive);
    const scope = {
      ...Object.fromEntries(OF_THE_DOM.map((name) => [name, page.window[name]])),
      ...time,
      ...tab.history.globals(later),
      harness: page,
      indexedDB: device.disk.indexedDB,
      localStorage: device.localStorage,
      sessionStorage: tab.sessionStorage,
      isSecureContext: true,
      console: { ...console, error: (error) => isLive() && tab.errors.push(error) },
      crypto: { getRandomValues: (bytes) => bytes.map(() => device.draw()) },
      Math: Object.create(Math, { random: { value: () => 0.5 } }),
      matchMedia: (query) => Object.assign(new EventTarget(), { matches: device.media.includes(query) }),
      navigator: {
        userAgent: "",
        languages: device.languages,
        clipboard: { writeText: async (text) => Object.assign(device, { clipboard: text }) },
        get onLine() {
          return device.onLine;
        },
        ...device.navigator,
      },
      fetch: (address, options = {}) =>
        tab.fetch(new URL(address, SITE), options).then((response) => (isLive() ? response : never)),
      // A replay's link is packed and unpacked on another thread.
      Response: class extends Response {
        json = () => device.track(super.json());
        arrayBuffer = () => device.track(super.arrayBuffer());
      },
      URL: class extends URL {
        static createObjectURL = (file) => `blob:${device.downloads.push(file)}`;
      },
      Image: class {
        async decode() {}
      },
      EventSource: class extends EventTarget {
        close() {}
      },
      Worker: class extends RulesWorker {
        constructor() {
          super(page.packs.rules.split("/")[2]);
          page.workers.push(this);
          const { repeat } = this.rules;
          // A slice of thinking takes the time that it is given.
          this.rules.repeat = (op, ms) =>
            new Promise((done) => time.setTimeout(done, ms)).then(() => device.track(repeat(op, ms)));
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
    scope.window = Object.assign(Object.create(scope), device.window);
    for (const name of device.disk.isBlocked ? ["localStorage", "sessionStorage"] : [])
      Object.defineProperty(scope.window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    return scope;
  }
}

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

    rectOf() {
      return { x: 0, y: 0, width: 0, height: 0 };
    }

    conceal(hidden) {
      this.isConcealed = hidden;
    }
  };
}
