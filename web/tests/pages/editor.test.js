/** Making a level, proving it, sending it and keeping it. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Device } from "../harness/browser.js";
import { CAMPAIGNS } from "../harness/game-tab.js";
import { SITE } from "../harness/history.js";
import { emptyServer, Person } from "../harness/people.js";

const EXPORT = readFileSync(join(import.meta.dirname, "../../../tests/fixtures/export-1-levels.json"), "utf8");
const SANDWICH = { rows: ["aaa", "bbb", "aaa"] };
const server = emptyServer();

const verdict = (tab) => tab.all(".verdict")[0].dataset.verdict;
const rowsOf = (tab) => tab.all("[role=row]").map((row) => [...row.children].map((own) => own.dataset.piece).join(""));
const edit = (design, device = new Device(), game = "cube-crash") =>
  device.open(`/${game}/edit/?${new URLSearchParams({ design: JSON.stringify(design) })}`);

async function judged(tab) {
  await tab.device.until(() => verdict(tab) !== "thinking");
  return tab;
}

async function paint(tab, brush, ...cells) {
  await tab.click(`[data-brush="${brush}"]`);
  for (const cell of cells) await tab.click(`[data-cell="${cell}"]`);
  return tab;
}

async function linkOf(tab) {
  if (!tab.all("[data-level-link]").length) await (await judged(tab)).press("share-level");
  return tab.all("[data-level-link]")[0].value.slice(SITE.length);
}

test("painting mirrors, fills, erases and resizes, is undone and redone, and outlasts a reload", async () => {
  const tab = await edit(SANDWICH);
  const seen = [rowsOf(tab)];
  seen.push(rowsOf(await paint(await tab.press("mirror"), "E", "0,0")));
  seen.push(rowsOf(await paint(await tab.press("mirror", "fill"), "c", "1,1")));
  seen.push(rowsOf(await paint(await tab.press("fill"), ".", "0,1")));
  seen.push(rowsOf(await tab.press("level-settings", "fewer-rows", "more-rows", "more-rows", "close")));
  expect(seen.map(String).slice(1)).toEqual(["AaA,bbb,aaa", "AaA,ccc,aaa", "A.A,ccc,aaa", "A.A,ccc,aaa,ddd"]);
  for (const rows of seen.slice(0, -1).reverse()) expect(rowsOf(await tab.press("undo"))).toEqual(rows);
  expect(rowsOf(await tab.press("redo", "redo"))).toEqual(seen[2]);
  expect(rowsOf(await tab.reload())).toEqual(seen[2]);
});

test.each(CAMPAIGNS)("in %s, a remixed level's link is proved on a friend's page", async (game) => {
  const link = await linkOf(await new Device().open(`/${game}/edit/?level=2`));
  expect((await new Device().open(link)).text("[data-proved]")).toContain("Proved: it can be won.");
});

test("a campaign's level is judged even if its board is that of the blank", async () => {
  const tab = await new Device().open("/number-pairs/edit/");
  expect(verdict(tab)).toBe("blank");
  expect(verdict(await judged(await tab.open("/number-pairs/edit/?level=8")))).toBe("winnable");
});

test("a level that cannot be won says why and where, and cannot be shared", async () => {
  const tab = await judged(await edit({ shape: ["ooo.o", "ooo..", "ooo.."] }, new Device(), "bug-match"));
  expect(tab.text(".verdict")).toMatch(/Cannot be won.*no line of three/);
  expect(tab.all(".blamed").map((own) => own.getAttribute("aria-label"))).toEqual([
    "Dark slot, to mend, row 1, column 5",
  ]);
  expect((await tab.press("share-level")).all("dialog")).toEqual([]);
});

test("a maker's target is judged, and emptying it brings the proposal back", async () => {
  const tab = await (await judged(await edit(SANDWICH))).press("level-settings");
  expect(verdict(await judged(await tab.fill("[name=goals0]", "9000")))).toBe("unwinnable");
  expect(verdict(await judged(await tab.fill("[name=goals0]", "")))).toBe("winnable");
});

test("a level is tried and returned from, and the win is its maker's best", async () => {
  const tab = await (await (await edit(SANDWICH)).press("try")).win();
  expect([tab.status, tab.standing, tab.all(".result .earned").length]).toEqual(["won", "practice", 3]);
  await (await tab.press(tab.screen.getAllByText("Back to the editor")[0])).press("levels");
  expect([rowsOf(tab), tab.texts(".my-levels li")]).toEqual([
    SANDWICH.rows,
    [expect.stringMatching(/Yours.*Best: 450/)],
  ]);
});

test("a friend sees the title and the maker as text, keeps the level once, and passes its proof on", async () => {
  const maker = await (await judged(await edit(SANDWICH))).press("share-level");
  await (await maker.fill("#level-title", `<img src=x>\u202e${"!".repeat(50)}`)).fill("#level-maker", "<b>Ada");
  const link = await linkOf(maker);
  const tab = await (await new Device().open(link)).open(link);
  expect([tab.text("h1"), tab.text("[data-proved]"), tab.all("h1 img, [data-proved] b")]).toEqual([
    expect.stringContaining(`<img src=x> ${"!".repeat(28)} Practice`),
    expect.stringMatching(/<b>Ada.*Proved/),
    [],
  ]);
  await (await tab.win()).press("share");
  const third = await new Device().open(tab.device.clipboard.split(SITE).at(-1));
  expect([third.snapshot.context.made.is_proved, third.snapshot.challenge.score]).toEqual([true, 450]);
  await tab.open("/cube-crash/edit/");
  expect(tab.texts(".my-levels li")).toEqual([expect.stringMatching(/From.*<b>Ada.*Best: 450/)]);
});

test("a link that is cut, oversized or has no proof says so", async () => {
  const link = await linkOf(await edit(SANDWICH));
  const tab = await new Device().open(link.slice(0, -1));
  expect(tab.text("[data-proved]")).toContain("proof is damaged or cut short");
  expect((await new Device().open(link.split("&proof")[0])).text("[data-proved]")).toContain("has no proof");
  expect((await tab.open(link.slice(0, 60))).text()).toContain("The design is damaged or cut short");
  expect((await tab.open(`/cube-crash/?design=${"a".repeat(7000)}`)).text()).toContain("at most 6,000 characters");
});

test("a level is saved as a design's file, and opened from one as an editor would save it", async () => {
  const tab = await (await judged(await edit({ ...SANDWICH, name: "A/B" }))).press("level-settings", "save-file");
  const [file] = tab.device.downloads;
  const text = await file.text();
  expect([file.name, JSON.parse(text)]).toMatchObject(["cube-crash-A-B.json", { ...SANDWICH, line: "1,0 2,0" }]);
  const other = await (await new Device().open("/cube-crash/edit/")).press("levels");
  for (const [bad, why] of [
    [text.slice(0, 30), "cut short"],
    ["[]", "no level in it"],
    ['{"shape": ["ooo"]}', "has no key"],
  ])
    expect((await other.chooseFile(bad)).text("dialog")).toContain(why);
  await other.chooseFile(`\ufeff[{"rows": "aa/aa"},\r\n${text.replaceAll("\n", "\r\n")}]`);
  expect(rowsOf(await other.press("from-file"))).toEqual(SANDWICH.rows);
  expect((await other.press("levels")).texts(".my-levels bdi")).toEqual(["A/B"]);
});

test("levels are imported, exported, and synced to a linked device, and so is a deletion", async () => {
  const ada = await Person.join(server);
  const titles = async (tab) => (await (await tab.setHidden(false)).open("/cube-crash/edit/")).texts(".my-levels bdi");
  const phone = await (await (await ada.device().open("/")).press("account")).chooseFile(EXPORT);
  const exported = JSON.parse(await (await phone.press("export")).device.downloads[0].text());
  expect(exported.saves).toMatchObject(JSON.parse(EXPORT).saves);
  expect(await titles(phone)).toEqual(["Heart", "Sandwich"]);
  const laptop = await ada.device().open("/");
  expect([laptop.text().includes("Continue"), await titles(laptop)]).toEqual([false, ["Heart", "Sandwich"]]);
  await (await laptop.press("bin", "delete")).setHidden(false);
  expect(await titles(phone)).toEqual(["Heart"]);
  expect((await phone.press("play-level")).text("[data-proved]")).toMatch(/Ada.*Proved/);
});
