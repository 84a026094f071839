/** A tab that stays at one game, for tests that play many puzzles through. */

import { Device } from "./browser.js";
import { Tab } from "./tab.js";

export const CAMPAIGNS = ["cube-crash", "bug-match", "halloween-connect", "number-pairs"];
export const GAMES = [...CAMPAIGNS, "wordling"];
export const TODAY = "2027-01-05";

export const noonOf = (date) => Date.parse(`${date}T12:00Z`);
export const day = (offset) => new Date(noonOf(TODAY) + offset * 86_400_000).toISOString().slice(0, 10);
export const deviceOn = (date, more) => new Device({ now: noonOf(date), ...more });

/** Six guesses that are never the answer. */
export const MISSES = ["xylyl", "fjeld", "zones", "qophs", "vozhd", "waqfs"];
const WORDS = ["crane", "about", "those", ...MISSES];
const LIGHTS_LEAST = `min(reversed(game.moves()), key=lambda move: game.position.apply(move, None)[0].view()["lit_slots"])`;
/** Searching is the slowest thing that a test does, and many search the same position. */
const searches = new Map();

/** Open a puzzle by its address, in a new tab. */
export function openPuzzle(game, options, device = deviceOn(TODAY)) {
  const tab = new GameTab(device, game);
  device.tabs.push(tab);
  return tab.visit(options);
}

/** The same, and win it. */
export async function winPuzzle(...given) {
  return (await openPuzzle(...given)).win();
}

class GameTab extends Tab {
  constructor(device, game) {
    super(device);
    this.game = game;
  }

  get view() {
    return this.snapshot.view;
  }

  get options() {
    return this.snapshot.record.options;
  }

  get finish() {
    return this.snapshot.finish;
  }

  /** Load a puzzle's page afresh, as a link does. */
  visit(options) {
    return this.open(`/${this.game}/?${new URLSearchParams(options)}`);
  }

  /** Go to a puzzle within the page, as its buttons do. */
  choose(options) {
    return this.#atTable("go", options);
  }

  /** As the review's "Try from here" does, after so many of a record's moves. */
  tryFrom(record, made) {
    const start = { ...record, moves: record.moves.slice(0, made), at: record.at.slice(0, made) };
    return this.#atTable("takeUp", start, {}, true, start.at.at(-1) ?? 0);
  }

  undo() {
    return this.#atTable("undo");
  }

  restart() {
    return this.#atTable("restart");
  }

  async setDay(date) {
    await this.device.setDate(noonOf(date));
    return this;
  }

  /** Some of them: Wordling has thousands, which take long to list. */
  legalMoves() {
    return this.game === "wordling" ? WORDS.filter((word) => !this.moves.includes(word)) : this.ask("game.moves()");
  }

  bestLine() {
    if (this.game === "wordling") {
      const answer = this.ask("game.position.answer");
      return this.moves.length || answer.length !== 5 ? [answer] : ["zones", answer];
    }
    return this.#recall("best", () => super.bestLine());
  }

  async play(...moves) {
    if (this.button("resume")) await this.press("resume");
    for (const move of moves) {
      // The server gives no rank to a timed game that is played faster than a person could.
      if (this.snapshot.timed && this.device.server) await this.device.wait(500);
      await super.play(move);
    }
    return this;
  }

  playWell() {
    return this.play(this.bestLine()[0]);
  }

  async winAt(options) {
    return (await this.choose(options)).win();
  }

  /** Play the last legal move, or in Bug Match the last of those that light the least. Not every puzzle is lost so. */
  async lose() {
    const findWorst = () =>
      this.game === "bug-match" ? this.ask(LIGHTS_LEAST) : this.legalMoves().findLast((move) => move !== "finish");
    while (this.status === "playing") await this.play(this.#recall("worst", findWorst));
    return this;
  }

  #recall(name, search) {
    const key = JSON.stringify([name, this.game, this.options, this.moves]);
    if (!searches.has(key)) searches.set(key, search());
    return searches.get(key);
  }

  async #atTable(method, ...given) {
    this.page.table[method](...given);
    await this.device.settle();
    return this;
  }
}
