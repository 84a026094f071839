// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from "vitest";
import { Device, record, saveOf } from "./harness/modules.js";

afterEach(() => vi.restoreAllMocks());

async function twoTabs() {
  const device = new Device();
  const tabs = [await device.openTab(), await device.openTab()];
  const slots = tabs.map((tab) => tab.slot("level 1"));
  for (const slot of slots) await slot.open();
  return [tabs[0], ...slots];
}

async function savedMoves(tab) {
  return (await tab.stored("saves")).map((save) => save.record.moves);
}

test("a finished game is filed and queued for the server once, however often it is saved", async () => {
  const tab = await new Device().openTab();
  await tab.finish(record("a", "0,0"));
  await tab.finish(record("a", "0,0"));
  expect(await tab.ids()).toEqual(["a"]);
  expect(await tab.local.waiting()).toEqual([1, "slot a"]);
});

test("two endings of one attempt are both kept, under the same ids on any device", async () => {
  const kept = [];
  for (const device of [new Device(), new Device()]) {
    const tab = await device.openTab();
    for (const move of ["0,0", "1,1", "1,1"]) await tab.finish(record("a", move));
    kept.push(await tab.ids());
  }
  expect(kept[0]).toHaveLength(2);
  expect(kept[1]).toEqual(kept[0]);
});

test("a tab that has only opened a game neither replaces nor drops another tab's play", async () => {
  const [tab, idle, active] = await twoTabs();
  await active.write(saveOf(record("a", "0,0")), "played");
  await idle.write(saveOf(record("b"), false), "open");
  await idle.drop(record("b"));
  expect(await savedMoves(tab)).toEqual([["0,0"]]);
  expect(await idle.news(saveOf(record("b"), false))).toBe("further");
});

test("a tab learns that its game has ended in another", async () => {
  const [, one, other] = await twoTabs();
  const underway = saveOf(record("a", "0,0"));
  await one.write(underway, "played");
  expect(await one.news(underway)).toBeUndefined();
  await other.open();
  await other.write(saveOf(record("a", "0,0", "1,1"), false), "finished");
  expect(await one.news(underway)).toBe("ended");
});

test("a tab's play does not replace a further game that it has not shown, until it is as far on", async () => {
  const [tab, behind, ahead] = await twoTabs();
  await ahead.write(saveOf(record("a", "0,0", "0,0")), "played");
  await behind.write(saveOf(record("b", "1,1")), "played");
  expect([await savedMoves(tab), behind.isOutrun]).toEqual([[["0,0", "0,0"]], true]);
  await behind.write(saveOf(record("b", "1,1", "1,1")), "played");
  expect([await savedMoves(tab), behind.isOutrun]).toEqual([[["1,1", "1,1"]], false]);
});

test("play is newer than a save from a device whose clock runs ahead", async () => {
  const [tab, slot] = await twoTabs();
  await tab.database.change((writing) =>
    writing.objectStore("saves").put({ ...saveOf(record("a")), touched: Date.now() + 1e9 }, "level 1"),
  );
  await slot.write(saveOf(record("a", "0,0")), "played");
  expect(await savedMoves(tab)).toEqual([["0,0"]]);
});

test("a connection that the browser has dropped is opened again, with no warning", async () => {
  const [tab, slot] = await twoTabs();
  await tab.database.read(async (reading) => reading.db.close());
  await slot.write(saveOf(record("a", "0,0")), "played");
  expect([await savedMoves(tab), tab.database.isFailing.value]).toEqual([[["0,0"]], false]);
});

test("a game finished while storage is full can still be read, and is filed with the next save", async () => {
  const tab = await new Device().openTab();
  const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  await tab.finish(record("a", "0,0"));
  expect([await tab.ids(), tab.database.isFailing.value]).toEqual([[], true]);
  expect(await tab.games.loadRecord("a")).toEqual(record("a", "0,0"));
  full.mockRestore();
  await tab.slot("level 2").write(saveOf(record("b")), "open");
  expect([await tab.ids(), tab.database.isFailing.value]).toEqual([["a"], false]);
});

test("a game that was dealt while its slot could not be read never replaces the one that is there", async () => {
  const [tab, first, unread] = await twoTabs();
  await first.write(saveOf(record("a", "0,0")), "played");
  const unreadable = vi.spyOn(IDBObjectStore.prototype, "get").mockImplementation(() => {
    throw new DOMException("lost", "UnknownError");
  });
  expect(await unread.open()).toBeUndefined();
  unreadable.mockRestore();
  const fresh = saveOf(record("b", "5,5"));
  await unread.write(fresh, "played");
  expect([await savedMoves(tab), await unread.news(fresh)]).toEqual([[["0,0"]], "further"]);
});

test("a second player on the device shares no game and no setting with the first", async () => {
  const first = await new Device().openTab();
  const { Player, currentPlayer } = await import("../src/storage/player.ts");
  const second = new Player("other");
  await first.finish(record("a", "0,0"));
  const choices = (player) => player.preferences("settings", () => ({ music: true }));
  choices(currentPlayer).choose({ music: false });
  expect([await second.games.hasRecords(), await first.games.hasRecords()]).toEqual([false, true]);
  expect([choices(second).value.music, choices(currentPlayer).value.music]).toEqual([true, false]);
});

const good = record("a", "0,0");
const exportOf = (records, more) => JSON.stringify({ puzzlebox: 1, records: [good, ...records], ...more });

test.each([
  ["cut short", exportOf([]).slice(0, -20)],
  ["no list of games", "null"],
  ["newer Puzzlebox", exportOf([], { puzzlebox: 2 })],
  ["game 2 in the file is damaged", exportOf([null])],
  ["unfinished game 1", exportOf([], { saves: [{ slot: 7 }] })],
  ["game 3", exportOf([good, { ...good, options: { seed: "\ud800" } }])],
  ["game 2", exportOf([{ ...good, extra: [[[[]]]] }])],
])("a bad file imports nothing, and says: %s", async (cause, text) => {
  const tab = await new Device().openTab();
  await expect(tab.importData(new File([text], "mine.json"))).rejects.toThrow(cause);
  expect(await tab.ids()).toEqual([]);
});
