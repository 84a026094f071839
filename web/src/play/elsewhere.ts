/** Keeps the screen true to what happens away from it: in another tab, on another device, or at midnight. */

import { computed } from "@preact/signals";
import type { Kind } from "../bridge/types.ts";
import { t } from "../i18n/messages.ts";
import { onDayTurn } from "../platform/dates.ts";
import { offer, toast } from "../ui/toast.ts";
import type { PageParts } from "./page-parts.ts";
import type { Router } from "./router.ts";

export function followElsewhere<K extends Kind>(parts: PageParts<K>, router: Router<K>): void {
  const { queue, bridge, player } = parts;

  /** Counting may take long, so most of it is done outside the queue. */
  async function takeNews(): Promise<void> {
    // A window may get its focus as it opens, and that must not make a first screen wait for the rules.
    await queue.settled;
    await bridge.untilDownloaded();
    await player.progress.catchUp(bridge, parts.game.id);
    queue.add(async () => {
      await router.recount();
      const game = router.game.value;
      const news = await game?.news();
      if (news && !game?.slot.inUse) return router.reopen().then(() => toast(t("Caught up with your game.")));
      await game?.judge();
      if (news) offerToCatchUp(parts, router, news);
    }, false);
  }

  /** The rules have named another game for this address: a new day's, or this one's finish. */
  async function openInstead(): Promise<void> {
    const { open_instead, record } = router.game.value?.snapshot.value ?? {};
    if (!open_instead) return;
    const isNewDay = open_instead.daily !== record?.options.daily;
    await router.reopen(isNewDay ? open_instead : undefined);
    router.game.value?.pause();
    toast(isNewDay ? t("A new day: this is today’s puzzle.") : t("You have finished this puzzle elsewhere."));
  }

  const look = () => void (document.hidden || takeNews().catch(console.error));
  player.games.news.subscribe((news) => {
    // When the player's data has been deleted, the game on the table goes with it.
    if (news?.erased) queue.add(async () => router.screen.value.kind !== "review" && router.reopen());
    else if (news) look();
  });
  computed(() => router.game.value?.snapshot.value.open_instead).subscribe(
    (other) => other && queue.add(openInstead, false),
  );
  document.addEventListener("visibilitychange", look);
  addEventListener("focus", look);
  addEventListener("pageshow", ({ persisted }) => persisted && look());
  onDayTurn(look);
  addEventListener("pagehide", () => {
    const game = router.game.value;
    game?.pause();
    // If Back brings this page out of memory, it catches up as one that has just been opened would.
    if (game) game.slot.inUse = false;
  });
}

export function offerToCatchUp<K extends Kind>(
  parts: PageParts<K>,
  router: Router<K>,
  news: "further" | "ended",
): void {
  const text = news === "further" ? t("This game went on elsewhere.") : t("This game has ended elsewhere.");
  offer(text, t("Catch up"), () => parts.queue.add(() => router.reopen()));
}
