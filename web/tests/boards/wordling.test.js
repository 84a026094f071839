import { expect, onTestFinished, test, vi } from "vitest";
import { SITE } from "../harness/history.js";
import { Phone } from "../harness/phone.js";

const open = (query, options) => new Phone(options).open(`/wordling/${query}`);
const answerOf = (tab) => tab.ask("game.position.answer");
const keyOf = (tab, key) => tab.all(`[data-key="${key}"]`)[0];

function liveIn(zone) {
  vi.stubEnv("TZ", zone);
  onTestFinished(() => vi.unstubAllEnvs());
}

test.each([
  [
    "tapping",
    "frog",
    ["cake", "bake", "lake", "make", "rake", "take", "wake"],
    (tab, word) => tab.tap(...[...word, "enter"].map((key) => keyOf(tab, key))),
  ],
  [
    "typing",
    "planet",
    ["zigzag", "banana", "carrot", "dinner", "eleven", "frozen", "garden"],
    (tab, word) => tab.type(word),
  ],
])("a game is won and lost by %s", async (_, answer, [miss, ...others], enter) => {
  const tab = await open(`?answer=${answer}`);
  for (const word of [miss, answer]) await enter(tab, word);
  expect([tab.status, tab.score, tab.board.slice(0, 3)]).toEqual(["won", 5, [miss, answer, ".".repeat(miss.length)]]);
  await tab.open(`/wordling/?answer=${miss}`);
  for (const word of others) await enter(tab, word);
  expect([tab.status, tab.score]).toEqual(["lost", 0]);
  expect(tab.text("[role=dialog]")).toContain(miss.toUpperCase());
  expect(await tab.device.stored("records")).toMatchObject([{ moves: [miss, answer] }, { moves: others }]);
});

test("marks are spoken", async () => {
  const tab = await (await open("?answer=crown")).type("cairn");
  expect(tab.spoken).toBe(
    "cairn: C, correct; A, absent; I, absent; R, elsewhere in the word; N, correct. 5 guesses left.",
  );
  expect(keyOf(tab, "r").getAttribute("aria-label")).toBe("R, elsewhere in the word");
});

test("a refused word says why, and hard mode survives a reload", async () => {
  const tab = await open("?answer=cynic&mode=hard");
  expect((await tab.type("cec")).spoken).toContain("Too short");
  await (await tab.type("um")).reload();
  expect((await tab.type("candy")).spoken).toBe("Hard mode: the guess must contain two Cs.");
  await tab.tap(...Array(5).fill(keyOf(tab, "backspace")));
  expect(tab.board.slice(0, 2)).toEqual(["cecum", "....."]);
});

test("fast typing loses no letter during a flip", async () => {
  const tab = await open("?answer=crown", { lively: true });
  await tab.keys(..."raise", "Enter", ..."north", "Enter", ..."cro");
  expect(tab.board.slice(0, 3)).toEqual(["raise", "north", "cro.."]);
});

test("a half-typed row outlasts a change of mode and a hint", async () => {
  const tab = await (await open("?seed=a")).keys(..."cr");
  await (await tab.press("puzzles")).press(tab.screen.getByText("hard"));
  await tab.go();
  expect([tab.snapshot.view.mode, tab.board[0]]).toEqual(["hard", "cr..."]);
  await tab.press("hint");
  expect([tab.snapshot.record.hints, tab.board[0]]).toEqual([1, "cr..."]);
});

test("only letters type, in any layout", async () => {
  const tab = await open("?answer=crown");
  await tab.keys(
    { key: "a", code: "KeyQ" },
    { key: "r", code: "KeyR", ctrlKey: true },
    { key: "Dead", code: "BracketLeft" },
    { key: "ê", code: "KeyE" },
    { key: "k", code: "KeyK", isComposing: true },
    { key: "B", code: "KeyB", shiftKey: true },
    { key: "\u0441", code: "KeyC" },
  );
  expect(tab.board[0]).toBe("aebc.");
});

test.each([
  ["es", "señal", "S KeyS, é KeyE, ñ Semicolon, Dead Quote, á KeyA, l KeyL"],
  ["de", "spass", "s KeyS, p KeyP, a KeyA, ß Minus"],
  ["ru", "музей", "v KeyV, e KeyE, p KeyP, ё Backquote, q KeyQ"],
  ["tr", "ışık", "I KeyI, ş Semicolon, ı KeyI, K KeyK"],
])("any physical keyboard types the letters of %s", async (language, word, presses) => {
  const tab = await open(`?language=${language}&answer=${word}`);
  const keys = presses.split(", ").map((press) => press.split(" "));
  await tab.keys(...keys.map(([key, code]) => ({ key, code })), "Enter");
  expect([tab.status, tab.board[0]]).toEqual(["won", word]);
});

test("a hint suggests a word, and Enter then means the guess and not the button", async () => {
  const tab = await open("?answer=crown&board=raise");
  tab.button("hint").focus();
  await tab.press("hint");
  const [word] = tab.bestLine();
  expect(tab.pinned(".lesson")).toBe(`Try ${word.toUpperCase()}: 90 answers left`);
  await tab.type(word);
  expect([tab.board[1], (await tab.device.stored("saves"))[0].record.hints]).toEqual([word, 1]);
});

test.each(["", "?length=5", "?answer=crane"])("a half-typed row survives a reload of /wordling/%s", async (query) => {
  const tab = await (await open(query)).keys(..."sla");
  expect((await tab.reload()).board[0]).toBe("sla..");
  await (await tab.type("te")).reload();
  expect(tab.board.slice(0, 2)).toEqual(["slate", "....."]);
});

test("a game begun at 23:59 belongs to that day", async () => {
  liveIn("Pacific/Kiritimati");
  const tab = await (await open("", { now: "2027-03-13T09:59Z" })).type("zones");
  await tab.device.setDate("2027-03-13T10:01Z");
  await (await tab.reload()).type(answerOf(tab));
  expect(await tab.device.stored("records")).toMatchObject([
    { options: { daily: "2027-03-13" }, played_on: "2027-03-13", practice: false },
  ]);
  await (await tab.press("next")).type(answerOf(tab));
  expect([tab.snapshot.record.options.daily, tab.text("[role=dialog]")]).toEqual([
    "2027-03-14",
    expect.stringContaining("Streak 2"),
  ]);
});

test("the countdown knows that a day can have 23 hours, and the archive which days have come", async () => {
  liveIn("America/New_York");
  const tab = await open("", { now: "2027-03-14T05:00Z" });
  await tab.type(answerOf(tab));
  tab.device.time.now = "2027-03-14T05:30Z";
  await tab.reload();
  expect(tab.text("[role=timer]")).toMatch(/^New word in 22:(30:00|29:59)$/);
  await tab.press("puzzles", "archive");
  tab.screen.getByRole("button", { name: /14 March.* won/ });
  expect(tab.screen.getByRole("button", { name: /^15 March/ }).disabled).toBe(true);
  await tab.press(tab.screen.getByRole("button", { name: "2 March" }));
  expect(tab.text("h1")).toMatch(/2 Mar\s*Practice/);
});

test("a shared result spoils nothing, and links to the same puzzle", async () => {
  const phone = Object.assign(new Phone(), { navigator: { clipboard: undefined } });
  const tab = await phone.open("/wordling/?length=4");
  const answer = answerOf(tab);
  await (await tab.type(answer)).press("share");
  const [title, grid, link] = tab.all("textarea")[0].value.split("\n");
  expect([title, grid, link.includes("answer")]).toEqual(["Wordling 1/6", "🟩🟩🟩🟩", false]);
  const friend = await new Phone().open(link.slice(SITE.length));
  expect((await friend.type(answer)).status).toBe("won");
  await tab.press("close", "next");
  expect([tab.status, tab.board[0]]).toEqual(["playing", "...."]);
});

test("a pasted list is corrected row by row, outlasts closing, and plays its words in turn", async () => {
  const clue = "<b>Pets</b> & 100%.";
  const words = (tab) => tab.all("[name=word]").map(({ value }) => value);
  const maker = await (await open("", { languages: ["tr"] })).press("puzzles", "make");
  await maker.fill("[name=words]", "Week 3:\n1. water\n2. horse, India, a 😀\n3. Zoëy");
  expect(maker.texts(".left-out b")).toEqual(["Week 3:", "water", "a"]);
  await maker.fill("[data-action=list-language]", "en");
  expect(words(maker)).toEqual(["water", "horse", "india", "zoëy"]);
  await maker.press("raise", maker.all("[data-action=remove]")[0]);
  await (await maker.press("remove", "raise")).fill("[name=clue]", clue);
  expect(maker.texts(".left-out b")).toEqual(["Week 3:", "a"]);
  await (await maker.reload()).press("puzzles", "make");
  expect(words(maker)).toEqual(["zoëy", "horse"]);
  const link = maker.all(".link")[0].value.slice(SITE.length);
  expect(link).not.toMatch(/zoey|horse|\.$/);

  const friend = await new Phone().open(link);
  expect(friend.text(".clue bdi")).toBe(clue);
  await friend.type("zoey");
  expect([friend.status, friend.standing]).toEqual(["won", "practice"]);
  expect((await friend.open("/")).text("[data-continue]")).toContain("1 of 2 done");
  expect((await friend.click("[data-continue]")).text("h1")).toContain("Word 2 of 2");
  await friend.press("give-up", "confirm");
  for (let visit = 0; visit < 2; visit++, await friend.open(link))
    expect([friend.text(".summed"), friend.texts(".list-end li")]).toEqual([
      "1 of 2 words right",
      ["horsemissed", "zoëyright"],
    ]);
  expect((await friend.press("share")).device.clipboard).toBe(`Play this list of words: ${SITE}${link}`);
  await (await (await friend.press("next")).type("horse")).device.wait(100);
  expect(friend.text(".meaning")).toContain("quadruped");
});

async function toSpell(text) {
  const maker = await (await (await open("")).press("puzzles", "make")).fill("[name=words]", text);
  await maker.press(maker.screen.getByRole("button", { name: "Spell" }));
  return maker.all(".link")[0].value.slice(SITE.length);
}

test("a word is spoken only by a voice on the device, and with none it is shown and then hidden", async () => {
  const link = await toSpell("because");
  const said = [];
  const withVoices = (...voices) => {
    const speechSynthesis = Object.assign(new EventTarget(), {
      getVoices: () => voices,
      cancel() {},
      speak: ({ text, voice }) => said.push([text, voice.name]),
    });
    const SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    return Object.assign(new Phone(), { window: { speechSynthesis, SpeechSynthesisUtterance } }).open(link);
  };
  const remote = { name: "remote", lang: "en-US", localService: false, default: true };
  const foreign = { name: "foreign", lang: "de-DE", localService: true };
  await (await withVoices(remote, foreign, { name: "own", lang: "en_GB", localService: true })).press("say");
  const tab = await withVoices(remote, foreign);
  await tab.device.until(() => tab.text(".told") === "because");
  await tab.device.wait(3100);
  expect([said, tab.text(".told")]).toEqual([Array(2).fill(["because", "own"]), undefined]);
  expect((await tab.type("becuase")).snapshot.view.marks).toEqual(["cccppcc"]);
});

test("Space or a tap leaves a blank, which the next letter fills, and a repeat costs no try", async () => {
  const tab = await (await open("?answer=crown")).type("cr ne");
  expect([tab.board[0], tab.spoken]).toEqual(["cr_ne", "Fill the blanks first."]);
  await (await tab.type("a")).type("crane");
  expect([tab.moves, tab.spoken]).toEqual([["crane"], "You have tried CRANE already."]);
  await tab.tap(tab.all('[data-cell="1,1"]')[0]);
  expect(tab.board[1]).toBe("c_ane");
});

test("the keyboard's layout is chosen, and keeps all of a language's letters", async () => {
  const tab = await (await open("?language=de&seed=a")).press("settings");
  const left = (key) => Number.parseFloat(keyOf(tab, key).style.left || keyOf(tab, key).style.translate);
  expect(left("q")).toBeLessThan(left("e"));
  await tab.fill("[data-action=layout]", "abc");
  expect([left("q") > left("e"), tab.all("[data-key]").length]).toEqual([true, 31]);
});
