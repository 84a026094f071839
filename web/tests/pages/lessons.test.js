/** When a player is offered a lesson or shown a move, and what that does to the clock. */

import { expect, test } from "vitest";
import { day, deviceOn, openPuzzle, TODAY } from "../harness/game-tab.js";

test("a first daily points out three moves with the clock held, and later ones do not", async () => {
  const tab = await openPuzzle("halloween-connect", { daily: TODAY });
  for (let made = 0; made < 3; made++) {
    await tab.device.wait(100);
    expect([tab.snapshot.clock_held, tab.page.table.played]).toEqual([true, 0]);
    await tab.play(tab.page.board.pointed[made].move);
  }
  expect(tab.snapshot).toMatchObject({ tip: null, clock_held: false, unranked: null });
  expect((await (await tab.win()).choose({ daily: day(-1) })).snapshot.tip).toBeNull();
});

test("the clock waits for a lesson's first pair, and for a daily with something new", async () => {
  const daily = "2027-01-02";
  const tab = await openPuzzle("halloween-connect", { level: 1 }, deviceOn(daily));
  expect(tab.snapshot.clock_held).toBe(true);
  expect((await tab.play(tab.view.guide)).snapshot.clock_held).toBe(false);
  expect((await tab.choose({ level: 2 })).snapshot.clock_held).toBe(false);
  await (await tab.winAt({ level: 1 })).choose({ daily });
  expect(tab.snapshot).toMatchObject({ clock_held: true, unmet: expect.arrayContaining([expect.anything()]) });
  expect((await tab.play(tab.legalMoves()[0])).snapshot.clock_held).toBe(false);
});

test("a daily offers each lesson that the player has not had, and practice there costs nothing", async () => {
  const daily = "2026-12-29";
  const tab = await openPuzzle("bug-match", { daily }, deviceOn(daily));
  expect(tab.ask("game.rules.mechanics(game.options)")).toEqual(["special", "web"]);
  for (const lessons of [[2, 31], [31]]) {
    expect(tab.snapshot.unmet.map(({ level }) => level)).toEqual(lessons);
    await tab.press("lesson");
    expect([tab.options.level, tab.snapshot.unmet]).toEqual([lessons[0], []]);
    await (await tab.win()).press("menu");
  }
  expect([tab.options.daily, tab.snapshot.unmet, tab.practice]).toEqual([daily, [], undefined]);
});
