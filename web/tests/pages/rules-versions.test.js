/** What becomes of a player's games, stars and streak when a game's rules have a new version. */

import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { day, deviceOn, openPuzzle, TODAY, winPuzzle } from "../harness/game-tab.js";
import { patchRules } from "../harness/rules.js";

describe("the released versions", () => {
  test("a player who won the first campaign keeps its stars, and is told of specials", async () => {
    const tab = await openPuzzle("bug-match", {});
    for (let level = 1; level <= 15; level++) await tab.winAt({ level, rules: 1 });
    expect([tab.finish.chapter, tab.report.stars, tab.report.current]).toEqual([1, 45, 16]);
    await tab.press("next");
    expect([tab.options, tab.practice]).toEqual([{ level: 16, rules: 2 }, undefined]);
    expect(tab.snapshot.unmet).toEqual([{ mechanic: "special", level: 2 }]);
    expect((await tab.playWell()).snapshot.unmet).toEqual([]);
  });

  test("a level that was begun under rules 1 is resumed under them", async () => {
    const tab = await (await openPuzzle("bug-match", { level: 1, rules: 1 })).playWell();
    const { board } = tab.view;
    expect((await tab.visit({ level: 1 })).view.board).toEqual(board);
  });

  test.each([
    ["cube-crash", { board: "aaab/bbbc/cccd" }],
    ["bug-match", { board: "aAba/BcDE/cDEA" }],
    ["halloween-connect", { board: "aa/bb" }],
    ["number-pairs", { board: "115528" }],
    ["number-pairs", { classic: true }],
  ])("%s with %j takes the newest rules, unless it was begun under earlier ones", async (game, options) => {
    const tab = await openPuzzle(game, options);
    expect(tab.options.rules).toBe(["cube-crash", "number-pairs"].includes(game) && !options.classic ? 3 : 2);
    await tab.choose({ ...options, rules: 1 });
    const { record } = (await tab.play(tab.legalMoves()[0])).snapshot;
    expect((await tab.visit(options)).snapshot.record).toEqual(record);
  });

  test("a classic win still counts, and keeps its best under its own rules", async () => {
    const tab = await winPuzzle("number-pairs", { classic: true, rules: 1 });
    const { result } = tab.finish;
    expect([tab.report.played, (await tab.choose({ classic: true, rules: 1 })).snapshot.best]).toEqual([1, result]);
    expect((await tab.choose({ classic: true })).snapshot.best).toBeNull();
    expect([(await tab.win()).status, tab.report.played]).toEqual(["won", 2]);
  });
});

describe("a release of Cube Crash that changes level 2 and tomorrow's daily, and adds a level", () => {
  const STACK = { level: 2, name: "Stack", rows: ["aaa", "bbb", "aaa"], goals: [90, 270, 450], line: "1,0 2,0" };
  const LEVELS = {
    "second/levels/rules2-chapter1.json": JSON.stringify([STACK]),
    "second/levels/rules2-chapter2.json": JSON.stringify([{ ...STACK, level: 13, name: "Encore" }]),
  };
  const SECOND = `cubes.CubeRules("/lib/second", (12, 1), cubes.RULES, (1,) + tuple(range(3, 13)), "${day(1)}")`;
  const release = () => patchRules("cube-crash", `cubes.RULES = ${SECOND}`, LEVELS);
  const dailyOf = async (tab, offset) => (await tab.setDay(day(offset))).choose({ daily: day(offset) });

  beforeEach(() =>
    patchRules(
      "cube-crash",
      "from puzzlebox.games import cube_crash as cubes; released = cubes.RULES; cubes.RULES = released.numbered(1)",
    ),
  );
  afterEach(() => patchRules("cube-crash", "cubes.RULES = released"));

  test("leaves an old link meaning what it did", async () => {
    const { link } = (await winPuzzle("cube-crash", { level: 2 })).finish;
    release();
    expect((await winPuzzle("cube-crash", link)).finish.outcome.lead).toBe(0);
  });

  test("carries stars and unlocks over, but not bests", async () => {
    const tab = await (await winPuzzle("cube-crash", { level: 1 })).winAt({ level: 2 });
    const [first, second] = tab.report.levels;
    release();
    const { levels } = (await tab.visit({ level: 2 })).report;
    expect([levels[0], levels[1], levels[2].locked]).toEqual([first, { ...second, best: null }, false]);
    expect((await tab.play("0,0", "finish")).finish.new_best).toBe(false);
    expect((await tab.winAt({ level: 2 })).finish.new_best).toBe(true);
    expect((await tab.choose({ level: 2, rules: 1 })).snapshot.best).toEqual(second.best);
  });

  test("lets a begun game be finished under the old version, and Next is new", async () => {
    const tab = await (await winPuzzle("cube-crash", { level: 1 })).press("next");
    await (await (await tab.playWell()).choose({ level: 1 })).play("6,2");
    release();
    expect((await tab.visit({ level: 1 })).moves).toEqual(["6,2"]);
    await tab.choose({ level: 2 });
    expect([tab.view.name, tab.moves.length, tab.practice]).toEqual(["Layer Cake", 1, undefined]);
    expect((await (await tab.win()).reload()).status).toBe("won");
    expect((await (await tab.winAt({ level: 1, rules: 1 })).press("next")).view.name).toBe("Stack");
  });

  test("gives each date one daily that counts", async () => {
    release();
    const tab = await openPuzzle("cube-crash", { daily: TODAY, rules: 2 });
    expect(tab.practice).toBe("superseded");
    expect((await (await tab.setDay(day(1))).winAt({ daily: day(1), rules: 1 })).practice).toBe("superseded");
    expect((await tab.choose({ daily: day(1) })).practice).toBeUndefined();
    expect((await tab.win()).report.days).toEqual({ [day(1)]: true });
  });

  test("keeps a streak and each date's attempt, though it comes late", async () => {
    const tab = await openPuzzle("cube-crash", {}, deviceOn(day(-1)));
    for (let offset = -1; offset <= 3; offset++) await (await dailyOf(tab, offset)).win();
    const { report, moves } = tab;
    release();
    await tab.visit({ daily: day(3) });
    expect([tab.report.habit.streak, tab.report.recent]).toEqual([5, report.recent]);
    expect([tab.moves, tab.practice]).toEqual([moves, undefined]);
    expect((await tab.winAt({ daily: day(3), practice: true })).report.days).toEqual(report.days);
    expect([(await dailyOf(tab, 4)).options.rules, (await tab.win()).report.habit.streak]).toEqual([2, 6]);
  });

  test("lets a daily that was begun before it be finished, and count", async () => {
    const tab = await (await openPuzzle("cube-crash", { daily: day(1) }, deviceOn(day(1)))).playWell();
    release();
    await tab.visit({ daily: day(1) });
    expect([tab.moves.length, tab.options.rules, tab.practice]).toEqual([1, 1, undefined]);
    expect((await tab.win()).report.days).toEqual({ [day(1)]: true });
  });

  test("does not let practice at the old version's daily stand in for the new", async () => {
    release();
    const tab = await (await openPuzzle("cube-crash", { daily: day(1), rules: 1 }, deviceOn(day(1)))).playWell();
    await tab.choose({ daily: day(1) });
    expect([tab.moves, tab.practice]).toEqual([[], undefined]);
  });
});
