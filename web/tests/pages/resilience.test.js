/** Links and files with any one part damaged. */

import { expect, test } from "vitest";
import { Device } from "../harness/browser.js";
import { emptyServer, replayLink, won } from "../harness/people.js";

const server = emptyServer();
const LONG = "x".repeat(999);
const RUBBISH = [undefined, null, true, -1, 1.5, 2 ** 70, 1e300, "", "\0", "\ud800", LONG, [], {}, [[null]], { a: {} }];

/** A copy with the part at a dotted path replaced. */
function mangled(value, path, rubbish) {
  const [key, ...deeper] = path.split(".");
  return Object.assign(structuredClone(value), {
    [key]: deeper.length ? mangled(value[key], deeper.join("."), rubbish) : rubbish,
  });
}

const ABSENT = [undefined, null];
const TEXT = ["", "\0", LONG];
/** What MicroPython can read in the place of a move or an option: whole text, and nothing nested. */
const READABLE = RUBBISH.slice(0, -2).filter((one) => one !== "\ud800");

test.each([
  ["format", []],
  ["id", [undefined]],
  ["game", []],
  ["options", []],
  ["options.level", ABSENT],
  ["options.rules", ABSENT],
  ["options.seed", []],
  ["moves", []],
  ["moves.1", []],
  ["at", ABSENT],
  ["at.1", ABSENT],
  ["hints", ABSENT],
  ["practice", [...ABSENT, true]],
  ["played_on", ABSENT],
])(
  "a replay link with rubbish for its %s is refused with a reason, unless that is one of %j",
  async (path, harmless) => {
    const record = await won("/bug-match/?level=1&seed=a");
    const [tab, opened] = [await new Device().open("/bug-match/"), []];
    for (const rubbish of RUBBISH) {
      await tab.follow(replayLink(mangled(record, path, rubbish), "bug-match"));
      if (tab.text(".review")) opened.push(rubbish);
      else expect(tab.text("[role=alert]")).toMatch(/^This link does not work.{10,200}\.Choose a puzzle$/);
    }
    expect(opened).toEqual(harmless);
  },
);

/** An import checks only shapes. What is no legal game is kept, and then counts for nothing. */
test.each([
  ["records", [[]], "it has no list of games|game 1 in the file is damaged"],
  ["records.0", [], "game 1 in the file is damaged"],
  ["records.0.id", TEXT, "game 1 in the file is damaged"],
  ["records.0.moves", [[], [[null]]], "game 1 in the file is damaged"],
  ["records.0.options.level", READABLE, "game 1 in the file is damaged"],
  ["saves", [undefined, []], "it has no list of games|unfinished game 1 in the file is damaged"],
  ["saves.0.slot", RUBBISH.filter((one) => typeof one === "string"), "unfinished game 1 in the file is damaged"],
  ["saves.0.touched", [], "unfinished game 1 in the file is damaged"],
  ["saves.0.record", [], "unfinished game 1 in the file is damaged"],
  ["saves.0.record.moves.0", READABLE, "unfinished game 1 in the file is damaged"],
])(
  "a file with rubbish for its %s is imported whole or not at all, and spoils nothing",
  async (path, taken, reason) => {
    const device = await new Device({ server }).plant();
    const [tab, imported] = [await (await device.open("/")).press("account"), []];
    await device.setOnLine(false);
    const contents = async () => [await device.stored("records"), await device.stored("saves")];
    for (const [n, rubbish] of RUBBISH.entries()) {
      const [record, before] = [await won(), await contents()];
      const save = {
        slot: "cube-crash?level=1&rules=1",
        record: structuredClone(record),
        played: 0,
        touched: 5 + n,
        underway: true,
      };
      const file = mangled({ puzzlebox: 1, records: [record], saves: [save] }, path, rubbish);
      await tab.chooseFile(JSON.stringify(file));
      if (tab.text(".failed")) {
        expect([tab.text(".failed"), await contents()]).toEqual([expect.stringMatching(reason), before]);
      } else {
        imported.push(rubbish);
        expect(await device.stored("records")).toHaveLength(before[0].length + file.records.length);
      }
    }
    expect(imported).toEqual(taken);
    const statuses = [];
    server.network = (_route, _body, send) => send().then((response) => statuses.push(response.status) && response);
    await device.setOnLine(true);
    expect([Math.max(...statuses) < 500, await device.stored("outbox")]).toEqual([true, []]);
    expect((await tab.reload()).text("[data-game=cube-crash]")).toContain("3 stars");
    expect((await tab.open("/cube-crash/?level=1")).status).toBe("playing");
    expect((await tab.open("/cube-crash/?level=2")).score).toBe(490);
  },
);
