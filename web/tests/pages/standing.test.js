/** What the screens say of a game's standing. */

import { expect, test } from "vitest";
import { Device } from "../harness/browser.js";
import { MISSES } from "../harness/game-tab.js";
import { LEVEL_1, TODAY } from "../harness/people.js";

const moveOnce = (tab) => tab.play(tab.ask("game.moves()[0]"));

test("practice beside a challenge says so, and shows no star", async () => {
  const tab = await new Device().open("/cube-crash/?level=1&practice&beat=99999&beat_won=false");
  for (const move of LEVEL_1) {
    expect(tab.text("h1")).toMatch(/Practice\s*Beat a loss on 99,999/);
    expect([tab.standing, tab.all(".star")]).toEqual(["practice", []]);
    await tab.play(move);
  }
  expect(tab.text(".result")).toContain("You won where they lost");
  expect([tab.standing, tab.all(".star")]).toEqual(["practice", []]);
  await tab.press("rematch");
  expect(tab.url).not.toContain("beat");
  expect(tab.text("h1")).not.toContain("Beat");
});

test("leaving after the target keeps its star, and Continue keeps the result to beat", async () => {
  const tab = await (await new Device().open("/cube-crash/?level=1&beat=4500")).play(...LEVEL_1.slice(0, -1));
  const { board } = tab;
  expect((await tab.open("/")).text("[data-game=cube-crash]")).toContain("1 star");
  expect((await tab.click("[data-continue]")).text("h1")).toContain("Beat 4,500");
  expect([tab.board, tab.standing]).toEqual([board, "counts"]);
});

test("a link that lifts the clock is asked about before the daily is seen", async () => {
  const tab = await new Device().open(`/halloween-connect/?daily=${TODAY}&relaxed`);
  expect([tab.board, await tab.device.stored("saves")]).toEqual([undefined, []]);
  await tab.press("decline");
  expect([tab.standing, tab.all("[role=timer]").length]).toEqual(["counts", 1]);
});

test("the hub offers yesterday's daily, and shows a used attempt", async () => {
  const device = new Device();
  const tab = await moveOnce(await device.open(`/cube-crash/?daily=${TODAY}`));
  for (const [date, words] of [
    ["2026-12-31", "Finish yesterday"],
    ["2027-01-01", "practice"],
  ]) {
    await device.setDate(`${date}T12:00`);
    expect((await tab.open("/")).text("[data-continue]")).toContain(words);
  }
  await (await moveOnce(await tab.open("/cube-crash/?daily=2027-01-01"))).press("restart", "confirm");
  expect((await tab.open("/")).all("[data-daily=cube-crash]")[0].dataset.result).toBe("used");
});

test("an open daily yields to a new day, and to another tab's finish", async () => {
  const device = new Device();
  const stale = await device.open("/wordling/");
  await device.setDate("2026-12-31T12:00");
  expect(stale.url).toContain("daily=2026-12-31");
  await stale.play("xylyl");
  await (await device.open("/wordling/")).play(...MISSES.slice(1));
  expect(stale.status).toBe("lost");
});

test("the daily's length and the mode are the player's own", async () => {
  const tab = await new Device().open(`/wordling/?daily=${TODAY}&mode=hard`);
  expect((await tab.device.stored("saves"))[0].record.options.mode).toBe("normal");
  await (await tab.play(tab.ask("game.position.answer"))).press("puzzles", "ways");
  await tab.press(tab.screen.getByRole("button", { name: /hard/i }));
  const lengths = tab.screen.getByRole("group", { name: "Length of unlimited play" });
  await tab.press(
    [...lengths.querySelectorAll("button")].find(({ textContent }) => textContent === "6"),
    "free",
  );
  expect([tab.text("h1"), tab.snapshot.record.options.length]).toEqual([expect.stringMatching(/Unlimited, hard$/), 6]);
  await tab.open("/");
  expect(tab.all("[data-daily=wordling]")[0].href).toBe(`http://localhost/wordling/?daily=${TODAY}&length=5`);
});

test("the first hint that costs a rank is asked about, and no later one in any game", async () => {
  const device = new Device();
  const hints = async () => (await device.stored("saves")).map(({ record }) => record.hints);
  const tab = await (await device.open("/halloween-connect/?level=1")).press("hint");
  expect(await hints()).toEqual([0]);
  await (await (await tab.press("confirm")).open("/cube-crash/?level=1")).press("hint");
  expect([tab.button("confirm"), await hints()]).toEqual([undefined, [1, 1]]);
});

test("a move is answered while a hint is thought out, and calls it off", async () => {
  const device = new Device();
  const tab = await device.open("/cube-crash/?level=12&classic");
  const move = tab.ask("game.moves()[0]");
  tab.button("hint").click();
  await device.pass(20);
  expect(tab.text(".strip")).toContain("Thinking");
  await tab.play(move);
  expect((await device.stored("saves"))[0].record).toMatchObject({ moves: [move], hints: 0 });
});
