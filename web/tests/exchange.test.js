// @vitest-environment happy-dom
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { Device, finished, Phone, SLOT, saveOf } from "./harness/modules.js";
import { Server } from "./harness/server.js";

const FIXTURES = join(import.meta.dirname, "../../tests/fixtures");
/** The first release's export, but with no hints in its game, so that it earns a rank. */
const EXPORT = readFileSync(join(FIXTURES, "export-1.json"), "utf8").replace('"hints": 5', '"hints": 0');
let server, phone, laptop;

beforeAll(() => {
  server = new Server("sqlite");
});
afterAll(() => server.stop());
beforeEach(async () => {
  await server.reset();
  localStorage.clear();
  [laptop, phone] = [await Phone.open(), await Phone.open()];
});

async function finishAndSync(device, ...ids) {
  for (const id of ids) await device.tab.finish(finished(id));
  await device.sync();
}

async function rename(device, name) {
  await device.sync(true);
  await device.tab.api("PATCH me", { body: { name } });
  await device.sync();
}

async function levelOne(device) {
  return (await server.get(device, "leaderboards/cube-crash/level-1")).entries.map(({ name }) => name);
}

function importText(device, text) {
  return device.tab.importData(new File([text], "mine.json"));
}

async function exportText(device) {
  const made = vi.spyOn(URL, "createObjectURL").mockReturnValue("#");
  await device.tab.exportData();
  return made.mock.lastCall[0].text();
}

describe("finished games", () => {
  test("nobody becomes a player until they have finished one", async () => {
    await phone.play("a", 1);
    await phone.sync();
    expect(phone.cookie).toBeNull();
    await finishAndSync(phone, "b");
    expect([await server.gamesOf(phone), await phone.tab.local.waiting()]).toEqual([["b"], []]);
  });

  test("two tabs that sync at once make one player, and lose nothing", async () => {
    const [other, routes] = [await phone.openTab(), []];
    server.network = (route, _, send) => routes.push(route) && send();
    await phone.tab.finish(finished("a"));
    await other.finish(finished("b"));
    await Promise.allSettled([phone.tab.exchange(false), other.exchange(false)]);
    expect([routes.filter((route) => route === "POST players").length, await server.gamesOf(phone)]).toEqual([
      1,
      ["a", "b"],
    ]);
  });

  test("two devices that end one attempt differently both end up with both endings", async () => {
    await laptop.enterCodeOf(phone);
    await laptop.tab.finish(finished("a", 1));
    await finishAndSync(phone, "a");
    await laptop.sync();
    await phone.sync();
    const games = await server.gamesOf(phone);
    expect([games.length, await phone.tab.ids(), await laptop.tab.ids()]).toEqual([2, games, games]);
  });

  test("so do two players who did that before they were linked", async () => {
    await finishAndSync(phone, "a");
    await laptop.tab.finish(finished("a", 1));
    await laptop.enterCodeOf(phone);
    await phone.sync();
    const games = await server.gamesOf(phone);
    expect([games.length, await phone.tab.ids(), await laptop.tab.ids()]).toEqual([2, games, games]);
  });

  test("one that is refused, and one that breaks the server, hold up no other", async () => {
    await phone.tab.finish({ ...finished("unfinished"), moves: [] });
    server.network = async (_, body, send) => (body?.id === "cursed" ? new Response("", { status: 500 }) : send());
    await expect(finishAndSync(phone, "cursed", "good")).rejects.toMatchObject({ status: 500 });
    expect(await server.gamesOf(phone)).toEqual(["good"]);
    server.network = (_route, _body, send) => send();
    await phone.sync();
    expect([await server.gamesOf(phone), await phone.tab.ids()]).toEqual([
      ["good", "cursed"],
      ["cursed", "good", "unfinished"],
    ]);
    const verdict = await phone.tab.local.loadVerdict("unfinished");
    expect([verdict.code, phone.tab.sayWhyUnranked(verdict)]).toEqual([
      "record.unfinished",
      "the server refused it (the game is not finished)",
    ]);
  });

  test("one that was sent after a backup, and never fetched, comes back after a restore", async () => {
    await finishAndSync(phone, "a");
    await phone.sync();
    await server.order({ back_up: "night" });
    await finishAndSync(phone, "b");
    await server.order({ restore: "night" });
    await phone.sync();
    expect(await server.gamesOf(phone)).toEqual(["a", "b"]);
  });

  test("a restore is noticed even when another device has filled the lost places", async () => {
    await laptop.enterCodeOf(phone);
    await server.order({ back_up: "night" });
    await finishAndSync(phone, "a");
    await phone.sync();
    await server.order({ restore: "night" });
    await finishAndSync(laptop, "b", "c");
    await phone.sync();
    expect([await server.gamesOf(phone), await phone.tab.ids()]).toEqual([
      ["b", "c", "a"],
      ["a", "b", "c"],
    ]);
  });

  test("a refusal that comes from a proxy is not the last word", async () => {
    server.network = async (route, _, send) =>
      route === "POST games" ? new Response("<h1>", { status: 400 }) : send();
    await expect(finishAndSync(phone, "a")).rejects.toMatchObject({ status: 400 });
    server.network = (_route, _body, send) => send();
    await phone.sync();
    expect(await server.gamesOf(phone)).toEqual(["a"]);
  });

  test("a device that is unlinked keeps them, knows why they have no rank, and gives up the name", async () => {
    await finishAndSync(phone, "a");
    await rename(phone, "Ada");
    await laptop.enterCodeOf(phone);
    const [, { id }] = (await laptop.tab.api("GET me/devices")).devices;
    await laptop.tab.api("DELETE me/devices/{device}", { parameters: { device: id } });
    await phone.sync();
    const { chosen, devices } = phone.tab.syncState.value.player;
    expect([await server.gamesOf(phone), await phone.tab.local.originOfCopies(), chosen, devices]).toEqual([
      ["a"],
      "unlinked",
      false,
      1,
    ]);
  });

  test("a lost cookie comes back from storage, whose spare is in no export", async () => {
    await finishAndSync(phone, "a");
    await laptop.enterCodeOf(phone);
    for (const device of [phone, laptop]) {
      const { cookie } = device;
      device.cookie = null;
      await device.sync();
      expect([device.cookie, device.tab.syncState.value.player.devices]).toEqual([cookie, 2]);
      expect(await exportText(device)).not.toContain(cookie);
    }
  });

  test.each(["unlinked", "deleted"])("a device that has lost its cookie still learns that it is %s", async (fate) => {
    await finishAndSync(phone, "a");
    await laptop.enterCodeOf(phone);
    const [, { id }] = (await laptop.tab.api("GET me/devices")).devices;
    await laptop.tab.api(fate === "deleted" ? "DELETE me" : "DELETE me/devices/{device}", {
      parameters: { device: id },
    });
    const { cookie } = phone;
    phone.cookie = null;
    await phone.sync();
    expect([await phone.tab.ids(), phone.tab.syncState.value.player?.devices]).toEqual(
      fate === "deleted" ? [[], undefined] : [["a"], 1],
    );
    expect(JSON.stringify(await phone.tab.stored("sync"))).not.toContain(cookie);
  });

  test("a player who deletes themselves is erased on their other device, and nothing goes back", async () => {
    await finishAndSync(phone, "a");
    await laptop.enterCodeOf(phone);
    await laptop.tab.api("DELETE me");
    await phone.sync();
    expect([await phone.tab.ids(), phone.tab.syncState.value.player]).toEqual([[], null]);
  });

  test("a player whom the host removes keeps them, and they do not return to the leaderboards", async () => {
    await importText(phone, EXPORT);
    await phone.sync();
    const [kept, { id }] = [await phone.tab.ids(), phone.tab.syncState.value.player];
    expect(await levelOne(phone)).toEqual(["Zoë"]);
    await server.order({ remove: id });
    await phone.sync();
    expect([await phone.tab.ids(), await server.gamesOf(phone), await levelOne(phone)]).toEqual([kept, kept, []]);
    expect(phone.tab.syncState.value.player.name).not.toBe("Zoë");
  });
});

describe("a name", () => {
  const publicName = (device) => device.tab.syncState.value.player.name;

  test("one that an earlier release kept may have been a club's, so it is offered and not sent", async () => {
    await phone.tab.profile.keepName({ text: "Sam Jones", chosen: true });
    await finishAndSync(phone, "a");
    await phone.sync();
    expect(publicName(phone)).not.toBe("Sam Jones");
    expect((await phone.tab.profile.loadName()).offer).toEqual({ text: "Sam Jones" });
    await rename(phone, "Sam");
    expect(await phone.tab.profile.loadName()).toEqual({ text: "Sam", chosen: true, isPublic: true });
  });

  test("so is one in a file that does not say that it is public", async () => {
    await importText(phone, JSON.stringify({ ...JSON.parse(EXPORT), settings: {} }));
    await phone.sync();
    expect([(await levelOne(phone)).includes("Zoë"), (await phone.tab.profile.loadName()).offer]).toEqual([
      false,
      { text: "Zoë" },
    ]);
  });

  test("a public one goes back to a server that has lost it", async () => {
    await finishAndSync(phone, "a");
    await rename(phone, "Ada");
    await server.reset();
    await phone.sync();
    expect([publicName(phone), await server.gamesOf(phone)]).toEqual(["Ada", ["a"]]);
  });

  test("one that was typed offline and is then refused is kept, with the reason", async () => {
    await phone.tab.profile.keepName({ text: "\u2800", chosen: true, wanted: true, isPublic: true });
    await finishAndSync(phone, "a");
    await phone.sync();
    expect(phone.tab.sayRefused((await phone.tab.profile.loadName()).offer)).toMatch(/was not saved: type a name/);
  });
});

describe("a game in progress", () => {
  async function settled() {
    for (const device of [phone, laptop, phone]) await device.sync();
    return [await phone.playing(), await laptop.playing()];
  }

  test.each([
    ["shows the code", "phone", false],
    ["enters the code", "laptop", false],
    ["shows the code, and both have a player", "phone", true],
    ["enters the code, and both have a player", "laptop", true],
  ])("the further one outlasts a link, when its device %s", async (_, ahead, bothEnrolled) => {
    const [far, near] = ahead === "phone" ? [phone, laptop] : [laptop, phone];
    await far.play("far", 5);
    await near.play("near", 1);
    if (bothEnrolled) await laptop.sync(true);
    await laptop.enterCodeOf(phone);
    expect(await settled()).toEqual(["far at 5", "far at 5"]);
  });

  test.each([true, false])("a device that has not heard of it does not replace it (sent first: %s)", async (isSent) => {
    await laptop.enterCodeOf(phone);
    await phone.play("far", 5);
    if (isSent) await phone.sync();
    await laptop.play("near", 1);
    await laptop.sync();
    expect(await settled()).toEqual(["far at 5", "far at 5"]);
  });

  test("an undo or a restart, by a device that has seen it, does replace it", async () => {
    await phone.play("far", 5);
    await laptop.enterCodeOf(phone);
    await laptop.play("far", 4);
    await laptop.sync();
    await laptop.play("far", 3);
    await laptop.sync();
    expect(await settled()).toEqual(["far at 3", "far at 3"]);
    await phone.play("again", 1);
    expect(await settled()).toEqual(["again at 1", "again at 1"]);
  });

  test.each(["link", "import"])("another attempt that was finished elsewhere does not end it, by %s", async (way) => {
    await phone.play("far", 5);
    const slot = laptop.tab.slot(SLOT);
    await slot.write(saveOf(finished("done"), false), "finished");
    if (way === "import") await importText(phone, await exportText(laptop));
    else await laptop.enterCodeOf(phone);
    expect((await settled())[0]).toBe("far at 5");
    expect(await phone.tab.ids()).toEqual(["done"]);
  });

  test.each(["first", "last"])("moves that a restore has lost come back, when their device syncs %s", async (turn) => {
    await phone.play("far", 1);
    await laptop.enterCodeOf(phone);
    await server.order({ back_up: "night" });
    await phone.play("far", 5);
    await phone.sync();
    await server.order({ restore: "night" });
    if (turn === "first") await phone.sync();
    await laptop.play("far", 2);
    await laptop.sync();
    expect(await settled()).toEqual(["far at 5", "far at 5"]);
  });

  test("one that is over the quota stays on the device, which says why", async () => {
    const full = { detail: "the server is full", code: "quota.saves", values: {} };
    server.network = async (route, _, send) => (route === "PUT saves" ? Response.json(full, { status: 413 }) : send());
    await phone.play("a", 5);
    await phone.sync(true);
    expect([await phone.playing(), phone.tab.syncState.value.refusal.message]).toEqual([
      "a at 5",
      "The server is full.",
    ]);
  });
});

test("the page and the server keep the same one of any two saves", async () => {
  const { winner } = await import("../src/storage/conflicts.ts");
  const kinds = [
    ["a", 0, false],
    ["a", 2, true],
    ["a", 3, false],
    ["b", 1, true],
    ["b", 3, false],
    ["daily", 3, false],
  ];
  const saveAt = ([id, moves, underway], touched) => ({
    ...saveOf({ id, moves: Array(moves).fill("0,0"), options: id === "daily" ? { daily: id } : {} }, underway),
    touched,
  });
  await laptop.enterCodeOf(phone);
  let slots = 0;
  const put = ({ cookie }, save) =>
    server.order({ method: "PUT", path: "/api/v1/saves", cookies: { puzzlebox: cookie }, body: JSON.stringify(save) });
  for (const held of kinds.map((kind) => saveAt(kind, 5)))
    for (const sent of kinds.flatMap((kind) => [saveAt(kind, 4), saveAt(kind, 6)])) {
      const slot = String(slots++);
      await put(phone, { ...held, slot });
      const { kept } = JSON.parse((await put(laptop, { ...sent, slot, base: 0 })).text);
      expect(kept, JSON.stringify([held, sent])).toBe(winner(held, sent, true) === sent);
    }
});

describe("an export", () => {
  test("made with no server, it brings back games, name and settings after a delete", async () => {
    await importText(phone, EXPORT);
    await phone.sync();
    await rename(phone, "Ada");
    localStorage.setItem("puzzlebox.settings", '{"music": false, "effects": false}');
    localStorage.setItem("puzzlebox.asked", '{"toPersist": true}');
    server.network = () => new Promise(() => {});
    const text = await exportText(phone);
    await server.reset();
    localStorage.clear();
    localStorage.setItem("puzzlebox.settings", '{"effects": true}');

    expect(await importText(laptop, text)).toEqual({ games: 1, added: 1, personal: true });
    await laptop.sync();
    expect([await levelOne(laptop), await laptop.playing()]).toEqual([["Ada"], await phone.playing()]);
    expect({ ...localStorage }).toEqual({ "puzzlebox.settings": '{"music":false,"effects":true}' });
  });

  test("it replaces neither a chosen name nor a game that is further on", async () => {
    await phone.play("far", 5);
    await rename(phone, "Ada");
    await laptop.play("near", 1);
    await rename(laptop, "Bo");
    const [further, nearer] = [await exportText(phone), await exportText(laptop)];
    await importText(phone, nearer);
    await importText(laptop, further);
    for (const [device, name] of [
      [phone, "Ada"],
      [laptop, "Bo"],
    ]) {
      await device.sync();
      expect([device.tab.syncState.value.player.name, await device.playing()]).toEqual([name, "far at 5"]);
    }
  });

  test.each(["first", "second"])(
    "on a second phone it takes no second place, and a code shown on the %s keeps the one",
    async (shower) => {
      for (const device of [phone, laptop]) {
        await importText(device, EXPORT);
        await device.sync();
      }
      expect(await levelOne(phone)).toEqual(["Zoë"]);
      expect(Object.values(laptop.tab.syncState.value.verdicts).map(({ code }) => code)).toEqual(["unranked.copy"]);
      await (shower === "first" ? laptop.enterCodeOf(phone) : phone.enterCodeOf(laptop));
      await laptop.sync();
      expect([await levelOne(phone), (await laptop.tab.stored("verdicts"))[0].ranked]).toEqual([["Zoë"], true]);
    },
  );

  test("if storage cannot be read there is none, and it says so", async () => {
    const broken = vi.spyOn(IDBObjectStore.prototype, "getAll").mockImplementation(() => {
      throw new DOMException("lost", "UnknownError");
    });
    await expect(phone.tab.exportData()).rejects.toThrow("Nothing was exported");
    broken.mockRestore();
  });

  test("a setting in it that no player could choose is ignored", async () => {
    const { prefs } = await import("../src/games/wordling/prefs.ts");
    const settings = { wordling: { length: 99, mode: "hard", largeKeys: "yes", extra: { deep: 1 } } };
    await importText(phone, JSON.stringify({ puzzlebox: 1, records: [], settings }));
    expect(prefs.value).toMatchObject({ length: 5, mode: "hard", largeKeys: false });
  });
});

test("each verdict that the first release stored opens with its code, in the player's language", async () => {
  const tab = await new Device().openTab();
  const stored = JSON.parse(readFileSync(join(FIXTURES, "verdicts-1.json"), "utf8"));
  const catalogue = readFileSync(join(import.meta.dirname, "../locales/en.po"), "utf8");
  const { language } = await import("../src/i18n/language.ts");
  for (const [name, verdict] of Object.entries(stored))
    await tab.database.change((writing) => writing.objectStore("verdicts").put(verdict, name));
  for (const [name, { reason, ...rest }] of Object.entries(stored)) {
    const loaded = await tab.local.loadVerdict(name);
    expect([loaded, tab.sayWhyUnranked(loaded)]).toMatchObject([rest, reason ?? ""]);
    if (name === "ranked" || name === "refused") continue;
    expect(catalogue).toContain(`msgctxt "${loaded.code}"`);
    language.messages[`unranked.${name}`] = `translated ${name}`;
    expect(tab.sayWhyUnranked(loaded)).toBe(`translated ${name}`);
  }
});
