/** What a screen says is so, and what a player has chosen or won stays theirs. */

import { expect, test } from "vitest";
import { Device } from "../harness/browser.js";
import { deviceOn, openPuzzle, TODAY, winPuzzle } from "../harness/game-tab.js";
import { emptyServer, Person } from "../harness/people.js";

const server = emptyServer();
const choose = (tab, group, name) =>
  tab.press(
    [...tab.screen.getByLabelText(group).querySelectorAll("button, label")].find((own) => own.textContent === name),
  );
const sharedLink = async (tab) => (await tab.press("share")).device.clipboard.split(/\s/).at(-1);
const marks = (tab) => tab.all(".calendar :is(.won, .lost, .used)").map((day) => day.getAttribute("aria-label"));

test("Next word takes the length and the words that were chosen on the result", async () => {
  const tab = await (await openPuzzle("wordling", { length: 4 })).win();
  expect((await tab.press("next")).options).toMatchObject({ length: 4, vocabulary: "common" });
  await (await tab.win()).press("puzzles");
  await choose(tab, "Length of unlimited play", "6");
  await choose(tab, "Vocabulary of unlimited play", "wider");
  expect((await tab.press("close", "next")).options).toMatchObject({ length: 6, vocabulary: "wider" });
});

test("with no way to fetch English words, a German player who turns to English keeps the German ones", async () => {
  const device = new Device({ languages: ["de"] });
  device.navigator = { serviceWorker: { controller: {} } };
  const tab = await (await device.open("/")).open("/wordling/?lang=en");
  expect([tab.text("h1"), tab.snapshot.record.options.language]).toEqual([expect.stringContaining("Deutsch"), "de"]);
});

test("a server is asked even when the browser says that it is offline", async () => {
  const device = new Device({ server });
  device.navigator = { onLine: false };
  await (await device.open("/cube-crash/?level=1")).win();
  await device.until(async () => (await server.gamesOf(device)).length === 1);
});

test("a total does not fall when a best has fewer moves and fewer points", async () => {
  const tab = await openPuzzle("bug-match", { level: 1 });
  const slow = await tab.lose();
  const [first, total] = [slow.finish.result, slow.report.total];
  await (await tab.restart()).win();
  expect([tab.finish.new_best, tab.finish.result.score < first.score, tab.report.total]).toEqual([true, true, total]);
});

test("a level that is played again offers no star that is owned", async () => {
  const stopEarly = async (tab) => {
    for (const move of tab.bestLine()) if (!tab.view.secured) await tab.play(move);
    return tab.play("finish");
  };
  const tab = await stopEarly(await openPuzzle("cube-crash", { level: 1 }));
  expect(tab.text(".result")).toContain("Next star at");
  await (await tab.restart()).win();
  await stopEarly(await tab.restart());
  expect([tab.view.stars < 3, tab.text(".result").includes("Next star")]).toEqual([true, false]);
});

test("a chapter is complete once, with its toy, and on the map if its last level was left at the target", async () => {
  const tab = await openPuzzle("cube-crash", { level: 1 });
  for (let level = 1; level < 12; level++) await (await tab.play(...tab.ask("game.position.plan"))).press("next");
  const line = tab.ask("game.position.plan");
  for (const move of line) if (!tab.snapshot.context.interim) await tab.play(move);
  await tab.press("back");
  expect(tab.text("dialog")).toMatch(/Chapter 1 complete!New in your puzzle box: \w/);
  expect((await (await tab.press("next")).reload()).text("dialog")).toBeUndefined();
  await tab.choose({ level: 12 });
  await tab.play(...line.slice(tab.moves.length));
  expect(tab.text(".result")).toMatch(/^Chapter 1 complete!New in your puzzle box/);
  await (await tab.restart()).play(...line);
  expect(tab.text(".result")).not.toMatch(/Chapter|puzzle box/);
});

test("the hub asks for a trophy's days only while there are enough left", async () => {
  const tab = await winPuzzle("cube-crash", { level: 1 }, deviceOn("2027-01-12"));
  expect((await tab.open("/")).text(".toy-box .note")).toContain("19 more days");
  expect((await tab.setDay("2027-01-13")).text(".toy-box .note")).toContain("19 more days");
  expect((await tab.setDay("2027-01-14")).text(".toy-box .note")).not.toContain("more days");
  const late = await winPuzzle("cube-crash", { level: 1 }, deviceOn("2027-01-13"));
  expect((await late.open("/")).text(".toy-box .note")).not.toContain("more days");
});

test.each([
  ["cube-crash", { level: 1 }],
  ["wordling", { daily: "2026-12-31" }],
])("a game of %s across New Year gives each month a day", async (game, options) => {
  const tab = await (await openPuzzle(game, options, deviceOn("2026-12-31"))).playWell();
  await (await (await tab.setDay("2027-01-01")).win()).open("/");
  const { report } = (await tab.device.stored("progress")).find((own) => own.report.calendar);
  expect(report.calendar.map(({ month, days }) => `${month} ${days}`)).toEqual(["2026-12 1", "2027-01 1"]);
});

test("the calendar tells practice from a game that counted, and a lost daily has no flame", async () => {
  const tab = await winPuzzle("wordling", { daily: "2027-01-03" });
  const flame = (await tab.press("puzzles")).button("daily").innerHTML;
  await (await tab.choose({ daily: TODAY })).lose();
  expect((await tab.press("puzzles")).button("daily").innerHTML).not.toBe(flame);
  expect(marks(await tab.press("archive"))).toEqual(["3 January, practice", "5 January lost"]);

  const cubes = await openPuzzle("cube-crash", {}, deviceOn("2027-01-09"));
  const unplayed = cubes.button("daily").innerHTML;
  await (await (await cubes.press("daily")).lose()).press("back");
  expect([cubes.report.days, cubes.button("daily").innerHTML === unplayed]).toEqual([{ "2027-01-09": false }, false]);
});

test.each([
  ["number-pairs", "2027-01-02", {}, "No adds on this page"],
  ["halloween-connect", TODAY, { relaxed: true }, "Clear the whole board"],
])("the last tip of %s on %s fits its rules", async (game, daily, more, words) => {
  const tab = await openPuzzle(game, { daily, ...more }, deviceOn(daily));
  if (tab.question) await tab.press("confirm");
  for (const _ of [1, 2]) await tab.play(tab.snapshot.tip);
  expect(tab.text(".strip")).toContain(words);
});

test.each(["number-pairs", "halloween-connect"])("a daily of %s tells of every piece that is new", async (game) => {
  const tab = await openPuzzle(game, { daily: "2026-12-30" }, deviceOn("2026-12-30"));
  const lines = tab.texts(".primer p");
  expect([new Set(lines).size, lines.includes("")]).toEqual([
    tab.ask("len(game.rules.mechanics(game.options))"),
    false,
  ]);
  expect(lines.length).toBeGreaterThan(1);
});

test("a hinted win says so to both sides of a challenge, and a rematch is one from its title to its link", async () => {
  const sender = await openPuzzle("cube-crash", { daily: TODAY });
  await (await sender.press("hint", "confirm")).win();
  const friend = await (await openPuzzle("cube-crash", {})).open(await sharedLink(sender));
  expect(friend.text("h1")).toContain("with help");
  expect((await friend.win()).texts(".versus dd small")).toEqual(["1 hint"]);
  expect((await (await friend.press("rematch")).reload()).text("h1 .name")).toBe("Rematch");
  expect((await friend.win()).text(".result .primary")).toBe("Send it to your friend");
  expect((await sender.open(await sharedLink(friend))).text("h1 .name")).toBe("Rematch");
});

test("a friend's link to today's word leaves Puzzles and Review in reach", async () => {
  const tab = await winPuzzle("wordling", { daily: TODAY, beat: 3 });
  expect(tab.button("rematch")).toBeDefined();
  expect((await tab.press("puzzles", "review")).url).toContain("#replay=");
});

test.each([
  ["cube-crash", { level: 1 }],
  ["wordling", { length: 5 }],
])("in %s, Back from a try leads to that move of the review", async (game, options) => {
  const tab = await (await winPuzzle(game, options)).press("review", "step", "try");
  expect(tab.button("back").getAttribute("aria-label")).toBe("Back to the review");
  expect((await tab.press("back")).text(".review h2")).toContain("Move 2 of");
});

test.each(["restart", "undo", "hint"])("%s does nothing between a winning move and its result", async (action) => {
  const tab = await openPuzzle("bug-match", { level: 1 });
  const line = tab.bestLine();
  await tab.play(...line.slice(0, -1));
  let end;
  tab.page.board.animation = new Promise((resolve) => (end = resolve));
  tab.page.board.send(line.at(-1));
  // The first comes before the rules have answered.
  tab.button(action).click();
  await tab.device.pass(200);
  expect(tab.button(action).matches(":disabled, [aria-disabled=true]")).toBe(true);
  end();
  await tab.device.settle();
  expect([tab.status, tab.moves, Boolean(tab.text(".result"))]).toEqual(["won", line, true]);
});

test("a win outlives a reload that comes before the database has it", async () => {
  const tab = await openPuzzle("cube-crash", { level: 1 });
  const line = tab.bestLine();
  await tab.play(...line.slice(0, -1));
  tab.page.board.send(line.at(-1));
  while (tab.status !== "won") await Promise.resolve().then(() => new Promise(process.nextTick));
  await (await tab.reload()).reload();
  expect([tab.status, tab.report.stars > 0, (await tab.device.stored("records")).length]).toEqual(["won", true, 1]);
});

test("a second tab gives no time back", async () => {
  const device = deviceOn(TODAY);
  await winPuzzle("halloween-connect", { level: 1 }, device);
  const first = await openPuzzle("halloween-connect", { level: 2 }, device);
  const second = await openPuzzle("halloween-connect", { level: 2 }, device);
  await device.wait(8500);
  await first.setHidden(true);
  await second.press("resume");
  expect(second.page.table.played).toBeGreaterThanOrEqual(Math.max(8500, first.page.table.played));
});

test("the round's summary stays through midnight, and is there until the next round begins", async () => {
  const tab = await (await winPuzzle("wordling", { daily: TODAY })).open("/#round");
  expect((await tab.setDay("2027-01-06")).text("dialog")).toMatch(/5 Jan.*2 guesses/);
  expect((await (await tab.reload()).press("round")).text("dialog")).toMatch(/5 Jan.*2 guesses/);
  expect((await (await (await tab.visit({ daily: "2027-01-06" })).win()).open("/")).button("round")).toBeUndefined();
});

test("a made-up name is still made up after an import", async () => {
  const old = await (await new Device({ server }).open("/cube-crash/?level=1")).win();
  await (await old.open("/")).press("account", "export");
  const [file, { player }] = [JSON.parse(await old.device.downloads[0].text()), await server.get(old.device, "me")];
  for (const given of [file, { puzzlebox: 1, name: file.name, records: file.records }]) {
    const tab = await (await (await new Device({ server }).open("/")).press("account")).chooseFile(
      JSON.stringify(given),
    );
    await tab.device.until(async () => (await server.get(tab.device, "me")).player?.name === player.name);
    expect((await server.get(tab.device, "me")).player.chosen).toBe(false);
  }
});

test("whoever plays the six-letter daily is told which word their club plays", async () => {
  const ada = await Person.join(server, "Ada");
  await ada.ask("POST clubs", { name: "Family" });
  const tab = await ada.device().open("/wordling/?daily=2026-12-30&length=6");
  await tab.play(tab.ask("game.position.answer"));
  await tab.device.until(() => tab.button("club-daily"));
  expect(tab.button("club-daily").textContent).toContain("plays another word: 5 letters");
  expect((await tab.press("club-daily")).snapshot.record.options).toMatchObject({ daily: "2026-12-30", length: 5 });
});

test("a big screen on a device that is no member is opened by a code, and keeps the display on", async () => {
  const ada = await Person.join(server, "Ada");
  const { id } = await ada.ask("POST clubs", { name: "Class 4" });
  const [device, locks] = [new Device({ server }), []];
  device.navigator = { wakeLock: { request: async (kind) => void locks.push(kind) } };
  const tab = await device.open(`/clubs/?club=${id}&screen=big`);
  await device.until(() => tab.button("move-games"));
  await (await tab.press("move-games")).fill("#link-code", (await ada.ask("POST me/code")).code);
  await tab.press("link");
  await device.until(() => tab.text("h1") === "Class 4");
  await (await tab.setHidden(true)).setHidden(false);
  expect(locks).toEqual(["screen", "screen"]);
});

test("an installed app that has the browser's cookie fetches the games, and asks for no code", async () => {
  const browser = await (await new Device({ server }).open("/cube-crash/?level=1")).win();
  const app = Object.assign(new Device({ server }), { cookie: browser.device.cookie });
  app.media = ["(display-mode: standalone)"];
  const tab = await app.open("/");
  await app.until(() => tab.text(".earned-stars"));
  expect([tab.all(".welcome").length, tab.all(".welcome:not(.done)").length]).toEqual([1, 0]);
});
