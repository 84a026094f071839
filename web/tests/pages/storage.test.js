/** Storage that is old, damaged, blocked, full, dropped or silent, as Safari's can be. */

import { expect, test, vi } from "vitest";
import { Device } from "../harness/browser.js";
import { LEVEL_1, won } from "../harness/people.js";

const planted = (changes) => new Device().plant(changes);
const savedMoves = async (device) => (await device.stored("saves"))[0].record.moves;

test("what the first release stored opens whole", async () => {
  const tab = await (await planted()).open("/cube-crash/");
  expect(tab.text(".totals")).toContain("3 / 900");
  await tab.press("play");
  expect([tab.score, tab.board[1]]).toEqual([490, "..bbb.."]);
  expect((await tab.press("settings")).screen.queryByRole("switch", { name: "Music", checked: false })).not.toBeNull();
});

test("a streak that an upgrade had erased comes back on the hub", async () => {
  const days = [26, 27, 28, 29, 30].map((day) => `2026-12-${day}`);
  const erased = { streak: 0, best_streak: 2, until: "2026-12-28" };
  const report = { days: { [days[0]]: true, [days[1]]: true }, months: {}, habit: erased };
  const progress = {
    "bug-match": { upto: 5, tally: { version: 5, rules: 2 }, report },
    all: { upto: 0, tally: null, report: { ...erased, calendar: [] } },
  };
  const records = [];
  for (const day of days) records.push(await won(`/bug-match/?daily=${day}&rules=1`));
  const tab = await (await planted({ records, progress, outbox: {} })).open("/");
  expect(tab.all(".streak")[0].dataset.streak).toBe("5");
  await tab.open(`/bug-match/?daily=${days.at(-1)}`);
  expect([tab.status, tab.standing]).toEqual(["won", "counts"]);
});

test.each([[null], ["text"], [{ touched: 1, underway: true, record: { options: [[]] } }]])(
  "the corrupt save %j spoils neither the hub nor its game",
  async (rubbish) => {
    const tab = await (await planted({ saves: { "cube-crash?level=2&rules=1": rubbish } })).open("/");
    expect(tab.text("[data-game=cube-crash]")).toContain("3 stars");
    await tab.open("/cube-crash/?level=2");
    expect([tab.status, tab.score]).toEqual(["playing", 0]);
  },
);

test("with storage blocked, it plays on and says so", async () => {
  const device = new Device();
  device.disk.isBlocked = true;
  const tab = await device.open("/cube-crash/?level=1");
  expect(tab.screen.getByRole("alert").textContent).toContain("Cannot save");
  await (await (await tab.press("sound")).play(...LEVEL_1)).press("next");
  expect(tab.text("h1")).toMatch(/^Cube Crash\s*Level 2$/);
});

test.each([
  ["/", "[data-game=cube-crash]", ["Cube Crash", "Bug Match", "Halloween Connect", "Number Pairs"]],
  ["/cube-crash/", ".totals", []],
])("the figures at %s stay while storage is away", async (address, figure, shelves) => {
  const device = await planted();
  const tab = await device.open(address);
  expect(tab.text(figure)).toContain("3");
  for (const title of shelves) expect(tab.text(".toy-box")).toContain(title);
  const before = tab.text("main");
  device.disk.isRefusing = true;
  device.disk.drop();
  await tab.setHidden(false);
  await device.until(() => device.disk.refusals > 8);
  expect(tab.text("main")).toBe(before);
});

test("silent storage holds up no page, and loses nothing when it returns", async () => {
  const device = await planted();
  await device.disk.lock();
  const tab = await device.open("/");
  expect(tab.text("[role=alert]")).toContain("cannot be read just now");
  await tab.open("/cube-crash/?board=aaa");
  expect(tab.text("[role=alert]")).toBe("Cannot save: storage does not answer.");
  expect((await tab.play("0,0")).status).toBe("won");
  device.disk.unlock();
  await device.until(() => !tab.text("[role=alert]"));
  expect((await device.stored("records")).map(({ options }) => options.board)).toEqual([undefined, ["aaa"]]);
});

test("a game that could not be read is not replaced by a fresh deal", async () => {
  const device = await planted();
  await device.disk.lock();
  const tab = await device.open("/cube-crash/?level=2&rules=1");
  expect(tab.score).toBe(0);
  device.disk.unlock();
  await device.wait(5000);
  expect(tab.score).toBe(490);
});

test("play on a board that was dealt while storage was away does not replace the saved game", async () => {
  const device = await planted();
  device.disk.isRefusing = true;
  const tab = await (await device.open("/cube-crash/?level=2&rules=1")).play("7,0");
  device.disk.isRefusing = false;
  await device.until(() => tab.button("take-back"));
  expect([tab.button("take-back").textContent.trim(), await savedMoves(device)]).toEqual(["Catch up", ["1,0"]]);
  await tab.press("take-back");
  expect([tab.score, tab.all("[role=alert]")]).toEqual([490, []]);
});

test("a page that is left ends its transactions, and does not undo later play on its return", async () => {
  const device = new Device();
  const frozen = await device.open("/cube-crash/?level=1");
  await device.disk.lock();
  frozen.page.board.send(LEVEL_1[0]);
  await device.pass(100);
  expect([frozen.score > 0, device.disk.unended]).toEqual([true, 1]);
  frozen.page.fire("pagehide", { persisted: true });
  device.disk.unlock();
  await device.pass(100);
  expect([device.disk.unended, await savedMoves(device)]).toEqual([0, []]);

  // A frozen page is busy for as long as it is away, so nobody waits for it.
  device.tabs.pop();
  const { score } = await (await device.open("/cube-crash/?level=1")).play(...LEVEL_1.slice(0, 2));
  device.tabs.push(frozen);
  await frozen.fire("pageshow", { persisted: true });
  expect([frozen.score, await savedMoves(device)]).toEqual([score, LEVEL_1.slice(0, 2)]);
});

test("lasting storage is asked for once, after a first win", async () => {
  const persist = vi.fn(async () => true);
  const tab = await Object.assign(new Device(), { navigator: { storage: { persist } } }).open("/");
  for (const [board, status, asks] of [
    ["aaab&target=999", "lost", 0],
    ["aaa", "won", 1],
    ["bbb", "won", 1],
  ]) {
    await (await tab.open(`/cube-crash/?board=${board}`)).play("0,0");
    expect([tab.status, persist.mock.calls.length]).toEqual([status, asks]);
  }
});
