// @vitest-environment happy-dom
import { afterEach, expect, test } from "vitest";
import { formatClock, formatDate, formatList, formatNumber } from "../src/i18n/format.ts";
import { language } from "../src/i18n/language.ts";
import { named, say, t } from "../src/i18n/messages.ts";

afterEach(() => Object.assign(language, { locale: "en-GB", messages: {} }));

const moves = (n) => t("{n, plural, one {# move} other {# moves}}", { n }, "moves");

test("plurals, numbers, dates and lists follow the language", () => {
  const samples = () => [
    moves(1),
    moves(1003),
    formatNumber(12_345),
    formatDate("2027-03-05", { day: "numeric", month: "long" }),
  ];
  expect(samples()).toEqual(["1 move", "1,003 moves", "12,345", "5 March"]);
  expect([formatList(["a", false, "b", "c"]), formatClock(125), formatClock(3725, true)]).toEqual([
    "a, b, c",
    "2:05",
    "01:02:05",
  ]);
  const forms = { one: ["#", " ruch"], few: ["#", " ruchy"], other: ["#", " ruchów"] };
  Object.assign(language, { locale: "pl", messages: { moves: [["n", "plural", forms]] } });
  expect(samples()).toEqual(["1 ruch", "1003 ruchy", "12\u00a0345", "5 marca"]);
});

test.each(["\\u0041 \\x41", "{n}", "# $& 100%", "%__lingui_octothorpe__%"])("a player's %s stays as it is", (name) => {
  expect(t("{n, plural, other {# for {name}}}", { n: 2, name })).toBe(`2 for ${name}`);
});

test("a level may be called anything", () => {
  expect(named("constructor")).toBe("constructor");
});

test("a message from Python may hold lists and other messages", () => {
  const said = { code: "outer", values: { given: { code: "inner", values: {} }, games: ["a", "b"] } };
  const english = { outer: [["given"], " is none of ", ["games"]], inner: "a list" };
  expect(say(said, english)).toBe("a list is none of a, b");
  language.messages = { inner: "eine Liste" };
  expect(say(said, english)).toBe("eine Liste is none of a, b");
});
