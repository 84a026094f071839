import { expect, test } from "vitest";
import { Device } from "../harness/browser.js";

const CUBES = "/cube-crash/?board=aaabbbc&target=10";
const TIMED = "/halloween-connect/?level=3&seed=a";

test("a move is saved while it is still animating, and a reload resumes it", async () => {
  const device = new Device();
  const tab = await device.open(CUBES);
  tab.page.board.animation = new Promise(() => {});
  tab.page.board.send("0,0");
  await device.quiet();
  expect((await tab.reload()).snapshot.view.board).toEqual(["bbbc..."]);
});

test("a board is shown a position, and nothing of the record or the player", async () => {
  const tab = await new Device().open(CUBES);
  await (await tab.play("0,0")).press("undo");
  const shown = tab.page.board.shown.at(-1);
  expect(Object.keys(shown).sort()).toEqual(["attemptId", "begun", "events", "lesson", "newBest", "undone", "view"]);
  expect([shown.undone, shown.view.board]).toEqual(["0,0", ["aaabbbc"]]);
});

test("a refused move changes nothing, and the board and screen readers are told why", async () => {
  const tab = await new Device().open("/halloween-connect/?board=abba");
  await tab.play("0,0-0,1");
  const text = "Those tiles have different faces.";
  expect(tab.page.board.refused).toMatchObject([{ move: "0,0-0,1", text }]);
  expect([tab.text("[aria-live]").trim(), tab.moves]).toEqual([text, []]);
});

test("a reload after the end shows the result, and files nothing twice", async () => {
  const device = new Device();
  const tab = await device.open("/cube-crash/?board=aaa");
  await (await tab.play("0,0")).reload();
  expect([tab.status, Boolean(tab.text(".result")), (await device.stored("records")).length]).toEqual(["won", true, 1]);
});

test("leaving forgets a game that was never begun, and keeps one that was", async () => {
  const device = new Device();
  const tab = await device.open(CUBES);
  await tab.press("back");
  expect(await device.stored("saves")).toEqual([]);
  await (await (await tab.open(CUBES)).play("0,0")).press("back");
  expect(await device.stored("saves")).toHaveLength(1);
});

test("restarting today's daily is asked about first, and then makes it practice", async () => {
  const tab = await new Device().open("/cube-crash/?daily=2026-12-30");
  await (await tab.play(tab.bestLine()[0])).press("restart");
  expect([tab.question, tab.moves.length, tab.body.dataset.standing]).toEqual(["restart", 1, "counts"]);
  await tab.press("confirm");
  expect([tab.moves.length, tab.body.dataset.standing]).toEqual([0, "practice"]);
});

test.each(["/wordling/", "/cube-crash/?level=1"])(
  "at %s, a hint that would cost the rank is asked about first",
  async (address) => {
    const tab = await (await new Device().open(address)).press("hint");
    expect([tab.question, tab.snapshot.record.hints]).toEqual(["hint", 0]);
    expect((await tab.press("confirm")).snapshot.unranked).toBe("hint");
  },
);

test("a save that does not replay is set aside, and a useless cache is rebuilt", async () => {
  const [device, damaged] = [new Device(), { record: { moves: 7 } }];
  const tab = await device.open("/");
  await tab.page.player.database.change(async (writing) => {
    await writing.objectStore("saves").put(damaged, "cube-crash?level=1&rules=1");
    await writing.objectStore("progress").put({ upto: 9, tally: { version: 1 } }, "cube-crash");
  });
  await tab.open("/cube-crash/?level=1");
  expect([tab.body.dataset.score, tab.text(".toast")]).toEqual(["0", expect.stringContaining("could not be read")]);
  expect(await device.stored("saves")).toContainEqual(damaged);
});

test("the rules end a timed game when its time comes, and no sooner", async () => {
  const tab = await new Device().open(`${TIMED}&practice`);
  await tab.device.wait(tab.snapshot.view.limit - tab.page.table.played - 1);
  expect(tab.status).toBe("playing");
  await tab.device.wait(50);
  expect(tab.status).toBe("lost");
});

test("a timed game is resumed paused, at the time that it had, and cannot run out meanwhile", async () => {
  const tab = await new Device().open(`${TIMED}&practice`);
  await tab.device.wait(4000);
  await tab.play(tab.snapshot.view.pair);
  const { played } = tab.page.table;
  await (await tab.reload()).device.wait(tab.snapshot.view.limit);
  expect([tab.status, tab.page.table.played, tab.page.board.isConcealed]).toEqual(["playing", played, true]);
  expect(played).toBeGreaterThanOrEqual(4000);
});

test("with Take your time on, every way in plays without it, but for a timed game that was begun", async () => {
  const tab = await new Device().open("/halloween-connect/?level=1");
  await (await tab.play(tab.snapshot.view.pair)).press("back");
  await (await tab.press("more")).press("relaxed");
  for (const query of ["level=1", "level=4&practice", "level=2&rules=2"])
    expect((await tab.open(`/halloween-connect/?${query}`)).snapshot.view.limit, query).toBeNull();
  await (await tab.open("/")).press(tab.body.querySelector('a[href*="level=1"][href*="rules"]'));
  expect([tab.moves.length, tab.snapshot.timed]).toEqual([1, true]);
  await tab.open("/halloween-connect/?daily=2026-12-30");
  expect([tab.question, tab.snapshot.timed, tab.standing]).toEqual([undefined, false, "counts"]);
});

test.each(["/", "/clubs/", "/wordling/"])("a game that was left at its target is filed by %s", async (address) => {
  const device = new Device();
  const tab = await device.open("/cube-crash/?level=1");
  for (const move of tab.bestLine()) if (!tab.snapshot.context.interim) await tab.play(move);
  await tab.open(address);
  expect(await device.stored("records")).toMatchObject([{ interim_of: expect.any(String) }]);
});
