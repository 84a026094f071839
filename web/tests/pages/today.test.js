/** The hub, streaks across clock changes, the archive, statistics and sharing. */

import { afterEach, expect, test, vi } from "vitest";
import { Device } from "../harness/browser.js";
import { MISSES } from "../harness/game-tab.js";
import { won } from "../harness/people.js";

const GAMES = ["cube-crash", "bug-match", "halloween-connect", "number-pairs", "wordling"];
const DAY = "2027-01-05";
const daily = (tab) => tab.all("[data-daily=wordling]")[0];
const streak = (tab) => Number(tab.all("[data-streak]")[0].dataset.streak);

afterEach(() => vi.unstubAllEnvs());

async function dailies(games, day = DAY) {
  const records = [];
  for (const game of games) records.push(await won(`/${game}/?daily=${day}`));
  return records;
}

test.each([
  ["America/New_York", "2027-03-13T23:59:59-05:00", "2027-03-14T23:59:59-04:00"],
  ["Pacific/Kiritimati", "2027-03-13T23:59:59+14:00", "2027-03-14T23:59:59+14:00"],
])("in %s the day turns at the player's own midnight", async (zone, lastSecond, nextLastSecond) => {
  vi.stubEnv("TZ", zone);
  const device = new Device({ now: lastSecond });
  const tab = await device.open("/");
  async function winTodaysWord(date) {
    expect(daily(tab).href).toContain(`daily=${date}`);
    await (await (await tab.press(daily(tab))).play(tab.ask("game.position.answer"))).go();
    expect(daily(tab).dataset.result).toBe("won");
  }
  await winTodaysWord("2027-03-13");
  await device.wait(2000);
  expect([daily(tab).dataset.result, streak(tab)]).toEqual(["open", 1]);
  device.time.now = nextLastSecond;
  await winTodaysWord("2027-03-14");
  await device.wait(2000);
  expect([daily(tab).href, streak(tab)]).toEqual([expect.stringContaining("daily=2027-03-15"), 2]);
  await device.setDate(Date.parse(nextLastSecond) + 86_401_000);
  expect([streak(tab), tab.text(".streak")]).toEqual([0, expect.stringContaining("best 2")]);
});

test("the hub ticks off all five, and each game has statistics and an archive", async () => {
  const records = [
    ...(await dailies(GAMES)),
    ...(await dailies(["bug-match"], "2027-01-04")),
    ...(await dailies(["cube-crash"], "2027-01-03")),
    await won("/bug-match/?level=1"),
  ];
  const tab = await (await new Device({ now: `${DAY}T12:00` }).open("/")).press("account");
  await (await tab.chooseFile(JSON.stringify({ puzzlebox: 1, records }))).press("close");
  expect([tab.all("[data-result=won]").length, streak(tab)]).toEqual([5, 3]);

  await (await tab.open("/bug-match/")).press("more", "stats");
  expect(tab.texts(".figures dd")).toEqual(["3", "100%", "2", "2"]);
  expect(tab.screen.getAllByRole("rowheader").map(({ textContent }) => textContent)).toEqual(["4 Jan", "5 Jan", "1"]);
  await tab.press("close", "archive");
  expect(tab.texts(".calendar .won")).toEqual(["4", "5"]);
  await tab.press(tab.screen.getByRole("button", { name: "2 January" }));
  expect([tab.snapshot.record.options.daily, tab.moves]).toEqual(["2027-01-02", []]);
  expect(tab.text("h1")).toContain("Practice");
});

test("the last daily of the round leads to a summary of five lines", async () => {
  const device = Object.assign(new Device({ now: `${DAY}T12:00` }), { navigator: { clipboard: undefined } });
  const tab = await device.open("/");
  await device.disk.file(await dailies(GAMES.slice(1, 4)));
  expect((await tab.reload()).all("[data-result=won]")).toHaveLength(3);
  await (await tab.open("/wordling/")).play(...MISSES);
  expect(tab.button("next").textContent.trim()).toBe("Next: Cubes");
  await tab.press("next");
  expect([tab.url, tab.text(".strip")]).toEqual([`/cube-crash/?daily=${DAY}`, "Tap a group of three or more alike."]);
  const { score } = await tab.win();
  expect(tab.all(".result button")).toHaveLength(4);
  expect((await tab.press("next")).texts(".summary dd").at(-1)).toBe("lost");
  await tab.press("share");
  const [, ...lines] = tab.screen.getByRole("textbox").value.split("\n");
  expect([lines.length, lines[0]]).toEqual([5, `\u2705 Cube Crash: ${score.toLocaleString("en")}`]);
});

test("a newcomer sees the games first, and a finished chapter or month puts a toy in the box", async () => {
  const tab = await new Device().open("/");
  expect(tab.all("main > *")[0].className).toBe("game-cell");
  for (let day = 1; day <= 20; day++) {
    const record = await won(`/cube-crash/?level=${Math.min(day, 12)}`);
    await tab.device.disk.file([{ ...record, played_on: `2027-02-${String(day).padStart(2, "0")}` }]);
  }
  expect((await tab.reload()).all("main > *")[0].className).toBe("today");
  expect(tab.texts(".toy-box .earned")).toEqual(["Toy train", "February 2027"]);
});

test("Continue leads to the game, and Back goes back a screen at a time", async () => {
  const tab = await new Device().open("/cube-crash/?level=2&seed=a%2Bb%20%26%23%25%C3%A9&classic");
  expect(tab.snapshot.record.options.seed).toBe("a+b &#%é");
  const { board } = await tab.play(tab.ask("game.moves()[0]"));
  expect((await (await tab.open("/")).click("[data-continue]")).board).toEqual(board);
  await (await (await tab.go()).click("[data-game=cube-crash]")).press("more", "free", "help");
  expect(tab.all("dialog")).toHaveLength(1);
  expect([(await tab.go()).all("dialog"), tab.status]).toEqual([[], "playing"]);
  expect((await tab.go()).text(".road")).toBeDefined();
  expect((await tab.go()).text(".today")).toBeDefined();
});

test("a shared link opens the same puzzle, with the score to beat", async () => {
  const sharer = await new Device().open("/number-pairs/?level=1");
  const [start, line] = [sharer.board, sharer.bestLine()];
  await (await sharer.play(...line)).press("share");
  expect(sharer.text(".toast")).toContain("Copied");
  const [title, result, link] = sharer.device.clipboard.split("\n");
  expect([title, result]).toEqual(["Number Pairs: Level 1", `Won with ${sharer.score} points ★★★`]);

  const friend = await new Device().open(link.split(" ").at(-1));
  expect([friend.board, friend.text("h1")]).toEqual([start, expect.stringContaining("Beat 0 adds")]);
  expect((await friend.play(...line)).text(".result")).toContain("You matched");
});
