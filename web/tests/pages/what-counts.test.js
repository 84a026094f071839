/** Whether a game counts, as a player meets it: practice, dailies and results. */

import { describe, expect, test } from "vitest";
import { CAMPAIGNS, day, deviceOn, GAMES, openPuzzle, TODAY, winPuzzle } from "../harness/game-tab.js";

const DAILY = { daily: TODAY };
const ONE_LOSS = [0, 0, 0, 0, 0, 0, 1];

const figures = ({ report }) => [report.played, report.win_rate];
const spread = ({ report }) => report.lengths[5].daily.spread;

async function unlocked(game, level) {
  const tab = await winPuzzle(game, { level: 1 });
  for (let next = 2; next < level; next++) await (await tab.press("next")).win();
  return tab.press("next");
}

async function undoAll(tab) {
  while (tab.moves.length) await tab.undo();
  return tab;
}

describe("practice", () => {
  test("playing on after a loss leads back to the level that is still to win", async () => {
    const tab = await (await unlocked("bug-match", 4)).lose();
    expect(tab.status).toBe("lost");
    await (await tab.press("play-on")).win();
    expect([tab.status, tab.practice, tab.finish.next]).toEqual(["won", "practice", { level: 4 }]);
    expect((await tab.press("next")).practice).toBeUndefined();
  });

  test("Next keeps to no clock only for a player who has chosen it", async () => {
    const tab = await (await winPuzzle("halloween-connect", { level: 1, relaxed: true })).press("next");
    expect([tab.options.level, tab.snapshot.timed]).toEqual([2, true]);
    await (await (await tab.choose({})).press("more")).press("relaxed");
    await (await (await tab.visit({ level: 1, relaxed: true })).win()).press("next");
    expect(tab.options).toMatchObject({ level: 2, relaxed: true });
  });

  test.each(CAMPAIGNS)("in %s, a level that was tried while locked counts once it is unlocked", async (game) => {
    const tab = await openPuzzle(game, { level: 2 });
    await (await tab.play(tab.legalMoves()[0])).visit({ level: 2 });
    expect([tab.practice, tab.moves.length]).toEqual(["locked", 1]);
    await (await tab.winAt({ level: 1 })).press("next");
    expect([tab.practice, tab.moves]).toEqual([undefined, []]);
    expect((await tab.win()).report.levels[1].stars).toBe(3);
  });

  test("a game that counts goes on counting on a device that lacks the win before", async () => {
    const tab = await (await unlocked("cube-crash", 2)).playWell();
    const save = await tab.page.player.games.loadSave("cube-crash?level=2&rules=3");
    const other = await openPuzzle("cube-crash", {});
    await other.page.player.games.writeSave("cube-crash?level=2&rules=3", { ...save, known: 0 }, "played");
    await other.choose({ level: 2 });
    expect([other.moves, other.practice, other.report.levels[1].locked]).toEqual([tab.moves, undefined, true]);
  });

  test.each(GAMES)('in %s, a restart within "Try from here" returns to that position', async (game) => {
    const tab = await winPuzzle(game, DAILY);
    const { record } = tab.snapshot;
    const { view } = await tab.tryFrom(record, 1);
    await (await (await tab.play(record.moves[1])).reload()).restart();
    expect([tab.view, tab.moves, Boolean(tab.practice)]).toEqual([view, record.moves.slice(0, 1), true]);
  });

  test.each([
    ["cube-crash", { level: 2, beat: 5 }, "locked"],
    ["cube-crash", { target: 10 }, "altered"],
    ["cube-crash", { seed: "x" }, "altered"],
    ["bug-match", { seed: "x" }, "altered"],
    ["halloween-connect", { seed: "x" }, "practice"],
    ["number-pairs", { adds: 5 }, "altered"],
    ["number-pairs", { daily: day(-1) }, "late"],
    ["bug-match", { daily: day(1) }, "early"],
  ])("%s with %j is %s from first to last, and earns nothing", async (game, options, reason) => {
    const tab = await openPuzzle(game, options);
    for (const move of tab.bestLine()) {
      expect(tab.practice).toBe(reason);
      await tab.play(move);
    }
    expect(tab.page.board.shown.flatMap(({ events }) => events.map(({ type }) => type))).not.toContain("star");
    expect([tab.status, tab.practice, tab.finish.new_best]).toEqual(["won", reason, false]);
    expect([tab.report.played, tab.report.stars, tab.report.days]).toEqual([0, 0, {}]);
    expect(await tab.device.stored("records")).toHaveLength(1);
  });

  test("however often an attempt ends, it is one game", async () => {
    const tab = await unlocked("bug-match", 4);
    expect(figures(await tab.lose())).toEqual([4, 75]);
    expect(figures(await (await tab.undo()).lose())).toEqual([4, 75]);
    expect(figures(await (await undoAll(tab)).win())).toEqual([4, 100]);
    expect(figures(await (await tab.undo()).win())).toEqual([4, 100]);
  });
});

describe("a daily", () => {
  test("keeps its first finish over a tab that has not heard of it, whose win says that it came second", async () => {
    const first = await (await openPuzzle("wordling", DAILY)).play("xylyl");
    const second = await openPuzzle("wordling", DAILY, first.device);
    second.page.channels.length = 0;
    await (await first.lose()).device.wait(1000);
    await second.win();
    expect([second.status, second.practice]).toEqual(["won", "repeat"]);
    for (const tab of [first, second])
      expect([(await tab.visit(DAILY)).status, spread(tab)]).toEqual(["lost", ONE_LOSS]);
  });

  test("shows its finish in a tab that has heard of it", async () => {
    const first = await (await openPuzzle("wordling", DAILY)).play("xylyl");
    const second = await openPuzzle("wordling", DAILY, first.device);
    await first.lose();
    expect(second.status).toBe("lost");
  });

  test("keeps its first finish when the clock is put back", async () => {
    const tab = await (await openPuzzle("wordling", DAILY)).lose();
    await tab.device.setDate(tab.device.time.now - 3_600_000);
    await tab.winAt({ ...DAILY, practice: true });
    expect([tab.status, spread(tab)]).toEqual(["won", ONE_LOSS]);
  });

  describe.each(["halloween-connect", "wordling"])("of %s that was begun", (game) => {
    test.each([
      ["counts the next day", 1, false],
      ["counts when it is reopened the next day", 1, true],
      ["is late the day after", 2, false],
      ["is late when it is reopened the day after", 2, true],
    ])("%s", async (_, daysLater, isReopened) => {
      const tab = await (await openPuzzle(game, DAILY)).playWell();
      expect(tab.snapshot.context.counts_until).toBe(day(1));
      await tab.setDay(day(daysLater));
      if (isReopened) await tab.choose(DAILY);
      await tab.win();
      const [reason, days] = daysLater === 1 ? [undefined, { [TODAY]: true }] : ["late", {}];
      expect([tab.status, tab.practice, tab.report.days]).toEqual(["won", reason, days]);
      expect((await (await tab.setDay(day(9))).choose(DAILY)).practice).toBe(reason);
    });
  });

  test.each([
    ["midnight", (tab) => tab.setDay(day(1))],
    ["a reload", (tab) => tab.reload()],
    ["a guess", (tab) => tab.play("crane")],
  ])("that is untouched is replaced by today's at %s", async (_, notice) => {
    const tab = await openPuzzle("wordling", { ...DAILY, length: 5 });
    tab.device.time.now = `${day(1)}T12:00Z`;
    await notice(tab);
    expect([tab.options.daily, tab.practice, tab.moves]).toEqual([day(1), undefined, []]);
  });

  test("is not made early by a journey west", async () => {
    const tab = await (await openPuzzle("wordling", DAILY)).play("xylyl");
    await (await tab.setDay(day(-1))).win();
    expect([tab.status, tab.practice]).toEqual(["won", undefined]);
  });

  test("is free to restart until it has begun, and after that a restart uses the attempt", async () => {
    const tab = await (await openPuzzle("bug-match", DAILY)).restart();
    expect([tab.question, tab.practice]).toEqual([undefined, undefined]);
    await (await tab.play(tab.legalMoves()[0])).restart();
    expect([tab.question, tab.moves.length]).toEqual(["restart", 1]);
    expect((await (await tab.press("confirm")).visit(DAILY)).snapshot.context.used_up).toBe(true);
    await tab.win();
    expect([tab.report.used, tab.report.days, (await tab.restart()).question]).toEqual([[TODAY], {}, undefined]);
  });

  test("does not give its clock up unasked, nor have it back", async () => {
    const untimed = { ...DAILY, relaxed: true };
    const tab = await openPuzzle("halloween-connect", untimed);
    expect([tab.question, tab.snapshot, await tab.device.stored("saves")]).toEqual(["eased", undefined, []]);
    expect((await tab.choose(DAILY)).view.limit).toBeGreaterThan(0);
    expect((await tab.choose(untimed)).question).toBe("eased");
    await (await tab.press("confirm")).visit(DAILY);
    expect([tab.view.limit, tab.text(".toast")]).toEqual([null, expect.stringContaining("clock")]);
    expect((await tab.win()).report.days).toEqual({ [TODAY]: true });
  });

  test("asks before an undo after a loss, and keeps the loss", async () => {
    const saturday = day(4);
    const tab = await (await openPuzzle("cube-crash", { daily: saturday }, deviceOn(saturday))).lose();
    expect([tab.status, (await tab.undo()).question, tab.status]).toEqual(["lost", "undo", "lost"]);
    await (await undoAll(await tab.press("confirm"))).win();
    expect([tab.status, tab.practice, tab.report.days]).toEqual(["won", "repeat", { [saturday]: false }]);
  });

  test("that is unplayed asks before practice, which uses its attempt", async () => {
    const friend = await winPuzzle("wordling", DAILY);
    const tab = await openPuzzle("wordling", { length: 4 });
    expect((await tab.tryFrom(friend.snapshot.record, 0)).question).toBe("practice");
    expect((await tab.visit({ ...DAILY, practice: true })).question).toBe("practice");
    await (await tab.press("confirm")).win();
    expect((await tab.choose(DAILY)).practice).toBe("repeat");
  });

  test("keeps its attempt through practice before its day", async () => {
    const tab = await winPuzzle("wordling", { daily: day(1) });
    await (await tab.setDay(day(1))).choose({ daily: day(1) });
    expect([tab.practice, tab.moves]).toEqual([undefined, []]);
  });

  test("of Wordling is in the mode that the player has chosen, and so is the next word", async () => {
    const tab = await openPuzzle("wordling", { ...DAILY, mode: "hard" });
    const prefer = (mode) => {
      tab.device.localStorage.setItem("puzzlebox.wordling", JSON.stringify({ mode }));
      return tab.reload();
    };
    expect([tab.view.mode, tab.text(".toast")]).toEqual(["normal", expect.stringContaining("mode")]);
    expect((await tab.choose({ answer: "crane", mode: "hard" })).view.mode).toBe("hard");
    expect((await (await prefer("strict")).choose(DAILY)).view.mode).toBe("strict");
    expect((await tab.win()).finish.link).not.toHaveProperty("mode");
    expect((await (await prefer("hard")).choose(tab.finish.next)).view.mode).toBe("hard");
  });
});

describe("results", () => {
  async function reachTarget(options, device) {
    const tab = await openPuzzle("cube-crash", options, device);
    for (const move of tab.bestLine()) if (!tab.button("finish")) await tab.play(move);
    return tab;
  }

  test("a resumed game keeps its result to beat", async () => {
    const tab = await (await openPuzzle("cube-crash", { level: 1, beat: 4000 })).playWell();
    await (await (await tab.visit({ level: 1 })).restart()).win();
    expect(tab.finish.outcome.lead).toBe(1);
    expect((await tab.choose({ level: 1 })).snapshot.challenge).toBeNull();
  });

  test("walking away after the target earns its stars, and keeps the board", async () => {
    const tab = await reachTarget({ level: 1 });
    const { view } = tab;
    const { report } = await tab.press("back");
    expect([report.stars, report.levels[1].locked, report.played]).toEqual([view.stars, false, 1]);
    expect([(await tab.choose({ level: 1 })).view, tab.practice]).toEqual([view, undefined]);
    expect([(await tab.win()).report.stars, figures(tab)]).toEqual([3, [1, 100]]);
  });

  test("a daily that is left at its target keeps the streak, and may still be bettered", async () => {
    const daily = day(6);
    const tab = await reachTarget({ daily }, deviceOn(daily));
    expect((await tab.press("back")).report.days).toEqual({ [daily]: true });
    await tab.winAt({ daily });
    expect([tab.practice, tab.report.recent[0].score]).toEqual([undefined, tab.view.score]);
  });

  test("a restart after the target earns its stars too", async () => {
    expect((await (await reachTarget({ level: 1 })).restart()).report.stars).toBeGreaterThan(0);
  });

  test("a classic game has no target, so leaving it files nothing", async () => {
    const classic = { level: 12, classic: true, seed: "x" };
    const tab = await openPuzzle("cube-crash", classic);
    await (await tab.play(tab.legalMoves()[0])).press("back");
    expect([await tab.device.stored("records"), (await tab.choose(classic)).moves.length]).toEqual([[], 1]);
  });
});
