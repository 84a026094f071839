/** Several players on one device, and the keys that open them elsewhere. */

import { describe, expect, test } from "vitest";
import { Device } from "../harness/browser.js";
import {
  add,
  boardsOf,
  fillCard,
  finish,
  follow,
  isAsking,
  makeKey,
  names,
  pick,
  switchTo,
  whose,
} from "../harness/family.js";
import { emptyServer, Person, TODAY, won } from "../harness/people.js";

const server = emptyServer();
const MINUTE = 60_000;
const IPHONE = { userAgent: "iPhone" };

/** Ada has played alone, and Bob has been added. It is his turn. */
async function family(options) {
  const tab = await finish(await new Device(options).open("/"), "aaa");
  await fillCard(await tab.press("players", "edit-player"), "Ada");
  return add(tab, "Bob");
}

async function sentBy({ device }, seat) {
  const token = seat ? device.cookies[`puzzlebox-${seat}`] : device.cookie;
  return (await new Person(server, token).games()).map(({ record }) => record.options.board?.join());
}

test("whoever plays alone is asked nothing, and what the first release stored stays theirs", async () => {
  const tab = await (await new Device().plant()).open("/wordling/");
  expect([isAsking(tab), whose(await tab.open("/")), tab.text(".earned-stars")]).toEqual([
    false,
    undefined,
    " 33 stars",
  ]);
  await add(tab, "Bob");
  expect([whose(tab), tab.text(".earned-stars")]).toEqual(["Bob", undefined]);
  expect((await tab.press("settings")).screen.queryByRole("switch", { name: "Music", checked: true })).not.toBeNull();
  await switchTo(await tab.press("close"), "Player 1");
  expect([whose(tab), tab.text(".earned-stars")]).toEqual(["Player 1", " 33 stars"]);
});

test("a link from outside asks first, once, and each has their own attempt", async () => {
  const tab = await family();
  await (await tab.open("/wordling/")).reload();
  expect([names(tab), tab.page.table]).toEqual([["Ada", "Bob"], undefined]);
  await (await pick(tab, "Ada")).play("xylyl");
  expect([isAsking(await tab.reload()), tab.moves]).toEqual([false, ["xylyl"]]);
  expect((await pick(await tab.open("/wordling/"), "Bob")).moves).toEqual([]);
  expect(isAsking(await tab.open("/"))).toBe(false);
  expect(isAsking(await follow(tab, "/wordling/"))).toBe(false);
});

test("after 30 minutes away the device asks again, but never over a game in view", async () => {
  const tab = await family();
  await tab.device.wait(29 * MINUTE);
  expect(isAsking(tab)).toBe(false);
  await tab.device.wait(3 * MINUTE);
  await follow(await pick(tab, "Bob"), "/cube-crash/?board=aaabbb");
  await (await tab.play("0,0")).device.wait(31 * MINUTE);
  expect(isAsking(tab)).toBe(false);
  await (await tab.setHidden(true)).setHidden(false);
  expect((await pick(tab, "Bob")).moves).toEqual(["0,0"]);
  await tab.device.wait(31 * MINUTE);
  expect((await pick(await tab.press("undo"), "Bob")).moves).toEqual(["0,0"]);
});

test("Back to the last player's daily asks, and a link's language goes to whoever is chosen", async () => {
  const tab = await follow(await follow(await family(), "/wordling/"), "/");
  expect(isAsking(await (await switchTo(tab, "Ada")).go())).toBe(true);
  await tab.open("/wordling/?lang=de");
  expect([tab.url, tab.device.localStorage["puzzlebox.language"]]).toEqual([
    "/wordling/?lang=de",
    expect.not.stringContaining("de"),
  ]);
});

test("the first to be added to an unused device takes its one seat", async () => {
  expect(names(await (await add(await new Device().open("/"), "Ada")).press("players"))).toEqual(["Ada"]);
});

test.each([
  [" ", "Type your name first."],
  [" aDA ", "already plays here"],
  ["x".repeat(25), "at most 24"],
])("the name %j is refused", async (name, cause) => {
  expect((await add(await family(), name)).text(".failed")).toContain(cause);
});

test("a device holds 40", async () => {
  const tab = await family();
  for (let n = 0; n < 37; n++) tab.device.localStorage.setItem(`puzzlebox-z${n}.card`, `{"name":"P${n}","picture":3}`);
  await (await add(tab, "<b>Last</b>")).press("players");
  expect([names(tab).length, whose(tab), tab.button("add-player")]).toEqual([40, "<b>Last</b>", undefined]);
});

test("an export is of one player, and brings their card to another device", async () => {
  const tab = await (await finish(await family(), "bbb")).press("account", "export");
  const other = await (await new Device().open("/")).press("account");
  await other.chooseFile(await tab.device.downloads[0].text());
  expect([await boardsOf(other), whose(await other.reload())]).toEqual([["bbb"], "Bob"]);
  await (await switchTo(await tab.press("close"), "Ada")).press("account");
  await tab.chooseFile(await tab.device.downloads[0].text());
  expect([tab.text(".failed"), await boardsOf(tab)]).toEqual([expect.stringMatching(/games of .?Bob/), ["aaa"]]);
});

test("with no server, removing says what would be lost, and the next tab asks", async () => {
  const tab = await add(await finish(await family(), "bbb"), "Cy");
  await switchTo(tab, "Bob");
  const [stale, { scope }] = [await tab.device.open("/"), tab.page.player];
  expect((await tab.press("account", "leave-device")).text("dialog")).toContain("would all be lost");
  await tab.press("remove");
  expect(names(await stale.setHidden(false))).toEqual(["Ada", "Cy"]);
  expect([...Object.keys(tab.device.localStorage), ...(await tab.device.disk.names())].join()).not.toContain(scope);
  expect(await boardsOf(await pick(tab, "Ada"))).toEqual(["aaa"]);
});

describe("with a server", () => {
  test("a tab that is still open as one player goes on as them", async () => {
    const first = await switchTo(await family({ server }), "Ada");
    const second = await switchTo(await first.device.open("/"), "Bob");
    await finish(second, "bbb");
    await finish(first, "ccc");
    expect([whose(first), await sentBy(first, ""), await sentBy(first, second.page.player.seat)]).toEqual([
      "Ada",
      ["aaa", "ccc"],
      ["bbb"],
    ]);
  });

  test("what one finished offline is sent as theirs while another plays", async () => {
    const tab = await switchTo(await family({ server }), "Ada");
    await tab.device.setOnLine(false);
    await switchTo(await finish(tab, "ccc"), "Bob");
    await tab.device.setOnLine(true);
    await tab.device.until(async () => (await sentBy(tab, "")).length === 2);
    expect(await boardsOf(tab)).toEqual([]);
    // Bob has never been heard of by the server.
    const { seat } = tab.page.player;
    await tab.device.setOnLine(false);
    await switchTo(await finish(tab, "bbb"), "Ada");
    await tab.device.setOnLine(true);
    await tab.device.until(async () => tab.device.cookies[`puzzlebox-${seat}`] && (await sentBy(tab, seat)).length);
  });

  test("an invite says as whom it joins, and the next pupil joins as someone else", async () => {
    const teacher = await Person.join(server, "Teacher");
    const { id, invite } = await teacher.ask("POST clubs", { name: "Class" });
    const tab = await new Device({ server }).open(`/clubs/#join=${invite}`);
    expect(tab.text(".as-whom")).toBe("You will join as a new player.");
    await (await tab.fill("#member-name", "Ada")).press("enter");
    await tab.open(`/clubs/#join=${invite}`);
    expect(tab.text(".as-whom")).toMatch(/in this club as .?Ada/);
    await fillCard(await tab.press("add-player"), "Bob");
    expect(tab.text(".as-whom")).toMatch(/games of .?Bob/);
    await tab.press("enter");
    expect((await teacher.ask(`GET clubs/${id}`)).members.map(({ name }) => name)).toEqual(["Teacher", "Ada", "Bob"]);
    await (await tab.press("manage")).fill("#own-name", "Cy");
    expect(tab.text("dialog")).toContain("keeps this player’s results");
    expect(names(await tab.open(`/clubs/#join=${invite}`))).toEqual(["Ada", "Bob"]);
  });

  test("a key opens its player beside those who are there, and only once", async () => {
    const key = await makeKey(await finish(await new Device({ server }).open("/"), "ddd"));
    const tab = await family({ server });
    for (let times = 0; times < 2; times++) {
      await (await switchTo(tab, "Ada")).open(`/#key=${key.toLowerCase()}`);
      await tab.device.until(async () => (await boardsOf(tab)).join() === "ddd");
      expect([tab.url, names(await tab.press("players")).length]).toEqual(["/", 3]);
      await tab.press("close");
    }
    const owner = new Person(server, tab.device.cookies[`puzzlebox-${tab.page.player.seat}`]);
    expect([(await owner.ask("GET me")).player.devices, await sentBy(tab, "")]).toEqual([2, ["aaa"]]);
  });

  test("on a new phone a key takes the one seat, and a wrong one says so", async () => {
    const key = await makeKey(await finish(await new Device({ server }).open("/"), "ddd"));
    const tab = await new Device({ server }).open("/#key=BCD");
    expect(tab.text(".failed")).toBe("That key is wrong or has been replaced.");
    await (await tab.fill("#key", key.replace(/.../g, "$& "))).press("open-key");
    await tab.device.until(async () => (await boardsOf(tab)).join() === "ddd");
    expect(names(await tab.press("players"))).toHaveLength(1);
  });

  test("removing sends what is unsent, asks for a key, and ends the cookie even if it was done offline", async () => {
    const tab = await switchTo(await family({ server }), "Ada");
    await tab.device.setOnLine(false);
    await (await finish(tab, "ccc")).press("account", "leave-device");
    expect(tab.text("dialog")).toContain("have not reached the server");
    await (await tab.press("done")).device.setOnLine(true);
    expect((await tab.press("leave-device")).text("dialog")).toContain("could never open them again");
    const key = await makeKey(await tab.press("done", "close"));
    expect((await tab.press("account", "leave-device")).text("dialog")).toContain("Do you still have it?");
    tab.network = (path, { method }) => method === "DELETE" && Promise.reject(new TypeError(path));
    await tab.press("confirm");
    expect([whose(tab), Boolean(tab.device.cookie)]).toEqual(["Bob", true]);
    tab.network = () => {};
    expect([names(await (await tab.reload()).press("players")), tab.device.cookie]).toEqual([["Bob"], null]);
    await tab.open(`/#key=${key}`);
    await tab.device.until(async () => (await boardsOf(tab)).join() === "aaa,ccc");
  });

  test("deleting everything takes one player's seat, and leaves the others", async () => {
    const tab = await (await finish(await family({ server }), "bbb")).press("account", "delete", "confirm");
    await tab.device.until(() => whose(tab) === "Ada");
    expect([await boardsOf(tab), await sentBy(tab, "")]).toEqual([["aaa"], ["aaa"]]);
  });

  test("when storage has been erased, the cookies bring everyone back", async () => {
    const { cookie, cookies } = (await finish(await family({ server }), "bbb")).device;
    const tab = await Object.assign(new Device({ server }), { cookie, cookies }).open("/");
    await tab.device.until(() => whose(tab));
    await tab.press("players");
    await tab.press(tab.all("[data-action=player]")[1]);
    await tab.device.until(async () => (await boardsOf(tab)).join() === "bbb");
  });

  test("a key is offered once, to a club's founder", async () => {
    const tab = await (await new Device({ server }).open("/clubs/")).press("new-club");
    await (await (await tab.fill("#club-answer", "Us")).fill("#member-name", "Ada")).press("enter");
    await tab.device.until(() => tab.button("key"));
    await (await tab.reload()).device.wait(1000);
    expect(tab.button("key")).toBeUndefined();
  });
});

test.each([
  [{ server }, {}, "key"],
  [{}, IPHONE, "install"],
  [{}, {}, undefined],
])("a streak of seven offers what this site has to keep it: %#", async (options, navigator, action) => {
  const tab = await Object.assign(new Device(options), { navigator }).open("/");
  for (let day = 24; day < 30; day++) await tab.device.disk.file([await won(`/wordling/?daily=2026-12-${day}`)]);
  await (await tab.open(`/wordling/?daily=${TODAY}`)).win();
  await tab.device.wait(1000);
  expect([tab.text("dialog h2"), tab.all(".keep-safe button")[0]?.dataset.action]).toEqual([
    "A streak of 7 days",
    action,
  ]);
});
