/** Leaderboards, the outbox, linked devices and a player's data, with the real server. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Device } from "../harness/browser.js";
import { MISSES } from "../harness/game-tab.js";
import { emptyServer, LEVEL_1, Person, TODAY, won } from "../harness/people.js";

const EXPORT = readFileSync(join(import.meta.dirname, "../../../tests/fixtures/export-1.json"), "utf8");
const server = emptyServer();

const open = (address) => new Device({ server }).open(address);
const ids = async ({ device }) => (await device.stored("records")).map(({ id }) => id).sort();
const nameField = (tab) => tab.screen.getByLabelText("Your public name");
const away = (path) => path.startsWith("/api/") && Promise.reject(new TypeError("Failed to fetch"));
const anyText = (text) => expect.stringContaining(text);

/** Sync now, as on coming back to the tab. */
async function sync(tab) {
  await tab.setHidden(false);
  expect(await tab.device.stored("outbox")).toEqual([]);
  return tab;
}

describe("leaderboards", () => {
  test("a first win is ranked, and names stay text", async () => {
    const hostile = "<img src=x onerror=a()>";
    await (await Person.join(server, hostile)).send(await won());
    const tab = await (await open("/cube-crash/?level=1")).play(LEVEL_1[0]);
    expect(tab.device.cookie).toBeNull();
    expect((await tab.play(...LEVEL_1.slice(1))).text(".rank")).toBe("Leaderboard: you are number 2");
    await tab.press("leaderboard");
    expect([tab.screen.getAllByRole("rowheader")[0].textContent, tab.all("dialog img")]).toEqual([hostile, []]);

    await (await (await tab.press("account")).fill("#player-name", "x".repeat(25))).key("#player-name", "Enter");
    expect([tab.text(".failed"), nameField(tab).value]).toEqual(["A name has at most 24 characters.", "x".repeat(25)]);
    await (await tab.fill("#player-name", "<b>李明</b>")).press("rename");
    expect(tab.texts(".outcome")).toContain("Saved.");
    expect((await tab.press("close")).text("tr[aria-current=true]")).toBe("2<b>李明</b>4,600");
    expect((await tab.fill("dialog select", "total")).text(".ranks")).toContain("Nobody yet");
  });

  test("only the leaderboard says why a game is not ranked, even after a reload", async () => {
    const tab = await (await (await open("/cube-crash/?level=1")).press("hint", "confirm")).play(...LEVEL_1);
    for (let visit = 0; visit < 2; visit++, await tab.reload()) {
      expect((await tab.press("leaderboard")).text("dialog")).toContain("Not ranked: a hint was used");
      expect(tab.text("dialog [data-action=share]").trim()).toBe("Invite a friend");
      expect((await tab.press("close")).text(".result")).not.toContain("ranked");
    }
  });

  test("Wordling's daily shows how everyone did", async () => {
    await (await open("/wordling/")).play(...MISSES);
    const tab = await open("/wordling/");
    await (await tab.play(tab.ask("game.position.answer"))).press("leaderboard");
    expect(tab.texts(".spread td")).toEqual(["1", "0", "0", "0", "0", "0", "1"]);
  });

  test("a result's rank follows its leaderboard", async () => {
    const tab = await (await (await open("/cube-crash/?level=1")).play(...LEVEL_1.slice(0, -1))).press("finish");
    expect(tab.text(".rank")).toBe("Leaderboard: you are number 1");
    await (await Person.join(server)).send(await won());
    expect((await tab.press("leaderboard", "close")).text(".rank")).toBe("Leaderboard: you are number 2");
  });

  test("games wait while the server is away, and go by themselves when it is back", async () => {
    const tab = Object.assign(await open("/cube-crash/?level=1"), { network: away });
    await tab.play(...LEVEL_1);
    expect(tab.text(".rank")).toBe("To be ranked later: the server cannot be reached just now");
    tab.network = () => {};
    await tab.device.until(() => tab.text(".rank").includes("you are number 1"));
    expect(await new Person(server, tab.device.cookie).games()).toMatchObject([{ record: { moves: LEVEL_1 } }]);
  });

  test("a game that is finished with storage full is sent, and then filed when there is room", async () => {
    const tab = await open("/cube-crash/?level=1");
    tab.device.disk.isFull = true;
    await tab.play(...LEVEL_1);
    expect([tab.text("[role=alert]"), tab.text(".rank")]).toEqual([anyText("Cannot save"), anyText("number 1")]);
    expect(await ids(tab)).toEqual([]);
    tab.device.disk.isFull = false;
    await tab.press("next");
    expect([tab.all("[role=alert]"), (await ids(tab)).length]).toEqual([[], 1]);
  });
});

describe("linking", () => {
  test("two devices link, and come to have the same games", async () => {
    const phone = await (await (await open("/cube-crash/?level=1")).play(...LEVEL_1)).press("next");
    const { board, score } = await phone.play(phone.bestLine()[0]);
    const laptop = await (await open("/bug-match/?level=1")).win();
    await (await phone.open("/")).press("account", "show-code");
    await (await laptop.open("/")).press("account", "enter-code");
    await (await laptop.fill("#link-code", phone.text("[data-code]").toLowerCase())).press("link");
    await phone.device.wait(3000);
    for (const tab of [laptop, phone]) {
      expect(tab.text("dialog")).toContain("Linked!");
      for (const game of ["cube-crash", "bug-match"]) expect(tab.text(`[data-game=${game}]`)).toContain("3 stars");
    }
    expect([(await ids(phone)).length, await ids(laptop)]).toEqual([2, await ids(phone)]);
    await laptop.open("/cube-crash/?level=2");
    expect([laptop.board, laptop.score, laptop.standing]).toEqual([board, score, "counts"]);
  });

  test("a scanned code links only after a tap", async () => {
    const tab = await open(`/#link=${await (await Person.join(server, "Ada")).code()}`);
    expect([tab.url, tab.device.cookie]).toEqual(["/", null]);
    expect((await tab.press("link")).text("dialog")).toMatch(/Linked!.*Ada/);
  });

  test("a link whose reply is lost is still found to have worked", async () => {
    const [ada, bea] = [await Person.join(server, "Ada"), await Person.join(server, "Bea")];
    server.network = (route, _, send) => send({ isLost: route === "POST link" });
    const tab = await bea.device().open(`/#link=${await ada.code()}`);
    expect((await tab.press("link")).texts("[data-action=keep-name]")).toEqual([anyText("Ada"), anyText("Bea")]);
  });

  test("an import on a second phone leads to a link, a choice of name and the list of devices", async () => {
    const [ada, record] = [await Person.join(server, "Ada"), await won()];
    await ada.send(record);
    const tab = await (await open("/")).press("account");
    await tab.chooseFile(JSON.stringify({ puzzlebox: 1, name: "Adele", records: [record] }));
    expect(tab.text("[role=alert]")).toContain("link the two");
    expect((await (await tab.reload()).press("account")).text("[role=alert]")).toContain("link the two");
    expect(await ada.board("cube-crash/level-1")).toEqual([["Ada", 4600]]);
    await (await (await tab.press("enter-code")).fill("#link-code", await ada.code())).press("link");
    expect(tab.texts("[data-action=keep-name]")).toEqual([anyText("Ada"), anyText("Adele")]);
    expect((await tab.press("keep-name")).text("dialog")).toMatch(/Linked!.*Adele/);
    expect(await ada.board("cube-crash/level-1")).toEqual([["Adele", 4600]]);

    await tab.press("done", "devices", "unlink");
    expect((await ada.ask("GET me")).player).not.toBeNull();
    expect((await tab.press("confirm")).all(".devices li")).toHaveLength(1);
    expect((await ada.ask("GET me")).unlinked).toBe(true);
  });
});

describe("a game on two devices, or in several tabs", () => {
  const BOARD = "/cube-crash/?board=aaabbbcccddd";

  test("the cookie alone brings everything back", async () => {
    const ada = await Person.join(server);
    await ada.send(await won());
    const phone = await ada.device().open(`/wordling/?daily=${TODAY}`);
    await (await phone.play(phone.ask("game.position.answer"))).open("/cube-crash/?level=2");
    const { board } = await sync(await phone.play(phone.bestLine()[0]));

    const erased = await ada.device().open("/cube-crash/?level=2");
    expect([erased.board, erased.spoken, erased.standing]).toEqual([board, anyText("Caught up"), "counts"]);
    expect((await erased.open(`/wordling/?daily=${TODAY}`)).status).toBe("won");
    expect([(await ids(erased)).length, (await ada.games()).length]).toEqual([2, 2]);
  });

  test("an untouched level stops being practice when its unlock arrives", async () => {
    const ada = await Person.join(server);
    const tab = await ada.device().open("/cube-crash/?level=2");
    expect(tab.text("h1")).toContain("Practice");
    await ada.send(await won());
    expect((await sync(tab)).text("h1")).not.toContain("Practice");
  });

  test("a game that is being played is never swapped, and two endings are both kept", async () => {
    const ada = await Person.join(server);
    const phone = await sync(await (await ada.device().open(BOARD)).play("0,0"));
    const laptop = await ada.device().open(BOARD);
    expect(laptop.board).toEqual(["bbbcccddd..."]);
    await sync(await laptop.play("0,0"));
    await sync(phone);
    expect([phone.text(".toast"), phone.board]).toEqual([anyText("went on elsewhere"), ["bbbcccddd..."]]);

    for (const { device } of [phone, laptop]) await device.setOnLine(false);
    await phone.play("0,6", "0,3", "0,0");
    await laptop.play("0,0", "0,0");
    for (const { device } of [phone, laptop]) await device.setOnLine(true);
    for (const tab of [laptop, phone]) await sync(tab);
    const games = await ada.games();
    const onServer = games.map(({ id }) => id).sort();
    expect([await ids(phone), await ids(laptop)]).toEqual([onServer, onServer]);
    expect(games.map(({ record }) => String(record.moves))).toEqual(["0,0,0,6,0,3,0,0", "0,0,0,0,0,0,0,0"]);
  });

  test("play on an open board never replaces a further game that has come", async () => {
    const ada = await Person.join(server);
    const tab = await sync(await (await ada.device().open(`${BOARD}eee`)).play("0,0"));
    const [own] = (await ada.ask("GET saves")).saves;
    const further = { ...own.record, id: "elsewhere", moves: Array(4).fill("0,0"), at: null };
    await ada.ask("PUT saves", { ...own, record: further, touched: own.touched + 1 });
    expect((await sync(tab)).text(".toast")).toContain("went on elsewhere");
    await tab.play("0,0");
    expect((await tab.device.stored("saves"))[0].record).toEqual(further);
    expect((await tab.press("take-back")).board).toEqual(["eee............"]);
  });

  test("a tab that is left behind catches up, and never ends the other's game", async () => {
    const behind = await (await open(BOARD)).play("0,0");
    const idle = await behind.device.open(BOARD);
    await (await behind.device.open(BOARD)).play("0,0");
    expect(await ids(await behind.press("back"))).toEqual([]);
    expect((await idle.setHidden(false)).board).toEqual(["cccddd......"]);
  });
});

describe("a player's name and data", () => {
  test("offline, the account says what it knows of the name", async () => {
    const tab = Object.assign(await open("/cube-crash/?board=aaa"), { network: away });
    const account = async (network) => (await Object.assign(tab, { network }).open("/")).press("account");
    await tab.play("0,0");
    expect((await account(away)).text("dialog")).toContain("once your games have been sent");
    const { value } = nameField(await account(() => {}));
    expect([value, nameField(await account(away)).value]).toEqual([expect.stringMatching(/\w+ \w+/), value]);
  });

  test("an export imports once, however often it is tried", async () => {
    const phone = await (await (await open("/")).press("account")).chooseFile(EXPORT);
    expect(phone.texts(".outcome").at(-1)).toContain("The file had 1 finished game: 1 new.");
    const exported = JSON.parse(await (await phone.press("export")).device.downloads[0].text());
    expect(exported).toEqual({ ...JSON.parse(EXPORT), name_is_public: true, name_is_made_up: false, settings: {} });

    const edited = `\ufeff${JSON.stringify(exported, null, 2).replaceAll("\n", "\r\n")}`;
    const laptop = await (await open("/")).press("account");
    for (const news of ["1 new", "none new"])
      expect((await laptop.chooseFile(edited)).texts(".outcome").at(-1)).toContain(news);
    expect(laptop.text("[data-game=cube-crash]")).toContain("3 stars");
    expect((await laptop.open("/cube-crash/?level=2")).score).toBe(490);
  });

  test("deleting erases every device, and nothing syncs back", async () => {
    const ada = await Person.join(server);
    await ada.send(await won());
    const [phone, laptop] = [await ada.device().open("/"), await ada.device().open("/")];
    for (const tab of [phone, laptop]) expect(tab.text("[data-game=cube-crash]")).toContain("3 stars");
    await phone.press("account", "delete", "confirm");
    expect([phone.text("dialog"), phone.all(".earned-stars")]).toEqual([anyText("Everything has been deleted."), []]);

    expect(await ids(await laptop.reload())).toEqual([]);
    await (await laptop.open("/cube-crash/?board=aaa")).play("0,0");
    const successor = new Person(server, laptop.device.cookie);
    expect([await successor.games(), await successor.board("cube-crash/level-1")]).toMatchObject([[{ score: 90 }], []]);
  });

  test("deleting takes the game on the table too", async () => {
    const tab = await (await open("/cube-crash/?level=1")).play(...LEVEL_1.slice(0, -1));
    expect((await tab.press("settings", "account", "delete", "confirm")).score).toBe(0);
    await (await tab.reload()).press("back");
    expect([await ids(tab), tab.device.cookie]).toEqual([[], null]);
  });
});
