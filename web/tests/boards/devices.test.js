/** What follows from a device's language and make. */

import { describe, expect, test } from "vitest";
import { emptyServer, Person, TODAY, won } from "../harness/people.js";
import { Phone } from "../harness/phone.js";

const server = emptyServer();
const languageOf = (tab) => tab.page.window.document.documentElement.lang;

describe("the language", () => {
  test("follows the browser until a link or Settings say otherwise", async () => {
    const tab = await new Phone({ languages: ["de-AT"] }).open("/");
    expect(languageOf(tab)).toBe("de");
    await tab.open("/cube-crash/?level=2&lang=es");
    expect([languageOf(tab), tab.url]).toEqual(["es", "/cube-crash/?level=2"]);
    await (await tab.open("/wordling/")).type(tab.ask("game.position.answer"));
    expect([tab.status, tab.snapshot.record.options.language]).toEqual(["won", "es"]);
    await (await tab.open("/cube-crash/?level=2")).play(tab.ask("game.moves()[0]"));
    const { board } = tab;
    await (await tab.press("settings")).fill("[data-action=language]", "en");
    expect([tab.button("undo").textContent, tab.board]).toEqual(["Undo", board]);
    // No dialog has left a step in the history. Since the first win, the words have kept their language.
    expect((await tab.go()).url).toContain("/wordling/");
    await tab.open("/wordling/");
    expect([languageOf(tab), tab.url]).toEqual(["en", expect.stringContaining("language=es")]);
  });

  test("of the words is that of the games a device is given, and any other is named", async () => {
    const ada = await Person.join(server, "Ada");
    await ada.send(await won(`/wordling/?daily=${TODAY}&language=it`));
    const phone = Object.assign(new Phone({ server, languages: ["de"] }), { cookie: ada.token });
    const tab = await phone.open("/");
    await phone.until(() => tab.all("a[href*='language=it']").length);
    await tab.open("/wordling/");
    expect([tab.status, tab.text(".clue") ?? ""]).toEqual(["won", ""]);
    await tab.open(`/wordling/?daily=${TODAY}&beat=4`);
    expect(tab.text(".clue")).toBe("Wörter auf English");
  });

  test("of a made-up name is the player's", async () => {
    const phone = new Phone({ server, languages: ["ru"] });
    await (await phone.open("/cube-crash/?board=aaa")).play("0,0");
    await phone.until(() => phone.cookie);
    expect((await server.get(phone, "me")).player).toMatchObject({
      name: expect.stringMatching(/\p{Script=Cyrillic}/u),
      chosen: false,
    });
  });
});

describe("on an iPhone", () => {
  const IPHONE =
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 Version/18.6 Safari/604.1";
  const ANDROID_FIREFOX = "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0";
  const iphone = (navigator, options) =>
    Object.assign(new Phone(options), { navigator: { userAgent: IPHONE, ...navigator } });
  const isWelcomed = (tab) => tab.text(".welcome:not(.done) h2") === "Played before?";

  test("Settings speak of the silent switch, and elsewhere of vibration where there is any", async () => {
    const vibrate = () => true;
    const offered = [];
    for (const phone of [
      iphone(),
      Object.assign(new Phone(), { navigator: { vibrate } }),
      Object.assign(new Phone(), { navigator: { vibrate, userAgent: ANDROID_FIREFOX } }),
      Object.assign(new Phone(), { navigator: { vibrate }, media: [] }),
    ]) {
      const text = (await (await phone.open("/")).press("settings")).text("dialog");
      offered.push(["silent switch", "Vibration"].filter((words) => text.includes(words)));
    }
    expect(offered).toEqual([["silent switch"], ["Vibration"], [], []]);
  });

  test("with no server, the games go through the share sheet and into the installed app", async () => {
    let [refusal, shared] = [];
    async function share({ files: [file] }) {
      if (refusal) throw new DOMException("no", refusal);
      shared = file;
    }
    const safari = await iphone({ canShare: () => true, share }).open("/cube-crash/?board=aaa");
    await (await (await safari.play("0,0")).open("/")).press("install", "move-games");
    const outcomes = [];
    for (refusal of ["NotAllowedError", "AbortError", undefined])
      outcomes.push((await safari.press("export")).texts(".outcome").at(-1));
    expect(outcomes).toEqual(["The share sheet did not open. Tap the button again.", "", "Exported 1 finished game."]);

    const app = await iphone({ standalone: true }).open("/");
    expect(isWelcomed(app)).toBe(true);
    await (await app.press("move-games")).chooseFile(await shared.text());
    expect(app.texts(".outcome").at(-1)).toContain("The file had 1 finished game: 1 new.");
    expect(isWelcomed(app)).toBe(false);
  });
});
