// @vitest-environment happy-dom
/** Three devices play, sync, link, unlink and delete, while replies are lost and the server goes back to backups. */

import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { finished, Phone } from "./harness/modules.js";
import { SEEDS, seeded } from "./harness/seeds.js";
import { databases, Server } from "./harness/server.js";

const STEPS = 60;

async function simulate(server, seed) {
  const random = seeded(seed);
  const phones = [await Phone.open(), await Phone.open(), await Phone.open()];
  /** The games that each device must never lose. A deletion lets off the devices that it reaches. */
  const owed = new Map(phones.map((phone) => [phone, new Set()]));
  const backups = ["empty"];
  let [games, hasDeleted] = [0, false];
  const backUp = () => server.order({ back_up: backups[backups.push(`backup ${backups.length}`) - 1] });
  const restore = () => server.order({ restore: backups.at(-1 - random(Math.min(2, backups.length))) });

  server.network = async (route, _, send) => {
    const luck = random(40);
    if (luck === 0) throw new TypeError("the request was lost");
    if (luck === 1 && route.endsWith("games")) await restore();
    return send({ isLost: luck > 36 });
  };
  const finish = async (phone) => {
    await phone.tab.finish(finished(`game-${games++}`));
    await phone.sync();
  };
  const sync = (phone) => phone.sync();
  const link = (phone, other) => phone.enterCodeOf(other);
  const steps = [
    ...Array(7).fill(finish),
    ...Array(5).fill(sync),
    ...[link, link, link, backUp, backUp, restore],
    (phone) => phone.play(`attempt-${random(3)}`, random(6)),
    async (phone) => {
      const { devices } = await phone.tab.api("GET me/devices");
      await phone.tab.api("DELETE me/devices/{device}", { parameters: { device: devices.at(-1).id } });
    },
    async (phone) => {
      if (random(2)) return;
      hasDeleted = true;
      await phone.tab.api("DELETE me");
    },
  ];

  for (let step = 0; step < STEPS; step++) {
    const first = random(3);
    const [phone, other] = [phones[first], phones[(first + 1 + random(2)) % 3]];
    phone.pickUp();
    const erasable = [];
    for (const one of phones) if (hasDeleted && (await server.get(one, "me")).deleted) erasable.push(one);
    await steps[random(steps.length)](phone, other).catch((error) => {
      if (error.constructor.name !== "SyncError") throw error;
    });
    for (const one of phones) {
      const has = await one.tab.ids();
      if (!erasable.includes(one)) expect(has, `at step ${step}`).toEqual(expect.arrayContaining([...owed.get(one)]));
      owed.set(one, new Set(has));
    }
  }

  server.network = (_route, _body, send) => send();
  for (const phone of [...phones, ...phones]) await phone.sync();
  for (const phone of phones) expect((await server.gamesOf(phone)).sort()).toEqual(await phone.tab.ids());
  return games;
}

describe.each(databases())("on %s", (database) => {
  let server;
  beforeAll(() => {
    server = new Server(database);
  });
  afterAll(() => server.stop());

  test.each(SEEDS)(
    "every finished game ends up on the server and on each of its player's devices: %i",
    async (seed) => {
      await server.reset();
      expect(await simulate(server, seed + 1000 * (database === "postgresql"))).toBeGreaterThan(5);
    },
  );
});
