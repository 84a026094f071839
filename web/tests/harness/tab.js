/** What a player can do in a tab, and what they see there. Each deed resolves once the page has settled. */

import { configure, within } from "@testing-library/dom";
import { History, SITE } from "./history.js";
import { Page } from "./page.js";
import { servePack } from "./rules.js";
import { webStorage } from "./storage.js";

configure({
  getElementError: (message, container) => new Error(`${message.split("\n")[0]}, in: ${container.textContent}`),
});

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
  #holds = new Map();
  history = new History(
    () => this.#load(),
    () => this.page.fire("popstate"),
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

  get score() {
    return Number(this.body.dataset.score);
  }

  get standing() {
    return this.body.dataset.standing;
  }

  /** The rows that the board was last given. */
  get board() {
    return this.page.board?.shown.at(-1)?.view.board;
  }

  /** What a screen reader last heard. */
  get spoken() {
    return this.text("[aria-live]");
  }

  /** Testing Library's queries, such as `getByRole`. */
  get screen() {
    return within(this.body);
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

  texts(selector) {
    return this.all(selector).map(({ textContent }) => textContent);
  }

  all(selector) {
    return [...this.body.querySelectorAll(selector)];
  }

  /** Of two dialogs, this is the inner one's. */
  button(action) {
    return this.all(`[data-action="${action}"]`).at(-1);
  }

  open(address) {
    return this.#then(() => this.history.navigate(address));
  }

  /** Follow a link that changes only what follows the "#", so that the page goes on. */
  follow(hash) {
    return this.#then(() => this.history.jump(hash));
  }

  reload() {
    return this.#then(() => this.#load());
  }

  /** The browser's own Back, or with a positive number, Forward. */
  go(steps = -1) {
    return this.#then(() => this.history.go(steps));
  }

  /** Click buttons in turn, each given as its action or as an element. */
  async press(...targets) {
    for (const target of targets) {
      const button = typeof target === "string" ? this.button(target) : target;
      if (!button) throw new Error(`There is no button "${target}" in: ${this.text()}`);
      await this.#then(() => button.click());
    }
    return this;
  }

  /** Click what a selector finds first. */
  click(selector) {
    return this.press(this.#find(selector));
  }

  /** Type in a field, move a slider, or choose from a list. */
  fill(selector, value) {
    const field = Object.assign(this.#find(selector), { value });
    return this.#send(field, ["input", "change"]);
  }

  key(selector, key) {
    return this.#send(this.#find(selector), ["keydown"], { key });
  }

  /** Give a file with this text to the page's file chooser. */
  chooseFile(text) {
    const chooser = this.#find("[type=file]");
    const file = { size: text.length, text: () => this.device.track(new Blob([text]).text()) };
    Object.defineProperty(chooser, "files", { value: [file], configurable: true });
    return this.#send(chooser, ["change"]);
  }

  /** Keep the downloads whose paths have this in them waiting. Returns the way to let them through. */
  hold(part) {
    let release;
    this.#holds.set(part, new Promise((resolve) => (release = resolve)));
    return () => this.#then(() => release(this.#holds.delete(part)));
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

  /** Send the page's window an event, such as `focus`. */
  fire(type, details) {
    return this.#then(() => this.page.fire(type, details));
  }

  async fetch({ pathname, search }, options) {
    this.fetched.push(pathname + search);
    for (const [part, released] of this.#holds) if (pathname.includes(part)) await released;
    return this.device.track(this.#answer(pathname, search, options));
  }

  close() {
    if (!this.page) return;
    this.page.fire("pagehide");
    for (const worker of this.page.workers) worker.terminate();
    this.page = null;
  }

  async #then(act) {
    act();
    await this.device.settle();
    return this;
  }

  #find(selector) {
    const element = this.body.querySelector(selector);
    if (!element) throw new Error(`There is no "${selector}" in: ${this.text()}`);
    return element;
  }

  #send(target, types, details) {
    const eventOf = (type) => Object.assign(new this.page.window.Event(type, { bubbles: true }), details);
    return this.#then(() => types.map((type) => target.dispatchEvent(eventOf(type))));
  }

  #load() {
    this.close();
    this.page = new Page(this);
    this.page.start();
  }

  async #answer(pathname, search, options) {
    const answer = await this.network(pathname, options);
    if (answer) return answer;
    const [, kind, game, name] = pathname.split("/");
    if (kind === "packs") return new Response(servePack(game, name));
    if (kind !== "api") return new Response("", { status: kind === "files" ? 200 : 404 });
    if (!this.device.onLine || !this.device.server) throw new TypeError("Failed to fetch");
    return this.device.server.answer(this.device, pathname + search, options);
  }
}
