/** Puts a game's page together: the game, the table that it is played on, and the features around it. */

import "../../boot/base.css";
import { computed } from "@preact/signals";
import { render } from "preact";
import { enableSound } from "../../audio/sound.ts";
import { Bridge } from "../../bridge/client.ts";
import type { Kind } from "../../bridge/types.ts";
import { t } from "../../i18n/messages.ts";
import { busyUntil } from "../../platform/busy.ts";
import { isoDate } from "../../platform/dates.ts";
import { IS_EMBEDDED, nameTab } from "../../platform/site.ts";
import { nextTask } from "../../platform/tasks.ts";
import type { Game } from "../../play/game.ts";
import { Page } from "../../play/page.tsx";
import type { Screens } from "../../play/screens.ts";
import { Table } from "../../play/table.ts";
import { isSavingData, keepOffline } from "../../storage/offline.ts";
import { currentPlayer } from "../../storage/player.ts";
import { ownClubs } from "../../storage/settings.ts";
import { fillOutlets, fillOutletsOnce, fillOutletsWhenOnline } from "../../ui/outlet.tsx";
import { startPage } from "../../ui/start.ts";
import { JournalButton } from "./journal-button.tsx";

/** `likelyData` is a guess at the pack that the rules will ask for, so that it can download beside them. */
export function mount<K extends Kind>(
  game: Game<K> & Screens<K>,
  packs: Record<string, string>,
  likelyData = Object.keys(packs).findLast((name) => name.endsWith("chapter1")),
): Promise<void> {
  const bridge = new Bridge(packs, likelyData);
  if (navigator.serviceWorker?.controller && !document.body.dataset.stopped) bridge.prefetch();
  async function show(): Promise<void> {
    const table = showGame(game, bridge, document.body.appendChild(document.createElement("div")));
    // The first number that is formatted takes a phone a tenth of a second, which is free while the board downloads.
    nextTask().then(() => t("{score, plural, one {# point} other {# points}}", { score: 0 }));
    enableSound(game.sounds, () => bridge.untilDownloaded());
    if (IS_EMBEDDED) return;

    // Each download waits for those that the player needs sooner.
    await table.queue.settled;
    await bridge.untilDownloaded();
    fillOutletsOnce(
      () => ownClubs.value.count,
      () => import("../clubs/outlets.tsx"),
    );
    const features = [() => import("../hub/next-daily.tsx"), () => import("../sync/index.ts")];
    await Promise.all(features.map(fillOutletsWhenOnline));
    if (!isSavingData())
      await table
        .loadBoard()
        .then(() => bridge.start())
        .catch(() => {});
    keepOffline();
  }
  return startPage(show, () => import("../players/index.tsx"));
}

export function showGame<K extends Kind>(game: Game<K> & Screens<K>, bridge: Bridge, root: Element): Table<K> {
  nameTab(game.title());
  fillOutlets({ JournalButton });
  // An embedded page has no map.
  if (IS_EMBEDDED) game.landing ??= () => ({ daily: isoDate() });
  const reviews = () => import("../review/index.tsx");
  const table: Table<K> = new Table(game, bridge, currentPlayer, {
    packReplay: async (record) => (await reviews()).pack(record),
    openReplay: async (...address) => (await reviews()).open(table, ...address),
    async frameOf({ race, set }) {
      if (IS_EMBEDDED) return (await import("../embed/frame.tsx")).frameEmbedded(table);
      if (race) return (await import("../clubs/race/racing.tsx")).frameRace(table, race);
      return set ? (await import("../clubs/sets/playing.tsx")).frameSet(table, set) : undefined;
    },
  });
  computed(() => table.router.game.value).subscribe((opened) => {
    const { query } = table.router;
    if (IS_EMBEDDED || !opened || !query.design || query.draft || "practice" in query || opened.snapshot.peek().begun)
      return;
    busyUntil(
      import("../editor/received.ts").then(
        ({ keepReceived }) => keepReceived(currentPlayer, game.id, query),
        () => {},
      ),
    );
  });
  render(<Page table={table} screens={game} />, root);
  return table;
}
