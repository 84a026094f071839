/** All of a player's data at once, for an export and an import. */

import type { GameRecord } from "../../bridge/types.ts";
import { HAS_SERVER } from "../../platform/site.ts";
import { winner } from "../conflicts.ts";
import type { Writing } from "../database.ts";
import { type SlotSave, savesIn } from "../games.ts";
import type { Player } from "../player.ts";
import { nameIn } from "../profile.ts";
import { file } from "../records.ts";
import { exportSettings, importSettings } from "./settings.ts";
import { takeSave } from "./syncing.ts";

export interface Contents {
  name?: string;
  name_is_public: boolean;
  name_is_made_up: boolean | null;
  settings: unknown;
  records: GameRecord[];
  saves: SlotSave[];
}

/** Undefined if storage does not answer. */
export function readWhole(player: Player): Promise<Contents | undefined> {
  return player.database.read(async (reading) => {
    const name = await nameIn(reading);
    return {
      name: name?.text,
      name_is_public: Boolean(name?.isPublic),
      name_is_made_up: name ? !name.chosen && (name.wanted ? (name.madeUp ?? null) : true) : null,
      settings: exportSettings(player),
      records: [...(await reading.objectStore("records").getAll()), ...player.games.unfiled],
      saves: (await savesIn(reading)).filter(({ touched }) => touched > 0),
    };
  });
}

/** Merge them in, whole or not at all. It is `personal` if they brought a name or settings that the player lacked. */
export async function mergeWhole(
  player: Player,
  given: Contents,
): Promise<{ added: number; personal: boolean } | undefined> {
  const { name: text = "", name_is_public: isPublic, name_is_made_up: madeUp } = given;
  const done = await player.database.change(async (writing) => {
    let added = 0;
    for (const record of given.records) added += Number(await file(writing, record));
    for (const save of given.saves) await mergeSave(writing, save);
    if (added) await writing.objectStore("sync").put("imported", "origin");
    const own = await nameIn(writing);
    const isNamed = Boolean(text) && text !== own?.text && !own?.chosen && !own?.wanted;
    const taken = { text, chosen: false, wanted: true, isPublic, madeUp };
    const offered = { text: "", chosen: false, ...own, offer: { text } };
    if (isNamed) await writing.objectStore("sync").put(isPublic || madeUp || !HAS_SERVER ? taken : offered, "name");
    return { added, isNamed };
  });
  return done && { added: done.added, personal: importSettings(player, given.settings) || done.isNamed };
}

async function mergeSave(
  writing: Writing,
  { slot, record, context, played, touched, underway }: SlotSave,
): Promise<void> {
  const [own, given] = [await writing.objectStore("saves").get(slot), { record, context, played, touched, underway }];
  if (winner(own, given, true) === own) return;
  const save = { ...given, touched: Math.max(touched, own ? own.touched + 1 : 0) };
  if (await takeSave(writing, { slot, ...save })) await writing.objectStore("outbox").put(save, slot);
}
