/** The way through a campaign, and a streak that is worth keeping. */

import { expect, test } from "vitest";
import { day, deviceOn, openPuzzle, TODAY, winPuzzle } from "../harness/game-tab.js";

const stone = (tab, level) => tab.all(`[data-level="${level}"]`)[0];
const label = (tab, level) => stone(tab, level).getAttribute("aria-label");
const ends = (tab) => [0, -1].map((at) => Number(tab.all("[data-level]").at(at).dataset.level));

test("the third loss offers the next level, which counts, and the map marks the one that is owed", async () => {
  const tab = await winPuzzle("cube-crash", { level: 1 });
  for (let level = 2; level < 11; level++) await tab.winAt({ level });
  await tab.choose({ level: 11 });
  for (let losses = 0; losses < 3; losses++) {
    expect(tab.button("next")).toBeFalsy();
    await tab.restart();
    const smallest = `min(game.view()["groups"], key=lambda group: group["points"])["cells"][0]`;
    while (tab.status === "playing") await tab.play(tab.ask(smallest));
    expect(tab.status).toBe("lost");
  }
  expect([(await tab.press("next")).options.level, tab.practice]).toEqual([12, undefined]);
  await tab.open("/cube-crash/");
  expect([label(tab, 11), tab.button("play").textContent]).toEqual([
    expect.stringContaining("passed over"),
    "Play level 12",
  ]);
});

test("a crown is for three stars with no hint, and the map keeps it", async () => {
  const tab = await openPuzzle("cube-crash", { level: 1 });
  await (await tab.press("hint", "confirm")).win();
  expect([tab.view.stars, tab.text(".crowned")]).toEqual([3, undefined]);
  expect((await (await tab.restart()).win()).text(".crowned")).toContain("A crown");
  expect(label(await tab.open("/cube-crash/"), 1)).toContain("with a crown");
});

test("the map has one tour, and jumps to any chapter, where a reload leaves it", async () => {
  const tab = await deviceOn(TODAY).open("/halloween-connect/");
  expect(ends(tab)).toEqual([1, 40]);
  await (await tab.press("chapters")).press(tab.all('[data-jump="29"]')[0]);
  expect([ends(tab), tab.all("dialog"), tab.text("h2.chapter")]).toEqual([
    [281, 300],
    [],
    expect.stringContaining("in winter"),
  ]);
  expect(ends(await tab.reload())).toEqual([281, 300]);
  expect((await tab.press("play")).snapshot.record.options.level).toBe(1);
});

test("a design in an address is played as practice, resumed, and refused with its cause", async () => {
  const design = JSON.stringify({ name: "<b>Mine</b>", rows: ["aaa", "bbb", "aaa"], goals: [90, 270, 450] });
  const tab = await (await (await openPuzzle("cube-crash", { design })).play("1,0")).reload();
  expect([tab.moves, tab.practice, tab.text("h1")]).toEqual([
    ["1,0"],
    "altered",
    expect.stringContaining("<b>Mine</b>"),
  ]);
  expect((await tab.win()).report.stars).toBe(0);
  expect((await tab.visit({ design: '{"rows": ["aaaz"]}' })).text("main")).toContain(
    "battery needs a cube under it, at 0,3",
  );
});

test("the seventh day is celebrated once, and its rest day then covers a missed one", async () => {
  const tab = await winPuzzle("wordling", { daily: TODAY });
  for (let days = 1; days < 7; days++) {
    expect(tab.button("celebrated")).toBeFalsy();
    await (await tab.setDay(day(days))).winAt({ daily: day(days) });
  }
  await tab.press("celebrated");
  expect((await tab.reload()).button("celebrated")).toBeFalsy();
  expect((await tab.open("/")).text(".rest-days")).toBe("You have 1 rest day.");
  await (await tab.setDay(day(8))).open("/");
  expect([tab.text(".rest-days"), tab.text(".streak")]).toEqual([
    "A rest day kept your streak.",
    expect.stringContaining("7"),
  ]);
  await (await tab.visit({ daily: day(8) })).win();
  await tab.press("puzzles", "archive");
  expect([tab.report.habit.streak, tab.all(".calendar .rested").map((own) => own.textContent)]).toEqual([8, ["12"]]);
  expect((await tab.open("/")).text()).toContain("A streak of 7 days");
});
