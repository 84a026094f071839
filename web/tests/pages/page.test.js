/** Saves, links and settings: the parts that every game shares. */

import { expect, test } from "vitest";
import { Device } from "../harness/browser.js";
import { LEVEL_1 } from "../harness/people.js";

const isOn = (tab, name) => tab.screen.queryByRole("switch", { name, checked: true }) !== null;

test.each([
  ["level=999", "Level must be a whole number from 1 to 300"],
  ["daily=2026-13-01", "real date"],
  ["board=ab/<img src=x onerror=alert(1)>", "Row 2 of the board"],
  ["level=<b>%FF%00</b>", '"<b>\ufffd?</b>"'],
  ["level=1&beat=12x", "Beat must be a whole number"],
])("the link ?%s says why it is bad, and offers a way on", async (query, cause) => {
  const tab = await new Device().open(`/cube-crash/?${query}`);
  expect(tab.screen.getByRole("alert").textContent).toContain(cause);
  await tab.press(tab.screen.getByRole("button", { name: "Choose a puzzle" }));
  expect(tab.button("play")).toBeDefined();
});

test("a link with extra parameters still opens", async () => {
  const tab = await new Device().open("/cube-crash/?level=2&fbclid=abc&levle=3");
  expect([tab.status, tab.spoken]).toEqual(["playing", expect.stringContaining('"levle"')]);
});

test("the browser's Back returns to the map, and the game is kept", async () => {
  const tab = await new Device().open("/cube-crash/");
  expect((await tab.click("[data-level='2']")).spoken).toContain("Win level 1");
  await (await (await tab.press("play")).play("0,0")).go();
  expect(tab.text(".road")).toBeDefined();
  expect((await tab.press("play")).score).toBe(160);
});

test("the map's daily is restarted only once that is confirmed, and its heading then says practice", async () => {
  const tab = await (await new Device().open("/cube-crash/")).press("daily");
  await (await tab.play(tab.ask("game.moves()[0]"))).press("restart");
  expect(tab.score).toBeGreaterThan(0);
  await tab.press("confirm");
  expect([tab.score, tab.text("h1")]).toEqual([0, expect.stringContaining("Practice")]);
});

test("a restart can be taken back until the next move", async () => {
  const tab = await (await new Device().open("/cube-crash/?level=1")).play(LEVEL_1[0]);
  const before = [tab.board, tab.score];
  expect((await tab.press("restart")).score).toBe(0);
  await tab.press("take-back");
  expect([tab.board, tab.score]).toEqual(before);
  await (await tab.press("restart")).play(LEVEL_1[0]);
  expect(tab.button("take-back")).toBeUndefined();
});

test("with music and effects off, the speaker shows off, and turns them on", async () => {
  const tab = await (await new Device().open("/cube-crash/")).press("settings");
  await tab.press(...tab.screen.getAllByRole("switch", { name: /Music|effects/ }), "close");
  expect(tab.button("sound").getAttribute("aria-pressed")).toBe("false");
  await tab.press("sound");
  expect(tab.button("sound").getAttribute("aria-pressed")).toBe("true");
  await tab.press("settings");
  expect([isOn(tab, "Music"), isOn(tab, /effects/)]).toEqual([true, true]);
});

test("reduced motion follows the system until it is chosen, and is then remembered", async () => {
  const device = new Device();
  const tab = await device.open("/");
  const isCalm = async () => isOn(await (await tab.open("/")).press("settings"), "Reduced motion");
  expect(await isCalm()).toBe(false);
  device.media = ["(prefers-reduced-motion: reduce)"];
  expect(await isCalm()).toBe(true);
  await tab.press(tab.screen.getByRole("switch", { name: "Reduced motion" }));
  expect(await isCalm()).toBe(false);
});
