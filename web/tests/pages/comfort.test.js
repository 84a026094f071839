/** The settings that suit a page to its player, in every game. */

import { expect, test } from "vitest";
import { Device } from "../harness/browser.js";
import { deviceOn, openPuzzle, TODAY } from "../harness/game-tab.js";

const root = (tab) => tab.page.window.document.documentElement;
const flip = (tab, name) => tab.press(tab.screen.getByRole("switch", { name }));

async function takingTime() {
  return flip(await (await deviceOn(TODAY).open("/")).press("settings"), "Take your time");
}

test.each(["bug-match", "halloween-connect"])(
  "in %s, taking time wins a star and the next level, and no best",
  async (game) => {
    const tab = await openPuzzle(game, { level: 1 }, (await takingTime()).device);
    expect([tab.standing, tab.view.limit ?? tab.view.moves_left ?? null, tab.button("restart")]).toEqual([
      "counts",
      null,
      expect.anything(),
    ]);
    await tab.win();
    expect([tab.all(".result .earned").length, tab.snapshot.unranked]).toEqual([1, "altered"]);
    expect([tab.report.levels[0], tab.report.total]).toEqual([
      expect.objectContaining({ stars: 1, best: null, crown: false }),
      0,
    ]);
    expect([(await tab.press("next")).options, tab.standing]).toEqual([
      expect.objectContaining({ level: 2, relaxed: true }),
      "counts",
    ]);
  },
);

test("a daily with no clock keeps the streak and has its own line, and one that has no limit keeps its rank", async () => {
  const tab = await (await takingTime()).open(`/bug-match/?daily=${TODAY}`);
  expect(tab.snapshot.unranked).toBeNull();
  await (await tab.open(`/halloween-connect/?daily=${TODAY}`)).win();
  expect(tab.report.habit.streak).toBe(1);
  expect((await tab.open("/#round")).text(".summary")).toContain("won, with no clock");
});

test.each(["/cube-crash/?level=2", "/number-pairs/?board=11", "/wordling/?seed=a"])(
  "%s says practice before its result, and not on it",
  async (address) => {
    const tab = await deviceOn(TODAY).open(address);
    expect(tab.text("h1")).toContain("Practice");
    expect((await tab.win()).text(".result")).not.toContain("Practice");
  },
);

test("the size of text and plain boards hold on every page", async () => {
  const tab = await flip(await (await new Device().open("/")).press("settings", "text-150"), "Plain boards");
  for (const address of ["/", "/clubs/", "/wordling/"]) {
    await tab.open(address);
    expect([root(tab).style.getPropertyValue("--text"), root(tab).classList.contains("plain")]).toEqual(["1.5", true]);
  }
});

test("boards are plain for a system that asks for contrast, and a choice made in one game carries over", async () => {
  const asking = await Object.assign(new Device(), { media: ["(prefers-contrast: more)"] }).open("/");
  const earlier = new Device();
  earlier.localStorage.setItem("puzzlebox.wordling", '{"highContrast": true}');
  earlier.localStorage.setItem("puzzlebox.halloween-connect", '{"relaxed": true}');
  const tab = await earlier.open("/halloween-connect/?level=1");
  expect([asking, tab].map((own) => root(own).classList.contains("plain"))).toEqual([true, true]);
  expect(tab.snapshot.timed).toBe(false);
});

test("a newcomer's first marks are explained, with green on offer", async () => {
  const tab = await (await new Device().open("/wordling/?answer=crane")).play("cigar");
  expect(tab.texts(".legend li")).toEqual(["Right place", "Elsewhere", "Not in the word"]);
  await (await flip(tab, "Green tiles")).play("slate");
  expect([tab.all(".legend"), JSON.parse(tab.device.localStorage["puzzlebox.wordling"]).green]).toEqual([[], true]);
});
