import { expect, test } from "vitest";
import { Device } from "../harness/browser.js";
import { won } from "../harness/people.js";

const walks = (tab) => tab.page.animated.filter((element) => element.matches(".character")).length;
const inProgress = (tab) =>
  tab.all("[data-level][aria-label$='game in progress']").map(({ dataset }) => Number(dataset.level));

/** A tab on a device that has won these puzzles of a game. */
async function having(game, ...queries) {
  const tab = await new Device().open("/");
  for (const query of queries) await tab.device.disk.file([await won(`/${game}/?${query}`)]);
  return tab;
}

async function moveOnce(tab, address) {
  await (await tab.open(address)).play(tab.ask("game.moves()[0]"));
  const saves = await tab.device.stored("saves");
  expect(saves.find(({ record }) => record.id === tab.snapshot.record.id).underway).toBe(true);
}

test("the character walks on once, after any number of wins", async () => {
  const tab = await new Device().open("/cube-crash/");
  expect(walks(tab)).toBe(0);
  await (await (await tab.press("play")).win()).press("next");
  expect(walks(await (await tab.win()).press("next", "back"))).toBe(1);
  expect(walks(await tab.press("play", "back"))).toBe(1);
  expect(walks(await tab.reload())).toBe(0);
});

test("with reduced motion, the character does not walk", async () => {
  const tab = await having("cube-crash", "level=1", "level=2");
  tab.device.media = ["(prefers-reduced-motion: reduce)"];
  await tab.open("/cube-crash/");
  expect([tab.button("play").textContent, walks(tab)]).toEqual([expect.stringContaining("3"), 0]);
});

test("only a game that the level would resume is marked", async () => {
  const tab = await having("cube-crash", "level=1", "level=2", "level=3");
  for (const query of ["level=1&seed=a", "level=2&classic", "level=3&practice", "level=9", "level=4"])
    await moveOnce(tab, `/cube-crash/?${query}`);
  await tab.open("/cube-crash/");
  expect([inProgress(tab), tab.button("play").textContent.trim()]).toEqual([[4], "Resume level 4"]);
});

test("stars and games from earlier rules are shown", async () => {
  const tab = await having("bug-match", "level=1&rules=1");
  await moveOnce(tab, "/bug-match/?level=2&rules=1");
  await tab.open("/bug-match/");
  expect(tab.all("[data-level='1']")[0].getAttribute("aria-label")).toMatch(/3 stars/);
  expect(inProgress(tab)).toEqual([2]);
});

test("Take your time shows on the map, and has its own games in progress", async () => {
  const tab = await new Device().open("/");
  await moveOnce(tab, "/halloween-connect/?level=1&relaxed");
  expect(inProgress(await tab.open("/halloween-connect/"))).toEqual([]);
  await tab.press("more", "relaxed", "close");
  expect([tab.text(".totals"), inProgress(tab)]).toEqual([expect.stringContaining("Take your time"), [1]]);
});

test.each([
  ["bug-match", ["15", "30", "45", "60"]],
  ["number-pairs", ["10", "20", "30", "40"]],
])("a finale ends each chapter of %s", async (game, finales) => {
  expect((await new Device().open(`/${game}/`)).texts(".finale")).toEqual(finales);
});
