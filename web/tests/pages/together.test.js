/** Clubs and challenges. */

import { expect, test } from "vitest";
import { Device } from "../harness/browser.js";
import { emptyServer, Person, TODAY, won } from "../harness/people.js";

const NAME = "<b>Ada</b>";
const server = emptyServer();

async function sharedLink(tab) {
  return (await tab.press("share")).device.clipboard.split(/\s/).at(-1);
}

async function nameMember(tab, name) {
  return (await tab.fill("#member-name", name)).key("#member-name", "Enter");
}

test("a club, from its start to a member's removal", async () => {
  const owner = await (await new Device({ server }).open("/")).press("clubs");
  await nameMember(await (await owner.press("new-club")).fill("#club-answer", "<i>Family</i>"), NAME);
  const friend = await new Device({ server }).open(await sharedLink(await owner.press("invite")));
  expect(friend.text("h2")).toBe("<i>Family</i>");
  expect((await nameMember(friend, NAME.toUpperCase())).text(".failed")).toContain("Someone in the club has that name");
  const { url: club } = await nameMember(friend, "Bob");

  await owner.open(`/wordling/?daily=${TODAY}`);
  const answer = owner.ask("game.position.answer");
  expect((await owner.play(answer)).button("club").textContent).toContain("First to play in");
  expect((await friend.open("/")).text("[data-club]")).toContain(`1 of 2 played: \u2068${NAME}`);
  await friend.click("[data-club]");
  expect([friend.texts("[data-game=wordling] li"), friend.button("watch")]).toEqual([[`1${NAME}1 guess+5`], undefined]);

  await (await friend.click("[data-game=wordling] [data-action=play]")).play("xylyl", answer);
  expect(friend.button("club").textContent).toContain("2nd of 2 in");
  expect((await friend.press("club")).all("[data-action=watch]")).toHaveLength(2);
  await (await friend.click("[data-action=watch]")).press("step");
  expect([friend.board[0], friend.text("h1")]).toEqual([answer, expect.stringContaining(NAME)]);
  expect((await friend.press("back")).button("new-race")).toBeDefined();

  expect((await server.get(owner.device, "me")).player.chosen).toBe(false);
  await (await owner.open(club)).press("manage");
  expect((await nameMember(await owner.press("member"), "Bobby")).text(".members")).toContain("Bobby");
  await owner.press("remove");
  await friend.device.until(() => friend.text("[role=alert]"));
  expect(friend.text("[role=alert]")).toBe("You are not in that club, or it has closed.");
  expect(friend.text()).not.toContain(NAME);
  expect((await friend.open("/")).button("clubs").textContent).toContain("Start a club");
});

test("a club says when an invite is wrong, and when it cannot be reached", async () => {
  const ada = await Person.join(server, "Ada");
  const { invite } = await ada.ask("POST clubs", { name: "The club" });
  await ada.send(await won(`/wordling/?daily=${TODAY}`));
  const tab = await ada.device().open(`/clubs/#join=${"0".repeat(32)}`);
  expect(tab.text("[role=alert]")).toContain("That invite is wrong or has been replaced");
  await (await tab.open(`/clubs/#join=${invite}`)).press("enter");
  await tab.device.setOnLine(false);
  await tab.setHidden(false);
  expect([tab.text(".doings .failed"), tab.text(".podium")]).toEqual([
    "This device is offline.",
    expect.stringContaining("Ada"),
  ]);
});

test("with no server, clubs are hidden, and a challenge still carries a name", async () => {
  const ada = await new Device().open("/");
  expect(ada.button("clubs")).toBeUndefined();
  expect((await ada.open("/clubs/")).text("main")).toContain("This site has no server");
  const answer = (await ada.open("/wordling/?seed=a")).ask("game.position.answer");
  expect(await sharedLink(await ada.play(answer))).not.toContain("beat_name");
  await ada.press(ada.screen.getByRole("button", { name: "Add my name" }));
  const link = await sharedLink(await (await ada.fill("#player-name", `${NAME}.`)).press("rename"));
  expect(link).toMatch(/beat_name=.*[^.]$/);

  const bob = await new Device().open(link);
  expect(bob.text(".greeting")).toContain(`\u2068${NAME}.\u2069 won with 1 guess.`);
  await (await (await bob.play("xylyl")).reload()).play(answer);
  expect(bob.texts(".versus > div")).toEqual(["You2 guesses", `${NAME}.1 guess`]);
  expect(bob.text(".versus .leader")).toContain(NAME);
  await bob.press("rematch");
  expect([bob.status, bob.url]).toEqual(["playing", expect.not.stringMatching(/seed=a(&|$)|beat/)]);
  expect([...ada.fetched, ...bob.fetched].filter((path) => path.includes("api/"))).toEqual([]);
});
