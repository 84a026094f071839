/** Reviews and replay links. */

import { expect, test } from "vitest";
import { Device } from "../harness/browser.js";
import { LEVEL_1, replayLink, won } from "../harness/people.js";

/** A game of seeded, thoughtless moves, with the board and the score after each number of them. */
async function careless(address, most) {
  const tab = await new Device({ seed: 3 }).open(address);
  const positions = [[tab.board, tab.score]];
  while (tab.status === "playing" && tab.moves.length < most) {
    const moves = tab.ask("game.moves()[:200]").filter((move) => move !== "finish");
    await tab.device.wait(tab.snapshot.timed ? 1000 * tab.moves.length ** 2 : 0);
    await tab.play(moves[tab.device.draw() % moves.length]);
    positions.push([tab.board, tab.score]);
  }
  return { record: tab.snapshot.record, positions };
}

test.each([
  ["/cube-crash/?level=2", 3, 1, "6,220 points short of the best found.", "Their move gave up 1,160 points"],
  ["/bug-match/?level=2&seed=a", 4, 2, "They found the best swap in sight on 1 of 4 moves.", "A better one lights 3."],
  [
    "/halloween-connect/?level=3&seed=a",
    5,
    3,
    "The longest search took 16.0 s. No pair led to a dead end.",
    "Found after 4.0 s",
  ],
  [
    "/number-pairs/?level=1&seed=a",
    6,
    5,
    "After move 5, no win within par exists. A win is still on.",
    "A better move kept it alive.",
  ],
  ["/wordling/?seed=a&length=4", 2, 1, "Skill 24 and luck 22, out of 100.", "Their AIGA cut 716 answers to 302."],
])(
  "a game at %s is reviewed on its board, and tried from a turning point",
  async (address, most, move, summary, note) => {
    const { record, positions } = await careless(address, most);
    const device = new Device();
    const tab = await (await device.open(replayLink(record))).press("step");
    expect([tab.board, tab.score]).toEqual(positions[1]);
    await tab.fill("[type=range]", record.moves.length);
    expect([tab.board, tab.score]).toEqual(positions.at(-1));

    await device.until(() => !tab.button("cancel"));
    await tab.press("turning-point");
    expect([tab.text(".summary p"), tab.text(".review h2"), tab.text(".comment"), tab.spoken]).toEqual([
      summary,
      expect.stringContaining(`Move ${move} of`),
      expect.stringContaining(note),
      expect.stringContaining(note),
    ]);
    expect([await device.stored("saves"), await device.stored("records")]).toEqual([[], []]);

    await tab.press("try");
    if (tab.snapshot.timed) await tab.press("resume");
    expect(tab.board).toEqual(positions[move - 1][0]);
    expect(await device.stored("saves")).toMatchObject([
      { record: { practice: true, moves: record.moves.slice(0, move - 1) } },
    ]);
  },
);

test("a result leads to its review, which takes no move and plays through, and Back returns", async () => {
  const device = new Device();
  const tab = await (await (await device.open("/cube-crash/?level=1")).play(...LEVEL_1)).press("review");
  expect([tab.score, tab.status]).toEqual([0, "playing"]);
  expect((await tab.play(LEVEL_1[0])).score).toBe(0);
  await tab.press("play");
  await device.until(() => tab.text(".review h2").includes("The end") && tab.button("play"));
  expect(tab.score).toBe(4600);
  expect((await (await tab.reload()).press("back")).text(".result")).toContain("Perfect");
  expect(await device.stored("records")).toHaveLength(1);
});

test("the study can be stopped, and taken up again", async () => {
  const { record } = await careless("/cube-crash/?level=12&seed=long&classic", 10);
  const tab = await (await new Device().open(replayLink(record))).press("cancel");
  const stopped = tab.text(".summary p b");
  await (await tab.press("step", "step", "step")).device.wait(5000);
  expect([stopped, tab.text(".summary p b")]).toEqual([expect.stringMatching(/^Stopped at/), stopped]);
  expect((await tab.press("study")).text(".summary p b")).toContain("Studying");
});

test("a replay leaves a game in progress as it is", async () => {
  const device = new Device();
  const tab = await (await device.open("/cube-crash/?level=1")).play(...LEVEL_1.slice(0, -1));
  expect(tab.button("finish")).toBeDefined();
  const [before] = await device.stored("saves");
  await (await tab.follow(replayLink(await won()).replace(/.*#/, "#"))).press("step", "try");
  await tab.play(...LEVEL_1.slice(1));
  expect((await device.stored("records")).filter((record) => !record.interim_of)).toMatchObject([{ practice: true }]);
  expect(await device.stored("saves")).toContainEqual(before);
  expect((await tab.open("/cube-crash/?level=1")).button("finish")).toBeDefined();
});

test("a damaged replay link says so, and one with a full stop after it opens", async () => {
  const [record, tab] = [await won(), await new Device().open("/")];
  const link = replayLink(record);
  for (const [damaged, cause] of [
    [link.slice(0, -9), "damaged or cut short"],
    [link.slice(0, 40) + link.slice(41).toUpperCase(), "damaged or cut short"],
    ["/cube-crash/#replay=", "damaged or cut short"],
    [replayLink({ ...record, moves: Array(99_999).fill("0,0") }), "damaged or cut short"],
    [replayLink({ ...record, moves: ["9,9"], at: null }), 'Move 1 ("9,9") is illegal'],
    [replayLink(await won("/wordling/?seed=a"), "cube-crash"), "not a record of cube-crash"],
  ]) {
    expect((await tab.open(damaged)).text("[role=alert]")).toContain(cause);
    await tab.press(tab.screen.getByText("Choose a puzzle"));
    expect(tab.text(".road")).toBeDefined();
  }
  expect((await tab.open(`${link}.`)).text(".review")).toBeDefined();
});
