/** A teacher's cards and sets, and pupils who take turns on one tablet. */

import { expect, test } from "vitest";
import { Device } from "../harness/browser.js";
import { add, follow, isAsking, names, pick, whose } from "../harness/family.js";
import { emptyServer, LEVEL_1, Person } from "../harness/people.js";

const server = emptyServer();
const MINUTE = 60_000;
const LEVEL = { game: "cube-crash", options: { level: 1 } };

async function school(...puzzles) {
  const teacher = await Person.join(server, "Teacher");
  const { id } = await teacher.ask("POST clubs", { name: "4B" });
  const club = `clubs/${id}`;
  const { cards } = await teacher.ask(`POST ${club}/cards`, { names: ["Ada", "Bob"] });
  const { puzzle } = await teacher.ask(`POST ${club}/word-list`, { text: "cat\ndog" });
  const list = { ...puzzle, options: { ...puzzle.options, spell: true } };
  const body = { title: "Week 1", puzzles: puzzles.map((own) => (own === "list" ? list : own)) };
  const set = (await teacher.ask(`POST ${club}/sets`, body)).id;
  async function steps() {
    const { rows } = await teacher.ask(`GET ${club}/sets/${set}`);
    return Object.fromEntries(rows.map(({ name, results }) => [name, results.map((result) => result?.steps)]));
  }
  const [ada, bob] = cards;
  return { teacher, club, id, set, ada, bob, steps, body, tablet: new Device({ server }) };
}

async function scan(device, { key }, tab) {
  const opened = await (tab ?? device).open(`/#key=${key}`);
  await device.until(() => opened.all("[data-set]").length);
  return opened;
}

async function begin(tab) {
  await tab.click("[data-set]");
  await tab.device.until(() => tab.button("play"));
  return tab.press("play");
}

const pupilsOn = async ({ disk }) => (await disk.names()).filter((name) => name.includes("card"));

test("pupils in turn each end in their own row, and leave nothing of theirs on the tablet", async () => {
  const { ada, bob, steps, tablet } = await school("list", LEVEL);
  const tab = await scan(tablet, ada);
  expect([whose(tab), tab.text("main > *"), tab.button("account")]).toEqual([
    "Ada",
    "Your setsWeek 10 of 2 done",
    undefined,
  ]);
  await (await (await begin(tab)).play("cat")).press("next");
  await (await (await tab.play("dog")).press("next")).play(...LEVEL_1);
  await tab.press("finished");
  expect(tab.text("h1")).toBe("Who’s next?");
  await (await tab.fill("#key", bob.key)).press("open-key");
  await tablet.until(() => tab.all("[data-set]").length);
  await (await (await begin(tab)).play("kat", "cat")).press("set", "finished");
  await tablet.until(async () => !(await pupilsOn(tablet)).length);
  expect(await steps()).toEqual({ Ada: [2, 1], Bob: [1, undefined] });
  expect(names(await tab.press("back"))).toEqual(["Player 1"]);
  await tablet.until(() => !Object.values(tablet.cookies).some(Boolean));
  expect(JSON.stringify(tablet.localStorage)).not.toMatch(/Ada|Bob|Week/);
  expect(isAsking(await (await pick(tab, "Player 1")).reload())).toBe(false);
});

test("a pupil goes on at another tablet, in the middle of a list or a level", async () => {
  const { ada, tablet } = await school("list", LEVEL);
  const tab = await (await (await begin(await scan(tablet, ada))).play("cat")).press("set");
  await (await (await tab.click("li:last-child > [data-task]")).play(LEVEL_1[0])).press("back", "finished");
  await tablet.until(async () => !(await pupilsOn(tablet)).length);
  const other = await begin(await scan(new Device({ server }), ada));
  expect(other.snapshot.record.options.turn).toBe(2);
  expect((await (await other.play("dog")).press("next")).moves).toEqual([LEVEL_1[0]]);
});

test("an opened set works offline, and what is unsent follows after the pupil has gone", async () => {
  const { ada, steps, tablet } = await school(LEVEL, "list");
  const tab = await begin(await scan(tablet, ada));
  await tablet.setOnLine(false);
  await (await tab.play(...LEVEL_1)).press("set");
  expect(tab.all("[data-task]").map(({ dataset }) => dataset.task)).toEqual(["done", "open"]);
  await tab.press("back");
  expect(tab.text("[data-set] small")).toBe("1 of 2 done");
  await tab.press("finished");
  await tablet.wait(5 * MINUTE);
  expect([(await steps()).Ada[0], (await pupilsOn(tablet)).length]).toEqual([undefined, 1]);
  await tablet.setOnLine(true);
  await tablet.until(async () => (await steps()).Ada[0] === 1);
});

test("an hour without input closes a pupil, and half an hour does not", async () => {
  const { ada, tablet } = await school(LEVEL);
  const tab = await begin(await scan(tablet, ada));
  await tablet.setDate(tablet.time.now + 45 * MINUTE);
  expect((await tab.reload()).status).toBe("playing");
  await tablet.setDate(tablet.time.now + 61 * MINUTE);
  await tablet.wait(MINUTE);
  expect([tab.text("h1"), tab.url]).toEqual(["Who’s next?", "/"]);
});

test("the next card closes a pupil who forgot to, in their tab too, and the device's own players stay", async () => {
  const { ada, bob, tablet } = await school(LEVEL);
  await add(await add(await tablet.open("/"), "Mum"), "Dad");
  const first = await begin(await scan(tablet, ada));
  const second = await scan(tablet, bob);
  await first.fire("storage", { key: "puzzlebox/visit" });
  expect([isAsking(first), names(first), whose(second)]).toEqual([true, ["Mum", "Bob", "Dad"], "Bob"]);
  expect(names(await (await pick(first, "Mum")).press("players"))).toEqual(["Mum", "Dad"]);
});

test("a replaced card closes its tablet, makes no new player, and the new one sends what was left", async () => {
  const { teacher, club, ada, steps, tablet } = await school(LEVEL);
  const tab = await begin(await scan(tablet, ada));
  const { cards } = await teacher.ask(`POST ${club}/cards/replace`, { players: [ada.player] });
  await tab.play(...LEVEL_1);
  await tablet.until(() => isAsking(tab));
  expect([await teacher.board("cube-crash/level-1"), (await steps()).Ada]).toEqual([[], [undefined]]);
  await scan(tablet, cards[0], tab);
  await tablet.until(async () => (await steps()).Ada[0] === 1);
});

test("a deleted pupil's unsent games leave the tablet too", async () => {
  const { teacher, club, ada, tablet } = await school(LEVEL);
  const tab = await begin(await scan(tablet, ada));
  await teacher.ask(`DELETE ${club}/members/${ada.player}?erase=true`);
  await tab.play(...LEVEL_1);
  await tablet.until(async () => isAsking(tab) && !(await pupilsOn(tablet)).length);
});

test("no level is locked, a pupil's comfort holds in the next lesson, and a set earns no stars on the map", async () => {
  const { ada, steps, tablet } = await school({ game: "halloween-connect", options: { level: 9 } });
  const tab = await (await scan(tablet, ada)).press("settings");
  await tab.press(tab.screen.getByRole("switch", { name: "Take your time" }), "close", "finished");
  await tablet.until(async () => !(await pupilsOn(tablet)).length);
  await begin(await scan(tablet, ada, tab));
  expect([tab.snapshot.timed, /locked|Practice/.test(tab.text())]).toEqual([false, false]);
  await tab.win();
  await tablet.until(async () => (await steps()).Ada[0] === 1);
  expect(tab.report.stars).toBe(0);
});

test("a level that is left at its target is done", async () => {
  const { ada, steps, tablet } = await school(LEVEL);
  await (await (await begin(await scan(tablet, ada))).play(...LEVEL_1.slice(0, -1))).press("back");
  await tablet.until(async () => (await steps()).Ada[0] === 1);
});

test("a list that was finished last week begins again in its copy, and a withdrawn set says so", async () => {
  const { teacher, club, ada, set, body, tablet } = await school("list");
  const tab = await begin(await scan(tablet, ada));
  await (await (await tab.play("cat")).press("next")).play("dog");
  const address = tab.button("set").getAttribute("href");
  await teacher.ask(`POST ${club}/sets`, body);
  await teacher.ask(`DELETE ${club}/sets/${set}`);
  await follow(tab, address);
  await tablet.until(() => tab.text("[role=alert]")?.includes("withdrawn"));
  await follow(tab, "/");
  await tablet.until(() => tab.text("[data-set] small") === "0 of 1 done");
  expect([(await begin(tab)).status, tab.snapshot.record.options.turn]).toEqual(["playing", 1]);
});

test("the teacher's grid fills in by itself, a tap plays a game back, and a copy is due a week later", async () => {
  const { teacher, club, id, set, ada, body, tablet } = await school(LEVEL);
  await teacher.ask(`PUT ${club}/sets/${set}`, { ...body, due: "2026-12-31" });
  const desk = await teacher.device().open(`/clubs/?club=${id}&set=${set}`);
  await (await begin(await scan(tablet, ada))).play(...LEVEL_1);
  await desk.device.until(() => desk.all("[data-result=done]").length, 10_000);
  expect(desk.texts("tbody th")).toEqual(["Bob", "Ada"]);
  await desk.click("[data-result=done]");
  await desk.device.until(() => desk.all(".reviewing").length);
  await desk.press("back");
  await desk.device.until(() => desk.button("more"));
  await desk.press("more", "copy");
  await desk.device.until(() => desk.button("give"));
  await (
    await (await desk.press("add-puzzle")).fill("#puzzle-link", "See http://localhost/bug-match/?level=7&beat=5")
  ).press("pick-link", "give");
  await desk.device.until(() => desk.button("more"));
  const { sets } = await teacher.ask(`GET ${club}/sets`);
  expect(sets.map(({ due, count }) => [due, count])).toEqual([
    ["2027-01-07", 2],
    ["2026-12-31", 1],
  ]);
});

test("a race on a chosen level that has no seed leaves its lobby for that level", async () => {
  const { teacher, club, id, ada, tablet } = await school(LEVEL);
  const desk = await teacher.device().open(`/clubs/?club=${id}&screen=big`);
  await desk.device.until(() => desk.all("[data-code]").length);
  await (await (await desk.press("new-race", "choose-puzzle")).click("[data-pick=cube-crash]")).fill(
    "#level-from",
    "7",
  );
  await desk.press("pick");
  const tab = await follow(await scan(tablet, ada), `/cube-crash/?race=${id}.1`);
  await teacher.ask(`POST ${club}/races/1/start`);
  await server.order({ now: (await teacher.ask(`GET ${club}/race`)).race.starts });
  await tablet.until(() => tab.status === "playing");
  expect(tab.snapshot.record.options.level).toBe(7);
});

test("a set's list is offered only by its set, and a word that was skipped comes round again", async () => {
  const { ada, tablet, steps } = await school("list");
  const tab = await begin(await scan(tablet, ada));
  await (await (await tab.open(tab.url.replace("turn=1", "turn=2"))).play("dog")).press("set");
  expect((await tab.press("play")).snapshot.record.options.turn).toBe(1);
  await (await tab.play("cat")).open("/");
  await tablet.until(async () => (await steps()).Ada[0] === 2);
  expect(tab.all("[data-continue]")).toEqual([]);
});

test("a list in a copy can be changed", async () => {
  const { teacher, club, id, set } = await school("list");
  const device = Object.assign(new Device({ server }), { cookie: teacher.token });
  const tab = await device.open(`/clubs/?club=${id}&set=${set}&screen=copy`);
  await device.until(() => tab.button("edit-list"));
  await tab.press("edit-list");
  expect(tab.all("#word-list")[0].value).toBe("cat\ndog");
  await tab.fill("#word-list", "cat\ndog\nfish");
  await device.wait(1000);
  await tab.press("pick", "give");
  const [copy] = (await teacher.ask(`GET ${club}/sets`)).sets;
  expect((await teacher.ask(`GET ${club}/sets/${copy.id}`)).puzzles).toMatchObject([
    { words: 3, options: { spell: true } },
  ]);
});
