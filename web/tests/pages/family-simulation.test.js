/** Three people share two devices of two tabs each. They switch, go offline, use keys and leave, while replies are lost or late. */

import { expect, test } from "vitest";
import { Device } from "../harness/browser.js";
import { add, boardsOf, fillCard, follow, isAsking, makeKey, pick, switchTo, whose } from "../harness/family.js";
import { emptyServer, Person } from "../harness/people.js";
import { SEEDS, seeded } from "../harness/seeds.js";

const server = emptyServer();
const STEPS = 30;
/** Each one's games are of their own colour. */
const COLOURS = { Ada: "a", Bob: "b", Cy: "c" };

test.each(SEEDS)("no game is lost, and none reaches the wrong player: %i", async (seed) => {
  const random = seeded(seed);
  const anyOf = (list) => list[random(list.length)];
  const [home, school] = [new Device({ server }), new Device({ server })];
  const [people, played] = [{}, { Ada: [], Bob: [], Cy: [] }];
  const first = await home.open("/");
  for (const name of Object.keys(COLOURS)) {
    if (name === "Ada") await fillCard(await first.press("players", "edit-player"), name);
    else await add(first, name);
    const key = await makeKey(first);
    const person = new Person(server, (await new Person(server).ask("POST keys/open", { key })).token);
    await person.ask("PATCH me", { name });
    people[name] = { key, person };
  }
  const second = await school.open(`/#key=${people.Bob.key}`);
  const tabs = [first, await home.open("/"), second, await school.open("/")];

  server.network = (_route, _body, send) => {
    const luck = random(20);
    if (luck === 0) throw new TypeError("the request was lost");
    return send({ isLost: luck === 1 });
  };
  const everyone = async (tab) => {
    const found = (await tab.press("players")).texts(".players .typed");
    await tab.press("close");
    return found;
  };
  const finish = async (tab) => {
    const name = whose(tab);
    const board = COLOURS[name].repeat(3 + played[name].length);
    played[name].push(board);
    await follow(await (await follow(tab, `/cube-crash/?board=${board}`)).play("0,0"), "/");
  };
  const change = async (tab) => switchTo(tab, anyOf(await everyone(tab)));
  const steps = [
    ...[finish, finish, finish, change, change],
    (tab) => tab.device.setOnLine(!tab.device.onLine || random(2) > 0),
    // Its request is on its way while the tab changes hands.
    async (tab) => {
      const release = tab.hold("/v1/games");
      await finish(tab);
      await change(tab);
      await release();
    },
    (tab) => tab.open(`/#key=${anyOf(Object.values(people)).key}`),
    async (tab) => {
      if ((await everyone(tab)).length === 1) return;
      await tab.press("account", "leave-device");
      if (tab.button("confirm")) await tab.press("confirm");
    },
  ];
  const backToHub = async (tab) => {
    await tab.open("/");
    if (isAsking(tab)) await pick(tab, anyOf(tab.texts(".players .typed")));
  };

  for (let step = 0; step < STEPS; step++) {
    const tab = anyOf(tabs);
    await backToHub(tab);
    const strays = (await boardsOf(tab)).filter((board) => !played[whose(tab)].includes(board));
    expect(strays, `at step ${step}`).toEqual([]);
    await anyOf(steps)(tab);
  }

  server.network = (_route, _body, send) => send();
  for (const tab of [first, second, first]) {
    await tab.device.setOnLine(true);
    await backToHub(tab);
    for (const name of await everyone(tab)) await (await switchTo(tab, name)).device.wait(100);
  }
  for (const [name, { person }] of Object.entries(people))
    expect((await person.games()).map(({ record }) => record.options.board[0]).sort()).toEqual(played[name]);
  for (const name of await everyone(first)) expect(await boardsOf(await switchTo(first, name))).toEqual(played[name]);
  expect(Object.values(played).flat().length).toBeGreaterThan(5);
});
