/** Gives the rules what storage has for an address, so that they can choose the game that it opens. */

import { Refusal } from "../bridge/client.ts";
import type { Context, FirstScreen, Kind, Snapshot } from "../bridge/types.ts";
import { t } from "../i18n/messages.ts";
import { IS_EMBEDDED } from "../platform/site.ts";
import type { Save } from "../storage/database.ts";
import { SaveSlot } from "../storage/save-slot.ts";
import type { PageParts } from "./page-parts.ts";
import type { Query } from "./route.ts";

export interface Found<K extends Kind> {
  snapshot: Snapshot<K>;
  slot: SaveSlot;
  /** What the slot held. */
  save?: Save;
  /** The game came with a first screen, so the page's own rules have yet to hear of it. */
  isFirstScreen: boolean;
  /** Anything surprising about it, in words. */
  remark?: string;
}

/** `showing` is the attempt that a reload interrupted. */
export async function findGame<K extends Kind>(
  { bridge, player, game, host }: PageParts<K>,
  query: Query,
  showing: string | null,
  sure: boolean,
  first?: FirstScreen,
): Promise<Found<K>> {
  const place = first?.place ?? (await bridge.call("locate", { query, host }));
  const slots = place.slots.map((name) => new SaveSlot(player.games, name));
  const saves = await Promise.all(slots.map((slot) => slot.open()));
  const finished = (place.finished && (await player.games.loadRecord(place.finished))) || null;
  const ask = (saves: (Save | undefined)[]) => {
    const given = saves.map((save) => (save ? { record: save.record ?? {}, context: save.context } : null));
    return bridge.call("open", { query, host, saves: given, finished, showing, sure });
  };
  let remark: string | undefined;
  const opened =
    (!sure && !saves.some(Boolean) && first?.opened) ||
    (await ask(saves).catch(async (error) => {
      if (!saves[0] || !(error instanceof Refusal || error.name === "PythonError")) throw error;
      const fresh = await ask([undefined]);
      await slots[0]?.setAside(saves[0]);
      remark = t("The saved game could not be read, so this one starts afresh.");
      return fresh;
    }));
  const [snapshot, chosen] = [opened.snapshot as Snapshot<K>, place.slots.indexOf(opened.slot)];
  const name = place.ignored[0]?.slice(0, 24);
  if (name) remark ??= t('This game has no option "{name}", so it was ignored.', { name });
  if (opened.own_way && !snapshot.finish) remark ??= game.explainWay?.(snapshot);
  if (!snapshot.finish && !("practice" in query) && !IS_EMBEDDED) remark ??= explainPractice(snapshot.context);
  return {
    snapshot,
    slot: slots[chosen] as SaveSlot,
    save: saves[chosen],
    isFirstScreen: opened === first?.opened,
    remark,
  };
}

/** The top bar says "Practice" throughout. This says why, before the game, unless the player chose it. */
function explainPractice({ practice }: Context): string | undefined {
  const reasons: Record<string, string> = {
    locked: t("Practice: this level is still locked"),
    early: t("Practice: that day has not come yet"),
    late: t("Practice: that day is over"),
    repeat: t("Practice: only the first attempt counts"),
    superseded: t("Practice: that day has another puzzle now"),
  };
  return reasons[practice ?? ""];
}
