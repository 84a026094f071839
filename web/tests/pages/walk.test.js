/** A seeded walk over all of a page's inputs, in two tabs. What must always hold is checked after every step. */

import { expect, test } from "vitest";
import { Device } from "../harness/browser.js";

/** Set `SEEDS` for a longer run. */
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 1) }, (_, n) => n + 1);
const STEPS = 70;
const GAMES = ["cube-crash", "bug-match", "halloween-connect", "number-pairs", "wordling"];
const BUTTONS = [
  "hint",
  "undo",
  "restart",
  "pause",
  "resume",
  "help",
  "settings",
  "close",
  "confirm",
  "confirm",
  "next",
  "review",
  "back",
  "play",
];
const DAY_MS = 86_400_000;

class Walk {
  /** Each finished game that a page has shown, and whether it said that it was practice. */
  finishes = new Map();
  highest = {};
  trail = [];

  constructor(game, seed) {
    this.game = game;
    this.device = new Device({ seed });
  }

  pick(among) {
    return among[this.device.draw() % among.length];
  }

  get address() {
    const today = new Date(this.device.time.now).toISOString().slice(0, 10);
    const level = this.game === "wordling" ? "length=4" : `level=${this.pick([1, 1, 2])}`;
    return `/${this.game}/${this.pick([`?daily=${today}`, `?daily=${today}`, `?${level}`, `?${level}`, ""])}`;
  }

  async step() {
    const { device } = this;
    let { tab } = this;
    const move = async () => {
      // A dialog, a pause or a question keeps a finger from the board.
      if (
        tab.status === "playing" &&
        tab.snapshot &&
        !tab.body.querySelector("dialog[open]") &&
        !tab.page.board.isConcealed
      )
        await tab.play(this.pick(tab.ask("game.moves()[:50]")));
    };
    const win = async () => {
      if (tab.button("resume")) await tab.press("resume");
      if (tab.status !== "playing" || !tab.snapshot || tab.body.querySelector("dialog[open]")) return;
      const [line, { id }] = [tab.bestLine(), tab.snapshot.record];
      for (const next of line) if (tab.snapshot?.record.id === id && tab.status === "playing") await tab.play(next);
    };
    const press = async () => {
      const within = [...tab.body.querySelectorAll("dialog[open]")].at(-1) ?? tab.body;
      const action = this.pick(BUTTONS.filter((own) => within.querySelector(`[data-action="${own}"]`)));
      this.trail.push(action);
      if (action) await tab.press(within.querySelector(`[data-action="${action}"]`));
    };
    const open = () => tab.open(this.address);
    const goBack = () => tab.go(this.pick([-1, -1, 1]));
    const reload = () => tab.reload();
    const wait = () => device.wait(3000);
    const midnight = () => device.setDate(Math.ceil(device.time.now / DAY_MS) * DAY_MS);
    const flipConnection = () => device.setOnLine(!device.onLine);
    const switchTabs = async () => {
      await tab.setHidden(true);
      this.tab = tab = device.tabs.find((other) => other !== tab) ?? (await device.open(this.address));
      await tab.setHidden(false);
    };
    const onGamePage = [
      move,
      move,
      move,
      win,
      win,
      press,
      press,
      press,
      press,
      press,
      open,
      open,
      goBack,
      reload,
      wait,
      switchTabs,
      this.pick([midnight, flipConnection]),
    ];
    const step = this.pick(tab.page.folder === this.game ? onGamePage : [open, goBack]);
    this.trail.push(step.name);
    await step();
  }

  async check() {
    const records = await this.device.stored("records");
    for (const { snapshot, body } of this.device.tabs.filter(({ page }) => page.table)) {
      const key = snapshot && `${snapshot.record.id} ${snapshot.record.moves}`;
      if (snapshot?.finish && !this.finishes.has(key))
        this.finishes.set(key, { ...snapshot, standing: body.dataset.standing });
    }
    for (const { record, standing, context } of this.finishes.values()) {
      const filed = records.find(({ id, moves }) => id.startsWith(record.id) && String(moves) === String(record.moves));
      expect(filed, "no finished game is lost").toBeDefined();
      // A finish that another tab's came before is practice by that alone.
      if (context.practice !== "repeat")
        expect(filed.practice, "the standing shown is the one filed").toBe(standing === "practice");
    }
    await this.checkClocks();
    const figures = figuresOf(this.tab.page.folder === this.game && this.tab.report);
    for (const [name, figure] of Object.entries(figures))
      expect(figure, `${name} never falls`).toBeGreaterThanOrEqual(this.highest[name] ?? -Infinity);
    Object.assign(this.highest, figures);
  }

  async checkClocks() {
    const timed = this.device.tabs.filter(({ page }) => page.table?.snapshot.value?.timed);
    const before = timed.map(({ page }) => page.table.played);
    await this.device.wait(timed.length ? 10 : 0);
    for (const [n, { page, hidden, body, snapshot }] of timed.entries()) {
      const isVisible = !hidden && !page.board.isConcealed && !body.querySelector("dialog[open]");
      if (snapshot?.timed)
        expect(page.table.played > before[n], "the clock runs just while the board is visible").toBe(
          isVisible && !snapshot.clock_held,
        );
    }
  }
}

function figuresOf(report) {
  if (!report) return {};
  const bests = (report.levels ?? []).flatMap(({ level, best }) =>
    best ? [[`best at level ${level}`, best.score - 1e9 * best.cost]] : [],
  );
  const played =
    report.played ??
    Object.values(report.lengths).reduce((sum, own) => sum + own.daily.played + own.unlimited.played, 0);
  return {
    played,
    stars: report.stars ?? 0,
    total: report.total ?? 0,
    "best streak": report.habit.best_streak,
    ...Object.fromEntries(bests),
  };
}

test.each(GAMES.flatMap((game) => SEEDS.map((seed) => [game, seed])))(
  "a walk through %s, with seed %i",
  async (game, seed) => {
    const walk = new Walk(game, seed + 100 * GAMES.indexOf(game));
    walk.tab = await walk.device.open(walk.address);
    for (let step = 0; step < STEPS; step++) {
      await walk.step();
      await walk.check().catch((error) => {
        error.message += `\nAt ${walk.tab.url}, after: ${walk.trail.join(" ")}`;
        throw error;
      });
    }
    expect(walk.finishes.size).toBeGreaterThan(0);
  },
);
