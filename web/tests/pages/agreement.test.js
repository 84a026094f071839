/** One player has two devices, which are seldom online. Their pages, their progress and the server must agree. */

import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { day, deviceOn, GAMES, noonOf, openPuzzle, TODAY } from "../harness/game-tab.js";
import { Server } from "../harness/server.js";

/** Set `SEEDS` for a longer run. */
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 1) }, (_, n) => n + 1);
const STEPS = 60;
const DAILY = { daily: TODAY };
const EXTRAS = {
  "cube-crash": [{ target: 100 }, { seed: "x" }],
  "bug-match": [{ relaxed: true }, { seed: "x" }],
  "halloween-connect": [{ relaxed: true }, { seed: "x" }],
  "number-pairs": [{ adds: 3 }, { classic: true }],
  wordling: [{ mode: "hard" }, { answer: "crane" }],
};
/** Why a game that counts may still have no rank. */
const ONLY_UNRANKED = [null, "unranked.lost", "unranked.casual", "unranked.undo"];
let server, cookie;

beforeAll(() => {
  server = new Server("sqlite");
});
afterAll(() => server.stop());
beforeEach(async () => {
  await server.reset();
  await server.order({ now: noonOf(TODAY) });
  cookie = (await server.order({ method: "POST", path: "/api/v1/players" })).cookies.puzzlebox;
});

function openOffLine(game, options, date = TODAY, seed = undefined) {
  return openPuzzle(game, options, Object.assign(deviceOn(date, { server, seed }), { cookie, onLine: false }));
}

async function sync(...tabs) {
  for (const { device } of tabs) {
    await device.setOnLine(true);
    await device.setOnLine(false);
  }
}

test("the first finish of a daily stands over a device that has not heard of it", async () => {
  const [phone, laptop] = [await openOffLine("wordling", DAILY), await openOffLine("wordling", DAILY)];
  await phone.lose();
  await laptop.device.wait(60_000);
  await laptop.win();
  await sync(laptop, phone, laptop);
  for (const tab of [phone, laptop]) {
    expect(tab.report.lengths[5].daily.spread).toEqual([0, 0, 0, 0, 0, 0, 1]);
    expect((await tab.choose(DAILY)).status).toBe("lost");
  }
});

test("a stale guess does not reopen a finished daily", async () => {
  const [phone, laptop] = [await openOffLine("wordling", DAILY), await openOffLine("wordling", DAILY)];
  const { moves } = await phone.win();
  await laptop.device.wait(60_000);
  await laptop.play("xylyl");
  await sync(phone, laptop, phone);
  for (const tab of [phone, laptop]) expect((await tab.choose(DAILY)).moves).toEqual(moves);
  expect(laptop.report.closed).toEqual(await laptop.page.table.slotsOf(DAILY));
});

/** Where two devices end one attempt differently, one of the records gets a longer id. */
const keyOf = ({ id, moves }) => `${id.slice(0, 20)} ${moves}`;

/** A seeded player who does anything at all. */
class Walk {
  days = 0;
  links = [];
  /** What the page said of each game as it finished, and the day on which the server got it. */
  said = new Map();
  sentOn = new Map();

  constructor(game, tabs) {
    Object.assign(this, { game, tabs });
    server.network = (route, record, send) => {
      if (route === "POST games" && !this.sentOn.has(keyOf(record))) this.sentOn.set(keyOf(record), day(this.days));
      return send();
    };
  }

  pick(among) {
    return among[this.tabs[0].device.draw() % among.length];
  }

  get isSure() {
    return this.pick([true, true, true, false, false]);
  }

  async step() {
    const tab = this.pick(this.tabs);
    const steps = [this.open, this.open, this.open, sync, this.passADay, this.followALink];
    if (tab.snapshot) steps.push(this.restart, this.undo, this.leave, this.reload, this.comeBack, this.tryFromHere);
    if (tab.status === "playing") steps.push(...Array(4).fill([this.move, this.finish]).flat());
    else if (tab.snapshot) steps.push(this.next, this.next, this.next);
    for (const { device } of this.tabs) device.time.now += 60_000;
    await this.pick(steps).call(this, tab);
    if (tab.question && this.isSure) await tab.press("confirm");
    else if (tab.question && tab.snapshot) await tab.press("close");
    if (!tab.snapshot?.finish) return;
    if (!this.said.has(keyOf(tab.snapshot.record))) this.said.set(keyOf(tab.snapshot.record), tab.practice);
    this.links.push(tab.finish.link);
  }

  open(tab) {
    const daily = { daily: day(this.days + this.pick([0, 0, 0, -1, -2, 1])) };
    const level = { level: this.game === "wordling" ? 1 : this.pick([1, 2, 3]) };
    const way = this.game === "halloween-connect" ? { relaxed: true } : { practice: true };
    const altered = { ...level, ...this.pick(EXTRAS[this.game]) };
    return tab.choose(this.pick([daily, daily, { ...daily, ...way }, level, altered]));
  }

  async followALink(tab) {
    if (this.links.length) await tab.visit(this.pick(this.links));
  }

  leave(tab) {
    return tab.choose({});
  }

  reload(tab) {
    return tab.reload();
  }

  async comeBack(tab) {
    await (await tab.setHidden(true)).setHidden(false);
  }

  async next(tab) {
    const { next } = tab.finish;
    if (next && !("seed" in next)) expect((await tab.choose(next)).practice).toBeUndefined();
  }

  move(tab) {
    return this.isSure ? tab.playWell() : tab.play(this.pick(tab.legalMoves()));
  }

  async finish(tab) {
    const { id } = tab.snapshot.record;
    for (const move of this.isSure || this.game === "number-pairs" ? tab.bestLine() : Array(30))
      if (tab.snapshot?.record.id === id && tab.status === "playing")
        await tab.play(move ?? this.pick(tab.legalMoves()));
  }

  /** Neither this nor an undo takes a game's standing away without a question. */
  async restart(tab) {
    const counted = !tab.practice && tab.status === "playing";
    if (!(await tab.restart()).question && counted) expect(tab.practice).toBeUndefined();
  }

  async undo(tab) {
    const counted = !tab.practice;
    if (!(await tab.undo()).question && counted) expect(tab.practice).toBeUndefined();
  }

  async tryFromHere(tab) {
    if (!tab.moves.length) return;
    await tab.tryFrom(tab.snapshot.record, this.pick([...tab.moves.keys()]));
    expect(tab.question ?? tab.practice).toBeDefined();
  }

  async passADay() {
    const date = day(++this.days);
    await server.order({ now: noonOf(date) });
    for (const tab of this.tabs) await tab.setDay(date);
  }
}

/** What a page would say of a finished game, with the whole history in. */
async function lookBack(tab, record) {
  const { bridge, host } = tab.page.table;
  const query = { ...record.options, practice: record.practice };
  const asked = { query, host, saves: [{ record }], finished: null, showing: record.id, sure: true };
  const { context, view, finish } = (await bridge.call("open", asked)).snapshot;
  const [reason, won, stars] = [context.practice, view.status === "won", tab.ask("game.stars")];
  return { ...record.options, record, key: keyOf(record), reason, won, stars, leaderboard: finish.leaderboard };
}

/** Wordling suggests a vocabulary from the games that were filed last, which differ between devices. */
const withoutSuggestions = (report) =>
  JSON.parse(JSON.stringify(report, (name, value) => (name === "suggested" ? null : value)));

test.each(GAMES.flatMap((game) => SEEDS.map((seed) => [game, seed])))(
  "after anything at all in %s, with seed %i, the page, the progress and the server agree",
  async (game, seed) => {
    const own = seed + 100 * GAMES.indexOf(game);
    const tabs = [await openOffLine(game, { level: 1 }, TODAY, own), await openOffLine(game, DAILY, TODAY, own + 1000)];
    const walk = new Walk(game, tabs);
    for (let step = 0; step < STEPS; step++) await walk.step();
    for (const tab of tabs) await walk.leave(tab);
    const fresh = await openOffLine(game, {}, day(walk.days), own + 2000);
    await sync(...tabs, tabs[0], fresh);

    const { report } = fresh;
    for (const tab of tabs) expect(withoutSuggestions(tab.report)).toEqual(withoutSuggestions(report));
    const games = [];
    for (const sent of (await server.get(fresh.device, "games")).games)
      games.push({ ...(await lookBack(fresh, sent.record)), code: sent.code, ranked: sent.ranked });
    expect(games).toHaveLength((await tabs[0].device.stored("records")).length);
    for (const [key, said] of walk.said) {
      const { reason } = games.find((own) => own.key === key);
      if (reason !== "repeat") expect(Boolean(reason), key).toBe(Boolean(said));
    }

    const counted = games.filter(({ reason }) => !reason);
    const wins = counted.filter(({ won }) => won);
    expect([counted.length > 0, counted.length < games.length]).toEqual([true, true]);
    const dates = counted.flatMap(({ daily }) => daily ?? []);
    expect(report.days).toEqual(
      Object.fromEntries(dates.map((date) => [date, wins.some((own) => own.daily === date)])),
    );
    for (const { level, stars } of report.levels ?? [])
      expect(stars).toBe(Math.max(0, ...wins.filter((own) => own.level === level).map((own) => own.stars)));

    for (const { record, key, reason, daily, relaxed, rules, leaderboard, code, ranked } of games) {
      const isLate = daily && noonOf(walk.sentOn.get(key)) - noonOf(daily) > 86_400_000;
      // The server goes by the order in which a daily's finishes arrive, and the page by that in which they ended.
      const rivals = games.filter((own) => daily && own.daily === daily);
      const isCrossed = rivals.some((own, n) => own.record.ended_at < rivals[n - 1]?.record.ended_at);
      if (isCrossed && !record.practice)
        expect(rivals.filter((own) => own.ranked && !own.record.interim_of).length, key).toBeLessThan(2);
      else if (reason) expect(ranked, key).toBe(false);
      else if (isLate) expect(["unranked.late", "unranked.altered"], key).toContain(code);
      else expect(relaxed ? ["unranked.altered"] : ONLY_UNRANKED, key).toContain(code);
      if (ranked && game !== "wordling")
        expect((await server.get(fresh.device, `leaderboards/${game}/${leaderboard}?rules=${rules}`)).you).toBeTruthy();
    }
  },
);
