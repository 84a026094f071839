/** A player's data as a file. docs/programmers/formats.md has the format. */

import { isRecord } from "../../bridge/shape.ts";
import { isolate } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { SyncError } from "../../online/api.ts";
import { handOver } from "../../online/hand-over.ts";
import { isoDate } from "../../platform/dates.ts";
import type { SlotSave } from "../../storage/games.ts";
import { settleWords } from "../../storage/language.ts";
import { type Card, currentPlayer } from "../../storage/player.ts";
import { seats } from "../../storage/seats.ts";
import type { Contents } from "../../storage/sync/whole.ts";
import { mergeWhole, readWhole } from "../../storage/sync/whole.ts";

const FORMAT = 1;
const MAX_MEGABYTES = 100;
/** The server says whether it will do as a name. */
const MAX_NAME_LENGTH = 500;

/** Returns how many finished games the file has, or nothing if the player called it off. */
export async function exportData(): Promise<number | undefined> {
  const contents = await readWhole(currentPlayer);
  if (!contents) throw new SyncError(t("nothing was exported: this browser's storage does not answer"));
  const text = JSON.stringify({ puzzlebox: FORMAT, ...contents });
  const whose = currentPlayer.card.value.name.match(/[\p{L}\p{N}]+/gu) ?? [];
  const exported = new File([text], `${["puzzlebox", ...whose, isoDate()].join("-")}.json`, {
    type: "application/json",
  });
  return (await handOver(exported)) ? contents.records.length : undefined;
}

/** Merge a file into this device's history, whole or not at all. */
export async function importData(chosen: File): Promise<{ games: number; added: number; personal: boolean }> {
  if (chosen.size > MAX_MEGABYTES * 1e6)
    throw new SyncError(t("the file is over {most, number} MB", { most: MAX_MEGABYTES }));
  const contents = parse(await chosen.text());
  checkWhose(contents);
  const done = await mergeWhole(currentPlayer, contents);
  if (!done) throw new SyncError(t("nothing was imported: storage is blocked or full"));
  settleWords(contents.records);
  currentPlayer.games.announce();
  return { games: contents.records.length, ...done };
}

/** An import cannot be taken back, and a shared device may hold several players' files. */
function checkWhose({ settings }: Contents): void {
  const [name, own] = [(settings as { card?: Partial<Card> } | null)?.card?.name, currentPlayer.card.value.name];
  if (seats().length === 1 || typeof name !== "string" || !name || name.toLowerCase() === own.toLowerCase()) return;
  throw new SyncError(
    t("nothing was imported: these are the games of {name}. Switch to a player of that name, or add one", {
      name: isolate(name.slice(0, 40)),
    }),
  );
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
  const name_is_public = data?.name_is_public === true || settings === undefined;
  return {
    records,
    saves,
    settings,
    name_is_public,
    name_is_made_up: typeof data?.name_is_made_up === "boolean" ? data.name_is_made_up : null,
    name: typeof name === "string" && name.length <= MAX_NAME_LENGTH ? name : "",
  };
}

function isSave(save: Partial<SlotSave> | null): boolean {
  const times = [save?.played, save?.touched].every((time) => Number.isSafeInteger(time) && Number(time) >= 0);
  return times && typeof save?.slot === "string" && typeof save.underway === "boolean" && isRecord(save.record);
}
