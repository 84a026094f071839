/** What people do on a device that they share. */

export const names = (tab) => tab.texts(".players .typed");
export const whose = (tab) => tab.text(".whose-turn .typed");
export const isAsking = (tab) => tab.all(".first-question").length > 0;

export function pick(tab, name) {
  return tab.press(tab.all("[data-action=player]").find((button) => button.textContent === name));
}

export async function fillCard(tab, name) {
  return (await tab.fill("#card-name", name)).press("save-player");
}

/** These three begin and end on the hub. */
export async function add(tab, name) {
  return fillCard(await tab.press("players", "add-player"), name);
}

export async function switchTo(tab, name) {
  return pick(await tab.press("players"), name);
}

export async function makeKey(tab) {
  await tab.press("account", "key");
  await tab.device.until(() => tab.all("[data-key-code]").length || tab.all(".failed").length);
  const key = tab.all("[data-key-code]")[0]?.dataset.keyCode;
  await tab.press("close", "close");
  return key;
}

/** Follow a link on the page, which is not one from outside. */
export async function follow(tab, address) {
  tab.history.navigate(address, { referrer: tab.history.entry.url.href });
  await tab.device.settle();
  return tab;
}

/** Finish a game that its board tells from every other, and come back to the hub. */
export async function finish(tab, board) {
  return follow(await (await follow(tab, `/cube-crash/?board=${board}`)).play("0,0"), "/");
}

export async function boardsOf({ device, page }, scope = page.player.scope) {
  return (await device.stored("records", scope)).map(({ options }) => options.board?.join()).sort();
}
