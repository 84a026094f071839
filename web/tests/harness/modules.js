/** Storage and syncing with no page around them. A device is a database and a cookie, and a tab a fresh copy of their modules. */

import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";

vi.stubGlobal(
  "BroadcastChannel",
  class {
    postMessage() {}
  },
);

export const SLOT = "cube-crash?level=2&rules=1";
let inHand;

export function deviceInHand() {
  return inHand;
}

export class Device {
  indexedDB = new IDBFactory();
  cookie = null;

  /** Make this the device whose database and cookie are used. */
  pickUp() {
    inHand = this;
    globalThis.indexedDB = this.indexedDB;
  }

  async openTab() {
    this.pickUp();
    vi.resetModules();
    const { currentPlayer: player } = await import("../../src/storage/player.ts");
    const { SaveSlot } = await import("../../src/storage/save-slot.ts");
    const modules = [
      await import("../../src/online/api.ts"),
      await import("../../src/online/state.ts"),
      await import("../../src/features/sync/exchange.ts"),
      await import("../../src/features/sync/identity.ts"),
      await import("../../src/features/sync/stored.ts"),
      await import("../../src/features/sync/transfer.ts"),
      await import("../../src/features/sync/verdict.ts"),
    ];
    const slot = (name) => new SaveSlot(player.games, name);
    const stored = (store) => player.database.read((reading) => reading.objectStore(store).getAll());
    return Object.assign({}, ...modules, player, {
      slot,
      stored,
      ids: async () => (await stored("records")).map(({ id }) => id).sort(),
      finish: (finished) => slot(`slot ${finished.id}`).write(saveOf(finished, false), "finished"),
    });
  }
}

export function record(id, ...moves) {
  return { format: 1, id, game: "cube-crash", options: { level: 1, rules: 1 }, moves };
}

export function saveOf(played, underway = true) {
  return { record: played, context: {}, played: 0, underway };
}

/** A legal game, which has two ways to end. */
export function finished(id, ending = 0) {
  return { ...record(id, ending ? "0,3" : "0,0", "0,0"), options: { board: ["aaabbb"], rules: 1 } };
}

/** A device with its page open, which does what a player and the page's schedule would. */
export class Phone extends Device {
  static async open() {
    const phone = new Phone();
    phone.tab = await phone.openTab();
    // Its connection is made now, while it is in hand.
    await phone.tab.ids();
    return phone;
  }

  async sync(enrol = false) {
    this.pickUp();
    // Long enough has passed since it last set out to make a player.
    await this.tab.database.change((writing) => writing.objectStore("sync").delete("enrolling"));
    await this.tab.exchange(enrol);
  }

  async enterCodeOf(other) {
    await other.sync(true);
    const { code } = await other.tab.api("POST me/code");
    await this.sync();
    const joined = await this.tab.api("POST link", { body: { code } });
    await this.sync();
    return joined;
  }

  async play(id, moves) {
    const slot = this.tab.slot(SLOT);
    await slot.open();
    await slot.write(saveOf(record(id, ...Array(moves).fill("0,0")), moves > 0), "played");
  }

  async playing() {
    const save = await this.tab.games.loadSave(SLOT);
    return save && `${save.record.id} at ${save.record.moves.length}`;
  }
}
