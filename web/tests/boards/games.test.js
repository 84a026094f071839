/** What the boards make of touches, and what they and their screens say. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { within } from "@testing-library/dom";
import { describe, expect, test } from "vitest";
import { Phone } from "../harness/phone.js";

const open = (address, options) => new Phone(options).open(address);
const saved = async (tab) => (await tab.device.stored("saves"))[0];

describe("Bug Match", () => {
  test("a lesson is offered before a daily, and leads back to it", async () => {
    const tab = await open("/bug-match/?daily=2027-01-01", { now: "2027-01-01T12:00" });
    const daily = tab.board;
    expect(tab.text("[role=note]")).toContain("moss");
    await (await (await tab.press("lesson")).win()).press("menu");
    await tab.press("lesson");
    expect([tab.snapshot.record.options.level, tab.pinned(".swipe-arrow")]).toEqual([16, ""]);
    expect(tab.spoken).toContain("One match clears moss.");
    await (await tab.win()).reload();
    await tab.press(within(tab.screen.getByRole("dialog")).getByRole("button", { name: "Back to your puzzle" }));
    expect([tab.standing, tab.board, tab.text("[role=note]")]).toEqual(["counts", daily, undefined]);
  });

  test("specials and what is in the way are named, and a refusal is shown", async () => {
    const tab = await open("/bug-match/?level=60");
    for (const [cell, words] of Object.entries({ "0,2": "acorn, dark", "2,1": "mossy", "3,0": "in a web" }))
      expect(tab.label(cell)).toContain(words);
    await tab.tap("3,0", "3,1");
    expect(tab.pinned(".reason")).toBe("A bug in a web cannot be swapped.");
    await tab.open("/bug-match/?level=5");
    expect(tab.label("3,3")).toContain("on a column dragonfly");
    expect((await tab.tap("3,3", "3,4")).spoken).toMatch(/^Wildfire!/);
  });

  test("a tap skips the finale", async () => {
    const tab = await open("/bug-match/?level=5", { lively: true });
    const line = tab.bestLine();
    const [from, to] = line.at(-1).split("-");
    await tab.play(...line.slice(0, -1), from);
    await tab.touch(to);
    expect([tab.text(".strip"), tab.text(".final")]).toEqual(["Tap to skip.", undefined]);
    await tab.touch([195, 170]);
    await tab.device.pass(50);
    expect(tab.text(".final")).toBe(`${line.length} moves`);
  });

  test("a reload while two bugs spring back shows them unswapped", async () => {
    const tab = await open("/bug-match/?board=cdec/aaba/Decd", { lively: true });
    await (await tab.tap("0,0")).touch("0,1");
    expect([tab.spoken, tab.state]).toEqual([expect.stringContaining("no line"), "busy"]);
    await tab.reload();
    expect([tab.board, tab.score]).toEqual([["cdec", "aaba", "Decd"], 0]);
  });

  test("whoever runs out of moves may play on, as practice", async () => {
    const tab = await open("/bug-match/?level=10");
    while (tab.status === "playing") await tab.play(tab.ask("game.moves()[0]"));
    const { status, score, snapshot } = tab;
    expect(status).toBe("lost");
    await (await tab.press("play-on")).reload();
    expect([tab.status, tab.board, tab.score]).toEqual(["playing", snapshot.view.board, score]);
    expect(tab.text("h1")).toContain("Practice");
  });
});

describe("Cube Crash", () => {
  test("a chapter's finale and the campaign's give the total", async () => {
    const script = `import json
from tests.server.people import score, won
print(json.dumps([(record := won(level=level), score(record)) for level in range(1, 301)]))`;
    const cwd = join(import.meta.dirname, "../../..");
    const wins = JSON.parse(execFileSync(".venv/bin/python", ["-c", script], { cwd }));
    for (const [last, name] of [
      [12, "Chapter 1 complete!"],
      [300, "All levels won!"],
    ]) {
      const tab = await open("/");
      await tab.device.disk.file(wins.slice(0, last - 1).map(([record]) => record));
      await (await tab.open(`/cube-crash/?level=${last}`)).play(...wins[last - 1][0].moves);
      const total = wins.slice(0, last).reduce((sum, [, score]) => sum + score, 0);
      expect(tab.screen.getByRole("dialog", { name }).textContent).toContain(total.toLocaleString("en"));
    }
  });

  test("a drag across the board plays no move", async () => {
    const tab = await open("/cube-crash/?level=1");
    await tab.touch("5,0", "5,4");
    await tab.device.settle();
    expect(tab.snapshot.record.moves).toEqual([]);
    expect((await tab.tap("5,4")).snapshot.record.moves).toHaveLength(1);
  });

  test("a daily offers the lesson of its new piece, which says what a tap will do", async () => {
    const tab = await open("/cube-crash/?daily=2026-12-28", { lively: true });
    await tab.press("lesson");
    expect([tab.snapshot.record.options.level, tab.board]).toEqual([13, tab.snapshot.view.board]);
    expect(tab.pinned(".hand")).toBeDefined();
    expect((await tab.tap("2,0")).pinned(".reason")).toContain("A frozen cube thaws");
    expect(tab.label("3,0")).toContain("thaws 6 cubes");
    expect((await tab.tap("3,0")).spoken).toContain("6 cubes thawed");
  });

  test("running out of moves loses, and a retry deals the same", async () => {
    const tab = await open("/cube-crash/?level=12");
    const start = tab.board;
    expect(tab.text("h1")).toContain("Practice");
    while (tab.status === "playing") await tab.tap(tab.ask("game.moves()[0]"));
    expect([tab.status, tab.score]).toEqual(["lost", tab.ask("game.score")]);
    tab.screen.getByRole("dialog", { name: "Out of moves" });
    await tab.press("restart");
    expect([tab.board, tab.score]).toEqual([start, 0]);
  });

  test.each(["finish", "back", "restart"])("a level at its target is kept as a win after %s", async (wayOut) => {
    const tab = await open("/cube-crash/?level=1");
    expect(tab.button("finish")).toBeUndefined();
    const moves = tab.bestLine().slice(0, -1);
    expect((await tab.tap(...moves)).status).toBe("playing");
    await tab.press(wayOut);
    const records = await tab.device.stored("records");
    expect(records).toMatchObject([{ moves: [...moves, "finish"] }]);
    await tab.open("/cube-crash/");
    expect(tab.all("[data-level='1']")[0].getAttribute("aria-label")).toMatch(/\d stars?, best/);
  });

  test("a reload in mid-animation shows the same game", async () => {
    const tab = await open("/cube-crash/?level=6", { lively: true });
    const move = tab.ask("game.moves()[0]");
    await tab.touch(move);
    const [board, score] = tab.ask("[game.view()['board'], game.score]");
    expect([tab.score, tab.state, (await saved(tab)).record.moves]).toEqual([score, "busy", [move]]);
    await tab.reload();
    expect([tab.board, tab.score]).toEqual([board, score]);
  });

  test("a tap elsewhere hurries the animation, and counts", async () => {
    const tab = await open("/cube-crash/?board=aaabbb/cdcdcd/eeeeee", { lively: true });
    await tab.touch("0,0");
    expect(tab.state).toBe("busy");
    await tab.touch("0,4");
    await tab.device.pass(50);
    expect(tab.score).toBe(180);
  });

  test("a refused tap and a hint are spoken, and hints and undos are counted", async () => {
    const tab = await open("/cube-crash/?board=aaac/bbbd/aaac&target=450");
    expect((await tab.tap("0,3")).spoken).toContain("3 or more");
    await (await tab.tap("0,0")).press("undo");
    expect([tab.board, tab.score]).toEqual([["aaac", "bbbd", "aaac"], 0]);
    expect((await tab.press("hint")).spoken).toBe("Try the orange group at row 2, column 1.");
    expect((await saved(tab)).record).toMatchObject({ hints: 1, undos: 1 });
  });
});

describe("Halloween Connect", () => {
  const TIMED = "/halloween-connect/?level=1&seed=x&rules=1";
  const clock = (tab) => tab.text("[role=timer]");

  /** Let seconds go by at a stroke, and then have the page look at its clock. */
  async function wait({ device }, seconds) {
    device.time.elapsed += 1000 * seconds;
    await device.wait(0);
  }

  test("a lesson's hand is there again after a pause", async () => {
    const tab = await open("/halloween-connect/?level=1&seed=x");
    expect(tab.pinned(".hand")).toBeDefined();
    await (await tab.press("pause")).press("resume");
    expect(tab.pinned(".hand")).toBeDefined();
  });

  test("the game is lost on time", async () => {
    const tab = await open(TIMED);
    await wait(tab, 295 - tab.page.table.played / 1000);
    expect([clock(tab), tab.status]).toEqual(["0:05", "playing"]);
    await wait(tab, 5);
    tab.screen.getByRole("dialog", { name: "Time is up" });
    expect(await tab.device.stored("records")).toMatchObject([{ moves: ["timeout"], at: [300_000] }]);
  });

  test("hiding the tab pauses and hides the tiles, and a reload keeps the time", async () => {
    const tab = await open(TIMED);
    const { board } = tab;
    await wait(await tab.play("0,0"), 20);
    await wait(await tab.setHidden(true), 1000);
    await tab.setHidden(false);
    expect([tab.board, tab.selection, tab.label("0,0")]).toEqual([
      Array(4).fill("????"),
      [],
      "hidden, row 1, column 1",
    ]);
    expect((await tab.press("resume")).board).toEqual(board);
    await wait(tab, 10);
    await wait(await tab.reload(), 1000);
    await tab.press("resume");
    expect([tab.board, clock(tab)]).toEqual([board, "4:30"]);
  });

  test("a running clock is saved with no move, and no last word from the page", async () => {
    const tab = await open(TIMED);
    await wait(await tab.play(tab.bestLine()[0]), 8);
    const { played } = await saved(tab);
    expect([played, clock(tab)]).toEqual([tab.page.table.played, "4:52"]);
    expect(clock(await tab.device.open(TIMED))).toBe("4:52");
  });

  test("a lesson's clock starts with its first pair", async () => {
    const tab = await open("/halloween-connect/?level=4&seed=x");
    const { guide, limit } = tab.snapshot.view;
    await wait(tab, 500);
    await tab.tap(...guide.split("-"));
    expect([tab.moves, tab.board]).toEqual([[guide], tab.snapshot.view.board]);
    await wait(tab, limit / 1000 - 20);
    expect(clock(tab)).toBe("0:20");
  });

  test("reading the help costs no time", async () => {
    const tab = await open(TIMED);
    await wait(await tab.press("help"), 1000);
    expect(clock(await tab.press("close", "resume"))).toBe("5:00");
  });

  test("no time runs while the graphics are lost", async () => {
    const tab = await open(TIMED);
    const fire = (type) => tab.all("canvas")[0].dispatchEvent(new tab.page.window.Event(type));
    fire("webglcontextlost");
    await wait(tab, 100);
    expect(tab.text("[role=alert]")).toContain("reset its graphics");
    fire("webglcontextrestored");
    await wait(tab, 0);
    await wait(await tab.press("resume"), 5);
    expect(clock(tab)).toBe("4:55");
  });

  test("taps find the tiles after coffins have opened and tiles have slid", async () => {
    const tab = await open("/halloween-connect/?level=31&seed=x", { lively: true });
    for (const move of tab.bestLine().slice(0, 8)) {
      await tab.tap(...move.split("-"));
      expect([tab.moves.at(-1), tab.board]).toEqual([move, tab.snapshot.view.board]);
      expect(tab.spoken).toContain("The vane points down");
    }
  });

  test("the selection follows the taps", async () => {
    const tab = await open("/halloween-connect/?board=abba/cddc");
    const selections = [];
    for (const cell of ["0,0", "0,0", "0,0", "1,1", "1,2", "0,3"]) selections.push((await tab.tap(cell)).selection);
    expect(selections).toEqual([["0,0"], [], ["0,0"], ["1,1"], [], ["0,3"]]);
    await tab.press("undo");
    expect([tab.board, tab.selection]).toEqual([["abba", "cddc"], []]);
    await (await tab.tap("0,0")).press("shuffle");
    expect([tab.selection, tab.button("shuffle").textContent]).toEqual([[], "Shuffle 2"]);
  });

  test("the page shuffles a dead board for free", async () => {
    const tab = await (await open("/halloween-connect/?board=aab/aba")).tap("0,0", "1,0");
    expect((await saved(tab)).record.moves).toEqual(["0,0-1,0", "shuffle"]);
    expect(tab.button("shuffle").textContent).toBe("Shuffle 3");
  });
});

describe("Number Pairs", () => {
  test("a bad pair drops the selection, and a dead end offers undo and retry", async () => {
    const tab = await (await open("/number-pairs/?board=12193&adds=0")).play("0,0-0,2");
    expect([tab.spoken, tab.selection]).toEqual(["Other numbers are in the way.", []]);
    await tab.play("0,2-0,3");
    expect([tab.status, Boolean(tab.button("restart"))]).toEqual(["lost", true]);
    await tab.press("undo");
    expect([tab.status, tab.board]).toEqual(["playing", ["12193"]]);
  });

  test("Add asks to be pressed when no pair exists", async () => {
    const tab = await open("/number-pairs/?board=1123");
    expect(tab.all(".add.needed")).toHaveLength(0);
    expect((await tab.play("0,0-0,1")).all(".add.needed")).toHaveLength(1);
  });

  test("a board that has been added to four times can still be won", async () => {
    const tab = await (await open("/number-pairs/?board=12345")).press("add", "add", "add", "add");
    for (const move of tab.bestLine()) await (move === "add" ? tab.press(move) : tab.play(move));
    expect([tab.status, tab.score]).toEqual(["won", tab.ask("game.score")]);
  });
});

describe("the stage", () => {
  test("idle movement stops after 30 seconds, and input wakes it", async () => {
    const tab = await open("/cube-crash/?level=1", { lively: true });
    expect(await tab.frameRate()).toBeGreaterThan(0);
    tab.device.time.elapsed += 28_000;
    expect(await tab.frameRate()).toBe(0);
    expect(await (await tab.keys("Shift")).frameRate()).toBeGreaterThan(0);
  });

  test("a hidden page draws nothing, and still finishes its move", async () => {
    const tab = await open("/cube-crash/?level=1", { lively: true });
    await tab.touch("0,0");
    await tab.setHidden(true);
    expect([tab.score, await tab.frameRate()]).toEqual([160, 0]);
    expect(await (await tab.setHidden(false)).frameRate()).toBeGreaterThan(0);
  });
});

describe("Back", () => {
  const dialogs = (tab) => tab.all("dialog").length;

  test("closes one dialog at a time, and only then leaves the board", async () => {
    const tab = await (await (await open("/cube-crash/")).press("play")).play("0,0");
    await tab.press("settings", "account");
    for (const left of [1, 0]) expect([dialogs(await tab.go()), tab.status, tab.score]).toEqual([left, "playing", 160]);
    expect((await tab.go()).button("play")).toBeDefined();
  });

  test.each([
    ["its button", (tab) => tab.press("close")],
    ["a reload", (tab) => tab.reload()],
  ])("has no step to take for a dialog that was closed by %s", async (_, close) => {
    const tab = await close(await (await open("/cube-crash/")).press("play", "help"));
    expect([dialogs(tab), tab.status]).toEqual([0, "playing"]);
    expect((await tab.go()).button("play")).toBeDefined();
  });

  test("leads straight to the map from a puzzle that was chosen in a dialog", async () => {
    const tab = await (await open("/cube-crash/")).press("more", "archive");
    expect((await tab.click(".calendar [aria-current]")).status).toBe("playing");
    expect([dialogs(await tab.go()), tab.url]).toEqual([0, "/cube-crash/"]);
  });

  test("closes a dialog on the hub", async () => {
    const tab = await (await open("/")).press("settings");
    expect(dialogs(tab)).toBe(1);
    expect([dialogs(await tab.go()), tab.url]).toEqual([0, "/"]);
  });
});
