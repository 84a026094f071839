/** A private site, and a puzzle in another site's page. */

import { expect, test } from "vitest";
import { Device } from "../harness/browser.js";
import { add } from "../harness/family.js";
import { emptyServer, LEVEL_1, Person } from "../harness/people.js";

const server = emptyServer();

function listen() {
  const asked = [];
  server.network = (route, body, send) => {
    asked.push(route === "POST players" ? `${route} ${body.invite}` : route);
    return send();
  };
  return asked;
}

test("on a private site a stranger plays on their device alone, and brings their games when they are invited", async () => {
  const { id, invite } = await (await Person.join(server, "Head")).ask("POST clubs", { name: "Oak" });
  const [device, asked] = [new Device({ server, isPrivate: true }), listen()];
  const tab = await (await device.open("/cube-crash/?level=1")).play(...LEVEL_1);
  expect([tab.status, tab.button("leaderboard"), tab.all(".rank")]).toEqual(["won", undefined, []]);
  await (await (await (await tab.open("/")).press("account")).fill("#player-name", "Ada")).press("rename");
  expect(tab.text("dialog")).toContain("This site is private");
  expect([(await tab.open("/clubs/")).button("new-club"), asked.filter((own) => !own.startsWith("GET"))]).toEqual([
    undefined,
    [],
  ]);
  await tab.open(`/clubs/#join=${invite}`);
  await device.until(() => tab.button("enter"));
  await tab.press("enter");
  await device.until(async () => tab.url.includes(id) && (await server.gamesOf(device)).length === 1);
  expect(asked).toContain(`POST players ${invite}`);
  // If the site is ever made public, the name must not be on its leaderboards.
  expect((await server.get(device, "me")).player.name).not.toBe("Ada");
});

test("an embedded puzzle knows none of the device's players, tells the server nothing, and adds nothing to the history", async () => {
  const device = new Device({ server });
  await add(await add(await device.open("/"), "Mum"), "Dad");
  const [before, asked] = [{ ...device.localStorage }, listen()];
  const tab = await device.open("/embed/cube-crash/?level=1&race=a.1#key=BCD");
  const entries = tab.history.entries.length;
  await tab.press("settings");
  expect([tab.button("account"), tab.history.entries.length]).toEqual([undefined, entries]);
  await (await tab.press("close")).play(...LEVEL_1);
  expect(tab.all(".result .button, .top-bar a").map(({ dataset }) => dataset.action)).toEqual([
    "whole",
    "more",
    "restart",
  ]);
  expect(asked.filter((route) => !route.includes("first-screens"))).toEqual([]);
  const own = ([key]) => !key.startsWith("puzzlebox-embed");
  expect(Object.fromEntries(Object.entries(device.localStorage).filter(own))).toEqual(before);
});

test("Embed comes after Share, without the sharer's result, and today's daily becomes each day's", async () => {
  const device = new Device();
  async function embedded(tab) {
    expect(tab.button("embed")).toBeUndefined();
    await tab.press("share", "embed");
    return /src="\w+:\/\/[^/]+(.*?)"/.exec(tab.all("dialog textarea")[0].value)[1].replaceAll("&amp;", "&");
  }
  expect(await embedded(await (await device.open("/cube-crash/?level=1")).play(...LEVEL_1))).toMatch(
    /^\/embed\/cube-crash\/\?rules=\d&level=1$/,
  );
  const daily = await embedded(await (await device.open("/wordling/")).win());
  await device.setDate(device.time.now + 24 * 3600_000);
  const [tomorrow, whole] = [await device.open(daily), await device.open("/wordling/")];
  expect(tomorrow.snapshot.record.options).toEqual(whole.snapshot.record.options);
  expect((await device.open("/embed/bug-match/")).snapshot.record.options.daily).toBe(
    whole.snapshot.record.options.daily,
  );
});
