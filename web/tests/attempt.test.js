import { beforeAll, beforeEach, expect, test, vi } from "vitest";
import { isoDate } from "../src/platform/dates.ts";
import { Device } from "./device.js";
import { bridgeFor, installRules } from "./rules.js";

const CUBES = { board: "aaabbbc", target: "10" };
let device;

beforeAll(() => installRules("cube-crash", "halloween-connect"));

beforeEach(() => {
  device = new Device();
  history.replaceState(null, "");
});

/** Open a game in a new tab, as a visit or a reload does. */
async function open(id, query) {
  const tab = await device.openTab();
  const { Attempt } = await import("../src/play/open-game.ts");
  const { Store } = await import("../src/platform/store.ts");
  const { catchUp } = await import("../src/storage/progress.ts");
  const { notice } = await import("../src/ui/toast.ts");
  const bridge = bridgeFor(id);
  const state = new Store({ snapshot: null, paused: false });
  const attempt = new Attempt({ id, narrate: () => "", needsLesson: () => false }, bridge, state);
  const board = { show: vi.fn(), animate: vi.fn(), refuse: vi.fn() };
  attempt.board = board;
  await catchUp(bridge, id);
  await attempt.open(query, false);
  // No timer of this tab's may outlive the test.
  attempt.runClock(false);
  return { tab, attempt, state, board, notice };
}

test("a move is saved while it is still animating, and a reload resumes it", async () => {
  const { tab, attempt, board } = await open("cube-crash", CUBES);
  board.animate.mockReturnValue(new Promise(() => {}));
  attempt.move("0,0");
  await vi.waitUntil(async () => (await tab.stored("saves"))[0].underway, { interval: 1 });
  const again = await open("cube-crash", CUBES);
  expect(again.attempt.snapshot.view.board).toEqual(["bbbc..."]);
});

test("a board is shown a position, and nothing of the record or the player", async () => {
  const { attempt, board } = await open("cube-crash", CUBES);
  await attempt.move("0,0");
  await attempt.undo(false);
  const [shown] = board.show.mock.lastCall;
  expect(Object.keys(shown).sort()).toEqual(["attemptId", "begun", "events", "lesson", "newBest", "undone", "view"]);
  expect([shown.undone, shown.view.board]).toEqual(["0,0", ["aaabbbc"]]);
});

test("a refused move changes nothing, and the board and screen readers are told why", async () => {
  const { attempt, board, notice } = await open("halloween-connect", { board: "abba" });
  await attempt.move("0,0-0,1");
  const text = "Those tiles have different faces.";
  expect(board.refuse.mock.lastCall).toMatchObject([{ move: "0,0-0,1", text }]);
  expect([notice.value.spoken, attempt.snapshot.record.moves]).toEqual([text, []]);
});

test("a reload after the end shows the result, and files nothing twice", async () => {
  const { attempt } = await open("cube-crash", { board: "aaa" });
  await attempt.move("0,0");
  const { tab, state } = await open("cube-crash", { board: "aaa" });
  expect([state.value.result, state.value.snapshot.view.status]).toEqual([true, "won"]);
  expect(await tab.ids()).toHaveLength(1);
});

test("leaving forgets a game that was never begun, and keeps one that was", async () => {
  const untouched = await open("cube-crash", CUBES);
  await untouched.attempt.leave();
  expect(await untouched.tab.stored("saves")).toEqual([]);
  const { tab, attempt } = await open("cube-crash", CUBES);
  await attempt.move("0,0");
  await attempt.leave();
  expect(await tab.stored("saves")).toHaveLength(1);
});

test("restarting today's daily is asked about first, and then makes it practice", async () => {
  const { attempt } = await open("cube-crash", { daily: isoDate() });
  await attempt.move(attempt.snapshot.view.groups[0].cells[0]);
  await expect(attempt.restart(false)).rejects.toMatchObject({ question: { step: "restart" } });
  expect([attempt.snapshot.record.moves.length, document.body.dataset.standing]).toEqual([1, "counts"]);
  await attempt.restart(true);
  expect([attempt.snapshot.record.moves.length, document.body.dataset.standing]).toEqual([0, "practice"]);
});

test("a save that does not replay is set aside, and a useless cache is rebuilt", async () => {
  const damaged = { record: { moves: 7 } };
  await (await device.openTab()).change(async (writing) => {
    await writing.objectStore("saves").put(damaged, "cube-crash?level=1&rules=1");
    await writing.objectStore("progress").put({ upto: 9, tally: { version: 1 } }, "cube-crash");
  });
  const { tab, attempt, notice } = await open("cube-crash", { level: "1" });
  expect([attempt.snapshot.view.score, notice.value.toast]).toEqual([0, expect.stringContaining("could not be read")]);
  expect(await tab.stored("saves")).toContainEqual(damaged);
});

test("the rules end a timed game when its time comes, and no sooner", async () => {
  const { attempt } = await open("halloween-connect", { level: "1" });
  const { limit } = attempt.snapshot.view;
  for (const [played, status] of [
    [limit - 1, "playing"],
    [limit, "lost"],
  ]) {
    attempt.clock.reset(played);
    await attempt.wake();
    expect(attempt.snapshot.view.status).toBe(status);
  }
});

test("a timed game is resumed paused, at the time that it had, and cannot run out meanwhile", async () => {
  const { attempt } = await open("halloween-connect", { level: "1" });
  attempt.clock.reset(4000);
  await attempt.move(attempt.snapshot.view.pair);
  const again = await open("halloween-connect", { level: "1" });
  expect([again.state.value.paused, again.attempt.clock.read(), again.attempt.wakesAt]).toEqual([true, 4000, null]);
});
