/** A player's data as a file. docs/programmers/formats.md has the format. */

import { isRecord } from "../../engine/shape.ts";
import type { GameRecord } from "../../engine/types.ts";
import { settleWords } from "../../i18n/language.ts";
import { t } from "../../i18n/messages.ts";
import { SyncError } from "../../online/api.ts";
import { handOver } from "../../online/hand-over.ts";
import { isoDate } from "../../platform/dates.ts";
import { HAS_SERVER } from "../../platform/site.ts";
import { change, read } from "../../storage/connection.ts";
import type { Writing } from "../../storage/database.ts";
import { nameIn } from "../../storage/profile.ts";
import { file, isFurther, reportExternalChange, unfiled } from "../../storage/saves.ts";
import { type SlotSave, savesIn, takeSave } from "./local.ts";
import { exportSettings, importSettings } from "./preferences.ts";

const FORMAT = 1;
const MAX_MEGABYTES = 100;
/** The server says whether it will do as a name. */
const MAX_NAME_LENGTH = 500;

/** Returns how many finished games the file has, or nothing if the player called it off. */
export async function exportData(): Promise<number | undefined> {
  const stored = await read((reading) =>
    Promise.all([reading.objectStore("records").getAll(), savesIn(reading), nameIn(reading)]),
  );
  if (!stored) throw new SyncError(t("nothing was exported: this browser's storage does not answer"));
  const [filed, saves, name] = stored;
  const records = [...filed, ...unfiled];
  const named = { name: name?.text, name_is_public: Boolean(name?.isPublic) };
  const text = JSON.stringify({ puzzlebox: FORMAT, ...named, settings: exportSettings(), records, saves });
  const exported = new File([text], `puzzlebox-${isoDate()}.json`, { type: "application/json" });
  return (await handOver(exported)) ? records.length : undefined;
}

interface Contents {
  records: GameRecord[];
  saves: SlotSave[];
  name: string;
  isPublic: boolean;
  settings: unknown;
}

export interface Imported {
  games: number;
  added: number;
  /** Whether it brought a name or settings that this device lacked. */
  personal: boolean;
}

/** Merge a file into this device's history, whole or not at all. */
export async function importData(chosen: File): Promise<Imported> {
  if (chosen.size > MAX_MEGABYTES * 1e6)
    throw new SyncError(t("the file is over {most, number} MB", { most: MAX_MEGABYTES }));
  const { records, saves, name, isPublic, settings } = parse(await chosen.text());
  const done = await change(async (writing) => {
    let added = 0;
    for (const record of records) added += Number(await file(writing, record));
    for (const save of saves) await importSave(writing, save);
    if (added) await writing.objectStore("sync").put("imported", "origin");
    const own = await nameIn(writing);
    const isNamed = Boolean(name) && name !== own?.text && !own?.chosen && !own?.wanted;
    const taken = { text: name, chosen: false, wanted: true, isPublic };
    const offered = { text: "", chosen: false, ...own, offer: { text: name } };
    if (isNamed) await writing.objectStore("sync").put(isPublic || !HAS_SERVER ? taken : offered, "name");
    return { added, isNamed };
  });
  if (!done) throw new SyncError(t("nothing was imported: storage is blocked or full"));
  const personal = importSettings(settings) || done.isNamed;
  settleWords(records);
  reportExternalChange();
  return { games: records.length, added: done.added, personal };
}

/** A file's game never replaces one that is further on, however new it is. */
async function importSave(
  writing: Writing,
  { slot, record, context, played, touched, underway }: SlotSave,
): Promise<void> {
  const own = await writing.objectStore("saves").get(slot);
  const given = { record, context, played, touched, underway };
  if (own && isFurther(own, given)) return;
  const save =
    own?.underway && isFurther(given, own) ? { ...given, touched: Math.max(touched, own.touched + 1) } : given;
  if (await takeSave(writing, { slot, ...save })) await writing.objectStore("outbox").put(save, slot);
}

/** Checks only shapes. Whether a game is legal is for the rules to say, when they count it. */
function parse(text: string): Contents {
  let data: Record<string, unknown> | null;
  try {
    data = JSON.parse(text);
  } catch {
    throw new SyncError(t("that is not a Puzzlebox export, or it is cut short: it is not JSON in UTF-8"));
  }
  const { puzzlebox, records, saves = [], name, settings } = data ?? {};
  if (Number(puzzlebox) > FORMAT) throw new SyncError(t("that file comes from a newer Puzzlebox"));
  if (puzzlebox !== FORMAT || !Array.isArray(records) || !Array.isArray(saves)) {
    throw new SyncError(t("that is not a Puzzlebox export: it has no list of games"));
  }
  const [game, save] = [records.findIndex((one) => !isRecord(one)), saves.findIndex((one) => !isSave(one))];
  if (game >= 0)
    throw new SyncError(t("nothing was imported: game {place, number} in the file is damaged", { place: game + 1 }));
  if (save >= 0)
    throw new SyncError(
      t("nothing was imported: unfinished game {place, number} in the file is damaged", { place: save + 1 }),
    );
  // A file with no settings is from before there were clubs, when every name was public.
  const isPublic = data?.name_is_public === true || settings === undefined;
  return {
    records,
    saves,
    settings,
    isPublic,
    name: typeof name === "string" && name.length <= MAX_NAME_LENGTH ? name : "",
  };
}

function isSave(save: Partial<SlotSave> | null): boolean {
  const times = [save?.played, save?.touched].every((time) => Number.isSafeInteger(time) && Number(time) >= 0);
  return times && typeof save?.slot === "string" && typeof save.underway === "boolean" && isRecord(save.record);
}
