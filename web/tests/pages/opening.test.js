/** The first picture, which does not wait for the interpreter. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Device } from "../harness/browser.js";
import { emptyServer } from "../harness/people.js";

const real = emptyServer();
/** It gives a first screen only to a page of its own release, which it knows by the name of its rules. */
const RULES = readdirSync(join(import.meta.dirname, "../../../src/puzzlebox/static/assets")).find((name) =>
  /\.rules-.*json$/.test(name),
);
const server = {
  answer: (device, path, options) => real.answer(device, path.replace("rules=rules", `rules=${RULES}`), options),
};

test("no clock runs until a move could be answered", async () => {
  const tab = await new Device({ server }).open("/");
  const release = tab.hold(".wasm");
  await tab.open("/halloween-connect/?level=3&seed=a");
  const [now, limit] = ["aria-valuenow", "aria-valuemax"].map((name) => () => tab.all(".meter")[0].getAttribute(name));
  await tab.device.wait(5000);
  expect(now()).toBe(limit());
  await (await release()).device.wait(2000);
  expect(Number(now())).toBeLessThan(Number(limit()));
});

test("a player with a save is shown no other board first", async () => {
  const tab = await new Device({ server }).open("/cube-crash/?level=2");
  const { board } = await tab.play(tab.bestLine()[0]);
  const release = tab.hold(".wasm");
  tab.history.navigate("/cube-crash/?level=2");
  await tab.device.pass(1000);
  expect(tab.fetched.filter((path) => path.includes("first-screens"))).toHaveLength(2);
  expect([tab.all("#app").length, tab.board]).toEqual([1, undefined]);
  expect((await release()).page.board.shown.map(({ view }) => view.board)).toEqual([board]);
});

test("a window that gets its focus as it opens still takes input early", async () => {
  const tab = await new Device({ server }).open("/");
  tab.hold(".wasm");
  tab.history.navigate("/cube-crash/?level=2");
  for (let ms = 0; ms < 20; ms++) {
    tab.page.fire("focus");
    await tab.device.pass(1);
  }
  await tab.device.settle();
  expect([tab.status, tab.all(".waiting").length]).toEqual(["playing", 1]);
});

test("an interpreter that does not download is reported", async () => {
  const tab = await new Device({ server }).open("/");
  tab.network = (path) => path.endsWith(".wasm") && Promise.reject(new TypeError("Failed to fetch"));
  await tab.open("/cube-crash/?level=1");
  expect(tab.text("[role=alert]")).toContain("Check your connection");
  expect(tab.errors.splice(0)).toMatchObject([{ message: "Failed to fetch" }]);
});
